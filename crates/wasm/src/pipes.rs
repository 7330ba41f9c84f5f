//! The calls for pipes.

use gridmend_core::explain::Explained;
use gridmend_core::picture::Picture;
use gridmend_core::pipes::{self, Answer, Checked, GenerateOptions, Outcome, Placement, Plan};
use gridmend_messages::{Diagnostic, message};
use serde::Deserialize;

use crate::call::{Call, NoOptions, Reply, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Check {
    flow: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Verify {
    blocks: Vec<Placement>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Review {
    now: Vec<String>,
    known: Option<Answer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Show {
    answer: Option<Answer>,
    #[serde(default)]
    form: TextForm,
}

/// What `write` gives.
#[derive(Clone, Copy, Default, Deserialize, ts_rs::TS)]
#[ts(rename = "PipesTextForm")]
#[serde(rename_all = "snake_case")]
pub(crate) enum TextForm {
    /// The size and the rows, as the judge writes them, with the answer's blocks in place.
    #[default]
    Plan,
    /// The answer's blocks, a `ROW COLUMN BLOCK` a line, counted from 1.
    Blocks,
    /// A Pipelink's address at puzz.link.
    Address,
}

/// Everything but reading.
pub fn calls(call: Call) -> Reply {
    let (puzzle, budget, wording) = (&call.puzzle, &call.context.budget, call.context.wording);
    let plan = || plan(&call);
    match call.name {
        "solve" => json(
            &plan()?
                .solve_with(&call.options()?, budget)?
                .worded(wording),
        ),
        "hint" => {
            let (NoOptions {}, plan) = (call.options()?, plan()?);
            json(&plan.review(&plan, None, budget)?)
        }
        "review" => {
            let Review { now, known } = call.options()?;
            let now = Plan::from_rows(&now, puzzle.fill)?;
            json(&plan()?.review(&now, known.as_ref(), budget)?)
        }
        "check" => {
            let (Check { flow }, plan) = (call.options()?, plan()?);
            let mut checked = Checked::new(pipes::check(&plan), wording);
            checked.flow = (flow == Some(true)).then(|| plan.course());
            json(&checked)
        }
        "verify" => {
            let Verify { blocks } = call.options()?;
            json(&Checked::new(
                pipes::check(&plan()?.with_blocks(&blocks)?),
                wording,
            ))
        }
        "lay" => json(&pipes::lay(&call.options()?)?),
        "generate" => {
            let size = puzzle.size()?.ok_or(message!("call-no-size"))?;
            let mut options: GenerateOptions = call.options()?;
            options.fill = puzzle.fill;
            json(&pipes::generate(size, &options, |_| budget.clone())?)
        }
        "explain" => {
            let plan = plan()?;
            let (outcome, _) = shown(&call, &plan)?;
            let outcome = outcome.map_or_else(|| pipes::solve(&plan, budget), Ok)?;
            let explanation = plan.explain(&outcome, &plan.certainties(&outcome, budget)?, budget);
            json(&Explained::new(&explanation, wording))
        }
        "svg" => json(&picture(&call, &plan()?)?.svg()?),
        "write" => {
            let plan = plan()?;
            let (outcome, form) = shown(&call, &plan)?;
            json(&written(&plan, outcome.as_ref(), form)?)
        }
        _ => call.unknown(),
    }
}

pub(crate) fn plan(call: &Call) -> Result<Plan, Diagnostic> {
    Plan::from_rows(&call.puzzle.plan, call.puzzle.fill)
}

/// The outcome of the answer that the call gives, if it gives one, and the form that it asks for.
fn shown(call: &Call, plan: &Plan) -> Result<(Option<Outcome>, TextForm), Diagnostic> {
    let Show { answer, form } = call.options()?;
    let outcome = answer.map(|answer| plan.confirm(&answer, &call.context.budget));
    Ok((outcome.transpose()?, form))
}

/// The picture that a call asks for, in its language.
pub(crate) fn picture<'a>(call: &Call, plan: &'a Plan) -> Result<Picture<'a>, Diagnostic> {
    let picture = match shown(call, plan)? {
        (Some(outcome), _) => Picture::pipes(plan, &outcome),
        (None, _) => Picture::plan(plan),
    };
    Ok(picture.with_wording(call.context.wording))
}

fn written(plan: &Plan, outcome: Option<&Outcome>, form: TextForm) -> Result<String, Diagnostic> {
    let blocks = match (outcome.map(Outcome::repair), form) {
        (Some(Some(repair)), _) => &repair.blocks[..],
        (None, TextForm::Plan) | (_, TextForm::Address) => &[],
        _ => return Err(message!("no-repair-to-write").into()),
    };
    match form {
        TextForm::Plan => {
            let mut text = Vec::new();
            let plan = plan.with_blocks(blocks)?;
            gridmend_core::format::write_plan_rules(&plan, &mut text)
                .and_then(|()| pipes::write_plan(&plan, &mut text))
                .expect("memory takes any write");
            Ok(String::from_utf8_lossy(&text).into())
        }
        TextForm::Blocks => Ok(blocks.iter().map(|added| format!("{added}\n")).collect()),
        TextForm::Address => Ok(plan.puzz_link().ok_or(message!("no-address"))? + "\n"),
    }
}
