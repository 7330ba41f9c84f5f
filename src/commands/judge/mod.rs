//! `gridmend judge`

mod advice;
mod editorial;
mod export;
mod folder;
mod generate;
mod list;
mod program;
mod quote;
mod report;
mod show;
mod solution;
mod solve;
mod stress;
mod validate;

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridmend_core::limits;
use gridmend_core::message::message;
use gridmend_core::picture::Terminal;
use gridmend_judge::{Problem, Scope, Toolchains};

use crate::error::{Exit, Result};
use crate::terminal::Screen;
use crate::{input, json, output, tell};

/// Room for the largest input, whose picture is worth a little scrolling.
const LEAST_ROWS: usize = 60;

const LANGUAGES_EXAMPLES: &str = "\
Examples:
  gridmend judge languages > languages.toml";

#[derive(clap::Subcommand)]
pub enum Command {
    List(list::Args),
    Show(show::Args),
    Editorial(editorial::Args),
    Solution(solution::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Generate(generate::Args),
    Stress(stress::Args),
    #[command(after_help = LANGUAGES_EXAMPLES)]
    Languages,
    Export(export::Args),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::List(args) => list::run(&args),
            Self::Show(args) => show::run(&args),
            Self::Languages => output::print(|out| out.write_all(Toolchains::BUILT_IN.as_bytes()))
                .map(|()| Exit::Yes),
            Self::Editorial(args) => editorial::run(&args),
            Self::Solution(args) => solution::run(&args),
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
    #[arg(value_name = "PROBLEM", value_parser = problem_parser(), ignore_case = true)]
    value: Problem,
}

fn problem_parser() -> impl TypedValueParser<Value = Problem> {
    let names =
        Problem::all().map(|problem| PossibleValue::new(problem.name()).alias(problem.number()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Problem>())
}

#[derive(clap::Args)]
struct ScopeArg {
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
    file: Option<PathBuf>,
}

/// The bytes of a judge's input, from a file or from standard input.
fn read_input(path: Option<&Path>) -> Result<Vec<u8>> {
    input::read_up_to(limits::JUDGE_INPUT, path, message!("judge-input"))
}

/// The input drawn with its answer, on a terminal or with `--show`.
fn picture(problem: Problem, input: &[u8], show: bool) -> Option<String> {
    let screen = Screen::wanted(show)?;
    let terminal =
        Terminal::new(screen.columns, screen.rows.max(LEAST_ROWS)).with_color(screen.color);
    problem.picture(input, terminal, tell::wording()).ok()
}

fn print_json(reply: &impl serde::Serialize) -> Result<()> {
    output::print(|out| json::reply(reply, out))
}

/// A paragraph in lines that fit a usual terminal.
fn wrapped(text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(80).word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}
