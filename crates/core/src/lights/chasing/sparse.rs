//! Finds and proves a solution of very few presses, at any nullity and without the kernel.
//!
//! Two neighbouring rows of presses force all the others. Cut the board into such pairs: a solution
//! with fewer presses than there are pairs leaves one of them empty, so chasing up and down from
//! each empty pair in turn meets every such solution.

use crate::algebra::reading_order;
use crate::lights::chase::{Chased, Chaser, Lit};
use crate::search::{Budget, Stop};

/// The number of pairs: [`lightest`] finds every solution with fewer presses than this.
pub(super) fn reach(lit: &Lit) -> u64 {
    lit.size().rows() as u64 / 2
}

/// The best solution and its count, if that is below [`reach`].
pub(super) fn lightest(lit: &Lit, budget: &Budget) -> Result<Option<(Chased, u64)>, Stop> {
    let rows = lit.size().rows();
    let mut best: Option<(Chased, u64)> = None;
    // A pair that is empty in a solution already found could only lead to it again.
    let mut settled = vec![false; rows / 2];
    for pair in 0..rows / 2 {
        if settled[pair] {
            continue;
        }
        budget.check()?;
        let most = best.as_ref().map_or(reach(lit) - 1, |(_, count)| *count);
        let Some((first_row, above)) = chase_out(lit, (0..=2 * pair).rev(), most, budget)? else {
            continue;
        };
        let Some((_, below)) = chase_out(lit, 2 * pair + 1..rows, most - above, budget)? else {
            continue;
        };
        let found = Chased {
            lit: lit.clone(),
            first_row,
        };
        let mut pressed = vec![false; rows];
        found.run(budget, |row, chaser| pressed[row] = chaser.count() > 0)?;
        for (settled, pressed) in settled.iter_mut().zip(pressed.chunks(2)) {
            *settled |= pressed == [false, false];
        }
        let is_better = best.as_ref().is_none_or(|(known, count)| {
            (above + below)
                .cmp(count)
                .then(reading_order(&found.first_row, &known.first_row))
                .is_lt()
        });
        if is_better {
            best = Some((found, above + below));
        }
    }
    Ok(best)
}

/// Chases through `rows` from an empty pair. If that clears the edge within `most` presses, gives
/// the presses of the edge row and the count.
fn chase_out(
    lit: &Lit,
    rows: impl DoubleEndedIterator<Item = usize> + Clone,
    most: u64,
    budget: &Budget,
) -> Result<Option<(Vec<u64>, u64)>, Stop> {
    let edge = rows.clone().next_back();
    let mut chaser = Chaser::new(lit.size().columns(), &[]);
    let (mut edge_presses, mut count) = (Vec::new(), 0);
    for (step, row) in rows.enumerate() {
        budget.pace(step)?;
        count += chaser.count();
        if count > most {
            return Ok(None);
        }
        if Some(row) == edge {
            edge_presses = chaser.presses().to_vec();
        }
        chaser.step(lit, row);
    }
    Ok((chaser.count() == 0).then_some((edge_presses, count)))
}
