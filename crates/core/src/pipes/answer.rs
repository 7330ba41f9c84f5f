//! What solving a plan gives.

use gridmend_messages::Wording;
use serde::{Deserialize, Serialize};

use super::block::{count_from_one, move_to_one};
use super::{Fault, Faults, Level, Placement};
use crate::Position;
use crate::search::Stop;

/// Blocks that complete a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The added blocks, in reading order; none if the plan was complete.
    pub blocks: Vec<Placement>,
    /// No repair has fewer blocks than this.
    pub lower_bound: u64,
    /// The steps of the flow between the cities: each block once, and each `+` twice.
    pub flow_length: u64,
}

impl Repair {
    /// Whether the number of blocks meets the lower bound, so that no repair has fewer.
    pub fn is_proven(&self) -> bool {
        self.blocks.len() as u64 == self.lower_bound
    }
}

/// Whether a plan has a repair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "OutcomeFields", into = "OutcomeFields")]
pub enum Outcome {
    /// The fewest blocks, or the best repair found before the search stopped.
    Repaired(Repair),
    /// It is proven that no blocks complete the plan, for these reasons.
    Impossible(Faults),
    /// The search stopped before it found any repair.
    Stopped {
        /// No repair has fewer blocks than this.
        lower_bound: u64,
    },
}

impl Outcome {
    /// The repair, if one was found.
    pub fn repair(&self) -> Option<&Repair> {
        match self {
            Self::Repaired(repair) => Some(repair),
            Self::Impossible(_) | Self::Stopped { .. } => None,
        }
    }

    /// Whether the plan has a repair, unless the search stopped before it knew.
    pub fn solvable(&self) -> Option<bool> {
        match self {
            Self::Repaired(_) => Some(true),
            Self::Impossible(_) => Some(false),
            Self::Stopped { .. } => None,
        }
    }

    /// No repair has fewer blocks than this. An impossible plan has no bound.
    pub fn lower_bound(&self) -> Option<u64> {
        match *self {
            Self::Repaired(Repair { lower_bound, .. }) | Self::Stopped { lower_bound } => {
                Some(lower_bound)
            }
            Self::Impossible(_) => None,
        }
    }
}

/// The answer for one plan. A field that does not apply is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "PipesSolved")
)]
#[non_exhaustive]
pub struct Answer {
    /// The repair, or why there is none.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The cells of the repaired flow, in order, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flow: Option<Vec<Position>>,
    /// Whether there is no other completion, of any length, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unique: Option<bool>,
    /// The reasoning that completes the plan, if any does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Whether `repairs` holds every smallest repair. If not, there are more, unless the search stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub all_listed: Option<bool>,
    /// Different smallest repairs, if they were asked for. There are none until that size is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repairs: Option<Vec<Vec<Placement>>>,
    /// Why the search ended early, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<Stop>,
}

impl Answer {
    pub(super) fn new(outcome: Outcome, stop: Option<Stop>) -> Self {
        Self {
            outcome,
            flow: None,
            unique: None,
            level: None,
            all_listed: None,
            repairs: None,
            stop,
        }
    }

    /// Chooses the language in which its faults are serialised.
    #[must_use]
    pub fn worded(mut self, wording: Wording) -> Self {
        if let Outcome::Impossible(faults) = &mut self.outcome {
            faults.set_wording(wording);
        }
        self
    }

    /// The same with rows and columns counted from 1, as the command prints it.
    #[must_use]
    pub fn counted_from_one(mut self) -> Self {
        match &mut self.outcome {
            Outcome::Repaired(repair) => count_from_one(&mut repair.blocks),
            Outcome::Impossible(faults) => faults.count_from_one(),
            Outcome::Stopped { .. } => {}
        }
        count_from_one(self.repairs.iter_mut().flatten().flatten());
        self.flow.iter_mut().flatten().for_each(move_to_one);
        self
    }
}

/// Whether an added block could have been different.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// Every smallest repair has this block in this cell.
    Forced,
    /// Some smallest repair does not.
    Chosen,
    /// The budget ran out, or the repair is not proven smallest.
    Undecided,
}

/// An [`Outcome`] as JSON, which has no enums. Reading one back does not restore its faults.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
struct OutcomeFields {
    /// `null` if the search stopped before it knew.
    #[cfg_attr(feature = "typescript", ts(optional = false))]
    solvable: Option<bool>,
    /// The number of added blocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u64>,
    /// Whether `count` meets `lower_bound`, so that no repair has fewer.
    #[serde(skip_serializing_if = "Option::is_none")]
    proven: Option<bool>,
    /// No repair has fewer blocks than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u64>,
    /// The steps of the repaired flow: each block once, and each `+` twice.
    #[serde(skip_serializing_if = "Option::is_none")]
    flow_length: Option<u64>,
    /// The added blocks, in reading order.
    #[serde(skip_serializing_if = "Option::is_none")]
    blocks: Option<Vec<Placement>>,
    /// The number of reasons why there is no repair.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault_count: Option<u64>,
    /// Up to 10,000 of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(skip_deserializing)]
    faults: Option<Vec<Fault>>,
}

impl From<Outcome> for OutcomeFields {
    fn from(outcome: Outcome) -> Self {
        let (repair, lower_bound) = (outcome.repair(), outcome.lower_bound());
        let faults = match &outcome {
            Outcome::Impossible(faults) => Some(faults),
            _ => None,
        };
        Self {
            solvable: outcome.solvable(),
            count: repair.map(|repair| repair.blocks.len() as u64),
            proven: lower_bound.map(|_| repair.is_some_and(Repair::is_proven)),
            lower_bound,
            flow_length: repair.map(|repair| repair.flow_length),
            blocks: repair.map(|repair| repair.blocks.clone()),
            fault_count: faults.map(Faults::total),
            faults: faults.map(|faults| faults.listed().to_vec()),
        }
    }
}

impl From<OutcomeFields> for Outcome {
    fn from(fields: OutcomeFields) -> Self {
        let lower_bound = fields.lower_bound.unwrap_or(0);
        match (fields.blocks, fields.solvable) {
            (Some(blocks), _) => Self::Repaired(Repair {
                blocks,
                lower_bound,
                flow_length: fields.flow_length.unwrap_or(0),
            }),
            (None, Some(false)) => Self::Impossible(Faults::default()),
            (None, _) => Self::Stopped { lower_bound },
        }
    }
}

/// The derived `as` cannot be flattened into an [`Answer`].
#[cfg(feature = "typescript")]
impl ts_rs::TS for Outcome {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &ts_rs::Config) -> String {
        Self::inline(config)
    }

    fn inline(config: &ts_rs::Config) -> String {
        OutcomeFields::inline(config)
    }

    fn inline_flattened(config: &ts_rs::Config) -> String {
        OutcomeFields::inline_flattened(config)
    }

    fn visit_dependencies(visitor: &mut impl ts_rs::TypeVisitor) {
        OutcomeFields::visit_dependencies(visitor);
    }
}
