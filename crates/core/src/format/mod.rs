//! Text and files, in and out.

mod diagnostic;
pub(crate) mod lights;
pub(crate) mod plan;
mod puzz_link;
pub mod text;
