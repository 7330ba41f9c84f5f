//! Opening what a command reads, and the options that say how to read it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridmend_core::format::{Encoding, ReadOptions};
use gridmend_core::limits::{self, Limit};
use gridmend_core::message::{Value, message, quoted};
use gridmend_core::{Diagnostic, Size};

use crate::error::{self, Result};
use crate::{tell, terminal};

// Not a doc comment, which clap would show as the command's own description.
#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct ReadingArgs {
    #[arg(long = "size", value_name = "RxC")]
    flat_size: Option<Size>,

    #[arg(long, value_name = "NAME=PATH", value_parser = name_and_path)]
    key: Vec<(String, String)>,

    #[arg(long, value_name = "yes|no", hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(["yes", "no"]).map(|word| word == "yes"))]
    header: Option<bool>,

    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<Encoding>,
}

fn name_and_path(text: &str) -> Result<(String, String)> {
    let (name, path) = text.split_once('=').ok_or(message!("input-key-form"))?;
    Ok((name.trim().into(), path.trim().into()))
}

impl ReadingArgs {
    pub fn options(&self) -> Result<ReadOptions> {
        let mut key = BTreeMap::new();
        for (name, path) in &self.key {
            if key.insert(name.to_lowercase(), path.clone()).is_some() {
                let twice = message!("document-key-twice", key = quoted(name));
                return Err(Diagnostic::from(twice).in_option("key"));
            }
        }
        Ok(ReadOptions {
            size: self.flat_size,
            encoding: self.encoding,
            key,
            header: self.header,
            ..ReadOptions::default()
        })
    }
}

/// Whether `path` stands for standard input.
pub fn is_stdin(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

/// The files that were named, or else standard input. Only a pack may come in several.
pub fn files(named: &[PathBuf], is_pack: bool) -> Result<Vec<Option<&Path>>> {
    match named {
        [] => Ok(vec![None]),
        [_, _, ..] if !is_pack => Err(message!("input-several-files").into()),
        _ => Ok(named.iter().map(|path| Some(&**path)).collect()),
    }
}

/// Refuses to read standard input twice.
pub fn check_stdin<'a>(inputs: impl IntoIterator<Item = Option<&'a Path>>) -> Result<()> {
    match inputs.into_iter().filter(|&path| is_stdin(path)).count() {
        ..2 => Ok(()),
        _ => Err(message!("input-stdin-twice").into()),
    }
}

/// What messages call an input. Call it only for a message: wording takes longer than a small solve.
pub fn name(path: Option<&Path>) -> String {
    match path {
        Some(path) if !is_stdin(Some(path)) => terminal::path(path),
        _ => tell::word(&message!("standard-input")),
    }
}

/// The whole of an input that cannot be streamed, such as a rule that many levels share.
pub fn read_whole(path: Option<&Path>, what: impl Into<Value>) -> Result<Vec<u8>> {
    read_up_to(limits::WHOLE_FILE_BYTES, path, what)
}

/// The whole of an input that has a limit of its own.
pub fn read_up_to(limit: Limit, path: Option<&Path>, what: impl Into<Value>) -> Result<Vec<u8>> {
    let check = |bytes| (limit.check(bytes)).map_err(|it| it.in_file(&name(path)));
    let (mut source, mut bytes) = (open(path, what)?.take(limit.most() + 1), Vec::new());
    check((path.and_then(|path| path.metadata().ok())).map_or(0, |found| found.len()))?;
    (source.read_to_end(&mut bytes)).map_err(|cause| error::unreadable(name(path), &cause))?;
    check(bytes.len() as u64)?;
    Ok(bytes)
}

/// Opens the file at `path`, or standard input. A person at a terminal is asked to type `what`.
pub fn open(path: Option<&Path>, what: impl Into<Value>) -> Result<Box<dyn Read>> {
    let Some(path) = path.filter(|_| !is_stdin(path)) else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            tell::note(message!("input-prompt", what = what, end = end));
        }
        return Ok(Box::new(io::stdin().lock()));
    };
    let file = File::open(path).and_then(|file| match file.metadata()?.is_dir() {
        true => Err(ErrorKind::IsADirectory.into()),
        false => Ok(Box::new(file) as _),
    });
    file.map_err(|cause| error::unreadable(name(Some(path)), &cause))
}

/// The items that `read` finds in each input in turn, or the error in opening it.
pub fn in_turn<'a, T: 'a, I: Iterator<Item = Result<T>> + 'a>(
    files: Vec<Option<&'a Path>>,
    read: impl Fn(Option<&'a Path>) -> Result<I> + 'a,
) -> impl Iterator<Item = Result<T>> + 'a {
    files.into_iter().flat_map(move |file| {
        let (items, error) = read(file).map_or_else(|it| (None, Some(it)), |it| (Some(it), None));
        items.into_iter().flatten().chain(error.map(Err))
    })
}
