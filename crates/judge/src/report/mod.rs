//! What a session found.

mod counterexample;
mod findings;
mod summary;

pub use counterexample::Counterexample;
pub(crate) use findings::Origin;
pub use findings::Report;
pub use summary::{Evidence, Sentence, Summary};
