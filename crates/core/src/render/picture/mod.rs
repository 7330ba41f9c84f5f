//! Pictures of boards and plans: text for a terminal, SVG, PNG and PBM.
//!
//! ```
//! use gridmend_core::lights::{Board, Game, Rules};
//! use gridmend_core::picture::{Format, Picture, Terminal};
//!
//! let board = Board::all_on("2x3".parse()?)?;
//! let picture = Picture::of_board(&Game::for_board(&board, Rules::default())?, &board);
//! assert!(picture.text(Terminal::default()).contains("1  ●  ●  ●"));
//! let mut svg = Vec::new();
//! picture.write(Format::Svg, &mut svg)?;
//! assert!(svg.starts_with(b"<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A puzzle makes a `scene` of `tile`s, and the formats know no more than that:
//
//   tiles -> terminal
//   tiles -> art -> sheet -> svg, or raster -> png     (up to 128 cells across)
//   rows of pixels -> svg, png or pbm                  (streamed)
//
// A graph's tiles lie where its `geometry` says.
mod art;
mod font;
mod geometry;
mod lights;
mod palette;
mod pbm;
mod pipes;
mod png;
mod raster;
mod rings;
mod scene;
mod shape;
mod sheet;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;
mod tile;

use std::fmt;
use std::io::{self, BufWriter, Write};

use gridmend_messages::{Diagnostic, Message, Wording, message};

pub use self::geometry::{Form, Geometry, Label, Spot};
pub(super) use self::geometry::{MOST_IN_A_NETWORK, short_name};
use self::lights::LightsScene;
pub(super) use self::lights::common_goal;
use self::pipes::PipesScene;
use self::scene::Scene;
pub use self::terminal::Terminal;
use super::span::Span;
use crate::grid::{Grid, Size};
use crate::lights::{Attempt, Board, Game, Target, Verification};
use crate::limits;
use crate::pipes::{Certainty, Faults, Placement, Plan};

/// A puzzle and its answer, ready to be drawn. Making one draws nothing yet.
pub struct Picture<'a> {
    subject: Subject<'a>,
    wording: Wording,
}

enum Subject<'a> {
    Lights(Box<LightsScene>),
    Pipes(PipesScene<'a>),
}

/// A kind of image file.
///
/// Up to 128 cells across, SVG and PNG show each cell in detail, with numbers, a caption and a
/// legend. A larger picture shows the answer alone, down to one pixel a cell. In a plan, rings
/// point out the added blocks or the faults, if they are few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Vector graphics.
    Svg,
    /// Compressed pixels.
    Png,
    /// Black and white, at any size. Lights take a pixel a cell, black for a press, for a light of
    /// the witness, or on a bare board for a lit one. A plan takes 3 x 3 pixels a cell.
    Pbm,
}

impl Format {
    /// Refuses a puzzle that is too large to draw, so that a caller can know before solving it.
    pub fn check_size(self, size: Size) -> Result<(), Diagnostic> {
        let limit = match self {
            Self::Svg => limits::SVG_CELLS,
            Self::Png => limits::PNG_CELLS,
            Self::Pbm => return Ok(()),
        };
        let checked = limit.check(size.cells());
        checked.map_err(|over| message!("picture-limit", limit = over.message).into())
    }
}

fn unwritten(cause: io::Error) -> Diagnostic {
    message!("picture-io", cause = cause.to_string()).into()
}

impl<'a> Picture<'a> {
    /// A board, beside its game's goal if that is a picture.
    pub fn of_board(game: &Game, board: &Board) -> Self {
        Self::of_lights(LightsScene::of_board(game, board))
    }

    /// A board with the presses that solve it, or with the witness that none do.
    pub fn of_outcome(game: &Game, board: &Board, outcome: &crate::lights::Outcome) -> Self {
        Self::of_lights(LightsScene::of_outcome(game, board, outcome))
    }

    /// A board with any presses. Those of a sequence are numbered in their order.
    pub fn of_attempt(game: &Game, board: &Board, attempt: &Attempt) -> Self {
        Self::of_lights(LightsScene::of_attempt(game, board, attempt))
    }

    /// The board that some presses leave, with the lights marked that are not at their goal.
    pub fn of_verification(game: &Game, played: &Verification) -> Self {
        Self::of_lights(LightsScene::of_verification(game, played))
    }

    /// Presses on a game's shape with every light off, such as a pattern that changes nothing.
    pub fn of_pattern(game: &Game, presses: &Grid) -> Self {
        let presses = Attempt::Presses(presses.clone());
        Self::of_attempt(&game.toward(Target::Off), game.dark_board(), &presses)
    }

    /// A plan, with the flow from each city as far as it goes.
    pub fn plan(plan: &'a Plan) -> Self {
        Self::of_pipes(PipesScene::of_plan(plan))
    }

    /// A plan with the blocks that complete it, or with the places that prevent that.
    pub fn pipes(plan: &'a Plan, outcome: &crate::pipes::Outcome) -> Self {
        Self::of_pipes(PipesScene::of_outcome(plan, outcome))
    }

    /// A plan with any added blocks, which need not complete it.
    pub fn repair(plan: &'a Plan, blocks: &[Placement]) -> Self {
        Self::of_pipes(PipesScene::of_blocks(plan, blocks))
    }

    /// A plan with its faults marked where they are.
    pub fn faults(plan: &'a Plan, faults: &Faults) -> Self {
        Self::of_pipes(PipesScene::of_faults(plan, faults))
    }

    /// Tells the forced blocks of a repair from the chosen ones, given what
    /// [`Plan::certainties`] says of each. Other pictures are unchanged.
    #[must_use]
    pub fn with_forced(mut self, forced: &[Certainty]) -> Self {
        if let Subject::Pipes(scene) = &mut self.subject {
            scene.note_forced(forced);
        }
        self
    }

    /// Makes a plan's caption ask for so many blocks, or for every cell if it is to be filled. Other pictures are unchanged.
    #[must_use]
    pub fn with_blocks_to_add(mut self, blocks: u64) -> Self {
        if let Subject::Pipes(scene) = &mut self.subject {
            scene.ask_for(blocks);
        }
        self
    }

    /// Draws each 1 of a two-colour board dark and each 0 lit, as Simon Tatham's Flip does.
    #[must_use]
    pub fn with_ones_dark(mut self, ones_dark: bool) -> Self {
        if let Subject::Lights(scene) = &mut self.subject {
            scene.ones_dark = ones_dark;
        }
        self
    }

    /// Chooses the language. A PNG has Latin, Greek, Cyrillic and Korean letters, and gives a vertex
    /// whose name has others by its number.
    #[must_use]
    pub fn with_wording(self, wording: Wording) -> Self {
        Self { wording, ..self }
    }

    /// One line that says what the picture shows.
    fn caption(&self) -> Message {
        self.scene().caption()
    }

    /// The picture as lines of text. One that does not fit is cropped, and says so.
    pub fn text(&self, terminal: Terminal) -> String {
        terminal.draw(self.scene(), self.wording)
    }

    pub(super) fn figure(&self, terminal: Terminal) -> Vec<Vec<Span>> {
        terminal.figure(self.scene())
    }

    /// The picture as the source of an SVG.
    pub fn svg(&self) -> Result<String, Diagnostic> {
        // This goes around `write`, so that a program which draws only SVG links no font.
        self.check(Format::Svg)?;
        let mut bytes = Vec::new();
        svg::write(self.scene(), self.wording, &mut bytes).map_err(unwritten)?;
        Ok(String::from_utf8(bytes).expect("only text is written"))
    }

    /// Refuses at once whatever [`write`](Self::write) would refuse.
    pub fn check(&self, format: Format) -> Result<(), Diagnostic> {
        let scene = self.scene();
        if format == Format::Pbm && scene.bitmap().is_none() {
            return Err(message!("picture-not-binary").into());
        }
        scene
            .panels()
            .iter()
            .try_for_each(|panel| format.check_size(panel.size))
    }

    /// Writes an image. A large one is streamed, and one that is refused writes nothing.
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<(), Diagnostic> {
        self.write_buffered(format, &mut out)
    }

    fn write_buffered(&self, format: Format, out: &mut dyn Write) -> Result<(), Diagnostic> {
        self.check(format)?;
        let scene = self.scene();
        let out = &mut BufWriter::with_capacity(1 << 16, out);
        match format {
            Format::Pbm => scene
                .bitmap()
                .map_or(Ok(()), |bitmap| pbm::write(bitmap, out)),
            Format::Svg => svg::write(scene, self.wording, out),
            Format::Png => png::write(scene, self.wording, out),
        }
        .and_then(|()| out.flush())
        .map_err(unwritten)
    }

    fn of_lights(scene: LightsScene) -> Self {
        Self {
            subject: Subject::Lights(Box::new(scene)),
            wording: Wording::default(),
        }
    }

    fn of_pipes(scene: PipesScene<'a>) -> Self {
        Self {
            subject: Subject::Pipes(scene),
            wording: Wording::default(),
        }
    }

    fn scene(&self) -> &dyn Scene {
        match &self.subject {
            Subject::Lights(scene) => &**scene,
            Subject::Pipes(scene) => scene,
        }
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Picture")
            .field(&self.caption().to_string())
            .finish()
    }
}
