//! Reading a plan.

use std::path::PathBuf;

use gridmend_core::pipes::{self, ReadOptions, Reading};

use crate::error::Result;
use crate::input::{self, EncodingArg};
use crate::output::Export;

// Not a doc comment, which clap would show as the command's own description.
#[derive(clap::Args)]
pub struct PlanArgs {
    /// The plan, or a Pipelink's address at puzz.link [default: standard input]
    pub file: Option<PathBuf>,

    /// Every empty cell takes a block; a plan without cities must become one closed loop
    #[arg(long)]
    fill: bool,

    #[command(flatten)]
    encoding: EncodingArg,
}

impl PlanArgs {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.fill, options.encoding) = (self.fill, self.encoding.encoding);
        options
    }

    /// Reads the plan, and checks that `export` can hold it.
    pub fn read(&self, export: Option<&Export>) -> Result<Reading> {
        let file = self.file.as_deref();
        let reading = input::read(file, "the plan", |text| {
            pipes::read_with(text, &self.options())
        })?;
        input::report_notes(file, &reading.notes);
        if let Some(export) = export {
            export.check(reading.plan.size(), true)?;
        }
        Ok(reading)
    }
}
