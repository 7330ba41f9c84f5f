//! What people draw around a grid: code fences, the marks of a quotation, frames and tables.

use gridmend_messages::message;

use super::words::{BAR, Shape, is_comma, is_content, may_have_word};
use crate::format::place::{Result, refusal};

/// Whether a line opens or closes a block of code, and holds nothing else.
///
/// In a chat the first row may follow the fence on its line, so only well-known names of languages
/// are dropped unseen. Any other is left to be judged as a row or a title.
fn is_fence(line: &str) -> bool {
    const NAMES: &str = "bash c c# c++ console cpp cs csharp csv go html java javascript js json \
        kotlin markdown md none plain plaintext py python ruby rust sh shell text ts tsv txt \
        typescript yaml";
    let line = line.trim_start();
    if !line.starts_with("```") && !line.starts_with("~~~") {
        return false;
    }
    let name = line.trim_start_matches(['`', '~']).trim();
    name.is_empty() || (NAMES.split(' ')).any(|known| known.eq_ignore_ascii_case(name))
}

/// The bytes that mark a line as quoted, as in `> O#O`. Without a space, `>` may be a slip.
fn quotation_marks(line: &str) -> usize {
    let rest = line.trim_start_matches(['>', ' ']);
    let marks = line[..line.len() - rest.len()].trim_end();
    let is_set_off = line[marks.len()..]
        .chars()
        .next()
        .is_none_or(char::is_whitespace);
    if is_set_off { marks.len() } else { 0 }
}

/// When bars and lines are taken for a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Frames {
    /// Never: they are blocks of a plan, or parts of names.
    #[default]
    Never,
    /// Below a line such as `+---+`. Until then a bar may be a mark.
    BelowRule,
    Always,
}

/// What is left of a line without its borders.
pub(crate) enum Stripped {
    /// The text, with every character in its column.
    Text(String),
    Blank,
    /// A spreadsheet's row of empty cells.
    EmptyRow,
    Frame,
}

/// The frame that the lines so far have shown.
#[derive(Clone, Default)]
pub(crate) struct Borders {
    frames: Frames,
    /// How many lines in a row have started with a bar.
    barred: usize,
    /// Whether the latest of them has spaces, and its length.
    above: (bool, usize),
}

impl Borders {
    pub(crate) fn new(frames: Frames) -> Self {
        Self {
            frames,
            ..Self::default()
        }
    }

    /// `below` is the start of the next line.
    pub(crate) fn strip(&mut self, line: &str, below: &[u8]) -> Result<Stripped> {
        // Where any character may be a mark, so may the `>` of a quotation.
        let quoted = match self.frames {
            Frames::BelowRule => 0,
            _ => quotation_marks(line),
        };
        let rest = &line[quoted..];
        if !rest.contains(is_content) || is_fence(rest) {
            return Ok(match rest.contains(is_comma) || rest.contains("\t\t") {
                true => Stripped::EmptyRow,
                false => Stripped::Blank,
            });
        }
        let (line, text) = (" ".repeat(quoted) + rest, rest.trim());
        // A table's first row may be labels. Two unspaced lines of one length are rows, however faulty.
        if self.barred == 1 && is_table_rule(text) && self.above != (false, text.len()) {
            let cause = message!("read-markdown-table");
            return Err(refusal(cause, message!("hint-markdown-table")));
        }
        let in_frame = self.frames == Frames::Always
            && (self.barred > 0 || below.trim_ascii_start().starts_with(b"|"));
        if self.frames != Frames::Never && is_rule(text, in_frame) {
            self.frames = Frames::Always;
            return Ok(Stripped::Frame);
        }
        self.barred = (self.barred + 1) * usize::from(text.starts_with(is_bar));
        self.above = (self.barred == 1 && text.contains(' '), text.len());
        let has_bars = || self.barred > 0 || text.contains('|') && !may_have_word(text);
        Ok(Stripped::Text(match self.frames {
            Frames::Never => line,
            Frames::Always if has_bars() => without_bars(&line),
            _ => without_cell_brackets(&line).unwrap_or(line),
        }))
    }
}

fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

/// Whether a line is like `+---+---+` or `├───┤`, or is plain dashes `in_frame`.
fn is_rule(line: &str, in_frame: bool) -> bool {
    let is_drawn = |character| matches!(character, '\u{2500}'..='\u{257f}') && !is_bar(character);
    line.chars()
        .all(|it| is_drawn(it) || is_bar(it) || "+-= ".contains(it))
        && (line.contains(is_drawn)
            || line.contains('+') && line.contains(['-', '='])
            || in_frame && !line.contains(is_bar))
}

/// Whether a line is like `|---|:-:|`, which stands under the first row of a Markdown table.
fn is_table_rule(line: &str) -> bool {
    let is_dashes = |cell: &str| {
        cell.len() >= 2 && cell.contains('-') && cell.trim_matches([':', '-']).is_empty()
    };
    let inner = line
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'));
    inner.is_some_and(|inner| inner.split('|').map(str::trim).all(is_dashes))
}

/// Bars part cells where each has one cell beside it, and otherwise they join rows.
fn without_bars(line: &str) -> String {
    let start = line.trim_start();
    let inner = start.strip_prefix(is_bar).unwrap_or(start).trim_end();
    let indent =
        line[..line.len() - start.len()].chars().count() + usize::from(start.starts_with(is_bar));
    let inner = inner.strip_suffix(is_bar).unwrap_or(inner);
    let is_cell = |part: &str| match Shape::of(part) {
        Shape { cells: ..2, .. } => true,
        Shape { separated, .. } => !separated && part.starts_with(' ') && start.starts_with(is_bar),
    };
    let bar = if inner.split(is_bar).all(is_cell) {
        BAR
    } else {
        '/'
    };
    " ".repeat(indent) + &inner.replace(is_bar, bar.encode_utf8(&mut [0; 4]))
}

/// The cells of `[O][#][#]` or `[O##]`. An empty box, as in `[x][ ]`, is a dot.
fn without_cell_brackets(line: &str) -> Option<String> {
    let (mut rest, mut cells) = (line.trim(), 0);
    while !rest.is_empty() {
        let (cell, after) = rest.strip_prefix(['[', '('])?.split_once([']', ')'])?;
        // No language has a list like this, and most would take its `#` for a comment.
        let is_row = cell.contains('#') && cell.chars().all(|mark| "#Oo._ ".contains(mark));
        if cell.is_empty() || cell.trim().chars().nth(1).is_some() && !is_row {
            return None;
        }
        rest = after.trim_start_matches([' ', '\t', '/']);
        cells += if is_row { 2 } else { 1 };
    }
    let dotted = || line.replace("[ ]", "[.]").replace("( )", "(.)");
    (cells > 1).then(|| dotted().replace(['[', ']', '(', ')'], " "))
}
