//! Any problem, seen as text in and text out.

use std::fmt;
use std::str::FromStr;

use gridmend_core::Random;
use gridmend_core::picture::Terminal;
use gridmend_messages::{Diagnostic, Wording, any_of, message};

use crate::execution::{Allowance, Limits};
use crate::ladder::{Definition, LADDER};
use crate::puzzle::{BOARDS_SHOWN, Scope, TextPuzzle};
use crate::reader::{check_layout, decode};

/// One of the judge's problems. Get it from its name or its bare number with [`str::parse`], or from
/// [`Problem::all`].
#[derive(Clone, Copy)]
pub struct Problem(pub(crate) &'static Definition);

impl Problem {
    /// Every problem, in the order in which to learn them.
    pub fn all() -> impl Iterator<Item = Self> {
        LADDER.iter().map(Self)
    }

    /// The problem to learn after this one.
    pub fn next(self) -> Option<Self> {
        Self::all()
            .skip_while(|other| other.name() != self.name())
            .nth(1)
    }

    /// The name, such as `boj-2931`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The number that its judge gave it, such as `2931`.
    pub fn number(self) -> &'static str {
        self.name()
            .trim_start_matches(|mark: char| !mark.is_ascii_digit())
    }

    pub(crate) fn puzzle(self) -> &'static dyn TextPuzzle {
        self.0.puzzle
    }

    /// The limits of the original judge, with an allowance for a slower language.
    pub fn limits(self, allowance: Allowance) -> Limits {
        allowance.on(self.0.seconds, self.0.memory)
    }

    /// Whether the statement makes a promise that [`Scope::Wide`] lifts.
    pub fn has_wider_scope(self) -> bool {
        self.puzzle().story(Scope::Wide) != self.puzzle().story(Scope::Stated)
    }

    /// The output that the judge expects, byte for byte.
    ///
    /// CRLF, a byte order mark, blank lines and extra spaces are all read, and so are inputs that
    /// only [`Scope::Wide`] admits.
    pub fn solve(self, input: &[u8]) -> Result<String, Diagnostic> {
        self.puzzle().answer(&decode(input))
    }

    /// Checks the format, to the last space and newline, then the limits and the promises.
    ///
    /// The error's message has the arguments `rule`, which is `format`, `limit` or `promise`, and
    /// `fault`, which says what is wrong.
    pub fn validate(self, input: &[u8], scope: Scope) -> Result<(), Diagnostic> {
        check_layout(input, &self.normalize(input, scope)?)
    }

    /// A legal input in the judge's exact layout, however it was saved.
    pub fn normalize(self, input: &[u8], scope: Scope) -> Result<String, Diagnostic> {
        self.puzzle().normalize(&decode(input), scope)
    }

    /// A legal input, the same for a seed on every platform.
    pub fn generate(self, seed: u64, scope: Scope) -> String {
        self.puzzle().random_case(&mut Random::new(seed), scope)
    }

    /// The first few boards of an input with their answers, drawn for a terminal.
    pub fn picture(
        self,
        input: &[u8],
        terminal: Terminal,
        wording: Wording,
    ) -> Result<String, Diagnostic> {
        let mut texts = Vec::new();
        let count = self.puzzle().draw(&decode(input), &mut |picture| {
            texts.push(picture.with_wording(wording).text(terminal))
        })?;
        if count > BOARDS_SHOWN {
            let cut = message!("judge-first-boards", shown = BOARDS_SHOWN, count = count);
            texts.push(wording.word(&cut) + "\n");
        }
        Ok(texts.join("\n"))
    }

    /// The first few boards of an input with their answers, as an SVG each.
    pub fn drawings(self, input: &[u8], wording: Wording) -> Result<Vec<String>, Diagnostic> {
        let mut drawings = Vec::new();
        self.puzzle().draw(&decode(input), &mut |picture| {
            drawings.push(picture.with_wording(wording).svg())
        })?;
        drawings.into_iter().collect()
    }

    /// The worked solution of an input.
    pub fn explain(self, input: &[u8], wording: Wording) -> Result<String, Diagnostic> {
        self.puzzle().explain(&decode(input), wording)
    }
}

impl FromStr for Problem {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self, Diagnostic> {
        let is_named =
            |problem: &Self| problem.name().eq_ignore_ascii_case(name) || problem.number() == name;
        let known = || any_of(Self::all().map(Self::name));
        let found = Self::all().find(is_named);
        found.ok_or_else(|| message!("judge-unknown-problem", known = known()).into())
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
