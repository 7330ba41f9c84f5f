//! The limits on input, each checked before memory is allocated for it.

/// An upper limit on something that a user can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    what: &'static str,
    most: u64,
}

/// The rows, or the columns, of any board or plan.
pub const SIDE: Limit = Limit::new("rows or columns", 10_000_000);

/// The threads that a search may be asked to use.
pub const THREADS: Limit = Limit::new("threads", 1024);

/// The size of an input for `judge solve` and `judge validate`.
pub const JUDGE_INPUT: Limit = Limit::new("bytes in a judge input", 4_000_000);

/// The cases that `judge export` may be asked for.
pub const EXPORTED_CASES: Limit = Limit::new("exported cases", 10_000);

/// The cells of a board or plan that is held in memory.
pub const CELLS: Limit = Limit::new("cells", 1_000_000_000);

/// The rows, or the columns, of a drawn pattern.
pub const PATTERN_SIDE: Limit = Limit::new("rows or columns in a drawn pattern", 63);

/// The bytes of one input.
pub const INPUT_BYTES: Limit = Limit::new("bytes of input", 10_000_000_000);

/// The bytes of one line of input. A nested list may be longer.
pub const LINE_BYTES: Limit = Limit::new("bytes in a line", 50_000_000);

/// The blank lines, comments and punctuation between one cell of the input and the next.
pub const BLANK_BYTES: Limit = Limit::new("bytes of blank lines or comments in a row", 10_000_000);

/// The brackets that are open at once, in a nested list.
pub const NESTING: Limit = Limit::new("levels of nesting", 16);

/// The cells of a game ID of Flip, whose length grows with their square.
pub const FLIP_CELLS: Limit = Limit::new("cells in a Flip game ID", 10_000);

/// The levels of a pack. Together they must also fit [`CELLS`].
pub const LEVELS: Limit = Limit::new("levels in a pack", 1_000_000);

/// The switches of a wiring.
pub const SWITCHES: Limit = Limit::new("switches in a wiring", 4_000_000);

/// The lights that a wiring lists, over all its switches.
pub const WIRES: Limit = Limit::new("connections in a wiring", 20_000_000);

/// The cells of a board whose lights are all alike, which is never held in memory.
pub const UNIFORM_CELLS: Limit = Limit::new("cells in an all-on board", 100_000_000_000);

/// The places where a pipe runs into an empty cell, in a plan that is to be repaired.
pub const LOOSE_ENDS: Limit = Limit::new("loose pipe ends in a plan to repair", 20_000_000);

/// The repairs that one request may list.
pub const REPAIRS: Limit = Limit::new("listed repairs", 1_000_000);

/// The blocks erased from a generated plan.
pub const ERASED_BLOCKS: Limit = Limit::new("erased blocks", 20_000_000);

/// The cells of a board or plan that is drawn as a PNG.
pub const PNG_CELLS: Limit = Limit::new("cells in a PNG picture", 400_000_000);

/// The cells of a board or plan that is drawn as an SVG.
pub const SVG_CELLS: Limit = Limit::new("cells in an SVG picture", 4_000_000);

/// The rows, or the columns, of a board whose chase is kept step by step.
pub const CHASE_SIDE: Limit = Limit::new("rows or columns in a step-by-step chase", 256);

impl Limit {
    /// `what` is a plural noun phrase that follows a number, such as "cells in a picture".
    pub(crate) const fn new(what: &'static str, most: u64) -> Self {
        Self { what, most }
    }

    /// The largest amount that is allowed.
    pub const fn most(self) -> u64 {
        self.most
    }

    /// Refuses an amount past the limit.
    pub fn check(self, amount: u64) -> Result<(), LimitError> {
        if amount <= self.most {
            Ok(())
        } else {
            Err(LimitError { limit: self })
        }
    }
}

/// A request went past one of the [limits](self).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too large: the limit is {} {}", grouped(limit.most), limit.what)]
pub struct LimitError {
    limit: Limit,
}

impl LimitError {
    /// The limit that was passed.
    pub fn limit(&self) -> Limit {
        self.limit
    }
}

/// Writes a number with commas between its thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_limit() {
        assert_eq!(SIDE.check(10_000_000), Ok(()));
        assert_eq!(
            SIDE.check(10_000_001).unwrap_err().to_string(),
            "too large: the limit is 10,000,000 rows or columns"
        );
    }
}
