//! The calls that a page needs in order to show what the others answer.

use gridmend_core::picture::Geometry;
use gridmend_messages::Message;
use serde::Deserialize;

use crate::call::{Call, Reply, json};

#[derive(Deserialize)]
struct Word {
    message: Message,
}

/// Wording a message, and laying a game out.
pub fn calls(call: Call) -> Reply {
    match call.name {
        "word" => json(&call.context.wording.word(&call.options::<Word>()?.message)),
        "geometry" => json(&Geometry::of(&call.puzzle.game()?.0)),
        _ => call.unknown(),
    }
}
