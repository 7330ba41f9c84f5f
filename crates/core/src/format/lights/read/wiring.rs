//! Wirings: for each switch, a line or a list of its lights, or a row of a 0/1 matrix.

use std::io::Read;

use gridmend_messages::{Message, ToMessage, message};

use super::options::{Noted, ReadOptions};
use crate::format::text::{
    Cause, Data, Encoding, Fault, Line, Lines, Note, ReadError, make_room, quoted, rows_in,
    trim_padding, words,
};
use crate::lights::Wiring;
use crate::limits;

/// Reads a line for each switch, with the lights that it changes, numbered from 1 in reading order.
///
/// `-` is a switch that changes nothing. Blank lines, and comments from `#` on, are skipped. Switches
/// may share a line (`1 2; 3 4`), stand in brackets, or follow labels (`1: 2 3`). A wiring that holds
/// a 0 is numbered from 0, unless it is a 0/1 matrix with a row for each switch.
///
/// ```
/// let wiring = gridmend_core::lights::read_wiring("1 2\n2, 3  # the middle\n-\n".as_bytes())?;
/// assert_eq!(wiring.switch_count(), 3);
/// assert!(wiring.lights_of(1).eq([1, 2]));
/// # Ok::<(), gridmend_core::text::ReadError>(())
/// ```
pub fn read_wiring(input: impl Read) -> Result<Wiring, ReadError> {
    read(input, None, None).map(|(wiring, _)| wiring)
}

/// Reads the wiring of so many `lights`, from text or from lists that count from 0.
pub(crate) fn wiring_of(data: &Data, options: &ReadOptions, lights: u64) -> Noted<Wiring> {
    if let Some((bytes, readers, options)) = options.text_of(data)? {
        return (readers.wiring)(bytes, &options, lights);
    }
    let mut switches = Switches::new(Some(lights));
    for (row, listed) in (1..).zip(data.items()) {
        let fault = |column, what| Fault::from(Cause::of(what)).at(row, column);
        if !listed.is_list() {
            return Err(fault(1, message!("wiring-not-lists")));
        }
        for (column, light) in (1..).zip(listed.items()) {
            let number = light
                .whole()
                .filter(|&light| (light as u64) < lights.max(2));
            let number = number.ok_or_else(|| {
                fault(
                    column,
                    message!(
                        "machine-light",
                        text = quoted(light.shown()),
                        highest = lights.saturating_sub(1)
                    ),
                )
            })?;
            switches
                .push(number as u64)
                .map_err(|cause| cause.on_line(row))?;
        }
        switches.close().map_err(|cause| cause.on_line(row))?;
    }
    // Lists such as `[0, 1]` are indexes, unless a repeat shows that they cannot be.
    let is_matrix = switches.is_matrix() && switches.lists().any(|list| repeated(list).is_some());
    switches
        .finish(is_matrix, 0)
        .map_err(|what| Cause::of(what).on_line(1))
}

pub(super) fn read(
    input: impl Read,
    encoding: Option<Encoding>,
    lights: Option<u64>,
) -> Noted<Wiring> {
    let mut lines = Lines::open_as(input, encoding)?
        .unquoting(true)
        .keeping_empty_rows();
    let mut reader = Reader {
        switches: Switches::new(lights),
        ..Reader::default()
    };
    let mut idle = 0;
    while let Some(line) = lines.next()? {
        let before = reader.switches.counts.len() + reader.switches.wires.len();
        reader.line(&line)?;
        let is_idle = before == reader.switches.counts.len() + reader.switches.wires.len();
        idle = if is_idle {
            idle + line.text.len() as u64
        } else {
            0
        };
        limits::BLANK_BYTES
            .check(idle)
            .map_err(|limit| line.whole_error(limit))?;
    }
    reader.switches.notes.extend(lines.take_notes());
    reader.finish()
}

fn bad(what: Message) -> Fault {
    Fault::described(Cause::BadWiring, what)
}

/// The place in the list of a number that comes for the second time.
fn repeated(list: &[u32]) -> Option<usize> {
    let mut sorted = list.to_vec();
    sorted.sort_unstable();
    let twice = sorted.windows(2).find(|pair| pair[0] == pair[1])?[0];
    list.iter().rposition(|&light| light == twice)
}

/// The numbers as they are written. They stay flat and narrow until the end, so that an endless
/// wiring reaches its limit in little memory.
#[derive(Default)]
struct Switches {
    lights: Option<u64>,
    wires: Vec<u32>,
    counts: Vec<u32>,
    /// The wires of the switches that are complete.
    closed: usize,
    notes: Vec<Note>,
}

impl Switches {
    fn new(lights: Option<u64>) -> Self {
        Self {
            lights,
            ..Self::default()
        }
    }

    fn push(&mut self, number: u64) -> Result<(), Cause> {
        limits::CELLS.check(number)?;
        limits::WIRES.check(self.wires.len() as u64 + 1)?;
        make_room(&mut self.wires, 1)?;
        self.wires.push(number as u32);
        Ok(())
    }

    fn close(&mut self) -> Result<(), Cause> {
        limits::SWITCHES.check(self.counts.len() as u64 + 1)?;
        make_room(&mut self.counts, 1)?;
        self.counts.push((self.wires.len() - self.closed) as u32);
        self.closed = self.wires.len();
        Ok(())
    }

    fn lists(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = &self.wires[..];
        self.counts
            .iter()
            .map_while(move |&count| rest.split_off(..count as usize))
    }

    /// Whether every switch has as many numbers, each 0 or 1, and they fit the lights.
    fn is_matrix(&self) -> bool {
        let width = self.counts.first().copied().unwrap_or(0);
        (width > 2 || width == 2 && self.lights.is_none_or(|lights| lights == 2))
            && self.counts.iter().all(|&count| count == width)
            && self.wires.iter().all(|&number| number <= 1)
    }

    /// The wiring, as a matrix or else with lights numbered from `first`.
    fn finish(mut self, is_matrix: bool, first: u32) -> Result<(Wiring, Vec<Note>), Message> {
        if is_matrix {
            let width = self.counts[0];
            if let Some(lights) = self.lights.filter(|&lights| lights != u64::from(width)) {
                return Err(message!(
                    "wiring-matrix-width",
                    width = width,
                    lights = lights
                ));
            }
            self.notes.push(Note::Other(message!("note-wiring-matrix")));
        }
        let lights_of = |list: &[u32]| match is_matrix {
            true => (0..list.len()).filter(|&light| list[light] == 1).collect(),
            false => list.iter().map(|&light| (light - first) as usize).collect(),
        };
        let wiring = Wiring::new(self.lists().map(lights_of).collect());
        Ok((wiring.map_err(|error| error.message)?, self.notes))
    }
}

#[derive(Default)]
struct Reader {
    switches: Switches,
    /// The open brackets, and whether the innermost has held no other.
    depth: u64,
    is_innermost: bool,
    /// Whether a row is digits side by side. The first switch decides.
    in_bits: Option<bool>,
    /// The number in each switch's label, where it has one.
    labels: Vec<u64>,
    /// Whether a spreadsheet's header calls the first column the switch.
    has_label_column: bool,
    /// A spreadsheet's empty rows since the last switch, and the line of the first.
    empty_rows: (u64, u64),
    /// A light that is listed twice is a fault, unless the wiring turns out to be a matrix.
    repeat: Option<ReadError>,
    /// The words that may end the input, and are a fault if a switch follows them.
    words_below: Option<ReadError>,
    /// The byte of the line at which each light of the open switch starts.
    places: Vec<usize>,
    last_line: u64,
}

impl Reader {
    fn line(&mut self, line: &Line) -> Result<(), ReadError> {
        self.last_line = line.number;
        let text = line
            .text
            .split('#')
            .next()
            .and_then(|it| it.split("// ").next())
            .unwrap_or_default();
        if trim_padding(text).is_empty() {
            if text.len() == line.text.len() && self.depth == 0 {
                self.empty_rows = (
                    self.empty_rows.0 + 1,
                    if self.empty_rows.0 == 0 {
                        line.number
                    } else {
                        self.empty_rows.1
                    },
                );
            }
            return Ok(());
        }
        let has_brackets = text.contains(['[', ']', '(', ')', '{', '}']);
        let listed = text.rsplit([':', '=', '>', '→']).next().unwrap_or_default();
        let is_words = |part: &str| {
            trim_padding(part)
                .chars()
                .take(2)
                .filter(|it| it.is_alphabetic())
                .count()
                == 2
        };
        if self.depth == 0
            && !text.contains('[')
            && (is_words(listed) || is_words(text) && trim_padding(listed).is_empty())
        {
            return self.words(line, text);
        }
        if let Some(error) = self.words_below.take() {
            return Err(error);
        }
        self.add_empty_rows()
            .map_err(|cause| line.whole_error(cause))?;
        if self.depth > 0 || has_brackets {
            return self.bracketed(line, text);
        }
        for switch in rows_in(text) {
            let column = || {
                switch
                    .split_once([',', ';', '\t'])
                    .filter(|_| self.has_label_column)
            };
            let (label, listed) = switch
                .rsplit_once([':', '=', '>', '→'])
                .or_else(column)
                .unwrap_or(("", switch));
            if label.is_empty() && trim_padding(listed).is_empty() {
                return Err(line.error(line.offset_of(listed), bad(message!("wiring-no-lights"))));
            }
            self.label(label);
            self.lights(line, listed)?;
            self.close(line)?;
        }
        Ok(())
    }

    /// Skips a title above the switches, or words below them.
    fn words(&mut self, line: &Line, text: &str) -> Result<(), ReadError> {
        let first = words(text).next().map_or("", |word| word.text);
        let error = line.whole_error(bad(message!("wiring-not-a-light", text = quoted(first))));
        let numbers = words(text)
            .filter(|word| word.text.parse::<u64>().is_ok())
            .count();
        if self.switches.notes.len() >= 4 || numbers > 1 {
            return Err(self.words_below.take().unwrap_or(error));
        }
        self.has_label_column |= words(text).nth(1).is_some_and(|second| second.breaks > 0)
            && ["switch", "button", "id", "스위치"].contains(&&*first.to_lowercase());
        let text = trim_padding(text);
        self.switches
            .notes
            .push(if self.switches.counts.is_empty() {
                Note::SkippedTitle(text.to_owned(), line.number)
            } else {
                self.words_below.get_or_insert(error);
                Note::Other(message!(
                    "note-words-below",
                    text = quoted(text),
                    line = line.number
                ))
            });
        Ok(())
    }

    fn add_empty_rows(&mut self) -> Result<(), Cause> {
        let (count, line) = std::mem::take(&mut self.empty_rows);
        let note = Note::Other(message!("note-wiring-empty-row", line = line));
        self.switches
            .notes
            .extend((count > 0 && self.switches.notes.len() < 4).then_some(note));
        (0..count).try_for_each(|_| self.switches.close())
    }

    /// Each innermost pair of brackets is a switch. What stands outside one can only be a label.
    fn bracketed(&mut self, line: &Line, text: &str) -> Result<(), ReadError> {
        for piece in text.split_inclusive(['[', ']', '(', ')', '{', '}']) {
            let opens = piece.ends_with(['[', '(', '{']);
            let closes = piece.ends_with([']', ')', '}']);
            let inside = &piece[..piece.len() - usize::from(opens || closes)];
            if self.is_innermost && !opens && !inside.contains(':') {
                let mut rows = inside.split(';').peekable();
                while let Some(row) = rows.next() {
                    self.lights(line, row)?;
                    if rows.peek().is_some() || closes {
                        self.close(line)?;
                    }
                }
            } else if let Some((label, _)) = inside.rsplit_once([':', '>', '→']).filter(|_| opens)
            {
                self.label(label);
            } else if let Some(stray) =
                words(inside).find(|word| word.text.starts_with(|it: char| it.is_ascii_digit()))
            {
                return Err(line.error(
                    line.offset_of(stray.text),
                    bad(message!("list-misplaced", text = quoted(stray.text))),
                ));
            }
            if opens && self.switches.wires.len() > self.switches.closed {
                return Err(line.error(line.offset_of(piece), bad(message!("wiring-not-lists"))));
            }
            if opens || closes {
                self.is_innermost = opens;
                self.depth = (self.depth + u64::from(opens)).saturating_sub(u64::from(closes));
                limits::NESTING
                    .check(self.depth)
                    .map_err(|limit| line.whole_error(limit))?;
            }
        }
        Ok(())
    }

    fn label(&mut self, label: &str) {
        let label = trim_padding(label.trim_end_matches(['-', '=']));
        let digits = label
            .rsplit(|it: char| !it.is_ascii_digit())
            .next()
            .unwrap_or_default();
        self.labels.extend(digits.parse::<u64>());
    }

    fn lights(&mut self, line: &Line, listed: &str) -> Result<(), ReadError> {
        if trim_padding(listed) == "-" {
            return Ok(());
        }
        for word in words(listed) {
            let (at, text) = (line.offset_of(word.text), trim_padding(word.text));
            // A spreadsheet's column with blanks in it comes out as `3.0`.
            let digits = text.strip_suffix(".0").unwrap_or(text);
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(
                    line.error(at, bad(message!("wiring-not-a-light", text = quoted(text))))
                );
            }
            let are_bits = digits.len() > 1
                && digits.bytes().all(|digit| digit <= b'1')
                && words(listed).nth(1).is_none();
            let lights = self.switches.lights;
            let is_no_light = || {
                digits.starts_with('0') && digits.len() > 2
                    || digits.parse().unwrap_or(u64::MAX) > lights.unwrap_or(9999)
            };
            if *self.in_bits.get_or_insert_with(|| {
                are_bits && (is_no_light() || lights == Some(digits.len() as u64))
            }) {
                if !are_bits
                    || self
                        .switches
                        .counts
                        .first()
                        .is_some_and(|&width| width as usize != digits.len())
                {
                    return Err(line.error(at, bad(message!("wiring-uneven-matrix"))));
                }
                digits
                    .bytes()
                    .try_for_each(|digit| self.switches.push(u64::from(digit - b'0')))
            } else {
                self.places.push(at);
                self.switches.push(digits.parse().unwrap_or(u64::MAX))
            }
            .map_err(|cause| line.error(at, cause))?;
        }
        Ok(())
    }

    fn close(&mut self, line: &Line) -> Result<(), ReadError> {
        let list = &self.switches.wires[self.switches.closed..];
        if self.repeat.is_none()
            && let Some(index) = repeated(list)
        {
            let at = self
                .places
                .get(index)
                .copied()
                .filter(|&at| line.text.is_char_boundary(at));
            self.repeat = Some(line.error(
                at.unwrap_or(0),
                bad(message!("wiring-twice", light = list[index])),
            ));
        }
        self.places.clear();
        self.switches
            .close()
            .map_err(|cause| line.whole_error(cause))
    }

    fn finish(mut self) -> Noted<Wiring> {
        let fault = |line, what| bad(what).at(line, 1);
        if self.depth > 0 {
            return Err(fault(self.last_line, message!("list-never-closed")));
        }
        // Empty rows at the end are switches if that gives each light one.
        if self.switches.lights == Some(self.switches.counts.len() as u64 + self.empty_rows.0) {
            self.add_empty_rows()
                .map_err(|cause| cause.on_line(self.last_line))?;
        } else if self.empty_rows.0 > 0 {
            self.switches.notes.push(Note::Other(message!(
                "note-empty-row",
                line = self.empty_rows.1
            )));
        }
        let (mut switches, labels) = (self.switches, self.labels);
        let first_label = labels
            .first()
            .copied()
            .filter(|_| labels.len() > 1 || switches.counts.len() > 1);
        let is_counted = labels.len() == switches.counts.len()
            && (first_label.unwrap_or(0)..)
                .zip(&labels)
                .all(|(due, &label)| due == label);
        if first_label.is_some_and(|first| first > 1 || !is_counted) {
            return Err(fault(1, message!("wiring-labels")));
        }
        let is_matrix = self.in_bits == Some(true)
            && switches.counts.iter().all(|&count| count > 0)
            || switches.is_matrix();
        if let Some(error) = self.repeat.filter(|_| !is_matrix) {
            return Err(error);
        }
        let from_zero = !is_matrix && (switches.wires.contains(&0) || first_label == Some(0));
        if from_zero {
            if let Some(lights) = switches
                .lights
                .filter(|&lights| switches.wires.iter().any(|&it| u64::from(it) == lights))
            {
                return Err(fault(1, message!("wiring-zero-and-last", lights = lights)));
            }
            switches
                .notes
                .push(Note::Other(message!("note-wiring-from-zero")));
        }
        if !is_matrix
            && labels.is_empty()
            && switches.counts.len() > 1
            && switches.counts.iter().all(|&count| count == 2)
        {
            switches
                .notes
                .push(Note::Other(message!("note-wiring-like-edges")));
        }
        switches
            .finish(is_matrix, u32::from(!from_zero))
            .map_err(|what| fault(1, what))
    }
}
