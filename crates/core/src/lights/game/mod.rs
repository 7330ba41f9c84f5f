//! Rules on a shape, checked and prepared once.

mod check;
mod effect;
mod goal;
mod stencil;
mod switch;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use gridmend_messages::Diagnostic;

pub(super) use effect::Reach;
pub(super) use stencil::Stencil;
pub use switch::Switch;

use super::{Board, Pattern, Rules, Target, Wrap};
use crate::grid::{Grid, Size};
use crate::search::{Checkpoint, key};

/// The lights, the switches, the colours and the goal of a puzzle. A board is an argument.
///
/// What is worked out for one board and serves for others is kept, and clones share it. So make one
/// game for all the boards of a kind.
///
/// ```
/// use gridmend_core::Budget;
/// use gridmend_core::lights::{Board, Game, Graph, Rules, Shape};
///
/// let graph = Graph::try_from(Shape::Hex(3))?;
/// let board = Board::all_on(graph.size())?;
/// let game = Game::for_board(&board, Rules::default().with_graph(graph))?;
/// let answer = game.solve(&board, &Budget::default())?;
/// assert_eq!((answer.count(), answer.stop), (Some(8), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game(Arc<Parts>);

struct Parts {
    /// The size and the holes, with every light off.
    dark: Board,
    rules: Rules,
    reach: Reach,
    has_free_lights: bool,
    prepared: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

/// How the equations of a game are solved. It follows from the rules' structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// The plain game on a rectangle, by polynomials.
    Chasing,
    /// The plain game with joined edges: elimination, but polynomials give the nullity.
    Wrapped,
    /// Two colours and whole lines, in closed form.
    RowsAndColumns,
    /// The same, with a press leaving its own light alone.
    Rooks,
    Elimination,
}

impl Game {
    /// The game on a rectangle with no holes. It refuses rules that make no sense together.
    pub fn new(size: Size, rules: Rules) -> Result<Self, Diagnostic> {
        Self::for_board(&Board::new(Grid::uniform_of(size, 0)), rules)
    }

    /// The game with the size and the holes of `board`, whose lights do not matter.
    pub fn for_board(board: &Board, rules: Rules) -> Result<Self, Diagnostic> {
        let dark = board.with_every_light(0);
        check::rules(&rules, &dark)?;
        Ok(Self::of(Reach::new(&rules, &dark), dark, rules))
    }

    fn of(reach: Reach, dark: Board, rules: Rules) -> Self {
        Self(Arc::new(Parts {
            has_free_lights: goal::has_free_lights(&rules, &dark),
            prepared: Mutex::default(),
            reach,
            dark,
            rules,
        }))
    }

    /// Whether this is the game that [`for_board`](Self::for_board) would make.
    pub fn fits(&self, board: &Board, rules: &Rules) -> bool {
        self.size() == board.size()
            && self.0.dark.holes() == board.holes()
            && self.0.rules == *rules
    }

    /// The rows and columns of its boards.
    pub fn size(&self) -> Size {
        self.0.dark.size()
    }

    /// The board with every light off.
    pub(crate) fn dark_board(&self) -> &Board {
        &self.0.dark
    }

    /// What a press does, and the goal.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// An empty checkpoint for solving `board`. It refuses the notes of any other board or game.
    pub fn checkpoint(&self, board: &Board) -> Checkpoint {
        Checkpoint::new(key(format!("{self:?} {board:?}")))
    }

    /// The same switches with presses in any order, toward a goal that has no free lights.
    pub(crate) fn toward(&self, target: Target) -> Self {
        self.varied(self.0.rules.clone().in_any_order().with_target(target))
    }

    /// The game under rules that differ only in the goal, or in whether the order matters.
    fn varied(&self, rules: Rules) -> Self {
        Self::of(self.0.reach.clone(), self.0.dark.clone(), rules)
    }

    /// The one value of type `T` that this game keeps. `make` works it out when it is first wanted.
    pub(super) fn prepared<T: Any + Send + Sync, E>(
        &self,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        let all = || {
            self.0
                .prepared
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        let kept = all().iter().find(|kept| kept.is::<T>()).cloned();
        if let Some(Ok(kept)) = kept.map(Arc::downcast) {
            return Ok(kept);
        }
        // The lock is not held meanwhile, since making one value may need another.
        let made = Arc::new(make()?);
        all().push(made.clone());
        Ok(made)
    }

    /// Whether it is the plain game on a whole rectangle, toward any goal.
    pub(crate) fn is_plain(&self) -> bool {
        self.method() == Method::Chasing
    }

    pub(super) fn method(&self) -> Method {
        let rules = &self.0.rules;
        let is_whole_grid = rules.colors() == 2
            && rules.locked().is_none()
            && !self.0.dark.has_holes()
            && !self.0.has_free_lights
            && !matches!(self.0.reach, Reach::Wired(_));
        match (is_whole_grid, rules.pattern(), rules.includes_self()) {
            (true, Pattern::Plus, true) if rules.wrap() == Wrap::None => Method::Chasing,
            (true, Pattern::Plus, true) => Method::Wrapped,
            (true, Pattern::Lines, true) => Method::RowsAndColumns,
            (true, Pattern::Lines, false) => Method::Rooks,
            _ => Method::Elimination,
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_tuple("Game");
        game.field(&self.0.dark).field(&self.0.rules).finish()
    }
}
