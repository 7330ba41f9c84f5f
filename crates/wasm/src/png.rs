//! Pictures in pixels, for either puzzle. They are a program of their own because the font is large.

use gridmend_core::picture::Format;

use crate::call::{Call, Reply, json};
use crate::{lights, pipes};

/// Gives a PNG as a list of bytes.
pub fn calls(call: Call) -> Reply {
    let mut bytes = Vec::new();
    match call.puzzle.plan.is_empty() {
        true => lights::picture(&call)?.write(Format::Png, &mut bytes)?,
        false => pipes::picture(&call, &pipes::plan(&call)?)?.write(Format::Png, &mut bytes)?,
    }
    json(&bytes)
}
