//! The lists and objects in JSON, or in the source of a language with C-like or Python-like literals.
//!
//! `tokens` splits the text. `parser` follows the brackets, and `expression` finds the value among
//! the types and constructors between two commas. Nothing is computed, and no language is told from
//! another. A block of code comes out as an object whose keys are its variables.

mod data;
mod expression;
mod parser;
mod tokens;

pub use data::Data;
pub(super) use data::Node;
pub(super) use parser::{Parsed, parse, starts_literal};
pub(super) use tokens::{item_starts, whole_number};
