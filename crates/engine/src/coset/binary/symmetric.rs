//! Tries the symmetric solutions of a symmetric board.
//!
//! They have half the dimensions, so they can be searched when the whole cannot. Their presses come
//! in pairs, which spreads their weights: the lightest is often as light as any solution.

use std::time::Duration;

use super::code::Code;
use super::{Minimum, lightest};
use crate::algebra::Word;
use crate::coset::Structure;
use crate::search::{Budget, Stop};

/// The seven motions share half of the time left.
const SHARES: u32 = 14;

const LONGEST_SHARE: Duration = Duration::from_secs(2);

/// Offers the lightest solution that can be found for each symmetry. It proves nothing.
pub(super) fn improve(
    code: &Code,
    structure: &dyn Structure,
    least: &mut Minimum,
    budget: &Budget,
) -> Result<(), Stop> {
    if !code.is_quick_to_eliminate() {
        return Ok(());
    }
    let share = budget
        .time_left()
        .map_or(LONGEST_SHARE, |left| LONGEST_SHARE.min(left / SHARES));
    for motion in 1..structure.motions() {
        let Some(fixed) = fixed_by(|word| structure.moved(motion, word), code, budget)? else {
            continue;
        };
        if fixed.dimension() < code.dimension() {
            let share = budget.silent().with_time_limit(share);
            let found = lightest(fixed.start, &fixed.basis, &Unchecked(structure), 0, &share);
            least.offer(&found.word, budget);
        }
    }
    Ok(())
}

/// The structure of a subcode, which the checks of the whole code do not define.
struct Unchecked<'a>(&'a dyn Structure);

impl Structure for Unchecked<'_> {
    fn classes(&self) -> Vec<Word> {
        self.0.classes()
    }
    fn motions(&self) -> usize {
        self.0.motions()
    }
    fn moved(&self, motion: usize, word: &Word) -> Word {
        self.0.moved(motion, word)
    }
}

/// The solutions that `motion` leaves as they are, if there are any, as a reduced code.
pub(super) fn fixed_by(
    motion: impl Fn(&Word) -> Word,
    code: &Code,
    budget: &Budget,
) -> Result<Option<Code>, Stop> {
    // Each row is a sum of basis vectors, the cells where it differs from its image, and their first.
    let mut rows: Vec<(Word, Word, usize)> = Vec::new();
    let mut symmetrised = |vector: &Word| {
        let (mut sum, mut asymmetry) = (vector.clone(), motion(vector));
        asymmetry.xor(vector);
        for (other_sum, other_asymmetry, pivot) in &rows {
            if asymmetry.get(*pivot) {
                sum.xor(other_sum);
                asymmetry.xor(other_asymmetry);
            }
        }
        let Some(pivot) = asymmetry.first_set() else {
            return Some(sum);
        };
        rows.push((sum, asymmetry, pivot));
        None
    };
    let mut basis = Vec::new();
    for vector in &code.basis {
        budget.check()?;
        basis.extend(symmetrised(vector));
    }
    symmetrised(&code.start)
        .map(|start| Code::reduced(&start, &basis, budget))
        .transpose()
}
