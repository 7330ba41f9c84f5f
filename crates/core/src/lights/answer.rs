//! What solving a board gives.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Presses, Switch};
use crate::coset::Lightest;
use crate::grid::Grid;
use crate::search::Stop;

/// How good a solution is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Any,
    /// The fewest presses. Which of several is left to the method, but never to threads or timing.
    Fewest,
    /// Among the fewest, the presses that are least in reading order.
    Least,
}

/// The answer for one board. With serde it is the command's JSON, and a key that does not apply is
/// left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "LightsSolved")
)]
#[non_exhaustive]
pub struct Answer {
    /// Whether the goal can be reached; `null` if the search stopped before it knew.
    #[cfg_attr(feature = "typescript", ts(optional = false))]
    pub solvable: Option<bool>,
    /// The presses, or the proof that there are none.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The names of a graph's vertices, in the order of the presses and the witness.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vertices: Option<Vec<String>>,
    /// The names of a wiring's switches, in the order of the presses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub switches: Option<Vec<String>>,
    /// How many solutions have the fewest presses, if they were all counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<f64>"))]
    pub solution_count: Option<u128>,
    /// Whether `solutions` holds every shortest solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub all_listed: Option<bool>,
    /// The first of the shortest solutions in reading order, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Vec<Vec<u8>>>>"))]
    pub solutions: Option<Vec<Grid>>,
    /// How many press grids of any length reach the goal: in decimal up to 2^128, and then as powers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total_solutions: Option<String>,
    /// Why the search ended before it had done all that was asked, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<Stop>,
}

/// Whether a board can be solved, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Outcome {
    /// These presses reach the goal.
    Solved(Solution),
    /// No presses reach the goal, and this proves it.
    Unsolvable(Witness),
    /// The budget ran out before it was known whether the board can be solved.
    #[serde(serialize_with = "nothing_proven", deserialize_with = "anything")]
    Stopped,
}

fn nothing_proven<S: Serializer>(serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("proven", false)])
}

fn anything<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    IgnoredAny::deserialize(deserializer).map(drop)
}

/// Presses that reach the goal, and what is proven about their number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Solution {
    /// The total of all presses.
    #[cfg_attr(feature = "typescript", ts(as = "Option<u64>"))]
    pub count: u64,
    /// Whether no solution has fewer presses: the count meets its lower bound.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub proven: bool,
    /// No solution has fewer presses than this.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<u64>"))]
    pub lower_bound: u64,
    /// The number of independent press patterns that change nothing.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<usize>"))]
    pub nullity: usize,
    /// How often each switch is pressed.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Vec<u8>>>"))]
    pub presses: Presses,
    /// On a graph, or with named switches: each switch as often as it is pressed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pressed: Option<Vec<Switch>>,
    /// The presses in order, if only lit lights may be pressed. A switch may come more than once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequence: Option<Vec<Switch>>,
    /// The colour that every light ends in, if the goal is to make them all the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<u8>,
}

/// A proof that a board cannot be solved.
///
/// Every press changes the weighted sum of the lights by a multiple of the number of colours, yet
/// the board's sum differs from the goal's by something else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Witness {
    /// The number of independent press patterns that change nothing.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub nullity: usize,
    /// The weights that prove that there is no solution. With two colours, 1 marks a light. If any
    /// one colour will do as the goal, they also total a multiple of the colours.
    #[serde(rename = "witness")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Vec<u8>>>"))]
    pub weights: Grid,
    /// If only lit lights may be pressed, and that alone is why there is no solution: the boards
    /// that a complete search met. The weights are then all 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boards_searched: Option<u64>,
}

/// An [`Answer`] without its grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Whether the goal can be reached, if that is known.
    pub solvable: Option<bool>,
    /// The presses of the best solution that was found.
    pub count: Option<u64>,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
    /// Why the count is not proven, if it is not.
    pub stop: Option<Stop>,
}

impl Outcome {
    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Unsolvable(_) | Self::Stopped => None,
        }
    }

    pub(super) fn is_solvable(&self) -> Option<bool> {
        (*self != Self::Stopped).then(|| self.solution().is_some())
    }
}

impl Solution {
    /// Sets the lower bound, and with it whether the count is proven.
    pub(super) fn with_lower_bound(mut self, lower_bound: u64) -> Self {
        self.lower_bound = lower_bound.min(self.count);
        self.proven = self.lower_bound == self.count;
        self
    }
}

impl Answer {
    /// The number of presses, if a solution was found.
    pub fn count(&self) -> Option<u64> {
        self.outcome.solution().map(|solution| solution.count)
    }

    /// The answer without its grids.
    pub fn summary(&self) -> Summary {
        let solution = self.outcome.solution();
        Summary {
            solvable: self.solvable,
            count: self.count(),
            lower_bound: solution.map_or(0, |solution| solution.lower_bound),
            stop: self
                .stop
                .filter(|_| solution.is_none_or(|found| !found.proven)),
        }
    }

    /// The same answer as the command writes it, with rows, columns and vertices counted from 1.
    #[must_use]
    pub fn counted_from_one(mut self) -> Self {
        if let Outcome::Solved(found) = &mut self.outcome {
            let lists = found.pressed.iter_mut().chain(&mut found.sequence);
            lists
                .flatten()
                .for_each(|switch| *switch = switch.counted_from_one());
        }
        self
    }

    pub(super) fn new(outcome: Outcome, stop: Option<Stop>) -> Self {
        Self {
            solvable: outcome.is_solvable(),
            outcome,
            vertices: None,
            switches: None,
            solution_count: None,
            all_listed: None,
            solutions: None,
            total_solutions: None,
            stop,
        }
    }

    pub(super) fn stopped(stop: Stop) -> Self {
        Self::new(Outcome::Stopped, Some(stop))
    }

    pub(super) fn of_lightest(best: Lightest<impl Into<Presses>>, nullity: usize) -> Self {
        let solution = Solution {
            count: best.count,
            proven: false,
            lower_bound: 0,
            nullity,
            presses: best.word.into(),
            pressed: None,
            sequence: None,
            color: None,
        };
        let lower_bound = best.stop.map_or(best.count, |_| best.lower_bound);
        Self::new(
            Outcome::Solved(solution.with_lower_bound(lower_bound)),
            best.stop,
        )
    }

    pub(super) fn of_witness(weights: Grid, nullity: usize) -> Self {
        let witness = Witness {
            nullity,
            weights,
            boards_searched: None,
        };
        Self::new(Outcome::Unsolvable(witness), None)
    }
}

/// The packages see one object with the keys of every outcome, so that a caller need not narrow it.
#[cfg(feature = "typescript")]
impl ts_rs::TS for Outcome {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &ts_rs::Config) -> String {
        Self::inline_flattened(config)
    }

    fn inline(config: &ts_rs::Config) -> String {
        Self::inline_flattened(config)
    }

    fn inline_flattened(config: &ts_rs::Config) -> String {
        [
            Solution::inline_flattened(config),
            Witness::inline_flattened(config),
        ]
        .join(" & ")
    }

    fn visit_dependencies(visitor: &mut impl ts_rs::TypeVisitor) {
        Solution::visit_dependencies(visitor);
    }
}
