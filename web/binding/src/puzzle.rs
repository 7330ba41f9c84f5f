//! Puzzles as the page holds them: plain data, which may be half drawn.
//!
//! `src/core/types.ts` has the same shapes.

use serde::{Deserialize, Serialize};

/// The most rows, or columns, that the page takes.
pub const MOST_SIDE: usize = 500;

/// The marks of a plan's cells. A link stores a mark as its place in this list.
pub const MARKS: [char; 10] = ['.', '|', '-', '+', '1', '2', '3', '4', 'M', 'Z'];

/// A rectangle of cells in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet<T> {
    /// The height.
    pub rows: usize,
    /// The width.
    pub columns: usize,
    /// Rows times columns of them.
    pub cells: Vec<T>,
}

/// A puzzle of either kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Puzzle {
    /// Lights Out.
    Lights(Lights),
    /// Pipe repair, in [`MARKS`].
    Pipes(Sheet<char>),
}

/// A board and its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lights {
    /// The lights, with `None` for a hole.
    pub board: Sheet<Option<u8>>,
    /// What a press does, and the goal.
    pub rules: Rules,
}

/// The rules of a Lights Out game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// Which edges join.
    pub wrap: Wrap,
    /// A name or a drawing, as the command's `--pattern` takes it.
    pub pattern: String,
    /// Whether a press changes its own light.
    pub includes_self: bool,
    /// From 2 to 256.
    pub colors: u16,
    /// The board to reach.
    pub goal: Goal,
    /// The lights that each switch changes, in place of the pattern.
    pub wiring: Option<Vec<Vec<usize>>>,
}

/// Which edges of a board join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Wrap {
    /// No edges.
    None,
    /// As the command's `--wrap=rows`.
    Rows,
    /// As the command's `--wrap=columns`.
    Columns,
    /// A torus.
    Both,
}

/// The board to reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    /// Every light off.
    Off,
    /// Every light on.
    On,
    /// A value for each cell of the board. Those at holes are ignored.
    Picture(Vec<u8>),
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            wrap: Wrap::None,
            pattern: "plus".into(),
            includes_self: true,
            colors: 2,
            goal: Goal::Off,
            wiring: None,
        }
    }
}
