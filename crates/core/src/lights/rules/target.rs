//! The goal of a game.

use serde::{Deserialize, Serialize};

use crate::grid::Position;
use crate::lights::Board;

/// The board that the presses must reach.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Target {
    /// Every light is 0.
    #[default]
    Off,
    /// Every light is 1.
    On,
    /// Every light is the same, in whichever colour takes the fewest presses.
    Same,
    /// This board. Where it has a hole and the game has a light, that light may end in any colour.
    #[serde(untagged)]
    Board(#[cfg_attr(feature = "typescript", ts(as = "Vec<Vec<Option<u8>>>"))] Board),
}

impl Target {
    /// What the light at `position` must become, or `None` if it may be anything. For
    /// [`Target::Same`], one choice is 0.
    pub(crate) fn light(&self, position: Position) -> Option<u8> {
        match self {
            Self::Off | Self::Same => Some(0),
            Self::On => Some(1),
            Self::Board(board) => board.light(position),
        }
    }
}
