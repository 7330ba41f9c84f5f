//! The bits of a version 1 link. A field of n values takes the fewest bits that hold n - 1.
//!
//! ```text
//! puzzle   is pipes:1  rows-1:16  columns-1:16  (plan | lights)
//! plan     a mark for each cell, as its place in MARKS
//! lights   colors-2:8  wrap:2  includes self:1  pattern length:12  pattern in ASCII:7 each
//!          has holes:1  for each cell: [is a hole:1, if it has holes] [light, unless a hole]
//!          goal:2 (off, on, picture)  [a light for each cell, if a picture]
//!          has wiring:1  [switches:20  for each: (1, a light's number) for each light, then 0]
//! ```

use super::LinkError;
use super::bits::{Reader, Writer};
use crate::puzzle::{Goal, Lights, MARKS, MOST_SIDE, Puzzle, Rules, Sheet, Wrap};

const SIDES: usize = 1 << 16;
const COLOR_COUNTS: usize = 255;
const PATTERN_LENGTHS: usize = 1 << 12;
const ASCII: usize = 128;
const GOALS: usize = 3;
const SWITCH_COUNTS: usize = 1 << 20;
const WRAPS: [Wrap; 4] = [Wrap::None, Wrap::Rows, Wrap::Columns, Wrap::Both];

pub(super) fn write(puzzle: &Puzzle) -> Result<Vec<u8>, LinkError> {
    let mut out = Writer::default();
    out.put_flag(matches!(puzzle, Puzzle::Pipes(_)))?;
    match puzzle {
        Puzzle::Pipes(plan) => {
            write_size(&mut out, plan)?;
            for mark in &plan.cells {
                write_choice(&mut out, mark, &MARKS)?;
            }
        }
        Puzzle::Lights(lights) => {
            write_size(&mut out, &lights.board)?;
            write_lights(&mut out, lights)?;
        }
    }
    Ok(out.finish())
}

pub(super) fn read(payload: &[u8]) -> Result<Puzzle, LinkError> {
    let mut bits = Reader::new(payload);
    let is_pipes = bits.take_flag()?;
    let (rows, columns) = (bits.take(SIDES)? + 1, bits.take(SIDES)? + 1);
    if rows.max(columns) > MOST_SIDE {
        return Err(LinkError::TooLarge);
    }
    let puzzle = if is_pipes {
        let cells = bits.take_many(rows * columns, |bits| Ok(MARKS[bits.take(MARKS.len())?]))?;
        Puzzle::Pipes(Sheet {
            rows,
            columns,
            cells,
        })
    } else {
        Puzzle::Lights(read_lights(&mut bits, rows, columns)?)
    };
    bits.finish()?;
    Ok(puzzle)
}

fn write_size<T>(out: &mut Writer, sheet: &Sheet<T>) -> Result<(), LinkError> {
    for side in [sheet.rows, sheet.columns] {
        if !(1..=MOST_SIDE).contains(&side) {
            return Err(LinkError::TooLarge);
        }
        out.put(side - 1, SIDES)?;
    }
    Ok(())
}

fn write_choice<T: PartialEq>(out: &mut Writer, item: &T, list: &[T]) -> Result<(), LinkError> {
    let place = list.iter().position(|choice| choice == item);
    out.put(place.ok_or(LinkError::Damaged)?, list.len())
}

fn write_lights(out: &mut Writer, Lights { board, rules }: &Lights) -> Result<(), LinkError> {
    let colors = usize::from(rules.colors);
    out.put(colors.wrapping_sub(2), COLOR_COUNTS)?;
    write_choice(out, &rules.wrap, &WRAPS)?;
    out.put_flag(rules.includes_self)?;
    out.put(rules.pattern.len(), PATTERN_LENGTHS)?;
    for byte in rules.pattern.bytes() {
        out.put(byte.into(), ASCII)?;
    }
    write_cells(out, &board.cells, colors)?;
    write_goal(out, &rules.goal, colors)?;
    out.put_flag(rules.wiring.is_some())?;
    match &rules.wiring {
        Some(wiring) => write_wiring(out, wiring, board.cells.len()),
        None => Ok(()),
    }
}

fn read_lights(bits: &mut Reader, rows: usize, columns: usize) -> Result<Lights, LinkError> {
    let count = rows * columns;
    let colors = bits.take(COLOR_COUNTS)? + 2;
    let wrap = WRAPS[bits.take(WRAPS.len())?];
    let includes_self = bits.take_flag()?;
    let length = bits.take(PATTERN_LENGTHS)?;
    let pattern = bits.take_many(length, |bits| Ok(char::from(bits.take(ASCII)? as u8)))?;
    let cells = read_cells(bits, count, colors)?;
    let goal = read_goal(bits, count, colors)?;
    let wiring = bits.take_flag()?.then(|| read_wiring(bits, count));
    Ok(Lights {
        board: Sheet {
            rows,
            columns,
            cells,
        },
        rules: Rules {
            wrap,
            pattern: String::from_iter(pattern),
            includes_self,
            colors: colors as u16,
            goal,
            wiring: wiring.transpose()?,
        },
    })
}

fn write_cells(out: &mut Writer, cells: &[Option<u8>], colors: usize) -> Result<(), LinkError> {
    let has_holes = cells.contains(&None);
    out.put_flag(has_holes)?;
    for cell in cells {
        if has_holes {
            out.put_flag(cell.is_none())?;
        }
        if let Some(light) = *cell {
            out.put(light.into(), colors)?;
        }
    }
    Ok(())
}

fn read_cells(
    bits: &mut Reader,
    count: usize,
    colors: usize,
) -> Result<Vec<Option<u8>>, LinkError> {
    let has_holes = bits.take_flag()?;
    bits.take_many(count, |bits| {
        if has_holes && bits.take_flag()? {
            return Ok(None);
        }
        Ok(Some(bits.take(colors)? as u8))
    })
}

fn write_goal(out: &mut Writer, goal: &Goal, colors: usize) -> Result<(), LinkError> {
    match goal {
        Goal::Off => out.put(0, GOALS),
        Goal::On => out.put(1, GOALS),
        Goal::Picture(lights) => {
            out.put(2, GOALS)?;
            lights
                .iter()
                .try_for_each(|&light| out.put(light.into(), colors))
        }
    }
}

fn read_goal(bits: &mut Reader, count: usize, colors: usize) -> Result<Goal, LinkError> {
    Ok(match bits.take(GOALS)? {
        0 => Goal::Off,
        1 => Goal::On,
        _ => Goal::Picture(bits.take_many(count, |bits| Ok(bits.take(colors)? as u8))?),
    })
}

fn write_wiring(out: &mut Writer, wiring: &[Vec<usize>], lights: usize) -> Result<(), LinkError> {
    out.put(wiring.len(), SWITCH_COUNTS)?;
    for switch in wiring {
        for &light in switch {
            out.put_flag(true)?;
            out.put(light, lights)?;
        }
        out.put_flag(false)?;
    }
    Ok(())
}

fn read_wiring(bits: &mut Reader, lights: usize) -> Result<Vec<Vec<usize>>, LinkError> {
    let switches = bits.take(SWITCH_COUNTS)?;
    bits.take_many(switches, |bits| {
        let mut switch = Vec::new();
        while bits.take_flag()? {
            switch.push(bits.take(lights)?);
        }
        Ok(switch)
    })
}
