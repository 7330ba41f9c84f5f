//! Adding files to a folder that may hold someone's work.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use gridmend_core::Diagnostic;
use gridmend_core::message::message;

use crate::error::{Result, unwritable};
use crate::interrupt::{self, Catch};
use crate::output::Destination;
use crate::terminal;

/// What is at the path of a file that is to be written.
#[derive(PartialEq)]
enum Place {
    Free,
    HoldsTheSame,
    Taken,
}

/// Writes all the files or none. One that is there already must hold the same text.
pub fn add_files(files: Vec<(PathBuf, String)>) -> Result<()> {
    let mut missing = Vec::new();
    for (path, text) in files {
        match look_at(&path, &text) {
            Place::Free => missing.push((path, text)),
            Place::HoldsTheSame => {}
            Place::Taken => {
                let reason = message!("export-taken");
                return Err(write_error(&path, io::Error::other(reason)));
            }
        }
    }
    let _catch = Catch::termination()?;
    let was_stopped = interrupt::happened();
    let mut made = Made::default();
    for (path, text) in missing {
        if interrupt::happened() && !was_stopped {
            return Err(write_error(&path, ErrorKind::Interrupted.into()));
        }
        made.folder_for(&path)?;
        Destination::new(&path)?.write(|out| out.write_all(text.as_bytes()))?;
        made.0.push(path);
    }
    made.0.clear();
    Ok(())
}

/// Fails now if a case could not be saved in `folder` later, and leaves no trace.
pub fn check(folder: &Path) -> Result<()> {
    let mut made = Made::default();
    made.folder_for(&folder.join("case"))?;
    let trial = tempfile::tempfile_in(folder);
    trial.map(drop).map_err(|cause| write_error(folder, cause))
}

/// Saves a case as `NAME-N.in` and `.out`, with the first number that is free or holds this case.
pub fn save_case(folder: &Path, name: &str, input: &str, expected: &str) -> Result<PathBuf> {
    let pair = |number: u64| {
        [("in", input), ("out", expected)].map(|(ending, text)| {
            (
                folder.join(format!("{name}-failed-{number}.{ending}")),
                text.to_owned(),
            )
        })
    };
    let mut number = 1;
    while pair(number)
        .iter()
        .any(|(path, text)| look_at(path, text) == Place::Taken)
    {
        number += 1;
    }
    let files = pair(number);
    let input_path = files[0].0.clone();
    add_files(files.into()).map(|()| input_path)
}

/// The inputs that [`save_case`] left in `folder`, the latest first.
pub fn saved_cases(folder: &Path, name: &str) -> Vec<PathBuf> {
    let numbered = |entry: fs::DirEntry| {
        let file = entry.file_name().into_string().ok()?;
        let number = file
            .strip_prefix(name)?
            .strip_prefix("-failed-")?
            .strip_suffix(".in")?;
        Some((number.parse::<u64>().ok()?, entry.path())).filter(|(_, path)| path.is_file())
    };
    let mut cases = Vec::from_iter(
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(numbered),
    );
    cases.sort();
    cases.into_iter().rev().map(|(_, path)| path).collect()
}

fn look_at(path: &Path, text: &str) -> Place {
    let holds_text = || fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes());
    match fs::symlink_metadata(path) {
        // If the trouble is not that it is missing, the write will name it.
        Err(_) => Place::Free,
        Ok(found) if found.is_file() && found.len() == text.len() as u64 && holds_text() => {
            Place::HoldsTheSame
        }
        Ok(_) => Place::Taken,
    }
}

/// The files and folders that were made, in order. Dropping it removes them.
#[derive(Default)]
struct Made(Vec<PathBuf>);

impl Made {
    fn folder_for(&mut self, file: &Path) -> Result<()> {
        let Some(folder) = file
            .parent()
            .filter(|folder| *folder != Path::new("") && !folder.is_dir())
        else {
            return Ok(());
        };
        self.folder_for(folder)?;
        match fs::create_dir(folder) {
            Ok(()) => self.0.push(folder.to_owned()),
            // Such as `new/..`, which came to be together with `new`.
            Err(_) if folder.is_dir() => {}
            Err(_) if folder.exists() => {
                return Err(write_error(folder, ErrorKind::NotADirectory.into()));
            }
            Err(cause) => return Err(write_error(folder, cause)),
        }
        Ok(())
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        for path in self.0.iter().rev() {
            // The error that led here is the one to report.
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}

fn write_error(path: &Path, cause: io::Error) -> Diagnostic {
    unwritable(terminal::path(path), &cause)
}
