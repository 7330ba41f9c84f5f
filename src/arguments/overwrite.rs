//! Refuses an output that would destroy an input.
//!
//! Every argument whose value is a `PathBuf` takes part, so a new option is covered by its type.

use std::io;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use gridmend_core::Diagnostic;
use gridmend_core::message::{Message, message};
use same_file::Handle;

use crate::error::Result;
use crate::{output, terminal};

/// The options that name a file to replace.
const OUTPUTS: [&str; 2] = ["output", "checkpoint"];

pub fn refuse(mut matches: &ArgMatches) -> Result<()> {
    while let Some((_, below)) = matches.subcommand() {
        matches = below;
    }
    let mut files: Vec<(&str, &PathBuf)> = Vec::new();
    for option in matches.ids().map(clap::Id::as_str) {
        let paths = matches.try_get_many(option).ok().flatten();
        files.extend(paths.into_iter().flatten().map(|path| (option, path)));
    }
    for &(option, output) in files.iter().filter(|(option, _)| OUTPUTS.contains(option)) {
        let refusal = |other: Message| {
            let file = terminal::path(output);
            let what = message!("overwrite", option = option, file = file, other = other);
            Err(Diagnostic::from(what).hint(message!("overwrite-hint")))
        };
        let mut others = files.iter().filter(|(other, _)| *other != option);
        if let Some((_, other)) = others.find(|(_, other)| is_same_file(output, other)) {
            return refusal(message!("overwrite-file", file = terminal::path(other)));
        }
        if is_standard_input(output).unwrap_or(false) {
            return refusal(message!("standard-input"));
        }
    }
    Ok(())
}

/// Only ordinary files are opened: a device loses nothing, and opening a pipe would wait.
fn is_same_file(output: &Path, other: &Path) -> bool {
    if output.exists() {
        let is_same = || same_file::is_same_file(output, other).unwrap_or(false);
        return output.is_file() && other.is_file() && is_same();
    }
    // Two outputs can clash before either exists.
    future_place(output).is_some_and(|place| future_place(other) == Some(place))
}

fn future_place(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(output::follow_links(path)).ok()?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

fn is_standard_input(output: &Path) -> io::Result<bool> {
    Ok(output.is_file() && Handle::from_path(output)? == Handle::stdin()?)
}
