//! Solving a board by its game's method, and checking the answer.

use gridmend_messages::{Diagnostic, message};
use serde::{Deserialize, Serialize};

use super::abort::Abort;
use super::answer::Aim;
use super::game::{Method, Reach};
use super::lookup::Lookup;
use super::powers::Powers;
use super::{Answer, Board, Game, Outcome, Rules, Solution, Target};
use super::{audit, chasing, decoding, elimination, lit_only, rooks, rows_and_columns, same_color};
use crate::algebra::Modulus;
use crate::coset::ties::Ties;
use crate::grid::Grid;
use crate::limits;
use crate::search::{self, Budget};

const LISTED_BY_DEFAULT: usize = 100;

/// What is wanted of [`Game::solve_with`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "LightsSolveOptions")
)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Some solution will do.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub any: bool,
    /// Count the shortest solutions, and list them.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub all: bool,
    /// List no more than this; 100 if it is left out.
    pub most: Option<usize>,
    /// An earlier answer for this board, which is kept unless the search does better.
    pub known: Option<Answer>,
}

/// Solves one board. For several boards, or to learn why a search stopped, make a [`Game`].
///
/// ```
/// use gridmend_core::Budget;
/// use gridmend_core::lights::{Board, Outcome, Rules, solve};
///
/// let board = Board::all_on("5x5".parse()?)?;
/// let Outcome::Solved(solution) = solve(&board, &Rules::default(), &Budget::default())? else {
///     panic!("an all-on board can always be solved");
/// };
/// assert_eq!((solution.count, solution.proven), (15, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(board: &Board, rules: &Rules, budget: &Budget) -> Result<Outcome, Diagnostic> {
    Ok(Game::for_board(board, rules.clone())?
        .solve(board, budget)?
        .outcome)
}

impl Game {
    /// Finds the fewest presses that reach the goal, or a witness that none do. A search that stops
    /// gives its best solution.
    ///
    /// A finished search gives the same presses on every machine and thread count. They are the
    /// least in reading order on a rectangle without a wiring, and wherever there are at most 2^20
    /// solutions.
    pub fn solve(&self, board: &Board, budget: &Budget) -> Result<Answer, Diagnostic> {
        self.solve_with(board, &SolveOptions::default(), budget)
    }

    /// As [`solve`](Self::solve), but it can settle for any solution, or list all the shortest.
    pub fn solve_with(
        &self,
        board: &Board,
        options: &SolveOptions,
        budget: &Budget,
    ) -> Result<Answer, Diagnostic> {
        self.check_board(board)?;
        let mut answer = match options {
            SolveOptions {
                all: true,
                any: true,
                ..
            } => return Err(message!("any-and-all").into()),
            SolveOptions {
                all: true, most, ..
            } => self.solve_all(board, most.unwrap_or(LISTED_BY_DEFAULT), budget)?,
            SolveOptions { any: true, .. } => self.solve_any(board, budget)?,
            _ => self.solve_checked(board, self.usual_aim(), budget)?,
        };
        if let Some(known) = options.known.as_ref().filter(|_| !options.all) {
            self.check_answer(known)?;
            answer = answer.or_better(known);
        }
        Ok(self.described(answer, budget))
    }

    pub(super) fn usual_aim(&self) -> Aim {
        match self.reach() {
            Reach::Wired(_) => Aim::Fewest,
            _ => Aim::Least,
        }
    }

    pub(super) fn solve_any(&self, board: &Board, budget: &Budget) -> Result<Answer, Abort> {
        let mut answer = self.solve_checked(board, Aim::Any, budget)?;
        answer.stop = answer.stop.filter(|_| answer.outcome == Outcome::Stopped);
        Ok(answer)
    }

    /// Counts the shortest solutions, and lists up to `most` of them.
    pub(super) fn solve_all(
        &self,
        board: &Board,
        most: usize,
        budget: &Budget,
    ) -> Result<Answer, Abort> {
        limits::SOLUTIONS.check(most as u64)?;
        if self.rules().is_lit_only() {
            return Err(message!("lit-only-all").into());
        }
        let mut answer = self.solve_checked(board, self.usual_aim(), budget)?;
        let mut solutions = Vec::new();
        match &answer.outcome {
            Outcome::Solved(found) if found.proven => {
                let ties = match self.rules().target() {
                    Target::Same => {
                        let ties_in =
                            |game: &Game| game.ties_of(board, found.count, most.max(1), budget);
                        same_color::ties(self, most.max(1), ties_in)?
                    }
                    _ => self.ties(found, most.max(1), budget)?,
                };
                for values in ties.outcome.least.into_iter().take(most) {
                    let presses = Grid::from_values(self.switches(), values);
                    audit::presses(self, board, &presses, found.count)?;
                    solutions.push(presses);
                }
                let total = Some(ties.outcome.count);
                answer.solution_count = total.filter(|&it| ties.stop.is_none() && it < u128::MAX);
                answer.stop = ties.stop;
            }
            Outcome::Unsolvable(_) => answer.solution_count = Some(0),
            _ => {}
        }
        answer.all_listed = Some(answer.solution_count == Some(solutions.len() as u128));
        answer.solutions = Some(solutions);
        Ok(answer)
    }

    /// The solutions of `count` presses, where it is proven that none has fewer.
    fn ties_of(
        &self,
        board: &Board,
        count: u64,
        most: usize,
        budget: &Budget,
    ) -> Result<search::Searched<Ties<Vec<u8>>>, Abort> {
        let answer = self.solve_in_any_order(board, Aim::Fewest, &budget.silent())?;
        match answer.outcome.solution() {
            Some(found) if found.lower_bound > count => {
                Ok(search::Searched::finished(Ties::new(most)))
            }
            Some(found) if found.proven => self.ties(found, most, budget),
            _ => Ok(search::Searched::new(Ties::new(most), answer.stop)),
        }
    }

    /// The solutions that are as short as `fewest`, which is proven.
    fn ties(
        &self,
        fewest: &Solution,
        most: usize,
        budget: &Budget,
    ) -> Result<search::Searched<Ties<Vec<u8>>>, Abort> {
        let presses = fewest.presses.to_grid()?.values();
        if fewest.nullity == 0 || fewest.count == 0 {
            let mut only = Ties::new(most);
            only.add(presses);
            return Ok(search::Searched::finished(only));
        }
        Ok(elimination::ties(self, presses, most, budget))
    }

    pub(super) fn solve_checked(
        &self,
        board: &Board,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Answer, Abort> {
        let toward_one_goal = |game: &Game, aim, budget: &Budget| {
            if !game.rules().is_lit_only() {
                return game.solve_in_any_order(board, aim, budget);
            }
            let ordinary = game.solve_in_any_order(board, aim, &budget.share(2))?;
            lit_only::solve(game, board, ordinary, aim, budget)
        };
        let answer = match self.rules().target() {
            Target::Same => {
                let (mut answer, colors) =
                    same_color::solve(self, board, aim, budget, toward_one_goal)?;
                answer.total_solutions =
                    colors.and_then(|colors| self.total(&answer, colors, budget));
                answer
            }
            _ => toward_one_goal(self, aim, budget)?,
        };
        audit::outcome(self, board, &answer.outcome)?;
        Ok(answer)
    }

    fn solve_in_any_order(
        &self,
        board: &Board,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Answer, Abort> {
        let lit = || {
            limits::CELLS.check(self.size().cells())?;
            Abort::check_memory(self.size().cells() / 2, budget)?;
            Ok::<_, Abort>(self.shortfall(board).nonzero())
        };
        match self.method() {
            Method::Chasing => chasing::solve(&self.shortfall(board), aim, budget),
            Method::RowsAndColumns => Ok(rows_and_columns::solve(&*lit()?, aim, budget)),
            Method::Rooks => Ok(rooks::solve(&*lit()?)),
            Method::Wrapped | Method::Elimination => match Lookup::of(self)? {
                Some(lookup) => lookup.answer(self, board),
                None if decoding::applies(self, aim) => decoding::solve(self, board, budget),
                None => elimination::solve(self, board, aim, budget),
            },
        }
    }

    /// Adds what a reader of the answer needs to know of the game: names, and the number of solutions.
    pub(super) fn described(&self, mut answer: Answer, budget: &Budget) -> Answer {
        if *self.rules().target() != Target::Same {
            answer.total_solutions = self.total(&answer, 1, budget);
        }
        self.named(answer)
    }

    pub(super) fn named(&self, mut answer: Answer) -> Answer {
        let rules = self.rules();
        answer.vertices = rules
            .graph()
            .and_then(|graph| Some(graph.names()?.to_vec()));
        answer.switches = rules.switch_names().map(<[String]>::to_vec);
        if let Outcome::Solved(found) = &mut answer.outcome
            && (rules.graph().is_some() || rules.switch_names().is_some())
        {
            let presses = self
                .switches()
                .positions()
                .zip(found.presses.rows().flatten());
            let each = presses.flat_map(|(at, times)| std::iter::repeat_n(at, times.into()));
            found.pressed = Some(each.map(|at| self.switch_at(at)).collect());
        }
        answer
    }

    /// Each of the `goals` that can be reached has one solution for every pattern that changes nothing.
    fn total(&self, answer: &Answer, goals: u16, budget: &Budget) -> Option<String> {
        let nullity = match &answer.outcome {
            Outcome::Solved(found) if found.sequence.is_none() => found.nullity as u64,
            Outcome::Unsolvable(_) => return Some(0.to_string()),
            _ => return None,
        };
        let quiet = match Modulus::new(self.rules().colors()).prime_powers()[..] {
            [field] if field.exponent == 1 => Powers::new([(field.prime, nullity)]),
            ref rings if nullity == 0 => Powers::new(rings.iter().map(|ring| (ring.prime, 0))),
            _ => elimination::quiet_count(self, budget).ok()?,
        };
        Some(quiet.scaled(goals, 1).to_string())
    }
}
