//! Bidirectional breadth-first search over boards, which needs nothing of the rules.
//!
//! It grows a layer at a time from the board or from the goal, whichever has the smaller one. Until
//! the two meet, a sequence is longer than both depths together; when a side dies out, there is none.

use rustc_hash::FxHashMap;

use super::moves::SmallMoves;
use super::shortest::Shortest;
use crate::algebra::set_bits;
use crate::search::{Budget, Stop};

const BYTES_PER_BOARD: u64 = 120;

struct Side {
    /// For each board, the press that leads back towards this side's start.
    back: FxHashMap<u128, Option<u8>>,
    layer: Vec<u128>,
}

impl Side {
    fn starting_at(board: u128) -> Self {
        Self {
            back: FxHashMap::from_iter([(board, None)]),
            layer: vec![board],
        }
    }

    fn way_back(&self, mut board: u128, moves: &SmallMoves) -> Vec<usize> {
        let mut presses = Vec::new();
        while let Some(cell) = self.back[&board] {
            presses.push(cell.into());
            board ^= moves.changes[usize::from(cell)];
        }
        presses
    }
}

/// Settles `best`, and gives the number of boards that it met.
pub(super) fn search(
    moves: &SmallMoves,
    best: &mut Shortest,
    budget: &Budget,
) -> Result<u64, Stop> {
    let mut sides = [moves.lit, moves.goal].map(Side::starting_at);
    let met = |sides: &[Side; 2]| (sides[0].back.len() + sides[1].back.len()) as u64;
    for depth in 1.. {
        best.lower_bound = best.lower_bound.max(depth);
        budget.report(best.count(), best.lower_bound);
        let side = usize::from(sides[1].layer.len() < sides[0].layer.len());
        if best.is_proven() || sides[side].layer.is_empty() {
            break;
        }
        for (step, board) in std::mem::take(&mut sides[side].layer)
            .into_iter()
            .enumerate()
        {
            budget.pace(step)?;
            budget.check_memory(met(&sides) * BYTES_PER_BOARD)?;
            for cell in set_bits(moves.switches) {
                let next = board ^ moves.changes[cell];
                if [board, next][side] >> cell & 1 == 0 || sides[side].back.contains_key(&next) {
                    continue;
                }
                sides[side].back.insert(next, Some(cell as u8));
                sides[side].layer.push(next);
                if sides[1 - side].back.contains_key(&next) {
                    let [first, second] = sides.each_ref().map(|side| side.way_back(next, moves));
                    best.sequence = Some(first.into_iter().rev().chain(second).collect());
                    return Ok(met(&sides));
                }
            }
        }
    }
    Ok(met(&sides))
}

/// For a game of few cells: the boards at each length of shortest sequence, and one of the last.
pub(crate) fn depths(moves: &SmallMoves, budget: &Budget) -> Result<(Vec<u128>, u32), Stop> {
    let changes: Vec<u32> = moves
        .changes
        .iter()
        .map(|&changed| changed as u32)
        .collect();
    let seen_bytes = (1_u64 << changes.len()) / 8;
    budget.check_memory(seen_bytes)?;
    let mut seen = crate::algebra::Word::zeros(1 << changes.len());
    let (mut layer, mut counts, mut last) = (vec![moves.goal as u32], Vec::new(), 0);
    seen.set(layer[0] as usize, true);
    while let Some(&first) = layer.first() {
        counts.push(layer.len() as u128);
        last = first;
        let held = layer.len();
        for (step, board) in std::mem::take(&mut layer).into_iter().enumerate() {
            budget.pace(step)?;
            // A list that grows is held twice for a moment.
            budget.check_memory(seen_bytes + 4 * (held + 2 * layer.len()) as u64)?;
            for (cell, changed) in changes.iter().enumerate() {
                let before = board ^ changed;
                if before >> cell & 1 == 1 && !seen.get(before as usize) {
                    seen.set(before as usize, true);
                    layer.push(before);
                }
            }
        }
    }
    Ok((counts, last))
}
