//! The lightest solution of one sparse system modulo 2, for many right-hand sides.
//!
//! These methods work on the checks themselves, so they need neither a first solution nor the
//! kernel. They return any one of the lightest words. Their turns are measured in work and never
//! by the clock, so it is always the same one.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use super::cover::Cover;
use super::driver::Lightest;
use super::matching::Matching;
use super::trellis::{self, Trellis};
use crate::algebra::{Modulus, Sparse, total};
use crate::search::{Budget, Stop};
use crate::simd::Transform;

/// The nanoseconds of the first and the longest turn. Past that, only a narrow trellis goes on.
const FIRST_TURN: f64 = 1e5;
const LONGEST_TURN: f64 = 3e7;
/// Turns and beams grow so much each time.
const GROWTH: usize = 4;
const FIRST_BEAM: usize = 8;
/// From this beam on, a pass costs more than tightening its bound twice.
const WIDE_BEAM: usize = 128;

/// A system, prepared once for the methods that suit it.
pub struct Decoder(Method);

enum Method {
    Matching(Matching),
    Turns(Box<Turns>),
}

/// What a [`Decoder`] has learnt about one right-hand side.
pub enum Decoded {
    /// A solution, which may or may not be proven the lightest.
    Solved(Lightest<Vec<u8>>),
    /// There is no solution: the sum of the marked checks has no cell, and yet is odd.
    Unsolvable(Vec<u8>),
    /// It found no solution, and none weighs less than this.
    Unknown { lower_bound: u64 },
}

impl Decoder {
    /// No cell of `system` may list a check twice.
    pub fn new(system: Sparse) -> Self {
        Self(match Matching::new(&system) {
            Some(matching) => Method::Matching(matching),
            None => Method::Turns(Box::new(Turns {
                cover: Cover::new(system, Modulus::new(2)),
                trellis: OnceLock::new(),
            })),
        })
    }

    /// The rank of the system. It is known if no cell is in more than two checks.
    pub fn rank(&self) -> Option<usize> {
        match &self.0 {
            Method::Matching(matching) => Some(matching.rank()),
            Method::Turns(_) => None,
        }
    }

    /// Looks for the lightest word whose checks have these parities. It gives up where a search of
    /// the kernel, whose dimension is `nullity`, is the better way.
    pub fn lightest(&self, parities: &[u8], nullity: usize, budget: &Budget) -> Decoded {
        match &self.0 {
            Method::Matching(matching) => match matching.any(parities) {
                Ok(any) => Decoded::Solved(matching.lightest(parities, any, budget)),
                Err(marked) => Decoded::Unsolvable(marked),
            },
            Method::Turns(turns) => {
                let mut known = Known::default();
                let ended = turns.take(parities, nullity, &mut known, budget);
                known.into_decoded(ended.err().unwrap_or(Stop::GaveUp))
            }
        }
    }
}

/// The best word so far, and a lower bound.
#[derive(Default)]
struct Known {
    word: Option<Vec<u8>>,
    lower_bound: u64,
}

impl Known {
    fn count(&self) -> Option<u64> {
        self.word.as_deref().map(total)
    }

    fn is_proven(&self) -> bool {
        self.count() == Some(self.lower_bound)
    }

    fn into_decoded(self, stop: Stop) -> Decoded {
        let Self { word, lower_bound } = self;
        word.map_or(Decoded::Unknown { lower_bound }, |word| {
            let count = total(&word);
            let best = Lightest::unproven(word, count, lower_bound, stop);
            Decoded::Solved(best.proven_by_its_bound())
        })
    }
}

/// A [`Cover`] is quickest for a few cells, and a [`Trellis`] for many, so they take turns.
struct Turns {
    cover: Cover,
    /// Finding its order is slow, and the lightest answers never need it.
    trellis: OnceLock<Option<Trellis>>,
}

impl Turns {
    fn take(
        &self,
        parities: &[u8],
        nullity: usize,
        known: &mut Known,
        budget: &Budget,
    ) -> Result<(), Stop> {
        self.cover_turn(parities, FIRST_TURN, known, budget)?;
        let system = self.cover.system();
        let has_surplus = trellis::has_surplus(system.unknowns(), system.equations());
        let may_be_light = 3 * total(parities) <= parities.len() as u64;
        if known.is_proven() || !(has_surplus || may_be_light) {
            return Ok(());
        }
        let of_system = || Trellis::of_system(system, nullity).filter(|_| has_surplus);
        let trellis = self.trellis.get_or_init(of_system).as_ref();
        let trellis = trellis.filter(|trellis| trellis.holds_the_odd_checks(parities));
        let is_narrow = trellis.is_some_and(Trellis::is_narrow);
        let mut passes = trellis.map(|trellis| (trellis, trellis.relaxation(parities)));
        let transform_cost = (nullity as f64).exp2() * Transform::NANOSECONDS_PER_SCORE;
        let (mut turn, mut beam) = (FIRST_TURN, FIRST_BEAM);
        while !known.is_proven() && turn < transform_cost / 2.0 {
            // Without a word there may be no solution, which these methods are slow to show.
            if turn > LONGEST_TURN && !(is_narrow && known.word.is_some()) {
                break;
            }
            if let Some((trellis, relaxation)) = &mut passes {
                if !trellis.fits(beam, budget) {
                    break;
                }
                for _ in 0..1 + usize::from(beam >= WIDE_BEAM) {
                    relaxation.tighten(budget)?;
                }
                let pass = relaxation.pass();
                let count = known.count().unwrap_or(system.unknowns() as u64 + 1);
                self.raise_bound(pass.bound(), parities, known, budget);
                if known.lower_bound >= count {
                    break;
                }
                let kept = pass.run(count - 1, beam, false, budget)?;
                if let Some(found) = kept.word {
                    let word = known.word.insert(vec![0; system.unknowns()]);
                    let cells = trellis.cells_of(&found);
                    cells.for_each(|(cell, is_set)| word[cell] = is_set.into());
                }
                self.raise_bound(kept.seen_below, parities, known, budget);
            }
            (turn, beam) = (turn * GROWTH as f64, beam * GROWTH);
            if !is_narrow && !known.is_proven() {
                self.cover_turn(parities, turn, known, budget)?;
            }
        }
        Ok(())
    }

    fn cover_turn(
        &self,
        parities: &[u8],
        nanoseconds: f64,
        known: &mut Known,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let (count, bound) = (known.count(), &mut known.lower_bound);
        let found = (self.cover).first(parities, bound, count, nanoseconds, budget)?;
        known.word = found.or(known.word.take());
        Ok(())
    }

    /// Records that no word but the best so far is lighter than `bound`.
    fn raise_bound(&self, bound: u64, parities: &[u8], known: &mut Known, budget: &Budget) {
        let bound = self.cover.round_up(bound.max(known.lower_bound), parities);
        known.lower_bound = known.count().map_or(bound, |count| count.min(bound));
        budget.report(known.count(), known.lower_bound);
    }
}
