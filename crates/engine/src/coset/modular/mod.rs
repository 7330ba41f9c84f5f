//! The lightest word modulo K, for any number of colours. `part` chooses among the methods.

pub(super) mod branch_and_bound;
mod half_turns;
mod hubs;
mod part;

use hubs::Hubs;
use part::ModularPart;

use super::Lightest;
use crate::algebra::{Span, total};
use crate::search::{Budget, Stop};

/// Whether a part has so few hubs that [`lightest`] ends at once, or else within seconds and in
/// less than about a nanosecond for each member.
pub(super) fn falls_apart(part: &Span, budget: &Budget) -> Result<bool, Stop> {
    Ok(Hubs::choose(part, budget)?.work / 8 <= part.members().clamp(1 << 16, 1 << 32))
}

/// The lightest of `start` plus members of the independent `parts`. `floor` is a known lower bound.
pub fn lightest(
    start: Vec<u8>,
    parts: Vec<Span>,
    floor: u64,
    budget: &Budget,
) -> Lightest<Vec<u8>> {
    let form_bytes = |span: &Span| (span.rows.len() as u64 + 8) * span.rows[0].len() as u64;
    let room = budget.memory() / 2 / parts.iter().map(form_bytes).sum::<u64>().max(1);
    let mut parts: Vec<_> = parts
        .into_iter()
        .map(|span| ModularPart::new(span, &start, room.max(1)))
        .collect();
    parts.sort_by_key(ModularPart::members);
    let count = total(&start);
    let mut best = Lightest::unproven(start, count, floor, Stop::GaveUp);
    best.drive(&mut parts, budget);
    parts
        .iter()
        .for_each(|part| part.write_best(&mut best.word));
    best
}
