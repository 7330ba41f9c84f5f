//! The shapes of each tile, in a square of [`SIDE`] units.

use super::geometry::Form;
use super::palette::{self, Color};
use super::shape::{Anchor, Element, Point, Segment};
use super::tile::{DOWN, Gas, LEFT, Lamp, Mark, Note, Piece, RIGHT, Tile, UP};

pub(super) const SIDE: f32 = 100.0;
const CENTRE: Point = [50.0, 50.0];
/// Where a number goes when the centre is taken.
const BADGE: Point = [71.0, 29.0];
const PIPE_WIDTH: f32 = 26.0;

/// The colour behind a tile.
pub(super) fn background(tile: Tile) -> Color {
    match tile {
        Tile::Light(..) | Tile::Locked(..) | Tile::Blank => palette::BOARD,
        Tile::Pipe(..) => palette::GROUND,
    }
}

/// The shapes of a tile, from the back to the front.
pub(super) fn shapes(tile: Tile) -> Vec<Element> {
    shapes_in(Form::Square, tile)
}

/// The same, for a light of any form. The tips of a hexagon reach out of the square.
pub(super) fn shapes_in(form: Form, tile: Tile) -> Vec<Element> {
    // A square has corners for the details. In another form they move towards the centre.
    let scale = if form == Form::Square { 1.0 } else { 0.8 };
    let light = |lamp, details: &[Vec<Element>]| {
        let shrunk =
            |shape: Element| shape.placed(scale, CENTRE.map(|middle| middle * (1.0 - scale)));
        plate(form, lamp)
            .into_iter()
            .chain(details.concat().into_iter().map(shrunk))
            .collect()
    };
    match tile {
        Tile::Blank => Vec::new(),
        Tile::Light(lamp, mark) => light(
            lamp,
            &[number(lamp, mark != Mark::None), mark_shapes(lamp, mark)],
        ),
        Tile::Locked(lamp, mark) => light(
            lamp,
            &[
                number(lamp, true),
                mark_shapes(lamp, mark),
                padlock(lamp, mark),
            ],
        ),
        Tile::Pipe(piece, note) => [frame(note), piece_shapes(piece, note), flag(note)].concat(),
    }
}

/// A label that shrinks as it grows longer, so that it keeps to about one digit's room.
fn label(at: Point, size: f32, text: impl ToString, color: Color) -> Element {
    let text = text.to_string();
    let size = size * (1.8 / text.len() as f32).min(1.0);
    Element::text(at, size.round(), Anchor::Middle, &text, color)
}

fn plate(form: Form, lamp: Lamp) -> Option<Element> {
    let color = match lamp {
        Lamp::Hole => return None,
        Lamp::Off => palette::LAMP_OFF,
        Lamp::On => palette::LAMP_ON,
        Lamp::Colored { value, last } => palette::lamp(value, last),
        Lamp::Any | Lamp::Switch(_) => palette::SWITCH,
    };
    Some(match form {
        Form::Square => Element::square(CENTRE, 45.0, 16.0, color),
        Form::Hexagon => Element::Polygon {
            corners: form.outline(CENTRE, 92.0),
            color,
        },
        Form::Disc => Element::disc(CENTRE, 48.0, color),
    })
}

/// A colour that shows on a lamp.
fn ink_on(lamp: Lamp) -> Color {
    match lamp {
        Lamp::Hole | Lamp::Off | Lamp::Colored { value: 0, .. } => palette::SWITCH,
        _ => palette::BOARD,
    }
}

fn number(lamp: Lamp, makes_way: bool) -> Vec<Element> {
    let number = match lamp {
        Lamp::Colored { value, .. } => value.to_string(),
        Lamp::Switch(number) => number.to_string(),
        Lamp::Any => "?".into(),
        _ => return Vec::new(),
    };
    let (at, size) = if makes_way {
        ([33.0, 68.0], 42.0)
    } else {
        (CENTRE, 48.0)
    };
    vec![label(at, size, number, ink_on(lamp))]
}

/// A vertex's name: below a disc, and small in the rim of another light if `pitch` pixels let it be read.
pub(super) fn name(form: Form, tile: Tile, name: &str, pitch: f32) -> Vec<Element> {
    let (Tile::Light(lamp, _) | Tile::Locked(lamp, _)) = tile else {
        return Vec::new();
    };
    let (at, anchor) = match form {
        Form::Disc => {
            let width = super::shape::text_width(name, 30.0) + 14.0;
            let (corner, size) = ([50.0 - width / 2.0, 103.0], [width, 36.0]);
            let cover = Element::Plate {
                corner,
                size,
                radius: 10.0,
                color: palette::BOARD,
            };
            return vec![
                cover,
                Element::text([50.0, 120.0], 30.0, Anchor::Middle, name, palette::PAPER),
            ];
        }
        _ if pitch < 48.0 || name.len() > 3 => return Vec::new(),
        Form::Hexagon => ([50.0, 88.0], Anchor::Middle),
        Form::Square => ([86.0, 84.0], Anchor::End),
    };
    vec![Element::text(at, 16.0, anchor, name, ink_on(lamp))]
}

fn padlock(lamp: Lamp, mark: Mark) -> Vec<Element> {
    let (scale, corner) = match (lamp, mark) {
        (Lamp::Off | Lamp::On, Mark::None) => (1.0, [30.0, 26.0]),
        (Lamp::Off | Lamp::On, _) => (0.5, [10.0, 9.0]),
        _ => (0.7, [16.0, 11.0]),
    };
    let color = ink_on(lamp);
    let path = vec![
        Segment::Move([9.0, 22.0]),
        Segment::Curve([7.0, 3.0], [20.0, 3.0]),
        Segment::Curve([33.0, 3.0], [31.0, 22.0]),
    ];
    let body = Element::Plate {
        corner: [0.0, 19.0],
        size: [40.0, 27.0],
        radius: 5.0,
        color,
    };
    let shapes = [
        Element::Stroke {
            path,
            width: 6.0,
            color,
        },
        body,
    ];
    shapes.map(|shape| shape.placed(scale, corner)).into()
}

/// A press is round and the other marks are square, so that colour is not the only difference.
fn mark_shapes(lamp: Lamp, mark: Mark) -> Vec<Element> {
    // The dark rim shows on a lit lamp, and the bright middle on a dark one.
    let (at, half, rim) = match (lamp, mark) {
        (Lamp::Colored { .. } | Lamp::Switch(_), _) => (BADGE, 23.0, 5.0),
        (_, Mark::Turns(_)) => (CENTRE, 31.0, 5.0),
        (_, Mark::Wrong) => (CENTRE, 21.0, 5.0),
        _ => (CENTRE, 16.0, 13.0),
    };
    let (radius, color) = match mark {
        Mark::None => return Vec::new(),
        Mark::Press | Mark::Presses(_) | Mark::Turns(_) => (half, palette::PAPER),
        Mark::Witness | Mark::Weight(_) => (4.0, palette::WITNESS),
        Mark::Wrong => (4.0, palette::FAULT),
    };
    let mut shapes = vec![
        Element::square(at, half + rim, radius + rim, palette::BOARD),
        Element::square(at, half, radius, color),
    ];
    shapes.extend(match mark {
        Mark::Presses(number) | Mark::Weight(number) => {
            Some(label(at, 36.0, number, palette::BOARD))
        }
        Mark::Turns(turns) => {
            let text = turns.to_string();
            let size = (100.0 / text.len() as f32).min(42.0).round();
            Some(Element::text(
                at,
                size,
                Anchor::Middle,
                &text,
                palette::BOARD,
            ))
        }
        Mark::Wrong => Some(label(at, 36.0, '!', palette::PAPER)),
        _ => None,
    });
    shapes
}

pub(super) fn gas_color(gas: Gas) -> Color {
    match gas {
        Gas::Dry => palette::DRY,
        Gas::Source => palette::SOURCE,
        Gas::Sink => palette::SINK,
    }
}

pub(super) fn note_color(note: Note) -> Option<Color> {
    match note {
        Note::None => None,
        Note::Added | Note::Forced => Some(palette::FORCED),
        Note::Chosen => Some(palette::CHOSEN),
        Note::Undecided => Some(palette::FAINT_INK),
        Note::Fault => Some(palette::FAULT),
    }
}

/// The point at a distance from the centre, towards a side.
fn towards(side: u8, distance: f32) -> Point {
    let [x, y] = CENTRE;
    match side {
        UP => [x, y - distance],
        RIGHT => [x + distance, y],
        DOWN => [x, y + distance],
        _ => [x - distance, y],
    }
}

fn sides(mask: u8) -> impl Iterator<Item = u8> {
    [UP, RIGHT, DOWN, LEFT]
        .into_iter()
        .filter(move |side| mask & side != 0)
}

/// A pipe between two sides, or from one side to the centre.
fn pipe(openings: u8, width: f32, color: Color) -> Element {
    // Reaching just past the edge hides the seam that a scaled SVG shows between tiles.
    const EDGE: f32 = 51.0;
    const BEND: f32 = 36.0;
    let ends: Vec<u8> = sides(openings).collect();
    let mut path = vec![Segment::Move(towards(ends[0], EDGE))];
    match ends[1..] {
        [exit] => path.extend([
            Segment::Line(towards(ends[0], BEND)),
            Segment::Curve(CENTRE, towards(exit, BEND)),
            Segment::Line(towards(exit, EDGE)),
        ]),
        _ => path.push(Segment::Line(CENTRE)),
    }
    Element::Stroke { path, width, color }
}

fn piece_shapes(piece: Piece, note: Note) -> Vec<Element> {
    let strand = |openings, gas| pipe(openings, PIPE_WIDTH, gas_color(gas));
    match piece {
        Piece::Empty => vec![Element::disc(CENTRE, 4.0, palette::SPECK)],
        Piece::Strand { openings, gas } => vec![strand(openings, gas)],
        // The strip of ground shows that one strand passes over the other.
        Piece::Crossing { upright, level } => vec![
            strand(UP | DOWN, upright),
            Element::square(CENTRE, 23.0, 0.0, ground(note)),
            strand(LEFT | RIGHT, level),
        ],
        Piece::City { name, joined, gas } => {
            let stubs = sides(joined).map(|side| strand(side, gas));
            let disc = Element::disc(CENTRE, 39.0, gas_color(Gas::of_city(name)));
            stubs
                .chain([disc, label(CENTRE, 48.0, name, palette::PAPER)])
                .collect()
        }
    }
}

fn ground(note: Note) -> Color {
    note_color(note).map_or(palette::GROUND, |color| color.mixed(palette::PAPER, 0.75))
}

/// A chosen block has a round frame and the others a square one, as on a terminal.
fn frame(note: Note) -> Vec<Element> {
    let Some(color) = note_color(note) else {
        return Vec::new();
    };
    let radius = if note == Note::Chosen { 48.0 } else { 14.0 };
    vec![
        Element::square(CENTRE, 48.0, radius, color),
        Element::square(CENTRE, 41.0, radius - 7.0, ground(note)),
    ]
}

fn flag(note: Note) -> Vec<Element> {
    const CORNER: Point = [79.0, 21.0];
    let (sign, color) = match note {
        Note::Fault => ('!', palette::FAULT),
        Note::Undecided => ('?', palette::FAINT_INK),
        _ => return Vec::new(),
    };
    vec![
        Element::disc(CORNER, 20.0, color),
        label(CORNER, 34.0, sign, palette::PAPER),
    ]
}
