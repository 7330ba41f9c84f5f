//! What a caller asks of the generator.

use std::fmt;
use std::str::FromStr;

use gridmend_messages::{Diagnostic, message};
use serde::{Deserialize, Serialize};

/// How many presses a puzzle needs, as a share of all that could be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "LightsDifficulty")
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// 14 in a hundred.
    Easy = 14,
    /// 28 in a hundred.
    Medium = 28,
    /// 44 in a hundred.
    Hard = 44,
}

/// The fewest presses of the levels: `7`, or `[3, 12]` to rise from one to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum PressRange {
    /// The same for every level.
    Exactly(u64),
    /// From the first level to the last. The levels are then distinct.
    Rising(u64, u64),
}

/// Reads `7` or `3..12`.
impl FromStr for PressRange {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let number = |text: &str| {
            text.trim()
                .parse()
                .map_err(|_| message!("presses-malformed"))
        };
        Ok(match text.split_once("..") {
            Some((first, last)) => {
                Self::Rising(number(first)?, number(last.trim_start_matches('='))?)
            }
            None => Self::Exactly(number(text)?),
        })
    }
}

impl fmt::Display for PressRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(presses) => write!(f, "{presses}"),
            Self::Rising(first, last) => write!(f, "{first}..{last}"),
        }
    }
}

/// What is wanted of [`Game::generate`](crate::lights::Game::generate).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "LightsGenerateOptions")
)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The same seed gives the same levels. The library draws none: a caller that wants fresh levels does.
    #[cfg_attr(feature = "typescript", ts(as = "Option<f64>"))]
    pub seed: u64,
    /// The number of levels; 1 if it is left out.
    pub count: Option<usize>,
    /// Their proven fewest presses.
    pub presses: Option<PressRange>,
    /// In place of `presses`: a share of the switches, which is proven only if the time allows.
    pub level: Option<Difficulty>,
    /// Each has just one shortest solution.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub unique: bool,
    /// No two are equal, also after turning or mirroring.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub distinct: bool,
    /// Each comes with its proven answer.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub solved: bool,
}

impl GenerateOptions {
    pub(super) fn level_count(&self) -> usize {
        self.count.unwrap_or(1)
    }

    pub(super) fn wants_distinct(&self) -> bool {
        self.distinct || matches!(self.presses, Some(PressRange::Rising(..)))
    }

    /// The fewest presses of a level, by its number from 0.
    pub(super) fn presses_of(&self, level: usize) -> Option<u64> {
        let (first, last) = match self.presses? {
            PressRange::Exactly(presses) => return Some(presses),
            PressRange::Rising(first, last) => (first, last),
        };
        let (span, steps) = (u128::from(last - first), self.level_count() as u128 - 1);
        // Many levels share the counts equally, and a few reach from the first to the last.
        let rise = if steps > span {
            level as u128 * (span + 1) / (steps + 1)
        } else {
            (2 * level as u128 * span + steps) / (2 * steps).max(1)
        };
        Some(first + rise as u64)
    }
}
