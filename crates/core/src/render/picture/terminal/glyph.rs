//! The characters of each tile on a terminal. Colour only repeats what they already say.

use crate::render::picture::tile::{DOWN, Gas, LEFT, Lamp, Mark, Note, Piece, RIGHT, Tile, UP};

/// Some characters, and the parameters of the ANSI sequence that colours them.
pub(super) type Styled = (String, &'static str);

pub(super) const PLAIN: &str = "";
pub(super) const FAINT: &str = "2";
const LIT: &str = "1;33";
const PRESS: &str = "1;36";
const WITNESS: &str = "1;35";
const FAULT: &str = "1;31";

pub(super) fn spans(tile: Tile) -> [Styled; 3] {
    match tile {
        Tile::Blank => Default::default(),
        Tile::Light(lamp, mark) => light(lamp, mark),
        Tile::Locked(lamp, mark) => {
            let [mut before, mut centre, after] = light(lamp, mark);
            match lamp {
                Lamp::Off => centre.0 = "□".into(),
                Lamp::On => centre.0 = "■".into(),
                _ => before = ("#".into(), PLAIN),
            }
            [before, centre, after]
        }
        Tile::Pipe(piece, note) => pipe(piece, note),
    }
}

fn light(lamp: Lamp, mark: Mark) -> [Styled; 3] {
    let centre = match lamp {
        Lamp::Hole => ("_".into(), FAINT),
        Lamp::Off => ("·".into(), PLAIN),
        Lamp::On => ("●".into(), LIT),
        Lamp::Colored { value, .. } => (value.to_string(), if value == 0 { FAINT } else { LIT }),
        Lamp::Any => ("?".into(), PLAIN),
        Lamp::Switch(number) => (number.to_string(), PLAIN),
    };
    let (before, after, style) = match mark {
        Mark::None => (" ", " ".into(), PLAIN),
        Mark::Press => ("[", "]".into(), PRESS),
        Mark::Presses(times) => (" ", format!("[{times}]"), PRESS),
        Mark::Turns(turns) => (" ", format!("[{turns}]"), PRESS),
        Mark::Wrong => ("!", "!".into(), FAULT),
        Mark::Witness => ("<", ">".into(), WITNESS),
        Mark::Weight(weight) => (" ", format!("<{weight}>"), WITNESS),
    };
    [(before.into(), style), centre, (after, style)]
}

fn pipe(piece: Piece, note: Note) -> [Styled; 3] {
    let (before, after, style) = match note {
        Note::None => {
            let arm = |side| {
                piece
                    .arm(side)
                    .map_or((" ".into(), PLAIN), |gas| strand(LEFT | RIGHT, gas))
            };
            return [arm(LEFT), centre(piece), arm(RIGHT)];
        }
        Note::Added | Note::Forced => ("[", "]", "1;32"),
        Note::Chosen => ("(", ")", "1;33"),
        Note::Undecided => ("{", "}", "1;33"),
        Note::Fault => ("!", "!", FAULT),
    };
    [
        (before.into(), style),
        (centre(piece).0, style),
        (after.into(), style),
    ]
}

fn centre(piece: Piece) -> Styled {
    match piece {
        Piece::Empty => ("·".into(), FAINT),
        Piece::City { name, .. } => (name.into(), "1"),
        Piece::Strand { openings, gas } => strand(openings, gas),
        Piece::Crossing { upright, level } => {
            // Box drawing has no crossing of a heavy line with a double one.
            const CROSSINGS: [[char; 3]; 3] = [['┼', '┿', '╪'], ['╂', '╋', '╪'], ['╫', '╫', '╬']];
            (
                CROSSINGS[upright as usize][level as usize].into(),
                style(upright.max(level)),
            )
        }
    }
}

/// A dry pipe is thin, one joined to M is heavy, and one joined only to Z is double.
fn strand(openings: u8, gas: Gas) -> Styled {
    let by_gas = match (
        openings & UP != 0,
        openings & RIGHT != 0,
        openings & DOWN != 0,
    ) {
        (true, _, true) => ['│', '┃', '║'],
        (true, true, _) => ['└', '┗', '╚'],
        (true, ..) => ['┘', '┛', '╝'],
        (_, true, true) => ['┌', '┏', '╔'],
        (_, _, true) => ['┐', '┓', '╗'],
        _ => ['─', '━', '═'],
    };
    (by_gas[gas as usize].into(), style(gas))
}

fn style(gas: Gas) -> &'static str {
    match gas {
        Gas::Dry => PLAIN,
        Gas::Source => "36",
        Gas::Sink => "35",
    }
}
