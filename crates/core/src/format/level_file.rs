//! Writing gridmend's own level file, which `docs/levels.schema.json` describes.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::document::VERSION;
use crate::grid::Grid;
use crate::lights::Board;

/// A level for [`write_levels`]. What is `None` is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct LevelEntry {
    /// Its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// How hard it is, such as `easy`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// The lights, for Lights Out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
    /// The rows, for pipes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<Vec<String>>,
    /// The rules in which it differs from the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<serde_json::Value>,
    /// The fewest presses or blocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u64>,
    /// How often a solution presses each switch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub presses: Option<Grid>,
    /// The presses in order, where the order matters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequence: Option<serde_json::Value>,
    /// The blocks that a repair adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocks: Option<serde_json::Value>,
}

/// Writes a level file, with a line for each level. `rules` must serialise as an object.
pub fn write_levels(
    rules: &impl Serialize,
    levels: impl IntoIterator<Item = LevelEntry>,
    out: impl Write,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    let rules = serde_json::to_string(rules)?;
    write!(
        out,
        "{{\n  \"gridmend\": {VERSION},\n  \"rules\": {rules},\n  \"levels\": ["
    )?;
    for (index, level) in levels.into_iter().enumerate() {
        out.write_all(if index == 0 { b"\n    " } else { b",\n    " })?;
        serde_json::to_writer(&mut out, &level)?;
    }
    out.write_all(b"\n  ]\n}\n")?;
    out.flush()
}
