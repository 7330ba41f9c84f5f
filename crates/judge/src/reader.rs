//! Reads judge inputs as people save them, and tells how a file differs from the exact layout.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::str::Lines;

use encoding_rs::{Encoding, UTF_8};

use crate::{InputError, Rule};

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark, as PowerShell writes it.
/// Lines that all end in CR alone come out ending in LF.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = UTF_8.decode(bytes).0;
    match text.contains('\n') {
        true => text,
        false => text.replace('\r', "\n").into(),
    }
}

/// Goes through an input line by line, and passes over blank lines and extra white space.
pub(crate) struct Reader<'a> {
    lines: Lines<'a>,
    /// The number of the last line that was taken.
    line: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let lines = text.lines();
        Self { lines, line: 0 }
    }

    /// A line of whole numbers, each with its name and its limits.
    pub(crate) fn numbers<const N: usize>(
        &mut self,
        wanted: [(&str, RangeInclusive<usize>); N],
    ) -> Result<[usize; N], InputError> {
        let line = self.expect(wanted[0].0)?;
        let mut words = words(line);
        let mut numbers = [0; N];
        for (number, (name, limits)) in numbers.iter_mut().zip(&wanted) {
            let Some((column, word)) = words.next() else {
                return Err(self.error(end_of(line), format!("{name} is missing")));
            };
            *number = whole_number(word, name, limits).map_err(|e| e.at(self.line, column))?;
        }
        self.expect_no_more(words.next(), wanted[N - 1].0)?;
        Ok(numbers)
    }

    /// A line that holds one word.
    pub(crate) fn word(&mut self, name: &str) -> Result<&'a str, InputError> {
        let mut words = words(self.expect(name)?);
        let (column, word) = words.next().unwrap_or_default();
        if word.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
            return Err(self.error(column, format!("{} is not printable text", quoted(word))));
        }
        self.expect_no_more(words.next(), "a one-word name")?;
        Ok(word)
    }

    /// A grid of marks, spaced or not, in reading order. Each comes back as its index in `marks`.
    pub(crate) fn grid(
        &mut self,
        rows: usize,
        columns: usize,
        marks: &str,
    ) -> Result<Vec<usize>, InputError> {
        let mut cells = Vec::with_capacity(rows * columns);
        for row in 1..=rows {
            let line = self.next_line();
            let line = line.ok_or_else(|| self.ended_before(&format!("row {row} of {rows}")))?;
            for (column, mark) in (1..).zip(line.chars()).filter(|(_, c)| !c.is_whitespace()) {
                let index = marks.chars().position(|known| known == mark);
                cells.push(index.ok_or_else(|| self.unknown_mark(column, mark, marks))?);
            }
            let found = cells.len() - (row - 1) * columns;
            if found != columns {
                let message = format!("a row has {columns} cells, but row {row} has {found}");
                return Err(self.error(end_of(line), message));
            }
        }
        Ok(cells)
    }

    /// Checks that nothing is left.
    pub(crate) fn finish(mut self) -> Result<(), InputError> {
        let rest = self.next_line().and_then(|line| words(line).next());
        self.expect_no_more(rest, "the end of the input")
    }

    fn next_line(&mut self) -> Option<&'a str> {
        self.lines.find(|line| {
            self.line += 1;
            !line.trim().is_empty()
        })
    }

    fn expect(&mut self, what: &str) -> Result<&'a str, InputError> {
        self.next_line().ok_or_else(|| self.ended_before(what))
    }

    fn expect_no_more(&self, extra: Option<(usize, &str)>, after: &str) -> Result<(), InputError> {
        extra.map_or(Ok(()), |(column, word)| {
            Err(self.error(column, format!("unexpected {} after {after}", quoted(word))))
        })
    }

    fn ended_before(&self, what: &str) -> InputError {
        InputError::new(Rule::Format, format!("the input ends before {what}")).at(self.line + 1, 1)
    }

    fn unknown_mark(&self, column: usize, mark: char, marks: &str) -> InputError {
        let known = Vec::from_iter(marks.chars().map(String::from)).join(" ");
        self.error(column, format!("{mark:?} is not one of the marks {known}"))
    }

    fn error(&self, column: usize, message: String) -> InputError {
        InputError::new(Rule::Format, message).at(self.line, column)
    }
}

/// The words of a line, each with its column.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next_column = 1;
    line.split(char::is_whitespace).filter_map(move |word| {
        let column = next_column;
        next_column += word.chars().count() + 1;
        (!word.is_empty()).then_some((column, word))
    })
}

fn end_of(line: &str) -> usize {
    line.trim_end().chars().count() + 1
}

fn whole_number(
    word: &str,
    name: &str,
    limits: &RangeInclusive<usize>,
) -> Result<usize, InputError> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let message = format!("{name} must be a whole number, not {}", quoted(word));
        return Err(InputError::new(Rule::Format, message));
    }
    let number = word.parse().ok().filter(|number| limits.contains(number));
    number.ok_or_else(|| {
        let (least, most) = (limits.start(), limits.end());
        let message = format!(
            "{name} must be from {least} to {most}, not {}",
            quoted(word)
        );
        InputError::new(Rule::Limit, message)
    })
}

/// The start of a word, safe to print.
fn quoted(word: &str) -> String {
    const SHOWN: usize = 20;
    let start: String = word.chars().take(SHOWN).collect();
    let more = if start.len() < word.len() { "..." } else { "" };
    format!("`{}{more}`", start.escape_debug())
}

/// Names the first place where a readable file departs from `exact`, the judge's way to write it.
pub(crate) fn check_layout(bytes: &[u8], exact: &str) -> Result<(), InputError> {
    if bytes == exact.as_bytes() {
        return Ok(());
    }
    let text = UTF_8.decode(bytes).0;
    let (mut given, mut wanted) = (text.chars(), exact.chars());
    let (mut line, mut column) = (1, 1);
    let message = loop {
        if Encoding::for_bom(bytes).is_some() {
            break "the file starts with a byte order mark";
        }
        match (given.next(), wanted.next()) {
            (Some('\n'), Some('\n')) => (line, column) = (line + 1, 1),
            (Some(found), Some(right)) if found == right => column += 1,
            (Some('\r'), _) => break "lines end in LF alone, but here is a CR",
            (Some('\n'), _) => break "a blank line",
            (None, _) => break "the last line has no newline",
            (Some(found), _) if found.is_whitespace() => break "extra white space, or a tab",
            (_, Some(' ')) => break "a space is missing",
            _ => break "a number has a leading zero",
        }
    };
    Err(InputError::new(Rule::Format, message).at(line, column))
}
