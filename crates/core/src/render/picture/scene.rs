//! What a puzzle hands to the formats: a caption and one or more panels of tiles.

use std::ops::Range;

use gridmend_messages::{Message, message};

use super::palette::Color;
use super::tile::{self, Key, Tile};
use crate::grid::{Position, Size};
use crate::lights::Graph;

/// Rows that are made as they are read, so that a huge picture is never held.
pub(super) type Rows<'a, T> = Box<dyn Iterator<Item = Vec<T>> + 'a>;

/// Gives the rows of tiles in a window.
pub(super) type Tiles<'a> = Box<dyn Fn(&Window) -> Vec<Vec<Tile>> + 'a>;

pub(super) trait Scene {
    /// One line that says what the picture shows.
    fn caption(&self) -> Message;

    fn panels(&self) -> Vec<Panel<'_>>;

    /// The keys that these tiles of its panels need.
    fn legend(&self, shown: &[Tile]) -> Vec<Key> {
        tile::legend(shown)
    }

    /// The answer alone at a few pixels a cell, for when the panels are too large to draw in detail.
    fn pixels(&self) -> Pixels<'_>;

    /// The answer in black and white, or `None` if two values cannot hold it.
    fn bitmap(&self) -> Option<Bitmap<'_>>;
}

/// A rectangle of tiles.
pub(super) struct Panel<'a> {
    /// Shown when a scene has several panels.
    pub(super) title: Message,
    pub(super) size: Size,
    pub(super) arrangement: Arrangement<'a>,
    /// The characters that a tile takes on a terminal.
    pub(super) text_width: usize,
    /// The cell that a cropped view must include.
    pub(super) focus: Position,
    pub(super) tiles: Tiles<'a>,
}

/// Where the tiles of a panel go.
#[derive(Clone, Copy)]
pub(super) enum Arrangement<'a> {
    /// In rows and columns, which are numbered.
    Grid,
    /// In rows that mean nothing.
    Folded,
    /// The panel is one row, with a tile for each vertex.
    Graph(&'a Graph),
}

/// A size, as a caption starts.
pub(super) fn size_words(size: Size) -> Message {
    message!("caption-size", rows = size.rows(), columns = size.columns())
}

/// A part of a panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
}

impl Window {
    pub(super) fn whole(size: Size) -> Self {
        Self {
            rows: 0..size.rows(),
            columns: 0..size.columns(),
        }
    }

    /// At most so many rows and columns of `size`, as nearly centred on `focus` as the edges allow.
    pub(super) fn around(focus: Position, rows: usize, columns: usize, size: Size) -> Self {
        let span = |centre: usize, most: usize, whole: usize| {
            let length = most.clamp(1, whole);
            let start = centre.saturating_sub(length / 2).min(whole - length);
            start..start + length
        };
        Self {
            rows: span(focus.row, rows, size.rows()),
            columns: span(focus.column, columns, size.columns()),
        }
    }

    pub(super) fn contains(&self, position: Position) -> bool {
        self.rows.contains(&position.row) && self.columns.contains(&position.column)
    }

    /// Asks `tile` for each cell of one row.
    pub(super) fn row(&self, row: usize, tile: impl Fn(Position) -> Tile) -> Vec<Tile> {
        let columns = self.columns.clone();
        columns
            .map(|column| tile(Position::new(row, column)))
            .collect()
    }
}

/// An image whose pixels are indices into a palette. The first colour is the background.
pub(super) struct Pixels<'a> {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) palette: Vec<Color>,
    pub(super) rows: Rows<'a, u8>,
}

impl Pixels<'_> {
    /// The magnification that makes the image large enough to look at.
    pub(super) fn zoom(&self) -> usize {
        const COMFORTABLE_SIDE: usize = 1600;
        (COMFORTABLE_SIDE / self.width.max(self.height)).max(1)
    }
}

/// A black and white image, with rows packed as in a `BitGrid`.
pub(super) struct Bitmap<'a> {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) rows: Rows<'a, u64>,
}

/// Packs one row of a [`Bitmap`], in which every value but 0 is black.
pub(super) fn pack(values: &[u8]) -> Vec<u64> {
    let word = |chunk: &[u8]| {
        let bits = chunk.iter().rev();
        bits.fold(0, |word, &value| word << 1 | u64::from(value != 0))
    };
    values.chunks(64).map(word).collect()
}
