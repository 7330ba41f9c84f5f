//! Many boards of one game.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use gridmend_messages::{Diagnostic, message};

use super::abort::Abort;
use super::lookup::{Lookup, packed};
use super::{Board, Game, Outcome, Summary, Target};
use crate::grid::Grid;
use crate::limits;
use crate::search::{Budget, Stop, for_each_task};

/// The boards that a thread takes at a time, when each is only looked up.
const LOOKUPS_PER_TASK: usize = 4096;

/// The answers for many boards, in their order.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "LightsAnswers")
)]
#[non_exhaustive]
pub struct Answers {
    /// The presses of each board's best solution, or -1 where it has none or none was found.
    pub count: Vec<i64>,
    /// Whether each count is proven: no solution is shorter, or there is no solution.
    pub proven: Vec<bool>,
    /// A press grid for each board, end to end. It is all 0 where there is no solution.
    pub presses: Vec<u8>,
    /// Why some count is not proven, if one is not.
    pub stop: Option<Stop>,
}

impl Game {
    /// Solves a board for its count alone, which for a small game is far quicker than
    /// [`solve`](Self::solve) once the first board has been solved.
    pub fn count_presses(&self, board: &Board, budget: &Budget) -> Result<Summary, Diagnostic> {
        self.check_board(board)?;
        let Some(lookup) = self.whole_lookup()? else {
            return Ok(self
                .solve_checked(board, self.usual_aim(), budget)?
                .summary());
        };
        let presses = lookup
            .solve(packed(board.lights()))
            .ok_or_else(Abort::internal)?;
        let count = presses.ok().map(|presses| presses.count_ones().into());
        Ok(Summary {
            solvable: Some(count.is_some()),
            count,
            lower_bound: count.unwrap_or(0),
            stop: None,
        })
    }

    /// Solves boards that lie end to end, each with a byte for every cell in reading order, and 0
    /// at a hole. The budget's threads share the boards, and each board may take `time_for_each`.
    ///
    /// ```
    /// use gridmend_core::Budget;
    /// use gridmend_core::lights::{Game, Rules};
    ///
    /// let game = Game::new("1x2".parse()?, Rules::default())?;
    /// let answers = game.solve_many(&[1, 1, 1, 0, 0, 0], &Budget::default(), None)?;
    /// assert_eq!((answers.count, answers.presses), (vec![1, -1, 0], vec![0, 1, 0, 0, 0, 0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_many(
        &self,
        boards: &[u8],
        budget: &Budget,
        time_for_each: Option<Duration>,
    ) -> Result<Answers, Diagnostic> {
        limits::CELLS.check(self.size().cells())?;
        let (cells, switches) = (
            self.size().cells() as usize,
            self.switches().cells() as usize,
        );
        let total = boards.len() / cells;
        if self.rules().is_lit_only() {
            return Err(message!("lit-only-many").into());
        } else if total * cells != boards.len() {
            return Err(message!("many-length", values = boards.len(), cells = cells).into());
        }
        limits::CELLS.check((total as u64).saturating_mul(switches as u64))?;
        let (mut count, mut proven) = (vec![-1; total], vec![false; total]);
        let mut presses = vec![0; total * switches];

        let lookup = self.whole_lookup()?;
        let lights = lookup
            .as_ref()
            .map(|_| packed(self.dark_board().with_every_light(1).lights()));
        let share = if lookup.is_some() {
            LOOKUPS_PER_TASK
        } else {
            1
        };
        let threads_each = budget.threads() / total.max(1);
        let (refusal, stop) = (OnceLock::new(), OnceLock::new());
        let solve_one = |board: &[u8], presses: &mut [u8]| {
            if let Some((lookup, lights)) = lookup.as_ref().zip(lights)
                && let Some(lit) = bits_of(board).filter(|lit| lit & !lights == 0)
            {
                let found = lookup.solve(lit).ok_or_else(Abort::internal)?.ok();
                found.into_iter().for_each(|bits| spread(bits, presses));
                return Ok((found.map(|bits| u64::from(bits.count_ones())), true));
            }
            let budget = budget.silent().with_threads(threads_each);
            let budget = time_for_each
                .into_iter()
                .fold(budget, Budget::with_time_limit);
            let answer = self.solve_checked(&self.board_of(board)?, self.usual_aim(), &budget)?;
            if let Outcome::Solved(solution) = &answer.outcome {
                presses.copy_from_slice(&solution.presses.to_grid()?.values());
            }
            let unproven = answer.summary().stop.map(|why| stop.get_or_init(|| why));
            Ok::<_, Abort>((answer.count(), unproven.is_none()))
        };

        let tasks = (count.chunks_mut(share).zip(proven.chunks_mut(share)))
            .zip(presses.chunks_mut(share * switches));
        let tasks = Mutex::new(tasks.enumerate());
        let finished = for_each_task(
            total.div_ceil(share) as u64,
            budget,
            || (),
            |(), _| {
                let next = tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
                let (task, ((count, proven), presses)) = next.ok_or(Stop::GaveUp)?;
                for (place, presses) in presses.chunks_mut(switches).enumerate() {
                    let number = task * share + place;
                    match solve_one(&boards[number * cells..][..cells], presses) {
                        _ if refusal.get().is_some() => return Ok(()),
                        Ok((found, is_proven)) => {
                            (count[place], proven[place]) =
                                (found.map_or(-1, |it| it as i64), is_proven);
                        }
                        Err(abort) => _ = refusal.set((number, Diagnostic::from(abort))),
                    }
                }
                refusal.get().map_or(Ok(()), |_| Err(Stop::GaveUp))
            },
        );
        if let Some((number, mut refusal)) = refusal.into_inner() {
            refusal.message = message!("many-board", index = number, what = refusal.message);
            return Err(refusal);
        }
        Ok(Answers {
            count,
            proven,
            presses,
            stop: finished.err().or(stop.into_inner()),
        })
    }

    /// The tables, if they answer the whole game and not just a step toward its answer.
    fn whole_lookup(&self) -> Result<Option<Arc<Lookup>>, Abort> {
        match self.rules().is_lit_only() || *self.rules().target() == Target::Same {
            true => Ok(None),
            false => Lookup::of(self),
        }
    }

    /// A board of this game, from a byte for every cell in reading order, with 0 at a hole.
    pub fn board_of(&self, values: &[u8]) -> Result<Board, Diagnostic> {
        let (size, dark) = (self.size(), self.dark_board());
        if values.len() as u64 != size.cells() {
            return Err(
                message!("many-length", values = values.len(), cells = size.cells()).into(),
            );
        }
        let mut cells = size.positions().zip(values).filter(|_| dark.has_holes());
        if let Some((at, _)) = cells.find(|&(at, &value)| value > 0 && dark.light(at).is_none()) {
            return Err(message!("light-in-hole", at = at).into());
        }
        let board = dark.with_lights(Grid::from_values(size, values.to_vec()));
        self.check_board(&board).map(|()| board)
    }
}

/// The lowest bit of each of eight bytes.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Up to 128 values as bits, unless one is more than 1. A multiplication gathers eight at a time.
#[inline]
fn bits_of(values: &[u8]) -> Option<u128> {
    let (eights, rest) = values.as_chunks::<8>();
    let last = (rest.iter().rev()).fold(0, |word, &value| word << 8 | u64::from(value));
    let words = eights
        .iter()
        .map(|&bytes| u64::from_le_bytes(bytes))
        .chain([last]);
    let (bits, all) = words.rev().fold((0_u128, 0), |(bits, all), word| {
        (
            bits << 8 | u128::from(word.wrapping_mul(0x0102_0408_1020_4080) >> 56),
            all | word,
        )
    });
    (all & !LOW_BITS == 0).then_some(bits)
}

/// Writes each bit as a byte.
#[inline]
fn spread(bits: u128, values: &mut [u8]) {
    // Each byte keeps its own bit of a copy, and adding 127 carries any such bit to the top.
    let eight = |byte: u8| {
        let own = (u64::from(byte) * LOW_BITS) & 0x8040_2010_0804_0201;
        ((own + 0x7f * LOW_BITS) >> 7 & LOW_BITS).to_le_bytes()
    };
    let (bytes, (eights, rest)) = (bits.to_le_bytes(), values.as_chunks_mut::<8>());
    eights
        .iter_mut()
        .zip(bytes)
        .for_each(|(values, byte)| *values = eight(byte));
    let last = eight(bytes.get(eights.len()).copied().unwrap_or(0));
    rest.iter_mut()
        .zip(last)
        .for_each(|(value, bit)| *value = bit);
}
