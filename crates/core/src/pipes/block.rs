//! What a cell can hold, and the sides on which it opens.

use std::fmt;

use gridmend_messages::{Message, Value, message};
use serde::{Deserialize, Serialize};

use crate::{Position, Size};

/// One of the four sides of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Towards the first row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
}

impl Side {
    /// Every side, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The side across the cell.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// The cell on this side of `position`, unless that is off the edge.
    pub fn neighbour(self, position: Position, size: Size) -> Option<Position> {
        // A pipe turns at random, so a table is far quicker than a branch.
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize];
        let next = Position::new(
            position.row.wrapping_add_signed(down),
            position.column.wrapping_add_signed(right),
        );
        size.contains(next).then_some(next)
    }

    /// The sides in a set of openings, clockwise from the top.
    pub(super) fn among(openings: u8) -> impl Iterator<Item = Self> + Clone {
        Self::ALL
            .into_iter()
            .filter(move |side| openings & side.bit() != 0)
    }

    /// This side's bit in a set of openings.
    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// Where a strand that enters here leaves a cell with two or four `openings`.
    pub(super) const fn exit(self, openings: u8) -> Self {
        let (straight, others) = (openings & self.opposite().bit(), openings & !self.bit());
        let exits = [others, straight][(straight != 0) as usize];
        Self::ALL[exits.trailing_zeros() as usize % 4]
    }
}

impl From<Side> for Value {
    fn from(side: Side) -> Self {
        Self::from(match side {
            Side::Up => message!("side-up"),
            Side::Right => message!("side-right"),
            Side::Down => message!("side-down"),
            Side::Left => message!("side-left"),
        })
    }
}

/// A piece of pipe.
// Each discriminant is the block's set of openings: 1 up, 2 right, 4 down, 8 left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
#[repr(u8)]
pub enum Block {
    /// `|`
    Vertical = 0b0101,
    /// `-`
    Horizontal = 0b1010,
    /// `+`: two separate straight strands, not a junction.
    Cross = 0b1111,
    /// `1`, drawn `┌`
    DownRight = 0b0110,
    /// `2`, drawn `└`
    UpRight = 0b0011,
    /// `3`, drawn `┘`
    UpLeft = 0b1001,
    /// `4`, drawn `┐`
    DownLeft = 0b1100,
}

impl Block {
    /// Every block, in the order `|-+1234`.
    pub const ALL: [Self; 7] = [
        Self::Vertical,
        Self::Horizontal,
        Self::Cross,
        Self::DownRight,
        Self::UpRight,
        Self::UpLeft,
        Self::DownLeft,
    ];

    /// The judge's mark, with digits for the corners.
    pub const fn symbol(self) -> char {
        match self {
            Self::Vertical => '|',
            Self::Horizontal => '-',
            Self::Cross => '+',
            Self::DownRight => '1',
            Self::UpRight => '2',
            Self::UpLeft => '3',
            Self::DownLeft => '4',
        }
    }

    /// The box-drawing character that looks like it.
    pub(crate) const fn glyph(self) -> char {
        match self {
            Self::Vertical => '│',
            Self::Horizontal => '─',
            Self::Cross => '┼',
            Self::DownRight => '┌',
            Self::UpRight => '└',
            Self::UpLeft => '┘',
            Self::DownLeft => '┐',
        }
    }

    /// Whether the block has an opening on `side`.
    pub const fn opens(self, side: Side) -> bool {
        self as u8 & side.bit() != 0
    }

    /// The side by which gas leaves after entering by `side`, if the block opens there.
    pub(crate) fn exit(self, side: Side) -> Option<Side> {
        self.opens(side).then(|| side.exit(self as u8))
    }

    /// The block that opens on exactly these sides, if there is one.
    pub fn opening(sides: impl IntoIterator<Item = Side>) -> Option<Self> {
        Self::from_openings(sides.into_iter().fold(0, |set, side| set | side.bit()))
    }

    pub(super) fn from_openings(openings: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|&block| block as u8 == openings)
    }

    pub(super) fn is_straight(self) -> bool {
        matches!(self, Self::Vertical | Self::Horizontal)
    }

    /// How many times a complete flow passes through.
    pub(super) fn strands(self) -> u64 {
        if self == Self::Cross { 2 } else { 1 }
    }
}

impl From<Block> for char {
    fn from(block: Block) -> Self {
        block.symbol()
    }
}

impl TryFrom<char> for Block {
    type Error = Message;

    fn try_from(mark: char) -> Result<Self, Message> {
        match Cell::from_symbol(mark) {
            Some(Cell::Block(block)) => Ok(block),
            _ => Err(message!(
                "not-a-block",
                mark = mark.escape_debug().to_string()
            )),
        }
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// One end of the pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum City {
    /// `M`, where the gas starts.
    Source,
    /// `Z`, where it must arrive.
    Sink,
}

impl City {
    /// `M`, then `Z`.
    pub const BOTH: [Self; 2] = [Self::Source, Self::Sink];
}

impl fmt::Display for City {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::from(*self).symbol().fmt(f)
    }
}

/// What a cell holds, in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`
    #[default]
    Empty,
    /// A piece of pipe.
    Block(Block),
    /// `M`
    Source,
    /// `Z`
    Sink,
}

impl Cell {
    /// The judge's mark.
    pub const fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Block(block) => block.symbol(),
            Self::Source => 'M',
            Self::Sink => 'Z',
        }
    }

    /// The cell that the judge's mark stands for.
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        let mut cells =
            Block::ALL
                .map(Self::Block)
                .into_iter()
                .chain([Self::Empty, Self::Source, Self::Sink]);
        cells.find(|cell| cell.symbol() == symbol)
    }

    /// Whether the cell holds a block with an opening on `side`.
    pub const fn opens(self, side: Side) -> bool {
        self.openings() & side.bit() != 0
    }

    /// The city in this cell, if there is one.
    pub const fn city(self) -> Option<City> {
        match self {
            Self::Source => Some(City::Source),
            Self::Sink => Some(City::Sink),
            Self::Empty | Self::Block(_) => None,
        }
    }

    #[inline(always)]
    pub(super) const fn openings(self) -> u8 {
        match self {
            Self::Block(block) => block as u8,
            Self::Empty | Self::Source | Self::Sink => 0,
        }
    }
}

impl From<City> for Cell {
    fn from(city: City) -> Self {
        match city {
            City::Source => Self::Source,
            City::Sink => Self::Sink,
        }
    }
}

/// A block and the cell for it. It is displayed as the judge's `ROW COLUMN BLOCK`, counted from 1.
///
/// Placements sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "AddedBlock"))]
pub struct Placement {
    /// The cell.
    #[serde(flatten)]
    pub position: Position,
    /// One of `|-+1234`.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub block: Block,
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Position { row, column } = self.position;
        write!(f, "{} {} {}", row + 1, column + 1, self.block)
    }
}

pub(super) fn count_from_one<'a>(blocks: impl IntoIterator<Item = &'a mut Placement>) {
    for added in blocks {
        move_to_one(&mut added.position);
    }
}

pub(super) fn move_to_one(position: &mut Position) {
    *position = Position::new(position.row + 1, position.column + 1);
}
