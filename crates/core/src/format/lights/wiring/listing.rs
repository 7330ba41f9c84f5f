//! The switches of a wiring as they are written, in lines or in lists.

use gridmend_messages::{Diagnostic, Message, message};

use crate::format::literal::{Data, parse, whole_number};
use crate::format::place::{Passage, header_doubt, quoted, refusal};
use crate::format::text::words::{is_content, rows_in, trim_padding, words};
use crate::limits;

/// A fault, and where it lies: at a byte of a text, or in a program's lists at a switch.
pub(super) type Fault = (usize, Diagnostic);

type Result<T> = std::result::Result<T, Fault>;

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
    let is_named = line
        .trim_start_matches('"')
        .starts_with(char::is_alphabetic);
    let from = line.find(AFTER_LABEL).filter(|_| is_named).unwrap_or(0);
    let end = [line[from..].find('#'), line[from..].find("//")];
    &line[..end
        .into_iter()
        .flatten()
        .min()
        .map_or(line.len(), |end| from + end)]
}

/// The label of a switch, if it has one, and its lights. In a spreadsheet, a name needs no colon.
fn split_label(switch: &str, has_label_column: bool) -> (Option<&str>, &str) {
    let is_name =
        |first: &str| has_label_column || trim_padding(first).starts_with(char::is_alphabetic);
    let column = || (switch.split_once([',', ';', '\t'])).filter(|(first, _)| is_name(first));
    match switch.rsplit_once(AFTER_LABEL).or_else(column) {
        Some((label, lights)) => (
            Some(trim_padding(label.trim_end_matches(['-', '=']))),
            lights,
        ),
        None => (None, switch),
    }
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
            let lights = line
                .rsplit(AFTER_LABEL)
                .next()
                .unwrap_or_default()
                .trim_start();
            lights.starts_with(['[', '(', '{']) || line.contains("[[") || line.starts_with('{')
        };
        match lines.clone().any(has_list) {
            true => Self::of_literals(text),
            false => Self::of_lines(text, &Vec::from_iter(lines), known),
        }
    }

    fn of_lines(text: &Passage, lines: &[&str], known: Known) -> Result<Self> {
        let is_words = |line: &&&str| {
            let (label, lights) = split_label(line, false);
            let mut all = words(lights).map(|word| word.text);
            let numbers = all
                .clone()
                .filter(|word| word.starts_with(|it: char| it.is_ascii_digit()));
            let is_word =
                |word: &str| word.chars().take(2).filter(|it| it.is_alphabetic()).count() == 2;
            numbers.count() < 2
                && all
                    .next()
                    .map_or(label.is_some() || !line.contains(is_content), is_word)
        };
        // Below the switches, a line with a label or a number is more likely one more, mistyped.
        let is_remark = |line: &&&str| {
            is_words(line) && !line.contains(|it: char| it.is_ascii_digit() || it == ':')
        };
        let (above, rest) = lines.split_at(lines.iter().take_while(is_words).count());
        let (rest, below) =
            rest.split_at(rest.len() - rest.iter().rev().take_while(is_remark).count());
        let mut listing = Self {
            is_lines: true,
            ..Self::default()
        };
        let is_named = rest
            .first()
            .is_some_and(|line| split_label(line, false).0.is_some());
        for line in above
            .iter()
            .chain(below)
            .filter(|line| line.contains(is_content))
            .take(4)
        {
            // Above named switches, `rope:` or `rope 5` is one that lacks its lights or its colon.
            if is_named
                && above.last() == Some(line)
                && line.starts_with(char::is_lowercase)
                && !line.contains(',')
            {
                let first = words(line).next().map_or("", |word| word.text);
                return Err(bad(
                    text.offset_of(line),
                    message!("wiring-not-a-light", text = quoted(first)),
                ));
            }
            let skipped = message!("note-skipped-code", text = quoted(line.trim()));
            listing.notes.push(skipped.into());
        }
        // Under the labels of a spreadsheet, a first column that counts may number the switches.
        let has_labels = above
            .last()
            .is_some_and(|line| words(line).nth(1).is_some_and(|it| it.breaks > 0));
        let number = |line: &&str| {
            line.split_once([',', ';', '\t'])?
                .0
                .trim_matches('"')
                .parse::<usize>()
                .ok()
        };
        let counts = |first| {
            (first..)
                .zip(rest)
                .all(|(due, line)| number(line) == Some(due))
        };
        let may_number = has_labels && !rest.is_empty() && (counts(0) || counts(1));
        if may_number && known.header.is_none() {
            return Err((
                text.offset_of(rest[0]),
                header_doubt(message!("wiring-first-column")),
            ));
        }
        let switches = Vec::from_iter(rest.iter().flat_map(|line| switches_in(line)));
        // A number such as `110` is a light if there are so many, and otherwise a row of a matrix.
        let is_bits = |switch: &&str| {
            let bits = trim_padding(switch);
            let is_light =
                bits.parse().is_ok_and(|it: i64| it <= known.lights) && !bits.starts_with('0');
            bits.len() > 1 && bits.bytes().all(|it| it | 1 == b'1') && !is_light
        };
        let are_bits = switches.iter().all(is_bits);
        for switch in switches {
            let (label, lights) = split_label(switch, may_number && known.header == Some(true));
            let at = text.offset_of(switch.trim_start());
            if !lights.contains(is_content) {
                return Err(bad(at, message!("wiring-no-lights")));
            }
            let mut wires = Vec::new();
            if are_bits {
                let bit = |digit: u8| Wire {
                    light: (digit - b'0').into(),
                    amount: None,
                    at,
                };
                wires.extend(trim_padding(lights).bytes().map(bit));
            } else {
                wires = wires_in(lights, |word| text.offset_of(word))?;
            }
            listing.add(label, wires, at)?;
        }
        Ok(listing)
    }

    fn of_literals(text: &Passage) -> Result<Self> {
        let parsed = parse(&text.text);
        parsed.fault.map_or(Ok(()), Err)?;
        let mut values = Vec::from_iter(parsed.root.members().iter().filter(|(key, value)| {
            !key.is_empty() && value.integer().is_some()
                || value.is_container()
                || value
                    .to_string()
                    .starts_with(|it: char| it.is_ascii_digit() || it == '-')
        }));
        if let [(_, only)] = values[..]
            && !only.members().is_empty()
        {
            let is_wiring = |(key, _): &&(String, Data)| key == "wiring";
            values = only
                .members()
                .iter()
                .filter(|it| only.member("wiring").is_none() || is_wiring(it))
                .collect();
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
        let alone = (!lights.is_list()).then(|| std::borrow::Cow::Borrowed(lights));
        for item in lights.items().chain(alone) {
            let pair = Vec::from_iter(item.items().take(3).map(|it| it.integer()));
            match (item.integer(), &pair[..]) {
                (Some(light), _) => wires.push(Wire {
                    light,
                    amount: None,
                    at,
                }),
                (_, &[Some(light), amount @ Some(_)]) => wires.push(Wire { light, amount, at }),
                _ if matches!(&*item.to_string(), "," | "") => {
                    return Err(bad(at, message!("wiring-no-lights")));
                }
                _ => wires.extend(wires_in(&item.to_string(), |_| at)?),
            }
        }
        self.add(label, wires, at)
    }

    fn add(&mut self, label: Option<&str>, wires: Vec<Wire>, at: usize) -> Result<()> {
        self.wires += wires.len() as u64;
        let within = limits::SWITCHES.check(self.switches.len() as u64 + 1);
        (within.and(limits::WIRES.check(self.wires))).map_err(|limit| (at, limit.into()))?;
        let label = label.filter(|label| !label.is_empty()).map(String::from);
        self.switches.push(Switch { label, wires, at });
        Ok(())
    }
}

/// The lights in some text, each perhaps with its amount, or none for `-`.
fn wires_in(lights: &str, place: impl Fn(&str) -> usize) -> Result<Vec<Wire>> {
    let number = |text: &str| text.parse().ok().or_else(|| whole_number(text));
    let wire = |word: &str| {
        let (light, amount) = match word.split_once(['*', '×']) {
            Some((light, amount)) => (light, Some(number(amount)?)),
            None => (word, None),
        };
        Some(Wire {
            light: number(light)?,
            amount,
            at: place(word),
        })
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
