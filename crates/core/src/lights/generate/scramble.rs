//! Random presses, and the boards that they solve.

use crate::algebra::Modulus;
use crate::grid::{BitGrid, Grid};
use crate::lights::{Board, Game};
use crate::random::Random;
use crate::search::{Budget, Stop};

/// A board that is solved in this many draws running has no switch that does anything; the chance
/// of it otherwise is 2^-128 at most.
const DRAWS: usize = 128;

/// Here presses are a value a switch, in reading order.
impl Game {
    pub(super) fn no_presses(&self) -> Vec<u8> {
        vec![0; self.switches().cells() as usize]
    }

    /// The most that one switch can be pressed.
    pub(super) fn most(&self) -> u8 {
        (self.rules().colors() - 1) as u8
    }

    /// The most that all switches can be pressed.
    pub(super) fn capacity(&self) -> u64 {
        self.switch_count() * u64::from(self.most())
    }

    /// The board that `presses` solves.
    pub(crate) fn solved_by(&self, presses: &[u8]) -> Board {
        let colors = Modulus::new(self.rules().colors());
        let undone = if self.rules().colors() == 2 {
            Grid::from_bits(BitGrid::from_values(self.switches(), presses))
        } else {
            let negated = presses.iter().map(|&times| colors.negate(times));
            Grid::from_values(self.switches(), negated.collect())
        };
        self.after(&self.goal(), &undone)
    }

    /// A solvable board other than the goal, if there is one, each as likely as another.
    pub(super) fn any_board(&self, random: &mut Random) -> Board {
        let goal = self.goal();
        let mut boards = (0..DRAWS).map(|_| self.after(&goal, &self.any_presses(random)));
        boards.find(|board| !self.is_at_goal(board)).unwrap_or(goal)
    }

    /// Gives each light that may end in any colour a random one.
    pub(super) fn with_any_free_lights(&self, mut board: Board, random: &mut Random) -> Board {
        for at in self.free_lights() {
            board.set_light(at, Some(random.below(self.rules().colors().into()) as u8));
        }
        board
    }

    fn any_presses(&self, random: &mut Random) -> Grid {
        let (shape, colors) = (self.switches(), usize::from(self.rules().colors()));
        if colors == 2 && !self.dark_board().has_holes() && self.rules().locked().is_none() {
            let mut bits = BitGrid::new(shape);
            let (stride, padding) = (bits.stride(), bits.stride() * 64 - shape.columns());
            for row in 0..shape.rows() {
                bits.row_mut(row).fill_with(|| random.word());
                bits.row_mut(row)[stride - 1] >>= padding;
            }
            return Grid::from_bits(bits);
        }
        let mut presses = self.no_presses();
        for (switch, times) in presses.iter_mut().enumerate() {
            if self.has_switch(switch) {
                *times = random.below(colors) as u8;
            }
        }
        Grid::from_values(shape, presses)
    }

    /// Adds presses at random, none past the most for its switch. There must be room for them.
    pub(super) fn add(
        &self,
        presses: &mut [u8],
        count: u64,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<(), Stop> {
        change_at_random(presses, count, random, budget, |switch, times| {
            (times < self.most() && self.has_switch(switch)).then(|| times + 1)
        })
    }
}

/// Takes presses away at random. There must be so many.
pub(super) fn remove(
    presses: &mut [u8],
    count: u64,
    random: &mut Random,
    budget: &Budget,
) -> Result<(), Stop> {
    change_at_random(presses, count, random, budget, |_, times| {
        times.checked_sub(1)
    })
}

/// Draws switches until `change` has accepted `count` times.
fn change_at_random(
    presses: &mut [u8],
    mut count: u64,
    random: &mut Random,
    budget: &Budget,
    change: impl Fn(usize, u8) -> Option<u8>,
) -> Result<(), Stop> {
    let mut draws = 0u16;
    while count > 0 {
        draws = draws.wrapping_add(1);
        if draws == 0 {
            budget.check()?;
        }
        let switch = random.below(presses.len());
        if let Some(times) = change(switch, presses[switch]) {
            presses[switch] = times;
            count -= 1;
        }
    }
    Ok(())
}
