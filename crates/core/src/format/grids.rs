//! The grids of an input, one by one, whether it is text, a document, or text with lists in it.

use std::collections::VecDeque;
use std::io::Read;
use std::rc::Rc;
use std::sync::Arc;

use gridmend_messages::{Diagnostic, message};

use super::document::{self, Entry, Sought, StatedSize, cells, ignoring, outer_lines};
use super::literal::{Data, Node, Parsed, parse, starts_literal};
use super::options::ReadOptions;
use super::place::{Passage, Result, quoted, refusal, unshown};
use super::rules::{Origin, Stated, stated_in};
use super::text::borders::{Borders, Frames, Stripped};
use super::text::header::{Sides, lone_number};
use super::text::lines::{Line, Lines};
use super::text::rows::{joined_rows, read_grid, several_grids};
use super::text::sheet::{Outline, Sheet, Style, is_numeric, is_row};
use super::text::source::{FULL_BUFFER, Source, is_binary_pbm};
use super::text::title::{count_above, is_level_number, rules_in, skip_below, skipped, title_of};
use super::text::words::{Mark, Shape, is_content, may_have_word, words};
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
        if let Some((text, parsed)) = whole_document(&mut grids.lines, sheet)? {
            grids.take_document(text, &parsed, sheet)?;
        } else if grids.options.lit {
            grids.take_lists_of_numbers()?;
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
        if self.style.is_pack && fault.option.is_none() && fault.code() != "too-large" {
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
            read.map_err(|fault| match fault.code() {
                "read-wrong-width"
                | "read-extra-row"
                | "read-missing-rows"
                | "read-too-few-cells"
                | "read-too-many-cells"
                    if stated.is_some() && self.text.number == 1 =>
                {
                    fault.hint(ignoring("size"))
                }
                _ => fault,
            })?
        };
        self.notes.append(&mut outline.notes);
        self.end_level(outline.size, sheet)?;
        Ok(outline)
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
                let hint = message!("hint-any-size", option = "size");
                Err(self.fault(refusal(message!("document-unordered-size"), hint)))
            }
            Some(cells) if stated.of_flat(cells).is_some() || stated.counts(cells) => {
                Ok(stated.of_flat(cells))
            }
            _ => (stated.whole().filter(|_| stated.is_binding).transpose())
                .map_err(|it| self.fault(it)),
        }
    }

    /// Counts a level of this size against the limits, and looks at what follows it.
    pub(super) fn end_level(&mut self, size: Size, sheet: &dyn Sheet) -> Result<()> {
        self.count_cells(size).map_err(|fault| self.fault(fault))?;
        if self.waiting.is_empty() {
            self.notes.extend(skip_below(&mut self.lines, "", sheet)?);
            self.notes.extend(self.lines.take_note());
        }
        if !self.style.is_pack {
            self.lines
                .peek(0)?
                .map_or(Ok(()), |line| Err(line.fault(several_grids())))?;
            self.finish()?;
        }
        Ok(())
    }

    fn count_cells(&mut self, size: Size) -> Result<()> {
        self.cells += size.cells();
        limits::LEVELS.check(self.count)?;
        Ok(limits::CELLS.check(self.cells)?)
    }

    /// The fast path for a pack: reads a level that has no title and is written just as the one
    /// before it, in clean rows of this size. If there is none, the sheet is left in any state.
    #[inline]
    pub(super) fn read_alike(&mut self, sheet: &mut impl Sheet, size: Size) -> Result<bool> {
        let bytes = size.columns() * sheet.mark_bytes();
        let taken = (self.lines).take_clean_block(bytes, size.rows(), |row| sheet.push_clean(row));
        if let Some(line) = taken {
            self.count += 1;
            (self.count_cells(size)).map_err(|fault| fault.at(unshown(line, 1)))?;
        }
        Ok(taken.is_some())
    }

    fn finish(&self) -> Result<()> {
        match (
            &self.promised,
            self.options.key.values().find(|path| !path.is_empty()),
        ) {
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
        if !self
            .lines
            .peek(usize::from(sides.is_some()))?
            .is_some_and(|it| starts(&it))
        {
            return Ok(false);
        }
        let size = sides
            .map(Sides::size)
            .transpose()
            .map_err(|fault| line.fault(fault))?;
        self.lines.next_if(|_| size.is_some())?;
        let (mut text, mut depth, mut numbers) = (String::new(), 0, None);
        // Rows in brackets of their own follow each other directly, and whole grids may too.
        let goes_on =
            |next: &Line| next.gap == 0 && next.text.trim_start().starts_with(['[', '(', '{']);
        while let Some(line) = self
            .lines
            .next_if(|it| numbers.is_none() || depth > 0 || goes_on(it))?
        {
            let (first, latest) = numbers.unwrap_or((line.number, line.number));
            text.extend((latest..line.number).map(|_| '\n').chain(line.text.chars()));
            numbers = Some((first, line.number));
            depth += line.text.matches(['[', '(', '{']).count() as i64;
            depth -= line.text.matches([']', ')', '}']).count() as i64;
            limits::NESTING
                .check(depth.max(0) as u64)
                .map_err(|limit| line.fault(limit))?;
            limits::DOCUMENT_BYTES.check(text.len() as u64)?;
        }
        let parsed = parse(&text);
        self.take_document(
            Passage::new(text, numbers.unwrap_or_default().0),
            &parsed,
            sheet,
        )?;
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

    /// Takes a whole text in which each level is a line with the numbers of its lit cells, or `-`.
    fn take_lists_of_numbers(&mut self) -> Result<()> {
        let text = Passage::new(self.lines.source.whole()?, 1);
        self.lines.source.consume(text.text.len());
        let mut title = None;
        for line in text
            .text
            .split(['\n', '\r'])
            .filter(|line| line.contains(is_content))
        {
            let (label, listed) = line.rsplit_once(':').unwrap_or(("", line));
            title = Some(title_of(label)).filter(|it| !it.is_empty()).or(title);
            let is_words = listed
                .trim_start()
                .starts_with(|it: char| it.is_alphabetic() || "#`".contains(it));
            if is_words || !listed.contains(is_content) {
                title = Some(title_of(line));
                continue;
            }
            let item = |word: &str| {
                let number = Mark::of_word(word).and_then(Mark::number);
                number
                    .map_or_else(|| Node::Code(word.into()), Node::Integer)
                    .at(text.offset_of(word))
            };
            let items = words(listed)
                .filter(|_| listed.trim() != "-")
                .map(|word| item(word.text));
            self.waiting.push_back(Entry::titled(
                Node::List(items.collect()).at(text.offset_of(listed)),
                title.take(),
            ));
            limits::LEVELS.check(self.waiting.len() as u64)?;
        }
        self.text = Rc::new(text);
        Ok(())
    }
}

/// Takes the whole input if it is JSON or source code: it has literals, and no rows outside them.
/// Its start must show that, so that a long text is left to stream.
fn whole_document(lines: &mut Lines, sheet: &dyn Sheet) -> Result<Option<(Passage, Parsed)>> {
    let head = lines.source.fill(FULL_BUFFER)?;
    let has_signs = memchr::memchr3(b'[', b'{', b'(', head).or(memchr::memchr(b'=', head));
    if has_signs.is_none() || is_binary_pbm(head) {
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
    let text = Passage::new(text, 1);
    lines.source.consume(text.text.len());
    Ok(Some((text, parsed)))
}

fn is_document(text: &str, parsed: &Parsed, borders: &Borders, sheet: &dyn Sheet) -> bool {
    let has_assignment = text.contains('=');
    let is_grid = |line: &str| {
        let Ok(Stripped::Text(line)) = borders.clone().strip(line, b"") else {
            return false;
        };
        let mut marks = line.chars().filter(|&it| is_content(it));
        let first = marks.next().unwrap_or('#');
        // In code, a line of one character is an ornament.
        let is_mixed = marks.any(|it| it != first) || !"#-.*_".contains(first) && line.len() > 1;
        let is_cells = || {
            is_row(&line, sheet)
                || is_numeric(&line)
                || joined_rows(&line, sheet)
                    .is_some_and(|_| !line.contains('/') && !line.contains(';'))
        };
        rules_in(&line).is_some()
            || sheet.is_other_format(&line)
            || !line.contains(['[', ']', '{', '}', '(', ')'])
                && !is_level_number(&line)
                && (is_mixed || !has_assignment && !line.trim().starts_with("//"))
                && (is_cells() || Sides::of(&line).is_some())
    };
    let has_string = || has_assignment && holds_string(&parsed.root);
    (parsed.is_past_limit || parsed.root.holds_data() || has_string())
        && !outer_lines(text, parsed).any(|(_, line)| is_grid(line))
}

/// Whether some variable is a string that could be a grid.
fn holds_string(block: &Data) -> bool {
    let is_grid = |text: &str| text.len() > 3 && !may_have_word(&text.replace(['M', 'Z'], ""));
    (block.members().iter())
        .any(|(key, it)| !key.is_empty() && it.text().is_some_and(is_grid) || holds_string(it))
}
