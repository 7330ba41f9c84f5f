//! Reads judge inputs as people save them, and tells how a file differs from the exact layout.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::str::Lines;

use encoding_rs::{Encoding, UTF_8};
use gridmend_messages::{Diagnostic, Message, Place, Value, message};

/// The kinds of rule that an input can break.
#[derive(Clone, Copy)]
pub(crate) enum Rule {
    /// How the input is written.
    Format,
    /// How large it may be.
    Limit,
    /// What the statement guarantees about the puzzle.
    Promise,
}

impl Rule {
    pub(crate) fn broken(self, fault: Message) -> Diagnostic {
        let rule = ["format", "limit", "promise"][self as usize];
        message!("input-broken", rule = rule, fault = fault).into()
    }
}

/// A line and a column, counted from 1.
pub(crate) fn place(line: usize, column: usize) -> Place {
    Place {
        line: line as u64,
        column: column as u64,
        ..Place::default()
    }
}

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
        wanted: [(Value, RangeInclusive<usize>); N],
    ) -> Result<[usize; N], Diagnostic> {
        let line = self.expect(wanted[0].0.clone())?;
        let mut words = words(line);
        let mut numbers = [0; N];
        for (number, (name, limits)) in numbers.iter_mut().zip(&wanted) {
            let Some((column, word)) = words.next() else {
                return Err(
                    self.error(end_of(line), message!("input-missing", name = name.clone()))
                );
            };
            *number =
                whole_number(word, name, limits).map_err(|e| e.at(place(self.line, column)))?;
        }
        self.expect_no_more(words.next(), wanted[N - 1].0.clone())?;
        Ok(numbers)
    }

    /// A line that holds a name: one word, of at most `longest` characters.
    pub(crate) fn name(&mut self, longest: usize) -> Result<&'a str, Diagnostic> {
        let mut words = words(self.expect(message!("input-name-or-end"))?);
        let (column, word) = words.next().unwrap_or_default();
        if word.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
            return Err(self.error(column, message!("input-unprintable", word = quoted(word))));
        }
        let length = word.chars().count();
        if length > longest {
            let fault = message!("input-long-name", most = longest, length = length);
            return Err(Rule::Limit
                .broken(fault)
                .at(place(self.line, column + longest)));
        }
        self.expect_no_more(words.next(), message!("input-one-word"))?;
        Ok(word)
    }

    /// A grid of marks, spaced or not, in reading order. Each comes back as its index in `marks`.
    pub(crate) fn grid(
        &mut self,
        rows: usize,
        columns: usize,
        marks: &str,
    ) -> Result<Vec<usize>, Diagnostic> {
        let mut cells = Vec::with_capacity(rows * columns);
        for row in 1..=rows {
            let line = self.next_line();
            let line = line
                .ok_or_else(|| self.ended_before(message!("input-row", row = row, rows = rows)))?;
            for (column, mark) in (1..).zip(line.chars()).filter(|(_, c)| !c.is_whitespace()) {
                let index = marks.chars().position(|known| known == mark);
                cells.push(index.ok_or_else(|| self.unknown_mark(column, mark, marks))?);
            }
            let found = cells.len() - (row - 1) * columns;
            if found != columns {
                let message = message!(
                    "input-row-length",
                    columns = columns,
                    row = row,
                    found = found
                );
                return Err(self.error(end_of(line), message));
            }
        }
        Ok(cells)
    }

    /// Checks that nothing is left.
    pub(crate) fn finish(mut self) -> Result<(), Diagnostic> {
        let rest = self.next_line().and_then(|line| words(line).next());
        self.expect_no_more(rest, message!("input-end"))
    }

    fn next_line(&mut self) -> Option<&'a str> {
        self.lines.find(|line| {
            self.line += 1;
            !line.trim().is_empty()
        })
    }

    fn expect(&mut self, what: impl Into<Value>) -> Result<&'a str, Diagnostic> {
        self.next_line().ok_or_else(|| self.ended_before(what))
    }

    fn expect_no_more(
        &self,
        extra: Option<(usize, &str)>,
        after: impl Into<Value>,
    ) -> Result<(), Diagnostic> {
        extra.map_or(Ok(()), |(column, word)| {
            Err(self.error(
                column,
                message!("input-unexpected", word = quoted(word), after = after),
            ))
        })
    }

    fn ended_before(&self, what: impl Into<Value>) -> Diagnostic {
        Rule::Format
            .broken(message!("input-ends-early", what = what))
            .at(place(self.line + 1, 1))
    }

    fn unknown_mark(&self, column: usize, mark: char, marks: &str) -> Diagnostic {
        let known = Vec::from_iter(marks.chars().map(String::from)).join(" ");
        self.error(
            column,
            message!("input-mark", mark = format!("{mark:?}"), known = known),
        )
    }

    fn error(&self, column: usize, message: Message) -> Diagnostic {
        Rule::Format.broken(message).at(place(self.line, column))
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
    name: &Value,
    limits: &RangeInclusive<usize>,
) -> Result<usize, Diagnostic> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let message = message!(
            "input-not-a-number",
            name = name.clone(),
            word = quoted(word)
        );
        return Err(Rule::Format.broken(message));
    }
    let number = word.parse().ok().filter(|number| limits.contains(number));
    number.ok_or_else(|| {
        let (least, most) = (limits.start(), limits.end());
        let message = message!(
            "input-out-of-range",
            name = name.clone(),
            least = *least,
            most = *most,
            word = quoted(word)
        );
        Rule::Limit.broken(message)
    })
}

/// The start of a word, safe to print.
pub(crate) fn quoted(word: &str) -> String {
    const SHOWN: usize = 20;
    let start: String = word.chars().take(SHOWN).collect();
    let more = if start.len() < word.len() { "..." } else { "" };
    format!("`{}{more}`", start.escape_debug())
}

/// Names the first place where a readable file departs from `exact`, the judge's way to write it.
pub(crate) fn check_layout(bytes: &[u8], exact: &str) -> Result<(), Diagnostic> {
    if bytes == exact.as_bytes() {
        return Ok(());
    }
    let text = UTF_8.decode(bytes).0;
    let (mut given, mut wanted) = (text.chars(), exact.chars());
    let (mut line, mut column) = (1, 1);
    let message = loop {
        if Encoding::for_bom(bytes).is_some() {
            break message!("layout-bom");
        }
        match (given.next(), wanted.next()) {
            (Some('\n'), Some('\n')) => (line, column) = (line + 1, 1),
            (Some(found), Some(right)) if found == right => column += 1,
            (Some('\r'), _) => break message!("layout-cr"),
            (Some('\n'), _) => break message!("layout-blank-line"),
            (None, _) => break message!("layout-no-newline"),
            (Some(found), _) if found.is_whitespace() => break message!("layout-extra-space"),
            (_, Some(' ')) => break message!("layout-no-space"),
            _ => break message!("layout-leading-zero"),
        }
    };
    Err(Rule::Format.broken(message).at(place(line, column)))
}
