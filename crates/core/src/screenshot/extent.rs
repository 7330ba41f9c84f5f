//! Where a board ends on its lattice.
//!
//! A row or column belongs to the board if its cells look like cells elsewhere on the board. A frame
//! or a row of buttons may repeat along itself, but looks like nothing in another row.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::canvas::Canvas;
use super::colors::distance;
use super::lattice::{Block, Lattice, Place};
use super::tile::Tile;

/// The [likeness](Tile::likeness) from which two cells are of one kind.
pub(super) const ALIKE: f32 = 0.72;

/// The likeness from which something outside the board is taken for a cell.
const VERY_ALIKE: f32 = 0.8;

/// The [difference](Tile::difference) up to which two cells have the same colours.
const SAME_COLORS: f32 = 14.0;

/// At least this much of a cell must be in the picture.
const SHOWN: f32 = 0.75;

/// A cell is compared with at most about this many others.
const MOST_COMPARED: usize = 40;

/// The most rows or columns that are found unaided.
const MOST_LINES: usize = 64;

/// One of the four sides of a block: an axis, and the direction along it that leads out.
#[derive(Clone, Copy)]
struct Side(usize, i32);

const SIDES: [Side; 4] = [Side(0, -1), Side(0, 1), Side(1, -1), Side(1, 1)];

impl Side {
    /// The block with this side moved out by some lines.
    fn moved(self, mut block: Block, lines: i32) -> Block {
        let Side(axis, out) = self;
        let end = if out < 0 {
            &mut block.first
        } else {
            &mut block.last
        };
        end[axis] += out * lines;
        block
    }

    /// The line of cells just outside this side.
    fn beyond(self, block: Block) -> Block {
        Side(self.0, -self.1).moved(self.moved(block, 1), -(block.count(self.0) as i32))
    }
}

/// The cells of a lattice, each measured when it is first needed.
pub(super) struct Tiles<'a> {
    canvas: &'a Canvas,
    lattice: Lattice,
    known: BTreeMap<Place, Rc<Tile>>,
}

impl<'a> Tiles<'a> {
    pub fn new(canvas: &'a Canvas, lattice: Lattice) -> Self {
        Self {
            canvas,
            lattice,
            known: BTreeMap::new(),
        }
    }

    /// How many cells have been measured.
    pub fn measured(&self) -> usize {
        self.known.len()
    }

    /// The cells of a block, in reading order.
    pub fn of(&mut self, block: Block) -> Vec<Rc<Tile>> {
        let tile = |place| {
            let measure = || Rc::new(Tile::new(self.canvas, &self.lattice, place));
            Rc::clone(self.known.entry(place).or_insert_with(measure))
        };
        block.places().map(tile).collect()
    }

    /// Drops the outer lines of `block` that do not belong, and then adds those beyond it that do.
    pub(crate) fn board_around(&mut self, mut block: Block) -> Option<Block> {
        let fits = |block: Block| block.count(0).max(block.count(1)) <= MOST_LINES;
        if !fits(block) {
            return None;
        }
        while let Some(side) = SIDES
            .into_iter()
            .find(|&side| block.count(side.0) > 2 && !self.continues(side.moved(block, -1), side))
        {
            block = side.moved(block, -1);
        }
        while let Some(side) = SIDES
            .into_iter()
            .find(|&side| fits(block) && self.continues(block, side))
        {
            block = side.moved(block, 1);
        }
        fits(block).then_some(block)
    }

    /// Whether the line beyond a side of `block` is more of the same board.
    fn continues(&mut self, block: Block, side: Side) -> bool {
        let (inside, line) = (self.of(block), self.of(side.beyond(block)));
        if line.iter().any(|tile| tile.shown < SHOWN) {
            return false;
        }
        if mean_likeness(&line, &inside) >= ALIKE {
            let is_surplus = block.count(side.0) >= block.count(1 - side.0).max(3);
            return !(is_surplus && are_buttons(&line, &inside));
        }
        // Cells that have no outline of their own are known by their colours alone.
        has_same_colors(&line, &inside)
            && (is_mixed(&line) || has_bare_cells(&inside) && !self.is_walled(block, side))
    }

    /// Whether an unbroken edge, or the end of the picture, runs along a side.
    fn is_walled(&self, block: Block, side: Side) -> bool {
        let (Side(axis, out), along) = (side, 1 - side.0);
        let border = side.beyond(block).first[axis] as f32 - 0.5 * out as f32;
        let at = |cells: f32| self.lattice.at(axis, border + cells * out as f32);
        if !(0.0..[self.canvas.width, self.canvas.height][axis] as f32).contains(&at(0.6)) {
            return true;
        }
        let pieces: Vec<f32> = (0..=2 * block.count(along) - 2)
            .map(|half| {
                self.lattice
                    .at(along, block.first[along] as f32 + half as f32 / 2.0)
            })
            .collect();
        // A frame may stand up to half a cell away.
        (-2..6).any(|tenth| {
            let middle = at(tenth as f32 / 10.0);
            let reach = 0.05 * self.lattice.pitch[axis] + 1.0;
            let strip = [middle - reach, middle + reach];
            let lines: [&[f32]; 2] = if axis == 0 {
                [&strip, &pieces]
            } else {
                [&pieces, &strip]
            };
            let means = self.canvas.means(lines[0], lines[1]);
            means
                .iter()
                .all(|mean| mean[3 + axis] * 2.0 * reach > 0.3 * 255.0)
        })
    }

    /// Whether the board plainly ends at every side, and is not cut off or partly covered.
    pub(crate) fn ends_plainly(&mut self, block: Block) -> bool {
        let inside = self.of(block);
        SIDES.into_iter().all(|side| {
            let line = self.of(side.beyond(block));
            // Most boards are square, so any other needs better evidence.
            let is_short = block.count(side.0) < block.count(1 - side.0);
            let most_cells = if block.count(0) == block.count(1) {
                0.35
            } else {
                0.1
            };
            if is_short && share(&line, |tile| is_part_of_a_cell(tile, &inside)) > 0.7 {
                false
            } else if has_bare_cells(&inside) {
                self.is_walled(block, side) && !(is_short && has_same_colors(&line, &inside))
            } else {
                // Beside cells of one colour, anything that repeats could be the cells of another.
                let is_one_color = color_range(&inside) < 1.5 * SAME_COLORS;
                share(&line, |tile| is_cell(tile, &inside)) < most_cells
                    && !(is_one_color && repeats(&line))
            }
        })
    }
}

/// Buttons can have the cells' own shape. Then their colours or their labels give them away.
fn are_buttons(line: &[Rc<Tile>], cells: &[Rc<Tile>]) -> bool {
    let most_difference = SAME_COLORS + 0.1 * color_range(cells);
    let cells_are_blank = share(cells, |cell| cell.is_blank) > 0.85;
    let is_button = |tile: &Tile| {
        least_difference(tile, cells) > most_difference || cells_are_blank && !tile.is_blank
    };
    is_mixed(cells) && share(line, is_button) > 0.7
}

fn is_cell(tile: &Tile, cells: &[Rc<Tile>]) -> bool {
    sample(cells)
        .any(|cell| tile.likeness(cell) >= VERY_ALIKE && tile.difference(cell) < SAME_COLORS)
}

/// Whether it could be a cell that the edge of the picture cuts through.
fn is_part_of_a_cell(tile: &Tile, cells: &[Rc<Tile>]) -> bool {
    (0.25..SHOWN).contains(&tile.shown)
        && sample(cells).any(|cell| distance(tile.color, cell.color) < 2.0 * SAME_COLORS)
}

/// Whether the same thing is drawn all along a line.
fn repeats(line: &[Rc<Tile>]) -> bool {
    let (first, second) = line.split_at(line.len() / 2);
    line.iter().any(|tile| !tile.is_blank) && mean_likeness(first, second) >= ALIKE
}

fn has_same_colors(line: &[Rc<Tile>], cells: &[Rc<Tile>]) -> bool {
    share(line, |tile| least_difference(tile, cells) < SAME_COLORS) > 0.85
}

fn is_mixed(tiles: &[Rc<Tile>]) -> bool {
    color_range(tiles) > 3.0 * SAME_COLORS
}

/// Whether every second row or column could be just the space between the true cells.
pub(super) fn has_spacers(cells: &[Rc<Tile>], block: Block) -> bool {
    [(0, 0), (0, 1), (1, 0), (1, 1)]
        .into_iter()
        .any(|(axis, parity)| {
            let lines = |wanted: bool| -> Vec<Rc<Tile>> {
                let placed = block
                    .places()
                    .zip(cells)
                    .filter(|(place, _)| (place[axis] & 1 == parity) == wanted);
                placed.map(|(_, cell)| Rc::clone(cell)).collect()
            };
            let spaces = lines(true);
            let mut others = lines(false);
            others.retain(|cell| {
                spaces
                    .first()
                    .is_some_and(|space| distance(cell.color, space.color) > 2.0 * SAME_COLORS)
            });
            others.len() >= 3
                && spaces.len() > block.count(1 - axis)
                && color_range(&spaces) < 2.0 * SAME_COLORS
                && mean_likeness(&spaces, &others) < ALIKE
        })
}

/// Whether many cells have no outline, as when unlit cells are just the background.
pub(super) fn has_bare_cells(tiles: &[Rc<Tile>]) -> bool {
    share(tiles, |tile| tile.is_bare) > 0.15
}

pub(super) fn share(tiles: &[Rc<Tile>], test: impl Fn(&Tile) -> bool) -> f32 {
    tiles.iter().filter(|tile| test(tile)).count() as f32 / tiles.len() as f32
}

/// Some of the cells, spread evenly.
fn sample(tiles: &[Rc<Tile>]) -> impl Iterator<Item = &Tile> {
    let count = tiles.len().min(MOST_COMPARED);
    (0..count).map(move |at| &*tiles[at * tiles.len() / count])
}

/// How like the most similar of the `others` a cell is.
pub(super) fn best_likeness(tile: &Tile, others: &[Rc<Tile>]) -> f32 {
    let others = sample(others).filter(|&other| !std::ptr::eq(tile, other));
    others.map(|other| tile.likeness(other)).fold(0.0, f32::max)
}

fn mean_likeness(line: &[Rc<Tile>], others: &[Rc<Tile>]) -> f32 {
    line.iter()
        .map(|tile| best_likeness(tile, others))
        .sum::<f32>()
        / line.len() as f32
}

fn least_difference(tile: &Tile, others: &[Rc<Tile>]) -> f32 {
    sample(others)
        .map(|other| tile.difference(other))
        .fold(f32::INFINITY, f32::min)
}

/// How far the cells' colours stray from that of the first.
fn color_range(tiles: &[Rc<Tile>]) -> f32 {
    tiles
        .iter()
        .map(|tile| distance(tile.color, tiles[0].color))
        .fold(0.0, f32::max)
}
