//! The judge against solutions with known mistakes, which run in this process to be quick.

mod diagnosis;
mod formats;
mod learning;
mod lights_mistakes;
mod pipes_mistakes;
mod row_mistakes;
mod searching;
mod slowness;

use std::time::Duration;

use gridmend_messages::Wording;

use crate::puzzle::Caveat;
use crate::run::{Runner, drive};
use crate::{
    Counterexample, Ending, Error, Limits, Problem, Report, Run, Scope, Session, Settings,
};

const SEEDS: std::ops::Range<u64> = 0..4;

fn problem(name: &str) -> Problem {
    name.parse().unwrap()
}

/// A function from the input to how the run ends and what it prints.
struct Pretend<F>(F);

impl<F: Fn(&str, &dyn Fn() -> bool) -> Option<(Ending, String)> + Sync> Runner for Pretend<F> {
    fn run(
        &self,
        input: &str,
        _: Limits,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        Ok(self.0(input, unwanted)
            .map(|(ending, output)| Run::new(ending, output.into(), Vec::new(), Duration::ZERO)))
    }
}

fn printing(output: String) -> Option<(Ending, String)> {
    Some((Ending::success(), output))
}

/// Also checks that the program is given legal inputs only, in shrinking too.
fn judge(
    name: &str,
    settings: &Settings,
    program: impl Fn(&str, &dyn Fn() -> bool) -> Option<(Ending, String)> + Sync,
) -> Report {
    let checked = |input: &str, unwanted: &dyn Fn() -> bool| {
        assert_eq!(
            problem(name).validate(input.as_bytes(), settings.scope),
            Ok(()),
            "{input}"
        );
        program(input, unwanted)
    };
    drive(
        Session::new(problem(name), settings.clone()),
        &Pretend(checked),
        &|_| {},
    )
    .unwrap()
}

fn hundred_cases(seed: u64, scope: Scope) -> Settings {
    Settings {
        seed,
        scope,
        cases: 100,
        ..Settings::default()
    }
}

/// For how many of the seeds the solution fails within 100 cases.
fn times_caught(name: &str, solution: impl Fn(&str) -> String + Sync) -> usize {
    let is_caught = |&seed: &u64| {
        let mut settings = hundred_cases(seed, Scope::Stated);
        settings.shrink_time = Duration::ZERO;
        judge(name, &settings, |input, _| printing(solution(input)))
            .counterexample
            .is_some()
    };
    SEEDS.filter(is_caught).count()
}

fn report_on(
    name: &str,
    seed: u64,
    scope: Scope,
    solution: impl Fn(&str) -> String + Sync,
) -> Report {
    judge(name, &hundred_cases(seed, scope), |input, _| {
        printing(solution(input))
    })
}

fn shrunk(
    name: &str,
    seed: u64,
    scope: Scope,
    solution: impl Fn(&str) -> String + Sync,
) -> Counterexample {
    report_on(name, seed, scope, solution)
        .counterexample
        .unwrap()
}

/// All the reasons that the report gives, in English.
fn reasons(report: &Report) -> String {
    let sentences = report.summary(Wording::default()).reasons.into_iter();
    Vec::from_iter(sentences.map(|it| it.text)).join(" ")
}

/// What the report says about which inputs fail, in English.
fn blamed(name: &str, seed: u64, solution: impl Fn(&str) -> String + Sync) -> String {
    let pattern = report_on(name, seed, Scope::Stated, solution).pattern;
    pattern.iter().map(ToString::to_string).collect()
}

/// The title of the editorial's step to which the report points.
fn step_title(name: &str, report: &Report) -> String {
    let step = report.summary(Wording::default()).step.unwrap();
    problem(name)
        .editorial(Wording::default())
        .remove(step - 1)
        .title
}

fn count(text: &str, marks: &str) -> usize {
    text.matches(|mark| marks.contains(mark)).count()
}
