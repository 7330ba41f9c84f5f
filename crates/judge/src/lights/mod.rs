//! The problems about Lights Out on small grids, which differ only in how they are written.

mod answers;
mod bitmap;
mod features;
mod format;
mod generate;
mod kinds;
mod shrink;

use gridmend_core::Random;
use gridmend_core::picture::Picture;
use gridmend_messages::{Diagnostic, Message, Wording, message};

use crate::features::Features;
use crate::puzzle::{BOARDS_SHOWN, Caveat, Puzzle, Scope};
use crate::reader::Reader;
pub(crate) use answers::{Answers, count_mistake};
pub(crate) use bitmap::Marks;
use format::NamedBoard;
pub(crate) use format::{Boards, InputFormat, Sizes};
pub(crate) use shrink::without_chunks;

pub(crate) struct Lights {
    pub(crate) format: InputFormat,
    pub(crate) answers: Answers,
}

impl Puzzle for Lights {
    type Case = Vec<NamedBoard>;

    fn story(&self, _: Scope) -> Vec<Message> {
        vec![message!("story-lights")]
    }

    fn read(&self, input: &mut Reader<'_>) -> Result<Self::Case, Diagnostic> {
        self.format.read(input)
    }

    fn write(&self, boards: &Self::Case) -> String {
        self.format.write(boards)
    }

    fn validator(&self, _: Scope) -> String {
        self.format.validator()
    }

    fn answer(&self, boards: &Self::Case) -> Result<String, Diagnostic> {
        Ok(self.answers.write(boards))
    }

    fn edge_cases(&self, random: &mut Random, _: Scope) -> Vec<Self::Case> {
        generate::edge_cases(&self.format, random)
    }

    fn random_case(&self, random: &mut Random, _: Scope) -> Self::Case {
        generate::random_case(&self.format, random)
    }

    fn growing_cases(&self) -> Vec<(usize, Self::Case)> {
        generate::growing_squares(&self.format)
    }

    fn simpler(&self, boards: &Self::Case, _: Scope) -> Vec<Self::Case> {
        shrink::simpler(&self.format.sizes.all(), boards)
    }

    fn caveat(&self, boards: &Self::Case) -> Caveat {
        match boards.iter().all(|board| board.lights.count() == 0) {
            true => Caveat::Degenerate,
            false => Caveat::None,
        }
    }

    fn features(&self, boards: &Self::Case) -> Features {
        features::of(boards)
    }

    fn mistakes(&self, boards: &Self::Case, output: &str) -> Vec<Message> {
        self.answers.mistakes(boards, output)
    }

    fn draw(
        &self,
        boards: &Self::Case,
        show: &mut dyn FnMut(Picture),
    ) -> Result<usize, Diagnostic> {
        for named in boards.iter().take(BOARDS_SHOWN) {
            let (game, board, answer) = named.lights.solve();
            show(Picture::of_outcome(&game, &board, &answer.outcome));
        }
        Ok(boards.len())
    }

    fn explain(&self, boards: &Self::Case, wording: Wording) -> Result<String, Diagnostic> {
        let mut worked = Vec::new();
        for named in boards.iter().take(BOARDS_SHOWN) {
            let (game, board, answer) = named.lights.solve();
            worked.push(game.explain(&board, &answer, false)?.text(wording));
        }
        Ok(worked.join("\n"))
    }
}
