//! Where each light of a game lies in a drawing, as plain data.

mod lattice;
mod stress;
#[cfg(test)]
mod tests;

use std::f32::consts::TAU;

use gridmend_messages::Message;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

pub(super) use self::lattice::{LABEL_HALVES, Lattice, fold_width};
use super::shape::{Point, bounds};
use crate::lights::{Board, Game, Graph, Shape};
use gridmend_messages::escape;

/// The longest side of a drawing that shows each cell in detail.
pub(super) const MOST_CELLS_ACROSS: usize = 128;
/// A larger ring is drawn in rows.
pub(super) const MOST_IN_A_RING: usize = 200;
/// A larger graph without a shape is drawn in rows, without its edges.
pub(in crate::render) const MOST_IN_A_NETWORK: usize = 100;
/// The characters of a name that are drawn.
const LONGEST_NAME: usize = 24;
/// From one row of hexagons to the next.
const HEXAGON_ROW: f32 = 0.866_025_4;

/// A drawing of a game's lights. Points are across, then down, and a light is one unit wide.
///
/// ```
/// use gridmend_core::lights::{Graph, Shape};
/// use gridmend_core::picture::{Form, Geometry};
///
/// let geometry = Geometry::of_graph(&Graph::try_from(Shape::Hex(2))?).expect("it is small");
/// assert_eq!((geometry.form, geometry.width), (Form::Hexagon, 3.0));
/// assert_eq!(geometry.lights[3].centre[0], 1.5);
/// # Ok::<(), gridmend_core::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Geometry {
    /// Everything lies between 0 and this.
    pub width: f32,
    /// Everything lies between 0 and this.
    pub height: f32,
    /// The form of every light.
    pub form: Form,
    /// In reading order, or in the order of the vertices.
    pub lights: Vec<Spot>,
    /// The lines to draw under the lights, each between two of them, counted from 0. There are none
    /// where neighbours touch.
    pub edges: Vec<[usize; 2]>,
    /// If the edges run one way, the head of an arrow for each, as three corners in clockwise order.
    pub arrows: Vec<[[f32; 2]; 3]>,
    /// The names of parts, such as a box's layers.
    pub labels: Vec<Label>,
}

/// The form of a light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Form {
    /// A cell of a grid.
    Square,
    /// A hexagon that stands on a corner.
    Hexagon,
    /// A vertex that lines join to its neighbours. There is room for its name below it.
    Disc,
}

/// The place of one light.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Spot {
    /// The middle.
    pub centre: [f32; 2],
    /// The corners, clockwise. A hole has none.
    pub outline: Vec<[f32; 2]>,
    /// For a vertex, its name or its number from 1, cut short and with control characters spelled out.
    pub name: Option<String>,
}

/// Words in a drawing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "GeometryLabel")
)]
#[non_exhaustive]
pub struct Label {
    /// The middle of the words, which have half a unit of height.
    pub at: [f32; 2],
    /// The words.
    pub text: Message,
}

impl Form {
    /// The corners of a light that is `width` wide.
    pub(crate) fn outline(self, [x, y]: Point, width: f32) -> Vec<Point> {
        let (corners, first, radius) = match self {
            Self::Square => (4_u8, 0.5, 0.5_f32.sqrt()),
            Self::Hexagon => (6, 0.0, 0.5 / HEXAGON_ROW),
            Self::Disc => (24, 0.0, 0.5),
        };
        let corner = |corner| {
            let [across, down] = on_circle(
                (f32::from(corner) + first) / f32::from(corners),
                radius * width,
            );
            rounded([x + across, y + down])
        };
        (0..corners).map(corner).collect()
    }
}

impl Geometry {
    /// The lights of any game, unless they are more than 128 across.
    pub fn of(game: &Game) -> Option<Self> {
        match game.rules().graph() {
            Some(graph) => Self::of_graph(graph),
            None => Self::of_board(game.dark_board()),
        }
    }

    /// A named shape as itself, and another graph of up to 100 vertices with its edges. A larger
    /// one is folded into rows, unless they would be more than 128 across.
    pub fn of_graph(graph: &Graph) -> Option<Self> {
        let count = graph.vertex_count();
        if count > MOST_CELLS_ACROSS.pow(2) {
            return None;
        }
        let names: Vec<String> = (0..count).map(|vertex| short_name(graph, vertex)).collect();
        let name_width = names.iter().map(|name| name.width()).max().unwrap_or(0) as f32 * 0.17;
        let network = |points| Self::of_network(graph, points, name_width);
        let spacing = (name_width + 0.3).max(1.7);
        let mut geometry = match graph.shape() {
            Some(Shape::Ring(..=MOST_IN_A_RING)) => network(stress::circle(count, spacing)),
            None if count <= MOST_IN_A_NETWORK => network(stress::lay_out(graph, spacing)),
            _ => Self::of_lattice(&Lattice::new(graph))?,
        };
        for (spot, name) in geometry.lights.iter_mut().zip(names) {
            spot.name = Some(name);
        }
        Some(geometry)
    }

    fn of_board(board: &Board) -> Option<Self> {
        let size = board.size();
        if size.rows().max(size.columns()) > MOST_CELLS_ACROSS {
            return None;
        }
        let centres = size
            .positions()
            .map(|at| [at.column, at.row].map(|cells| cells as f32 + 0.5));
        let mut geometry = Self::new(
            Form::Square,
            [size.columns() as f32, size.rows() as f32],
            centres,
        );
        for (spot, at) in geometry.lights.iter_mut().zip(size.positions()) {
            spot.outline.retain(|_| board.light(at).is_some());
        }
        Some(geometry)
    }

    fn new(form: Form, size: Point, centres: impl Iterator<Item = Point>) -> Self {
        let spot = |centre| Spot {
            centre: rounded(centre),
            outline: form.outline(centre, 1.0),
            name: None,
        };
        let [width, height] = rounded(size);
        Self {
            width,
            height,
            form,
            lights: centres.map(spot).collect(),
            edges: Vec::new(),
            arrows: Vec::new(),
            labels: Vec::new(),
        }
    }

    fn of_lattice(lattice: &Lattice) -> Option<Self> {
        let (step, tips) = match lattice.form {
            Form::Hexagon => (HEXAGON_ROW, 1.0 / HEXAGON_ROW - HEXAGON_ROW),
            _ => (1.0, 0.0),
        };
        let (mut middles, mut bottom) = (Vec::new(), tips / 2.0);
        for row in &lattice.rows {
            let height = if row.is_empty() { 0.5 } else { step };
            middles.push(bottom + height / 2.0);
            bottom += height;
        }
        let size = [lattice.halves as f32 / 2.0, bottom + tips / 2.0];
        if size[0].max(size[1]) > MOST_CELLS_ACROSS as f32 {
            return None;
        }
        let mut centres = Vec::new();
        for (row, &y) in lattice.rows.iter().zip(&middles) {
            let lights = row.iter().flat_map(|run| run.lights());
            centres.extend(lights.map(|(vertex, half)| (vertex, [half as f32 / 2.0 + 0.5, y])));
        }
        centres.sort_by_key(|&(vertex, _)| vertex);
        let labels = lattice.labels.iter().map(|label| Label {
            at: [
                (label.indent + label.length) as f32 / 2.0,
                middles[label.row],
            ],
            text: label.text(),
        });
        let centres = centres.into_iter().map(|(_, centre)| centre);
        Some(Self {
            labels: labels.collect(),
            ..Self::new(lattice.form, size, centres)
        })
    }

    fn of_network(graph: &Graph, points: Vec<Point>, name_width: f32) -> Self {
        let side = (name_width / 2.0).max(0.6);
        let [near, far] = bounds(&points, 0.0);
        let centres = points
            .iter()
            .map(|[x, y]| [x - near[0] + side, y - near[1] + 0.6]);
        let size = [far[0] - near[0] + 2.0 * side, far[1] - near[1] + 1.6];
        let mut geometry = Self::new(Form::Disc, size, centres);
        geometry.edges = graph.edges().map(Into::into).collect();
        if graph.is_directed() {
            let ends = |edge: &[usize; 2]| edge.map(|end| geometry.lights[end].centre);
            geometry.arrows = geometry.edges.iter().map(ends).map(arrowhead).collect();
        }
        geometry
    }
}

/// The head of an arrow between two centres, whose tip touches the second disc or the name below it.
fn arrowhead([from, to]: [Point; 2]) -> [Point; 3] {
    let way = [to[0] - from[0], to[1] - from[1]];
    let [across, down] = way.map(|part| part / super::shape::length(way).max(f32::EPSILON));
    let corner = |(back, right): (f32, f32)| {
        rounded([
            to[0] - back * across - right * down,
            to[1] - back * down + right * across,
        ])
    };
    let tip = if down < -0.7 { 0.88 } else { 0.48 };
    [(tip, 0.0), (tip + 0.3, 0.13), (tip + 0.3, -0.13)].map(corner)
}

/// A vertex's name, safe to show and of a length that fits a drawing or a sentence.
pub(crate) fn short_name(graph: &Graph, vertex: usize) -> String {
    let name = escape(&graph.name(vertex));
    match name.char_indices().nth(LONGEST_NAME) {
        Some((cut, _)) => format!("{}...", &name[..cut]),
        None => name,
    }
}

/// The point that lies a share of a turn clockwise from the top.
fn on_circle(share: f32, radius: f32) -> Point {
    let (sine, cosine) = (share * TAU).sin_cos();
    [radius * sine, -radius * cosine]
}

/// Few digits keep an SVG short.
fn rounded(point: Point) -> Point {
    point.map(|length| (length * 1000.0).round() / 1000.0 + 0.0)
}
