//! The combinations of rules and boards that are refused.

use super::{Pattern, Rules, Target, Wiring, Wrap};
use crate::grid::{Position, Size};
use crate::lights::{Board, Error};
use crate::limits;

impl Rules {
    /// Refuses rules that make no sense together, or on this board.
    pub fn check(&self, board: &Board) -> Result<(), Error> {
        if !(2..=256).contains(&self.colors) {
            return Err(Error::Colors(self.colors));
        }
        if !self.includes_self && self.pattern.steps() == Some(&[(0, 0)]) {
            return Err(Error::NothingChanges);
        }
        if let Some((position, value)) = first_past(board, self.colors) {
            return Err(Error::LightValue { position, value });
        }
        if let Some(wiring) = &self.wiring {
            self.check_wiring(wiring, board)?;
        }
        if let Target::Board(target) = &self.target {
            self.check_target(target, board)?;
        }
        Ok(())
    }

    /// The target as a board of this size, with the rules checked against it.
    pub(crate) fn goal(&self, size: Size) -> Result<Board, Error> {
        let goal = match &self.target {
            Target::Board(goal) if goal.size() == size => goal.clone(),
            Target::On => Board::all_on(size)?,
            _ => Board::all_off(size)?,
        };
        self.check(&goal)?;
        Ok(goal)
    }

    fn check_wiring(&self, wiring: &Wiring, board: &Board) -> Result<(), Error> {
        let clashes = [
            (self.wrap != Wrap::None, "--wrap"),
            (self.pattern != Pattern::Plus, "--pattern"),
            (!self.includes_self, "--no-self"),
        ];
        if let Some((_, option)) = clashes.into_iter().find(|&(clash, _)| clash) {
            return Err(Error::WiringClash { option });
        }
        if board.has_holes() && wiring.switch_count() as u64 == board.size().cells() {
            return Err(Error::WiringCountsHoles);
        }
        let lights = board.light_count();
        match wiring.first_past(lights) {
            Some((switch, light)) => Err(Error::NoSuchLight {
                switch,
                light,
                lights,
            }),
            None => Ok(()),
        }
    }

    fn check_target(&self, target: &Board, board: &Board) -> Result<(), Error> {
        if target.size() != board.size() {
            return Err(Error::TargetSize {
                target: target.size(),
                board: board.size(),
            });
        }
        limits::CELLS.check(board.size().cells())?;
        if let Some((position, value)) = first_past(target, self.colors) {
            return Err(Error::TargetValue { position, value });
        }
        if target.holes() == board.holes() {
            return Ok(());
        }
        // A picture may show a hole as a light that is off.
        let clash = |&at: &Position| {
            matches!(
                (board.light(at), target.light(at)),
                (Some(_), None) | (None, Some(1..))
            )
        };
        match board.size().positions().find(clash) {
            Some(position) => Err(Error::TargetHole { position }),
            None => Ok(()),
        }
    }
}

impl Board {
    /// The number of cells that are not holes.
    pub fn light_count(&self) -> u64 {
        self.size().cells() - self.holes().map_or(0, |holes| holes.count_ones())
    }
}

/// The first light that holds `colors` or more, and its value.
fn first_past(board: &Board, colors: u16) -> Option<(Position, u8)> {
    let lights = board.lights();
    if lights.is_below(colors) {
        return None;
    }
    let mut values = board.size().positions().map(|at| (at, lights.get(at)));
    values.find(|&(_, value)| u16::from(value) >= colors)
}
