//! Numbered lines, with a look ahead.

use std::collections::VecDeque;
use std::rc::Rc;

use gridmend_messages::{Diagnostic, message};

use super::borders::{Borders, Stripped};
use super::source::{Source, checked_text};
use crate::format::place::{Passage, Result, unshown};
use crate::limits;

/// The bytes of the next line that tell whether a frame goes on.
const BELOW: usize = 16;

/// The digits of a level's number that the fast path leaves room for.
const DIGITS: usize = 8;

/// A line that is neither blank nor part of a frame.
pub(crate) type Line = Rc<Passage>;

/// The lines of an input, whether they end in LF, CRLF or CR.
///
/// A line stays in the source until it is taken, so the fast paths can work on the raw bytes.
pub(crate) struct Lines<'a> {
    pub(crate) source: Source<'a>,
    pub(crate) borders: Borders,
    /// The lines that have been looked at, each with its bytes and those of the blanks above it.
    ahead: VecDeque<(Line, usize)>,
    /// The sum of those bytes.
    peeked: usize,
    /// The number of the line at the front of the source.
    number: u64,
    /// The first of a spreadsheet's empty rows that has not been noted yet.
    pub(crate) empty_row: Option<u64>,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(source: Source<'a>, borders: Borders) -> Self {
        Self {
            source,
            borders,
            ahead: VecDeque::new(),
            peeked: 0,
            number: 1,
            empty_row: None,
        }
    }

    /// The note for an empty row that was skipped since the last call.
    pub(crate) fn take_note(&mut self) -> Option<Diagnostic> {
        let line = self.empty_row.take()?;
        Some(message!("note-empty-row", line = line).into())
    }

    pub(crate) fn next(&mut self) -> Result<Option<Line>> {
        self.peek(0)?;
        Ok(self.ahead.pop_front().map(|(line, bytes)| {
            self.source.consume(bytes);
            self.peeked -= bytes;
            self.number = line.number + 1;
            line
        }))
    }

    /// The next line, if it is `wanted`.
    pub(crate) fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Result<Option<Line>> {
        match self.peek(0)? {
            Some(line) if wanted(&line) => self.next(),
            _ => Ok(None),
        }
    }

    /// The line that `next` gives after `skip` others.
    pub(crate) fn peek(&mut self, skip: usize) -> Result<Option<Line>> {
        while self.ahead.len() <= skip && self.read_ahead()? {}
        Ok(self.ahead.get(skip).map(|(line, _)| Rc::clone(line)))
    }

    /// The fast path: offers up to `most` lines of exactly `width` bytes to `take`, until it declines
    /// one. Nothing searches or decodes them, so `take` must accept only whole marks.
    #[inline]
    pub(crate) fn take_clean(
        &mut self,
        width: usize,
        most: usize,
        mut take: impl FnMut(&[u8]) -> bool,
    ) -> Result<usize> {
        for taken in 0..most {
            let window = self.source.fill(width + 2)?;
            let ending = line_end(window.get(width..).unwrap_or_default());
            if ending == 0 || !take(&window[..width]) {
                return Ok(taken);
            }
            self.pass(width + ending, 1);
        }
        Ok(most)
    }

    /// The fast path for a pack: takes `rows` lines of exactly `width` bytes with a blank line above
    /// and below them, if `take` accepts them all. A title may come first, if it is `stem` and a
    /// number. Gives the number of the first row, and the title.
    #[inline]
    pub(crate) fn take_clean_block(
        &mut self,
        (width, rows): (usize, usize),
        stem: Option<&str>,
        mut take: impl FnMut(&[u8]) -> bool,
    ) -> Option<(u64, Option<String>)> {
        let longest_title = stem.map_or(0, |stem| stem.len() + DIGITS + 2);
        let window = self
            .source
            .fill(longest_title + (width + 2) * rows + 4)
            .ok()?;
        let past_end = |at: usize| Some(at + line_end(window.get(at..)?)).filter(|&end| end > at);
        let (mut at, mut title) = (past_end(0)?, None);
        if let Some(stem) = stem {
            let rest = window[at..].strip_prefix(stem.as_bytes())?.iter();
            let end = at + stem.len() + rest.take_while(|it| it.is_ascii_digit()).count();
            title = Some(str::from_utf8(&window[at..end]).ok()?.trim_end().to_owned());
            at = past_end(end)?;
        }
        for _ in 0..rows {
            let row = window.get(at..at + width)?;
            at = past_end(at + width).filter(|_| take(row))?;
        }
        past_end(at)?;
        let above = 1 + u64::from(title.is_some());
        let first = self.number + above;
        self.pass(at, above + rows as u64);
        Some((first, title))
    }

    /// Moves past lines that were taken as raw bytes.
    fn pass(&mut self, bytes: usize, lines: u64) {
        self.source.consume(bytes);
        self.number += lines;
        self.ahead.clear();
        self.peeked = 0;
    }

    /// Looks at one more line, and tells whether there was one.
    fn read_ahead(&mut self) -> Result<bool> {
        let first = (self.ahead.back()).map_or(self.number, |(line, _)| line.number + 1);
        let (mut gap, mut at) = (0, self.peeked);
        for number in first.. {
            let on_line = |fault: Diagnostic| fault.at(unshown(number, 1));
            let length = self.line_length(at).map_err(on_line)?;
            let window = self.source.fill(at + length + BELOW).map_err(on_line)?;
            let (bytes, rest) = window[at..].split_at(length);
            if bytes.is_empty() && rest.is_empty() {
                break;
            }
            let (text, ending) = (checked_text(bytes, number)?, line_end(rest));
            at += length + ending;
            let stripped = self
                .borders
                .strip(text, &rest[ending..rest.len().min(BELOW)]);
            match stripped.map_err(|fault| Passage::new(text, number).fault(fault))? {
                Stripped::Text(text) => {
                    let line = Rc::new(Passage { text, number, gap });
                    self.ahead.push_back((line, at - self.peeked));
                    self.peeked = at;
                    return Ok(true);
                }
                Stripped::Frame => {}
                Stripped::Blank => gap += 1,
                Stripped::EmptyRow => {
                    gap += 1;
                    self.empty_row.get_or_insert(number);
                }
            }
            let blank = limits::BLANK_BYTES.check((at - self.peeked) as u64);
            blank.map_err(on_line)?;
        }
        Ok(false)
    }

    /// The bytes of the line that starts at byte `at` of the window. It ends just after a NUL.
    fn line_length(&mut self, at: usize) -> Result<usize> {
        let mut length = 0;
        loop {
            let fresh = &self.source.fill(at + length + 1)?[at + length..];
            match memchr::memchr3(b'\n', b'\r', 0, fresh) {
                Some(end) => return Ok(length + end + usize::from(fresh[end] == 0)),
                None if fresh.is_empty() => return Ok(length),
                None => length += fresh.len(),
            }
            limits::LINE_BYTES.check(length as u64)?;
        }
    }
}

/// The length of the line end that `bytes` start with, or 0.
#[inline]
fn line_end(bytes: &[u8]) -> usize {
    match bytes {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}
