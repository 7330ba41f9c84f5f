//! What can be asked of the generator.

use std::str::FromStr;

use gridmend_messages::{Diagnostic, message};
use serde::{Deserialize, Serialize};

use crate::pipes::Level;
use crate::{Size, limits};

/// The blocks to erase: `7`, or `[3, 12]` to rise from one to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum EraseRange {
    /// The same for every puzzle.
    Exactly(u64),
    /// From the first puzzle to the last.
    Rising(u64, u64),
}

/// Reads `7` or `3..12`.
impl FromStr for EraseRange {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let number = |text: &str| text.trim().parse().map_err(|_| message!("erase-malformed"));
        Ok(match text.split_once("..") {
            Some((first, last)) => {
                Self::Rising(number(first)?, number(last.trim_start_matches('='))?)
            }
            None => Self::Exactly(number(text)?),
        })
    }
}

/// The puzzles that are wanted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "PipesGenerateOptions")
)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The same seed gives the same puzzles. The library draws none: a caller that wants fresh ones does.
    #[cfg_attr(feature = "typescript", ts(as = "Option<f64>"))]
    pub seed: u64,
    /// Make a pack of so many distinct puzzles, each with its proven answer. Without `level` or
    /// `erase`, it rises from easy to hard.
    pub count: Option<usize>,
    /// Make plans in which every cell takes a block. Without `cities`, these are Pipelinks.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub fill: bool,
    /// With `fill`, the pipe runs from `M` to `Z`, and is not a loop.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub cities: bool,
    /// The reasoning that each needs. It then has exactly one completion.
    pub level: Option<Level>,
    /// If it is left out: as many as can go with `count`, `fill` or `level`, and otherwise 1.
    pub erase: Option<EraseRange>,
    /// No other repair is as small. In a pack, there is no other of any length.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub unique: bool,
    /// Even a single puzzle comes with its proven answer.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub solved: bool,
}

impl GenerateOptions {
    /// Whether the puzzles are made to have exactly one completion, which reasoning finds.
    pub fn is_reasoned(&self) -> bool {
        let is_reasoned_pack = self.count.is_some() && (self.unique || self.erase.is_none());
        self.fill || self.level.is_some() || is_reasoned_pack
    }

    /// Refuses at once what cannot be made in this size, as far as that is plain without a search.
    pub fn check(&self, size: Size) -> Result<(), Diagnostic> {
        let (first, last) = self.erased().unwrap_or_default();
        if first > last {
            return Err(message!("erase-falls", first = first, last = last).into());
        }
        if self.cities && !self.fill {
            return Err(message!("cities-need-fill").into());
        }
        limits::LEVELS.check(self.puzzles() as u64)?;
        limits::CELLS.check(size.cells().saturating_mul(self.puzzles() as u64))?;
        if self.is_reasoned() {
            limits::FILLED_CELLS.check(size.cells())?;
        }
        let blocks = match self.fill && !self.cities {
            true => size.cells(),
            false if size.cells() < 3 => return Err(message!("plan-too-small", size = size).into()),
            false => size.cells() - 2,
        };
        if last > blocks {
            return Err(too_many_erased(last, blocks));
        }
        if !self.is_reasoned() {
            limits::ERASED_BLOCKS.check(last)?;
        }
        Ok(())
    }

    pub(super) fn puzzles(&self) -> usize {
        self.count.unwrap_or(1)
    }

    /// The blocks to erase from the first puzzle and from the last, unless as many go as can.
    fn erased(&self) -> Option<(u64, u64)> {
        match self.erase {
            Some(EraseRange::Rising(first, last)) => Some((first, last)),
            Some(EraseRange::Exactly(count)) => Some((count, count)),
            None => (!self.is_reasoned()).then_some((1, 1)),
        }
    }

    /// The blocks to erase from the puzzle with this number. They rise evenly.
    pub(super) fn erased_in(&self, index: usize) -> Option<u64> {
        let (first, last) = self.erased()?;
        let (span, steps) = (u128::from(last - first), self.puzzles().max(2) as u128 - 1);
        Some(first + ((2 * index as u128 * span + steps) / (2 * steps)) as u64)
    }
}

pub(super) fn too_many_erased(erase: u64, blocks: u64) -> Diagnostic {
    message!("too-many-erased", erase = erase, blocks = blocks).into()
}
