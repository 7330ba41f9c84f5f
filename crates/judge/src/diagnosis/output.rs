//! What is wrong with an output.

use gridmend_messages::{Message, message};

use crate::problem::Problem;
use crate::verdict::Difference;

/// The slips that any problem allows come first, then those that the puzzle knows.
pub(crate) fn mistakes(
    problem: Problem,
    input: &str,
    expected: &str,
    output: &[u8],
) -> Vec<Message> {
    let difference = Difference::between(expected, output);
    let line = difference.map_or(1, |difference| difference.line);
    let output = String::from_utf8_lossy(output);
    let [right, given] = [expected, &*output].map(|text| Vec::from_iter(text.split_whitespace()));
    let slip = if given.is_empty() {
        message!("wrong-nothing")
    } else if difference.is_some_and(|difference| difference.spacing_only) {
        message!("wrong-spacing", line = line)
    } else if given.join(" ").eq_ignore_ascii_case(&right.join(" ")) {
        message!("wrong-letter-case", line = line)
    } else if given.starts_with(&right) {
        message!("wrong-extra-after")
    } else if given.ends_with(&right) {
        message!("wrong-extra-before")
    } else if right.starts_with(&given) {
        message!("wrong-ends-early")
    } else {
        match problem.puzzle().mistakes(input, &output) {
            known if !known.is_empty() => return known,
            _ => message!("wrong-form", line = line),
        }
    };
    vec![slip]
}
