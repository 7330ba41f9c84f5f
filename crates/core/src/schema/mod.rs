//! The requests, answers and diagnostics that the command, the page and the packages share.
//!
//! Each call is a function from a request and a [`Context`] to a reply or a [`Diagnostic`]. Requests
//! name options as the command does, and replies are what its `--json` prints.

mod context;
mod diagnostic;
pub mod lights;

pub use context::{Context, Index};
pub use gridmend_messages::{Diagnostic, Place};
