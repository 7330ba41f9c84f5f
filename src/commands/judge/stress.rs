//! `gridmend judge stress`

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use gridmend_judge::{Limits, Program, Progress, Report, Settings};

use super::report::Presentation;
use super::{ProblemArg, ScopeArg, folder, picture, quote};
use crate::error::{Exit, Result};
use crate::interrupt::Catch;
use crate::progress::{Bar, Status};
use crate::values::{self, TimeLimit};
use crate::{output, terminal};

const EXAMPLES: &str = "\
The program reads a case on standard input and prints its answer. It runs with your rights: this
is no sandbox.

Examples:
  gridmend judge stress boj-14939 -- python3 main.py
  gridmend judge stress boj-2931 --wide --cases 1000 --save test -- ./a.out
  gridmend judge stress poj-3279 --time-limit 2 --memory-limit 256 -- java Main";

/// Each run may use the whole memory limit, so a large machine does not start one on every core.
const MOST_THREADS_UNASKED: usize = 8;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// How many inputs to try [default: 200]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    cases: Option<u64>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    scope: ScopeArg,
    /// Seconds on the clock for each run, or `none` [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = run_time)]
    time_limit: Option<TimeLimit>,
    /// Megabytes of memory in use for each run, children included; Linux only [default: 1024]
    #[arg(long, value_name = "MB", value_parser = values::positive)]
    memory_limit: Option<u64>,
    /// Seconds for shrinking a failure, or `none` [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = values::time_limit)]
    shrink_time: Option<TimeLimit>,
    /// How many runs go on at once [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<NonZeroUsize>,
    /// Save a failing case in this folder, in the layout of online-judge-tools
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print a JSON object
    #[arg(long, conflicts_with = "show")]
    json: bool,
    /// Draw a failing case even when the output is not a terminal
    #[arg(long)]
    show: bool,
    /// The program and its arguments. No shell is used
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn run_time(text: &str) -> std::result::Result<TimeLimit, &'static str> {
    match values::time_limit(text)? {
        TimeLimit(Some(Duration::ZERO)) => {
            Err("no program runs in no time; give more than 0, or `none`")
        }
        limit => Ok(limit),
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let (problem, program) = (args.problem.value, Program::find(&args.command)?);
    args.save.as_deref().map(folder::check).transpose()?;
    if args.memory_limit.is_some() && !Limits::MEMORY_IS_ENFORCED {
        terminal::note("memory is measured on Linux only, so --memory-limit has no effect here");
    }
    let catch = Catch::termination()?;
    let mut settings = args.settings();
    settings.cancel = catch.flag();
    let report = stress_with_bar(args, &program, &settings)?;
    drop(catch);
    let found = report.counterexample.as_ref();
    if let (Some(folder), Some(found)) = (&args.save, found) {
        let path = folder::save_case(folder, problem.name(), &found.input, &found.expected)?;
        terminal::note(format_args!(
            "saved {} and its .out file",
            terminal::path(&path)
        ));
    }
    let presentation = Presentation {
        report: &report,
        settings: &settings,
        picture: found.and_then(|found| picture(problem, found.input.as_bytes(), args.show)),
        repeat: args.repeat_command(settings.seed),
    };
    output::print(|out| match args.json {
        true => presentation.write_json(out),
        false => presentation.write_text(out),
    })?;
    presentation.add_notes();
    Ok(presentation.exit())
}

fn stress_with_bar(args: &Args, program: &Program, settings: &Settings) -> Result<Report> {
    let latest = Arc::new(Mutex::new(Progress::Passed(0)));
    let (shown, cases) = (Arc::clone(&latest), settings.cases);
    let _bar =
        Bar::start(move || status(*shown.lock().unwrap_or_else(PoisonError::into_inner), cases));
    let listener = |progress| *latest.lock().unwrap_or_else(PoisonError::into_inner) = progress;
    Ok(gridmend_judge::stress(
        args.problem.value,
        program,
        settings,
        &listener,
    )?)
}

fn status(progress: Progress, cases: u64) -> Status {
    let (done, text) = match progress {
        Progress::Passed(passed) => (
            Some(passed as f64 / cases as f64),
            format!("{passed} of {cases} cases passed"),
        ),
        Progress::Shrinking(verdict) => (
            None,
            format!("{verdict}: shrinking the input; Ctrl-C shows the smallest so far"),
        ),
    };
    Status { done, text }
}

impl Args {
    fn settings(&self) -> Settings {
        let duration = |TimeLimit(limit)| limit.unwrap_or(Duration::MAX);
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let mut settings = Settings::default();
        settings.seed = values::seed_or_fresh(self.seed);
        settings.scope = self.scope.get();
        settings.cases = self.cases.unwrap_or(settings.cases);
        settings.threads = self
            .threads
            .map_or_else(|| cores().min(MOST_THREADS_UNASKED), usize::from);
        settings.shrink_time = self.shrink_time.map_or(settings.shrink_time, duration);
        let limits = &mut settings.limits;
        limits.time = self.time_limit.map_or(limits.time, duration);
        limits.memory = self
            .memory_limit
            .map_or(limits.memory, |megabytes| megabytes.saturating_mul(1 << 20));
        settings
    }

    /// Holds every option that can change the result.
    fn repeat_command(&self, seed: u64) -> String {
        let seconds = |TimeLimit(limit)| {
            limit.map_or("none".into(), |limit: Duration| {
                limit.as_secs_f64().to_string()
            })
        };
        let options = [
            self.cases.map(|cases| format!(" --cases {cases}")),
            self.scope.wide.then(|| " --wide".into()),
            self.time_limit
                .map(|limit| format!(" --time-limit {}", seconds(limit))),
            self.memory_limit
                .map(|limit| format!(" --memory-limit {limit}")),
            self.shrink_time
                .map(|limit| format!(" --shrink-time {}", seconds(limit))),
        ];
        let options = String::from_iter(options.into_iter().flatten());
        let command = Vec::from_iter(self.command.iter().map(|word| quote::word(word))).join(" ");
        format!(
            "gridmend judge stress {} --seed {seed}{options} -- {command}",
            self.problem.value.name()
        )
    }
}
