//! How one cell looks, in a form that can be compared with another.

use super::canvas::Canvas;
use super::colors::{Color, distance};
use super::lattice::{Lattice, Place};

/// A cell is cut into this many bins each way.
const BINS: usize = 12;

/// The bins at each side that a neighbour can reach into.
const RIM: usize = 2;

/// The middle of a cell is cut into this many patches each way.
const PATCHES: usize = 4;

/// Edges weaker than this, in pixels of a full edge, are no evidence.
const FAINT: f32 = 0.02;

/// An edge this strong is surely there.
const SEEN: f32 = 0.1;

/// The share of a cell's side that gives its colour.
const MIDDLE: f32 = 0.75;

pub(super) struct Tile {
    /// The mean colour of the middle.
    pub color: Color,
    /// The colours of the patches of the middle.
    pub patches: Vec<Color>,
    /// Where the upright and the level edges are. It is the same for a lit and an unlit button.
    outline: [Vec<f32>; 2],
    /// The same away from the rim, where a drawing in the cell is.
    drawing: [Vec<f32>; 2],
    /// Whether it is blank, and lacks an edge on one of its four sides too.
    pub is_bare: bool,
    /// Whether nothing is drawn away from the rim.
    pub is_blank: bool,
    /// The share of its width or height that is in the picture, whichever is less.
    pub shown: f32,
}

/// The colours of the middle of a cell, cut into `parts` each way.
pub(super) fn middle(canvas: &Canvas, lattice: &Lattice, place: Place, parts: usize) -> Vec<Color> {
    let [xs, ys] = lines(lattice, place, MIDDLE, parts);
    let means = canvas.means(&xs, &ys);
    means
        .iter()
        .map(|mean| [mean[0], mean[1], mean[2]])
        .collect()
}

/// The lines that cut a square of `side` cells around a cell's centre into `parts` each way.
fn lines(lattice: &Lattice, place: Place, side: f32, parts: usize) -> [Vec<f32>; 2] {
    [0, 1].map(|axis| {
        let offsets = (0..=parts).map(|line| side * (line as f32 / parts as f32 - 0.5));
        offsets
            .map(|offset| lattice.at(axis, place[axis] as f32 + offset))
            .collect()
    })
}

impl Tile {
    pub fn new(canvas: &Canvas, lattice: &Lattice, place: Place) -> Self {
        // One more bin at each side lets edges be blurred, so that a small shift changes little.
        let wide = BINS + 2;
        let [xs, ys] = lines(lattice, place, wide as f32 / BINS as f32, wide);
        let means = canvas.means(&xs, &ys);
        let edges = |axis: usize, rim: usize| -> Vec<f32> {
            let (stride, unit) = (
                [1, wide][axis],
                lattice.pitch[axis] / (BINS * 4 * 255) as f32,
            );
            let bins = 1 + rim..=BINS - rim;
            let all = bins
                .clone()
                .flat_map(|row| bins.clone().map(move |column| row * wide + column));
            let edge = |at: usize| means[at][3 + axis];
            all.map(|at| (edge(at - stride) + 2.0 * edge(at) + edge(at + stride)) * unit)
                .collect()
        };
        let outline = [0, 1].map(|axis| edges(axis, 0));
        let drawing = [0, 1].map(|axis| edges(axis, RIM));
        let is_missing = |edges: &Vec<f32>| edges.iter().all(|&edge| edge < SEEN);
        let is_blank = drawing.iter().any(is_missing);
        let has_side = |axis: usize, first: usize| {
            let (step, along) = [(1, BINS), (BINS, 1)][axis];
            let is_edge = |line: usize| {
                (BINS / 3..BINS * 2 / 3).all(|at| outline[axis][line * step + at * along] >= SEEN)
            };
            (first..first + BINS / 3).any(is_edge)
        };
        let is_outlined = (0..2).all(|axis| has_side(axis, 0) && has_side(axis, BINS * 2 / 3));
        let shown = [(0, canvas.width), (1, canvas.height)].map(|(axis, end)| {
            let [from, to] = [-0.5, 0.5].map(|side| {
                lattice
                    .at(axis, place[axis] as f32 + side)
                    .clamp(0.0, end as f32)
            });
            (to - from) / lattice.pitch[axis]
        });
        Self {
            color: middle(canvas, lattice, place, 1)[0],
            patches: middle(canvas, lattice, place, PATCHES),
            is_bare: is_blank && !is_outlined,
            is_blank,
            outline: outline.map(normalised),
            drawing: drawing.map(normalised),
            shown: shown[0].min(shown[1]),
        }
    }

    /// The correlation of two cells' edges, up to 1. Upright and level edges must both agree, so
    /// that a frame's line does not pass for a cell.
    pub fn likeness(&self, other: &Self) -> f32 {
        let both = |a: &[Vec<f32>; 2], b: &[Vec<f32>; 2]| dot(&a[0], &b[0]).min(dot(&a[1], &b[1]));
        both(&self.outline, &other.outline).max(both(&self.drawing, &other.drawing) - 0.1)
    }

    /// The mean distance between the colours of two cells, patch by patch.
    pub fn difference(&self, other: &Self) -> f32 {
        let pairs = self.patches.iter().zip(&other.patches);
        pairs.map(|(&a, &b)| distance(a, b)).sum::<f32>() / self.patches.len() as f32
    }
}

/// With a mean of 0 and a length of 1, or much less if all the edges are faint.
fn normalised(mut edges: Vec<f32>) -> Vec<f32> {
    let count = edges.len() as f32;
    let mean = edges.iter().sum::<f32>() / count;
    edges.iter_mut().for_each(|edge| *edge -= mean);
    let length = (dot(&edges, &edges) + count * FAINT * FAINT).sqrt();
    edges.iter_mut().for_each(|edge| *edge /= length);
    edges
}

/// It keeps eight sums, which lets the compiler use vectors. Lengths are multiples of eight.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum()
}
