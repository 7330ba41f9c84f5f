//! What is wrong with a plan, and where.

use gridmend_messages::{Message, ToMessage, Wording, display_in_english, message};
use serde::Serialize;

use super::block::move_to_one;
use super::{City, Side};
use crate::Position;

/// What is wrong at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// The block opens on this side into an empty cell.
    IntoNothing(Side),
    /// The block opens on this side off the edge of the plan.
    OffEdge(Side),
    /// The block opens on this side against the closed side of another.
    AgainstClosedSide(Side),
    /// No block opens towards the city.
    CityUnjoined(City),
    /// This many blocks, two or more, open towards the city.
    CityJoinedToSeveral(City, u8),
    /// The block is part of a closed ring. Each ring is named once, by its last corner.
    Ring,
    /// The city is joined to no block, and has no empty cell beside it. Only solving finds this.
    CityWalledIn(City),
    /// One pipe runs into the empty cell, or three do, and the other sides are closed. Only solving
    /// finds this.
    NoBlockFits,
    /// A strand ends here, in a closed area where an odd number do. Only solving finds this.
    UnpairedEnd,
    /// One city's pipe ends here, and no path leads to the other's. Only solving finds this.
    CutOff,
    /// A pipe runs into this empty cell, but the cities are joined already. Only solving finds this.
    Bypassed,
    /// Every way of filling this cell and the others with this fault closes a ring through them.
    /// Only solving finds this.
    ForcedRing,
    /// The flow cannot pass through this cell and all the others with this fault, however the
    /// empty cells are filled. Only solving finds this.
    Conflict,
    /// The cell is empty, in a plan to fill.
    Unfilled,
    /// The block is part of a loop that leaves out other cells, in a plan without cities.
    ShortLoop,
    /// Once the forced blocks are placed, none fits here. Only solving finds this.
    DeadEnd,
    /// The forced blocks close the pipe here, before it has passed every cell. Only solving finds this.
    ForcedShortCircuit,
    /// Every way of filling the cells that are not forced fails, and this is the first of them. Only
    /// solving finds this.
    Unfillable,
}

impl FaultKind {
    /// Whether added blocks might cure it.
    pub(super) fn is_curable(self) -> bool {
        matches!(
            self,
            Self::IntoNothing(_) | Self::CityUnjoined(_) | Self::Unfilled
        )
    }
}

impl ToMessage for FaultKind {
    fn to_message(&self) -> Message {
        match *self {
            Self::IntoNothing(side) => message!("fault-into-nothing", side = side),
            Self::OffEdge(side) => message!("fault-off-edge", side = side),
            Self::AgainstClosedSide(side) => message!("fault-against-closed-side", side = side),
            Self::CityUnjoined(city) => message!("fault-city-unjoined", city = city.to_string()),
            Self::CityJoinedToSeveral(city, count) => message!(
                "fault-city-joined-to-several",
                city = city.to_string(),
                count = count
            ),
            Self::Ring => message!("fault-ring"),
            Self::CityWalledIn(city) => message!("fault-city-walled-in", city = city.to_string()),
            Self::NoBlockFits => message!("fault-no-block-fits"),
            Self::UnpairedEnd => message!("fault-unpaired-end"),
            Self::CutOff => message!("fault-cut-off"),
            Self::Bypassed => message!("fault-bypassed"),
            Self::ForcedRing => message!("fault-forced-ring"),
            Self::Conflict => message!("fault-conflict"),
            Self::Unfilled => message!("fault-unfilled"),
            Self::ShortLoop => message!("fault-short-loop"),
            Self::DeadEnd => message!("fault-dead-end"),
            Self::ForcedShortCircuit => message!("fault-forced-short-circuit"),
            Self::Unfillable => message!("fault-unfillable"),
        }
    }
}

/// A fault and its place. It is displayed as a sentence that starts with the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "FaultFields")]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(as = "FaultFields", rename = "PlacedFault")
)]
pub struct Fault {
    position: Position,
    kind: FaultKind,
    wording: Wording,
}

/// A [`Fault`] as JSON.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FaultFields {
    #[serde(flatten)]
    position: Position,
    /// A fixed name for scripts, such as `off-edge`.
    kind: String,
    /// In the caller's language.
    message: String,
    /// The same, before it is worded.
    reason: Message,
}

impl From<Fault> for FaultFields {
    fn from(fault: Fault) -> Self {
        let reason = fault.kind.to_message();
        Self {
            position: fault.position,
            kind: reason.code().trim_start_matches("fault-").into(),
            message: fault.wording.word(&reason),
            reason,
        }
    }
}

impl Fault {
    /// The cell at fault.
    pub fn position(&self) -> Position {
        self.position
    }

    /// What is wrong there.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }
}

impl ToMessage for Fault {
    fn to_message(&self) -> Message {
        message!(
            "at-place",
            place = self.position,
            what = self.kind.to_message()
        )
    }
}

display_in_english!(Fault, FaultKind);

/// The faults of a plan: all are counted, and up to 10,000 are listed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Faults {
    /// The number of faults.
    #[serde(rename = "fault_count")]
    total: u64,
    /// Up to 10,000 of them.
    #[serde(rename = "faults")]
    listed: Vec<Fault>,
}

impl Faults {
    /// The longest list that is kept, so that a huge broken plan does not fill the memory.
    pub(super) const MOST_LISTED: usize = 10_000;

    /// The faults that were kept, in reading order.
    pub fn listed(&self) -> &[Fault] {
        &self.listed
    }

    /// How many faults there are, listed or not.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Whether there is no fault at all.
    pub fn is_empty(&self) -> bool {
        self.total == 0
    }

    pub(super) fn add(&mut self, position: Position, kind: FaultKind) {
        self.total += 1;
        if self.listed.len() < Self::MOST_LISTED {
            self.listed.push(Fault {
                position,
                kind,
                wording: Wording::default(),
            });
        }
    }

    pub(super) fn set_wording(&mut self, wording: Wording) {
        for fault in &mut self.listed {
            fault.wording = wording;
        }
    }

    pub(super) fn count_from_one(&mut self) {
        for fault in &mut self.listed {
            move_to_one(&mut fault.position);
        }
    }

    pub(super) fn sorted(mut self) -> Self {
        self.listed.sort_by_key(Fault::position);
        self
    }
}

/// Whether a plan is complete.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "PipesChecked")
)]
#[non_exhaustive]
pub struct Checked {
    /// Whether it has no fault.
    pub complete: bool,
    /// What keeps it from being complete.
    #[serde(flatten)]
    pub faults: Faults,
    /// The cells that the gas passes, in order, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flow: Option<Vec<Position>>,
}

impl Checked {
    /// Wraps what [`check`](super::check) gives. `wording` is the language in which it is serialised.
    pub fn new(mut faults: Faults, wording: Wording) -> Self {
        faults.set_wording(wording);
        Self {
            complete: faults.is_empty(),
            faults,
            flow: None,
        }
    }

    /// The same with rows and columns counted from 1, as the command prints it.
    #[must_use]
    pub fn counted_from_one(mut self) -> Self {
        self.faults.count_from_one();
        self.flow.iter_mut().flatten().for_each(move_to_one);
        self
    }
}
