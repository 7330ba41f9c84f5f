//! Worked explanations of an answer, as steps of messages that can be put into any language.

mod explanation;
pub(crate) mod lights;
pub(crate) mod pipes;
mod worded;

pub use explanation::Explanation;
pub use worded::{Explained, WordedPart, WordedStep};
