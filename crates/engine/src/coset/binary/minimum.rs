//! The best word of one part so far, and what is proven about it.

use std::collections::BTreeSet;

use super::code::Code;
use crate::algebra::Word;
use crate::search::{Budget, key};

#[derive(Clone, Debug)]
pub(super) struct Minimum {
    pub(super) word: Word,
    pub(super) count: u64,
    pub(super) lower_bound: u64,
    /// No word is lighter, and none as light is less.
    pub(super) proven: bool,
    /// If it is set, the search by parity classes adds the `z` of every word as light.
    pub(super) ties: Option<BTreeSet<u128>>,
    /// Names the coset in a checkpoint.
    key: Option<u64>,
}

impl Minimum {
    pub(super) fn starting_at(word: Word) -> Self {
        let count = word.count_ones();
        Self {
            word,
            count,
            lower_bound: 0,
            proven: count == 0,
            ties: None,
            key: None,
        }
    }

    /// Takes in what an earlier run found, and notes what is found from now on.
    pub(super) fn resume(&mut self, code: &Code, budget: &Budget) {
        self.key = budget.is_resumable().then(|| key(("minimum", code)));
        if let Some([proven, bound, word @ ..]) =
            self.key.and_then(|key| budget.recall(key)).as_deref()
        {
            self.offer(&Word::from_words(word.to_vec()), budget);
            self.rule_out_below(bound + proven, budget);
        }
    }

    /// Keeps `word` if it is lighter, or as light and less.
    pub(super) fn offer(&mut self, word: &Word, budget: &Budget) {
        let count = word.count_ones();
        if (count, word) < (self.count, &self.word) {
            self.word.clone_from(word);
            self.count = count;
            self.announce(budget);
        }
    }

    /// Records that every word lighter than `weight` has been offered.
    pub(super) fn rule_out_below(&mut self, weight: u64, budget: &Budget) {
        self.proven |= weight > self.count;
        self.lower_bound = self.lower_bound.max(weight.min(self.count));
        self.announce(budget);
    }

    fn announce(&self, budget: &Budget) {
        budget.report(Some(self.count), self.lower_bound);
        if let Some(key) = self.key {
            budget.note(key, || {
                [&[self.proven.into(), self.lower_bound], self.word.words()].concat()
            });
        }
    }
}
