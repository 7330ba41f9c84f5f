//! How hard a plan is for a person.

use std::str::FromStr;

use gridmend_messages::{Message, ToMessage, message};
use serde::{Deserialize, Serialize};

/// The reasoning that a person needs to complete a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PipesLevel"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// One cell at a time.
    Easy,
    /// Also rings and parity.
    Medium,
    /// Also trying a case.
    Hard,
}

impl Level {
    /// From the easiest.
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl FromStr for Level {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let level = Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name));
        level.ok_or_else(|| message!("pipes-unknown-level"))
    }
}

impl ToMessage for Level {
    fn to_message(&self) -> Message {
        match self {
            Self::Easy => message!("pipes-easy"),
            Self::Medium => message!("pipes-medium"),
            Self::Hard => message!("pipes-hard"),
        }
    }
}

gridmend_messages::display_in_english!(Level);
