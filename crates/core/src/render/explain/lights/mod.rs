//! Teaches the method on the user's own board.

mod chasing;
mod equations;
mod fewest;
mod phrases;
mod sequence;
#[cfg(test)]
mod tests;
mod witness;

use gridmend_messages::{Diagnostic, message};

use super::Explanation;
use crate::grid::Size;
use crate::lights::replay::can_chase;
use crate::lights::{Answer, Board, Game, Outcome, Rules, Solution};

/// The longest side of a board that is explained row by row.
const MOST_CELLS_ACROSS: usize = 25;
/// Among more switches, no example is looked for.
const MOST_SWITCHES_TO_TRY: u64 = 1000;
/// The presses on a larger board are explained without being played first.
const MOST_CELLS_TO_PLAY: u64 = 1_000_000;

/// A game, as its player sees it.
#[derive(Clone, Copy)]
struct Lesson<'a> {
    game: &'a Game,
    board: &'a Board,
    rules: &'a Rules,
    ones_dark: bool,
}

impl Game {
    /// Says how an answer for `board` is found and why it is right. Presses that miss the goal are
    /// refused. With `ones_dark`, the player sees each 1 dark and each 0 lit, as in Simon Tatham's Flip.
    ///
    /// For a large board the explanation is shortened, and takes no longer to make than a few rows.
    ///
    /// ```
    /// use gridmend_core::Budget;
    /// use gridmend_core::lights::{Game, Rules};
    /// use gridmend_core::message::{Language, Wording};
    ///
    /// let board = "OO/O#".parse()?;
    /// let game = Game::for_board(&board, Rules::default())?;
    /// let explanation = game.explain(&board, &game.solve(&board, &Budget::default())?, false)?;
    /// assert!(explanation.to_string().contains("1. Find the first row"));
    /// assert!(explanation.text(Wording::new(Language::Korean)).contains("1. 첫 행 정하기"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(
        &self,
        board: &Board,
        answer: &Answer,
        ones_dark: bool,
    ) -> Result<Explanation, Diagnostic> {
        self.check_board(board)?;
        self.check_answer(answer)?;
        if let Some(solution) = answer.outcome.solution()
            && self.size().cells() <= MOST_CELLS_TO_PLAY
            && !self.verify(board, &solution.attempt()?)?.valid
        {
            return Err(message!("answer-of-another-game").into());
        }
        Ok(Lesson::new(self, board, ones_dark).explain(&answer.outcome))
    }
}

impl<'a> Lesson<'a> {
    fn new(game: &'a Game, board: &'a Board, ones_dark: bool) -> Self {
        let rules = game.rules();
        Self {
            game,
            board,
            rules,
            ones_dark,
        }
    }

    fn explain(self, outcome: &Outcome) -> Explanation {
        let mut text = Explanation::default();
        match outcome {
            Outcome::Solved(solution) if solution.count == 0 => {
                text.paragraph([message!("explain-at-goal")])
            }
            Outcome::Solved(solution) => self.explain_solution(&mut text, solution),
            Outcome::Unsolvable(witness) => witness::explain(&mut text, self, witness),
            Outcome::Stopped => text.paragraph([message!("explain-stopped")]),
        }
        text
    }

    fn explain_solution(self, text: &mut Explanation, solution: &Solution) {
        let order = match self.rules.colors() {
            _ if solution.sequence.is_some() => message!("explain-order-matters"),
            2 => message!("explain-any-order"),
            colors => message!(
                "explain-any-order-colors",
                colors = colors,
                last = colors - 1
            ),
        };
        let locks = self.rules.locked().map(|_| message!("explain-locked"));
        let free = self
            .game
            .has_free_lights()
            .then(|| message!("explain-free-lights"));
        text.paragraph([order].into_iter().chain(locks).chain(free));
        let chosen = solution.color.map(|color| {
            text.paragraph([message!("explain-same", color = self.color_name(color))]);
            self.game.in_color(color)
        });
        let lesson = Lesson::new(
            chosen.as_ref().unwrap_or(self.game),
            self.board,
            self.ones_dark,
        );
        if let Some(sequence) = &solution.sequence {
            let sequence = self.game.positions(sequence).unwrap_or_default();
            sequence::explain(text, lesson, solution, &sequence);
        } else {
            if can_chase(lesson.game) {
                chasing::explain(text, lesson, solution);
            } else {
                equations::explain(text, lesson, solution);
            }
            fewest::explain(text, lesson, solution);
        }
        if chosen.is_some() && solution.proven {
            text.paragraph([message!("explain-same-fewest")]);
        }
    }
}

fn is_small(size: Size) -> bool {
    size.rows().max(size.columns()) <= MOST_CELLS_ACROSS
}
