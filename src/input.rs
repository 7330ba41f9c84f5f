//! Opening what a command reads.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use gridmend_core::text::{Encoding, Note, ReadError};
use gridmend_core::{Diagnostic, limits};

use crate::error::{self, Result};
use crate::terminal::{self, wording};

#[derive(Clone, Copy, clap::Args)]
pub struct EncodingArg {
    /// The encoding of text that is not UTF-8, such as windows-1252 or euc-kr
    #[arg(long, value_name = "LABEL", help_heading = "Input")]
    pub encoding: Option<Encoding>,
}

/// Whether `path` stands for standard input.
pub fn is_stdin(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

/// What messages call an input.
pub fn name(path: Option<&Path>) -> String {
    match path {
        Some(path) if !is_stdin(Some(path)) => terminal::path(path),
        _ => "standard input".into(),
    }
}

/// Hands the file at `path`, or standard input, to `parse`, and names it in any error.
///
/// `what`, such as "the board", is for the prompt that a person at a terminal gets.
pub fn read<T, E: Into<Box<dyn std::error::Error>>>(
    path: Option<&Path>,
    what: &str,
    parse: impl FnOnce(&mut dyn Read) -> std::result::Result<T, E>,
) -> Result<T> {
    parse(&mut open(path, what)?).map_err(|cause| refusal(path, cause))
}

/// Names the input that `cause` is about.
pub fn refusal(path: Option<&Path>, cause: impl Into<Box<dyn std::error::Error>>) -> Diagnostic {
    let cause = match cause.into().downcast::<ReadError>() {
        Ok(error) => Diagnostic::from(*error),
        Err(other) => error::verbatim(other),
    };
    cause.in_file(&name(path))
}

/// The whole of an input that cannot be streamed, such as a rule that many levels share.
pub fn read_whole(path: Option<&Path>, what: &str) -> Result<Vec<u8>> {
    read_up_to(limits::WHOLE_FILE_BYTES, path, what)
}

/// The whole of an input that has a limit of its own.
pub fn read_up_to(limit: limits::Limit, path: Option<&Path>, what: &str) -> Result<Vec<u8>> {
    read(path, what, |source| {
        limit.check(
            path.and_then(|path| path.metadata().ok())
                .map_or(0, |found| found.len()),
        )?;
        let mut bytes = Vec::new();
        source.take(limit.most() + 1).read_to_end(&mut bytes)?;
        limit.check(bytes.len() as u64)?;
        Ok::<_, Box<dyn std::error::Error>>(bytes)
    })
}

/// Opens the file at `path`, or standard input.
pub fn open(path: Option<&Path>, what: &str) -> Result<Box<dyn Read>> {
    source(path, what).map_err(|cause| error::unreadable(name(path), &cause))
}

fn source(path: Option<&Path>, what: &str) -> io::Result<Box<dyn Read>> {
    if let Some(path) = path.filter(|_| !is_stdin(path)) {
        let file = File::open(path)?;
        if file.metadata()?.is_dir() {
            return Err(io::Error::other("it is a folder"));
        }
        return Ok(Box::new(file));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        terminal::note(format_args!(
            "type or paste {what}, then press {end} on an empty line"
        ));
    }
    Ok(Box::new(io::stdin().lock()))
}

/// Tells the user how an input was understood.
pub fn report_notes<'a>(path: Option<&Path>, notes: impl IntoIterator<Item = &'a Note>) {
    for note in notes {
        terminal::note(format_args!("{}: {}", name(path), wording().word(note)));
    }
}
