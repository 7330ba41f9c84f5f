//! Reading one board, in whichever form it comes.

use std::sync::Arc;

use gridmend_messages::{Diagnostic, message};

use super::marks::{Hash, Spelling};
use super::sheet::BoardSheet;
use super::{flip, lit, machine, pbm};
use crate::format::document::{Sought, cells, square};
use crate::format::grids::Grids;
use crate::format::literal::Data;
use crate::format::options::ReadOptions;
use crate::format::place::{Passage, Result, refusal, size_hint};
use crate::format::reader::Reader;
use crate::format::text::sheet::{Outline, Style};
use crate::grid::{Grid, Position, Size};
use crate::lights::{Board, Wiring};

/// What a board shows about the marks of the grids that go with it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Habits {
    pub(super) hash: Hash,
    /// Whether a digit is among its named marks, so that it cannot stand for its own value.
    pub(super) has_digit_marks: bool,
    /// What its list of lit cells counted from.
    pub(super) first: Option<u8>,
}

/// A board, and what its own text says about it.
pub(super) struct Reading {
    pub(super) board: Board,
    pub(super) habits: Habits,
    /// The switches of a Flip game ID, or of a machine on one line.
    pub(super) wiring: Option<Wiring>,
    pub(super) ones_dark: bool,
    /// The holes that stand for lights of any colour.
    pub(super) free: Vec<Position>,
    /// If it is one row or column and could be a square: the note for a strip as gridmend has always
    /// written it, or else the refusal. Neither counts where the shape plays no part.
    pub(super) strip: Option<Result<Diagnostic>>,
    /// Its marks for on and off, if it is made of clean rows that the next level may be like. A board
    /// of numbers has none.
    pub(super) clean_marks: Option<(Option<char>, Option<char>)>,
    pub(super) notes: Vec<Diagnostic>,
}

impl Reading {
    pub(super) fn of(board: Board) -> Self {
        Self {
            board,
            habits: Habits::default(),
            wiring: None,
            ones_dark: false,
            free: Vec::new(),
            strip: None,
            clean_marks: None,
            notes: Vec::new(),
        }
    }

    fn of_lit((board, first): (Board, Option<u8>)) -> Self {
        let mut reading = Self::of(board);
        reading.habits.first = first;
        reading
    }

    fn of_sheet(sheet: BoardSheet, outline: Outline, spelling: &Spelling) -> Self {
        let (marks, size, mut notes) = (&sheet.marks, outline.size, outline.notes);
        if marks.lacks_named() {
            notes.push(message!("note-named-marks-absent").into());
        }
        let (pair, is_numeric) = (marks.pair(), marks.numeric_colors().is_some());
        let is_bare = outline.first_row.is_some_and(|row| !row.separated);
        let is_as_written = match spelling.colors {
            _ if !spelling.on.is_empty() || !spelling.states.is_empty() => false,
            2 => is_bare && matches!(pair, (Some('O') | None, Some('#') | None)),
            3..=10 => is_bare && is_numeric,
            _ => outline.first_row.is_some() && is_numeric,
        };
        let is_clean = is_bare
            && !outline.is_stated
            && size.rows() > 1
            && size.columns() > 2
            && (is_numeric || matches!(pair, (Some(_), Some(_))) && spelling.on.is_empty());
        let habits = Habits {
            hash: marks.hash(),
            has_digit_marks: marks.has_digit(),
            first: None,
        };
        Self {
            habits,
            free: sheet.free(size),
            strip: strip(size, is_as_written).filter(|_| !outline.is_stated),
            clean_marks: is_clean.then_some(pair),
            notes,
            ..Self::of(sheet.finish(size))
        }
    }

    /// Decides a board of `#` alone by what `#` is in the boards that came with it.
    pub(super) fn settle_hash(board: &mut Board, elsewhere: Hash) -> Option<Diagnostic> {
        match elsewhere {
            Hash::Off => None,
            Hash::On => {
                *board = board.with_every_light(1);
                Some(message!("note-hash-is-on").into())
            }
            _ => Some(message!("note-hash-is-off").into()),
        }
    }
}

fn strip(size: Size, is_as_written: bool) -> Option<Result<Diagnostic>> {
    let square = square(size.cells() as usize).filter(|_| size.rows().min(size.columns()) == 1)?;
    let hint = |size| size_hint(Some(size));
    let cause = message!("read-strip-or-square", strip = size, square = square);
    Some(match is_as_written {
        true => Ok(refusal(message!("note-strip", strip = size), hint(square))),
        false => Err(refusal(cause, hint(square)).hint(hint(size))),
    })
}

/// Reads the whole input, if it is a binary picture.
pub(super) fn binary_picture(grids: &mut Grids, style: Style) -> Result<Option<Reading>> {
    let picture = pbm::read_binary(&mut grids.lines.source)?;
    grids.count += u64::from(picture.is_some());
    picture
        .map(|board| fitted(Reading::of(board), style))
        .transpose()
}

/// Reads the level that `grids` has moved to.
pub(super) fn read(grids: &mut Grids, spelling: &Spelling, style: Style) -> Result<Reading> {
    let mut sheet = BoardSheet::new(spelling);
    let mut reading = if grids
        .first_line()
        .is_some_and(|line| pbm::is_plain(&line.text))
    {
        Reading::of(pbm::read_plain(&mut grids.lines)?)
    } else if let Some(reading) = grids.take_other_format(&sheet, wired)? {
        reading
    } else if grids.options.lit {
        Reading::of_lit(lit::read(grids, style)?)
    } else {
        let outline = grids.read(&mut sheet, style)?;
        let is_flat = outline.first_row.is_none() && !outline.is_stated && outline.size.rows() == 1;
        let mut reading = Reading::of_sheet(sheet, outline, spelling);
        if is_flat && reading.board.size().cells() > 3 {
            let note = || Ok(refusal(message!("note-flat-list"), size_hint(None)));
            reading.strip.get_or_insert_with(note);
        }
        reading.notes.splice(..0, grids.notes.drain(..));
        return Ok(reading);
    };
    grids.end_level(reading.board.size(), "", &sheet)?;
    reading.notes.splice(..0, grids.notes.drain(..));
    fitted(reading, style).map_err(|fault| grids.fault(fault))
}

/// Reads a board that comes with its switches.
fn wired(line: &Passage) -> Result<Reading> {
    let ones_dark = !machine::is_line(&line.text);
    let (board, wiring) = if ones_dark {
        flip::read(line)
    } else {
        machine::read(line)
    }?;
    Ok(Reading {
        wiring: Some(wiring),
        ones_dark,
        notes: Vec::from_iter(ones_dark.then(|| message!("note-flip").into())),
        ..Reading::of(board)
    })
}

/// Gives a board whose format has a size of its own the size that it must have.
fn fitted(mut reading: Reading, style: Style) -> Result<Reading> {
    let own = reading.board.size();
    match style.size.filter(|&size| size != own) {
        Some(size) if size.cells() == own.cells() && (style.is_free || own.rows() == 1) => {
            reading.board = Board::new(Grid::from_values(size, reading.board.lights().values()));
            Ok(reading)
        }
        Some(size) => Err(message!("read-other-size", size = size).into()),
        None => Ok(reading),
    }
}

impl Reader {
    /// Reads one grid from text, a file or lists, and passes over any rules that come with it.
    pub(super) fn grid_of(
        &self,
        data: &Data,
        sought: Sought,
        spelling: &Spelling,
        style: Style,
        habits: Habits,
    ) -> Result<Reading> {
        let is_lit = self.options.lit && !sought.needs_key && lit::is_list(data);
        let mut sheet = BoardSheet::new(spelling);
        let mut reading = if let Some((bytes, options)) = self.bytes_of(data) {
            let options = Arc::new(ReadOptions {
                key: Default::default(),
                lit: is_lit,
                from: options.from.or(habits.first),
                ..options
            });
            let mut grids = Grids::open(bytes, sought, options, &sheet, style)?;
            match binary_picture(&mut grids, style)? {
                Some(reading) => reading,
                None => grids
                    .advance(&sheet)
                    .and_then(|_| read(&mut grids, spelling, style))?,
            }
        } else if is_lit {
            let first = self.options.from.or(habits.first);
            Reading::of_lit(lit::of_list(data, style, first)?)
        } else {
            let outline = cells::read(data, None, &mut sheet, style)?;
            Reading::of_sheet(sheet, outline, spelling)
        };
        if reading.habits.hash == Hash::Alone {
            let note = Reading::settle_hash(&mut reading.board, habits.hash);
            reading.notes.extend(note);
        }
        Ok(reading)
    }
}
