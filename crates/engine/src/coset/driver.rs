//! Shares a budget among the independent parts of a kernel, and adds up their bounds.
//!
//! The parts have no cell in common, so the lightest word is lightest in each, and the least of
//! those is least in each.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::search::{Budget, Stop};

/// The best word so far, and what is known about it.
#[derive(Clone, Debug)]
pub struct Lightest<W> {
    pub word: W,
    pub count: u64,
    pub lower_bound: u64,
    /// `None` once no word is lighter, and none as light is less.
    pub stop: Option<Stop>,
}

/// A part of the kernel, with the best values so far for its cells.
pub(super) trait Part {
    fn count(&self) -> u64;
    fn lower_bound(&self) -> u64;
    /// Searches until the part is proven.
    fn search(&mut self, budget: &Budget) -> Result<(), Stop>;
}

impl<W> Lightest<W> {
    /// A word about which only `floor`, a lower bound, is known.
    pub fn unproven(word: W, count: u64, floor: u64, stop: Stop) -> Self {
        Self {
            word,
            count,
            lower_bound: floor,
            stop: Some(stop),
        }
    }

    /// Calls it proven if its count meets its bound, even if a word as light may be less.
    #[must_use]
    pub fn proven_by_its_bound(mut self) -> Self {
        self.stop = self.stop.filter(|_| self.lower_bound < self.count);
        self
    }

    /// Runs a search for the least lightest word, where any lightest word will do.
    ///
    /// It is called off as soon as its bound shows that this word is one. This word is kept
    /// unless a lighter one is found, so the result does not depend on when that happens.
    #[must_use]
    pub fn kept_unless_beaten(
        self,
        search: impl FnOnce(Self, &Budget) -> Self,
        budget: &Budget,
    ) -> Self
    where
        W: Clone,
    {
        let mut first = self.proven_by_its_bound();
        if first.stop.is_none() {
            return first;
        }
        let (outer, count) = (budget.clone(), first.count);
        let is_met = Arc::new(AtomicBool::new(false));
        let watched = budget.clone().with_cancel_flag(is_met.clone());
        let flag = is_met.clone();
        let watched = watched.with_listener(move |news| {
            flag.fetch_or(news.lower_bound >= count, Ordering::Relaxed);
            outer.report(news.best, news.lower_bound);
        });
        let found = search(first.clone(), &watched);
        if found.count < count {
            return found.proven_by_its_bound();
        }
        let is_proven = found.stop.is_none() || is_met.load(Ordering::Relaxed);
        first.lower_bound = if is_proven { count } else { found.lower_bound };
        first.stop = found.stop;
        first.proven_by_its_bound()
    }

    pub fn map<V>(self, view: impl FnOnce(W) -> V) -> Lightest<V> {
        let Self {
            word,
            count,
            lower_bound,
            stop,
        } = self;
        Lightest {
            word: view(word),
            count,
            lower_bound,
            stop,
        }
    }

    /// Searches the parts, which hold this word's values, and takes over their numbers. The caller
    /// copies their values back.
    pub(super) fn drive(&mut self, parts: &mut [impl Part], budget: &Budget) {
        // Cells outside every part weigh the same in every word.
        let mut bound = self.count
            - parts
                .iter()
                .map(|part| part.count() - part.lower_bound())
                .sum::<u64>();
        let mut open: Vec<_> = parts.iter_mut().collect();
        self.stop = None;
        // Each open part gets an even share of the time; what one leaves goes round again.
        while !open.is_empty() && !budget.is_spent() {
            let mut waiting = open.len();
            open.retain_mut(|part| {
                let (others, their_bound) = (self.count - part.count(), bound - part.lower_bound());
                let (outer, floor) = (budget.clone(), self.lower_bound);
                let share = budget.share(waiting).with_listener(move |news| {
                    outer.report(
                        news.best.map(|best| best + others),
                        floor.max(news.lower_bound + their_bound),
                    );
                });
                waiting -= 1;
                let result = share.check().and_then(|()| part.search(&share));
                (self.count, bound) = (others + part.count(), their_bound + part.lower_bound());
                self.lower_bound = self.lower_bound.max(bound);
                let may_go_on = matches!(result, Err(Stop::Time | Stop::Cancelled));
                self.stop = self.stop.or(result.err().filter(|_| !may_go_on));
                may_go_on
            });
        }
        if !open.is_empty() {
            self.stop = budget.check().err().or(Some(Stop::Time));
        }
        self.lower_bound = self.lower_bound.max(bound);
        budget.report(Some(self.count), self.lower_bound);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_kept_once_the_bound_meets_it_and_replaced_by_a_lighter_one() {
        let first = Lightest::unproven("first", 5, 2, Stop::GaveUp);
        let breaks_ties = |_, budget: &Budget| {
            budget.report(Some(5), 4);
            assert!(!budget.is_spent());
            budget.report(Some(5), 5);
            Lightest::unproven("less", 5, 4, budget.check().unwrap_err())
        };
        let kept = (first.clone()).kept_unless_beaten(breaks_ties, &Budget::default());
        assert_eq!((kept.word, kept.lower_bound, kept.stop), ("first", 5, None));
        let lighter = |_, _: &Budget| Lightest::unproven("lighter", 4, 3, Stop::Time);
        let beaten = first.kept_unless_beaten(lighter, &Budget::default());
        assert_eq!((beaten.word, beaten.stop), ("lighter", Some(Stop::Time)));
    }
}
