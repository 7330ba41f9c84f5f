//! The lightest word in a coset of a binary code. `method` chooses among the other files.
//!
//! A code is held as a start and a basis, so each word is named by a choice `z` of basis vectors.

mod blocks;
mod by_checks;
mod code;
mod gray_code;
mod information_sets;
mod leader;
mod method;
mod minimum;
mod parity_classes;
mod sampling;
mod spectrum;
mod symmetric;
#[cfg(test)]
mod tests;
mod walsh_hadamard;

use std::ops::RangeInclusive;

use code::Code;
use minimum::Minimum;
use parity_classes::ParityClasses;

use super::driver::Part;
use super::ties::Ties;
use super::{Lightest, Structure};
use crate::algebra::Word;
use crate::search::{Budget, Searched, Stop};

/// The kernels whose lightest words [`ties`] may be able to list.
pub(super) const LISTED_DIMENSIONS: RangeInclusive<usize> = 12..=104;

/// The memory that searching a kernel takes before any table: the kernel, and its working copies.
pub fn kernel_bytes(cells: u64, nullity: usize) -> u64 {
    4 * 8 * cells.div_ceil(64) * (nullity as u64 + 2)
}

struct BinaryPart<'a> {
    code: Code,
    least: Minimum,
    structure: &'a dyn Structure,
}

impl Part for BinaryPart<'_> {
    fn count(&self) -> u64 {
        self.least.count
    }

    fn lower_bound(&self) -> u64 {
        self.least.lower_bound
    }

    fn search(&mut self, budget: &Budget) -> Result<(), Stop> {
        self.least.resume(&self.code, budget);
        if self.least.proven {
            return Ok(());
        }
        let searched = method::search(&self.code, self.structure, &mut self.least, budget);
        if self.least.proven { Ok(()) } else { searched }
    }
}

/// The lightest of `start` plus any sum of `kernel`. `floor` is a known lower bound.
pub fn lightest(
    start: Word,
    kernel: &[Word],
    structure: &dyn Structure,
    floor: u64,
    budget: &Budget,
) -> Lightest<Word> {
    let count = start.count_ones();
    let codes = match Code::reduced(&start, kernel, budget).and_then(|code| code.into_parts(budget))
    {
        Ok(codes) => codes,
        Err(stop) => return Lightest::unproven(start, count, floor, stop),
    };
    let mut best = Lightest::unproven(start, count, floor, Stop::GaveUp);
    let part = |code: Code| {
        let least = Minimum::starting_at(best.word.restricted(&code.support()));
        best.word.xor(&least.word);
        BinaryPart {
            code,
            least,
            structure,
        }
    };
    let mut parts: Vec<_> = codes.into_iter().map(part).collect();
    best.drive(&mut parts, budget);
    parts
        .iter()
        .for_each(|part| best.word.xor(&part.least.word));
    best
}

/// The words as light as `lightest`, which has no cell outside the support of `kernel`.
pub(super) fn ties(
    lightest: &Word,
    kernel: &[Word],
    structure: &dyn Structure,
    most: usize,
    budget: &Budget,
) -> Searched<Ties<Word>> {
    let mut ties = Ties::new(most);
    let list = |ties: &mut Ties<Word>| {
        let code = Code::reduced(lightest, kernel, budget)?;
        let mut least = Minimum::starting_at(lightest.clone());
        let mut choices = Ties::new(most);
        let classes = match code.dimension() {
            ..=method::MOST_FOR_TRANSFORM_ALONE => None,
            _ => ParityClasses::new(&code, structure, budget)?,
        };
        let listed = match classes {
            Some(classes) => {
                least.ties = Some(Default::default());
                let searched = classes.search(&mut least, budget);
                least.ties.iter().flatten().for_each(|&z| choices.add(z));
                searched.and(least.proven.then_some(()).ok_or(Stop::Memory))
            }
            None if code.dimension() > 36 => Err(Stop::GaveUp),
            None => walsh_hadamard::list(&code, least.count, &mut choices, budget),
        };
        *ties = choices.map(|z| code.solution(z));
        listed
    };
    let stop = list(&mut ties).err();
    Searched::new(ties, stop)
}
