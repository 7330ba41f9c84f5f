//! The calls that a page needs in order to show what the others answer.

use gridmend_core::picture::Geometry;
use gridmend_messages::{Message, OptionStyle};
use serde::Deserialize;

use crate::call::{Call, Reply, json};

#[derive(Deserialize)]
struct Word {
    message: Message,
    /// Whether to name options as the page labels its controls.
    #[serde(default)]
    labels: bool,
}

/// Wording a message, and laying a game out.
pub fn calls(call: Call) -> Reply {
    match call.name {
        "word" => {
            let Word { message, labels } = call.options()?;
            let style = if labels {
                OptionStyle::Label
            } else {
                OptionStyle::Name
            };
            json(&call.context.wording.with_options(style).word(&message))
        }
        "geometry" => json(&Geometry::of(&call.puzzle.game()?.0)),
        _ => call.unknown(),
    }
}
