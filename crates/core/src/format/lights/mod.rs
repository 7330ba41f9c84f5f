//! Boards, packs, presses and rules of Lights Out, as text and as lists.

mod board;
mod flip;
mod graph;
mod levels;
mod lit;
mod machine;
mod marks;
mod matrix;
mod pbm;
mod setup;
mod sheet;
mod wiring;
mod write;

use std::io::Read;
use std::str::FromStr;

use gridmend_messages::{Diagnostic, message};

use super::document::Sought;
use super::literal::Data;
use super::place::Passage;
use super::reader::{Reader, until_error};
use super::text::sheet::Style;
use super::text::source::decode;
use crate::grid::{Grid, Size};
use crate::lights::{self, Board};
use board::{Habits, Reading};
pub use levels::Level;
use levels::Levels;
use marks::Spelling;
use setup::{BESIDE, Setup};
pub use write::{write_board, write_presses, write_rules};

const PRESSES: Sought = Sought {
    key: "presses",
    needs_key: true,
    rules: &[],
};

impl Reader {
    /// Reads one board: text in any layout, JSON, source code, a PBM picture or a Flip game ID.
    /// Text is streamed, and needs no buffering.
    ///
    /// ```
    /// let level = gridmend_core::format::Reader::default().level("Level 1\n1,0,1\n0,1,0\n".as_bytes())?;
    /// assert_eq!((level.board, level.title), ("O#O/#O#".parse()?, Some("Level 1".into())));
    /// # Ok::<(), gridmend_core::Diagnostic>(())
    /// ```
    pub fn level(&self, input: impl Read) -> Result<Level, Diagnostic> {
        let level = Levels::open(self, input, false)?.next()?;
        level.ok_or_else(|| message!("read-empty").into())
    }

    /// Reads the levels of a pack or a level file one by one. An error ends the pack.
    ///
    /// ```
    /// let pack = "rules: {\"wrap\": \"both\"}\nEasy\nO#\n##\n\nHard\n111\n101\n";
    /// let reader = gridmend_core::format::Reader::default();
    /// let levels: Vec<_> = reader.levels(pack.as_bytes()).collect::<Result<_, _>>()?;
    /// assert_eq!(levels[1].title.as_deref(), Some("Hard"));
    /// assert_eq!(levels[1].rules.wrap(), gridmend_core::lights::Wrap::Both);
    /// # Ok::<(), gridmend_core::Diagnostic>(())
    /// ```
    pub fn levels<'a, R: Read + 'a>(
        &self,
        input: R,
    ) -> impl Iterator<Item = Result<Level, Diagnostic>> + use<'a, R> {
        let mut levels = Levels::open(self, input, true);
        until_error(move || levels.as_mut().map_err(|fault| fault.clone())?.next())
    }

    /// Reads one board from text, a file or lists.
    pub fn level_of(&self, board: &Data) -> Result<Level, Diagnostic> {
        match self.bytes_of(board) {
            Some((bytes, options)) => {
                let (rules, options) = (self.rules.clone(), options.into());
                Self { rules, options }.level(bytes)
            }
            None => self.level_under(board, &mut Setup::new(self, Vec::new(), None)?),
        }
    }

    fn level_under(&self, board: &Data, setup: &mut Setup) -> Result<Level, Diagnostic> {
        let reading = self.grid_of(
            board,
            BESIDE,
            &setup.spelling,
            setup.style,
            Habits::default(),
        )?;
        Level::of(reading, setup)
    }

    /// A board that is all on, or else one that is solved and has the holes of the target. A graph,
    /// a matrix or a target can give the size.
    pub fn blank(&self, size: Option<Size>, all_on: bool) -> Result<Level, Diagnostic> {
        let mut setup = Setup::new(self, Vec::new(), None)?;
        Level::of(Reading::of(setup.blank(size, all_on)?), &mut setup)
    }

    /// A level on each graph of a file in graph6: this `board`, or else all on. `None` if the file
    /// is in another format, which holds one graph. An empty file has none, as `geng` may find none.
    pub fn graph_levels<'a>(
        &'a self,
        graphs: &[u8],
        board: Option<Data>,
    ) -> Result<Option<impl Iterator<Item = Result<Level, Diagnostic>> + use<'a>>, Diagnostic> {
        let in_graph = |fault: Diagnostic| fault.in_option("graph");
        let text = decode(graphs, self.options.encoding).map_err(in_graph)?;
        let Some(mut stream) = graph::stream(Passage::new(text, 1)) else {
            return Ok(None);
        };
        Ok(Some(until_error(move || {
            let Some(graph) = stream.next().transpose().map_err(in_graph)? else {
                return Ok(None);
            };
            let mut setup = Setup::new(self, Vec::new(), Some(graph))?;
            match &board {
                Some(board) => self.level_under(board, &mut setup).map(Some),
                None => Level::of(Reading::of(setup.blank(None, true)?), &mut setup).map(Some),
            }
        })))
    }

    /// Learns the switches from a pack of boards that were seen in turn. Each after the first is
    /// titled with the switch that was pressed once to reach it. The level is the last board.
    pub fn observed(&self, input: impl Read) -> Result<Level, Diagnostic> {
        let mut levels = Levels::open(self, input, true)?;
        levels.are_observed = true;
        let (mut seen, mut notes, mut last) = (Vec::new(), Vec::new(), None::<Level>);
        while let Some(mut level) = levels.next()? {
            if last.as_ref().is_some_and(|last| {
                last.board.size() == level.board.size() && last.rules != level.rules
            }) {
                return Err(levels.grids.fault(message!("observed-other-rules")));
            }
            seen.push((level.title.take().unwrap_or_default(), level.board.clone()));
            notes.append(&mut level.notes);
            last = Some(level);
        }
        let last = last.ok_or_else(|| message!("read-empty"))?;
        let (board, rules) = lights::observed(&seen, last.rules)?;
        Ok(Level {
            board,
            rules,
            notes,
            par: None,
            ..last
        })
    }

    /// Reads how often each switch of a level is pressed, and gives the notes too. `switches` is the
    /// shape of its grid of presses.
    ///
    /// The presses are in any layout of a board, or the JSON of a solution. A number counts presses,
    /// whatever marks are named. A lit mark is one press, and a hole none.
    pub fn presses(
        &self,
        presses: &Data,
        level: &Level,
        switches: Size,
    ) -> Result<(Grid, Vec<Diagnostic>), Diagnostic> {
        let spelling = Spelling {
            states: [].into(),
            prefers_numbers: true,
            ..self.spelling(level.rules.colors())
        };
        let style = self.style(&level.rules);
        let style = Style {
            size: style.size.filter(|_| style.is_free),
            expected: Some(switches),
            ..style
        };
        let reading = self.grid_of(presses, PRESSES, &spelling, style, level.habits)?;
        Ok((reading.board.lights().clone(), reading.notes))
    }
}

impl FromStr for Board {
    type Err = Diagnostic;

    /// Reads a board of two colours, as [`Reader::level`] does. Text that states rules is refused.
    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let level = Reader::default().level(text.as_bytes())?;
        match level.rules == lights::Rules::default() {
            true => Ok(level.board),
            false => Err(message!("level-has-rules").into()),
        }
    }
}
