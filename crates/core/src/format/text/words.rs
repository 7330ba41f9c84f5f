//! Splitting a line into rows and cells, whatever separates them.

use std::fmt;

use gridmend_messages::is_invisible;

use crate::format::literal::whole_number;

/// The mark for a cell that a board lacks.
pub(crate) const HOLE: char = '_';

/// Stands in for a frame's bar between two cells, and counts as a comma.
pub(super) const BAR: char = '¦';

/// What one cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Symbol(char),
    /// A number that is not one digit. A digit is a symbol.
    Number(i64),
    /// The colour that a name stands for.
    State(u8),
    /// The `null` of a list.
    Null,
}

impl Mark {
    pub(crate) fn of_number(number: i64) -> Self {
        match number {
            0..10 => Self::Symbol(char::from(b'0' + number as u8)),
            _ => Self::Number(number),
        }
    }

    /// A word as one cell: a single mark, a whole number, `true` or `false`.
    #[inline]
    pub(crate) fn of_word(word: &str) -> Option<Self> {
        if let [byte] = word.as_bytes() {
            return Some(Self::Symbol(char::from(*byte)));
        }
        let mut marks = plain_marks(word);
        if let (Some(symbol), None) = (marks.next(), marks.next()) {
            return Some(Self::Symbol(symbol));
        }
        let number = match word.is_ascii() {
            true => truth(word).map(i64::from).or_else(|| whole_number(word)),
            false => whole_number(&String::from_iter(plain_marks(word))),
        };
        number.map(Self::of_number)
    }

    pub(crate) fn number(self) -> Option<i64> {
        match self {
            Self::Symbol(symbol) => symbol.to_digit(10).map(i64::from),
            Self::Number(number) => Some(number),
            Self::State(_) | Self::Null => None,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symbol(symbol) => symbol.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::State(color) => color.fmt(f),
            Self::Null => f.write_str("null"),
        }
    }
}

pub(super) fn truth(word: &str) -> Option<bool> {
    let is = |name: &str| word.eq_ignore_ascii_case(name);
    (is("true") || is("false")).then(|| is("true"))
}

pub(crate) const fn is_comma(character: char) -> bool {
    matches!(character, ',' | ';' | '，' | '；' | BAR)
}

/// Spaces, commas, semicolons and quotes.
#[inline]
fn is_separator(character: char) -> bool {
    // A table, since a branch on which mark a cell has is taken at random.
    const ASCII: [bool; 128] = {
        let (mut table, mut byte) = ([false; 128], 0_u8);
        while byte < 128 {
            table[byte as usize] = separates(byte as char);
            byte += 1;
        }
        table
    };
    (ASCII.get(character as usize).copied()).unwrap_or_else(|| separates(character))
}

const fn separates(character: char) -> bool {
    // DOS programs end a file with 0x1a.
    let is_quote = matches!(character, '"' | '\'' | '`' | '‘' | '’' | '“' | '”');
    character.is_whitespace() || is_comma(character) || is_quote || character == '\x1a'
}

/// Whether a word can start with this character.
#[inline]
pub(crate) fn is_content(character: char) -> bool {
    !is_separator(character) && !is_invisible(character)
}

/// A quick test that rows in the usual marks fail, before a line is looked at more closely.
pub(crate) fn may_have_word(line: &str) -> bool {
    let is_odd =
        |byte: u8| byte >= 0x80 || byte.is_ascii_alphabetic() && !matches!(byte | 32, b'o' | b'x');
    line.bytes().fold(false, |found, byte| found | is_odd(byte))
        && line.contains(|letter: char| letter.is_alphabetic() && !"OoXx".contains(letter))
}

/// A text without the spaces, separators and quotes around it.
pub(crate) fn trim_padding(text: &str) -> &str {
    text.trim_matches(|character| !is_content(character))
}

/// The ASCII character that an editor or an input method replaced by this one.
#[inline]
pub(super) fn plain(character: char) -> char {
    match character {
        '\0'..='\x7f' => character,
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '…' => '.',
        _ => character,
    }
}

/// The marks of a text in which each is a cell, with an ellipsis as three dots.
pub(crate) fn plain_marks(text: &str) -> impl Iterator<Item = char> + Clone {
    let visible = text.chars().filter(|&character| !is_invisible(character));
    visible.flat_map(|it| std::iter::repeat_n(plain(it), if it == '…' { 3 } else { 1 }))
}

/// The characters between two separators.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    /// The commas, semicolons or tabs just before it. Two leave an empty cell between them.
    pub(crate) breaks: usize,
}

/// The words of a line. A field in double quotes is one word, unless it is the whole line.
pub(crate) fn words(line: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let (mut rest, has_fields) = (line, trim_padding(line).contains('"'));
    std::iter::from_fn(move || {
        let (mut commas, mut tabs, mut quotes) = (0, 0, 0);
        let at = rest.find(|character| {
            commas += usize::from(is_comma(character));
            tabs += usize::from(character == '\t');
            quotes += usize::from(character == '"');
            is_content(character)
        })?;
        rest = &rest[at..];
        let closing = (has_fields && quotes % 2 == 1).then(|| rest.find('"'));
        let (text, after) = match closing.flatten() {
            Some(end) => (trim_padding(&rest[..end]), &rest[end + 1..]),
            None => rest.split_at(rest.find(is_separator).unwrap_or(rest.len())),
        };
        rest = after;
        let breaks = if commas > 0 { commas } else { tabs };
        Some(Word { text, breaks })
    })
}

/// What joins several rows on this line: `/`, a word processor's line break, or a semicolon between
/// rows whose cells have another separator.
pub(crate) fn joiner(line: &str) -> Option<char> {
    let line = trim_padding(line);
    let joins = |&joiner: &char| {
        line.contains(joiner)
            && (joiner != ';' || line.split(';').any(|row| words(row).nth(1).is_some()))
    };
    let joiners = ['/', '\x0b', '\u{85}', '\u{2028}', '\u{2029}', ';'];
    joiners.into_iter().find(joins)
}

/// The rows of a line, as slices of it: the whole line, unless it has a [`joiner`].
pub(crate) fn rows_in(line: &str) -> impl Iterator<Item = &str> {
    let joiner = joiner(line).unwrap_or('\n');
    line.trim_end().trim_end_matches(joiner).split(joiner)
}

/// Whether a line starts with what a spreadsheet shows for an error, such as `#N/A`, which would
/// otherwise pass for a comment.
pub(crate) fn starts_with_error(line: &str) -> bool {
    let first = line.split([',', ';', '\t']).next().unwrap_or_default();
    let errors = [
        "#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!",
    ];
    errors.contains(&first)
}

/// How a line looks as a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) cells: usize,
    /// Whether each word is a cell. Otherwise there is one word, and each character is a cell.
    pub(crate) separated: bool,
}

impl Shape {
    pub(crate) fn of(line: &str) -> Self {
        let mut rest = words(line);
        let (first, others) = (rest.next(), rest.count());
        let cells = match first {
            Some(word) if others == 0 && truth(word.text).is_none() => {
                plain_marks(word.text).count()
            }
            _ => usize::from(first.is_some()) + others,
        };
        let separated = others > 0;
        Self { cells, separated }
    }
}
