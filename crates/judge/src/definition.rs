//! What a problem must define, and what it gets from the puzzle that it is about.

use gridmend_core::Random;
use gridmend_core::picture::Terminal;

use crate::reader::Reader;
use crate::{InputError, Scope};

/// One judge problem: its texts, and its way to write a case and an answer.
pub(crate) trait Definition: Sync {
    type Puzzle: Puzzle;

    const ABOUT: About;
    const PUZZLE: Self::Puzzle;

    /// Checks the format and the limits.
    fn read(input: &mut Reader<'_>) -> Result<Case<Self>, InputError>;

    /// The input exactly as the judge would hold it. `validate` compares files with this.
    fn write(case: &Case<Self>) -> String;

    /// The output exactly as the judge expects it.
    fn answer(case: &Case<Self>) -> Result<String, InputError>;
}

pub(crate) type Case<D> = <<D as Definition>::Puzzle as Puzzle>::Case;

/// The texts of a problem.
pub(crate) struct About {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// The input with its limits, and the output, in a line each.
    pub(crate) input: &'static str,
    pub(crate) output: &'static str,
    /// The Input and Output sections of the statement, in LaTeX.
    pub(crate) statement: &'static str,
    /// C++ for the body of `validate()`, which may use `export/validator.cpp`.
    pub(crate) validator: &'static str,
    /// C++ for the body of `main()`.
    pub(crate) solution: &'static str,
}

/// What all problems about one puzzle share. Every case that it makes is legal within its scope.
pub(crate) trait Puzzle {
    type Case;

    /// The rules of the puzzle, in LaTeX.
    const STORY: &'static str;
    /// C++ that a problem's validator and solution may both use.
    const LIBRARY: &'static str;

    /// The cases aimed at common mistakes, small ones first. At most 80, so that a run of 100
    /// has them all.
    fn edge_cases(&self, random: &mut Random, scope: Scope) -> Vec<Self::Case>;

    fn random_case(&self, random: &mut Random, scope: Scope) -> Self::Case;

    /// Cases that are strictly simpler, so that shrinking ends; the most promising come first.
    fn simpler(&self, case: &Self::Case, scope: Scope) -> Vec<Self::Case>;

    fn check_promises(&self, _case: &Self::Case, _scope: Scope) -> Result<(), InputError> {
        Ok(())
    }

    /// The case with its answer drawn in.
    fn picture(&self, case: &Self::Case, terminal: Terminal) -> Result<String, InputError>;
}
