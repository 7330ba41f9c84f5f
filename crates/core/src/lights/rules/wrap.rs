//! Joined edges.

use serde::{Deserialize, Serialize};

/// Which edges of the board are joined. A press changes a light at most once, even on a tiny torus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Wrap {
    /// A flat board.
    #[default]
    None,
    /// Each row is a ring: the left edge is joined to the right.
    Rows,
    /// Each column is a ring: the top edge is joined to the bottom.
    Columns,
    /// A torus.
    Both,
}

impl Wrap {
    /// Whether the left edge is joined to the right.
    pub(crate) fn joins_rows(self) -> bool {
        matches!(self, Self::Rows | Self::Both)
    }

    /// Whether the top edge is joined to the bottom.
    pub(crate) fn joins_columns(self) -> bool {
        matches!(self, Self::Columns | Self::Both)
    }
}
