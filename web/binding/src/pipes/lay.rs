//! Turning the path of a drag into blocks.

use gridmend_core::pipes::{Block, Side};
use gridmend_core::{Position, Size};
use serde::Deserialize;

use crate::convert::{block_of, cell_at, position_of};
use crate::message::Message;
use crate::puzzle::Sheet;

#[derive(Deserialize)]
pub(crate) struct Request {
    plan: Sheet<char>,
    /// Cells, each beside the one before.
    path: Vec<usize>,
    /// While playing, the puzzle, whose own blocks cannot be changed.
    fixed: Option<Sheet<char>>,
}

/// Lays pipe along a path. Going straight over a straight block makes a crossing.
pub(crate) fn lay(
    Request {
        mut plan,
        path,
        fixed,
    }: Request,
) -> Result<Sheet<char>, Message> {
    let size = plan.size()?;
    let path = without_retreats(size, &path);
    for (index, &here) in path.iter().enumerate() {
        let cell = cell_at(size, here);
        let mark = plan.cells[cell];
        let is_fixed = fixed
            .as_ref()
            .is_some_and(|fixed| fixed.cells.get(cell) != Some(&'.'));
        if is_fixed || matches!(mark, 'M' | 'Z') {
            continue;
        }
        let side = |index: usize| side_towards(size, here, *path.get(index)?);
        let sides = match (index.checked_sub(1).and_then(side), side(index + 1)) {
            (Some(from), Some(to)) => [from, to],
            (Some(only), None) | (None, Some(only)) => {
                if block_of(mark).is_some_and(|block| block.opens(only)) {
                    continue;
                }
                [only, other_side(&plan, size, here, only)]
            }
            (None, None) => continue,
        };
        if let Some(block) = Block::opening(sides) {
            plan.cells[cell] = laid_over(block, block_of(mark)).symbol();
        }
    }
    Ok(plan)
}

/// Dragging back the way one came takes that part of the path away.
fn without_retreats(size: Size, cells: &[usize]) -> Vec<Position> {
    let mut path = Vec::new();
    let places = cells.iter().map(|&cell| position_of(size, cell));
    for place in places.filter(|&place| size.contains(place)) {
        if path.iter().nth_back(1) == Some(&place) {
            path.pop();
        } else {
            path.push(place);
        }
    }
    path
}

fn side_towards(size: Size, here: Position, there: Position) -> Option<Side> {
    let leads_there = |side: &Side| side.neighbour(here, size) == Some(there);
    Side::ALL.into_iter().find(leads_there)
}

/// Where the end of a path goes on: to a pipe that opens towards it, to a city, or straight ahead.
fn other_side(plan: &Sheet<char>, size: Size, here: Position, taken: Side) -> Side {
    let beside = |side: Side| Some(plan.cells[cell_at(size, side.neighbour(here, size)?)]);
    let sides = [taken.opposite()].into_iter().chain(Side::ALL);
    let mut free = sides.filter(|&side| side != taken);
    let has_pipe = |&side: &Side| {
        let block = beside(side).and_then(block_of);
        block.is_some_and(|block| block.opens(side.opposite()))
    };
    (free.clone().find(has_pipe))
        .or_else(|| free.find(|&side| matches!(beside(side), Some('M' | 'Z'))))
        .unwrap_or(taken.opposite())
}

fn laid_over(new: Block, old: Option<Block>) -> Block {
    use Block::{Cross, Horizontal, Vertical};
    match (new, old) {
        (Horizontal, Some(Vertical | Cross)) | (Vertical, Some(Horizontal | Cross)) => Cross,
        _ => new,
    }
}
