//! Weighs the words that some pairs of halves fix, unless a filter rules them out.

use std::ops::Range;

use super::filter::Filter;
use super::side::{Partners, Side};
use super::tables::Tables;
use crate::coset::binary::leader::Leader;
use crate::search::{Budget, Stop};
use crate::simd::Cpu;

/// The most tests of a filter between two looks at the clock.
pub(super) const PAIRS_PER_CHECK: usize = 1 << 20;

/// Weighing a pair takes about as long as this many tests of a filter, for each word of a class.
const TESTS_PER_WORD: usize = 16;

/// How a pair of halves of two classes fixes words.
pub(super) struct Pairing<'a> {
    pub(super) tables: &'a Tables<'a>,
    /// The other two classes.
    pub(super) others: [usize; 2],
    /// `z` is the sum of their two lifts and one of the completions.
    pub(super) sides: [Side; 2],
    /// Each with what it adds to the hashes.
    pub(super) completions: Vec<(u128, u128)>,
}

/// Every pair of some first halves of one weight with some second halves.
pub(super) struct Rectangle<'a> {
    pub(super) first: (&'a Partners, Range<usize>),
    pub(super) second: (&'a Partners, Range<usize>),
}

/// One thread's pass over some rectangles.
pub(super) struct Visit<'a> {
    pairing: &'a Pairing<'a>,
    leader: &'a Leader<'a>,
    budget: &'a Budget,
    cpu: Cpu,

    unchecked: usize,
}

impl<'a> Visit<'a> {
    pub(super) fn new(
        pairing: &'a Pairing<'a>,
        leader: &'a Leader<'a>,
        budget: &'a Budget,
    ) -> Self {
        Self {
            pairing,
            leader,
            budget,
            cpu: Cpu::detect(),

            unchecked: 0,
        }
    }

    /// Goes from the heaviest second halves down: the lighter the pair, the more the other classes
    /// may weigh, and the deeper a filter it needs.
    pub(super) fn rectangle(
        &mut self,
        Rectangle {
            first,
            second: (second, places),
        }: &Rectangle<'_>,
    ) -> Result<(), Stop> {
        let room = self.leader.weight() as i64 - first.0.weight_at(first.1.start) as i64;
        let [one, other] = self
            .pairing
            .others
            .map(|class| &self.pairing.tables.filters[class].tiers);
        let mut tiers = (0..one.len().max(other.len()))
            .map(|tier| [one, other].map(|tiers| &tiers[tier.min(tiers.len() - 1)]));
        let covered = |tier: &[&Filter; 2]| (tier[0].depth + tier[1].depth) as i64;
        let mut end = places.end;
        while end > places.start {
            let needed = room - second.weight_at(end - 1) as i64;
            let tier = tiers.find(|tier| covered(tier) > needed);
            let start = tier
                .map_or(0, |tier| second.count_below(room - covered(&tier) + 1))
                .max(places.start);
            let part = Rectangle {
                first: first.clone(),
                second: (second, start..end),
            };
            for &(completion, offsets) in &self.pairing.completions {
                match tier {
                    Some(filters) => (0..2).try_for_each(|side| {
                        self.filtered(
                            &part,
                            completion,
                            filters[side],
                            side,
                            (offsets >> (64 * side)) as u64,
                        )
                    })?,
                    None => first.1.clone().try_for_each(|i| {
                        (start..end).try_for_each(|j| self.weigh(&part, [i, j], completion))
                    })?,
                }
            }
            end = start;
        }
        Ok(())
    }

    /// Weighs the pairs whose half in the first or the second of the other classes passes `filter`.
    fn filtered(
        &mut self,
        part: &Rectangle<'_>,
        completion: u128,
        filter: &Filter,
        side: usize,
        offset: u64,
    ) -> Result<(), Stop> {
        let lists = [&part.first, &part.second]
            .map(|(partners, places)| &partners.hashes[side][places.clone()]);
        filter
            .first
            .for_sums(self.cpu, lists, offset, |found, tested| {
                for [i, j] in found.iter().map(|pair| pair.map(|index| index as usize)) {
                    if filter.confirms(lists[0][i] ^ lists[1][j] ^ offset) {
                        self.weigh(
                            part,
                            [part.first.1.start + i, part.second.1.start + j],
                            completion,
                        )?;
                    }
                }
                self.spend(tested)
            })
    }

    fn weigh(
        &mut self,
        part: &Rectangle<'_>,
        [i, j]: [usize; 2],
        completion: u128,
    ) -> Result<(), Stop> {
        let (
            Pairing {
                tables,
                others,
                sides,
                ..
            },
            first,
            second,
        ) = (self.pairing, part.first.0, part.second.0);
        let z = completion
            ^ sides[0].lift.apply(first.bits[i].into())
            ^ sides[1].lift.apply(second.bits[j].into());
        let work = TESTS_PER_WORD * tables.classes[others[0]].weigher.words();
        let mut weight = first.weight_at(i) + second.weight_at(j);
        for (class, still_to_come) in [
            (others[0], tables.tails[others[1]].lightest()),
            (others[1], 0),
        ] {
            let class = &tables.classes[class];
            weight += self.cpu.vectorised(
                #[inline(always)]
                || class.weigher.weigh(class.half_of.apply(z) as u64),
            );
            if weight + still_to_come > self.leader.weight() {
                return self.spend(work);
            }
        }
        self.leader.offer_all(
            weight,
            tables.symmetries.iter().map(|symmetry| symmetry.apply(z)),
        );
        self.spend(work)
    }

    /// Looks at the clock about once in a millisecond of work.
    fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.unchecked += work;
        if self.unchecked < PAIRS_PER_CHECK {
            return Ok(());
        }
        self.unchecked = 0;
        self.budget.check()
    }
}
