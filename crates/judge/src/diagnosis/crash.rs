//! What a crash means, where a program's last words are well known.

use gridmend_messages::{Message, message};

use crate::execution::Run;

const RECURSION: [&str; 5] = [
    "RecursionError",
    "StackOverflow",
    "stack-overflow",
    "call stack size",
    "too much recursion",
];
const BAD_INDEX: [&str; 7] = [
    "IndexError",
    "OutOfBounds",
    "out of bounds",
    "out of range",
    "buffer-overflow",
    "'__n < this->size()'",
    "Cannot read properties of undefined",
];
const END_OF_INPUT: [&str; 2] = ["EOFError", "NoSuchElementException"];
const BAD_ADDRESS: [&str; 2] = ["SIGSEGV", "0xc0000005"];

pub(crate) fn hint(run: &Run) -> Option<Message> {
    let last_words = format!("{}\n{}", String::from_utf8_lossy(&run.errors), run.ending);
    let known: [(&[&str], _); 4] = [
        (&RECURSION, message!("hint-recursion")),
        (&BAD_INDEX, message!("hint-index")),
        (&END_OF_INPUT, message!("hint-end-of-input")),
        (&BAD_ADDRESS, message!("hint-bad-address")),
    ];
    let is_said = |signs: &[&str]| signs.iter().any(|sign| last_words.contains(sign));
    known
        .into_iter()
        .find_map(|(signs, hint)| is_said(signs).then_some(hint))
}
