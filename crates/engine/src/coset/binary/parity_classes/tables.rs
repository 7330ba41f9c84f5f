//! What the visits to pairs look up.

use super::class::Class;
use super::filter::Filters;
use super::symmetry::Symmetry;
use super::tail::Tail;
use crate::search::key;

/// The four classes of a code, with the tail of each and the filters on it.
pub(super) struct Tables<'a> {
    pub(super) dimension: usize,
    pub(super) classes: &'a [Class],
    /// The identity first.
    pub(super) symmetries: &'a [Symmetry],
    pub(super) tails: Vec<Tail>,
    pub(super) filters: Vec<Filters>,
}

impl Tables<'_> {
    pub(super) fn total_depth(&self) -> u64 {
        self.tails.iter().map(|tail| tail.depth).sum()
    }

    pub(super) fn depths(&self) -> [u64; 4] {
        std::array::from_fn(|class| self.tails[class].depth)
    }

    /// A word with at most one listed half weighs this much or more.
    pub(super) fn reach(&self) -> u64 {
        let savings = self.tails.iter().map(|tail| tail.depth - tail.lightest());
        self.total_depth() - savings.max().unwrap_or(0)
    }

    /// Names them in a checkpoint.
    pub(super) fn key(&self) -> u64 {
        let classes = self.classes.iter().zip(&self.tails);
        key(Vec::from_iter(
            classes.map(|(class, tail)| (class.basis.vectors(), tail.depth)),
        ))
    }
}
