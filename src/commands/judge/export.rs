//! `gridmend judge export`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use gridmend_core::limits;
use gridmend_judge::Format;

use super::{ProblemArg, ScopeArg, folder, quote};
use crate::error::{Exit, Result};
use crate::{terminal, values};

const EXAMPLES: &str = "\
Examples:
  gridmend judge export boj-14939 test
  gridmend judge export boj-2931 gaspipe --format icpc";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The folder to write to. It is made if need be, and no file in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The layout of the files
    #[arg(long, value_enum, default_value = "oj")]
    format: Layout,
    /// How many cases to write; the edge cases come first
    #[arg(long, value_name = "N", default_value = "100")]
    #[arg(value_parser = |text: &str| values::limited(text, limits::EXPORTED_CASES))]
    cases: NonZeroUsize,
    /// The same seed gives the same files
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    scope: ScopeArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// A test set for online-judge-tools
    Oj,
    /// A problem package in the legacy ICPC format
    Icpc,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (format, next_step) = match args.format {
        Layout::Oj => (Format::OnlineJudgeTools, "oj test -S -c COMMAND -d"),
        Layout::Icpc => (Format::Icpc, "verifyproblem"),
    };
    let (problem, cases) = (args.problem.value, args.cases.get());
    let files = gridmend_judge::export(problem, format, cases, args.seed, args.scope.get())
        .map_err(crate::error::verbatim)?;
    let files = files
        .into_iter()
        .map(|file| (args.folder.join(file.path), file.text));
    folder::add_files(files.collect())?;
    let folder = quote::word(args.folder.as_os_str());
    terminal::say(format_args!(
        "wrote {}; try: {next_step} {folder}",
        terminal::counted(cases as u64, "case")
    ));
    if format == Format::Icpc && !is_short_name(&args.folder) {
        terminal::note("the ICPC format wants a folder whose name has only the marks a-z and 0-9");
    }
    Ok(Exit::Yes)
}

fn is_short_name(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
