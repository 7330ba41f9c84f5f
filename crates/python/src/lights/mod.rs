//! Lights Out.

mod reading;
mod solved;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gridmend_core::explain::Explained;
use gridmend_core::format::{Level, ReadOptions};
use gridmend_core::lights::{Attempt, Game, SolveOptions};
use gridmend_core::picture::Picture;
use gridmend_core::{Budget, Diagnostic, Stop};
use numpy::{IntoPyArray, PyArrayMethods, PyReadonlyArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

use crate::convert::{OrRaise, drawn, from_python, to_python, told, wording};
use crate::search::Search;
pub use reading::{read_levels, read_puzzle};
pub use solved::Solved;

/// Starting a thread costs more than a small search. So a game whose last search took less than
/// this tries the next on the caller's thread, and starts over on another if that takes too long.
const QUICK: Duration = Duration::from_millis(2);
const LONGEST_TRY: Duration = Duration::from_millis(20);
/// A game with no more cells or switches is expected to be quick from the start.
const SMALL: u64 = 256;

/// A board and its game.
#[pyclass(frozen, module = "gridmend._native")]
pub struct Puzzle {
    shared: Arc<Shared>,
    level: Level,
}

/// What the boards of one game have in common.
struct Shared {
    game: Game,
    options: ReadOptions,
    is_quick: AtomicBool,
}

impl Puzzle {
    fn new(level: Level, options: ReadOptions) -> Result<Self, Diagnostic> {
        let game = Game::for_board(&level.board, level.rules.clone())?;
        let is_quick = (game.size().cells().max(game.switches().cells()) <= SMALL).into();
        let shared = Arc::new(Shared {
            game,
            options,
            is_quick,
        });
        Ok(Self { shared, level })
    }

    fn game(&self) -> &Game {
        &self.shared.game
    }

    /// `attempt` has `presses` or `sequence`.
    fn attempt(&self, attempt: &Bound<'_, PyDict>) -> Result<Attempt, Diagnostic> {
        let Ok(Some(presses)) = attempt.get_item("presses") else {
            return from_python(attempt, "sequence");
        };
        let reader = reading::board_reader(self.game(), &self.shared.options)?;
        let read = reader.presses(
            &from_python(&presses, "presses")?,
            &self.level,
            self.game().switches(),
        );
        Ok(Attempt::Presses(
            read.map_err(|fault| fault.in_option("presses"))?.0,
        ))
    }

    /// Rows that have an entry for each switch. There may be none.
    fn array(&self, py: Python<'_>, rows: &[Vec<u8>]) -> PyResult<Py<PyAny>> {
        // Without NumPy, this raises the usual error.
        py.import("numpy")?;
        let columns = rows
            .first()
            .map_or(self.game().switches().cells() as usize, Vec::len);
        rows.concat()
            .into_pyarray(py)
            .reshape([rows.len(), columns])?
            .into_py_any(py)
    }

    fn drawn(
        &self,
        picture: Picture,
        format: &str,
        search: &Search,
    ) -> Result<Vec<u8>, Diagnostic> {
        let picture = picture.with_ones_dark(self.level.ones_dark);
        drawn(&picture.with_wording(search.wording), format)
    }
}

#[pymethods]
impl Puzzle {
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.game().size().rows(), self.game().size().columns())
    }

    #[getter]
    fn switches(&self) -> (usize, usize) {
        (
            self.game().switches().rows(),
            self.game().switches().columns(),
        )
    }

    #[getter]
    fn lights(&self) -> u64 {
        self.level.board.light_count()
    }

    fn rules(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        to_python(py, self.game().rules())
    }

    /// The same game on another board, and the notes. A `bytearray` has a byte for each cell.
    fn on(
        &self,
        board: &Bound<'_, PyAny>,
        is_reply: bool,
        lang: &str,
    ) -> PyResult<(Self, Vec<String>)> {
        let (game, wording) = (self.game(), wording(lang)?);
        let bare = |board| Level::new(board, game.rules().clone());
        let level = match board.cast::<PyByteArray>() {
            Ok(cells) => game.board_of(&cells.to_vec()).map(bare),
            _ if is_reply => from_python(board, "board").map(bare),
            _ => from_python(board, "board")
                .and_then(|it| reading::further_board(game, &self.shared.options, &it)),
        };
        let mut level = level.or_raise(wording)?;
        (level.rules, level.ones_dark) = (game.rules().clone(), self.level.ones_dark);
        let (shared, notes) = (Arc::clone(&self.shared), told(&level.notes, wording));
        Ok((Self { shared, level }, notes))
    }

    fn solve(&self, options: &Bound<'_, PyAny>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, is_quick) = (options.py(), &self.shared.is_quick);
        let options: SolveOptions = from_python(options, "").or_raise(search.wording)?;
        let work = |budget: &Budget| {
            let started = Instant::now();
            let answer = self.game().solve_with(&self.level.board, &options, budget);
            is_quick.store(started.elapsed() < QUICK, Ordering::Relaxed);
            answer
        };
        if is_quick.load(Ordering::Relaxed)
            && search.time_limit.is_none_or(|limit| limit > LONGEST_TRY)
        {
            let answer = search.run_here(py, Some(LONGEST_TRY), work)?;
            if answer.stop != Some(Stop::Time) {
                return Solved(answer).into_py_any(py);
            }
        }
        search.run(py, search.time_limit, work, |answer| {
            Solved(answer).into_py_any(py)
        })
    }

    /// The counts, whether each is proven, the presses end to end, and why one is not proven.
    fn solve_many(&self, boards: PyReadonlyArray1<'_, u8>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, cells) = (boards.py(), boards.as_slice()?);
        let work = |budget: &Budget| self.game().solve_many(cells, budget, search.time_limit);
        search.run(py, None, work, |answers| {
            let (count, proven) = (
                answers.count.into_pyarray(py),
                answers.proven.into_pyarray(py),
            );
            (
                count,
                proven,
                answers.presses.into_pyarray(py),
                to_python(py, &answers.stop)?,
            )
                .into_py_any(py)
        })
    }

    fn hint(&self, py: Python<'_>, search: &Search) -> PyResult<Py<PyAny>> {
        search.reply(py, |budget| self.game().hint(&self.level.board, budget))
    }

    fn verify(&self, attempt: &Bound<'_, PyDict>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, attempt) = (
            attempt.py(),
            self.attempt(attempt).or_raise(search.wording)?,
        );
        let played = search.run_here(py, None, |_| {
            self.game().verify(&self.level.board, &attempt)
        })?;
        to_python(py, &played)
    }

    fn generate(&self, options: &Bound<'_, PyAny>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, options) = (
            options.py(),
            from_python(options, "").or_raise(search.wording)?,
        );
        search.reply(py, |budget| self.game().generate(&options, budget))
    }

    fn analyze(&self, options: &Bound<'_, PyAny>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, options) = (
            options.py(),
            from_python(options, "").or_raise(search.wording)?,
        );
        search.reply(py, |budget| self.game().analyze(&options, budget))
    }

    fn matrix(&self, py: Python<'_>, search: &Search) -> PyResult<Py<PyAny>> {
        self.array(py, &search.run_here(py, None, |_| self.game().matrix())?)
    }

    fn kernel(&self, py: Python<'_>, search: &Search) -> PyResult<Py<PyAny>> {
        let work = |budget: &Budget| self.game().kernel(budget);
        search.run(py, search.time_limit, work, |rows| self.array(py, &rows))
    }

    fn explain(
        &self,
        py: Python<'_>,
        answer: Option<&Solved>,
        search: &Search,
    ) -> PyResult<Py<PyAny>> {
        let (
            game,
            Level {
                board, ones_dark, ..
            },
        ) = (self.game(), &self.level);
        search.reply(py, |budget| {
            let answer = match answer {
                Some(Solved(known)) => known,
                None => &game.solve(board, budget)?,
            };
            Ok(Explained::new(
                &game.explain(board, answer, *ones_dark)?,
                search.wording,
            ))
        })
    }

    fn draw(
        &self,
        py: Python<'_>,
        format: &str,
        answer: Option<&Solved>,
        search: &Search,
    ) -> PyResult<Vec<u8>> {
        let (game, board) = (self.game(), &self.level.board);
        search.run_here(py, None, |_| {
            let picture = match answer {
                Some(Solved(answer)) => Picture::of_outcome(game, board, &answer.outcome),
                None => Picture::of_board(game, board),
            };
            self.drawn(picture, format, search)
        })
    }

    /// Draws the board that `attempt` leaves, or else the attempt on this one.
    fn draw_attempt(
        &self,
        format: &str,
        attempt: &Bound<'_, PyDict>,
        leaves: bool,
        search: &Search,
    ) -> PyResult<Vec<u8>> {
        let (py, attempt) = (
            attempt.py(),
            self.attempt(attempt).or_raise(search.wording)?,
        );
        let (game, board) = (self.game(), &self.level.board);
        search.run_here(py, None, |_| {
            let picture = match leaves {
                true => Picture::of_verification(game, &game.verify(board, &attempt)?),
                false => Picture::of_attempt(game, board, &attempt),
            };
            self.drawn(picture, format, search)
        })
    }
}
