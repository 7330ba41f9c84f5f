//! The `gridmend` command: arguments, files, the terminal and signals. The puzzles themselves are
//! in `gridmend-core`.

mod arguments;
mod checkpoint;
mod commands;
mod error;
mod input;
mod interrupt;
mod json;
mod output;
mod progress;
mod search;
mod tell;
mod terminal;
mod values;

use std::ffi::OsString;

use error::Exit;

/// Runs the command, whose name is the first argument, and gives its exit code.
///
/// It takes over the signals and the children of the process, so call it once, as all that the
/// process does.
pub fn run(words: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    interrupt::fail_on_abort();
    let words: Vec<OsString> = words.into_iter().map(Into::into).collect();
    let exit = arguments::run(&words).unwrap_or_else(|error| {
        tell::error(error);
        Exit::Failed
    });
    exit as u8
}

/// The examples in the guide to the library are tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct RustGuide;
