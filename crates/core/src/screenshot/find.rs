//! Chooses the board among the grids in a picture, or none if it is not sure.

use std::rc::Rc;

use super::canvas::Canvas;
use super::colors::{Color, DOUBTFUL, Palette, distance};
use super::extent::{ALIKE, Tiles, best_likeness, has_bare_cells, has_spacers, share};
use super::lattice::{Block, Guess, Lattice, guesses};
use super::pixels::{Crop, Screenshot};
use super::shapes::shapes;
use super::tile::Tile;

/// Another grid with this share of the best one's score could be the board too.
const RIVAL: f32 = 0.7;

/// No more guesses are followed once this many cells have been measured.
const MOST_TILES: usize = 2500;

/// Colours this far apart are different at a glance.
const PLAIN_GAP: f32 = 40.0;

/// A grid, and how much it looks like a board.
struct Candidate {
    lattice: Lattice,
    block: Block,
    score: f32,
    /// The [`misfit`], as a share of the gap between the colours.
    misfit: f32,
    /// Whether the cells have outlines, and more than one colour.
    is_firm: bool,
    /// Whether the cells are alike, and fall into clear colours.
    is_clear: bool,
    ends_plainly: bool,
}

/// The cells of a board on a canvas.
pub(super) struct Cells {
    pub canvas: Canvas,
    pub lattice: Lattice,
    pub block: Block,
}

/// Finds the board in `area`. `size` is its columns and rows, and `colors` its colours, if they are known.
pub(super) fn find(
    picture: &Screenshot,
    area: Crop,
    size: Option<[usize; 2]>,
    colors: Option<usize>,
) -> Option<Cells> {
    // Dithering or a texture can hide the cells, until the picture is shrunk further.
    for blur in [1, 2, 4] {
        let canvas = Canvas::new(picture, area, blur);
        let mut candidates = candidates(&canvas, colors);
        candidates.retain(|grid| {
            size.map_or(grid.counts().iter().all(|&count| count >= 3), |size| {
                size == grid.counts()
            })
        });
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        if let [best, others @ ..] = &candidates[..]
            && best.is_clear
        {
            let is_sure = (best.ends_plainly || size.is_some())
                && !others.iter().any(|other| other.rivals(best));
            return is_sure.then_some(Cells {
                canvas,
                lattice: best.lattice,
                block: best.block,
            });
        }
    }
    None
}

/// The grid that each guess leads to.
fn candidates(canvas: &Canvas, colors: Option<usize>) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    let mut work = 0;
    for guess in guesses(&shapes(canvas)) {
        if work < MOST_TILES
            && !candidates
                .iter()
                .any(|known| known.explains(&guess.lattice, guess.block))
        {
            let mut tiles = Tiles::new(canvas, guess.lattice);
            candidates.extend(Candidate::new(&mut tiles, &guess, colors));
            work += tiles.measured();
        }
    }
    candidates
}

impl Candidate {
    fn new(tiles: &mut Tiles, guess: &Guess, colors: Option<usize>) -> Option<Self> {
        let (lattice, block) = (guess.lattice, tiles.board_around(guess.block)?);
        let cells = tiles.of(block);
        let means: Vec<Color> = cells.iter().map(|cell| cell.color).collect();
        let palette = Palette::of(&means, colors);
        let misfit = misfit(&cells, &palette) / palette.gap().unwrap_or(PLAIN_GAP);
        let regular = share(&cells, |cell| {
            cell.is_blank || best_likeness(cell, &cells) >= ALIKE
        });
        let variety = variety(&cells, &palette);

        // Any plain stretch of a picture passes for cells without outlines, so those must fit better.
        let is_bare = has_bare_cells(&cells);
        let (most_misfit, least_regular) = if is_bare { (0.06, 0.9) } else { (0.2, 0.7) };
        let is_clear = misfit < most_misfit
            && regular > least_regular
            && has_clear_colors(&cells, &palette)
            && !has_spacers(&cells, block);
        let ends_plainly = tiles.ends_plainly(block);

        // A large grid comes first, and of two that are as large, the finer. A flawed one still
        // counts for something, so that a part of it is not taken for the board.
        let bulk = (cells.len() as f32).powf(0.75) * (lattice.pitch[0] * lattice.pitch[1]).sqrt();
        let flaw = if is_bare { 0.25 } else { 0.5 };
        let flaws = [
            (!is_clear, flaw),
            (!ends_plainly, flaw),
            (is_bare, 0.7),
            (block.count(0) != block.count(1), 0.8),
        ];
        let trust: f32 = flaws
            .iter()
            .filter(|flaw| flaw.0)
            .map(|flaw| flaw.1)
            .product();
        let score = bulk * trust * (0.05 + 0.95 * variety) * regular
            / (1.0 + (misfit / most_misfit).powi(2));
        Some(Self {
            lattice,
            block,
            score,
            misfit,
            is_firm: variety > 0.2 && !is_bare,
            is_clear,
            ends_plainly,
        })
    }

    /// Whether some cells are only another view of this grid: coarser, or shifted from a close fit.
    fn explains(&self, lattice: &Lattice, block: Block) -> bool {
        let least_area = if self.misfit < 0.05 { 0.8 } else { 1.4 };
        let is_coarser = lattice.pitch[0] * lattice.pitch[1]
            > least_area * self.lattice.pitch[0] * self.lattice.pitch[1];
        let is_inside = (0..2).all(|axis| {
            let own = self.lattice.at(axis, self.block.first[axis] as f32 - 1.0)
                ..self.lattice.at(axis, self.block.last[axis] as f32 + 1.0);
            [block.first, block.last]
                .iter()
                .all(|end| own.contains(&lattice.at(axis, end[axis] as f32)))
        });
        self.is_clear && self.ends_plainly && self.is_firm && is_coarser && is_inside
    }

    /// Whether it could be the board instead: a grid elsewhere, or another good reading of the same place.
    fn rivals(&self, best: &Self) -> bool {
        let disagrees = self.is_clear
            && self.ends_plainly
            && self.counts() != best.counts()
            && !best.explains(&self.lattice, self.block);
        self.score > RIVAL * best.score && (disagrees || !self.overlaps(best))
    }

    fn counts(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.block.count(axis))
    }

    fn overlaps(&self, other: &Self) -> bool {
        let starts_before_end = |a: &Self, b: &Self, axis: usize| {
            a.lattice.at(axis, a.block.first[axis] as f32)
                < b.lattice.at(axis, b.block.last[axis] as f32)
        };
        (0..2).all(|axis| {
            starts_before_end(self, other, axis) && starts_before_end(other, self, axis)
        })
    }
}

/// From 0 to 1, how plainly the cells show more than one colour. A wallpaper or a table repeats as
/// a board does, but nearly all in one colour.
fn variety(cells: &[Rc<Tile>], palette: &Palette) -> f32 {
    let share_of = |color| share(cells, |cell| palette.nearest(cell.color).0 == color);
    let minority = 1.0 - (0..palette.0.len()).map(share_of).fold(0.0, f32::max);
    (palette.gap().unwrap_or(0.0) / PLAIN_GAP).min(1.0) * (minority / 0.08).min(1.0)
}

/// Whether few cells are doubtful, and none is nearly halfway between two colours.
fn has_clear_colors(cells: &[Rc<Tile>], palette: &Palette) -> bool {
    let doubt = |cell: &Tile| palette.nearest(cell.color).1;
    share(cells, |cell| doubt(cell) > DOUBTFUL) < 0.2 && cells.iter().all(|cell| doubt(cell) < 0.75)
}

/// How far the patches of a cell are, on average, from the same patches of the cells of its colour.
/// It is large when the grid is off, since a cell then holds parts of several.
fn misfit(cells: &[Rc<Tile>], palette: &Palette) -> f32 {
    let mut groups: Vec<Vec<&Tile>> = vec![Vec::new(); palette.0.len()];
    for cell in cells {
        groups[palette.nearest(cell.color).0].push(cell);
    }
    let patches = cells[0].patches.len();
    let mut total = 0.0;
    for group in &groups {
        for patch in 0..patches {
            let colors = || group.iter().map(|cell| cell.patches[patch]);
            let mean =
                [0, 1, 2].map(|c| colors().map(|color| color[c]).sum::<f32>() / group.len() as f32);
            total += colors().map(|color| distance(color, mean)).sum::<f32>();
        }
    }
    total / (cells.len() * patches) as f32
}
