//! The geometry that SVG and PNG share.

use unicode_width::UnicodeWidthChar;

use super::palette::Color;

/// Across, then down.
pub(crate) type Point = [f32; 2];

#[derive(Clone, Debug)]
pub(super) enum Element {
    /// A filled rectangle with round corners; at the largest radius, a disc.
    Plate {
        corner: Point,
        size: Point,
        radius: f32,
        color: Color,
    },
    /// Filled. It is convex, and its corners run clockwise.
    Polygon { corners: Vec<Point>, color: Color },
    Stroke {
        path: Vec<Segment>,
        width: f32,
        color: Color,
    },
    /// One line, whose capitals are centred vertically on `at`.
    Text {
        at: Point,
        size: f32,
        anchor: Anchor,
        text: String,
        color: Color,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic curve: the control point, then the end.
    Curve(Point, Point),
}

/// The part of a text that lies at its point.
#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// The height of a capital letter, as a share of the font's size.
pub(super) const CAPITAL_HEIGHT: f32 = 0.72;

/// About the length of a line of text. It errs on the long side, since an SVG's viewer chooses the font.
pub(super) fn text_width(text: &str, size: f32) -> f32 {
    let ems = |letter: char| match letter {
        _ if letter.width() == Some(2) => 1.0,
        'm' | 'w' | 'M' | 'W' | '…' => 0.95,
        ' ' | ',' | '.' | ':' | ';' | 'i' | 'j' | 'l' => 0.3,
        _ if letter.is_uppercase() => 0.75,
        _ => 0.58,
    };
    text.chars().map(ems).sum::<f32>() * size
}

impl Element {
    /// A square plate that reaches `half` from `centre` each way.
    pub(super) fn square(centre: Point, half: f32, radius: f32, color: Color) -> Self {
        Self::Plate {
            corner: centre.map(|middle| middle - half),
            size: [2.0 * half; 2],
            radius,
            color,
        }
    }

    pub(super) fn disc(centre: Point, radius: f32, color: Color) -> Self {
        Self::square(centre, radius, radius, color)
    }

    /// The same shape, magnified from the origin and then moved.
    pub(super) fn placed(mut self, scale: f32, by: Point) -> Self {
        let tidy = |length: f32| (length * 100.0).round() / 100.0;
        let grow = |length: &mut f32| *length = tidy(*length * scale);
        let shift =
            |point: &mut Point| *point = [0, 1].map(|axis| tidy(point[axis] * scale + by[axis]));
        match &mut self {
            Self::Plate {
                corner,
                size,
                radius,
                ..
            } => {
                shift(corner);
                size.iter_mut().chain([radius]).for_each(grow);
            }
            Self::Polygon { corners, .. } => corners.iter_mut().for_each(shift),
            Self::Stroke { path, width, .. } => {
                grow(width);
                for segment in path {
                    match segment {
                        Segment::Move(end) | Segment::Line(end) => shift(end),
                        Segment::Curve(control, end) => [control, end].into_iter().for_each(shift),
                    }
                }
            }
            Self::Text { at, size, .. } => {
                shift(at);
                grow(size);
            }
        }
        self
    }

    pub(super) fn text(at: Point, size: f32, anchor: Anchor, text: &str, color: Color) -> Self {
        Self::Text {
            at,
            size,
            anchor,
            text: text.to_owned(),
            color,
        }
    }
}

pub(super) fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

pub(super) fn length([x, y]: Point) -> f32 {
    (x * x + y * y).sqrt()
}

/// The point of a straight line between two ends that is nearest to `point`.
pub(super) fn nearest(point: Point, start: Point, end: Point) -> Point {
    let [dx, dy] = [end[0] - start[0], end[1] - start[1]];
    let along = (point[0] - start[0]) * dx + (point[1] - start[1]) * dy;
    let share = along / (dx * dx + dy * dy).max(f32::EPSILON);
    between(start, end, share.clamp(0.0, 1.0))
}

/// The corners of a box round some points, with a margin.
pub(super) fn bounds(points: &[Point], margin: f32) -> [Point; 2] {
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    [
        [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min) - margin),
        [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max) + margin),
    ]
}
