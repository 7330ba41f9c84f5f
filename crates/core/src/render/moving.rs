//! The three calls that the judge still makes on a game with a board.

use crate::explain::Explanation;
use crate::lights::{Board, Game, Outcome, Rules};
use crate::picture::Picture;
use crate::{Budget, Diagnostic, Grid, Size};

/// A size, or a board.
pub trait Shaped {
    /// The board, or a dark one.
    fn into_board(self) -> Board;
}

impl Shaped for Size {
    fn into_board(self) -> Board {
        Board::new(Grid::uniform_of(self, 0))
    }
}

impl Shaped for Board {
    fn into_board(self) -> Board {
        self
    }
}

impl Game {
    /// The game on a rectangle with no holes. It refuses rules that make no sense together.
    pub fn new(size: impl Shaped, rules: Rules) -> Result<Self, Diagnostic> {
        let board = size.into_board();
        let game = Self::for_board(&board, rules)?;
        game.prepared(|| Ok::<_, Diagnostic>(board))?;
        Ok(game)
    }

    /// Explains the board that the game was made with.
    pub fn explain(&self, _: &Outcome) -> Explanation {
        let explained = || {
            let board = self.prepared(|| Ok::<_, Diagnostic>(self.dark_board().clone()))?;
            self.explain_answer(&board, &self.solve(&board, &Budget::default())?, false)
        };
        explained().unwrap_or_default()
    }
}

impl Picture<'_> {
    /// [`Picture::of_outcome`], from a board and rules that fit.
    pub fn lights(board: &Board, rules: &Rules, outcome: &Outcome) -> Self {
        let game = Game::for_board(board, rules.clone()).expect("the rules fit");
        Self::of_outcome(&game, board, outcome)
    }
}

/// [`Game::quiet_patterns`] for one size.
pub fn quiet_patterns(
    size: Size,
    rules: &Rules,
    most: usize,
    budget: &Budget,
) -> Result<Vec<Grid>, Diagnostic> {
    Game::new(size, rules.clone())?.quiet_patterns(most, budget)
}
