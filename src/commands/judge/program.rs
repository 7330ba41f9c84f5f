//! The program that `gridmend judge stress` is given: a source file, or a command.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gridmend_core::message::message;
use gridmend_judge::{Build, Problem, Program, Source, Toolchain, Toolchains};

use super::{quote, read_input};
use crate::error::Result;
use crate::progress::{Bar, Status};
use crate::{interrupt, tell, terminal};

#[derive(clap::Args)]
pub struct ProgramArgs {
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub source: Option<PathBuf>,
    #[arg(long, conflicts_with = "command")]
    pub sanitize: bool,
    #[arg(long, value_name = "FILE", env = "GRIDMEND_LANGUAGES")]
    languages: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// A program that was found, but is not yet compiled.
pub struct Submission {
    form: Form,
    /// Its language, as far as that is known.
    pub toolchain: Option<Toolchain>,
}

enum Form {
    Source(Box<Source>, PathBuf),
    Command(Program),
}

impl ProgramArgs {
    pub fn find(&self, problem: Problem) -> Result<Submission> {
        let table = self.table()?;
        if let Some(path) = &self.source {
            let toolchain = table.of_file(path)?;
            let source = Source::read(path, toolchain);
            let source = if self.sanitize {
                source.and_then(Source::sanitized)
            } else {
                source
            };
            let form = Form::Source(Box::new(source?), path.clone());
            return Ok(Submission {
                form,
                toolchain: Some(toolchain.clone()),
            });
        }
        let (program, first) = (Program::find(&self.command), Path::new(&self.command[0]));
        let is_bare_source = program.is_err() && first.is_file() && table.of_file(first).is_ok();
        if let Some(file) = table
            .compiled_by(&self.command)
            .or(is_bare_source.then_some(first))
        {
            let command = format!(
                "gridmend judge stress {} {}",
                problem.name(),
                quote::path(file)
            );
            return Err(message!("source-is-enough", command = command).into());
        }
        let toolchain = table
            .of_command(&self.command)
            .or(table.of_file(first).ok());
        Ok(Submission {
            form: Form::Command(program?),
            toolchain: toolchain.cloned(),
        })
    }

    fn table(&self) -> Result<Toolchains> {
        let Some(path) = self.languages.as_deref() else {
            return Ok(Toolchains::default());
        };
        Toolchains::with_changes(&read_input(Some(path))?)
            .map_err(|cause| cause.in_file(&terminal::path(path)))
    }

    /// The end of a command line that names this program again.
    pub fn words(&self) -> Vec<String> {
        let mut words = Vec::from_iter(self.sanitize.then(|| "--sanitize".into()));
        words.extend(
            self.languages
                .iter()
                .map(|file| format!("--languages {}", quote::path(file))),
        );
        words.push(self.source.as_deref().map_or("--".into(), quote::path));
        words.extend(self.command.iter().map(|word| quote::word(word)));
        words
    }
}

impl Submission {
    pub fn build(self) -> Result<Build> {
        match self.form {
            Form::Command(program) => Ok(Build::Ready(program)),
            Form::Source(source, path) => {
                let text = tell::word(&message!("source-compiling", file = terminal::path(&path)));
                let _bar = Bar::start(move || Status {
                    done: None,
                    text: text.clone(),
                });
                source.build(&interrupt::happened)
            }
        }
    }
}
