//! The best choice `z` that any thread has seen.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Minimum;
use super::code::Code;
use crate::search::{Budget, key};

/// No `z` has been seen at the current weight.
const NONE: u128 = u128::MAX;

/// The least `(weight, z)`, whatever order the threads offer them in.
pub(super) struct Leader<'a> {
    best: Mutex<(u64, u128)>,
    /// A copy of the best weight that inner loops can read without the lock.
    weight: AtomicU64,
    lower_bound: AtomicU64,
    /// Every `z` of the best weight, if they are wanted. That weight must then be known beforehand.
    ties: Option<Mutex<Vec<u128>>>,
    /// Names the code, and so the meaning of `z`, in a checkpoint.
    pub(super) key: u64,
    budget: &'a Budget,
}

impl<'a> Leader<'a> {
    /// Starts by looking for solutions that are at least as light as `least`.
    pub(super) fn after(code: &Code, least: &Minimum, budget: &'a Budget) -> Self {
        let (weight, lower_bound) = (least.count.into(), least.lower_bound.into());
        let key = if budget.is_resumable() {
            key(("leader", code, least.ties.is_some()))
        } else {
            0
        };
        let ties = least.ties.as_ref().map(|_| Mutex::default());
        let leader = Self {
            best: Mutex::new((least.count, NONE)),
            weight,
            lower_bound,
            ties,
            key,
            budget,
        };
        if let Some(&[weight, low, high]) = budget.recall(key).as_deref() {
            leader.offer(weight, u128::from(high) << 64 | u128::from(low));
        }
        leader
    }

    /// Offers words of one weight.
    pub(super) fn offer_all(&self, weight: u64, choices: impl Iterator<Item = u128> + Clone) {
        if let Some(ties) = &self.ties {
            ties.lock()
                .expect("no thread panics with the lock")
                .extend(choices.clone());
        }
        self.offer(weight, choices.min().unwrap_or(NONE));
    }

    pub(super) fn weight(&self) -> u64 {
        self.weight.load(Ordering::Relaxed)
    }

    /// A solution whose `z` is at least `first_z` must weigh less than this to take the lead.
    pub(super) fn bar_from(&self, first_z: u128) -> u64 {
        let (weight, z) = *self.best.lock().expect("no thread panics with the lock");
        weight + u64::from(first_z < z)
    }

    pub(super) fn offer(&self, weight: u64, z: u128) {
        let mut best = self.best.lock().expect("no thread panics with the lock");
        if (weight, z) < *best {
            *best = (weight, z);
            self.budget
                .note(self.key, || vec![weight, z as u64, (z >> 64) as u64]);
        }
        if self.weight.swap(best.0, Ordering::Relaxed) > best.0 {
            self.budget
                .report(Some(weight), self.lower_bound.load(Ordering::Relaxed));
        }
    }

    /// Hands the best solution over, and records that all lighter than `seen_below` were offered.
    pub(super) fn settle(&self, code: &Code, seen_below: u64, least: &mut Minimum) {
        let (_, z) = *self.best.lock().expect("no thread panics with the lock");
        if z != NONE {
            least.offer(&code.solution(z), self.budget);
        }
        if let (Some(seen), Some(ties)) = (&self.ties, &mut least.ties) {
            ties.extend(
                seen.lock()
                    .expect("no thread panics with the lock")
                    .drain(..),
            );
        }
        least.rule_out_below(seen_below, self.budget);
        self.lower_bound.store(least.lower_bound, Ordering::Relaxed);
    }
}
