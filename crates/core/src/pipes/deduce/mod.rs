//! Reasoning about a plan as a person does, with the easiest rule that still decides something.
//!
//! The unknowns are the borders between cells: a pipe crosses each, or it is shut. Every rule only
//! decides what holds in all completions. So when the rules finish a plan, it has no other completion,
//! of any length, and the hardest rule that was needed is its [`Level`].
//!
//! | Level | Rules | File |
//! |---|---|---|
//! | Easy | One cell: it has none, two or four openings, and a city has one | `local` |
//! | Medium | No ring closes early; an area has an even number of ends | `local`, `parity` |
//! | Hard | Try a border both ways, with the local rules, until one way fails | `cases` |

mod cases;
mod deduction;
mod lesson;
mod local;
mod parity;
mod sentences;
mod sketch;

use std::collections::VecDeque;

pub(crate) use deduction::{Conflict, Deduction, Reason};
pub(crate) use lesson::lesson;
pub(super) use lesson::next_block;
use sketch::{Mark, Sketch};

use super::network::Point;
use super::pipe_ends::incurable_faults;
use super::{Level, Placement, Plan, Side};
use crate::search::{Budget, Stop};
use crate::{Position, limits};

impl Plan {
    /// The reasoning that completes the plan, which proves that it has just one completion.
    ///
    /// It is `None` if the plan has none, has several or needs a case within a case, and if the budget
    /// runs out.
    pub(super) fn level(&self, budget: &Budget) -> Option<Level> {
        limits::FILLED_CELLS.check(self.size().cells()).ok()?;
        rate(self, budget).ok()?.map(Effort::level)
    }
}

/// How often the harder rules were needed. A harder plan compares as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    cases: u32,
    rings_and_areas: u32,
}

impl Effort {
    pub(super) fn level(self) -> Level {
        match (self.cases, self.rings_and_areas) {
            (0, 0) => Level::Easy,
            (0, _) => Level::Medium,
            _ => Level::Hard,
        }
    }
}

/// The effort that completes a plan, if the rules do.
pub(super) fn rate(plan: &Plan, budget: &Budget) -> Result<Option<Effort>, Stop> {
    if !incurable_faults(plan).is_empty() {
        return Ok(None);
    }
    let mut reasoner = Reasoner::new(plan, budget);
    Ok((reasoner.reason(Level::Hard)? == Ending::Complete).then_some(reasoner.effort))
}

/// Where reasoning ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Complete,
    /// No rule decides anything more.
    Stuck,
    Conflict(Conflict),
}

/// A sketch, and the cells where a rule may now apply.
pub(super) struct Reasoner<'a> {
    sketch: Sketch,
    /// Those with a border that was decided since the last look.
    changed: VecDeque<u32>,
    /// Those that a strand ends in, whose other end may have come near.
    strand_ends: Vec<u32>,
    effort: Effort,
    /// What has been decided and why, if someone is to be told.
    log: Option<Vec<Deduction>>,
    is_in_case: bool,
    /// Where the search for a case goes on.
    next_case: usize,
    budget: &'a Budget,
}

impl<'a> Reasoner<'a> {
    /// The plan's blocks must fit each other and its edges.
    pub(super) fn new(plan: &Plan, budget: &'a Budget) -> Self {
        Self {
            sketch: Sketch::of(plan),
            changed: (0..plan.cells().len() as u32).rev().collect(),
            strand_ends: Vec::new(),
            effort: Effort::default(),
            log: None,
            is_in_case: false,
            next_case: 0,
            budget,
        }
    }

    pub(super) fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// Applies the rules up to `level`, each only when the easier ones are stuck.
    pub(super) fn reason(&mut self, level: Level) -> Result<Ending, Stop> {
        loop {
            match self.step(level)? {
                Ok(true) => {}
                Ok(false) if self.sketch.is_complete() => return Ok(Ending::Complete),
                Ok(false) => return Ok(Ending::Stuck),
                Err(conflict) => return Ok(Ending::Conflict(conflict)),
            }
        }
    }

    /// Reasons until the cell at `position` is decided, and says whether it is.
    pub(super) fn decides(&mut self, position: Position, level: Level) -> Result<bool, Stop> {
        let cell = self.sketch.size().index(position) as u32;
        let is_decided =
            |sketch: &Sketch| sketch.is_complete() || sketch.sides(cell).undecided() == 0;
        while !is_decided(&self.sketch) && self.step(level)? == Ok(true) {}
        Ok(is_decided(&self.sketch))
    }

    /// Exhausts the local rules, then applies one of the others, and says whether that decided anything.
    fn step(&mut self, level: Level) -> Result<Result<bool, Conflict>, Stop> {
        if let Err(conflict) = self.apply_local_rules(level) {
            return Ok(Err(conflict));
        }
        if self.sketch.is_complete() || level == Level::Easy {
            return Ok(Ok(false));
        }
        self.budget.check()?;
        match self.count_ends()? {
            Ok(false) if level == Level::Hard => self.try_cases(),
            counted => Ok(counted),
        }
    }

    /// Takes a block as given.
    pub(super) fn give(&mut self, Placement { position, block }: Placement) {
        let cell = self.sketch.size().index(position) as u32;
        self.decide(cell, block as u8, !(block as u8));
    }

    pub(super) fn mark(&self) -> Mark {
        self.sketch.mark()
    }

    /// Forgets all that was decided since `mark`, where the local rules must have been exhausted.
    pub(super) fn undo(&mut self, mark: Mark) {
        self.sketch.undo(mark);
        self.changed.clear();
        self.strand_ends.clear();
    }

    /// Opens and shuts those of these sides of a cell that are undecided.
    fn decide(&mut self, cell: u32, open: u8, shut: u8) {
        for side in Side::among((open | shut) & self.sketch.sides(cell).undecided()) {
            let beyond = self
                .sketch
                .set(Point::new(cell, side), open & side.bit() != 0);
            self.changed.extend([beyond, cell]);
        }
    }

    /// Like [`Self::decide`], and logs it.
    fn deduce(&mut self, cell: u32, open: u8, shut: u8, reason: Reason) {
        let before = self.sketch.sides(cell);
        self.decide(cell, open, shut);
        if let Some(log) = &mut self.log {
            log.push(Deduction {
                cell,
                before,
                after: self.sketch.sides(cell),
                reason,
            });
        }
    }
}
