//! Playing a game a press at a time.

use gridmend_messages::Diagnostic;
use serde::Serialize;

use super::{Answer, Board, Game, Outcome, Solution, Switch, Target, Witness};
use crate::grid::Position;
use crate::search::{Budget, Stop};

/// The next press.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "LightsHint"))]
#[non_exhaustive]
pub struct Hint {
    /// Whether the goal can be reached; `null` if the search stopped before it knew.
    pub solvable: Option<bool>,
    /// The switch to press; `null` at the goal, or with no solution.
    pub press: Option<Switch>,
    /// The presses that are left, this one included.
    pub count: Option<u64>,
    /// Whether no fewer will do.
    pub proven: bool,
    /// Why the count is not proven, if it is not.
    pub stop: Option<Stop>,
}

/// What one press did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Pressed {
    /// False for a hole, a locked light, a switch that changes nothing, or a dark light where only
    /// lit ones may be pressed.
    pub allowed: bool,
    /// The board afterwards.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Vec<Option<u8>>>"))]
    pub board: Board,
    /// The cells that changed, by their places in reading order.
    pub changed: Vec<usize>,
    /// An answer for the new board, if one follows from the known one without a search.
    pub known: Option<Answer>,
}

impl Game {
    /// Finds the first press of a shortest solution.
    pub fn hint(&self, board: &Board, budget: &Budget) -> Result<Hint, Diagnostic> {
        self.check_board(board)?;
        let answer = self.solve_checked(board, self.usual_aim(), budget)?;
        let first = |found: &Solution| match &found.sequence {
            Some(sequence) => sequence.first().cloned(),
            None => {
                let mut presses = self
                    .switches()
                    .positions()
                    .zip(found.presses.rows().flatten());
                Some(self.switch_at(presses.find(|&(_, times)| times > 0)?.0))
            }
        };
        let summary = answer.summary();
        Ok(Hint {
            solvable: summary.solvable,
            press: answer.outcome.solution().and_then(first),
            count: summary.count,
            proven: summary.stop.is_none(),
            stop: summary.stop,
        })
    }

    /// Presses a switch, and carries a `known` answer for the board along.
    pub fn press(
        &self,
        board: &Board,
        switch: &Switch,
        known: Option<&Answer>,
    ) -> Result<Pressed, Diagnostic> {
        self.check_board(board)?;
        known.map_or(Ok(()), |known| self.check_answer(known))?;
        let at = self.positions(std::slice::from_ref(switch))?[0];
        let is_dark = self.rules().is_lit_only() && board.light(at) == Some(0);
        let effect = if is_dark { Vec::new() } else { self.effect(at) };
        let (allowed, mut board) = (!effect.is_empty(), board.clone());
        self.apply(&mut board, at, allowed.into());
        let carried = |known: &Answer| match &known.outcome {
            Outcome::Solved(found) if allowed => {
                let left = Outcome::Solved(self.solution_after(found.clone(), at)?);
                let answer = Answer {
                    total_solutions: known.total_solutions.clone(),
                    ..Answer::new(left, None)
                };
                Some(self.named(answer))
            }
            // No press makes a witness untrue, or a lost game winnable.
            _ => Some(known.clone()),
        };
        Ok(Pressed {
            allowed,
            board,
            changed: effect
                .iter()
                .map(|&(light, _)| self.size().index(light))
                .collect(),
            known: known.and_then(carried),
        })
    }

    /// A solution of the board that one press of `switch` leaves, if one follows without a search.
    ///
    /// A press brings the fewest down by 1 at most, so what is left of a proven solution is proven.
    fn solution_after(&self, mut found: Solution, switch: Position) -> Option<Solution> {
        let mut presses = found.presses.to_grid().ok()?;
        if let Some(sequence) = &mut found.sequence {
            (self.positions(sequence).ok()?.first() == Some(&switch))
                .then(|| sequence.remove(0))?;
        }
        let (times, last) = (presses.get(switch), (self.rules().colors() - 1) as u8);
        presses.set(switch, times.checked_sub(1).unwrap_or(last));
        found.presses = presses.into();
        found.count = match times {
            0 => found.count + u64::from(last),
            _ => found.count.checked_sub(1)?,
        };
        let is_only_one =
            found.proven && found.nullity == 0 && *self.rules().target() != Target::Same;
        let lower_bound = match is_only_one {
            true => found.count,
            false => found.lower_bound.saturating_sub(1),
        };
        Some(found.with_lower_bound(lower_bound))
    }

    /// The sum of a board's lights as a witness weighs them, and that of the goal. They differ
    /// modulo the colours, and no press changes that.
    pub fn weighted_sums(&self, board: &Board, witness: &Witness) -> [u64; 2] {
        let mut sums = [0, 0];
        for (at, weight) in self
            .size()
            .positions()
            .zip(witness.weights.rows().flatten())
        {
            if let Some((light, goal)) = board.light(at).zip(self.rules().target().light(at)) {
                sums[0] += u64::from(weight) * u64::from(light);
                sums[1] += u64::from(weight) * u64::from(goal);
            }
        }
        sums
    }
}

impl Answer {
    /// The better of two answers for one board, with the higher bound. Unless this search finished,
    /// `known` stays on a tie, so that the presses do not jump about under a player.
    pub(super) fn or_better(self, known: &Self) -> Self {
        let outcome = match (self.outcome, &known.outcome) {
            (Outcome::Solved(found), Outcome::Solved(known)) => {
                let lower_bound = found.lower_bound.max(known.lower_bound);
                let is_better = found.proven && self.stop.is_none() || found.count < known.count;
                let better = if is_better { found } else { known.clone() };
                Outcome::Solved(better.with_lower_bound(lower_bound))
            }
            (Outcome::Stopped, known) => known.clone(),
            (outcome, _) => outcome,
        };
        Self {
            solvable: outcome.is_solvable(),
            outcome,
            ..self
        }
    }
}
