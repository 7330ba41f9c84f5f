//! Turning the path of a drag into blocks.

use gridmend_messages::Diagnostic;
use serde::{Deserialize, Serialize};

use super::plan::{cells_of_rows, check_inside, rows_of_cells};
use super::{Block, Cell, Side};
use crate::{Position, Size};

/// A drag over a plan that is being drawn, and so may still lack a city.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "PipesLayRequest")
)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Drag {
    /// The rows.
    pub plan: Vec<String>,
    /// Cells, each beside the one before.
    pub path: Vec<Position>,
    /// While playing, the rows of the puzzle, whose own blocks cannot be changed.
    pub fixed: Option<Vec<String>>,
}

/// The rows after a drag has laid pipe. Going straight over a straight block makes a crossing.
///
/// An empty cell in which the drag ends stays empty. So does one in which it starts, unless a pipe or
/// a city is there to join, or the drag returns to it.
pub fn lay(drag: &Drag) -> Result<Vec<String>, Diagnostic> {
    let (size, mut cells) = cells_of_rows(&drag.plan)?;
    let fixed = drag.fixed.as_deref().map(cells_of_rows).transpose()?;
    let is_fixed = |at| {
        let mut fixed = fixed.iter();
        fixed.any(|(size, cells)| size.contains(at) && cells[size.index(at)] != Cell::Empty)
    };
    (drag.path.iter()).try_for_each(|&at| check_inside(size, at))?;
    lay_on_cells(size, &mut cells, &drag.path, is_fixed);
    Ok(rows_of_cells(size, &cells))
}

fn lay_on_cells(
    size: Size,
    cells: &mut [Cell],
    path: &[Position],
    is_fixed: impl Fn(Position) -> bool,
) {
    let mut path = without_retreats(path);
    // A drag that returns to the empty cell where it began has drawn both sides of that cell.
    if let [first, second, .., last] = path[..]
        && first == last
        && cells[size.index(first)] == Cell::Empty
    {
        path.push(second);
    }
    for (index, &here) in path.iter().enumerate() {
        let held = cells[size.index(here)];
        if is_fixed(here) || held.city().is_some() {
            continue;
        }
        let side = |index: usize| {
            let there = *path.get(index)?;
            Side::ALL
                .into_iter()
                .find(|side| side.neighbour(here, size) == Some(there))
        };
        let sides = match (index.checked_sub(1).and_then(side), side(index + 1)) {
            (Some(from), Some(to)) => [from, to],
            // Nothing says yet where the pipe leaves the cell in which a drag ends.
            (Some(_), None) if held == Cell::Empty => continue,
            (Some(only), None) | (None, Some(only)) => match held {
                _ if held.opens(only) => continue,
                Cell::Block(Block::Vertical | Block::Horizontal)
                    if is_crossable(size, cells, here) =>
                {
                    [only, only.opposite()]
                }
                _ => match side_to_join(size, cells, here, only) {
                    Some(other) => [only, other],
                    None if held == Cell::Empty => continue,
                    None => [only, only.opposite()],
                },
            },
            (None, None) => continue,
        };
        if let Some(block) = Block::opening(sides) {
            cells[size.index(here)] = Cell::Block(laid_over(block, held));
        }
    }
}

/// Dragging back the way one came takes that part of the path away.
fn without_retreats(places: &[Position]) -> Vec<Position> {
    let mut path = Vec::new();
    for &place in places {
        if path.iter().nth_back(1) == Some(&place) {
            path.pop();
        } else if path.last() != Some(&place) {
            path.push(place);
        }
    }
    path
}

fn beside(size: Size, cells: &[Cell], here: Position, side: Side) -> Cell {
    side.neighbour(here, size)
        .map_or(Cell::Empty, |next| cells[size.index(next)])
}

/// Whether a drag from the side crosses a straight block. One at a pipe's loose end is turned instead.
fn is_crossable(size: Size, cells: &[Cell], here: Position) -> bool {
    let joins = |&side: &Side| {
        let next = beside(size, cells, here, side);
        next.opens(side.opposite()) || next.city().is_some()
    };
    Side::among(cells[size.index(here)].openings())
        .filter(joins)
        .count()
        != 1
}

/// Where the end of a path goes on: to a pipe that opens towards it, or else to a city.
fn side_to_join(size: Size, cells: &[Cell], here: Position, taken: Side) -> Option<Side> {
    let mut free = [taken.opposite()]
        .into_iter()
        .chain(Side::ALL)
        .filter(|&side| side != taken);
    let next = |side| beside(size, cells, here, side);
    (free.clone().find(|&side| next(side).opens(side.opposite())))
        .or_else(|| free.find(|&side| next(side).city().is_some()))
}

fn laid_over(new: Block, old: Cell) -> Block {
    use Block::{Cross, Horizontal, Vertical};
    match (new, old) {
        (Horizontal, Cell::Block(Vertical | Cross))
        | (Vertical, Cell::Block(Horizontal | Cross)) => Cross,
        _ => new,
    }
}
