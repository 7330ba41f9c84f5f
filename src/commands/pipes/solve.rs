//! `gridmend pipes solve`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use gridmend_core::message::{Message, ToMessage, message};
use gridmend_core::picture::Picture;
use gridmend_core::pipes::{self, Answer, Certainty, Outcome, Plan, Repair, SolveOptions};
use gridmend_core::{Budget, limits};

use super::check::fault_lines;
use super::plan::PlanArgs;
use crate::commands::each::{self, Standing};
use crate::error::{Exit, Result};
use crate::json::{self, Annotated};
use crate::output::{self, Export, ViewArgs};
use crate::search::SearchArgs;
use crate::{tell, values};

const EXAMPLES: &str = "\
Examples:
  gridmend pipes solve examples/pipes.txt --explain
  gridmend pipes solve examples/gaps.txt --output repair.svg
  echo 'M../.../..Z' | gridmend pipes solve --all
  echo 'https://puzz.link/p?pipelink/3/2/m' | gridmend pipes solve --show";

const MOST_REASONS: usize = 20;
const MOST_REPAIRS: NonZeroUsize = NonZeroUsize::new(100).unwrap();

/// How long a picture that nobody asked for may wait to tell forced blocks from chosen ones.
const GLANCE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_line_help = true)]
pub struct Args {
    #[command(flatten)]
    pub plan: PlanArgs,

    #[arg(long, conflicts_with_all = ["all", "explain", "output"])]
    pub each: bool,

    #[arg(long)]
    all: bool,

    #[arg(long, value_name = "N", default_value_t = MOST_REPAIRS, requires = "all")]
    #[arg(value_parser = |text: &str| values::limited(text, limits::REPAIRS))]
    most: NonZeroUsize,

    #[arg(long)]
    explain: bool,

    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[command(flatten)]
    pub view: ViewArgs,
    #[command(flatten)]
    pub search: SearchArgs,
}

impl Args {
    pub fn find(&self, plan: &Plan, budget: &Budget) -> Result<Answer> {
        let is_level_shown =
            self.view.json || !self.each && (plan.is_to_fill() || self.view.screen().is_some());
        let mut options = SolveOptions::default();
        (options.all, options.most) = (self.all, Some(self.most.get()));
        options.skip_level = !is_level_shown;
        plan.solve_with(&options, budget)
    }
}

pub fn standing(plan: &Plan, answer: &Answer) -> Standing {
    let outcome = &answer.outcome;
    Standing {
        solvable: outcome.solvable(),
        count: outcome.repair().map(|repair| repair.blocks.len() as u64),
        lower_bound: outcome.lower_bound().unwrap_or(0),
        is_ambiguous: plan.is_to_fill() && answer.unique == Some(false),
        stop: answer.stop,
    }
}

/// The answer as the JSON gives it.
pub fn printed(answer: &Answer) -> Answer {
    answer
        .clone()
        .worded(tell::for_scripts())
        .counted_from_one()
}

pub fn run(args: &Args) -> Result<Exit> {
    let export = Export::new(args.output.as_deref())?;
    let reading = args.plan.read(export.as_ref())?;
    let plan = &reading.plan;
    let is_drawn = export.as_ref().is_some_and(Export::is_drawing);
    let (answer, certainties, explanation) = args.search.run(|budget| {
        let answer = args.find(plan, budget)?;
        let certainties = certainties(args, plan, &answer.outcome, is_drawn, budget)?;
        let explain = || {
            plan.explain(&answer.outcome, &certainties, budget)
                .text(tell::wording())
        };
        let explanation = args.explain.then(explain);
        Ok((answer, certainties, explanation))
    })?;
    let picture = || {
        let picture = Picture::pipes(plan, &answer.outcome).with_forced(&certainties);
        picture.with_wording(tell::wording())
    };
    if let Some(export) = &export {
        save(export, plan, &answer.outcome, &picture())?;
    }
    output::print(|out| {
        if args.view.json {
            json::reply(
                &Annotated::explained(&printed(&answer), explanation.as_deref()),
                out,
            )?;
        } else {
            write_repairs(&answer, out)?;
        }
        args.view.follow_up(picture, explanation, out)
    })?;
    each::note_par(&standing(plan, &answer), reading.par);
    Ok(conclude(args, plan, &answer))
}

/// Which blocks could have been others, if a picture or an explanation will say so.
fn certainties(
    args: &Args,
    plan: &Plan,
    outcome: &Outcome,
    is_drawn: bool,
    budget: &Budget,
) -> Result<Vec<Certainty>> {
    if args.explain || args.view.show || is_drawn {
        plan.certainties(outcome, budget)
    } else if args.view.screen().is_some() {
        plan.certainties(outcome, &budget.clone().with_time_limit(GLANCE))
    } else {
        Ok(Vec::new())
    }
}

fn save(export: &Export, plan: &Plan, outcome: &Outcome, picture: &Picture) -> Result<()> {
    match outcome {
        Outcome::Repaired(repair) => export.write(picture, |out| {
            let complete = plan.with_blocks(&repair.blocks).map_err(io::Error::other)?;
            gridmend_core::format::write_plan_rules(&complete, &mut *out)?;
            pipes::write_plan(&complete, out)
        }),
        _ => export.write_drawing(picture, message!("no-repair-to-write")),
    }
}

fn write_repairs(answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
    let repairs = match (&answer.repairs, answer.outcome.repair()) {
        (Some(repairs), _) if !repairs.is_empty() => repairs,
        (_, Some(repair)) => std::slice::from_ref(&repair.blocks),
        _ => &[],
    };
    for (index, blocks) in repairs.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        blocks
            .iter()
            .try_for_each(|block| writeln!(out, "{block}"))?;
    }
    Ok(())
}

/// Says why there is no repair, what is not proven, or how many repairs there are.
fn conclude(args: &Args, plan: &Plan, answer: &Answer) -> Exit {
    let remark = match &answer.outcome {
        Outcome::Impossible(faults) => {
            tell::say(message!("plan-is-impossible"));
            for reason in fault_lines(faults, MOST_REASONS) {
                tell::say(message!("plan-reason", reason = reason));
            }
            return Exit::No;
        }
        Outcome::Stopped { lower_bound } => {
            Some(message!("repair-not-found", bound = *lower_bound))
        }
        Outcome::Repaired(repair) => remark(plan, repair, answer),
    };
    match (answer.stop, remark) {
        (Some(stop), Some(remark)) => args.search.report(stop, remark),
        (Some(stop), None) => args.search.report(stop, ""),
        (None, remark) => {
            remark.into_iter().for_each(tell::say);
            let has_gaps = || plan.cells().contains(&pipes::Cell::Empty);
            if let Some(level) = answer.level.filter(|_| !args.view.json && has_gaps()) {
                tell::say(message!("completion-level", level = level.to_message()));
            }
            Exit::Yes
        }
    }
}

fn remark(plan: &Plan, repair: &Repair, answer: &Answer) -> Option<Message> {
    let blocks = repair.blocks.len();
    Some(match (&answer.repairs, answer.unique) {
        _ if !repair.is_proven() => message!(
            "repair-unproven",
            blocks = blocks,
            bound = repair.lower_bound
        ),
        _ if blocks == 0 => message!("pipes-already-complete"),
        (Some(repairs), _) => {
            let rest = match (answer.all_listed, answer.stop) {
                (Some(true), _) => "none",
                (_, None) => "more",
                (_, Some(_)) => "unknown",
            };
            message!(
                "repairs-listed",
                count = repairs.len(),
                blocks = blocks,
                rest = rest
            )
        }
        _ if !plan.is_to_fill() || answer.level.is_some() => return None,
        (None, Some(true)) => message!("completion-unique"),
        (None, Some(false)) => message!("completion-several"),
        (None, None) => message!("completion-unknown"),
    })
}
