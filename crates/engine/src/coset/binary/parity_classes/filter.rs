//! Bloom filters that rule a pair out without weighing it.
//!
//! If the two classes outside a pair must together weigh less than `a + b`, then the first weighs
//! less than `a` or the second less than `b`, so one of them is in its light tail.

use super::class::Class;
use super::tail::Tail;
use crate::algebra::LinearMap;
use crate::random::Random;
use crate::search::{Budget, Stop};
use crate::simd::Bloom;

/// The halves in the smallest filter. Each next one holds twice as many.
const SMALLEST: usize = 360;

/// Holds every half lighter than `depth`, and a few more.
pub(super) struct Filter {
    /// It lets about one stranger in 300 through.
    pub(super) first: Bloom,
    /// The same halves under another hash, for those.
    second: Bloom,
    pub(super) depth: u64,
}

impl Filter {
    #[inline(always)]
    pub(super) fn confirms(&self, hash: u64) -> bool {
        self.second.may_hold(rehashed(hash))
    }
}

#[inline(always)]
fn rehashed(hash: u64) -> u64 {
    let product = hash.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ product >> 40
}

/// Ever larger filters on one tail. The smallest that will do is the quickest.
pub(super) struct Filters {
    /// Linear, so the hash of a pair is the sum of two hashes that are worked out beforehand.
    pub(super) hash: LinearMap,
    pub(super) tiers: Vec<Filter>,
}

impl Filters {
    pub(super) fn new(class: &Class, tail: &Tail, budget: &Budget) -> Result<Self, Stop> {
        let mut random = Random::new(0);
        let images: Vec<_> = (0..class.rank()).map(|_| random.word().into()).collect();
        let hash = LinearMap::new(&images);
        let hashes: Vec<_> = tail
            .halves
            .iter()
            .map(|half| hash.apply(half.bits.into()) as u64)
            .collect();
        let mut tiers = Vec::new();
        for most in (0..).map(|tier| SMALLEST << tier) {
            let depth = tail.halves.get(most).map_or(tail.depth, |half| half.weight);
            let held = &hashes[..tail.below(depth).len()];
            let [mut first, mut second] = [0, 1].map(|_| Bloom::with_room(held.len()));
            for (step, &hash) in held.iter().enumerate() {
                budget.pace(step)?;
                first.insert(hash);
                second.insert(rehashed(hash));
            }
            tiers.push(Filter {
                first,
                second,
                depth,
            });
            if depth == tail.depth {
                break;
            }
        }
        Ok(Self { hash, tiers })
    }
}
