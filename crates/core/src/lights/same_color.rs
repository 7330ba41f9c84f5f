//! Making all lights the same: the best of one game for each colour.

use std::sync::Arc;

use super::abort::Abort;
use super::answer::Aim;
use super::{Answer, Board, Game, Outcome, Solution, Witness};
use crate::algebra::Modulus;
use crate::coset::ties::Ties;
use crate::grid::Grid;
use crate::search::{self, Budget};

/// Up to so many cells, the game of each colour is kept for the next board.
const MOST_CELLS_TO_KEEP: u64 = 4096;

/// The game whose goal is every light at one colour, for each colour in turn.
fn games(game: &Game) -> Result<impl Iterator<Item = (u8, Game)>, Abort> {
    let colors = (0..game.rules().colors()).map(|color| color as u8);
    let kept: Arc<Vec<Game>> = game.prepared(|| {
        let colors = colors
            .clone()
            .filter(|_| game.size().cells() <= MOST_CELLS_TO_KEEP);
        Ok::<_, Abort>(colors.map(|color| game.in_color(color)).collect())
    })?;
    Ok(colors.map(move |color| {
        let kept = kept.get(usize::from(color)).cloned();
        (color, kept.unwrap_or_else(|| game.in_color(color)))
    }))
}

/// Gives the answer, and the number of colours that can be reached if that is known.
pub(super) fn solve(
    game: &Game,
    board: &Board,
    aim: Aim,
    budget: &Budget,
    solve_one: impl Fn(&Game, Aim, &Budget) -> Result<Answer, Abort>,
) -> Result<(Answer, Option<u16>), Abort> {
    let (mut best, mut witness) = (None::<Solution>, Witnesses::new(game, board));
    // With no light at all, every colour is the same goal.
    let (mut reached, most_reached) = (Some(0), if board.light_count() == 0 { 1 } else { 256 });
    // The lower bound of each colour that is not settled, and why.
    let mut open = Vec::new();
    for (color, one) in games(game)? {
        // Some solution is found with all the time, so that a share of it cannot lose the answer.
        let mut answer = solve_one(&one, Aim::Any, &budget.silent())?;
        if aim != Aim::Any && answer.solvable == Some(true) && answer.stop.is_some() {
            let colors_left = usize::from(game.rules().colors()) - usize::from(color);
            let searched = solve_one(&one, aim, &budget.silent().share(colors_left))?;
            match searched.outcome {
                Outcome::Stopped => answer.stop = searched.stop,
                _ => answer = searched,
            }
        }
        reached = reached
            .zip(answer.solvable)
            .map(|(count, is)| most_reached.min(count + u16::from(is)));
        match answer.outcome {
            Outcome::Solved(mut found) => {
                open.extend(answer.stop.map(|stop| (found.lower_bound, stop)));
                found.color = Some(color);
                let order = |a: &Solution, b: &Solution| {
                    a.count
                        .cmp(&b.count)
                        .then_with(|| a.presses.rows().cmp(b.presses.rows()))
                };
                best = best.into_iter().chain([found]).min_by(order);
                budget.report(best.as_ref().map(|best| best.count), 0);
            }
            Outcome::Unsolvable(found) => witness.add(found),
            Outcome::Stopped => open.extend(answer.stop.map(|stop| (0, stop))),
        }
    }
    open.retain(|&(bound, _)| best.as_ref().is_none_or(|best| bound <= best.count));
    let stop = open.first().map(|&(_, stop)| stop);
    let outcome = match best {
        Some(best) => {
            let lower_bound = open.iter().map(|&(bound, _)| bound).min();
            Outcome::Solved(best.with_lower_bound(lower_bound.unwrap_or(u64::MAX)))
        }
        None if stop.is_some() => Outcome::Stopped,
        None => Outcome::Unsolvable(witness.finish().ok_or_else(Abort::internal)?),
    };
    Ok((Answer::new(outcome, stop), reached))
}

/// The shortest solutions over all colours, from those that `ties_in` gives for each colour's game.
pub(super) fn ties(
    game: &Game,
    most: usize,
    ties_in: impl Fn(&Game) -> Result<search::Searched<Ties<Vec<u8>>>, Abort>,
) -> Result<search::Searched<Ties<Vec<u8>>>, Abort> {
    let mut all = search::Searched::finished(Ties::new(most));
    let has_lights = game.dark_board().light_count() > 0;
    for (_, one) in games(game)?.filter(|&(color, _)| color == 0 || has_lights) {
        let ties = ties_in(&one)?;
        all.outcome.unite(ties.outcome);
        all.stop = all.stop.or(ties.stop);
    }
    Ok(all)
}

/// Makes one witness for every colour out of one for each, by Euclid's algorithm on their totals.
///
/// Weights that total 0 give every goal the sum 0. If no combination of the witnesses had total 0
/// and a board's sum other than 0, that sum would be some c times the total for all of them, and
/// the witness for colour c would be none.
struct Witnesses<'a> {
    board: &'a Board,
    modulus: Modulus,
    /// The combination whose total is the least so far.
    leader: Vec<u8>,
    found: Option<Vec<u8>>,
    nullity: usize,
    boards_searched: Option<u64>,
}

impl<'a> Witnesses<'a> {
    fn new(game: &Game, board: &'a Board) -> Self {
        let modulus = Modulus::new(game.rules().colors());
        Self {
            board,
            modulus,
            leader: Vec::new(),
            found: None,
            nullity: 0,
            boards_searched: None,
        }
    }

    fn total(&self, weights: &[u8]) -> u8 {
        self.modulus.reduce(crate::algebra::total(weights))
    }

    fn add(&mut self, witness: Witness) {
        self.nullity = witness.nullity;
        if let Some(boards) = witness.boards_searched {
            *self.boards_searched.get_or_insert(0) += boards;
        }
        let mut other = witness.weights.values();
        self.leader.resize(other.len(), 0);
        while self.total(&other) != 0 {
            let times = self.total(&self.leader) / self.total(&other);
            for (ours, &theirs) in self.leader.iter_mut().zip(&other) {
                *ours = self
                    .modulus
                    .subtract(*ours, self.modulus.multiply(times, theirs));
            }
            std::mem::swap(&mut self.leader, &mut other);
        }
        self.try_out(other);
    }

    fn try_out(&mut self, weights: Vec<u8>) {
        if self.found.is_none() && self.modulus.dot(&weights, &self.board.lights().values()) != 0 {
            self.found = Some(weights);
        }
    }

    fn finish(mut self) -> Option<Witness> {
        let order = self.modulus.get() / self.modulus.divisor(self.total(&self.leader));
        let times = self.modulus.reduce(order.into());
        self.try_out(
            self.leader
                .iter()
                .map(|&weight| self.modulus.multiply(times, weight))
                .collect(),
        );
        let boards_searched = self.boards_searched.filter(|_| self.found.is_none());
        let weights = self
            .found
            .or(boards_searched.map(|_| vec![0; self.leader.len()]))?;
        Some(Witness {
            weights: Grid::from_values(self.board.size(), weights),
            boards_searched,
            nullity: self.nullity,
        })
    }
}
