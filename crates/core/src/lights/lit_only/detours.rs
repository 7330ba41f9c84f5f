//! The fewest detours in the usual game, by iterative deepening.
//!
//! Hold the set of switches that are *due*. A light is lit when it and its due neighbours are odd in
//! number. So a due switch can be *dropped* when an even number of its neighbours are due, and any
//! other can be *added* when an odd number are. Each addition is a detour. Three facts prune:
//!
//! - A drop keeps the parity of the edges among due switches, and an addition changes it. At the
//!   end there are none, which fixes the parity of the additions.
//! - Connected pieces of the set do not feel each other. One that drops alone cannot clear is
//!   *stuck*, and needs an addition in or beside it.
//! - A drop that the next addition does not feel, even through other drops, can wait until after it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::moves::SmallMoves;
use super::shortest::Shortest;
use crate::algebra::set_bits;
use crate::search::{Budget, Stop};

const BYTES_PER_SET: u64 = 120;

/// Raises the bound a press at a time until `best` is proven. `solutions` are all the ordinary ones,
/// shortest first.
pub(super) fn search(
    moves: &SmallMoves,
    solutions: Vec<u128>,
    best: &mut Shortest,
    budget: &Budget,
) -> Result<(), Stop> {
    let mut search = Search {
        moves,
        budget,
        clearings: FxHashMap::default(),
        refuted: FxHashMap::default(),
        steps: 0,
    };
    while !best.is_proven() {
        for &due in &solutions {
            let Some(spare) = best.lower_bound.checked_sub(due.count_ones().into()) else {
                break;
            };
            if spare % 2 == 0
                && let Some(mut backwards) = search.clear(due, spare as u32 / 2)?
            {
                backwards.reverse();
                best.sequence = Some(backwards);
                return Ok(());
            }
        }
        best.lower_bound += 1;
        budget.report(best.count(), best.lower_bound);
    }
    Ok(())
}

struct Search<'a> {
    moves: &'a SmallMoves,
    budget: &'a Budget,
    /// For each piece, a first drop that leads to clearing it by drops alone, if there is one.
    clearings: FxHashMap<u128, Option<u8>>,
    /// For some sets, the most additions that are known to be too few.
    refuted: FxHashMap<u128, u32>,
    steps: usize,
}

impl<'a> Search<'a> {
    /// The cells of `set` and their neighbours.
    fn around(&self, set: u128) -> u128 {
        set_bits(set).fold(0, |around, cell| around | self.moves.changes[cell])
    }

    fn is_lit(&self, due: u128, cell: usize) -> bool {
        (self.moves.changes[cell] & due).count_ones() % 2 == 1
    }

    /// The cells of `set` that are connected within it to `seeds`.
    fn connected(&self, set: u128, seeds: u128) -> u128 {
        let (mut reached, mut fresh) = (0, seeds & set);
        while fresh != 0 {
            reached |= fresh;
            fresh = self.around(fresh) & set & !reached;
        }
        reached
    }

    fn first_piece(&self, set: u128) -> u128 {
        self.connected(set, set & set.wrapping_neg())
    }

    fn has_odd_edges(&self, set: u128) -> bool {
        set_bits(set)
            .map(|cell| (self.moves.changes[cell] & set).count_ones() - 1)
            .sum::<u32>()
            % 4
            == 2
    }

    fn spend(&mut self) -> Result<(), Stop> {
        self.steps += 1;
        self.budget.pace(self.steps)?;
        self.budget
            .check_memory((self.clearings.len() + self.refuted.len()) as u64 * BYTES_PER_SET)
    }

    /// The pieces of `set` that are stuck, together. With `any`, it stops at the first.
    fn stuck(&mut self, mut set: u128, any: bool) -> Result<u128, Stop> {
        let mut stuck = 0;
        while set != 0 && !(any && stuck != 0) {
            let piece = self.first_piece(set);
            stuck |= if self.clearing(piece)?.is_none() {
                piece
            } else {
                0
            };
            set ^= piece;
        }
        Ok(stuck)
    }

    fn clearing(&mut self, piece: u128) -> Result<Option<u8>, Stop> {
        if let Some(&known) = self.clearings.get(&piece) {
            return Ok(known);
        }
        self.spend()?;
        let mut first = None;
        for cell in set_bits(if self.has_odd_edges(piece) { 0 } else { piece }) {
            if self.is_lit(piece, cell) && self.stuck(piece ^ 1 << cell, true)? == 0 {
                first = Some(cell as u8);
                break;
            }
        }
        self.clearings.insert(piece, first);
        Ok(first)
    }

    /// Presses, from the last to the first, that clear `due` with at most so many additions.
    fn clear(&mut self, mut due: u128, additions: u32) -> Result<Option<Vec<usize>>, Stop> {
        self.spend()?;
        let Some(additions) =
            additions.checked_sub(u32::from((additions % 2 == 1) != self.has_odd_edges(due)))
        else {
            return Ok(None);
        };
        if self
            .refuted
            .get(&due)
            .is_some_and(|&too_few| too_few >= additions)
        {
            return Ok(None);
        }
        let stuck = self.stuck(due, additions == 0)?;
        if stuck == 0 {
            let mut presses = Vec::new();
            while due != 0
                && let Some(cell) = self.clearing(self.first_piece(due))?
            {
                presses.insert(0, cell.into());
                due ^= 1 << cell;
            }
            return Ok(Some(presses));
        }
        if additions == 0 {
            return Ok(None);
        }
        for added in set_bits(self.places_to_add(stuck, additions)) {
            if let Some(presses) = self.clear_after_adding(added, due, additions)? {
                return Ok(Some(presses));
            }
        }
        self.refuted.insert(due, additions);
        Ok(None)
    }

    /// Stuck pieces with no cell in or beside two of them need an addition each. If that takes all
    /// the additions, the next is one of those.
    fn places_to_add(&self, mut stuck: u128, additions: u32) -> u128 {
        let (mut needed, mut taken, mut beside_all) = (0, 0, u128::MAX);
        while stuck != 0 {
            let piece = self.first_piece(stuck);
            let around = self.around(piece);
            if around & taken == 0 {
                (needed, taken) = (needed + 1, taken | around);
            }
            (beside_all, stuck) = (beside_all & around, stuck ^ piece);
        }
        match additions {
            1 => beside_all,
            _ if needed > additions => 0,
            _ if needed == additions => taken,
            _ => self.moves.switches,
        }
    }

    /// Tries each set of drops that must come before adding `added`.
    fn clear_after_adding(
        &mut self,
        added: usize,
        due: u128,
        additions: u32,
    ) -> Result<Option<Vec<usize>>, Stop> {
        let felt = self.moves.changes[added];
        let near = self.connected(due, felt);
        // Each set with the one that it came from, and the drop between them.
        let mut sets = vec![(due, 0, 0)];
        let mut seen = FxHashSet::default();
        let mut next = 0;
        while let Some(&(set, ..)) = sets.get(next) {
            self.spend()?;
            self.budget
                .check_memory(sets.len() as u64 * BYTES_PER_SET)?;
            let dropped = due ^ set;
            if set >> added & 1 == 0
                && self.is_lit(set, added)
                && self.connected(dropped, felt) == dropped
                && let Some(mut presses) = self.clear(set | 1 << added, additions - 1)?
            {
                presses.push(added);
                while next > 0 {
                    presses.push(sets[next].2);
                    next = sets[next].1;
                }
                return Ok(Some(presses));
            }
            for cell in set_bits(set & near).filter(|&cell| self.is_lit(set, cell)) {
                if seen.insert(set ^ 1 << cell) {
                    sets.push((set ^ 1 << cell, next, cell));
                }
            }
            next += 1;
        }
        Ok(None)
    }
}
