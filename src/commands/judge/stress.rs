//! `gridmend judge stress`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use gridmend_core::message::{Message, message};
use gridmend_judge::{
    Allowance, Build, Limits, Program, Report, Scope, Sentence, Session, Settings, Stage, Summary,
    Verdict,
};

use super::program::ProgramArgs;
use super::report::Presentation;
use super::{ProblemArg, ScopeArg, advice, folder, quote, read_input};
use crate::error::{Exit, Result};
use crate::interrupt::{self, Catch};
use crate::progress::{Bar, Status};
use crate::values::{self, TimeLimit};
use crate::{input, tell, terminal};

const EXAMPLES: &str = "\
Examples:
  gridmend judge stress 14939 main.cpp
  gridmend judge stress 2931 Main.java --save test --explain --lang ko
  gridmend judge stress boj-2931 --wide --cases 1000 --save test -- ./a.out
  gridmend judge stress poj-3279 --time-limit 2 --memory-limit 256 -- java Main";

/// Each run may use the whole memory limit, so a large machine does not start one on every core.
const MOST_THREADS_UNASKED: usize = 8;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[command(flatten)]
    program: ProgramArgs,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cases", "seed", "shrink_time"])]
    case: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = values::positive)]
    cases: Option<u64>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    scope: ScopeArg,
    #[arg(long, value_name = "SECONDS", value_parser = run_time)]
    time_limit: Option<TimeLimit>,
    #[arg(long, value_name = "MB", value_parser = values::positive)]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = values::time_limit)]
    shrink_time: Option<TimeLimit>,
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long, conflicts_with = "show")]
    json: bool,
    #[arg(long)]
    show: bool,
    #[arg(long)]
    explain: bool,
}

fn run_time(text: &str) -> Result<TimeLimit> {
    match values::time_limit(text)? {
        TimeLimit(Some(Duration::ZERO)) => Err(message!("time-limit-zero").into()),
        limit => Ok(limit),
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let (problem, wording) = (args.problem.value, tell::wording());
    let submission = args.program.find(problem)?;
    let toolchain = submission.toolchain.clone();
    let allowance = toolchain
        .as_ref()
        .map_or_else(Allowance::default, |known| known.allowance);
    args.save.as_deref().map(folder::check).transpose()?;
    let mut settings = args.settings(allowance)?;
    let catch = Catch::termination()?;
    settings.cancel = catch.flag();
    let report = match submission.build()? {
        Build::Ready(program) => judge(Session::new(problem, settings.clone()), &program)?,
        Build::Refused(words) => Report::not_compiled(problem, &settings, Some(words)),
        Build::Cancelled => Report::not_compiled(problem, &settings, None),
    };
    drop(catch);
    let mut summary = report.summary(wording);
    let mut notes = args.notes(&report, &summary, allowance);
    if let (Some(folder), Some(found)) = (&args.save, &report.counterexample) {
        let path = folder::save_case(folder, problem.name(), &found.input, &found.expected)?;
        notes.push(message!("note-saved", file = terminal::path(&path)));
    }
    let worded = |messages: Vec<Message>| messages.into_iter().map(|it| Sentence::new(it, wording));
    summary.notes.extend(worded(notes));
    let worked = report.most_instructive().filter(|_| args.explain);
    let worked = worked.map(|found| problem.explain(found.input.as_bytes(), wording));
    let advice = advice::after(
        problem,
        &settings,
        &summary,
        &args.program,
        toolchain.as_ref(),
    );
    let presentation = Presentation {
        problem,
        report: &report,
        advice: worded(advice).collect(),
        show: args.show,
        worked: worked.transpose()?,
        sanitized: args
            .program
            .source
            .as_deref()
            .filter(|_| args.program.sanitize),
        repeat: args.repeat_command(&settings),
    };
    presentation.print(summary, args.json)?;
    Ok(match report.verdict {
        Some(Verdict::Accepted) => Exit::Yes,
        Some(_) => Exit::No,
        None => Exit::Stopped,
    })
}

fn judge(session: Session, program: &Program) -> Result<Report> {
    let latest = Arc::new(Mutex::new(session.stage()));
    let (shown, cases) = (Arc::clone(&latest), session.settings().cases);
    let _bar =
        Bar::start(move || status(*shown.lock().unwrap_or_else(PoisonError::into_inner), cases));
    let listener = |stage| *latest.lock().unwrap_or_else(PoisonError::into_inner) = stage;
    session.run(program, &listener)
}

fn status(stage: Stage, cases: u64) -> Status {
    let (done, text) = match stage {
        Stage::Testing { passed } => (
            (cases > 0).then(|| passed as f64 / cases as f64),
            message!("stage-testing", passed = passed, cases = cases),
        ),
        Stage::Shrinking { verdict } => (
            None,
            message!("stage-shrinking", verdict = verdict.to_string()),
        ),
        _ => (None, message!("stage-surveying")),
    };
    Status {
        done,
        text: tell::word(&text),
    }
}

impl Args {
    fn settings(&self, allowance: Allowance) -> Result<Settings> {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let mut settings = Settings::default();
        settings.scope = self.scope.get();
        settings.limits = self.limits(allowance);
        settings.threads = self
            .threads
            .map_or_else(|| cores().min(MOST_THREADS_UNASKED), usize::from);
        if self.case.is_empty() {
            settings.saved = self.saved_failures();
            settings.seed = values::seed_or_fresh(self.seed);
            settings.cases = self.cases.unwrap_or(settings.cases);
            if let Some(limit) = self.shrink_time {
                (settings.shrink_time, settings.time_out_patience) =
                    (duration(limit), Duration::MAX);
            }
        } else {
            let given = self
                .case
                .iter()
                .map(|path| self.read_case(path, Scope::Wide));
            settings.saved = given.collect::<Result<_>>()?;
            (settings.cases, settings.shrink_time) = (0, Duration::ZERO);
        }
        Ok(settings)
    }

    fn limits(&self, allowance: Allowance) -> Limits {
        let mut limits = match self.program.source.is_some() && !self.program.sanitize {
            true => self.problem.value.limits(allowance),
            false => Limits::default(),
        };
        match self.time_limit {
            Some(TimeLimit(Some(time))) if self.program.source.is_some() => {
                limits = limits.with_processor_time(time)
            }
            Some(limit) => (limits.time, limits.processor_time) = (duration(limit), None),
            None => {}
        }
        limits.memory = self
            .memory_limit
            .map_or(limits.memory, |megabytes| megabytes.saturating_mul(1 << 20));
        limits
    }

    fn read_case(&self, path: &Path, scope: Scope) -> Result<String> {
        let input = self
            .problem
            .value
            .normalize(&read_input(Some(path))?, scope);
        input.map_err(|fault| fault.in_file(&input::name(Some(path))))
    }

    fn saved_failures(&self) -> Vec<String> {
        let paths = self
            .save
            .iter()
            .flat_map(|folder| folder::saved_cases(folder, self.problem.value.name()));
        let pass_over = |fault: &_| {
            tell::note(message!(
                "note-saved-skipped",
                fault = tell::wording().tell(fault)
            ))
        };
        let read = |path: PathBuf| {
            self.read_case(&path, self.scope.get())
                .inspect_err(pass_over)
        };
        paths.flat_map(read).collect()
    }

    /// What the report cannot know, because it depends on the options.
    fn notes(&self, report: &Report, summary: &Summary, allowance: Allowance) -> Vec<Message> {
        let is_cut_short = |note: &Sentence| note.message.code() == "note-not-shrunk";
        let ran_out = !interrupt::happened() && summary.notes.iter().any(is_cut_short);
        let mut notes = Vec::from_iter(ran_out.then(|| message!("note-shrink-longer")));
        if self.program.sanitize {
            notes.push(message!("note-sanitized-limits"));
        } else if !matches!(
            report.verdict,
            Some(Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded)
        ) {
            notes.extend(report.excesses(self.problem.value.limits(allowance)));
        }
        if self.memory_limit.is_some() && !Limits::MEMORY_IS_ENFORCED {
            notes.push(message!("note-memory-after-exit"));
        }
        notes
    }

    /// Holds every option that can change the result.
    fn repeat_command(&self, settings: &Settings) -> String {
        let seconds = |TimeLimit(limit)| {
            limit.map_or("none".into(), |limit: Duration| {
                limit.as_secs_f64().to_string()
            })
        };
        let has_saved = self.case.is_empty() && !settings.saved.is_empty();
        let options = [
            self.case
                .is_empty()
                .then(|| format!("--seed {}", settings.seed)),
            self.cases.map(|cases| format!("--cases {cases}")),
            self.scope.wide.then(|| "--wide".into()),
            self.time_limit
                .map(|limit| format!("--time-limit {}", seconds(limit))),
            self.memory_limit
                .map(|limit| format!("--memory-limit {limit}")),
            self.shrink_time
                .map(|limit| format!("--shrink-time {}", seconds(limit))),
            self.save
                .as_ref()
                .filter(|_| has_saved)
                .map(|folder| format!("--save {}", quote::path(folder))),
            tell::chosen().map(|language| format!("--lang {language}")),
        ];
        let mut words = vec![format!(
            "gridmend judge stress {}",
            self.problem.value.name()
        )];
        words.extend(
            self.case
                .iter()
                .map(|file| format!("--case {}", quote::path(file))),
        );
        words.extend(options.into_iter().flatten().chain(self.program.words()));
        words.join(" ")
    }
}

fn duration(TimeLimit(limit): TimeLimit) -> Duration {
    limit.unwrap_or(Duration::MAX)
}
