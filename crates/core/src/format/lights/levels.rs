//! The levels of an input, each under its own rules.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use gridmend_messages::{Diagnostic, message};

use super::board::{self, Habits, Reading};
use super::marks::Hash;
use super::setup::Setup;
use super::sheet::BoardSheet;
use crate::format::document::Sought;
use crate::format::grids::{Grids, Step};
use crate::format::place::{Result, refusal, unshown};
use crate::format::reader::Reader;
use crate::format::rules::OF_LIGHTS;
use crate::format::text::sheet::Style;
use crate::grid::Size;
use crate::lights::{Board, Rules};

const BOARDS: Sought = Sought {
    key: "board",
    needs_key: false,
    rules: OF_LIGHTS,
};

/// A board, its rules, and what came with it. Whether they fit is checked by making a
/// [`Game`](crate::lights::Game) of them.
#[derive(Clone, Debug)]
pub struct Level {
    /// The lights and holes.
    pub board: Board,
    /// The rules that its file states, and otherwise those that the reader was given.
    pub rules: Rules,
    /// Its name, as it was typed.
    pub title: Option<String>,
    /// The fewest presses, as its file states them.
    pub par: Option<u64>,
    /// Whether it is a game of Flip, which shows a 1 as dark and a 0 as lit.
    pub ones_dark: bool,
    /// What was skipped in reading it.
    pub notes: Vec<Diagnostic>,
    pub(super) habits: Habits,
}

impl Level {
    /// A level that was not read from anywhere.
    pub fn new(board: Board, rules: Rules) -> Self {
        Self {
            board,
            rules,
            title: None,
            par: None,
            ones_dark: false,
            notes: Vec::new(),
            habits: Habits::default(),
        }
    }

    /// Puts a board under the rules of `setup`.
    pub(super) fn of(mut reading: Reading, setup: &mut Setup) -> Result<Self> {
        let strip = reading.strip.take().filter(|_| setup.minds_shape());
        reading.notes.extend(strip.transpose()?);
        let rules = setup.rules_for(&mut reading)?;
        reading.notes.append(&mut setup.notes);
        Ok(Self {
            ones_dark: reading.ones_dark,
            notes: reading.notes,
            habits: reading.habits,
            ..Self::new(reading.board, rules)
        })
    }
}

/// The size, the marks and the rules of a level in clean rows.
struct Clean(Size, (Option<char>, Option<char>), Rules);

pub(super) struct Levels<'a> {
    reader: Reader,
    pub(super) grids: Grids<'a>,
    /// The setup of the latest level.
    setup: Setup,
    is_pack: bool,
    /// Whether the boards only show what some switches do, so that their shape plays no part.
    pub(super) are_observed: bool,
    /// The latest level, if the next may be read on the fast path.
    clean: Option<Clean>,
    /// Levels that have been read ahead, each with its first line, and the fault that ended that.
    waiting: VecDeque<Result<(Level, u64)>>,
    has_ended: bool,
    /// Whether some level has shown `#` to be on, and whether some has shown it to be off.
    hash: (bool, bool),
}

impl<'a> Levels<'a> {
    pub(super) fn open(reader: &Reader, input: impl Read + 'a, is_pack: bool) -> Result<Self> {
        let setup = Setup::new(reader, Vec::new(), None)?;
        let style = Style {
            is_pack,
            ..setup.style
        };
        let (options, sheet) = (
            Arc::clone(&reader.options),
            BoardSheet::new(&setup.spelling),
        );
        Ok(Self {
            reader: reader.clone(),
            grids: Grids::open(input, BOARDS, options, &sheet, style)?,
            setup,
            is_pack,
            are_observed: false,
            clean: None,
            waiting: VecDeque::new(),
            has_ended: false,
            hash: (false, false),
        })
    }

    pub(super) fn next(&mut self) -> Result<Option<Level>> {
        if self.waiting.is_empty()
            && let Some(level) = self.read_clean()?
        {
            return Ok(Some(level));
        }
        // A level of `#` alone waits until another tells what `#` is.
        let is_untold =
            |it: &Result<(Level, u64)>| it.as_ref().is_ok_and(|it| it.0.habits.hash == Hash::Alone);
        while !self.has_ended
            && self
                .waiting
                .front()
                .is_none_or(|it| is_untold(it) && self.hash == (false, false))
        {
            let level = self.read().transpose();
            self.has_ended = !self.is_pack || !matches!(level, Some(Ok(_)));
            self.waiting.extend(level);
        }
        let Some((mut level, line)) = self.waiting.pop_front().transpose()? else {
            return Ok(None);
        };
        let elsewhere = match self.hash {
            _ if level.habits.hash != Hash::Alone => return Ok(Some(level)),
            (true, true) => {
                let fault = refusal(
                    message!("read-doubtful-hash"),
                    message!("hint-on", option = "on"),
                );
                return Err(fault.at(unshown(line, 1)));
            }
            (true, false) => Hash::On,
            (false, true) => Hash::Off,
            (false, false) => Hash::Untold,
        };
        level
            .notes
            .extend(Reading::settle_hash(&mut level.board, elsewhere));
        Ok(Some(level))
    }

    /// The fast path: the next level, if it is written just as the latest.
    fn read_clean(&mut self) -> Result<Option<Level>> {
        let Some(Clean(size, marks, rules)) = &self.clean else {
            return Ok(None);
        };
        let mut sheet = BoardSheet::new(&self.setup.spelling);
        sheet.marks.resume(*marks);
        let is_alike = self.grids.read_alike(&mut sheet, *size)?;
        Ok(is_alike.then(|| Level {
            title: self.grids.entry.title.clone(),
            ..Level::new(sheet.finish(*size), rules.clone())
        }))
    }

    fn read(&mut self) -> Result<Option<(Level, u64)>> {
        if self.grids.count == 0
            && let Some(reading) = board::binary_picture(&mut self.grids, self.setup.style)?
        {
            return Ok(Some((Level::of(reading, &mut self.setup)?, 1)));
        }
        loop {
            let sheet = BoardSheet::new(&self.setup.spelling);
            match self.grids.step(&sheet, self.style())? {
                Step::Level => break,
                Step::End => return Ok(None),
                Step::Rules => {
                    let setup = Setup::new(&self.reader, self.grids.rules.clone(), None);
                    self.setup = setup.map_err(|fault| self.placed(fault))?;
                }
            }
        }
        let level = self.read_level();
        let level = level.map_err(|fault| self.grids.in_level(self.placed(fault)))?;
        self.hash.0 |= level.habits.hash == Hash::On;
        self.hash.1 |= level.habits.hash == Hash::Off;
        self.clean
            .take_if(|_| !self.is_pack || self.hash == (true, true) || level.board.has_holes());
        Ok(Some((level, self.grids.text.number)))
    }

    fn style(&self) -> Style {
        Style {
            is_pack: self.is_pack,
            ..self.setup.style
        }
    }

    /// Places a fault at the current level, unless it has a place or lies in the caller's own rules.
    fn placed(&self, fault: Diagnostic) -> Diagnostic {
        match fault.place.is_none() && fault.option.is_none() {
            true => self.grids.fault(fault),
            false => fault,
        }
    }

    fn read_level(&mut self) -> Result<Level> {
        if self.grids.entry.rules != self.setup.own {
            self.setup = Setup::new(&self.reader, self.grids.entry.rules.clone(), None)?;
        }
        let style = self.style();
        let mut reading = board::read(&mut self.grids, &self.setup.spelling, style)?;
        reading.strip.take_if(|_| self.are_observed);
        let (marks, size) = (reading.clean_marks, reading.board.size());
        let level = Level::of(reading, &mut self.setup)?;
        self.clean = marks
            .filter(|_| size.cells() < 10_000)
            .map(|it| Clean(size, it, level.rules.clone()));
        Ok(Level {
            title: self.grids.entry.title.clone(),
            par: self.grids.entry.par,
            ..level
        })
    }
}
