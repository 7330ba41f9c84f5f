//! The calls that read a board from a picture.

use gridmend_core::screenshot::{Options, Reading, Screenshot};
use gridmend_messages::Diagnostic;
use serde::{Deserialize, Serialize};

use crate::call::{Call, Reply, json};

#[derive(Deserialize)]
struct Request {
    known: Options,
    /// The width and height, if the call's file is bare pixels.
    #[serde(default)]
    extent: [usize; 2],
}

#[derive(Serialize)]
struct Noted<'a> {
    #[serde(flatten)]
    reading: &'a Reading,
    notes: &'a [Diagnostic],
}

/// Reads the call's file as bare pixels.
pub fn of_pixels(mut call: Call) -> Reply {
    let Request {
        known,
        extent: [width, height],
    } = call.options()?;
    read(
        &Screenshot::from_pixels(width, height, call.file.take().unwrap_or_default())?,
        &known,
    )
}

/// Reads the call's file as a PNG, JPEG or WebP picture.
pub fn of_file(mut call: Call) -> Reply {
    let Request { known, .. } = call.options()?;
    read(
        &Screenshot::decode(&call.file.take().unwrap_or_default())?,
        &known,
    )
}

fn read(picture: &Screenshot, options: &Options) -> Reply {
    let reading = &picture.read(options)?;
    json(&Noted {
        reading,
        notes: &reading.notes,
    })
}
