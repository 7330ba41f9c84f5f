//! Solving, and keeping the best of several searches.

use gridmend_core::lights::{self, Outcome};
use serde::{Deserialize, Serialize};

use crate::message::Message;
use crate::puzzle::{Lights, Sheet};
use crate::search::{Search, reporting_budget};

/// It holds neither if the time ran out first.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub solution: Option<Solution>,
    pub witness: Option<Witness>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Solution {
    pub presses: Sheet<u8>,
    pub count: u64,
    pub proven: bool,
    pub lower_bound: u64,
    pub nullity: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Witness {
    weights: Vec<u8>,
    sum: u64,
    goal_sum: u64,
}

pub(crate) fn solve(search: Search<Lights, Answer>) -> Result<Answer, Message> {
    let (board, rules) = search.puzzle.to_core()?;
    let mut answer = search.known.unwrap_or_default();
    match lights::solve(&board, &rules, &reporting_budget(search.seconds))? {
        Outcome::Solved(found) => {
            let found = Solution {
                presses: Sheet::of_grid(&found.presses.to_grid()?),
                count: found.count,
                proven: found.proven,
                lower_bound: found.lower_bound,
                nullity: found.nullity,
            };
            answer.solution = Some(found.or_better(answer.solution));
        }
        Outcome::Unsolvable(witness) => {
            answer.witness = Some(Witness::new(&witness, &board, &rules))
        }
        Outcome::Stopped => {}
    }
    Ok(answer)
}

impl Solution {
    /// On a tie the known one stays, so that the presses do not jump about under a player.
    fn or_better(self, known: Option<Self>) -> Self {
        let Some(known) = known.filter(|_| !self.proven) else {
            return self;
        };
        let lower_bound = self.lower_bound.max(known.lower_bound);
        let better = if self.count < known.count {
            self
        } else {
            known
        };
        Self {
            lower_bound,
            ..better
        }
    }

    /// The solution of the board that one press of `switch` leaves.
    ///
    /// A press brings the fewest down by 1 at most, so what is left of a proven solution is proven.
    pub(super) fn after_press(mut self, switch: usize, colors: u16) -> Option<Self> {
        let times = self.presses.cells.get_mut(switch)?;
        if *times > 0 {
            *times -= 1;
            self.count -= 1;
        } else {
            *times = (colors - 1) as u8;
            self.count += u64::from(*times);
            self.proven &= self.nullity == 0;
        }
        self.proven |= self.count == 0;
        self.lower_bound = if self.proven {
            self.count
        } else {
            self.lower_bound.saturating_sub(1)
        };
        Some(self)
    }
}

impl Witness {
    fn new(witness: &lights::Witness, board: &lights::Board, rules: &lights::Rules) -> Self {
        let weights = Sheet::of_grid(&witness.weights).cells;
        Self {
            weights,
            sum: 0,
            goal_sum: 0,
        }
        .on(board, rules)
    }

    /// The same witness, counted on another board. No press can make it untrue.
    pub(super) fn on(mut self, board: &lights::Board, rules: &lights::Rules) -> Self {
        (self.sum, self.goal_sum) = (0, 0);
        for (at, &weight) in board.size().positions().zip(&self.weights) {
            if let Some(light) = board.light(at) {
                self.sum += u64::from(weight) * u64::from(light);
                self.goal_sum += u64::from(weight) * u64::from(rules.target().light(at));
            }
        }
        self
    }
}
