//! The levels of a pack: boards that differ, and that have one shortest solution if they must.

use std::collections::BTreeSet;

use gridmend_messages::{Message, message};

use super::generator::{Generated, Generator};
use super::options::GenerateOptions;
use crate::grid::Motion;
use crate::lights::abort::Abort;
use crate::lights::{Board, Game, Shape};
use crate::random::Random;
use crate::search::{Budget, Stop};

/// The boards in a row that may be turned down before all press grids are tried in turn.
const DRAWS: usize = 3_000;
/// The most press grids that are tried in turn.
const MOST_GRIDS: f64 = 4e6;

pub(super) struct Maker<'a> {
    game: &'a Game,
    options: &'a GenerateOptions,
    generator: Generator<'a>,
    /// The turns and mirrorings of the board, as where each cell goes.
    motions: Vec<Vec<usize>>,
    /// The forms of the levels so far.
    seen: BTreeSet<Vec<u8>>,
    stock: Option<Stock>,
    /// The option that turned down the latest board, if one did.
    turned_down_by: Option<&'static str>,
}

/// What trying every press grid of one count has found.
struct Stock {
    presses: Option<u64>,
    /// The number of different boards that need so many presses, and of those that also suit.
    with_count: usize,
    suitable: usize,
    /// The suitable boards that may still be used.
    boards: Vec<Board>,
}

impl<'a> Maker<'a> {
    pub(super) fn new(game: &'a Game, options: &'a GenerateOptions) -> Self {
        Self {
            game,
            options,
            generator: Generator::new(game),
            motions: motions(game, options),
            seen: BTreeSet::new(),
            stock: None,
            turned_down_by: None,
        }
    }

    /// Notes a level of the pack, and says whether it differs from all before it.
    pub(super) fn add(&mut self, board: &Board) -> bool {
        self.options.level_count() == 1 || self.seen.insert(self.form(board))
    }

    /// The next board, or why there is none.
    pub(super) fn next(
        &mut self,
        presses: Option<u64>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Result<Board, Message>, Abort> {
        let distinct = self.options.wants_distinct();
        let mut stock = match self.stock.take().filter(|stock| stock.presses == presses) {
            Some(stock) => stock,
            None => {
                if let Some(drawn) = self.draw(presses, random, budget)? {
                    return Ok(drawn);
                }
                let mut stock = self.take_stock(presses, budget)?;
                random.shuffle(&mut stock.boards);
                stock
            }
        };
        let board = match distinct {
            true => stock.boards.pop(),
            false => stock.boards.get(random.below(stock.boards.len())).cloned(),
        };
        let made = board.ok_or_else(|| self.shortage(&stock, budget));
        self.stock = Some(stock);
        Ok(made)
    }

    /// Draws boards until one will do, or until it is known that none has so many presses.
    fn draw(
        &mut self,
        presses: Option<u64>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Result<Board, Message>>, Abort> {
        for draw in 0..DRAWS {
            budget.pace(64 * draw + 63)?;
            self.turned_down_by = None;
            let board = match self.generator.generate(presses, random, budget)? {
                Generated::Board(board) => board,
                Generated::Impossible { at_most } => {
                    return Ok(Some(Err(message!("no-such-board", most = at_most))));
                }
            };
            let is_new = !self.options.wants_distinct() || !self.seen.contains(&self.form(&board));
            if is_new && (!self.options.unique || self.judge(&board, presses, budget)?.1) {
                return Ok(Some(Ok(board)));
            }
            self.turned_down_by = Some(if is_new { "unique" } else { "distinct" });
        }
        Ok(None)
    }

    /// The least of a board's images.
    fn form(&self, board: &Board) -> Vec<u8> {
        let values = board.lights().values();
        let images = self
            .motions
            .iter()
            .map(|motion| motion.iter().map(|&cell| values[cell]).collect());
        images.min().unwrap_or(values)
    }

    /// Whether a board needs just so many presses, or any; and whether it is also unique, if it must be.
    fn judge(
        &self,
        board: &Board,
        presses: Option<u64>,
        budget: &Budget,
    ) -> Result<(bool, bool), Abort> {
        let all = self.game.solve_all(board, 1, &budget.silent())?;
        all.stop.map_or(Ok(()), Err)?;
        let has_count =
            (all.count()).is_some_and(|found| presses.map_or(found > 0, |it| found == it));
        Ok((
            has_count,
            has_count && (!self.options.unique || all.solution_count == Some(1)),
        ))
    }

    /// Tries every grid of so many presses, or of any.
    fn take_stock(&self, presses: Option<u64>, budget: &Budget) -> Result<Stock, Abort> {
        let (game, colors) = (self.game, f64::from(self.game.rules().colors()));
        let switches: Vec<usize> = game.switch_places().collect();
        let free: Vec<_> = game.free_lights().collect();
        let spread = (1..=presses.unwrap_or(u64::MAX).min(64))
            .map(|taken| (switches.len() as f64 + taken as f64) / taken as f64);
        let grids = spread
            .product::<f64>()
            .min(colors.powf(switches.len() as f64));
        let colorings = colors.powf(free.len() as f64);
        if game.rules().is_lit_only() || grids * colorings > MOST_GRIDS {
            return Err(Stop::GaveUp.into());
        }
        let (mut with_count, mut suitable, mut boards) =
            (BTreeSet::new(), BTreeSet::new(), Vec::new());
        let (mut grid, mut total) = (game.no_presses(), 0);
        loop {
            for mut coloring in
                (0..colorings as u32).filter(|_| presses.is_none_or(|it| total == it))
            {
                budget.check()?;
                let mut board = game.solved_by(&grid);
                for &at in &free {
                    board.set_light(at, Some((coloring % colors as u32) as u8));
                    coloring /= colors as u32;
                }
                let form = self.form(&board);
                if suitable.contains(&form) {
                    continue;
                }
                let (has_count, suits) = self.judge(&board, presses, budget)?;
                let is_new = !self.options.wants_distinct() || !self.seen.contains(&form);
                boards.extend((suits && is_new).then_some(board));
                with_count.extend(has_count.then(|| form.clone()));
                suitable.extend(suits.then_some(form));
            }
            // Counts upwards, and carries as soon as a switch or the whole grid is full.
            let mut counted = false;
            for &switch in &switches {
                counted = grid[switch] < game.most() && presses.is_none_or(|count| total < count);
                if counted {
                    (grid[switch], total) = (grid[switch] + 1, total + 1);
                    break;
                }
                total -= u64::from(std::mem::take(&mut grid[switch]));
            }
            if !counted {
                let (with_count, suitable) = (with_count.len(), suitable.len());
                return Ok(Stock {
                    presses,
                    with_count,
                    suitable,
                    boards,
                });
            }
        }
    }

    /// Names the condition on which the search for a level gave up.
    pub(super) fn obstacle(&self, level: usize) -> Option<Message> {
        match (self.turned_down_by, self.options.presses_of(level)) {
            (Some(option), _) => Some(message!("none-drawn", draws = DRAWS, option = option)),
            (None, presses) => Some(message!("none-so-hard", presses = presses?)),
        }
    }

    /// Names the condition that ran out, and what would fit.
    fn shortage(&self, stock: &Stock, budget: &Budget) -> Message {
        let (total, fit) = (stock.with_count, stock.suitable);
        let boards = match stock.presses {
            Some(presses) => message!("boards-of-count", total = total, presses = presses),
            None => message!("boards-of-game", total = total),
        };
        if fit == total {
            return message!("too-few-levels", boards = boards, fit = fit);
        } else if fit > 0 {
            return message!("too-few-unique", boards = boards, fit = fit);
        }
        // Part of a unique shortest solution is unique too, so the first count that has one is the most.
        let lower = (1..stock.presses.unwrap_or(0)).rev();
        let mut stocks = lower.map_while(|presses| self.take_stock(Some(presses), budget).ok());
        let most = stocks
            .find(|stock| stock.suitable > 0)
            .and_then(|stock| stock.presses);
        message!("none-unique", boards = boards, most = most.unwrap_or(0))
    }
}

/// Huge boards are never compared with their images.
fn motions(game: &Game, options: &GenerateOptions) -> Vec<Vec<usize>> {
    let size = game.size();
    let most_cells = if options.wants_distinct() {
        1 << 20
    } else {
        1 << 10
    };
    match game.rules().graph().map(|graph| graph.shape()) {
        _ if options.level_count() == 1 || size.cells() > most_cells => Vec::new(),
        Some(Some(Shape::Ring(1025..)) | None) => Vec::new(),
        Some(Some(shape)) => shape.motions(),
        None => Motion::all(size)
            .map(|motion| {
                size.positions()
                    .map(|at| size.index(motion.cell(size, at)))
                    .collect()
            })
            .collect(),
    }
}
