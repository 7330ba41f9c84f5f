//! Scenes of pipe repair.

use std::collections::BTreeMap;

use gridmend_messages::{Message, message};

use super::art::{gas_color, note_color};
use super::palette;
use super::rings::{MOST_RINGS, Ring, with_rings};
use super::scene::{Arrangement, Bitmap, Panel, Pixels, Rows, Scene, Window, pack, size_words};
use super::tile::{self, DOWN, Gas, Key, LEFT, Note, Piece, RIGHT, Tile, UP};
use crate::grid::{BitGrid, Position, Size};

use crate::pipes::{
    Block, Cell, Certainty, City, Faults, FlowEnd, Outcome, Placement, Plan, Side, flow,
};

/// A larger plan gets one pixel a cell, in place of the 3 x 3 that show each block's shape.
const MOST_CELLS_TO_SHAPE: u64 = 16_000_000;

const GASES: [Gas; 3] = [Gas::Dry, Gas::Source, Gas::Sink];
const NOTES: [Note; 5] = [
    Note::Added,
    Note::Forced,
    Note::Chosen,
    Note::Undecided,
    Note::Fault,
];

/// A plan and what is added to it or said about it. The plan may be huge, so it is not copied.
pub(super) struct PipesScene<'a> {
    plan: &'a Plan,
    added: Vec<Placement>,
    /// What is known of a cell beyond the plan: its note, and its block if that was added.
    notes: BTreeMap<Position, (Note, Option<Block>)>,
    /// Whether gas is known to pass through everything, so that the flow need not be followed.
    complete: bool,
    summary: Option<Message>,
}

impl<'a> PipesScene<'a> {
    pub(super) fn of_plan(plan: &'a Plan) -> Self {
        Self {
            plan,
            added: Vec::new(),
            notes: BTreeMap::new(),
            complete: false,
            summary: None,
        }
    }

    pub(super) fn of_blocks(plan: &'a Plan, blocks: &[Placement]) -> Self {
        let notes = blocks
            .iter()
            .map(|added| (added.position, (Note::Added, Some(added.block))));
        Self {
            added: blocks.to_vec(),
            notes: notes.collect(),
            summary: Some(message!("caption-added", count = blocks.len())),
            ..Self::of_plan(plan)
        }
    }

    pub(super) fn of_faults(plan: &'a Plan, faults: &Faults) -> Self {
        let notes = faults
            .listed()
            .iter()
            .map(|fault| (fault.position(), (Note::Fault, None)));
        let summary = match faults.total() {
            0 => message!("caption-complete"),
            total => message!("caption-faults", count = total),
        };
        Self {
            notes: notes.collect(),
            summary: Some(summary),
            ..Self::of_plan(plan)
        }
    }

    pub(super) fn of_outcome(plan: &'a Plan, outcome: &Outcome) -> Self {
        let (mut scene, summary) = match outcome {
            Outcome::Repaired(repair) => {
                let scene = Self::of_blocks(plan, &repair.blocks);
                let added = message!("caption-added", count = repair.blocks.len());
                let summary = match repair.is_proven() {
                    _ if repair.blocks.is_empty() => message!("caption-complete"),
                    _ if plan.is_to_fill() => {
                        message!("caption-filled", count = repair.blocks.len())
                    }
                    true => message!("caption-fewest", amount = added),
                    false => message!(
                        "caption-at-least",
                        amount = added,
                        bound = repair.lower_bound
                    ),
                };
                (
                    Self {
                        complete: true,
                        ..scene
                    },
                    summary,
                )
            }
            Outcome::Impossible(faults) => {
                let summary = match plan.is_to_fill() {
                    true => message!("caption-no-filling"),
                    false => message!("caption-no-repair"),
                };
                (Self::of_faults(plan, faults), summary)
            }
            Outcome::Stopped { .. } => (Self::of_plan(plan), message!("caption-stopped")),
        };
        scene.summary = Some(summary);
        scene
    }

    pub(super) fn ask_for(&mut self, blocks: u64) {
        self.summary = Some(match self.plan.is_to_fill() {
            true => message!("caption-to-fill"),
            false => message!("caption-to-add", count = blocks),
        });
    }

    pub(super) fn note_forced(&mut self, forced: &[Certainty]) {
        for (added, certainty) in self.added.iter().zip(forced) {
            let note = match certainty {
                Certainty::Forced => Note::Forced,
                Certainty::Chosen => Note::Chosen,
                Certainty::Undecided => Note::Undecided,
            };
            self.notes.insert(added.position, (note, Some(added.block)));
        }
    }

    fn tile_rows(&self, window: Window) -> Rows<'_, Tile> {
        let wet =
            (!self.complete && self.plan.cities().is_some()).then(|| self.follow_flows(&window));
        Box::new(window.rows.clone().map(move |row| {
            let tile = |at: Position, cell: Cell, note: Note| {
                let gas = |side| wet.as_ref().map_or(Gas::Source, |wet| wet.gas(at, side));
                Tile::Pipe(self.piece(at, cell, gas), note)
            };
            let mut tiles = window.row(row, |at| tile(at, self.plan.get(at), Note::None));
            let [first, end] = [window.columns.start, window.columns.end];
            for (&at, &(note, block)) in self
                .notes
                .range(Position::new(row, first)..Position::new(row, end))
            {
                tiles[at.column - first] =
                    tile(at, block.map_or(self.plan.get(at), Cell::Block), note);
            }
            tiles
        }))
    }

    fn follow_flows(&self, window: &Window) -> Wet {
        let repaired = (!self.added.is_empty()).then(|| self.plan.with_blocks(&self.added));
        let plan = repaired.as_ref().and_then(|plan| plan.as_ref().ok());
        Wet::new(plan.unwrap_or(self.plan), window)
    }

    fn piece(&self, at: Position, cell: Cell, gas: impl Fn(Side) -> Gas) -> Piece {
        match cell {
            Cell::Empty => Piece::Empty,
            Cell::Block(Block::Cross) => Piece::Crossing {
                upright: gas(Side::Up),
                level: gas(Side::Left),
            },
            Cell::Block(block) => Piece::Strand {
                openings: mask(|side| block.opens(side)),
                gas: gas(Side::Up),
            },
            Cell::Source | Cell::Sink => Piece::City {
                name: cell.symbol(),
                joined: mask(|side| self.is_joined(at, side)),
                gas: gas(Side::Up),
            },
        }
    }

    fn is_joined(&self, city: Position, side: Side) -> bool {
        self.plan.beside(city, side).is_some_and(|(at, cell)| {
            let added = self.notes.get(&at).and_then(|&(_, block)| block);
            added.map_or(cell, Cell::Block).opens(side.opposite())
        })
    }

    /// A ring for each noted cell, at `scale` pixels a cell, if they are few.
    fn rings(&self, scale: usize) -> Vec<Ring> {
        let ring = |(at, &(note, _)): (&Position, &(Note, Option<Block>))| {
            Some(Ring {
                x: at.column * scale + scale / 2,
                y: at.row * scale + scale / 2,
                ink: note_ink(note)?,
            })
        };
        match self.notes.len() {
            ..=MOST_RINGS => self.notes.iter().filter_map(ring).collect(),
            _ => Vec::new(),
        }
    }

    /// Rows of indices into the palette of [`Scene::pixels`], at 3 x 3 for each cell.
    fn shaped_rows(&self) -> Rows<'_, u8> {
        let rows = self.tile_rows(Window::whole(self.plan.size()));
        Box::new(rows.flat_map(|tiles| {
            let stamps: Vec<_> = tiles.into_iter().map(stamp).collect();
            [0, 1, 2].map(|line| stamps.iter().flat_map(|stamp| stamp[line]).collect())
        }))
    }
}

impl Scene for PipesScene<'_> {
    fn caption(&self) -> Message {
        let subject = size_words(self.plan.size());
        match self.summary.clone() {
            Some(summary) => message!("caption", subject = subject, verdict = summary),
            None => subject,
        }
    }

    fn panels(&self) -> Vec<Panel<'_>> {
        vec![Panel {
            title: message!("panel-plan"),
            size: self.plan.size(),
            arrangement: Arrangement::Grid,
            text_width: 3,
            focus: self.notes.keys().next().copied().unwrap_or(
                self.plan
                    .cities()
                    .map_or(Position::new(0, 0), |[source, _]| source),
            ),
            tiles: Box::new(|window| self.tile_rows(window.clone()).collect()),
        }]
    }

    /// A loop carries no gas, so only its notes need a key.
    fn legend(&self, shown: &[Tile]) -> Vec<Key> {
        let mut keys = tile::legend(shown);
        keys.retain(|(sample, _)| {
            self.plan.cities().is_some() || !matches!(sample, Tile::Pipe(_, Note::None))
        });
        keys
    }

    fn pixels(&self) -> Pixels<'_> {
        let size = self.plan.size();
        let (scale, rows): (usize, Rows<'_, u8>) = if size.cells() <= MOST_CELLS_TO_SHAPE {
            (3, self.shaped_rows())
        } else {
            let centres =
                |tiles: Vec<Tile>| tiles.into_iter().map(|tile| stamp(tile)[1][1]).collect();
            (
                1,
                Box::new(self.tile_rows(Window::whole(size)).map(centres)),
            )
        };
        let mut palette = vec![palette::GROUND];
        // Pale pipes let the few added blocks stand out among very many.
        palette.extend(GASES.map(|gas| gas_color(gas).mixed(palette::GROUND, 0.55)));
        palette.extend(NOTES.into_iter().filter_map(note_color));
        let pixels = Pixels {
            width: size.columns() * scale,
            height: size.rows() * scale,
            palette,
            rows,
        };
        with_rings(pixels, self.rings(scale))
    }

    fn bitmap(&self) -> Option<Bitmap<'_>> {
        // Nothing is worked out until a row is read, so that asking for a bitmap is free.
        let rows = std::iter::once(()).flat_map(|()| self.shaped_rows());
        Some(Bitmap {
            width: self.plan.size().columns() * 3,
            height: self.plan.size().rows() * 3,
            rows: Box::new(rows.map(|row| pack(&row))),
        })
    }
}

fn mask(opens: impl Fn(Side) -> bool) -> u8 {
    let bits = Side::ALL.into_iter().zip([UP, RIGHT, DOWN, LEFT]);
    bits.map(|(side, bit)| if opens(side) { bit } else { 0 })
        .sum()
}

fn note_ink(note: Note) -> Option<u8> {
    let rank = NOTES.iter().position(|&known| known == note)?;
    Some((1 + GASES.len() + rank) as u8)
}

/// A tile as 3 x 3 palette indices. Cities and faults are solid squares.
fn stamp(tile: Tile) -> [[u8; 3]; 3] {
    let Tile::Pipe(piece, note) = tile else {
        return [[0; 3]; 3];
    };
    let noted = note_ink(note);
    let ink = |gas: Gas| noted.unwrap_or(1 + gas as u8);
    match piece {
        _ if note == Note::Fault => [[ink(Gas::Dry); 3]; 3],
        Piece::City { name, .. } => [[ink(Gas::of_city(name)); 3]; 3],
        _ => {
            let [up, right, down, left] =
                [UP, RIGHT, DOWN, LEFT].map(|side| piece.arm(side).map_or(0, ink));
            [
                [0, up, 0],
                [left, up.max(right).max(down), right],
                [0, down, 0],
            ]
        }
    }
}

/// The strands and cities in a window that the flow from each city reaches.
struct Wet {
    corner: Position,
    /// For each city, the upright or only strands, then the level strands of crossings.
    strands: [[BitGrid; 2]; 2],
}

impl Wet {
    fn new(plan: &Plan, window: &Window) -> Self {
        let size = Size::new(window.rows.len(), window.columns.len()).unwrap_or(plan.size());
        let mut wet = Self {
            corner: Position::new(window.rows.start, window.columns.start),
            strands: City::BOTH.map(|_| [BitGrid::new(size), BitGrid::new(size)]),
        };
        for city in City::BOTH {
            let mut steps = flow(plan, city);
            for step in steps.by_ref().filter(|step| window.contains(step.position)) {
                let side = if step.block == Block::Cross {
                    step.from
                } else {
                    Side::Up
                };
                wet.mark(city, step.position, side);
            }
            let reached = match steps.end() {
                FlowEnd::City(other) => other,
                _ => city,
            };
            for at in [plan.city(city), plan.city(reached)]
                .into_iter()
                .filter(|&at| window.contains(at))
            {
                wet.mark(city, at, Side::Up);
            }
        }
        wet
    }

    fn mark(&mut self, city: City, at: Position, side: Side) {
        let (layer, at) = self.locate(at, side);
        self.strands[city as usize][layer].set(at, true);
    }

    fn locate(&self, at: Position, side: Side) -> (usize, Position) {
        let layer = usize::from(matches!(side, Side::Left | Side::Right));
        (
            layer,
            Position::new(at.row - self.corner.row, at.column - self.corner.column),
        )
    }

    fn gas(&self, at: Position, side: Side) -> Gas {
        let (layer, at) = self.locate(at, side);
        match self.strands.each_ref().map(|layers| layers[layer].get(at)) {
            [true, _] => Gas::Source,
            [_, true] => Gas::Sink,
            _ => Gas::Dry,
        }
    }
}
