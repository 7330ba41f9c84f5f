//! What a learner can do next, after a verdict.

use gridmend_core::message::{Message, message};
use gridmend_judge::{Problem, Scope, Settings, Summary, Toolchain, Verdict};

use super::program::ProgramArgs;
use crate::tell;

pub fn after(
    problem: Problem,
    settings: &Settings,
    summary: &Summary,
    program: &ProgramArgs,
    toolchain: Option<&Toolchain>,
) -> Vec<Message> {
    let mut advice = Vec::new();
    let command =
        |verb: &str, problem: Problem| format!("gridmend judge {verb} {}", problem.number());
    let says = |code| summary.reasons.iter().any(|it| it.message.code() == code);
    let is_erratic = summary.verdict == Some(Verdict::RunTimeError) || says("pattern-unsteady");
    // A command in no known language may well be a compiled C or C++ program.
    if is_erratic && !program.sanitize && toolchain.is_none_or(Toolchain::has_sanitizer) {
        advice.push(message!(
            "advice-sanitize",
            is_source = program.source.is_some()
        ));
    }
    if says("reason-time") && toolchain.is_some_and(|known| known.name == "Python") {
        advice.push(message!("advice-pypy"));
    }
    if let Some(step) = summary.step {
        let lesson = problem.editorial(tell::wording()).swap_remove(step - 1);
        let command = format!("{} --step {step}", command("editorial", problem));
        advice.push(message!(
            "advice-step",
            title = lesson.title,
            command = command
        ));
    }
    if summary.verdict == Some(Verdict::Accepted) && settings.cases > 0 {
        if problem.has_wider_scope() && settings.scope == Scope::Stated {
            advice.push(message!("advice-wide"));
        }
        advice.push(match problem.next() {
            Some(next) => message!(
                "advice-next",
                name = next.name(),
                teaches = next.statement(Scope::Stated, tell::wording()).teaches,
                command = command("show", next)
            ),
            None => message!("advice-last"),
        });
    }
    advice
}
