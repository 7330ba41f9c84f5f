//! Compares a run with the expected output.

use std::fmt;

use gridmend_messages::{Message, ToMessage, message};
use serde::{Serialize, Serializer};

use crate::execution::{Ending, Run};

/// What the judge makes of a run. It displays as the usual abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// `AC`
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `TLE`
    TimeLimitExceeded,
    /// `RTE`: an exit code other than 0, or death by a signal.
    RunTimeError,
    /// `MLE`
    MemoryLimitExceeded,
    /// `OLE`
    OutputLimitExceeded,
    /// `CE`
    CompileError,
}

impl Verdict {
    pub(crate) fn of(run: &Run, expected: &str) -> Self {
        match run.ending {
            Ending::OutOfTime => Self::TimeLimitExceeded,
            Ending::OutOfMemory => Self::MemoryLimitExceeded,
            Ending::Flooded => Self::OutputLimitExceeded,
            Ending::Threw => Self::RunTimeError,
            Ending::Exited(status) if !status.success() => Self::RunTimeError,
            Ending::Exited(_) => match Difference::between(expected, &run.output) {
                Some(_) => Self::WrongAnswer,
                None => Self::Accepted,
            },
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["AC", "WA", "TLE", "RTE", "MLE", "OLE", "CE"][*self as usize])
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl ToMessage for Verdict {
    fn to_message(&self) -> Message {
        message!("verdict", code = self.to_string())
    }
}

/// How an output differs from the expected one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    /// The first line that differs, counted from 1.
    pub(crate) line: usize,
    /// Whether the two would be equal with all white space removed.
    pub(crate) spacing_only: bool,
}

impl Difference {
    /// White space at the end of a line or of the output is no difference.
    pub(crate) fn between(expected: &str, actual: &[u8]) -> Option<Self> {
        let expected = expected.as_bytes();
        if lines(expected).eq(lines(actual)) {
            return None;
        }
        let pairs = lines(expected).zip(lines(actual));
        Some(Self {
            line: pairs
                .take_while(|(expected, actual)| expected == actual)
                .count()
                + 1,
            spacing_only: visible(expected).eq(visible(actual)),
        })
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end)
}

fn visible(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|byte| !byte.is_ascii_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn difference(actual: &[u8]) -> Option<(usize, bool)> {
        Difference::between("1 0\n0 1\n", actual).map(|found| (found.line, found.spacing_only))
    }

    #[test]
    fn trailing_white_space_is_no_difference() {
        for actual in ["1 0\n0 1", "1 0 \r\n0 1\t\r\n", "1 0\n0 1\n\n\n"] {
            assert_eq!(difference(actual.as_bytes()), None);
        }
    }

    #[test]
    fn anything_else_is_a_difference_with_its_line() {
        assert_eq!(difference(b""), Some((1, false)));
        assert_eq!(difference(b"1 0\n"), Some((2, false)));
        assert_eq!(difference(b"1 0\n0 1\xff\n"), Some((2, false)));
        assert_eq!(difference(b"1 0\n0 1\n0\n"), Some((3, false)));
        assert_eq!(difference(b"10\n01\n"), Some((1, true)));
        assert_eq!(difference(b"1 0\n\n0 1\n"), Some((2, true)));
    }
}
