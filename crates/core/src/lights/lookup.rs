//! Small two-colour games, solved by table look-ups.
//!
//! The game is eliminated once. That gives a linear map from what the lights lack to some presses, a
//! basis of the patterns that change nothing, and a basis of the witnesses. A board then costs a
//! look-up for each byte, and a walk over the patterns in Gray-code order.

use std::sync::Arc;

use super::abort::Abort;
use super::{Answer, Board, Game};
use crate::algebra::{Basis, LinearMap, set_bits};
use crate::coset::Lightest;
use crate::grid::{BitGrid, Grid, Size};
use crate::simd::Cpu;

/// The lights, and the switches, are each the bits of one number.
const MOST_CELLS: u64 = u128::BITS as u64;

/// Past this nullity, the searches are quicker than a walk over every solution.
const MOST_NULLITY: usize = 12;

pub(super) struct Lookup {
    /// From what the lights lack to presses that make up for it, if any do.
    inverse: LinearMap,
    /// From presses to the lights that they change. It comes straight from the rules, and so checks
    /// every answer.
    effect: LinearMap,
    quiet: Vec<u128>,
    /// Sets of lights of which every press changes an even number, the smallest first.
    witnesses: Vec<u128>,
    /// The lights that have a goal, and those of them that must end lit.
    bound: u128,
    goal: u128,
    cpu: Cpu,
}

impl Lookup {
    /// The tables of a game, if it is small enough to have them.
    pub(super) fn of(game: &Game) -> Result<Option<Arc<Self>>, Abort> {
        let cells = game.size().cells().max(game.switches().cells());
        if game.rules().colors() != 2 || cells > MOST_CELLS {
            return Ok(None);
        }
        let kept = game.prepared(|| Ok::<_, Abort>(Self::new(game)?.map(Arc::new)))?;
        Ok(Option::clone(&kept))
    }

    fn new(game: &Game) -> Result<Option<Self>, Abort> {
        let (size, cells) = (game.size(), game.size().cells() as usize);
        let bits_of = |lights: &mut dyn Iterator<Item = _>| {
            lights.fold(0_u128, |bits, at| bits | 1 << size.index(at))
        };
        let bound = bits_of(&mut size.positions().filter(|&at| game.is_bound(at)));
        let column = |at| bound & bits_of(&mut game.effect(at).into_iter().map(|(light, _)| light));
        let columns: Vec<u128> = game.switches().positions().map(column).collect();

        let (mut basis, mut pivots, mut quiet) = (Basis::default(), Vec::new(), Vec::new());
        let presses_for = |basis: &Basis, pivots: &[usize], lights| {
            let used = set_bits(basis.coordinates(lights));
            used.fold(0_u128, |presses, index| presses | 1 << pivots[index])
        };
        for switch in game.switch_places() {
            basis.extend([columns[switch]]);
            match basis.len() > pivots.len() {
                true => pivots.push(switch),
                false => quiet.push(1 << switch | presses_for(&basis, &pivots, columns[switch])),
            }
        }
        if quiet.len() > MOST_NULLITY {
            return Ok(None);
        }
        let inverse = LinearMap::from_fn(cells, |light| presses_for(&basis, &pivots, light));
        let mut witnesses = basis.dual(cells).split_off(pivots.len());
        witnesses.iter_mut().for_each(|lights| *lights &= bound);
        witnesses.sort_by_key(|lights| lights.count_ones());
        let is_witness = |&lights: &u128| columns.iter().all(|&changed| !is_odd(lights & changed));
        if !witnesses.iter().all(is_witness) {
            return Err(Abort::internal());
        }
        Ok(Some(Self {
            inverse,
            effect: LinearMap::new(&columns),
            quiet,
            witnesses,
            bound,
            goal: packed(game.goal().lights()),
            cpu: Cpu::detect(),
        }))
    }

    /// The least of the fewest presses for the board that has these lights lit, or else a witness.
    /// It is `None` only if this library is at fault.
    #[inline]
    pub(super) fn solve(&self, lit: u128) -> Option<Result<u128, u128>> {
        self.cpu.vectorised(
            #[inline(always)]
            || {
                let lacking = (lit ^ self.goal) & self.bound;
                if let Some(&witness) = self.witnesses.iter().find(|&&it| is_odd(it & lacking)) {
                    return Some(Err(witness));
                }
                let mut presses = self.inverse.apply(lacking);
                let (mut best, mut fewest) = (presses, presses.count_ones());
                for step in 1..1_u32 << self.quiet.len() {
                    presses ^= self.quiet[step.trailing_zeros() as usize];
                    // Of two grids, the lesser lacks the first press in which they differ.
                    let (count, apart) = (presses.count_ones(), presses ^ best);
                    if count < fewest || count == fewest && best & apart & apart.wrapping_neg() != 0
                    {
                        (best, fewest) = (presses, count);
                    }
                }
                (self.effect.apply(best) == lacking).then_some(Ok(best))
            },
        )
    }

    pub(super) fn answer(&self, game: &Game, board: &Board) -> Result<Answer, Abort> {
        let nullity = self.quiet.len();
        Ok(
            match self
                .solve(packed(board.lights()))
                .ok_or_else(Abort::internal)?
            {
                Err(witness) => Answer::of_witness(unpacked(game.size(), witness), nullity),
                Ok(presses) => {
                    let (word, count) = (
                        unpacked(game.switches(), presses),
                        presses.count_ones().into(),
                    );
                    Answer::of_lightest(
                        Lightest {
                            word,
                            count,
                            lower_bound: count,
                            stop: None,
                        },
                        nullity,
                    )
                }
            },
        )
    }
}

#[inline(always)]
fn is_odd(bits: u128) -> bool {
    bits.count_ones() % 2 == 1
}

/// A bit for each cell that is not 0, in reading order.
pub(super) fn packed(grid: &Grid) -> u128 {
    let (bits, columns) = (grid.nonzero(), grid.size().columns());
    let row =
        |words: &[u64]| (words.iter().rev()).fold(0, |row, &word| row << 64 | u128::from(word));
    let rows = bits.words().chunks(bits.stride()).enumerate();
    rows.fold(0, |all, (index, words)| {
        all | row(words) << (index * columns)
    })
}

fn unpacked(size: Size, bits: u128) -> Grid {
    Grid::from_bits(BitGrid::from_fn(size, |at| bits >> size.index(at) & 1 == 1))
}
