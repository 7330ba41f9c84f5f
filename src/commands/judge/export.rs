//! `gridmend judge export`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use gridmend_core::limits;
use gridmend_core::message::message;
use gridmend_judge::PackageFormat;

use super::{ProblemArg, ScopeArg, folder, quote};
use crate::error::{Exit, Result};
use crate::{tell, values};

const EXAMPLES: &str = "\
Examples:
  gridmend judge export boj-14939 test
  gridmend judge export boj-2931 gaspipe --format icpc";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_enum, default_value = "oj")]
    format: FormatArg,
    #[arg(long, value_name = "N", default_value = "100")]
    #[arg(value_parser = |text: &str| values::limited(text, limits::EXPORTED_CASES))]
    cases: NonZeroUsize,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    scope: ScopeArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatArg {
    Oj,
    Icpc,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (format, next_step) = match args.format {
        FormatArg::Oj => (PackageFormat::OnlineJudgeTools, "oj test -S -c COMMAND -d"),
        FormatArg::Icpc => (PackageFormat::Icpc, "verifyproblem"),
    };
    let (problem, cases) = (args.problem.value, args.cases.get());
    let files = gridmend_judge::export(problem, format, cases, args.seed, args.scope.get())?;
    let files = files
        .into_iter()
        .map(|(path, text)| (args.folder.join(path), text));
    folder::add_files(files.collect())?;
    let folder = quote::word(args.folder.as_os_str());
    tell::say(message!(
        "export-done",
        cases = cases,
        command = format!("{next_step} {folder}")
    ));
    if format == PackageFormat::Icpc && !is_short_name(&args.folder) {
        tell::note(message!("export-folder-name"));
    }
    Ok(Exit::Yes)
}

fn is_short_name(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
