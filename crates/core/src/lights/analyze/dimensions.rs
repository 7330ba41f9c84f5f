//! The facts about a game that need no look at its boards.

use super::polynomials;
use crate::grid::Size;
use crate::lights::abort::Abort;
use crate::lights::game::Method;
use crate::lights::powers::Powers;
use crate::lights::{Game, Outcome, Presses, Target, elimination, rooks};
use crate::limits;
use crate::search::Budget;

#[derive(Debug)]
pub(crate) struct Dimensions {
    pub(crate) nullity: usize,
    /// One board in so many can be solved.
    pub(super) one_in: Powers,
    switches: u64,
    colors: u16,
    /// The press patterns that are as good as none are at most the colours to this power.
    idle: usize,
}

pub(crate) fn dimensions(game: &Game, budget: &Budget) -> Result<Dimensions, Abort> {
    let (rules, size) = (game.rules(), game.size());
    let mut found = match game.method() {
        Method::Chasing | Method::Wrapped => {
            Dimensions::of_toggles(size, polynomials::nullity(size, rules.wrap(), budget)?)
        }
        Method::Rooks => {
            limits::CELLS.check(size.cells())?;
            Dimensions::of_toggles(size, rooks::nullity(size))
        }
        Method::RowsAndColumns | Method::Elimination => {
            let space = elimination::kernel(game, budget)?;
            let (lights, switches) = (game.bound_light_count(), game.switch_count());
            // The solvable boards are as many as the press grids, divided by those that change nothing.
            let factors = space.kernel_size().map(|(ring, quiet)| {
                let exponent = u64::from(ring.exponent);
                (ring.prime, exponent * lights + quiet - exponent * switches)
            });
            Dimensions {
                nullity: space.nullity(),
                one_in: Powers::new(factors),
                switches,
                colors: rules.colors(),
                idle: space.nullity(),
            }
        }
    };
    if *rules.target() == Target::Same {
        // Each colour that presses cannot tell from 0 brings as many solvable boards again.
        let step = least_shift(game, budget)?.map_or(rules.colors(), |(step, _)| step.into());
        found.one_in = found.one_in.scaled(step, -1);
        found.idle += usize::from(step < rules.colors());
    }
    Ok(found)
}

/// The least amount that presses can add to every light, and such presses.
pub(super) fn least_shift(game: &Game, budget: &Budget) -> Result<Option<(u8, Presses)>, Abort> {
    limits::UNIFORM_CELLS.check(game.size().cells())?;
    let (in_any_order, colors) = (game.toward(Target::Off), game.rules().colors());
    for step in (1..colors).filter(|step| colors.is_multiple_of(*step)) {
        let answer = in_any_order
            .in_color(step as u8)
            .solve_any(game.dark_board(), budget)?;
        answer.stop.map_or(Ok(()), Err)?;
        if let Outcome::Solved(solution) = answer.outcome {
            return Ok(Some((step as u8, solution.presses)));
        }
    }
    Ok(None)
}

impl Dimensions {
    /// For two colours and a switch at every cell.
    fn of_toggles(size: Size, nullity: usize) -> Self {
        Self {
            nullity,
            one_in: Powers::new([(2, nullity as u64)]),
            switches: size.cells(),
            colors: 2,
            idle: nullity,
        }
    }

    /// Whether every grid of presses is the only one that solves its board.
    pub(crate) fn has_no_choice(&self) -> bool {
        self.idle == 0
    }

    /// Each independent quiet pattern can lower the most at one more switch. From below, it is the
    /// sphere-covering bound: grids that press few switches are fewer than the solvable boards.
    pub(super) fn worst_case_bounds(&self) -> (u64, u64) {
        let at_most = self.switches * u64::from(self.colors - 1) - self.nullity as u64;
        if self.has_no_choice() {
            return (at_most, at_most);
        }
        let (switches, colors) = (self.switches as f64, f64::from(self.colors));
        let boards = (switches - self.idle as f64) * colors.ln();
        // The entropy bounds the logarithm of the grids that press at most a share of the switches.
        let grids = |share: f64| {
            switches * (share * ((colors - 1.0) / share).ln() - (1.0 - share) * (1.0 - share).ln())
        };
        let (mut too_few, mut enough) = (0.0, 1.0 - 1.0 / colors);
        for _ in 0..60 {
            let middle = (too_few + enough) / 2.0;
            *(if grids(middle) < boards * (1.0 - 1e-12) {
                &mut too_few
            } else {
                &mut enough
            }) = middle;
        }
        ((too_few * switches) as u64, at_most)
    }
}
