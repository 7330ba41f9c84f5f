//! The halves of one class, made ready to be paired with those of another.

use std::ops::Range;

use super::class::Half;
use crate::algebra::LinearMap;
use crate::search::{Budget, Stop};

/// What a half of one side adds to its pair. All three maps start from the half's bits.
pub(super) struct Side {
    /// To its share of `z`.
    pub(super) lift: LinearMap,
    /// To the coordinates that both classes have. Two halves make a pair only if they agree on them.
    pub(super) shared: LinearMap,
    /// To its share of the hashes of the other two classes.
    pub(super) hashes: LinearMap,
}

/// Halves that agree on the shared coordinates, lightest first.
#[derive(Default)]
pub(super) struct Partners {
    pub(super) shared: u128,
    pub(super) bits: Vec<u64>,
    pub(super) hashes: [Vec<u64>; 2],
    /// Each weight, and where it starts.
    starts: Vec<(u64, usize)>,
}

impl Side {
    /// Sorts halves, which come lightest first, by their shared coordinates.
    pub(super) fn partners<'a>(
        &self,
        halves: impl Iterator<Item = &'a Half>,
        budget: &Budget,
    ) -> Result<Vec<Partners>, Stop> {
        let mut groups: Vec<Partners> = Vec::new();
        for (step, half) in halves.enumerate() {
            budget.pace(step)?;
            let shared = self.shared.apply(half.bits.into());
            let index = groups
                .iter()
                .position(|group| group.shared == shared)
                .unwrap_or_else(|| {
                    groups.push(Partners {
                        shared,
                        ..Partners::default()
                    });
                    groups.len() - 1
                });
            let (group, hashes) = (&mut groups[index], self.hashes.apply(half.bits.into()));
            if group
                .starts
                .last()
                .is_none_or(|&(weight, _)| weight < half.weight)
            {
                group.starts.push((half.weight, group.bits.len()));
            }
            group.bits.push(half.bits);
            group.hashes[0].push(hashes as u64);
            group.hashes[1].push((hashes >> 64) as u64);
        }
        Ok(groups)
    }
}

impl Partners {
    pub(super) fn count_below(&self, weight: i64) -> usize {
        let index = self
            .starts
            .partition_point(|&(start, _)| (start as i64) < weight);
        self.starts
            .get(index)
            .map_or(self.bits.len(), |&(_, place)| place)
    }

    pub(super) fn weight_at(&self, place: usize) -> u64 {
        self.starts[self.starts.partition_point(|&(_, start)| start <= place) - 1].0
    }

    /// Each weight, with its places.
    pub(super) fn runs(&self) -> impl Iterator<Item = (u64, Range<usize>)> + '_ {
        self.starts
            .iter()
            .map(|&(weight, start)| (weight, start..self.count_below(weight as i64 + 1)))
    }
}
