//! Choosing the method for a plan.

use super::audit::audit;
use super::survey::{Survey, Unfit};
use super::{
    AllRepairs, Certainty, Error, Listing, Outcome, Placement, Plan, Repair, fill, repair,
};
use crate::search::{Answer, Budget};

impl Plan {
    /// Like [`solve`], and says why a search stopped early.
    pub fn solve(&self, budget: &Budget) -> Result<Answer<Outcome>, Error> {
        if self.is_to_fill() {
            return fill::solve(self, budget);
        }
        match Survey::of(self, budget) {
            Ok(survey) => solve_surveyed(&survey, budget),
            Err(unfit) => unfit_outcome(unfit),
        }
    }

    /// Like [`all_repairs`], and says why a search stopped early.
    pub fn all_repairs(&self, most: usize, budget: &Budget) -> Result<Answer<AllRepairs>, Error> {
        if self.is_to_fill() {
            return fill::list(self, most, budget);
        }
        let survey = match Survey::of(self, budget) {
            Ok(survey) => survey,
            Err(unfit) => return Ok(unfit_outcome(unfit)?.map(AllRepairs::without_list)),
        };
        let solved = solve_surveyed(&survey, budget)?;
        let first = match &solved.outcome {
            Outcome::Repaired(repair) if repair.proven => repair,
            _ => return Ok(solved.map(AllRepairs::without_list)),
        };
        let listed = match first.blocks.len() {
            0 => Answer::finished((vec![Vec::new()], Listing::Complete)),
            1 => {
                let blocks = survey.one_block_repairs().into_iter();
                let lists = Vec::from_iter(blocks.map(|block| vec![block]));
                for blocks in &lists {
                    audit(&survey, &survey.repair(blocks.clone(), 1))?;
                }
                Answer::finished((lists, Listing::Complete))
            }
            _ => repair::list(&survey, &first.blocks, most, budget)?,
        };
        let (mut lists, mut listing) = listed.outcome;
        if lists.len() > most {
            lists.truncate(most);
            listing = Listing::Truncated;
        }
        let repairs = lists
            .into_iter()
            .map(|blocks| survey.repair(blocks, first.lower_bound))
            .collect();
        let outcome = solved.outcome;
        Ok(Answer::new(
            AllRepairs {
                outcome,
                repairs,
                listing,
            },
            listed.stop,
        ))
    }
}

/// Finds the fewest blocks that complete a plan, or the reasons why none do.
///
/// A plan that lacks one block or none takes linear time, whatever the budget. A proven repair is
/// the same on every machine and with any number of threads.
///
/// ```
/// use gridmend_core::Budget;
/// use gridmend_core::pipes::{self, Outcome, Plan};
/// let plan: Plan = "M.-.\n...Z".parse()?;
/// let Outcome::Repaired(repair) = pipes::solve(&plan, &Budget::default())? else {
///     panic!("this plan can be repaired");
/// };
/// assert!(repair.proven);
/// assert_eq!(plan.with_blocks(&repair.blocks)?.to_string(), "M--4\n...Z\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(plan: &Plan, budget: &Budget) -> Result<Outcome, Error> {
    Ok(plan.solve(budget)?.outcome)
}

fn unfit_outcome(unfit: Unfit) -> Result<Answer<Outcome>, Error> {
    match unfit {
        Unfit::Faulty(faults) => Ok(Answer::finished(Outcome::Impossible(faults))),
        Unfit::TooManyEnds(error) => Err(error.into()),
        Unfit::Stopped(stop) => Ok(Answer::new(Outcome::Stopped { lower_bound: 2 }, Some(stop))),
    }
}

fn solve_surveyed(survey: &Survey, budget: &Budget) -> Result<Answer<Outcome>, Error> {
    let proven = |blocks, count| Answer::finished(Outcome::Repaired(survey.repair(blocks, count)));
    let answer = if survey.is_complete() {
        proven(Vec::new(), 0)
    } else if let Some(&block) = survey.one_block_repairs().first() {
        proven(vec![block], 1)
    } else {
        repair::fewest(survey, budget)
    };
    if let Outcome::Repaired(repair) = &answer.outcome {
        audit(survey, repair)?;
    }
    Ok(answer)
}

/// Lists the repairs of the fewest size, up to `most` of them.
///
/// ```
/// use gridmend_core::Budget;
/// use gridmend_core::pipes::{self, Listing, Plan};
/// let plan: Plan = "M..\n..Z".parse()?;
/// let all = pipes::all_repairs(&plan, 10, &Budget::default())?;
/// assert_eq!((all.repairs.len(), all.listing), (3, Listing::Complete));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn all_repairs(plan: &Plan, most: usize, budget: &Budget) -> Result<AllRepairs, Error> {
    Ok(plan.all_repairs(most, budget)?.outcome)
}

/// Says for each block of a repair, in order, whether every smallest repair has it.
///
/// ```
/// use gridmend_core::Budget;
/// use gridmend_core::pipes::{self, Certainty, Outcome, Plan};
/// let (plan, budget): (Plan, _) = ("M..Z".parse()?, Budget::default());
/// if let Outcome::Repaired(repair) = pipes::solve(&plan, &budget)? {
///     assert_eq!(pipes::forced(&plan, &repair, &budget)?, [Certainty::Forced; 2]);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn forced(plan: &Plan, repair: &Repair, budget: &Budget) -> Result<Vec<Certainty>, Error> {
    if plan.is_to_fill() {
        return fill::classify(plan, repair, budget);
    }
    let survey = match Survey::of(plan, budget) {
        Ok(survey) => survey,
        Err(Unfit::Stopped(_)) => return Ok(vec![Certainty::Undecided; repair.blocks.len()]),
        Err(_) => return Err(Error::NotARepair),
    };
    if !repair.blocks.is_sorted() || !survey.is_completed_by(&repair.blocks) {
        return Err(Error::NotARepair);
    }
    Ok(match repair.blocks.len() {
        count if count == 0 || !repair.proven => vec![Certainty::Undecided; count],
        1 if survey.one_block_repairs().len() == 1 => vec![Certainty::Forced],
        1 => vec![Certainty::Chosen],
        _ => repair::classify(&survey, &repair.blocks, budget),
    })
}

/// Every single block that completes a plan, in reading order, in time linear in the plan.
///
/// ```
/// use gridmend_core::pipes::{self, Plan};
/// let plan: Plan = "M.\n.Z".parse()?;
/// let repairs = pipes::one_block_repairs(&plan);
/// assert_eq!(repairs.iter().map(|r| r.to_string()).collect::<Vec<_>>(), ["1 2 4", "2 1 2"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn one_block_repairs(plan: &Plan) -> Vec<Placement> {
    if plan.is_to_fill() {
        return fill::last_blocks(plan);
    }
    Survey::of(plan, &Budget::default())
        .map_or_else(|_| Vec::new(), |survey| survey.one_block_repairs())
}
