//! The switches of a wiring as they are written, in lines or in lists.

use std::borrow::Cow;

use gridmend_messages::{Diagnostic, Message, message};

use crate::format::literal::{Data, parse, whole_number};
use crate::format::place::{Fault, Passage, header_doubt, quoted, refusal};
use crate::format::text::words::{
    is_content, plain_marks, rows_in, starts_with_error, trim_padding, words,
};
use crate::limits;

/// A fault lies at a byte of a text, or in a program's lists at a switch.
type Result<T> = std::result::Result<T, Fault>;

/// What parts the columns of a spreadsheet.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// What may stand between a label and its lights.
const AFTER_LABEL: [char; 5] = [':', '=', '>', '→', '：'];

/// What decides between the readings of a wiring.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub(super) lights: i64,
    pub(super) colors: i64,
    /// The number of the first light, if the caller or the format tells it.
    pub(super) first: Option<i64>,
    pub(super) header: Option<bool>,
}

pub(super) struct Wire {
    pub(super) light: i64,
    pub(super) amount: Option<i64>,
    pub(super) at: usize,
}

impl Wire {
    fn new(light: i64, amount: Option<i64>, at: usize) -> Self {
        Self { light, amount, at }
    }
}

pub(super) struct Switch {
    pub(super) label: Option<String>,
    pub(super) wires: Vec<Wire>,
    pub(super) at: usize,
}

#[derive(Default)]
pub(super) struct Listing {
    pub(super) switches: Vec<Switch>,
    /// Whether it is plain lines, with no brackets.
    pub(super) is_lines: bool,
    pub(super) notes: Vec<Diagnostic>,
    wires: u64,
}

fn bad(at: usize, cause: Message) -> Fault {
    (at, refusal(cause, message!("hint-wiring")))
}

/// A line without its comment or its mark of a quotation. In a name, `#` starts no comment.
fn without_comment(line: &str) -> &str {
    let line = line.trim_start_matches(['>', ' ']);
    let is_named = trim_padding(line).starts_with(char::is_alphabetic);
    let from = line.find(AFTER_LABEL).filter(|_| is_named).unwrap_or(0);
    let kept = line[from..].split('#').flat_map(|it| it.split("//")).next();
    match starts_with_error(line) {
        true => line,
        false => &line[..from + kept.map_or(0, str::len)],
    }
}

/// The label of a switch, if it has one, and its lights. In a spreadsheet, a name needs no colon.
fn split_label(switch: &str, has_label_column: bool) -> (Option<&str>, &str) {
    let is_name = |it: &str| has_label_column || trim_padding(it).starts_with(char::is_alphabetic);
    let column = || switch.split_once(DELIMITERS).filter(|it| is_name(it.0));
    let Some((label, lights)) = switch.rsplit_once(AFTER_LABEL).or_else(column) else {
        return (None, switch);
    };
    let label = trim_padding(label.trim_end_matches(['-', '=']));
    (Some(label), lights)
}

/// Whether a line is text: a word stands where its lights should, with at most one number after it.
fn is_text(line: &str) -> bool {
    let mut all = words(split_label(line, false).1).map(|word| word.text);
    let is_word = |word: &str| word.chars().take(2).all(char::is_alphabetic) && word.len() > 1;
    all.next().is_none_or(is_word) && all.filter(|it| it.starts_with(char::is_numeric)).count() < 2
}

/// Whether the first column of a spreadsheet counts its rows, from 0 or from 1.
fn counts_rows(rows: &[&str]) -> bool {
    let number = |row: &str| {
        trim_padding(row.split_once(DELIMITERS)?.0)
            .parse::<usize>()
            .ok()
    };
    let counts = |first| (first..).zip(rows).all(|(due, it)| number(it) == Some(due));
    !rows.is_empty() && (counts(0) || counts(1))
}

/// The switches that share a line. A semicolon after a spreadsheet's name, or a slash in a name,
/// parts none.
fn switches_in(line: &str) -> Vec<&str> {
    let parts = Vec::from_iter(rows_in(line));
    let is_labelled = |part: &&str| split_label(part, false).0.is_some();
    match line.starts_with(char::is_alphabetic) && !parts.iter().all(is_labelled) {
        true => vec![line],
        false => parts,
    }
}

impl Listing {
    pub(super) fn of_text(text: &Passage, known: Known) -> Result<Self> {
        let lines = text.text.split(['\n', '\r']).map(without_comment);
        let lines = lines.filter(|line| !line.trim().is_empty() && !line.starts_with("```"));
        let has_list = |line: &str| {
            let lights = split_label(line, false).1.trim_start();
            lights.starts_with(['[', '(', '{']) || line.contains("[[") || line.starts_with('{')
        };
        match lines.clone().any(has_list) {
            true => Self::of_literals(text),
            false => Self::of_lines(text, &Vec::from_iter(lines), known),
        }
    }

    fn of_lines(text: &Passage, lines: &[&str], known: Known) -> Result<Self> {
        // Below the switches, or above named ones, a number or a colon shows a mistyped switch.
        let is_remark =
            |line: &str| is_text(line) && !line.contains(|it: char| it.is_numeric() || it == ':');
        let start = lines.iter().take_while(|line| is_text(line)).count();
        let is_named = lines
            .get(start)
            .is_some_and(|it| split_label(it, false).0.is_some());
        let is_switch =
            |line: &&str| is_named && line.starts_with(char::is_lowercase) && !is_remark(line);
        let start = lines[..start].iter().position(is_switch).unwrap_or(start);
        let end = (lines.iter().rposition(|it| !is_remark(it)))
            .map_or(0, |last| last + 1)
            .max(start);
        let (above, rows, below) = (&lines[..start], &lines[start..end], &lines[end..]);
        let skipped = above
            .iter()
            .chain(below)
            .filter(|it| it.contains(is_content));
        let note = |line: &&str| message!("note-skipped-code", text = quoted(line.trim())).into();
        let mut listing = Self {
            is_lines: true,
            notes: skipped.take(4).map(note).collect(),
            ..Self::default()
        };
        // Under the labels of a spreadsheet, a first column that counts may number the switches.
        let has_labels = above
            .last()
            .is_some_and(|it| trim_padding(it).contains(DELIMITERS));
        let doubt = || {
            (
                text.offset_of(rows[0]),
                header_doubt(message!("wiring-first-column")),
            )
        };
        let is_numbered = has_labels && counts_rows(rows) && known.header.ok_or_else(doubt)?;
        let switches = Vec::from_iter(rows.iter().flat_map(|line| switches_in(line)));
        // A number such as `110` is a light if there are so many, and otherwise a row of a matrix.
        let are_bits = switches.iter().map(|it| trim_padding(it)).all(|bits| {
            let is_light = whole_number(bits).is_some_and(|it| it <= known.lights);
            bits.len() > 1 && bits.chars().all(|it| it == '0' || it == '1') && !is_light
        });
        for switch in switches {
            let (label, lights) = split_label(switch, is_numbered);
            let at = text.offset_of(switch.trim_start());
            let bit = |digit: u8| Wire::new((digit - b'0').into(), None, at);
            let wires = match trim_padding(lights) {
                "" => return Err(bad(at, message!("wiring-no-lights"))),
                bits if are_bits => bits.bytes().map(bit).collect(),
                _ => wires_in(lights, |word| text.offset_of(word))?,
            };
            listing.add(label, wires, at)?;
        }
        Ok(listing)
    }

    fn of_literals(text: &Passage) -> Result<Self> {
        let parsed = parse(&text.text);
        parsed.fault.map_or(Ok(()), Err)?;
        let is_lights = |value: &Data| {
            let is_listed = |it: char| it.is_ascii_digit() || it == '-';
            value.is_container() || value.to_string().starts_with(is_listed)
        };
        let mut values = Vec::from_iter(parsed.root.members().iter().filter(|it| is_lights(&it.1)));
        if let [(_, only)] = values[..]
            && !only.members().is_empty()
        {
            // An object has a list under the name of each switch, or all of them under `wiring`.
            let all = only.members().iter();
            let whole = all.clone().find(|(key, _)| key == "wiring");
            values = whole.map_or_else(|| all.collect(), |whole| vec![whole]);
        }
        let (mut listing, is_alone) = (Self::default(), values.len() == 1);
        for (key, value) in values {
            if value.list().first().is_some_and(Data::is_list) && (is_alone || key.is_empty()) {
                (value.list().iter())
                    .try_for_each(|lights| listing.add_list(None, lights, lights.at))?;
            } else {
                listing.add_list(Some(&**key).filter(|key| !key.is_empty()), value, value.at)?;
            }
        }
        Ok(listing)
    }

    /// Reads a program's list of lists, or its object with a list under each name.
    pub(super) fn of_lists(data: &Data) -> Result<Self> {
        let mut listing = Self::default();
        let named = data
            .members()
            .iter()
            .map(|(name, lights)| (Some(&**name), lights.clone()));
        let all = named.chain(data.items().map(|lights| (None, lights.into_owned())));
        for (index, (name, lights)) in all.enumerate() {
            if !lights.is_list() {
                return Err((index, message!("wiring-not-lists").into()));
            }
            listing.add_list(name, &lights, index)?;
        }
        Ok(listing)
    }

    /// Adds a switch whose items are each a light, `[light, amount]` or `light*amount`.
    fn add_list(&mut self, label: Option<&str>, lights: &Data, at: usize) -> Result<()> {
        let mut wires = Vec::new();
        let alone = (!lights.is_list()).then_some(Cow::Borrowed(lights));
        for item in lights.items().chain(alone) {
            let pair = Vec::from_iter(item.items().take(3).map(|it| it.integer()));
            match (item.integer(), &pair[..]) {
                (Some(light), _) => wires.push(Wire::new(light, None, at)),
                (_, &[Some(light), amount @ Some(_)]) => wires.push(Wire::new(light, amount, at)),
                _ => wires.extend(wires_in(&item.to_string(), |_| at)?),
            }
        }
        self.add(label, wires, at)
    }

    fn add(&mut self, label: Option<&str>, wires: Vec<Wire>, at: usize) -> Result<()> {
        self.wires += wires.len() as u64;
        let within = limits::SWITCHES.check(self.switches.len() as u64 + 1);
        (within.and(limits::WIRES.check(self.wires))).map_err(|limit| (at, limit))?;
        let label = label.filter(|label| !label.is_empty()).map(String::from);
        self.switches.push(Switch { label, wires, at });
        Ok(())
    }
}

/// The lights in some text, each perhaps with its amount, or none for `-`.
fn wires_in(lights: &str, place: impl Fn(&str) -> usize) -> Result<Vec<Wire>> {
    let number = |text: &str| {
        let text = String::from_iter(plain_marks(text));
        text.parse().ok().or_else(|| whole_number(&text))
    };
    let wire = |word: &str| match word.split_once(['*', '×']) {
        Some((light, amount)) => Some(Wire::new(
            number(light)?,
            Some(number(amount)?),
            place(word),
        )),
        None => Some(Wire::new(number(word)?, None, place(word))),
    };
    let all = words(lights).map(|word| trim_padding(word.text));
    let refused = |word| {
        bad(
            place(word),
            message!("wiring-not-a-light", text = quoted(word)),
        )
    };
    let listed = all.filter(|_| trim_padding(lights) != "-");
    listed
        .map(|word| wire(word).ok_or_else(|| refused(word)))
        .collect()
}
