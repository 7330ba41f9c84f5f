//! Every word that is as light as the lightest, part by part.

use super::binary;
use super::modular::branch_and_bound::{Best, Staircase};
use super::structure::Structure;
use super::ties::Ties;
use crate::algebra::{Span, Word, gather};
use crate::search::{Budget, Searched, Stop};

/// The words as light as `lightest`, which is proven. After a stop, there may be more.
pub fn all_as_light(
    lightest: &[u8],
    parts: &[Span],
    structure: &dyn Structure,
    most: usize,
    budget: &Budget,
) -> Searched<Ties<Vec<u8>>> {
    let mut whole = Ties::new(most);
    whole.add(lightest.to_vec());
    let mut stop = None;
    for part in parts {
        let own = gather(lightest, &part.columns);
        let found = match budget
            .check()
            .map(|()| of_part(own, part, lightest.len(), structure, most, budget))
        {
            Ok(found) => found,
            Err(stop) => return Searched::new(whole, Some(stop)),
        };
        stop = stop.or(found.stop);
        let found = found.outcome;
        if found.count <= 1 {
            continue;
        }
        // The pair of the i-th and the j-th comes after i·j - 1 others, so few pairs are needed.
        let earlier = std::mem::take(&mut whole.least);
        for (rank, word) in (1..).zip(earlier) {
            for values in found.least.iter().take(most / rank) {
                let mut word = word.clone();
                part.columns
                    .iter()
                    .zip(values)
                    .for_each(|(&cell, &value)| word[cell] = value);
                whole.keep(word);
            }
        }
        whole.count = whole.count.saturating_mul(found.count);
    }
    Searched::new(whole, stop)
}

fn of_part(
    own: Vec<u8>,
    part: &Span,
    cells: usize,
    structure: &dyn Structure,
    most: usize,
    budget: &Budget,
) -> Searched<Ties<Vec<u8>>> {
    if part.modulus.get() == 2 && binary::LISTED_DIMENSIONS.contains(&part.rows.len()) {
        let spread = |values: &[u8]| {
            let mut word = Word::zeros(cells);
            part.columns
                .iter()
                .zip(values)
                .for_each(|(&cell, &value)| word.set(cell, value == 1));
            word
        };
        let kernel: Vec<Word> = part.rows.iter().map(|row| spread(row)).collect();
        let found = binary::ties(&spread(&own), &kernel, structure, most, budget);
        if !matches!(found.stop, Some(Stop::Memory | Stop::GaveUp)) {
            return found.map(|ties| {
                ties.map(|word| word.gathered(&part.columns).values(part.columns.len()))
            });
        }
    }
    let mut best = Best::new(own);
    best.ties = Some(Ties::new(most));
    let walked = Staircase::in_order(part, budget)
        .and_then(|rows| rows.walk(u64::MAX, &mut best, budget, &|_| {}));
    Searched::new(best.ties.unwrap_or(Ties::new(most)), walked.err())
}
