//! The lattices on which shapes repeat. Each is a guess at where the cells of a board are.
//!
//! A shape and its nearest twins suggest a pitch. Every shape that lies on that lattice then joins
//! it, nearest first, and the lattice is fitted to them by least squares as they do.

use super::shapes::Shape;

/// The least distance between cells, in pixels.
const LEAST_PITCH: f32 = 7.0;

/// How many times wider than tall a cell may be, or the reverse.
const MOST_STRETCH: f32 = 3.0;

/// Only the lattices that explain most are looked at closely.
const MOST_LATTICES: usize = 20;

/// A cell's column and row on a lattice, counted from any one cell.
pub(super) type Place = [i32; 2];

/// The centres of cells without end. Each pair is along x and then along y.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    pub origin: [f32; 2],
    pub pitch: [f32; 2],
}

/// A rectangle of cells, with both its ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Block {
    pub first: Place,
    pub last: Place,
}

impl Lattice {
    /// The coordinate of a cell's centre, or of a point between two centres.
    pub fn at(&self, axis: usize, index: f32) -> f32 {
        self.origin[axis] + index * self.pitch[axis]
    }

    fn index(&self, axis: usize, coordinate: f32) -> f32 {
        (coordinate - self.origin[axis]) / self.pitch[axis]
    }

    fn is_like(&self, other: &Self) -> bool {
        (0..2).all(|axis| {
            let index = self.index(axis, other.origin[axis]);
            (self.pitch[axis] - other.pitch[axis]).abs() < 0.03 * self.pitch[axis] + 0.3
                && (index - index.round()).abs() < 0.06
        })
    }

    /// The cells that `shape` covers, if it is a twin of `seed` or several of them run together.
    fn block_of(&self, shape: &Shape, seed: &Shape) -> Option<Block> {
        let span = |axis: usize| {
            let pitch = self.pitch[axis];
            let spare = (shape.size[axis] - seed.size[axis]) / 2.0;
            let ends = [-spare, spare].map(|spare| self.index(axis, shape.centre[axis] + spare));
            let [first, last] = ends.map(|end| (end + 0.5).floor());
            let slack = 0.07 + 1.0 / pitch;
            let fits = (ends[0] - first).abs() < slack && (ends[1] - last).abs() < slack;
            let can_merge = seed.size[axis] > 0.85 * pitch;
            (fits && (first == last || can_merge && first < last))
                .then_some([first as i32, last as i32])
        };
        let (columns, rows) = (span(0)?, span(1)?);
        Some(Block {
            first: [columns[0], rows[0]],
            last: [columns[1], rows[1]],
        })
    }
}

impl Block {
    /// The number of columns, or of rows.
    pub fn count(&self, axis: usize) -> usize {
        (self.last[axis] - self.first[axis] + 1) as usize
    }

    /// The cells, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (self.first[1]..=self.last[1])
            .flat_map(move |row| (self.first[0]..=self.last[0]).map(move |column| [column, row]))
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            first: [0, 1].map(|axis| self.first[axis].min(other.first[axis])),
            last: [0, 1].map(|axis| self.last[axis].max(other.last[axis])),
        }
    }

    /// Whether no more than so many steps, straight or diagonal, lead from one block to the other.
    fn is_within(&self, cells: i32, other: &Self) -> bool {
        (0..2).all(|axis| {
            other.first[axis] - self.last[axis] <= cells
                && self.first[axis] - other.last[axis] <= cells
        })
    }
}

/// A lattice, and the cells over which shapes were seen to follow it.
pub(super) struct Guess {
    pub lattice: Lattice,
    pub block: Block,
    /// It grows with the number and the size of the shapes, and with how well they fill the block.
    weight: f32,
}

/// The best guesses, the best first.
pub(super) fn guesses(shapes: &[Shape]) -> Vec<Guess> {
    let mut guesses: Vec<Guess> = Vec::new();
    // The pitches of the lattices that each shape is already part of.
    let mut tried: Vec<Vec<[f32; 2]>> = vec![Vec::new(); shapes.len()];
    for (at, seed) in shapes.iter().enumerate() {
        for pitch in pitches(seed, shapes) {
            let is_tried = |old: &[f32; 2]| {
                (0..2).all(|axis| (old[axis] - pitch[axis]).abs() < 1.0 + 0.02 * pitch[axis])
            };
            if !tried[at].iter().any(is_tried) {
                let (guess, members) = follow(seed, pitch, shapes);
                for member in members {
                    tried[member].push(guess.lattice.pitch);
                }
                if guess.block.count(0).min(guess.block.count(1)) >= 2 {
                    guesses.push(guess);
                }
            }
        }
    }
    guesses.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let mut best: Vec<Guess> = Vec::new();
    for guess in guesses {
        let is_repeat = |old: &Guess| {
            let place = [0, 1]
                .map(|axis| old.lattice.index(axis, guess.lattice.origin[axis]).round() as i32);
            old.lattice.is_like(&guess.lattice)
                && old.block.is_within(
                    0,
                    &Block {
                        first: place,
                        last: place,
                    },
                )
        };
        if best.len() < MOST_LATTICES && !best.iter().any(is_repeat) {
            best.push(guess);
        }
    }
    best
}

/// The distances to the nearest twins in line with `seed`, and its own size, for cells that touch.
fn pitches(seed: &Shape, shapes: &[Shape]) -> Vec<[f32; 2]> {
    let is_twin = |shape: &&Shape| {
        (0..2)
            .all(|axis| (shape.size[axis] - seed.size[axis]).abs() <= 1.5 + 0.15 * seed.size[axis])
    };
    let mut nearest = [f32::INFINITY; 2];
    for twin in shapes.iter().filter(is_twin) {
        let apart = [0, 1].map(|axis| (twin.centre[axis] - seed.centre[axis]).abs());
        for (along, across) in [(0, 1), (1, 0)] {
            if apart[along] > 0.8 * seed.size[along]
                && apart[across] <= 1.0 + 0.05 * seed.size[across]
            {
                nearest[along] = nearest[along].min(apart[along]);
            }
        }
    }
    let mut pitches = vec![nearest, [nearest[0].min(nearest[1]); 2]];
    if seed.size[0].min(seed.size[1]) >= 2.0 * LEAST_PITCH {
        pitches.push(seed.size);
    }
    pitches.retain(|pitch| {
        (0..2).all(|axis| {
            let least = LEAST_PITCH.max(0.8 * seed.size[axis]);
            (least..=8.0 * seed.size[axis]).contains(&pitch[axis])
                && pitch[axis] <= MOST_STRETCH * pitch[1 - axis]
        })
    });
    pitches
}

/// Gathers the shapes on the lattice through `seed`. Also gives the numbers of those that are its twins.
fn follow(seed: &Shape, pitch: [f32; 2], shapes: &[Shape]) -> (Guess, Vec<usize>) {
    let mut lattice = Lattice {
        origin: seed.centre,
        pitch,
    };
    let mut block = Block {
        first: [0, 0],
        last: [0, 0],
    };
    let mut fits = pitch.map(LineFit::with_slope);
    let mut covered: Vec<Block> = Vec::new();
    let mut twins = Vec::new();
    let could_join = |&at: &usize| {
        (0..2).all(|axis| {
            let spare = shapes[at].size[axis] - seed.size[axis];
            let slack = 0.14 * pitch[axis] + 2.0;
            spare > -slack && (spare < slack || seed.size[axis] > 0.85 * pitch[axis])
        })
    };
    let distance = |at: usize| {
        let reach = |axis: usize| {
            (shapes[at].centre[axis] - seed.centre[axis]).abs() + shapes[at].size[axis] / 2.0
        };
        (reach(0) + reach(1)) as u32
    };
    let mut order: Vec<_> = (0..shapes.len())
        .filter(could_join)
        .map(|at| (distance(at), at))
        .collect();
    order.sort_unstable();
    for (_, at) in order {
        let shape = &shapes[at];
        let Some(cells) = lattice
            .block_of(shape, seed)
            .filter(|cells| block.is_within(2, cells))
        else {
            continue;
        };
        let is_twin = cells.first == cells.last;
        let spans = |axis: usize| {
            cells.first[axis] < block.first[axis] && cells.last[axis] > block.last[axis]
        };
        if is_twin {
            twins.push(at);
        } else if covered.len() > 5 && (spans(0) || spans(1)) {
            // It is a panel behind the cells.
            continue;
        }
        if !covered.contains(&cells) {
            covered.push(cells);
            block = block.joined(cells);
            for (axis, fit) in fits.iter_mut().enumerate() {
                let spare = if is_twin {
                    0.0
                } else {
                    (shape.size[axis] - seed.size[axis]) / 2.0
                };
                fit.add(cells.first[axis] as f32, shape.centre[axis] - spare);
                fit.add(cells.last[axis] as f32, shape.centre[axis] + spare);
                (lattice.origin[axis], lattice.pitch[axis]) = fit.line();
            }
        }
    }
    let filled = covered.len() as f32 / (block.count(0) * block.count(1)) as f32;
    let weight =
        (covered.len() as f32).powf(0.75) * (seed.size[0] + seed.size[1]) * filled.min(1.0).sqrt();
    (
        Guess {
            lattice,
            block,
            weight,
        },
        twins,
    )
}

/// The least-squares line through some points, which leans to a given slope while they are few.
struct LineFit {
    slope: f32,
    count: f32,
    x: f32,
    y: f32,
    xx: f32,
    xy: f32,
}

impl LineFit {
    fn with_slope(slope: f32) -> Self {
        Self {
            slope,
            count: 0.0,
            x: 0.0,
            y: 0.0,
            xx: 0.0,
            xy: 0.0,
        }
    }

    fn add(&mut self, x: f32, y: f32) {
        self.count += 1.0;
        self.x += x;
        self.y += y;
        self.xx += x * x;
        self.xy += x * y;
    }

    /// The value at 0, and the slope.
    fn line(&self) -> (f32, f32) {
        let covariance = self.xy - self.x * self.y / self.count;
        let variance = self.xx - self.x * self.x / self.count;
        let slope = (covariance + self.slope) / (variance + 1.0);
        ((self.y - slope * self.x) / self.count, slope)
    }
}
