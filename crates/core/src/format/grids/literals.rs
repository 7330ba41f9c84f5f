//! Taking the part of an input that is made of literals: all of it, or a paragraph among its rows.

use crate::format::document::{Entry, is_cells, outer_lines};
use crate::format::literal::{Data, Node, Parsed, parse};
use crate::format::place::{Passage, Result};
use crate::format::text::borders::{Borders, Stripped};
use crate::format::text::header::Sides;
use crate::format::text::lines::{Line, Lines};
use crate::format::text::sheet::Sheet;
use crate::format::text::source::{FULL_BUFFER, is_binary_pbm};
use crate::format::text::title::{is_level_number, rules_in, title_of};
use crate::format::text::words::{Mark, is_content, may_have_word, words};
use crate::limits;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// Takes the whole input if it is JSON or source code: it has literals, and no rows outside them.
/// Its start must show that, so that a long text is left to stream.
pub(super) fn document(lines: &mut Lines, sheet: &dyn Sheet) -> Result<Option<(Passage, Parsed)>> {
    let head = lines.source.fill(FULL_BUFFER)?;
    let sign = memchr::memchr3(b'[', b'{', b'(', head).or(memchr::memchr(b'=', head));
    if sign.is_none() || is_binary_pbm(head) {
        return Ok(None);
    }
    if head.len() >= FULL_BUFFER {
        let head = Passage::new(String::from_utf8_lossy(head), 1);
        let parsed = parse(&head.text);
        match parsed.fault {
            Some((at, limit)) if parsed.is_past_limit => return Err(head.fault_at(at, limit)),
            _ if !is_document(&head.text, &parsed, &lines.borders, sheet) => return Ok(None),
            _ => {}
        }
    }
    let text = lines.source.whole()?;
    let parsed = parse(text);
    if !is_document(text, &parsed, &lines.borders, sheet) {
        return Ok(None);
    }
    Ok(Some((lines.source.take_whole()?, parsed)))
}

fn is_document(text: &str, parsed: &Parsed, borders: &Borders, sheet: &dyn Sheet) -> bool {
    let is_code = text.contains('=');
    let is_rows = |line: &str| {
        let mut marks = line.chars().filter(|&it| is_content(it));
        let first = marks.next().unwrap_or('#');
        // In code, a line of one sign is an ornament.
        let is_ornament = is_code && !first.is_alphanumeric() && marks.all(|it| it == first);
        let is_other = line.contains(OPENERS) || line.contains(CLOSERS) || is_level_number(line);
        !is_ornament && !is_other && (is_cells(line, sheet) || Sides::of(line).is_some())
    };
    let starts_grid = |line: &str| match borders.clone().strip(line, b"") {
        Ok(Stripped::Text(it)) => {
            rules_in(&it).is_some() || sheet.is_other_format(&it) || is_rows(&it)
        }
        _ => false,
    };
    (parsed.is_past_limit || parsed.root.holds_data() || is_code && holds_string(&parsed.root))
        && !outer_lines(text, parsed).any(|(_, line)| starts_grid(line))
}

/// Whether some variable is a string that could be a board or a plan.
fn holds_string(block: &Data) -> bool {
    let is_grid = |text: &str| text.len() > 3 && !may_have_word(&text.replace(['M', 'Z'], ""));
    let mut members = block.members().iter();
    members.any(|(key, it)| !key.is_empty() && it.text().is_some_and(is_grid) || holds_string(it))
}

/// Takes the lines of the literal that starts on the next line, and of those directly below it.
pub(super) fn paragraph(lines: &mut Lines) -> Result<Passage> {
    let first = lines.peek(0)?.map_or(1, |line| line.number);
    let (mut text, mut depth, mut latest) = (String::new(), 0, first);
    let goes_on = |next: &Line| next.gap == 0 && next.text.trim_start().starts_with(OPENERS);
    while let Some(line) = lines.next_if(|it| text.is_empty() || depth > 0 || goes_on(it))? {
        text.extend((latest..line.number).map(|_| '\n').chain(line.text.chars()));
        latest = line.number;
        depth += line.text.matches(OPENERS).count() as u64;
        depth = depth.saturating_sub(line.text.matches(CLOSERS).count() as u64);
        let within = limits::DOCUMENT_BYTES.check(text.len() as u64);
        (within.and(limits::NESTING.check(depth))).map_err(|limit| line.fault(limit))?;
    }
    Ok(Passage::new(text, first))
}

/// The levels of a text in which each is a line with the numbers of its lit cells, or `-`.
pub(super) fn lines_of_numbers(text: &Passage) -> impl Iterator<Item = Entry> {
    let item = |word: &str| {
        let number = Mark::of_word(word).and_then(Mark::number);
        let node = number.map_or_else(|| Node::Code(word.into()), Node::Integer);
        node.at(text.offset_of(word))
    };
    let is_word = |it: char| it.is_alphabetic() || "#`".contains(it);
    let (lines, mut title) = (text.text.split(['\n', '\r']), None);
    let lines = lines.filter(|line| line.contains(is_content));
    lines.filter_map(move |line| {
        let (label, listed) = line.rsplit_once(':').unwrap_or(("", line));
        if listed.trim_start().starts_with(is_word) || !listed.contains(is_content) {
            title = Some(title_of(line));
            return None;
        }
        let title = Some(title_of(label))
            .filter(|it| !it.is_empty())
            .or(title.take());
        let numbers = words(listed).filter(|_| listed.trim() != "-");
        let list = Node::List(numbers.map(|word| item(word.text)).collect());
        Some(Entry::titled(list.at(text.offset_of(listed)), title))
    })
}
