//! The boxes around the things in a picture: its flat patches, and its connected strokes.
//!
//! This is connected-component labelling by runs, with a union-find. It is done at several
//! thresholds, since no single one both sees a faint outline and passes over a texture.

use super::canvas::Canvas;

/// The steps in colour from which a pixel counts as part of a stroke.
const THRESHOLDS: [u8; 4] = [3, 8, 20, 50];

/// Anything thinner, in pixels, is a speck or a line.
const LEAST_SIDE: f32 = 4.0;

/// Only the largest shapes are kept, since the rest are mostly letters.
const MOST_SHAPES: usize = 600;

/// A box. Each pair is along x and then along y.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub centre: [f32; 2],
    pub size: [f32; 2],
}

/// Some pixels of one row, all flat or all stroke. The root of a set holds the bounds of the set.
struct Run {
    end: u32,
    is_stroke: bool,
    parent: usize,
    least: [u32; 2],
    most: [u32; 2],
}

/// The shapes on a canvas, largest first.
pub(super) fn shapes(canvas: &Canvas) -> Vec<Shape> {
    let mut found: Vec<Shape> = THRESHOLDS
        .iter()
        .flat_map(|&least| components(canvas, least))
        .collect();
    found.sort_by(|a, b| (b.size[0] * b.size[1]).total_cmp(&(a.size[0] * a.size[1])));
    let mut kept: Vec<Shape> = Vec::new();
    for shape in found {
        let is_same = |other: &Shape| {
            (0..2).all(|axis| {
                (other.centre[axis] - shape.centre[axis]).abs() <= 1.0
                    && (other.size[axis] - shape.size[axis]).abs() <= 1.0 + 0.04 * shape.size[axis]
            })
        };
        if kept.len() < MOST_SHAPES && !kept.iter().any(is_same) {
            kept.push(shape);
        }
    }
    kept
}

fn components(canvas: &Canvas, threshold: u8) -> Vec<Shape> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (y, row) in (0..).zip(canvas.steps.chunks(canvas.width)) {
        let (first, mut start) = (runs.len(), 0);
        for pixels in row.chunk_by(|&a, &b| (a >= threshold) == (b >= threshold)) {
            let (end, is_stroke) = (start + pixels.len() as u32, pixels[0] >= threshold);
            let run = runs.len();
            runs.push(Run {
                end,
                is_stroke,
                parent: run,
                least: [start, y],
                most: [end, y + 1],
            });
            for other in above.clone() {
                if runs[other].is_stroke == is_stroke {
                    join(&mut runs, other, run);
                }
                above.start += usize::from(runs[other].end <= end);
                if runs[other].end >= end {
                    break;
                }
            }
            start = end;
        }
        above = first..runs.len();
    }
    let roots = runs
        .iter()
        .enumerate()
        .filter(|(at, run)| run.parent == *at);
    roots
        .map(|(_, run)| {
            // A step marks the pixels on both its sides, which thickens strokes and thins patches.
            let correction = if run.is_stroke { -2.0 } else { 2.0 };
            Shape {
                centre: [0, 1].map(|axis| (run.least[axis] + run.most[axis]) as f32 / 2.0),
                size: [0, 1].map(|axis| (run.most[axis] - run.least[axis]) as f32 + correction),
            }
        })
        .filter(
            |Shape {
                 size: [width, height],
                 ..
             }| width.min(*height) >= LEAST_SIDE.max(width.max(*height) / 6.0),
        )
        .collect()
}

fn join(runs: &mut [Run], a: usize, b: usize) {
    let [a, b] = [a, b].map(|mut at| {
        while runs[at].parent != at {
            runs[at].parent = runs[runs[at].parent].parent;
            at = runs[at].parent;
        }
        at
    });
    let (root, child) = (a.min(b), a.max(b));
    runs[child].parent = root;
    for axis in 0..2 {
        runs[root].least[axis] = runs[root].least[axis].min(runs[child].least[axis]);
        runs[root].most[axis] = runs[root].most[axis].max(runs[child].most[axis]);
    }
}
