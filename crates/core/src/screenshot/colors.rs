//! Sorts the cells' colours into groups, by Ward's method (1963).
//!
//! The two groups whose union adds least to the squared error are merged, again and again. The
//! result is the last stage, going backwards, whose groups are all plainly apart.

use std::collections::BTreeMap;

/// Red, green and blue, each from 0 to 255.
pub(super) type Color = [f32; 3];

/// The most colours that are told apart without being asked for.
const MOST_UNASKED: usize = 6;

/// Colours closer than this are the same.
const LEAST_GAP: f32 = 4.0;

/// Merging starts from at most this many groups, since its time grows with their cube.
const MOST_GROUPS: usize = 64;

/// A cell is doubtful once it is this far from its own colour, as a share of the way to another.
pub(super) const DOUBTFUL: f32 = 0.3;

pub(super) fn distance(a: Color, b: Color) -> f32 {
    (0..3)
        .map(|channel| (a[channel] - b[channel]).powi(2))
        .sum::<f32>()
        .sqrt()
}

/// How lit a colour looks: its brightness, and most of its vividness.
fn glow([red, green, blue]: Color) -> f32 {
    let vividness = red.max(green).max(blue) - red.min(green).min(blue);
    0.299 * red + 0.587 * green + 0.114 * blue + 0.7 * vividness
}

#[derive(Clone, Copy, Default)]
struct Group {
    count: f32,
    mean: Color,
    /// The sum of the squared distances from the mean.
    error: f32,
}

impl Group {
    fn cost_of_merging(&self, other: &Self) -> f32 {
        distance(self.mean, other.mean).powi(2) * self.count * other.count
            / (self.count + other.count)
    }

    fn merged(&self, other: &Self) -> Self {
        let count = self.count + other.count;
        Self {
            count,
            mean: [0, 1, 2]
                .map(|c| (self.mean[c] * self.count + other.mean[c] * other.count) / count),
            error: self.error + other.error + self.cost_of_merging(other),
        }
    }

    fn spread(&self) -> f32 {
        (self.error / self.count).sqrt()
    }
}

/// The colours of a board, from the least lit to the most.
pub(super) struct Palette(pub Vec<Color>);

impl Palette {
    /// Finds `asked` colours, or fewer if the cells show fewer. Unasked, it finds as many as are plain.
    pub fn of(cells: &[Color], asked: Option<usize>) -> Self {
        let mut groups = first_groups(cells);
        while groups.len() > asked.unwrap_or(MOST_UNASKED) || !are_apart(&groups, asked.is_some()) {
            let cost = |&(a, b): &(usize, usize)| groups[a].cost_of_merging(&groups[b]).to_bits();
            let Some((a, b)) = pairs(groups.len()).min_by_key(cost) else {
                break;
            };
            groups[a] = groups[a].merged(&groups[b]);
            groups.swap_remove(b);
        }
        let mut colors: Vec<Color> = groups.iter().map(|group| group.mean).collect();
        colors.sort_by(|&a, &b| glow(a).total_cmp(&glow(b)));
        Self(colors)
    }

    /// The number of the nearest colour, and the distance to it over the distance to the next nearest.
    pub fn nearest(&self, cell: Color) -> (usize, f32) {
        let mut distances: Vec<_> = self
            .0
            .iter()
            .map(|&color| distance(cell, color))
            .zip(0..)
            .collect();
        distances.sort_by(|a, b| a.0.total_cmp(&b.0));
        let next = distances.get(1).map_or(6.0 * LEAST_GAP, |next| next.0);
        (distances[0].1, distances[0].0 / next)
    }

    /// The distance between the two closest colours, if there are two.
    pub fn gap(&self) -> Option<f32> {
        pairs(self.0.len())
            .map(|(a, b)| distance(self.0[a], self.0[b]))
            .reduce(f32::min)
    }
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|b| (0..b).map(move |a| (a, b)))
}

/// The cells, pooled in the smallest cubes of colour that leave few enough groups.
fn first_groups(cells: &[Color]) -> Vec<Group> {
    let mut side = 2.0;
    loop {
        let mut cubes: BTreeMap<[u8; 3], Group> = BTreeMap::new();
        for &mean in cells {
            let group = cubes
                .entry(mean.map(|value| (value / side) as u8))
                .or_default();
            *group = group.merged(&Group {
                count: 1.0,
                mean,
                error: 0.0,
            });
        }
        if cubes.len() <= MOST_GROUPS {
            return cubes.into_values().collect();
        }
        side *= 1.5;
    }
}

/// Whether each group is a colour of the game, and not a shade that a glow or a pointer gives.
fn are_apart(groups: &[Group], are_asked_for: bool) -> bool {
    let gap = |(a, b): (usize, usize)| distance(groups[a].mean, groups[b].mean);
    let widest = pairs(groups.len()).map(gap).fold(0.0, f32::max);
    pairs(groups.len()).all(|(a, b)| {
        let spread = groups[a].spread() + groups[b].spread();
        let least = match (groups.len(), are_asked_for) {
            (2, _) => 0.0,
            (_, true) => (0.08 * widest).max(1.5 * spread),
            _ if groups[a].count.min(groups[b].count) < 2.0 => (0.45 * widest).max(4.0 * spread),
            _ => (0.25 * widest).max(4.0 * spread),
        };
        gap((a, b)) >= least.max(LEAST_GAP)
    })
}
