//! The judge's session, a run at a time, for a page that runs the program itself.

use std::cell::RefCell;
use std::time::Duration;

use gridmend_core::Diagnostic;
use gridmend_judge::{
    Allowance, Ending, Job, Problem, Report, Run, Scope, Session, Settings, Stage, Statement,
    Summary,
};
use gridmend_messages::{Wording, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::call::{Call, Reply, json};

const CASES: u64 = 100;
/// A player waits for this, and each run that times out costs a new interpreter.
const SHRINK_TIME: Duration = Duration::from_secs(12);

/// A problem to practise.
#[derive(Serialize, TS)]
pub(crate) struct Exercise {
    statement: Statement,
    /// The sample with its answer, as SVG.
    drawings: Vec<String>,
    /// What a run may take, with the allowance for a script.
    seconds: f64,
}

/// What the program did with the latest input.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ran {
    ending: RunEnding,
    output: String,
    errors: String,
    seconds: f64,
}

/// How a run ended.
#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum RunEnding {
    Finished,
    Threw,
    OutOfTime,
    Flooded,
    NotCompiled,
}

/// What the judge asks for next.
#[derive(Serialize, TS)]
pub(crate) struct Turn {
    /// `null` once the judgement is ready.
    input: Option<String>,
    stage: Stage,
}

/// The report, with its counterexample drawn and worked.
#[derive(Serialize, TS)]
pub(crate) struct Judgement {
    summary: Summary,
    drawings: Vec<String>,
    worked: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Begin {
    problem: String,
    seed: u32,
}

enum Judging {
    Running(Box<Session>, Job),
    Done(Box<Report>),
}

thread_local! {
    static LATEST: RefCell<Option<(Problem, Judging)>> = const { RefCell::new(None) };
}

/// `begin`, then `record` for each input that is asked for, then `judgement` in any language.
pub fn calls(call: Call) -> Reply {
    let wording = call.context.wording;
    match (call.name, LATEST.take()) {
        ("exercises", latest) => {
            LATEST.set(latest);
            json(&Vec::from_iter(
                Problem::all().map(|problem| exercise(problem, wording)),
            ))
        }
        ("begin", _) => {
            let Begin { problem, seed } = call.options()?;
            let problem: Problem = problem.parse().map_err(refusal)?;
            let mut settings = Settings::default();
            (settings.seed, settings.cases, settings.shrink_time) =
                (seed.into(), CASES, SHRINK_TIME);
            settings.limits = problem.limits(Allowance::SCRIPT);
            advance(problem, Session::new(problem, settings))
        }
        ("record", Some((problem, Judging::Running(session, job)))) => {
            record(problem, *session, job, call.options()?)
        }
        ("judgement", Some((problem, Judging::Done(report)))) => {
            let reply = json(&judgement(problem, &report, wording));
            LATEST.set(Some((problem, Judging::Done(report))));
            reply
        }
        _ => call.unknown(),
    }
}

fn refusal(error: gridmend_judge::Error) -> Diagnostic {
    message!("call-malformed", cause = error.to_string()).into()
}

fn exercise(problem: Problem, wording: Wording) -> Exercise {
    let statement = problem.statement(Scope::Stated, wording);
    Exercise {
        drawings: problem
            .drawings(statement.sample_input.as_bytes(), wording)
            .unwrap_or_default(),
        seconds: problem
            .limits(Allowance::SCRIPT)
            .processor_time
            .unwrap_or_default()
            .as_secs_f64(),
        statement,
    }
}

fn record(problem: Problem, mut session: Session, job: Job, ran: Ran) -> Reply {
    let ending = match ran.ending {
        RunEnding::Finished => Ending::success(),
        RunEnding::Threw => Ending::Threw,
        RunEnding::OutOfTime => Ending::OutOfTime,
        RunEnding::Flooded => Ending::Flooded,
        RunEnding::NotCompiled => {
            return finish(
                problem,
                Report::not_compiled(session.settings(), Some(ran.errors)),
            );
        }
    };
    let time = Duration::try_from_secs_f64(ran.seconds).unwrap_or_default();
    session
        .record(
            job,
            Some(Run::new(ending, ran.output.into(), ran.errors.into(), time)),
        )
        .map_err(refusal)?;
    advance(problem, session)
}

fn advance(problem: Problem, mut session: Session) -> Reply {
    let Some(job) = session.next_job().map_err(refusal)? else {
        return finish(problem, session.into_report());
    };
    let turn = Turn {
        input: Some(job.input().into()),
        stage: session.stage(),
    };
    LATEST.set(Some((problem, Judging::Running(Box::new(session), job))));
    json(&turn)
}

fn finish(problem: Problem, report: Report) -> Reply {
    LATEST.set(Some((problem, Judging::Done(Box::new(report)))));
    json(&Turn {
        input: None,
        stage: Stage::Done,
    })
}

fn judgement(problem: Problem, report: &Report, wording: Wording) -> Judgement {
    let input = report
        .counterexample
        .as_ref()
        .map(|found| found.input.as_bytes());
    Judgement {
        summary: report.summary(wording),
        drawings: input
            .and_then(|input| problem.drawings(input, wording).ok())
            .unwrap_or_default(),
        worked: input.and_then(|input| problem.explain(input, wording).ok()),
    }
}
