//! Solving a plan, and what else can be asked of its smallest repairs.

use gridmend_messages::{Diagnostic, message};
use serde::{Deserialize, Serialize};

use super::audit::Auditor;
use super::pipe_ends::{Obstacle, PipeEnds};
use super::{Answer, Certainty, Outcome, Plan, Repair, check, fill, repair};
use crate::limits;
use crate::search::Budget;

const LISTED_BY_DEFAULT: usize = 100;
/// A larger plan to repair is not given a level, which would take longer than its repair.
const MOST_RATED_CELLS: u64 = 10_000;

/// What is wanted besides one smallest repair.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "PipesSolveOptions")
)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolveOptions {
    /// List the smallest repairs.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub all: bool,
    /// List no more than this; 100 if it is left out.
    pub most: Option<usize>,
    /// Give the cells of the repaired flow.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub flow: bool,
    /// An earlier answer for this plan, which is kept unless the search does better.
    pub known: Option<Answer>,
    /// Do not find the plan's level, which takes longer than repairing it.
    #[serde(skip)]
    pub skip_level: bool,
}

/// The outcome of [`Plan::solve`], for a caller who need not know why a search stopped.
pub fn solve(plan: &Plan, budget: &Budget) -> Result<Outcome, Diagnostic> {
    Ok(plan.solve(budget)?.outcome)
}

impl Plan {
    /// Finds the fewest blocks that complete the plan, or the reasons why none do.
    ///
    /// A plan that lacks one block or none takes linear time, whatever the budget. A proven repair is
    /// the same on every machine and with any number of threads.
    ///
    /// ```
    /// use gridmend_core::{Budget, pipes::Plan};
    /// let plan: Plan = "M.-.\n...Z".parse()?;
    /// let answer = plan.solve(&Budget::default())?;
    /// let repair = answer.outcome.repair().expect("this plan can be repaired");
    /// assert!(repair.is_proven() && answer.stop.is_none());
    /// assert_eq!(plan.with_blocks(&repair.blocks)?.to_string(), "M--4\n...Z\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, budget: &Budget) -> Result<Answer, Diagnostic> {
        self.search(None, budget)
    }

    /// Solves the plan, finds its level, and does what the options ask. For a plan to fill, it also
    /// decides whether there is a second completion.
    ///
    /// ```
    /// use gridmend_core::pipes::{Plan, SolveOptions};
    /// let mut options = SolveOptions::default();
    /// options.all = true;
    /// let answer = "M..\n..Z".parse::<Plan>()?.solve_with(&options, &Default::default())?;
    /// assert_eq!((answer.repairs.unwrap().len(), answer.all_listed), (3, Some(true)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_with(
        &self,
        options: &SolveOptions,
        budget: &Budget,
    ) -> Result<Answer, Diagnostic> {
        let most = options
            .all
            .then(|| options.most.unwrap_or(LISTED_BY_DEFAULT));
        limits::REPAIRS.check(most.unwrap_or(0) as u64)?;
        let known = self.checked_repair(options.known.as_ref())?;
        let mut answer = self.search(most.or(self.is_to_fill().then_some(1)), budget)?;
        let listed = answer.repairs.as_ref().map_or(0, Vec::len);
        answer.unique = match (listed, answer.all_listed, answer.stop) {
            (2.., ..) | (1, Some(false), None) => Some(false),
            (1, Some(true), _) if self.is_to_fill() => Some(true),
            _ => None,
        };
        if !options.all {
            (answer.repairs, answer.all_listed) = (None, None);
        }
        if !options.skip_level
            && answer.outcome.repair().is_some_and(Repair::is_proven)
            && answer.unique != Some(false)
            && (self.is_to_fill() || self.size().cells() <= MOST_RATED_CELLS)
        {
            answer.level = self.level(budget);
            answer.unique = answer.unique.or(answer.level.map(|_| true));
        }
        if let Some(known) = known {
            keep_the_better(&mut answer.outcome, known);
        }
        if let Some(repair) = answer.outcome.repair().filter(|_| options.flow) {
            answer.flow = Some(self.with_blocks(&repair.blocks)?.course());
        }
        Ok(answer)
    }

    /// Finds a smallest repair, and lists up to `most` of them if that is given.
    pub(super) fn search(
        &self,
        most: Option<usize>,
        budget: &Budget,
    ) -> Result<Answer, Diagnostic> {
        if self.is_to_fill() {
            return fill::solve(self, most, budget);
        }
        let mut auditor = Auditor::start();
        let mut answer = match PipeEnds::of(self, budget) {
            Ok(pipes) => {
                let mut answer = repair::fewest(&pipes, budget);
                if let Outcome::Repaired(first) = &answer.outcome {
                    auditor.audit(&pipes, first)?;
                    if let Some(most) = most.filter(|_| first.is_proven()) {
                        let list = repair::list(&pipes, &first.blocks, most, &mut auditor, budget)?;
                        (answer.all_listed, answer.stop) = (Some(list.is_complete), list.stop);
                        answer.repairs = Some(list.repairs);
                    }
                }
                answer
            }
            Err(Obstacle::Faulty(faults)) => Answer::new(Outcome::Impossible(faults), None),
            Err(Obstacle::TooManyEnds(refusal)) => return Err(refusal),
            // A plan with so many ends needs more than one block.
            Err(Obstacle::Stopped(stop)) => {
                Answer::new(Outcome::Stopped { lower_bound: 2 }, Some(stop))
            }
        };
        if most.is_some() && answer.repairs.is_none() {
            (answer.repairs, answer.all_listed) = (Some(Vec::new()), Some(answer.stop.is_none()));
        }
        Ok(answer)
    }

    /// Says for each block of the outcome's repair, in order, whether every smallest repair has it.
    ///
    /// ```
    /// use gridmend_core::pipes::{Certainty, Plan};
    /// let (plan, budget): (Plan, _) = ("M..Z".parse()?, Default::default());
    /// let outcome = plan.solve(&budget)?.outcome;
    /// assert_eq!(plan.certainties(&outcome, &budget)?, [Certainty::Forced; 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn certainties(
        &self,
        outcome: &Outcome,
        budget: &Budget,
    ) -> Result<Vec<Certainty>, Diagnostic> {
        let Outcome::Repaired(repair) = outcome else {
            return Ok(Vec::new());
        };
        if self.is_to_fill() {
            return fill::classify(self, repair, budget);
        }
        let undecided = vec![Certainty::Undecided; repair.blocks.len()];
        match PipeEnds::of(self, budget) {
            Ok(pipes) if repair.blocks.is_sorted() && pipes.is_completed_by(&repair.blocks) => {
                Ok(match repair.is_proven() {
                    true => repair::classify(&pipes, &repair.blocks, budget),
                    false => undecided,
                })
            }
            Err(Obstacle::Stopped(_)) => Ok(undecided),
            _ => Err(message!("not-a-repair").into()),
        }
    }

    /// The outcome of an answer that comes from outside, such as from JSON. A repair is refused unless
    /// it completes this plan, and the reasons why there is none are sought again.
    pub fn confirm(&self, answer: &Answer, budget: &Budget) -> Result<Outcome, Diagnostic> {
        match (self.checked_repair(Some(answer))?, &answer.outcome) {
            (Some(repair), _) => Ok(Outcome::Repaired(repair)),
            (None, Outcome::Impossible(_)) => solve(self, budget),
            (None, stopped) => Ok(stopped.clone()),
        }
    }

    /// The answer's repair, if it has one. It is refused unless it completes this plan.
    pub(super) fn checked_repair(
        &self,
        answer: Option<&Answer>,
    ) -> Result<Option<Repair>, Diagnostic> {
        let Some(mut repair) = answer.and_then(|answer| answer.outcome.repair()).cloned() else {
            return Ok(None);
        };
        let whole = self.with_blocks(&repair.blocks)?;
        if !check(&whole).is_empty() {
            return Err(message!("not-a-repair").into());
        }
        repair.blocks.sort_unstable();
        repair.lower_bound = repair.lower_bound.min(repair.blocks.len() as u64);
        repair.flow_length = whole.strands();
        Ok(Some(repair))
    }
}

/// The blocks of `known` have been checked. Its bound cannot be, so it never makes a proof.
fn keep_the_better(outcome: &mut Outcome, known: Repair) {
    let Some(bound) = outcome.lower_bound() else {
        return;
    };
    let is_better = |found: &&Repair| found.is_proven() || found.blocks.len() < known.blocks.len();
    let mut best = outcome.repair().filter(is_better).unwrap_or(&known).clone();
    let short_of_proof = (best.blocks.len() as u64).saturating_sub(1);
    best.lower_bound = bound.max(known.lower_bound.min(short_of_proof));
    *outcome = Outcome::Repaired(best);
}
