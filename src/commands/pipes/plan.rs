//! Reading plans from files, or from the addresses given in their place.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gridmend_core::format::{Data, PlanLevel, Reader, is_address};
use gridmend_core::message::message;

use crate::error::Result;
use crate::input::{self, ReadingArgs};
use crate::output::Export;
use crate::tell;

// Not a doc comment, which clap would show as the command's own description.
#[derive(clap::Args)]
pub struct PlanArgs {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    #[arg(long)]
    fill: bool,

    #[command(flatten)]
    reading: ReadingArgs,
}

impl PlanArgs {
    fn reader(&self) -> Result<Reader> {
        let rules = Data::object(self.fill.then(|| ("fill", true.into())));
        Reader::new(&rules, self.reading.options()?)
    }

    /// Reads the plan, and checks that `export` can hold it.
    pub fn read(&self, export: Option<&Export>) -> Result<PlanLevel> {
        let file = input::files(&self.files, false)?[0];
        let text = open(file)?;
        let mut level = (self.reader()?.plan(text)).map_err(|error| error.in_file(&name(file)))?;
        for note in level.notes.drain(..) {
            tell::note(note.in_file(&name(file)));
        }
        if let Some(export) = export {
            export.check(level.plan.size(), true)?;
        }
        Ok(level)
    }

    /// Reads the plans of every file, each with the name of its file.
    pub fn read_all(&self) -> Result<impl Iterator<Item = Result<(PlanLevel, Rc<str>)>>> {
        let (files, reader) = (input::files(&self.files, true)?, self.reader()?);
        input::check_stdin(files.iter().copied())?;
        Ok(input::in_turn(files, move |file| {
            let (text, name) = (open(file)?, Rc::<str>::from(name(file)));
            Ok(reader.plans(text).map(move |level| match level {
                Ok(level) => Ok((level, name.clone())),
                Err(error) => Err(error.in_file(&name)),
            }))
        }))
    }
}

/// The address that was given in place of a file.
fn address(file: Option<&Path>) -> Option<&str> {
    let missing = file.filter(|file| !file.exists()).and_then(Path::to_str);
    missing.filter(|text| is_address(text))
}

fn open(file: Option<&Path>) -> Result<Box<dyn Read>> {
    match address(file) {
        Some(address) => Ok(Box::new(Cursor::new(address.to_owned()))),
        None => input::open(file, message!("input-plan")),
    }
}

fn name(file: Option<&Path>) -> String {
    match address(file) {
        Some(_) => tell::word(&message!("input-address")),
        None => input::name(file),
    }
}
