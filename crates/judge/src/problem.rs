//! Any problem, seen as text in and text out.

use std::fmt;
use std::str::FromStr;

use gridmend_core::Random;
use gridmend_core::picture::Terminal;

use crate::definition::{About, Case, Definition, Puzzle};
use crate::reader::{self, Reader};
use crate::{Error, InputError, problems};

/// Which inputs count as legal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// Those that keep every promise of the statement, as it is worded.
    #[default]
    Stated,
    /// All that have one right answer. This differs from `Stated` for `boj-2931` alone.
    Wide,
}

/// One of the judge problems. Get it by name with [`str::parse`], or from [`Problem::all`].
#[derive(Clone, Copy)]
pub struct Problem(pub(crate) &'static dyn Textual);

impl Problem {
    /// Every problem.
    pub fn all() -> impl Iterator<Item = Self> {
        problems::ALL.iter().copied().map(Self)
    }

    /// The name, such as `boj-2931`.
    pub fn name(self) -> &'static str {
        self.0.about().name
    }

    /// What the problem is about, in a few words.
    pub fn title(self) -> &'static str {
        self.0.about().title
    }

    /// The input and its limits, in a line.
    pub fn input_format(self) -> &'static str {
        self.0.about().input
    }

    /// The output, in a line.
    pub fn output_format(self) -> &'static str {
        self.0.about().output
    }

    /// The output that the judge expects, byte for byte.
    ///
    /// CRLF, a byte order mark, blank lines and extra spaces are all read, and so are inputs that
    /// only [`Scope::Wide`] admits.
    pub fn solve(self, input: &[u8]) -> Result<String, InputError> {
        self.0.solve(&reader::decode(input))
    }

    /// Checks the format, to the last space and newline, then the limits and the promises.
    pub fn validate(self, input: &[u8], scope: Scope) -> Result<(), InputError> {
        let exact = self.0.check(&reader::decode(input), scope)?;
        reader::check_layout(input, &exact)
    }

    /// A legal input, the same for a seed on every platform.
    pub fn generate(self, seed: u64, scope: Scope) -> String {
        self.0.random_case(&mut Random::new(seed), scope)
    }

    /// Draws an input together with its answer.
    pub fn picture(self, input: &[u8], terminal: Terminal) -> Result<String, InputError> {
        self.0.picture(&reader::decode(input), terminal)
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::all().find(|problem| problem.name().eq_ignore_ascii_case(name));
        found.ok_or(Error::UnknownProblem)
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A [`Definition`] with its type of case hidden, so that all problems fit in one list.
pub(crate) trait Textual: Sync {
    fn about(&self) -> About;
    fn story(&self) -> &'static str;
    fn library(&self) -> &'static str;
    fn solve(&self, input: &str) -> Result<String, InputError>;
    /// Checks all but the layout, and gives the input in the exact layout.
    fn check(&self, input: &str, scope: Scope) -> Result<String, InputError>;
    fn edge_cases(&self, random: &mut Random, scope: Scope) -> Vec<String>;
    fn random_case(&self, random: &mut Random, scope: Scope) -> String;
    fn simpler(&self, input: &str, scope: Scope) -> Result<Vec<String>, InputError>;
    fn picture(&self, input: &str, terminal: Terminal) -> Result<String, InputError>;
}

impl<D: Definition> Textual for D {
    fn about(&self) -> About {
        D::ABOUT
    }

    fn story(&self) -> &'static str {
        D::Puzzle::STORY
    }

    fn library(&self) -> &'static str {
        D::Puzzle::LIBRARY
    }

    fn solve(&self, input: &str) -> Result<String, InputError> {
        D::answer(&read::<D>(input)?)
    }

    fn check(&self, input: &str, scope: Scope) -> Result<String, InputError> {
        let case = read::<D>(input)?;
        D::PUZZLE.check_promises(&case, scope)?;
        Ok(D::write(&case))
    }

    fn edge_cases(&self, random: &mut Random, scope: Scope) -> Vec<String> {
        D::PUZZLE
            .edge_cases(random, scope)
            .iter()
            .map(D::write)
            .collect()
    }

    fn random_case(&self, random: &mut Random, scope: Scope) -> String {
        D::write(&D::PUZZLE.random_case(random, scope))
    }

    fn simpler(&self, input: &str, scope: Scope) -> Result<Vec<String>, InputError> {
        let cases = D::PUZZLE.simpler(&read::<D>(input)?, scope);
        Ok(cases.iter().map(D::write).collect())
    }

    fn picture(&self, input: &str, terminal: Terminal) -> Result<String, InputError> {
        D::PUZZLE.picture(&read::<D>(input)?, terminal)
    }
}

fn read<D: Definition>(input: &str) -> Result<Case<D>, InputError> {
    let mut reader = Reader::new(input);
    let case = D::read(&mut reader)?;
    reader.finish()?;
    Ok(case)
}
