//! The tokens of source code, in no language in particular.

use super::data::exact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Space,
    LineEnd,
    Comment,
    /// A string, between this many bytes of quotes on each side.
    Quoted(usize),
    Name,
    Number,
    /// One character, or `=` for `:=`, `→` for an arrow, and `~` for any other pair.
    Sign(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) at: usize,
    pub(super) text: &'a str,
}

/// The tokens from byte `at` on.
pub(super) fn tokens(text: &str, mut at: usize) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let (before, rest) = text.split_at(at);
        let (kind, length) = next_token(before.chars().next_back().unwrap_or('\n'), rest)?;
        at += length;
        Some(Token {
            kind,
            at: before.len(),
            text: &rest[..length],
        })
    })
}

fn is_space(character: char) -> bool {
    character.is_whitespace() && !is_line_end(character)
        || matches!(character, '\u{feff}' | '\u{200b}' | '\x1a')
}

fn is_line_end(character: char) -> bool {
    character == '\n' || character == '\r'
}

fn is_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

/// The token that `text` starts with after the character `before`, and its bytes.
fn next_token(before: char, text: &str) -> Option<(Kind, usize)> {
    let mut characters = text.chars();
    let (first, second) = (characters.next()?, characters.next().unwrap_or('\n'));
    let until = |end: &str, from: usize| text[from..].find(end).map(|at| from + at + end.len());
    let run = |goes_on: fn(char) -> bool| text.find(|it| !goes_on(it)).unwrap_or(text.len());
    let comment = || (Kind::Comment, run(|it| !is_line_end(it)));
    let sign = (Kind::Sign(first), first.len_utf8());
    let follows_value = is_name(before) || matches!(before, ')' | ']');
    Some(match (first, second) {
        ('\n' | '\r', _) => (Kind::LineEnd, 1),
        _ if is_space(first) => (Kind::Space, run(is_space)),
        ('0'..='9', _) => (Kind::Number, number_length(text)),
        ('-', '0'..='9') if !follows_value => (Kind::Number, number_length(text)),
        _ if is_name(first) => (Kind::Name, run(is_name)),
        ('/', '*') => (Kind::Comment, until("*/", 2).unwrap_or(text.len())),
        // Before a comma or a bracket, `#` is the mark of a cell.
        ('#', ',' | ']' | '}' | ')') => sign,
        ('/', '/') | ('#', _) => comment(),
        ('-', '-') if before.is_whitespace() && text[2..].starts_with(' ') => comment(),
        ('%', _) if is_line_end(before) => comment(),
        // These mark a quotation, or code in a message.
        ('>', _) if is_line_end(before) => (Kind::Space, run(|it| it == '>' || it == ' ')),
        ('`', '`') if text.starts_with("```") => (Kind::Space, run(|it| it == '`')),
        ('`', _) if matches!(second, '[' | '{') || matches!(before, ']' | '}') => (Kind::Space, 1),
        ('`', _) => until("`", 1).map_or(sign, |end| (Kind::Quoted(1), end)),
        // These are an apostrophe, or a lifetime of Rust.
        ('\'', _) if is_name(before) && !"rbfu".contains(before) || "&<".contains(before) => sign,
        ('"' | '\'', _) if text.starts_with("\"\"\"") || text.starts_with("'''") => {
            until(&text[..3], 3).map_or(sign, |end| (Kind::Quoted(3), end))
        }
        ('"' | '\'' | '“' | '‘', _) => {
            let quoted = Kind::Quoted(first.len_utf8());
            string_length(text, first).map_or(sign, |length| (quoted, length))
        }
        (':', '=') => (Kind::Sign('='), 2),
        ('=' | '-', '>') => (Kind::Sign('→'), 2),
        ('=' | '!' | '<' | '>' | '+' | '-' | '*' | '^' | '|' | '&', '=') | (':', ':') => {
            (Kind::Sign('~'), 2 + usize::from(text[2..].starts_with('=')))
        }
        ('\\', _) if !is_line_end(second) => (sign.0, 1 + second.len_utf8()),
        _ => sign,
    })
}

fn number_length(text: &str) -> usize {
    let ends = |pair: &[u8]| {
        let is_exponent = pair[0] | 32 == b'e' && matches!(pair[1], b'+' | b'-');
        !(pair[1].is_ascii_alphanumeric() || matches!(pair[1], b'.' | b'_') || is_exponent)
    };
    (text.as_bytes().windows(2).position(ends)).map_or(text.len(), |at| at + 1)
}

/// The bytes of a string that closes on its own line, with its quotes.
fn string_length(text: &str, opening: char) -> Option<usize> {
    let closing = match opening {
        '“' => '”',
        '‘' => '’',
        plain => plain,
    };
    let mut escaped = true;
    let end = text.find(|it| {
        let ends = !escaped && (it == closing || is_line_end(it) || it == opening);
        escaped = !escaped && it == '\\';
        ends
    })?;
    text[end..]
        .starts_with(closing)
        .then(|| end + closing.len_utf8())
}

/// The text of a string between its quotes.
pub(super) fn unescaped(inner: &str) -> String {
    if !inner.contains('\\') {
        return inner.into();
    }
    let as_json = format!("\"{}\"", inner.replace("\\'", "'"));
    serde_json::from_str(&as_json)
        .unwrap_or_else(|_| inner.replace("\\\n", "").replace("\\n", "\n"))
}

/// A whole number, also as `1.0`, `1.` or `1.0e+00`. With a leading zero it is a row of digits.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    match text.strip_prefix(['-', '+']).unwrap_or(text).as_bytes() {
        [b'0', b'0'..=b'9', ..] => None,
        [b'0'..=b'9', ..] => text.parse().ok().or_else(|| exact(text.parse().ok()?)),
        _ => None,
    }
}

/// A whole number as a program writes it, perhaps in hexadecimal or with its type after it.
pub(super) fn typed_number(text: &str) -> Option<i64> {
    let typeless = || text.split(['u', 'i', 'f', 'U', 'L', 'F', '_']).next();
    match text.strip_prefix("0x") {
        Some(digits) => i64::from_str_radix(digits, 16).ok(),
        None if text.contains("_0") => whole_number(&text.replace('_', "")),
        None => whole_number(typeless()?),
    }
}

/// The bytes at which the items start, in a list of numbers that opens at `at`.
pub(crate) fn item_starts(text: &str, at: usize) -> impl Iterator<Item = usize> {
    let numbers = tokens(text, at).filter(|token| token.kind == Kind::Number);
    numbers.map(|token| token.at)
}
