//! The limits on input, each checked before memory is allocated for it.

pub(crate) use gridmend_messages::grouped;
use gridmend_messages::{Diagnostic, Message, message};

/// A [`Limit`] from the code that words it, as in "{ $most } cells", and its number.
macro_rules! limit {
    ($code:literal, $most:expr) => {
        Limit {
            code: $code,
            most: $most,
        }
    };
}

/// An upper limit on something that a user can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    code: &'static str,
    most: u64,
}

/// The rows, or the columns, of any board or plan.
pub const SIDE: Limit = limit!("limit-side", 10_000_000);

/// The threads that a search may be asked to use.
pub const THREADS: Limit = limit!("limit-threads", 1024);

/// The size of an input for `judge solve` and `judge validate`.
pub const JUDGE_INPUT: Limit = limit!("limit-judge-input", 4_000_000);

/// The cases that `judge export` may be asked for.
pub const EXPORTED_CASES: Limit = limit!("limit-exported-cases", 10_000);

/// The cells of a board or plan that is held in memory.
pub const CELLS: Limit = limit!("limit-cells", 1_000_000_000);

/// The rows, or the columns, of a drawn pattern.
pub const PATTERN_SIDE: Limit = limit!("limit-pattern-side", 63);

/// The bytes of one input.
pub const INPUT_BYTES: Limit = limit!("limit-input-bytes", 10_000_000_000);

/// The bytes of one line of text. A line of JSON or source code may be longer.
pub const LINE_BYTES: Limit = limit!("limit-line-bytes", 50_000_000);

/// The blank lines and comments between one cell of a text and the next.
pub const BLANK_BYTES: Limit = limit!("limit-blank-bytes", 10_000_000);

/// The brackets that are open at once, in JSON or source code.
pub const NESTING: Limit = limit!("limit-nesting", 64);

/// The cells of a game ID of Flip, whose length grows with their square.
pub const FLIP_CELLS: Limit = limit!("limit-flip-cells", 10_000);

/// The levels of a pack. Together they must also fit [`CELLS`].
pub const LEVELS: Limit = limit!("limit-levels", 1_000_000);

/// The switches of a wiring, or the columns of a matrix.
pub const SWITCHES: Limit = limit!("limit-switches", 4_000_000);

/// The lights that a wiring lists, over all its switches, or the entries of a matrix that are not 0.
pub const WIRES: Limit = limit!("limit-wires", 20_000_000);

/// The vertices of a graph.
pub const VERTICES: Limit = limit!("limit-vertices", 2_000_000);
/// The edges of a graph.
pub const EDGES: Limit = limit!("limit-edges", 8_000_000);
/// The bytes of a level file or another document that is parsed whole.
pub const DOCUMENT_BYTES: Limit = limit!("limit-document-bytes", 400_000_000);
/// The bytes of a target, a wiring, a graph or another file that the command holds whole.
pub const WHOLE_FILE_BYTES: Limit = limit!("limit-whole-file-bytes", 1_200_000_000);
/// The lights of a game in which only lit ones may be pressed.
pub const LIT_ONLY_LIGHTS: Limit = limit!("limit-lit-only-lights", 4_000_000);
/// The shortest solutions that one request may list.
pub const SOLUTIONS: Limit = limit!("limit-solutions", 1_000_000);
/// The cells of a plan that is to be filled, or reasoned through as a person would.
pub const FILLED_CELLS: Limit = limit!("limit-filled-cells", 250_000);
/// The cells of a board whose lights are all alike, which is never held in memory.
pub const UNIFORM_CELLS: Limit = limit!("limit-uniform-cells", 100_000_000_000);

/// The places where a pipe runs into an empty cell, in a plan that is to be repaired.
pub const LOOSE_ENDS: Limit = limit!("limit-loose-ends", 20_000_000);

/// The repairs that one request may list.
pub const REPAIRS: Limit = limit!("limit-repairs", 1_000_000);

/// The blocks erased from a generated plan.
pub const ERASED_BLOCKS: Limit = limit!("limit-erased-blocks", 20_000_000);

/// The cells of a board or plan that is drawn as a PNG.
pub const PNG_CELLS: Limit = limit!("limit-png-cells", 400_000_000);

/// The cells of a board or plan that is drawn as an SVG.
pub const SVG_CELLS: Limit = limit!("limit-svg-cells", 4_000_000);

/// The rows, or the columns, of a board whose chase is kept step by step.
pub const CHASE_SIDE: Limit = limit!("limit-chase-side", 256);

/// The bytes of a screenshot's file.
pub const SCREENSHOT_BYTES: Limit = limit!("limit-screenshot-bytes", 100_000_000);

/// The pixels of a screenshot.
pub const SCREENSHOT_PIXELS: Limit = limit!("limit-screenshot-pixels", 50_000_000);

/// The cells of a board in a screenshot.
pub const SCREENSHOT_CELLS: Limit = limit!("limit-screenshot-cells", 10_000);

impl Limit {
    /// The largest amount that is allowed.
    pub const fn most(self) -> u64 {
        self.most
    }

    /// Refuses an amount past the limit.
    #[inline]
    pub fn check(self, amount: u64) -> Result<(), Diagnostic> {
        match amount <= self.most {
            true => Ok(()),
            false => Err(self.refusal()),
        }
    }

    #[cold]
    fn refusal(self) -> Diagnostic {
        let limit = Message::new(self.code).with("most", grouped(self.most));
        message!("too-large", limit = limit).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_the_limit() {
        assert_eq!(SIDE.check(10_000_000), Ok(()));
        assert_eq!(
            SIDE.check(10_000_001).unwrap_err().to_string(),
            "too large: the limit is 10,000,000 rows or columns"
        );
    }
}
