//! Text above and below a grid, and telling it from a mistyped row.
//!
//! A line is text if it has a word or is a level's number, and holds no row. A word is two
//! different characters that are not the grid's marks, side by side or among letters.

use std::collections::BTreeSet;

use gridmend_messages::{Diagnostic, message};

use super::header::{Sides, has_index};
use super::lines::{Line, Lines};
use super::sheet::{Sheet, is_numeric, is_row};
use super::words::{Mark, Shape, Word, is_content, may_have_word, plain_marks, rows_in, words};
use crate::format::literal::starts_literal;
use crate::format::place::{Result, quoted};

/// The most lines of text that may stand above a grid, or below it.
const MOST_LINES: usize = 20;

/// A longer line is damaged data, not text.
const LONGEST: usize = 1000;

/// So many mixed marks side by side are part of a row, however long the rows are.
const STRETCH: usize = 6;

/// What a hand or a scanner puts in place of a mark, with the Cyrillic and Greek twins of O and X.
const LOOK_ALIKES: &str = "01lIi|!OoQОоΟοxXхХ×";

/// What the line that states the rules starts with.
pub(crate) const RULES: &str = "rules:";

/// The object on a line that states the rules.
pub(crate) fn rules_in(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix(RULES)
}

/// Whether a line is a header or a row, or starts something other than text.
pub(crate) fn starts_grid(line: &str, sheet: &dyn Sheet) -> bool {
    line.len() > LONGEST
        || is_row(line, sheet) && !is_level_number(line)
        || is_numeric(line)
        || Sides::of(line).is_some()
        || is_no_grid(line, sheet)
}

/// Whether a line starts a literal or another format, or states the rules.
pub(super) fn is_no_grid(line: &str, sheet: &dyn Sheet) -> bool {
    rules_in(line).is_some() || sheet.is_other_format(line) || starts_literal(line)
}

/// The number of lines of text that come next, above a grid.
pub(crate) fn count_above(lines: &mut Lines, sheet: &dyn Sheet) -> Result<usize> {
    let (mut above, mut first_row) = (Vec::new(), None);
    while above.len() <= MOST_LINES
        && let Some(line) = lines.peek(above.len())?
    {
        let below = |below: Line| has_index(&line.text, &below.text, sheet);
        if starts_grid(&line.text, sheet) || lines.peek(above.len() + 1)?.is_some_and(below) {
            first_row = Some(line);
            break;
        }
        above.push(line);
    }
    let strange = above.windows(2).position(are_strange_rows);
    let mistyped = |rows: &str| (above.iter()).position(|line| !is_text(&line.text, rows, sheet));
    let start = match first_row {
        Some(line) if !above.is_empty() && is_row(&line.text, sheet) => {
            mistyped(&sample(lines, above.len())?)
        }
        Some(_) => None,
        // No line is in known marks. The likeliest first row gets the blame.
        None => {
            let is_even = |pair: &[Line]| Shape::of(&pair[0].text) == Shape::of(&pair[1].text);
            let even = || above.windows(2).position(is_even);
            mistyped("").or_else(even).or(above.len().checked_sub(1))
        }
    };
    Ok(start
        .into_iter()
        .chain(strange)
        .fold(above.len(), usize::min))
}

/// The first rows, from the line after `skip` others. They show which marks the grid is written in.
pub(super) fn sample(lines: &mut Lines, skip: usize) -> Result<String> {
    let mut sample = String::new();
    for index in 0..3 {
        let is_next = |line: &Line| index == 0 || line.gap == 0 && !may_have_word(&line.text);
        let Some(line) = lines.peek(skip + index)?.filter(is_next) else {
            break;
        };
        for row in rows_in(&line.text[..line.text.floor_char_boundary(2 * LONGEST)]) {
            sample.extend([row, "\n"]);
        }
    }
    Ok(sample)
}

/// A line as a title, without a spreadsheet's empty cells.
pub(crate) fn title_of(line: &str) -> &str {
    let is_padding = |it: char| !is_content(it) && !it.is_ascii_graphic() || it == ',' || it == ';';
    line.trim_matches(is_padding)
}

/// The `Level ` of `Level 7`: a word that makes a title with any number.
pub(crate) fn stem_of(title: &str) -> Option<&str> {
    let stem = title.trim_end_matches(|it: char| it.is_ascii_digit());
    let word = stem.strip_suffix(' ')?;
    (word.len() > 3 && word.chars().all(char::is_alphabetic)).then_some(stem)
}

/// The note for a line of text that was skipped.
pub(crate) fn skipped(line: &Line) -> Diagnostic {
    let text = quoted(title_of(&line.text));
    message!("note-skipped", text = text, line = line.number).into()
}

/// Takes the text that ends the input, below a grid with these first `rows`.
pub(crate) fn skip_below(lines: &mut Lines, rows: &str, sheet: &dyn Sheet) -> Result<Vec<Line>> {
    let mut below = Vec::new();
    while let Some(line) = lines.peek(below.len())? {
        let text = &line.text;
        let is_words =
            may_have_word(text) && !starts_grid(text, sheet) && is_text(text, rows, sheet);
        if !is_words || below.len() == MOST_LINES {
            return Ok(Vec::new());
        }
        below.push(line);
    }
    if below.windows(2).any(are_strange_rows) {
        return Ok(Vec::new());
    }
    while lines.next()?.is_some() {}
    Ok(below)
}

/// Whether a line is text, beside a grid whose first `rows` are these, if any are known.
pub(super) fn is_text(line: &str, rows: &str, sheet: &dyn Sheet) -> bool {
    let row = rows.lines().next().unwrap_or_default();
    let is_shaped = Shape::of(line) == Shape::of(row);
    let is_foreign = |it: char| is_content(it) && !rows.contains(it) && !sheet.goes_with(it, rows);
    let mut marks = plain_marks(line).filter(|&it| is_content(it));
    let is_misspelt = is_shaped && marks.all(|it| LOOK_ALIKES.contains(it) || row.contains(it));
    // The colour codes in a copy from a terminal may hide a row.
    if is_misspelt && !is_level_number(line) || line.contains('\x1b') {
        return false;
    }
    // `A` and `L2` number a level too, and `=====` underlines a title.
    let label = line.trim();
    let number = label.strip_prefix(|it: char| it.is_alphabetic() && is_foreign(it));
    let is_underline =
        label.len() > 2 && label.starts_with(['=', '-', '*', '~', '_']) && distinct(label) == 1;
    let is_label = is_underline || number.is_some_and(|it| it.len() <= 3 && is_numeric(it));
    is_level_number(line)
        || is_label && (!is_shaped || label.starts_with('='))
        || has_word(line, is_foreign) && !holds_row(line, row, sheet)
}

fn is_mark_in(character: char, rows: &str) -> bool {
    is_content(character) && rows.contains(character)
}

fn has_word(line: &str, is_foreign: impl Fn(char) -> bool) -> bool {
    let mut latest: Option<char> = None;
    plain_marks(line).any(|character| {
        if is_foreign(character) {
            return (latest.replace(character)).is_some_and(|latest| latest != character);
        }
        // A letter that is a mark, as in `Box`, does not end a word.
        latest = latest.filter(|latest| latest.is_alphabetic() && character.is_alphabetic());
        false
    })
}

/// Whether a line has a row in it: beside a remark, with slips in it, or in two unknown marks.
fn holds_row(line: &str, row: &str, sheet: &dyn Sheet) -> bool {
    let (shape, Shape { cells, separated }) = (Shape::of(line), Shape::of(row));
    if !shape.separated && shape.cells > 2 && distinct(line) <= 2 {
        return true;
    }
    if separated {
        let sound = Vec::from_iter(words(line).map(|word| sheet.is_cell(word.text)));
        let has_commas = words(line).any(|word| word.breaks > 0);
        // One cell among other words may be the number of a level, but the name of a colour is not.
        let is_state = |word: Word| {
            word.text.len() > 1 && matches!(sheet.mark(word.text), Some(Mark::State(_)))
        };
        let is_odd = has_commas || words(line).any(is_state);
        let is_uniform =
            shape.separated && BTreeSet::from_iter(words(line).map(|word| word.text)).len() == 1;
        return shape.cells == cells
            && (sound.iter().filter(|&&it| it).count() > usize::from(!is_odd) || is_uniform)
            || sound.split(|&it| !it).any(|run| run.len() >= cells);
    }
    let in_row = |mark| is_mark_in(mark, row);
    let marks = || line.chars().filter(|&mark| in_row(mark));
    let mut letters = line.trim().chars();
    let is_name = (letters.next()).is_some_and(|it| it.is_uppercase() && !in_row(it))
        && letters.all(char::is_lowercase);
    let has_marks = marks().count() > 1 || marks().any(|it| !it.is_alphanumeric());
    if shape.cells == cells && !shape.separated && !is_name && has_marks {
        return true;
    }
    let fits =
        |word: &str| Shape::of(word).cells == cells && is_row(word, sheet) && word.contains(in_row);
    let is_stretch = |run: &str| {
        run.chars().count() >= cells.min(STRETCH)
            && (cells <= STRETCH || distinct(run) > 1 || run.len() >= cells)
    };
    let mut all = words(line).map(|word| word.text);
    if cells < 3 {
        // A short number after a name is the number of a level, and `#` starts a heading.
        return (all.next()).is_some_and(|first| !first.starts_with('#') && fits(first));
    }
    all.any(|word| fits(word) && !is_level_number(word))
        || line.split(|mark| !in_row(mark)).any(is_stretch)
}

/// Whether two lines are adjacent rows of a grid in unknown marks, which must not pass for text.
fn are_strange_rows(pair: &[Line]) -> bool {
    let (upper, lower) = (&pair[0].text, &pair[1].text);
    let (shape, both) = (Shape::of(upper), format!("{upper} {lower}"));
    let kinds = match shape.separated {
        true => BTreeSet::from_iter(words(&both).map(|word| word.text)).len() + 1,
        false => distinct(&both),
    };
    pair[1].gap == 0
        && shape == Shape::of(lower)
        && kinds <= 4
        && (!shape.separated || shape.cells > 2 || distinct(&both) <= 3)
        && !lower.trim().starts_with("===")
}

fn distinct(line: &str) -> usize {
    BTreeSet::from_iter(line.chars().filter(|&mark| is_content(mark))).len()
}

/// `#1` and `## 1` have only marks, yet no board has them together. `1)` is one slip from a row.
pub(crate) fn is_level_number(line: &str) -> bool {
    let line = line.trim();
    let heading =
        (line.strip_prefix('#')).and_then(|it| it.trim_start_matches('#').strip_prefix(' '));
    let listed = || (line.strip_suffix([')', ':'])).filter(|number| number.len() <= 2);
    let number = heading.or_else(|| line.strip_prefix('#')).or_else(listed);
    number.is_some_and(|number| !number.starts_with('0') && number.parse::<u16>().is_ok())
}
