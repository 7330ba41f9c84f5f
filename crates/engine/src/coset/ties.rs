//! Counts the words that are as light as the lightest, and keeps the least of them.

use std::collections::BTreeSet;

/// Counts different words, and keeps the least of them.
#[derive(Clone, Debug)]
pub struct Ties<W> {
    /// It stays at the largest number if there are more.
    pub count: u128,
    pub least: BTreeSet<W>,
    most: usize,
}

impl<W: Ord> Ties<W> {
    pub fn new(most: usize) -> Self {
        Self {
            count: 0,
            least: BTreeSet::new(),
            most,
        }
    }

    /// Each word must come only once.
    pub fn add(&mut self, word: W) {
        self.count += 1;
        self.keep(word);
    }

    /// Takes in words of which none was here before.
    pub fn unite(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        other.least.into_iter().for_each(|word| self.keep(word));
    }

    pub(super) fn map<V: Ord>(self, view: impl Fn(W) -> V) -> Ties<V> {
        Ties {
            count: self.count,
            least: self.least.into_iter().map(view).collect(),
            most: self.most,
        }
    }

    pub(super) fn keep(&mut self, word: W) {
        self.least.insert(word);
        if self.least.len() > self.most {
            self.least.pop_last();
        }
    }
}
