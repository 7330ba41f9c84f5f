//! What the generator gives.

use gridmend_messages::Diagnostic;
use serde::Serialize;

use crate::pipes::block::count_from_one;
use crate::pipes::{Level, Placement, Plan};
use crate::search::Stop;

/// A generated puzzle. A field that does not apply is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "PipesPuzzle")
)]
#[non_exhaustive]
pub struct Puzzle {
    /// The seed of its pack.
    pub seed: u64,
    /// The rows.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub plan: Plan,
    /// The blocks that were taken from it. They are a repair, but need not be a smallest one.
    pub erased: Vec<Placement>,
    /// The proven fewest blocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u64>,
    /// A repair with so many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocks: Option<Vec<Placement>>,
    /// The reasoning that it takes, if it was made to have one completion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// A Pipelink's address at puzz.link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<String>,
}

impl Puzzle {
    pub(super) fn new(plan: Plan, erased: Vec<Placement>) -> Self {
        Self {
            seed: 0,
            address: plan.puzz_link(),
            plan,
            erased,
            par: None,
            blocks: None,
            level: None,
        }
    }

    /// Adds a repair that is proven smallest.
    pub(super) fn with_fewest(self, blocks: Vec<Placement>) -> Self {
        Self {
            par: Some(blocks.len() as u64),
            blocks: Some(blocks),
            ..self
        }
    }

    /// The same with rows and columns counted from 1, as the command prints it.
    #[must_use]
    pub fn counted_from_one(mut self) -> Self {
        count_from_one(self.blocks.iter_mut().flatten().chain(&mut self.erased));
        self
    }
}

/// The puzzles that were made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PipesPack"))]
#[non_exhaustive]
pub struct Pack {
    /// From the easiest. No two are equal, also after turning, mirroring or exchanging the cities.
    /// After a stop they are fewer than was asked for.
    pub levels: Vec<Puzzle>,
    /// Why the search ended early, if it did.
    pub stop: Option<Stop>,
}

/// Why one puzzle was not made.
#[derive(Debug, PartialEq)]
pub(in crate::pipes) enum Failure {
    Refused(Diagnostic),
    Stopped(Stop),
}

impl From<Diagnostic> for Failure {
    fn from(refusal: Diagnostic) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}
