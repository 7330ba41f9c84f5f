//! The light tail of a class: every half below some weight, lightest first.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::class::{Class, Half};
use super::symmetry::Symmetry;
use crate::search::{Budget, Stop};
use crate::search::{Pieces, collect_tasks};

const HALVES_PER_TASK: usize = 4096;

pub(super) struct Tail {
    /// In order of weight.
    pub(super) halves: Vec<Half>,
    /// Exactly the halves lighter than this are listed.
    pub(super) depth: u64,
}

impl Tail {
    /// Scans a class for the halves that are lighter than `deepest`, or for about `wanted` of the
    /// lightest if there are more.
    pub(super) fn scan(
        class: &Class,
        wanted: usize,
        deepest: u64,
        key: u64,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let kept = ((wanted as f64 * class.leading_share()) as usize).max(1);
        // A checkpoint holds each half as its weight and its bits, and then the depth.
        let pieces = Pieces::resume(key, budget);
        let (noted, depth) = pieces.state.as_chunks();
        let depth = AtomicU64::new(depth.first().copied().unwrap_or(deepest));
        let found = Mutex::new(Vec::from_iter(
            noted.iter().map(|&[weight, bits]| Half { weight, bits }),
        ));
        let state = || {
            let found = found.lock().expect("no thread panics with the lock");
            let halves = found.iter().flat_map(|half| [half.weight, half.bits]);
            halves.chain([depth.load(Ordering::Relaxed)]).collect()
        };
        let keep = |halves: &mut Vec<Half>| {
            if !halves.is_empty() {
                let mut found = found.lock().expect("no thread panics with the lock");
                found.append(halves);
                if found.len() > kept + kept / 2 {
                    cut(&mut found, kept, &depth);
                }
            }
            Ok(())
        };
        class.scan(
            pieces,
            state,
            budget,
            || depth.load(Ordering::Relaxed),
            keep,
        )?;
        let mut leading = found.into_inner().expect("no thread panics with the lock");
        cut(&mut leading, usize::MAX, &depth);
        leading.sort_unstable_by_key(|half| half.weight);
        for alike in leading.chunk_by_mut(|one, other| one.weight == other.weight) {
            budget.check()?;
            alike.sort_unstable();
        }
        // A resumed scan meets some halves twice.
        leading.dedup();
        if let Some(first_dropped) = leading.get(kept) {
            depth.fetch_min(first_dropped.weight, Ordering::Relaxed);
            cut(&mut leading, usize::MAX, &depth);
        }

        let stretches: Vec<_> = leading.chunks(HALVES_PER_TASK).collect();
        let expand = |task: usize| Ok(with_images(class, stretches[task]));
        let halves = collect_tasks(stretches.len(), budget, expand)?.concat();
        Ok(Self {
            halves,
            depth: depth.into_inner(),
        })
    }

    /// The tail of class `to`, onto which `symmetry` carries this tail's class `from`.
    pub(super) fn carried(&self, from: &Class, symmetry: &Symmetry, to: &Class) -> Self {
        let mirror = symmetry.on_halves(&from.lift, &to.half_of, from.rank());
        let carry = |half: &Half| Half {
            bits: mirror.apply(half.bits),
            ..*half
        };
        Self {
            halves: self.halves.iter().map(carry).collect(),
            depth: self.depth,
        }
    }

    /// No half of the class is lighter than this.
    pub(super) fn lightest(&self) -> u64 {
        self.halves.first().map_or(self.depth, |half| half.weight)
    }

    /// The listed halves that are lighter than `weight`.
    pub(super) fn below(&self, weight: u64) -> &[Half] {
        &self.halves[..self.halves.partition_point(|half| half.weight < weight)]
    }
}

/// Leading halves, each with its distinct mirror images.
fn with_images(class: &Class, leading: &[Half]) -> Vec<Half> {
    let mut halves = Vec::with_capacity(leading.len() * class.mirrors.len());
    for &half in leading {
        let first = halves.len();
        for mirror in &class.mirrors {
            let bits = mirror.apply(half.bits);
            // Leading halves are met by the scan; of several in one orbit, the least adds it.
            if class.is_leading(bits) && bits < half.bits {
                halves.truncate(first);
                break;
            }
            if !halves[first..].contains(&Half { bits, ..half }) {
                halves.push(Half { bits, ..half });
            }
        }
    }
    halves
}

/// Lowers `depth` until at most `kept` halves are lighter, and drops the others.
fn cut(halves: &mut Vec<Half>, kept: usize, depth: &AtomicU64) {
    if halves.len() > kept {
        let (_, first_dropped, _) = halves.select_nth_unstable_by_key(kept, |half| half.weight);
        depth.fetch_min(first_dropped.weight, Ordering::Relaxed);
    }
    let depth = depth.load(Ordering::Relaxed);
    halves.retain(|half| half.weight < depth);
}
