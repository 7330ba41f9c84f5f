//! Checking and repairing a plan.

use gridmend_core::Size;
use gridmend_core::pipes::{self, City, Faults, FlowEnd, Outcome, Plan};
use serde::{Deserialize, Serialize};

use crate::convert::{block_of, cell_at, position_of};
use crate::message::Message;
use crate::puzzle::Sheet;
use crate::search::{Search, reporting_budget};

/// It holds neither a repair nor reasons if the time ran out first.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Answer {
    pub repair: Option<Repair>,
    pub reasons: Option<Vec<Message>>,
    lower_bound: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Repair {
    blocks: Vec<Placement>,
    proven: bool,
    flow: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Placement {
    cell: usize,
    mark: char,
}

#[derive(Serialize)]
pub(crate) struct Inspection {
    faults: Vec<Message>,
    total: u64,
    flow: Vec<usize>,
}

pub(crate) fn inspect(plan: Sheet<char>) -> Result<Inspection, Message> {
    let plan = plan.to_plan()?;
    let faults = pipes::check(&plan);
    Ok(Inspection {
        faults: messages(&faults, plan.size()),
        total: faults.total(),
        flow: flow_cells(&plan),
    })
}

pub(crate) fn solve(search: Search<Sheet<char>, Answer>) -> Result<Answer, Message> {
    let plan = search.puzzle.to_plan()?;
    let mut answer = search.known.unwrap_or_default();
    match pipes::solve(&plan, &reporting_budget(search.seconds))? {
        Outcome::Repaired(found) => {
            answer.lower_bound = answer.lower_bound.max(found.lower_bound);
            let is_better =
                |known: &Repair| found.proven || found.blocks.len() < known.blocks.len();
            if answer.repair.as_ref().is_none_or(is_better) {
                answer.repair = Some(Repair::new(&plan, &found)?);
            }
        }
        Outcome::Impossible(faults) => answer.reasons = Some(messages(&faults, plan.size())),
        Outcome::Stopped { lower_bound } => {
            answer.lower_bound = answer.lower_bound.max(lower_bound)
        }
    }
    Ok(answer)
}

impl Repair {
    fn new(plan: &Plan, found: &pipes::Repair) -> Result<Self, Message> {
        let blocks = found.blocks.iter();
        Ok(Self {
            blocks: blocks
                .map(|block| Placement::new(plan.size(), block))
                .collect(),
            proven: found.proven,
            flow: flow_cells(&plan.with_blocks(&found.blocks)?),
        })
    }

    pub(super) fn placements(&self, size: Size) -> Vec<pipes::Placement> {
        let placement = |&Placement { cell, mark }| {
            let position = position_of(size, cell);
            block_of(mark).map(|block| pipes::Placement { position, block })
        };
        self.blocks.iter().filter_map(placement).collect()
    }
}

impl Placement {
    pub(super) fn new(size: Size, placement: &pipes::Placement) -> Self {
        Self {
            cell: cell_at(size, placement.position),
            mark: placement.block.symbol(),
        }
    }
}

fn messages(faults: &Faults, size: Size) -> Vec<Message> {
    let listed = faults.listed().iter();
    listed.map(|fault| Message::of_fault(fault, size)).collect()
}

/// M, the blocks that the gas passes, and the city that it reaches, if any.
fn flow_cells(plan: &Plan) -> Vec<usize> {
    let mut flow = pipes::flow(plan, City::Source);
    let mut places = vec![plan.source()];
    places.extend(flow.by_ref().map(|step| step.position));
    if let FlowEnd::City(city) = flow.end() {
        places.push(plan.city(city));
    }
    places.iter().map(|&at| cell_at(plan.size(), at)).collect()
}
