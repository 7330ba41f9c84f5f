//! Wirings: for each switch, the lights that it changes, or a row of a 0/1 matrix.
//!
//! `listing` takes the numbers as they are written. This file decides what they mean.

mod listing;

use std::collections::HashSet;

use gridmend_messages::{Diagnostic, Message, message};

use crate::format::place::{Fault, Passage, Result, from_doubt, quoted, refusal, unshown};
use crate::format::reader::Reader;
use crate::format::rules::{Origin, Stated};
use crate::format::text::source::decode;
use crate::lights::Wiring;
use listing::{Known, Listing, Switch, Wire};

/// A wiring, and what came with it.
pub(super) struct Wired {
    pub(super) wiring: Wiring,
    pub(super) names: Option<Vec<String>>,
    pub(super) notes: Vec<Diagnostic>,
}

/// Reads the wiring of so many `lights`.
pub(super) fn read(reader: &Reader, rule: &Stated, colors: u16, lights: u64) -> Result<Wired> {
    let from = reader.options.from.map(i64::from);
    let mut known = Known {
        lights: lights as i64,
        colors: colors.into(),
        first: from,
        header: reader.options.header,
    };
    if let Some((bytes, options)) = reader.bytes_of(&rule.value) {
        let text = Passage::new(decode(bytes, options.encoding)?, 1);
        let wired = Listing::of_text(&text, known).and_then(|it| wired(it, known));
        return wired.map_err(|(at, fault)| text.fault_at(at, fault));
    }
    known.first = match rule.origin {
        Origin::RulesObject => Some(0),
        Origin::Caller => from.or(Some(0)),
        Origin::OtherKey => from,
    };
    let wired = Listing::of_lists(&rule.value).and_then(|it| wired(it, known));
    wired.map_err(|(switch, fault)| fault.at(unshown(switch as u64 + 1, 1)))
}

fn wired(listing: Listing, known: Known) -> Result<Wired, Fault> {
    let (switches, mut notes) = (&listing.switches, listing.notes.clone());
    let start = switches
        .first()
        .ok_or((0, message!("read-empty").into()))?
        .at;
    let (names, first_label) = names(switches)?;
    let holds = |light: i64| {
        switches
            .iter()
            .flat_map(|it| &it.wires)
            .any(|it| it.light == light)
    };
    let is_plain = listing.is_lines && first_label != Some(0);
    let shown = (holds(0).then_some(0)).or((is_plain || holds(known.lights)).then_some(1));
    let first = known.first.or(shown);
    let lists = as_lists(switches, known, first.unwrap_or(1));
    let width =
        matrix_width(switches, known.colors).filter(|&it| it > 1 || known.lights == 1 && holds(0));
    let is_matrix = width == Some(known.lights as usize);
    let is_binary = matrix_width(switches, 2).is_some();
    let to_matrix = || message!("hint-as-matrix", option = "matrix");
    let amounts = match lists {
        Ok(_) if is_matrix && known.first.is_none() && (holds(0) || !listing.is_lines) => {
            let as_lists = message!(
                "hint-from",
                option = "from",
                value = first.unwrap_or(1).to_string()
            );
            return Err((
                start,
                refusal(message!("wiring-lists-or-matrix"), as_lists).hint(to_matrix()),
            ));
        }
        Ok(_) if first.is_none() && switches.iter().any(|it| !it.wires.is_empty()) => {
            return Err((
                start,
                from_doubt(message!("read-from-doubt", last = known.lights)),
            ));
        }
        Ok(lists) => {
            let is_from_zero = known.first.is_none() && first == Some(0);
            notes.extend(is_from_zero.then(|| message!("note-wiring-from-zero").into()));
            lists
        }
        Err(_) if is_matrix && is_binary => {
            notes.push(message!("note-wiring-matrix").into());
            let set = |wires: &[Wire]| {
                (0..wires.len())
                    .filter(|&it| wires[it].light == 1)
                    .map(|it| (it, 1))
                    .collect()
            };
            switches.iter().map(|switch| set(&switch.wires)).collect()
        }
        Err((at, fault)) if is_matrix => return Err((at, fault.hint(to_matrix()))),
        Err(_) if is_binary && width > Some(2) => {
            let (width, lights) = (width.unwrap_or(0), known.lights);
            let cause = message!("wiring-matrix-width", width = width, lights = lights);
            return Err((start, refusal(cause, to_matrix())));
        }
        Err(fault) => return Err(fault),
    };
    let wiring = Wiring::with_amounts(amounts).map_err(|fault| (start, fault))?;
    Ok(Wired {
        wiring,
        names,
        notes,
    })
}

/// The names of the switches, unless their labels only count them, and then the first number.
fn names(switches: &[Switch]) -> Result<(Option<Vec<String>>, Option<u64>), Fault> {
    let fault = |switch: &Switch, cause: Message| Err((switch.at, cause.into()));
    let is_labelled = switches.iter().any(|switch| switch.label.is_some());
    let number = |switch: &Switch| switch.label.as_ref()?.parse::<u64>().ok();
    let first = number(&switches[0]).filter(|_| switches.iter().all(|it| number(it).is_some()));
    let mut seen = HashSet::new();
    for (index, switch) in (0..).zip(switches).filter(|_| is_labelled) {
        match (&switch.label, first) {
            (None, _) => return fault(switch, message!("wiring-unnamed")),
            (Some(_), Some(first)) if first > 1 || number(switch) != Some(first + index) => {
                return fault(switch, message!("wiring-labels"));
            }
            (Some(name), _) if !seen.insert(name) => {
                return fault(switch, message!("wiring-name-twice", name = quoted(name)));
            }
            _ => {}
        }
    }
    let names = switches.iter().map(|switch| switch.label.clone());
    Ok((
        names.collect::<Option<_>>().filter(|_| first.is_none()),
        first,
    ))
}

/// The lights of each switch from 0, with their amounts, if the numbers count from `first`.
fn as_lists(
    switches: &[Switch],
    known: Known,
    first: i64,
) -> Result<Vec<Vec<(usize, i64)>>, Fault> {
    let last = known.lights - 1 + first;
    let list = |switch: &Switch| {
        let mut wires = Vec::from_iter(&switch.wires);
        if let Some(wire) = wires
            .iter()
            .find(|wire| !(first..=last).contains(&wire.light))
        {
            let text = quoted(wire.light);
            let cause = message!("no-light-numbered", text = text, first = first, last = last);
            return Err((wire.at, cause.into()));
        }
        wires.sort_by_key(|wire| wire.light);
        if let Some(pair) = wires.windows(2).find(|pair| pair[0].light == pair[1].light) {
            return Err((
                pair[1].at,
                message!("wiring-twice", light = pair[1].light).into(),
            ));
        }
        let wire = |wire: &&Wire| ((wire.light - first) as usize, wire.amount.unwrap_or(1));
        Ok(wires.iter().map(wire).collect())
    };
    switches.iter().map(list).collect()
}

/// The numbers of each switch, if all have as many, and each number could be a colour.
fn matrix_width(switches: &[Switch], colors: i64) -> Option<usize> {
    let width = switches[0].wires.len();
    let is_entry = |wire: &Wire| {
        wire.amount.is_none()
            && (1 - colors..colors).contains(&wire.light)
            && (colors > 2 || wire.light >= 0)
    };
    let is_row = |switch: &Switch| switch.wires.len() == width && switch.wires.iter().all(is_entry);
    switches.iter().all(is_row).then_some(width)
}
