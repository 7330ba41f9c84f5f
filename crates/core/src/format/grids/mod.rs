//! The grids of an input, one by one, whether it is text, a document, or text with lists in it.

mod literals;

use std::collections::VecDeque;
use std::io::Read;
use std::rc::Rc;
use std::sync::Arc;

use gridmend_messages::{Diagnostic, message};

use super::document::{self, Entry, Sought, StatedSize, cells, ignoring};
use super::literal::{Node, Parsed, parse, starts_literal};
use super::options::ReadOptions;
use super::place::{Passage, Result, quoted, refusal, size_hint, unshown};
use super::rules::{Origin, Stated, stated_by, stated_in};
use super::text::borders::{Borders, Frames};
use super::text::header::{Sides, lone_number};
use super::text::lines::{Line, Lines};
use super::text::rows::{read_grid, several_grids};
use super::text::sheet::{Outline, Sheet, Style, is_row};
use super::text::source::Source;
use super::text::title::{count_above, rules_in, skip_below, skipped, stem_of, title_of};
use super::text::words::Shape;
use crate::grid::Size;
use crate::limits;

/// What comes next in an input.
pub(super) enum Step {
    Level,
    Rules,
    End,
}

/// Call [`Self::advance`] before each grid.
pub(super) struct Grids<'a> {
    pub(super) lines: Lines<'a>,
    sought: Sought,
    pub(super) options: Arc<ReadOptions>,
    style: Style,
    /// The current level. Its grid is `null` if it is made of lines.
    pub(super) entry: Entry,
    /// The levels that follow it in the same document.
    pub(super) waiting: VecDeque<Entry>,
    /// The text of that document, or else the first line of the current level.
    pub(super) text: Line,
    /// What the latest `rules:` line says.
    pub(super) rules: Vec<Stated>,
    /// What has been skipped on the way to the current level.
    pub(super) notes: Vec<Diagnostic>,
    /// The levels so far, and their cells.
    pub(super) count: u64,
    cells: u64,
    /// The number above the first level, which counts the levels unless others have one too.
    promised: Option<(u64, Line)>,
    has_document: bool,
    /// What the lists of lit cells count from, once that is known.
    pub(super) first: Option<u8>,
}

impl<'a> Grids<'a> {
    /// `sheet` only tells which marks there are.
    pub(super) fn open(
        input: impl Read + 'a,
        sought: Sought,
        options: Arc<ReadOptions>,
        sheet: &dyn Sheet,
        style: Style,
    ) -> Result<Self> {
        let frames = match options.on {
            _ if style.is_plan => Frames::Never,
            Some(_) => Frames::BelowRule,
            None => Frames::Always,
        };
        let mut grids = Self {
            lines: Lines::new(Source::open(input, options.encoding)?, Borders::new(frames)),
            sought,
            options,
            style,
            entry: Entry::default(),
            waiting: VecDeque::new(),
            text: Rc::new(Passage::new("", 1)),
            rules: Vec::new(),
            notes: Vec::new(),
            count: 0,
            cells: 0,
            promised: None,
            has_document: false,
            first: None,
        };
        if let Some((text, parsed)) = literals::document(&mut grids.lines, sheet)? {
            grids.take_document(text, &parsed, sheet)?;
        } else if grids.options.lit {
            grids.text = Rc::new(grids.lines.source.take_whole()?);
            let most = limits::LEVELS.most() as usize + 1;
            grids.waiting = literals::lines_of_numbers(&grids.text).take(most).collect();
        }
        Ok(grids)
    }

    /// Moves to the next level, and tells whether there is one. An input without any is an error.
    pub(super) fn advance(&mut self, sheet: &dyn Sheet) -> Result<bool> {
        loop {
            match self.step(sheet, self.style)? {
                Step::Rules => {}
                step => return Ok(matches!(step, Step::Level)),
            }
        }
    }

    /// Moves to the next level, or past a `rules:` line, after which the sheet and style may change.
    pub(super) fn step(&mut self, sheet: &dyn Sheet, style: Style) -> Result<Step> {
        self.style = style;
        let mut above = Vec::new();
        while self.waiting.is_empty() {
            for _ in 0..count_above(&mut self.lines, sheet)? {
                above.extend(self.lines.next()?);
            }
            self.check_text(&above)?;
            let Some(line) = self.lines.peek(0)? else {
                return self.finish().map(|()| Step::End);
            };
            if let Some(object) = rules_in(&line.text) {
                self.take_rules(&line, object)?;
                self.notes.extend(above.iter().map(skipped));
                (self.entry, self.text) = (Entry::default(), line);
                return Ok(Step::Rules);
            } else if self.take_number(&line, sheet)? {
                above.extend(Some(line).filter(|it| self.count > 0 || it.text.trim() == "1"));
            } else if !self.take_paragraph(&line, sheet)? {
                self.waiting.push_back(Entry::default());
                self.text = line;
            }
        }
        self.entry = self.waiting.pop_front().unwrap_or_default();
        self.entry.rules.extend_from_slice(&self.rules);
        let title = above.first().map(|line| title_of(&line.text).into());
        // In a pack, a title is expected.
        let expected = usize::from(self.style.is_pack && self.entry.title.is_none());
        self.entry.title = self.entry.title.take().or(title);
        self.notes.extend(above.iter().skip(expected).map(skipped));
        self.count += 1;
        if let Some(second) = self.waiting.front().filter(|_| !self.style.is_pack) {
            let cause = message!("read-several-levels", count = self.waiting.len() + 1);
            let fault = refusal(cause, message!("hint-each", option = "each"));
            return Err(self.text.fault_at(second.grid.at, fault));
        }
        Ok(Step::Level)
    }

    /// The first line of the current level, unless it is a literal.
    pub(super) fn first_line(&self) -> Option<Line> {
        (self.entry.grid.node == Node::Null).then(|| Rc::clone(&self.text))
    }

    /// Places a fault at the start of the current level.
    pub(super) fn fault(&self, fault: impl Into<Diagnostic>) -> Diagnostic {
        match self.first_line() {
            Some(line) => line.fault(fault),
            None => self.text.fault_at(self.entry.grid.at, fault),
        }
    }

    /// Says which level of a pack a fault lies in.
    pub(super) fn in_level(&self, mut fault: Diagnostic) -> Diagnostic {
        // An option that has served earlier levels can only be wrong for this one.
        let is_its_own = fault.option.is_none() || self.count > 1;
        if self.style.is_pack && is_its_own && fault.code() != "too-large" {
            let (number, what) = (self.count, fault.message);
            fault.message = match self.entry.title.as_ref().map(quoted) {
                Some(title) => {
                    message!("level-titled", number = number, title = title, what = what)
                }
                None => message!("level-numbered", number = number, what = what),
            };
        }
        fault
    }

    /// Reads the current level into an empty sheet.
    pub(super) fn read(&mut self, sheet: &mut dyn Sheet, mut style: Style) -> Result<Outline> {
        let mut outline = if let Some(line) = self.first_line() {
            read_grid(&line, &mut self.lines, sheet, style)?
        } else {
            let stated = self.stated_size(sheet, style)?;
            style.size = stated.or(style.size);
            let read = cells::read(&self.entry.grid, Some(&self.text), sheet, style);
            read.map_err(|fault| self.with_hints(fault, stated.is_some()))?
        };
        self.notes.append(&mut outline.notes);
        self.end_level(outline.size, &outline.sample, sheet)?;
        Ok(outline)
    }

    /// Offers the options that would give the current literal another meaning.
    fn with_hints(&self, mut fault: Diagnostic, has_size: bool) -> Diagnostic {
        let is_color = fault.code() == "read-no-such-color";
        let is_size = ["-width", "-row", "-rows", "-cells"]
            .iter()
            .any(|it| fault.code().ends_with(it));
        let numbers = self.entry.grid.bytes();
        let is_rising = numbers.len() > 1 && numbers.is_sorted_by(|one, next| one < next);
        let has_other_keys = self.notes.iter().any(|it| it.code() == "note-unused-keys");
        if is_rising && (is_color || is_size) && !self.sought.rules.is_empty() {
            fault.hints.push(message!("hint-lit", option = "lit"));
        } else if is_color && has_other_keys {
            fault
                .hints
                .push(message!("hint-key-colors", option = "key"));
        } else if is_size && has_size && self.text.number == 1 {
            fault.hints.push(ignoring("size"));
        }
        fault
    }

    /// Refuses a line of text that seems to state a rule, which must not be skipped.
    fn check_text(&self, lines: &[Line]) -> Result<()> {
        let stated = |line: &Line| {
            let rule = quoted(stated_by(&line.text, self.sought.rules)?);
            let cause = message!("read-rule-in-text", rule = rule);
            Some(line.fault(refusal(cause, message!("hint-rules-line"))))
        };
        lines.iter().find_map(stated).map_or(Ok(()), Err)
    }

    /// Hands the current level to `read`, if it is one line or string in a format of its own.
    pub(super) fn take_other_format<T>(
        &mut self,
        sheet: &dyn Sheet,
        read: impl FnOnce(&Passage) -> Result<T>,
    ) -> Result<Option<T>> {
        match (self.first_line(), self.entry.grid.text()) {
            (Some(line), _) if sheet.is_other_format(&line.text) => {
                self.lines.next()?;
                read(&line).map(Some)
            }
            (_, Some(text)) if sheet.is_other_format(text) => {
                (read(&Passage::new(text, 1)).map(Some)).map_err(|fault| self.fault(fault))
            }
            _ => Ok(None),
        }
    }

    /// The size that the document gives the current level.
    fn stated_size(&self, sheet: &dyn Sheet, style: Style) -> Result<Option<Size>> {
        let Some(stated) = self.entry.size.filter(|_| !style.is_free) else {
            return Ok(None);
        };
        let grid = &self.entry.grid;
        let cells = match grid.text() {
            Some(text) => (!text.contains(['/', '|', '\n'])).then(|| Shape::of(text).cells),
            None => cells::is_flat(grid, sheet).then(|| grid.len()),
        };
        match cells {
            Some(_) if stated.is_unordered() && style.size.is_none() => {
                let cause = message!("document-unordered-size");
                Err(self.fault(refusal(cause, size_hint(None))))
            }
            Some(cells) if stated.of_flat(cells).is_some() || stated.counts(cells) => {
                Ok(stated.of_flat(cells))
            }
            _ => (stated.whole().filter(|_| stated.is_binding).transpose())
                .map_err(|it| self.fault(it)),
        }
    }

    /// Counts a level of this size against the limits, and looks at what follows its `rows`.
    pub(super) fn end_level(&mut self, size: Size, rows: &str, sheet: &dyn Sheet) -> Result<()> {
        self.count_cells(size).map_err(|fault| self.fault(fault))?;
        if self.waiting.is_empty() {
            let below = skip_below(&mut self.lines, rows, sheet)?;
            self.check_text(&below)?;
            self.notes.extend(below.iter().map(skipped));
            self.notes.extend(self.lines.take_note());
        }
        match self.style.is_pack {
            true => Ok(()),
            false => match self.lines.peek(0)? {
                Some(line) => Err(line.fault(several_grids())),
                None => self.finish(),
            },
        }
    }

    fn count_cells(&mut self, size: Size) -> Result<()> {
        self.cells += size.cells();
        limits::LEVELS.check(self.count)?;
        limits::CELLS.check(self.cells)
    }

    /// The fast path for a pack: reads a level that is written just as the one before it, in clean
    /// rows of this size. If there is none, the sheet is left in any state.
    #[inline]
    pub(super) fn read_alike(&mut self, sheet: &mut impl Sheet, size: Size) -> Result<bool> {
        let bytes = size.columns() * sheet.mark_bytes();
        let (shape, stem) = (
            (bytes, size.rows()),
            self.entry.title.as_deref().and_then(stem_of),
        );
        let taken = (self.lines).take_clean_block(shape, stem, |row| sheet.push_clean(row));
        let Some((line, title)) = taken else {
            return Ok(false);
        };
        (self.count, self.entry.title) = (self.count + 1, title);
        (self.count_cells(size)).map_err(|fault| fault.at(unshown(line, 1)))?;
        Ok(true)
    }

    fn finish(&self) -> Result<()> {
        let path = self.options.key.values().find(|path| !path.is_empty());
        match (&self.promised, path) {
            _ if self.count == 0 => Err(Diagnostic::from(message!("read-empty")).at(unshown(1, 1))),
            (Some((count, line)), _) if *count != self.count => {
                let cause = message!("read-case-count", count = *count, found = self.count);
                Err(line.fault(refusal(cause, message!("hint-case-count"))))
            }
            (_, Some(path)) if !self.has_document => {
                Err(message!("key-unseen", path = quoted(path)).into())
            }
            _ => Ok(()),
        }
    }

    /// Takes a `rules:` line, which holds for the levels below it.
    fn take_rules(&mut self, line: &Line, object: &str) -> Result<()> {
        self.lines.next()?;
        if self.sought.rules.is_empty() {
            return Ok(());
        }
        let parsed = parse(object);
        let rules = match (parsed.fault, parsed.root.members()) {
            (Some((_, fault)), _) => Err(fault),
            (None, [(_, rules)]) => stated_in(rules, &[self.sought.rules], Origin::RulesObject),
            _ => Err(message!("level-rules").into()),
        };
        self.rules = rules.map_err(|fault| line.fault_in(object.trim_start(), fault))?;
        Ok(())
    }

    /// Takes a line of a pack that counts the levels or numbers one, and tells whether it is one.
    fn take_number(&mut self, line: &Line, sheet: &dyn Sheet) -> Result<bool> {
        if !self.style.is_pack || self.style.is_free && is_row(&line.text, sheet) {
            return Ok(false);
        }
        let Some(number) = lone_number(line, &mut self.lines, sheet, self.count == 0)? else {
            return Ok(false);
        };
        self.lines.next()?;
        self.promised = (self.count == 0).then(|| (number, Rc::clone(line)));
        Ok(true)
    }

    /// Takes the literal that starts on a line or under its size header, if there is one.
    fn take_paragraph(&mut self, line: &Line, sheet: &dyn Sheet) -> Result<bool> {
        let starts = |line: &Line| !sheet.is_other_format(&line.text) && starts_literal(&line.text);
        let sides = Sides::of(&line.text);
        let first = self.lines.peek(usize::from(sides.is_some()))?;
        if !first.is_some_and(|it| starts(&it)) {
            return Ok(false);
        }
        let size = sides.map(|it| it.size().map_err(|fault| line.fault(fault)));
        let size = size.transpose()?;
        self.lines.next_if(|_| size.is_some())?;
        let text = literals::paragraph(&mut self.lines)?;
        let parsed = parse(&text.text);
        self.take_document(text, &parsed, sheet)?;
        if let (Some(size), Some(first)) = (size, self.waiting.front_mut()) {
            first.size = Some(StatedSize::of(size, true));
        }
        Ok(true)
    }

    fn take_document(&mut self, text: Passage, parsed: &Parsed, sheet: &dyn Sheet) -> Result<()> {
        let (entries, notes) =
            document::entries(&text, parsed, self.sought, &self.options, sheet, self.style)?;
        (self.waiting, self.text, self.has_document) = (entries.into(), Rc::new(text), true);
        self.notes.extend(notes);
        Ok(())
    }
}
