//! Views of a puzzle and its answer: pictures, explanations and books.

pub mod book;
pub mod explain;
mod markup;
pub mod picture;
mod span;
