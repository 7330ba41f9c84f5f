//! The graphs that have a name. A new one is a variant, with its name, its rows and its points.

use std::fmt;
use std::str::FromStr;

use gridmend_messages::{Message, message};
use rustc_hash::FxHashMap;

/// A place in space. Lights are neighbours by how their points differ.
type Point = [i64; 3];

/// A named graph. It is written as `hex:3` or `box:2x4x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// `ring:N`: each light has two neighbours.
    Ring(usize),
    /// `hex:N`: hexagons in rows of N, N+1, ..., 2N-1, ..., N.
    Hex(usize),
    /// `triangle:N`: hexagons in rows of 1 to N.
    Triangle(usize),
    /// `honeycomb:RxC`: R rows of C hexagons, every second row shifted right.
    Honeycomb(usize, usize),
    /// `box:AxBxC`: A layers, each of B rows of C.
    Box(usize, usize, usize),
    /// `cube:N`: the surface, as a net of the top; left, front, right and back; and the bottom.
    Cube(usize),
}

impl Shape {
    /// The number of lights, or `u64::MAX` if there are more.
    pub(crate) fn vertex_count(self) -> u64 {
        let product = |sides: &[usize]| {
            sides
                .iter()
                .fold(1_u64, |product, &side| product.saturating_mul(side as u64))
        };
        match self {
            Self::Ring(n) => n as u64,
            Self::Hex(n) => product(&[3, n, n.saturating_sub(1)]).saturating_add(u64::from(n > 0)),
            Self::Triangle(n) => product(&[n, n.saturating_add(1)]) / 2,
            Self::Honeycomb(rows, columns) => product(&[rows, columns]),
            Self::Box(layers, rows, columns) => product(&[layers, rows, columns]),
            Self::Cube(n) => product(&[6, n, n]),
        }
    }

    /// Whether its cells are hexagons.
    pub(crate) fn is_hexagonal(self) -> bool {
        matches!(self, Self::Hex(_) | Self::Triangle(_) | Self::Honeycomb(..))
    }

    /// The rows in which its lights are written: each one's indent in half cells, and its length.
    pub fn rows(self) -> Vec<(usize, usize)> {
        match self {
            Self::Ring(n) => vec![(0, n)],
            Self::Hex(n) => (1..2 * n)
                .map(|row| (row.abs_diff(n), 2 * n - 1 - row.abs_diff(n)))
                .collect(),
            Self::Triangle(n) => (1..=n).map(|length| (n - length, length)).collect(),
            Self::Honeycomb(rows, columns) => (0..rows).map(|row| (row % 2, columns)).collect(),
            Self::Box(layers, rows, columns) => vec![(0, columns); layers * rows],
            Self::Cube(n) => [(2 * n, n), (0, 4 * n), (2 * n, n)]
                .into_iter()
                .flat_map(|row| vec![row; n])
                .collect(),
        }
    }

    /// For each light, its row and its half cells from the left, as it is written.
    pub fn places(self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.rows().into_iter().enumerate();
        rows.flat_map(|(row, (indent, length))| {
            (0..length).map(move |column| (row, indent + 2 * column))
        })
    }

    fn points(self) -> Vec<Point> {
        let point = |(row, across): (usize, usize)| {
            let (row, across) = (row as i64, across as i64);
            match self {
                Self::Ring(_) => [across, 0, 0],
                Self::Box(_, rows, _) => [row / rows as i64 * 2, row % rows as i64 * 2, across],
                Self::Cube(n) => on_cube(n as i64, row, across / 2),
                // Three axes that add up to 0, so that a turn only exchanges them.
                _ => [2 * row, across - row, -across - row],
            }
        };
        self.places().map(point).collect()
    }

    pub(super) fn edges(self) -> Vec<(usize, usize)> {
        let steps: &[Point] = match self {
            Self::Ring(n) => {
                return (0..n)
                    .map(|one| (one, (one + 1) % n))
                    .filter(|(a, b)| a != b)
                    .collect();
            }
            Self::Box(..) => &[[2, 0, 0], [0, 2, 0], [0, 0, 2]],
            // The short steps go round an edge.
            Self::Cube(_) => &[
                [2, 0, 0],
                [0, 2, 0],
                [0, 0, 2],
                [1, 1, 0],
                [1, -1, 0],
                [1, 0, 1],
                [1, 0, -1],
                [0, 1, 1],
                [0, 1, -1],
            ],
            _ => &[[2, -2, 0], [2, 0, -2], [0, 2, -2]],
        };
        let points = self.points();
        let vertices = numbered(&points);
        let is_apart = |step: &&Point| self != Self::Cube(1) || !step.contains(&2);
        let mut edges = Vec::new();
        for (vertex, point) in points.iter().enumerate() {
            let next = steps
                .iter()
                .filter(is_apart)
                .filter_map(|step| vertices.get(&[0, 1, 2].map(|axis| point[axis] + step[axis])));
            edges.extend(next.map(|&other| (vertex, other)));
        }
        edges
    }

    /// The turns and mirrorings that lay it on itself, as where each light goes.
    pub(crate) fn motions(self) -> Vec<Vec<usize>> {
        if let Self::Ring(n) = self {
            let turned = |by: usize| (0..n).map(move |light| (light + by) % n);
            return (0..n)
                .flat_map(|by| [turned(by).collect(), turned(by).rev().collect()])
                .collect();
        }
        let points = self.points();
        let vertices = numbered(&at_origin(points.clone()));
        let orders = [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ];
        let motion = |number: usize| {
            let moved = |point: &Point| {
                [0, 1, 2].map(|axis| point[orders[number / 8][axis]] * [1, -1][number >> axis & 1])
            };
            at_origin(points.iter().map(moved).collect())
                .iter()
                .map(|point| vertices.get(point).copied())
                .collect()
        };
        (0..48).filter_map(motion).collect()
    }
}

/// The centre of a cell of the net, with x to the right, y down and z to the back, all doubled.
fn on_cube(n: i64, row: i64, column: i64) -> Point {
    let (down, right, far) = (row % n * 2 + 1, column % n * 2 + 1, 2 * n);
    match (row / n, column / n) {
        (0, _) => [right, 0, far - down],
        (2, _) => [right, far, down],
        (_, 0) => [0, down, far - right],
        (_, 1) => [right, down, 0],
        (_, 2) => [far, down, right],
        _ => [far - right, down, far],
    }
}

fn numbered(points: &[Point]) -> FxHashMap<Point, usize> {
    points.iter().copied().zip(0..).collect()
}

fn at_origin(mut points: Vec<Point>) -> Vec<Point> {
    for axis in 0..3 {
        let least = points.iter().map(|point| point[axis]).min().unwrap_or(0);
        points.iter_mut().for_each(|point| point[axis] -= least);
    }
    points
}

impl Shape {
    /// Whether `text` starts like the name of a shape, and so is no file's name or content.
    pub(crate) fn is_named_by(text: &str) -> bool {
        let names = ["ring", "hex", "triangle", "honeycomb", "box", "cube"];
        let (name, sides) = text.trim().split_once(':').unwrap_or((text, ""));
        // A mistyped name must not pass for a graph of one vertex.
        let has_sides =
            !sides.is_empty() && sides.chars().all(|it| it.is_ascii_digit() || it == 'x');
        names
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name.trim()))
            || has_sides && name.chars().all(char::is_alphabetic) && !name.is_empty()
    }
}

impl FromStr for Shape {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = text.to_ascii_lowercase();
        let (name, sides) = text.split_once(':').unwrap_or((&text, ""));
        let side = |digits: &str| digits.trim().parse().ok().filter(|&side| side > 0);
        let sides: Option<Vec<usize>> = sides.split(['x', '×', '*']).map(side).collect();
        Ok(match (name.trim(), sides.as_deref()) {
            ("ring", Some(&[n])) => Self::Ring(n),
            ("hex", Some(&[n])) => Self::Hex(n),
            ("triangle", Some(&[n])) => Self::Triangle(n),
            ("honeycomb", Some(&[rows, columns])) => Self::Honeycomb(rows, columns),
            ("box", Some(&[layers, rows, columns])) => Self::Box(layers, rows, columns),
            ("cube", Some(&[n])) => Self::Cube(n),
            _ => return Err(message!("shape-unknown")),
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ring(n) => write!(f, "ring:{n}"),
            Self::Hex(n) => write!(f, "hex:{n}"),
            Self::Triangle(n) => write!(f, "triangle:{n}"),
            Self::Honeycomb(rows, columns) => write!(f, "honeycomb:{rows}x{columns}"),
            Self::Box(layers, rows, columns) => write!(f, "box:{layers}x{rows}x{columns}"),
            Self::Cube(n) => write!(f, "cube:{n}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lights::Graph;

    #[test]
    fn shapes_have_their_lights_edges_and_symmetries() {
        for (name, lights, edges, motions) in [
            ("ring:7", 7, 7, 14),
            ("ring:2", 2, 1, 4),
            ("hex:3", 19, 42, 12),
            ("triangle:4", 10, 18, 6),
            ("honeycomb:3x4", 12, 23, 2),
            ("box:2x3x4", 24, 46, 8),
            ("cube:1", 6, 12, 48),
            ("cube:3", 54, 108, 48),
        ] {
            let shape: Shape = name.parse().unwrap();
            let graph = Graph::try_from(shape).unwrap();
            assert_eq!(shape.to_string(), name);
            assert_eq!(
                (
                    graph.vertex_count(),
                    graph.edges().count(),
                    shape.motions().len()
                ),
                (lights, edges, motions),
                "{name}"
            );
            for motion in shape.motions() {
                assert!(
                    graph
                        .edges()
                        .all(|(a, b)| graph.neighbours(motion[a]).any(|c| c == motion[b])),
                    "{name}"
                );
            }
        }
    }
}
