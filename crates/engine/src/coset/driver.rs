//! Shares a budget among the independent parts of a kernel, and adds up their bounds.
//!
//! The parts have no cell in common, so the lightest word is lightest in each, and the least of
//! those is least in each.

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
