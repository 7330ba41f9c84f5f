//! `gridmend judge`

mod export;
mod folder;
mod generate;
mod list;
mod quote;
mod report;
mod solve;
mod stress;
mod validate;

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridmend_core::limits;
use gridmend_core::picture::Terminal;
use gridmend_judge::{InputError, Problem, Scope};

use crate::error::{Error, Exit, Result};
use crate::input;
use crate::terminal::Screen;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the problems and their limits
    List(list::Args),
    /// Print exactly what the judge expects for an input
    Solve(solve::Args),
    /// Check an input's format, limits and promises
    Validate(validate::Args),
    /// Print a legal input
    Generate(generate::Args),
    /// Run a program on many inputs, and shrink the first that it fails on
    Stress(stress::Args),
    /// Write a test set or a problem package for other judging tools
    Export(export::Args),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::List(args) => list::run(&args),
            Self::Solve(args) => solve::run(&args),
            Self::Validate(args) => validate::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Stress(args) => stress::run(&args),
            Self::Export(args) => export::run(&args),
        }
    }
}

#[derive(clap::Args)]
struct ProblemArg {
    /// The problem; `gridmend judge list` describes them
    #[arg(value_name = "PROBLEM", value_parser = problem_parser(), ignore_case = true)]
    value: Problem,
}

fn problem_parser() -> impl TypedValueParser<Value = Problem> {
    let names = Problem::all().map(|problem| PossibleValue::new(problem.name()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Problem>())
}

#[derive(clap::Args)]
struct ScopeArg {
    /// For boj-2931, admit every plan that has exactly one one-block repair, such as M.Z
    #[arg(long)]
    wide: bool,
}

impl ScopeArg {
    fn get(&self) -> Scope {
        if self.wide {
            Scope::Wide
        } else {
            Scope::Stated
        }
    }
}

#[derive(clap::Args)]
struct InputArg {
    /// The input; none or `-` is standard input
    file: Option<PathBuf>,
}

impl InputArg {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    fn read(&self) -> Result<Vec<u8>> {
        input::read(self.path(), "the input", |source| {
            let mut bytes = Vec::new();
            source
                .take(limits::JUDGE_INPUT.most() + 1)
                .read_to_end(&mut bytes)?;
            limits::JUDGE_INPUT.check(bytes.len() as u64)?;
            Ok::<_, Box<dyn std::error::Error>>(bytes)
        })
    }

    fn blame(&self, cause: InputError) -> Error {
        Error::Content {
            name: input::name(self.path()),
            cause: cause.into(),
        }
    }
}

/// The input drawn with its answer, on a terminal or with `--show`.
fn picture(problem: Problem, input: &[u8], show: bool) -> Option<String> {
    let screen = Screen::wanted(show)?;
    let terminal = Terminal::new(screen.columns, screen.rows).with_color(screen.color);
    problem.picture(input, terminal).ok()
}
