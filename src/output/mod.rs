//! Where answers go: standard output and files.

mod export;
mod file;
mod view;

use std::io::{self, BufWriter, ErrorKind, Write};

use gridmend_core::Diagnostic;
use gridmend_core::message::message;

use crate::error::{self, Result};

pub use export::Export;
pub use file::{Destination, follow_links};
pub use view::ViewArgs;

const BUFFER: usize = 1 << 16;

/// Writes to standard output.
///
/// A reader that has seen enough and closed the pipe is no error: the command goes on to its usual
/// exit code. Call this after all that can fail, because an error must leave standard output empty.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    match buffered(io::stdout().lock(), write) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(unwritten(cause)),
        _ => Ok(()),
    }
}

/// The error for an answer that cannot be printed.
pub fn unwritten(cause: io::Error) -> Diagnostic {
    error::unwritable(message!("standard-output"), &cause)
}

fn buffered(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER, out);
    write(&mut out)?;
    out.flush()
}
