//! The judge's session, a run at a time, for a page that runs the program itself.

use std::cell::RefCell;
use std::sync::atomic::Ordering;
use std::time::Duration;

use gridmend_judge::{
    Allowance, Counterexample, Ending, Job, Problem, Report, Run, Scope, Session, Settings, Stage,
    Statement, Summary,
};
use gridmend_messages::{Diagnostic, Wording};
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
    /// What there is to learn from it, in a line.
    teaches: String,
    /// The languages of its model solutions.
    #[ts(type = r#"Array<"python" | "cpp" | "java" | "javascript">"#)]
    solutions: Vec<&'static str>,
}

/// One step of an editorial. Marks and code in its paragraphs stand between backticks.
#[derive(Serialize, TS)]
pub(crate) struct Lesson {
    number: usize,
    title: String,
    paragraphs: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    example: Option<Example>,
}

/// An input with its answer, drawn as SVG and worked by hand.
#[derive(Serialize, TS)]
pub(crate) struct Example {
    input: String,
    expected: String,
    drawings: Vec<String>,
    worked: String,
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
    ordinary_drawings: Vec<String>,
    /// The worked solution of the ordinary counterexample if there is one, and else of the first.
    worked: Option<String>,
}

/// The options of every call about one problem.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Request {
    problem: String,
    /// For `solution`.
    language: String,
    /// For `solve`.
    input: String,
    /// For `begin`: the seed, and earlier counterexamples to try first or else one input to try alone.
    seed: u32,
    saved: Vec<String>,
    only: Option<String>,
}

enum Judging {
    Running(Box<Session>, Job),
    Done(Box<Report>),
}

thread_local! {
    static LATEST: RefCell<Option<(Problem, Judging)>> = const { RefCell::new(None) };
}

/// Answers a question about the problems, which may come at any time, or begins a judging.
pub fn calls(call: Call) -> Reply {
    let wording = call.context.wording;
    if call.name == "exercises" {
        let exercises = Problem::all().map(|problem| exercise(problem, wording));
        return json(&exercises.collect::<Result<Vec<_>, _>>()?);
    } else if !["editorial", "solution", "solve", "begin"].contains(&call.name) {
        return continue_judging(&call);
    }
    let request: Request = call.options()?;
    let problem: Problem = request.problem.parse()?;
    match call.name {
        "editorial" => json(&editorial(problem, wording)?),
        "solution" => json(&problem.solution(&request.language, wording)?),
        "solve" => json(&example(problem, &request.input, wording)?),
        _ => advance(problem, Session::new(problem, settings(problem, &request)?)),
    }
}

/// After `begin`: `record` for each input that is asked for, or `stop` to keep the verdict so far,
/// and then `judgement` in any language.
fn continue_judging(call: &Call) -> Reply {
    match (call.name, LATEST.take()) {
        ("record", Some((problem, Judging::Running(session, job)))) => {
            record(problem, *session, job, call.options()?)
        }
        ("stop", Some((problem, Judging::Running(mut session, job)))) => {
            session.settings().cancel.store(true, Ordering::Relaxed);
            session.record(job, None)?;
            advance(problem, *session)
        }
        ("stop", Some((problem, Judging::Done(report)))) => finish(problem, *report),
        ("judgement", Some((problem, Judging::Done(report)))) => {
            let reply = judgement(problem, &report, call.context.wording);
            LATEST.set(Some((problem, Judging::Done(report))));
            json(&reply?)
        }
        _ => call.unknown(),
    }
}

fn exercise(problem: Problem, wording: Wording) -> Result<Exercise, Diagnostic> {
    let statement = problem.statement(Scope::Stated, wording);
    Ok(Exercise {
        drawings: problem.drawings(statement.sample_input.as_bytes(), wording)?,
        seconds: problem
            .limits(Allowance::SCRIPT)
            .judged_time()
            .as_secs_f64(),
        teaches: statement.teaches.clone(),
        solutions: problem.solution_languages().collect(),
        statement,
    })
}

fn editorial(problem: Problem, wording: Wording) -> Result<Vec<Lesson>, Diagnostic> {
    let lessons = problem.editorial(wording).into_iter().map(|lesson| {
        let worked = lesson.example.map(|input| example(problem, input, wording));
        Ok(Lesson {
            number: lesson.number,
            title: lesson.title,
            paragraphs: lesson.paragraphs,
            example: worked.transpose()?,
        })
    });
    lessons.collect()
}

fn example(problem: Problem, input: &str, wording: Wording) -> Result<Example, Diagnostic> {
    let input = problem.normalize(input.as_bytes(), Scope::Wide)?;
    Ok(Example {
        expected: problem.solve(input.as_bytes())?,
        drawings: problem.drawings(input.as_bytes(), wording)?,
        worked: problem.explain(input.as_bytes(), wording)?,
        input,
    })
}

fn settings(problem: Problem, request: &Request) -> Result<Settings, Diagnostic> {
    let mut settings = Settings::default();
    settings.limits = problem.limits(Allowance::SCRIPT);
    if let Some(input) = &request.only {
        settings.saved = vec![problem.normalize(input.as_bytes(), Scope::Wide)?];
        (settings.cases, settings.shrink_time) = (0, Duration::ZERO);
    } else {
        let legal = |input: &String| problem.normalize(input.as_bytes(), Scope::Stated).ok();
        settings.saved = request.saved.iter().filter_map(legal).collect();
        (settings.seed, settings.cases, settings.shrink_time) =
            (request.seed.into(), CASES, SHRINK_TIME);
    }
    Ok(settings)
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
                Report::not_compiled(problem, session.settings(), Some(ran.errors)),
            );
        }
    };
    let time = Duration::try_from_secs_f64(ran.seconds).unwrap_or_default();
    session.record(
        job,
        Some(Run::new(ending, ran.output.into(), ran.errors.into(), time)),
    )?;
    advance(problem, session)
}

fn advance(problem: Problem, mut session: Session) -> Reply {
    let Some(job) = session.next_job()? else {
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

fn judgement(problem: Problem, report: &Report, wording: Wording) -> Result<Judgement, Diagnostic> {
    let drawn = |found: &Option<Counterexample>| match found {
        Some(found) => problem.drawings(found.input.as_bytes(), wording),
        None => Ok(Vec::new()),
    };
    let explain = |found: &Counterexample| problem.explain(found.input.as_bytes(), wording);
    Ok(Judgement {
        summary: report.summary(wording),
        drawings: drawn(&report.counterexample)?,
        ordinary_drawings: drawn(&report.ordinary)?,
        worked: report.most_instructive().map(explain).transpose()?,
    })
}
