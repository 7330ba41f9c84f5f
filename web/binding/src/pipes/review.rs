//! Finding a player's mistakes, and the next block to place.

use gridmend_core::Budget;
use gridmend_core::pipes::{self, Cell, City, FlowEnd, Outcome, Placement, Plan};
use serde::{Deserialize, Serialize};

use super::answer::{self, Repair};
use crate::convert::cell_at;
use crate::message::Message;
use crate::puzzle::Sheet;
use crate::search::budget;

const SECONDS: u32 = 30;

#[derive(Deserialize)]
pub(crate) struct Request {
    start: Sheet<char>,
    now: Sheet<char>,
    /// The best known repair of `start`.
    repair: Repair,
}

#[derive(Serialize)]
pub(crate) struct Review {
    mistakes: Vec<usize>,
    next: Option<answer::Placement>,
}

/// A block is a mistake if no repair as small as the known one holds it and the blocks kept so far.
/// So a player who is building another smallest repair is not told off.
pub(crate) fn review(request: Request) -> Result<Review, Message> {
    let (start, now) = (request.start.to_plan()?, request.now.to_plan()?);
    let size = start.size();
    let budget = budget(SECONDS);
    let placed = placed_blocks(&start, &now);
    let mut repair = request.repair.placements(size);
    if let Some(own) = repair_with(&start, &placed, repair.len(), &budget)? {
        repair = own;
    }
    let (mut kept, doubtful): (Vec<_>, Vec<_>) =
        (placed.into_iter()).partition(|block| repair.binary_search(block).is_ok());
    let mut mistakes = Vec::new();
    for block in doubtful {
        kept.push(block);
        match repair_with(&start, &kept, repair.len(), &budget)? {
            Some(other) => repair = other,
            None => mistakes.extend(kept.pop().map(|block| cell_at(size, block.position))),
        }
    }
    let next = next_block(&now, &repair).map(|block| answer::Placement::new(size, block));
    Ok(Review { mistakes, next })
}

fn placed_blocks(start: &Plan, now: &Plan) -> Vec<Placement> {
    let cells = start.cells().iter().zip(now.cells());
    let placed = |(position, cells)| match cells {
        (&Cell::Empty, &Cell::Block(block)) => Some(Placement { position, block }),
        _ => None,
    };
    start
        .size()
        .positions()
        .zip(cells)
        .filter_map(placed)
        .collect()
}

/// A repair of at most `most` blocks that holds `blocks`, in reading order.
fn repair_with(
    start: &Plan,
    blocks: &[Placement],
    most: usize,
    budget: &Budget,
) -> Result<Option<Vec<Placement>>, Message> {
    let is_too_many = |rest: u64| blocks.len() as u64 + rest > most as u64;
    match pipes::solve(&start.with_blocks(blocks)?, budget)? {
        Outcome::Repaired(rest) if !is_too_many(rest.blocks.len() as u64) => {
            let mut all = [blocks, &rest.blocks].concat();
            all.sort_unstable();
            Ok(Some(all))
        }
        Outcome::Repaired(pipes::Repair { lower_bound, .. }) | Outcome::Stopped { lower_bound }
            if !is_too_many(lower_bound) =>
        {
            Err(Message::new("review-stopped", &[]))
        }
        _ => Ok(None),
    }
}

/// The missing block at which the gas stops, or else the first that is missing.
fn next_block<'a>(now: &Plan, repair: &'a [Placement]) -> Option<&'a Placement> {
    let mut missing = (repair.iter()).filter(|block| now.get(block.position) == Cell::Empty);
    let at_gas = match pipes::flow(now, City::Source).end() {
        FlowEnd::Gap(gap, _) => missing.clone().find(|block| block.position == gap),
        _ => None,
    };
    at_gas.or_else(|| missing.next())
}
