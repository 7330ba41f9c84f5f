//! What the judge needs to know about a family of problems.

use gridmend_core::Random;
use gridmend_core::picture::Picture;
use gridmend_messages::{Diagnostic, Message, Wording};

use crate::features::Features;
use crate::reader::Reader;

/// The most boards of one input that are drawn or explained.
pub(crate) const BOARDS_SHOWN: usize = 3;

/// Which inputs count as legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Those that keep every promise of the statement, as it is worded.
    #[default]
    Stated,
    /// All that have one right answer. This differs from `Stated` for `boj-2931` alone.
    Wide,
}

/// Why a failure may be a poor one to show. The later, the poorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Caveat {
    None,
    /// There is nothing to solve, as on a dark board.
    Degenerate,
    /// Only the choice among equally short answers is wrong, which a wrong count can also cause.
    TieBreak,
    /// The statement can be read as excluding the input.
    Doubtful,
    /// Only [`Scope::Wide`] admits the input.
    NeedsWide,
}

/// A puzzle with its input format. Every case that it makes is legal within its scope.
pub(crate) trait Puzzle: Sync {
    type Case;

    /// The rules of the puzzle, a paragraph each.
    fn story(&self, scope: Scope) -> Vec<Message>;

    /// Checks the format and the limits.
    fn read(&self, input: &mut Reader<'_>) -> Result<Self::Case, Diagnostic>;

    /// The input exactly as the judge would hold it. `validate` compares files with this.
    fn write(&self, case: &Self::Case) -> String;

    /// C++ that defines `validate()`, and may use `export/validator.cpp`.
    fn validator(&self, scope: Scope) -> String;

    fn check_promises(&self, _case: &Self::Case, _scope: Scope) -> Result<(), Diagnostic> {
        Ok(())
    }

    /// The output exactly as the judge expects it.
    fn answer(&self, case: &Self::Case) -> Result<String, Diagnostic>;

    /// The cases that are aimed at mistakes, small ones first. A run of 100 must have them all.
    fn edge_cases(&self, random: &mut Random, scope: Scope) -> Vec<Self::Case>;

    fn random_case(&self, random: &mut Random, scope: Scope) -> Self::Case;

    /// Ever larger cases up to the largest, each with its size, if a solution's time depends on one.
    fn growing_cases(&self) -> Vec<(usize, Self::Case)> {
        Vec::new()
    }

    /// Cases that are strictly simpler, so that shrinking ends. The most promising come first.
    fn simpler(&self, case: &Self::Case, scope: Scope) -> Vec<Self::Case>;

    fn caveat(&self, case: &Self::Case) -> Caveat;

    fn features(&self, case: &Self::Case) -> Features;

    /// What is wrong with an output, in the puzzle's terms. It is empty if the output has no meaning.
    fn mistakes(&self, case: &Self::Case, output: &str) -> Vec<Message>;

    /// Shows the first few boards with their answers drawn in, and gives how many boards there are.
    fn draw(&self, case: &Self::Case, show: &mut dyn FnMut(Picture)) -> Result<usize, Diagnostic>;

    /// How to find the answer by hand.
    fn explain(&self, case: &Self::Case, wording: Wording) -> Result<String, Diagnostic>;
}

/// A [`Puzzle`] whose cases are text, so that all problems fit in one list.
pub(crate) trait TextPuzzle: Sync {
    fn story(&self, scope: Scope) -> Vec<Message>;
    fn validator(&self, scope: Scope) -> String;
    /// Checks all but the layout, and gives the input in the exact layout.
    fn normalize(&self, input: &str, scope: Scope) -> Result<String, Diagnostic>;
    fn answer(&self, input: &str) -> Result<String, Diagnostic>;
    fn edge_cases(&self, random: &mut Random, scope: Scope) -> Vec<String>;
    fn random_case(&self, random: &mut Random, scope: Scope) -> String;
    fn growing_cases(&self) -> Vec<(usize, String)>;
    fn simpler(&self, input: &str, scope: Scope) -> Vec<String>;
    fn caveat(&self, input: &str) -> Caveat;
    fn features(&self, input: &str) -> Features;
    fn mistakes(&self, input: &str, output: &str) -> Vec<Message>;
    fn draw(&self, input: &str, show: &mut dyn FnMut(Picture)) -> Result<usize, Diagnostic>;
    fn explain(&self, input: &str, wording: Wording) -> Result<String, Diagnostic>;
}

impl<P: Puzzle> TextPuzzle for P {
    fn story(&self, scope: Scope) -> Vec<Message> {
        P::story(self, scope)
    }

    fn validator(&self, scope: Scope) -> String {
        P::validator(self, scope)
    }

    fn normalize(&self, input: &str, scope: Scope) -> Result<String, Diagnostic> {
        let case = read(self, input)?;
        self.check_promises(&case, scope)?;
        Ok(self.write(&case))
    }

    fn answer(&self, input: &str) -> Result<String, Diagnostic> {
        P::answer(self, &read(self, input)?)
    }

    fn edge_cases(&self, random: &mut Random, scope: Scope) -> Vec<String> {
        let cases = P::edge_cases(self, random, scope);
        cases.iter().map(|case| self.write(case)).collect()
    }

    fn random_case(&self, random: &mut Random, scope: Scope) -> String {
        self.write(&P::random_case(self, random, scope))
    }

    fn growing_cases(&self) -> Vec<(usize, String)> {
        let cases = P::growing_cases(self).into_iter();
        Vec::from_iter(cases.map(|(size, case)| (size, self.write(&case))))
    }

    fn simpler(&self, input: &str, scope: Scope) -> Vec<String> {
        let cases = read(self, input).map_or(Vec::new(), |case| P::simpler(self, &case, scope));
        cases.iter().map(|case| self.write(case)).collect()
    }

    fn caveat(&self, input: &str) -> Caveat {
        read(self, input).map_or(Caveat::NeedsWide, |case| P::caveat(self, &case))
    }

    fn features(&self, input: &str) -> Features {
        read(self, input).map_or(Features::default(), |case| P::features(self, &case))
    }

    fn mistakes(&self, input: &str, output: &str) -> Vec<Message> {
        read(self, input).map_or(Vec::new(), |case| P::mistakes(self, &case, output))
    }

    fn draw(&self, input: &str, show: &mut dyn FnMut(Picture)) -> Result<usize, Diagnostic> {
        P::draw(self, &read(self, input)?, show)
    }

    fn explain(&self, input: &str, wording: Wording) -> Result<String, Diagnostic> {
        P::explain(self, &read(self, input)?, wording)
    }
}

fn read<P: Puzzle>(puzzle: &P, input: &str) -> Result<P::Case, Diagnostic> {
    let mut reader = Reader::new(input);
    let case = puzzle.read(&mut reader)?;
    reader.finish()?;
    Ok(case)
}
