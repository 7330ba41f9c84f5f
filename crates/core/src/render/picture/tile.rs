//! What one cell of a picture shows, whatever the format, and the legend that explains it.

use std::collections::BTreeSet;

use gridmend_messages::{Message, message};

/// One cell of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tile {
    Light(Lamp, Mark),
    /// A light that has no switch.
    Locked(Lamp, Mark),
    Pipe(Piece, Note),
    /// What fills up the last row of switches.
    Blank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lamp {
    Hole,
    Off,
    On,
    /// A light of a game with more than two colours; `last` is the highest value.
    Colored {
        value: u8,
        last: u8,
    },
    /// A light of a goal that may end in any colour.
    Any,
    /// A switch that is no cell of the board, numbered from 1.
    Switch(u32),
}

/// What is drawn over a lamp. The numbers appear only with more than two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    None,
    Press,
    Presses(u8),
    Turns(Turns),
    Witness,
    Weight(u8),
    /// The light is not at its goal.
    Wrong,
}

/// When a switch is pressed in a sequence, counted from 1. Unused places hold 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Turns([u32; 4]);

impl Turns {
    pub(super) fn add(&mut self, turn: u32) {
        if let Some(free) = self.0.iter_mut().find(|known| **known == 0) {
            *free = turn;
        }
    }
}

/// The first three, and a `+` if there are more.
impl std::fmt::Display for Turns {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let shown = self.0[..3].iter().filter(|&&turn| turn > 0);
        let shown: Vec<_> = shown.map(u32::to_string).collect();
        write!(
            f,
            "{}{}",
            shown.join(","),
            if self.0[3] > 0 { "+" } else { "" }
        )
    }
}

/// The sides of a cell, as bits of a mask of openings.
pub(super) const UP: u8 = 1;
pub(super) const RIGHT: u8 = 2;
pub(super) const DOWN: u8 = 4;
pub(super) const LEFT: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Piece {
    Empty,
    /// `joined` holds the sides on which a block opens towards the city, and `gas` what they carry.
    City {
        name: char,
        joined: u8,
        gas: Gas,
    },
    Strand {
        openings: u8,
        gas: Gas,
    },
    Crossing {
        upright: Gas,
        level: Gas,
    },
}

/// The city that a strand is joined to. A strand that is joined to both counts for M.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gas {
    Dry,
    Source,
    Sink,
}

/// What is said about a cell of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Note {
    None,
    Added,
    Forced,
    Chosen,
    Undecided,
    Fault,
}

/// A line of the legend: a sample, and what it means.
pub(super) type Key = (Tile, Message);

/// The keys that these tiles need, each once, in a fixed order.
pub(super) fn legend<'a>(tiles: impl IntoIterator<Item = &'a Tile>) -> Vec<Key> {
    let distinct: BTreeSet<&Tile> = tiles.into_iter().collect();
    let ranked = distinct
        .into_iter()
        .flat_map(|tile| tile.keys().into_iter().enumerate());
    let mut keys: Vec<(usize, Key)> = ranked
        .filter_map(|(rank, key)| Some((rank, key?)))
        .collect();
    keys.sort_by_key(|&(rank, (sample, _))| (rank, sample));
    let mut legend: Vec<Key> = Vec::new();
    for (_, key) in keys {
        if legend.iter().all(|known| known.1 != key.1) {
            legend.push(key);
        }
    }
    legend
}

impl Tile {
    fn keys(self) -> [Option<Key>; 3] {
        match self {
            Self::Blank => [None, None, None],
            Self::Light(lamp, mark) => [Some(lamp_key(lamp)), None, mark_key(lamp, mark)],
            Self::Locked(lamp, mark) => {
                let locked = (
                    Self::Locked(lamp.darkened(), Mark::None),
                    message!("legend-locked"),
                );
                [Some(lamp_key(lamp)), Some(locked), mark_key(lamp, mark)]
            }
            Self::Pipe(piece, note) => {
                let [first, second] = piece.gases().map(|gas| gas.map(gas_key));
                [first, second, note_key(note)]
            }
        }
    }
}

impl Lamp {
    /// A lamp of the same kind that says as little as it can.
    fn darkened(self) -> Self {
        match self {
            Self::Colored { last, .. } => Self::Colored { value: 0, last },
            Self::Switch(_) => Self::Switch(1),
            _ => Self::Off,
        }
    }
}

impl Piece {
    fn gases(self) -> [Option<Gas>; 2] {
        match self {
            Self::Strand { gas, .. } => [Some(gas), None],
            Self::Crossing { upright, level } => [Some(upright), Some(level)],
            Self::Empty | Self::City { .. } => [None, None],
        }
    }

    /// The gas in the pipe that leaves by `side`, if one does.
    pub(super) fn arm(self, side: u8) -> Option<Gas> {
        match self {
            Self::Empty => None,
            Self::City { joined, gas, .. } => (joined & side != 0).then_some(gas),
            Self::Strand { openings, gas } => (openings & side != 0).then_some(gas),
            Self::Crossing { upright, .. } if side & (UP | DOWN) != 0 => Some(upright),
            Self::Crossing { level, .. } => Some(level),
        }
    }
}

impl Gas {
    pub(super) fn of_city(name: char) -> Self {
        if name == 'M' {
            Self::Source
        } else {
            Self::Sink
        }
    }
}

fn lamp_key(lamp: Lamp) -> Key {
    let (sample, meaning) = match lamp {
        Lamp::Hole => (lamp, message!("legend-hole")),
        Lamp::Off => (lamp, message!("legend-off")),
        Lamp::On => (lamp, message!("legend-on")),
        Lamp::Any => (lamp, message!("legend-any")),
        Lamp::Colored { last, .. } => (Lamp::Colored { value: 1, last }, message!("legend-value")),
        Lamp::Switch(_) => (Lamp::Switch(1), message!("legend-switch")),
    };
    (Tile::Light(sample, Mark::None), meaning)
}

fn mark_key(lamp: Lamp, mark: Mark) -> Option<Key> {
    let (mark, meaning) = match mark {
        Mark::None => return None,
        Mark::Press => (mark, message!("legend-press")),
        Mark::Presses(_) => (Mark::Presses(2), message!("legend-presses")),
        Mark::Turns(_) => (Mark::Turns(Turns([1, 0, 0, 0])), message!("legend-turn")),
        Mark::Witness => (mark, message!("legend-witness")),
        Mark::Weight(_) => (Mark::Weight(2), message!("legend-weight")),
        Mark::Wrong => (mark, message!("legend-wrong")),
    };
    Some((Tile::Light(lamp.darkened(), mark), meaning))
}

fn gas_key(gas: Gas) -> Key {
    let openings = LEFT | RIGHT;
    let meaning = match gas {
        Gas::Dry => message!("legend-dry"),
        Gas::Source => message!("legend-source"),
        Gas::Sink => message!("legend-sink"),
    };
    (
        Tile::Pipe(Piece::Strand { openings, gas }, Note::None),
        meaning,
    )
}

fn note_key(note: Note) -> Option<Key> {
    let meaning = match note {
        Note::None => return None,
        Note::Added => message!("legend-added"),
        Note::Forced => message!("legend-forced"),
        Note::Chosen => message!("legend-chosen"),
        Note::Undecided => message!("legend-undecided"),
        Note::Fault => message!("legend-fault"),
    };
    Some((Tile::Pipe(Piece::Empty, note), meaning))
}
