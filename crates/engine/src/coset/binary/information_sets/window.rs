//! Enumerates the solutions of one information set on a small window of the board.
//!
//! A solution that is too heavy inside the window is too heavy, so only the few that pass are
//! written out in full. A vector of the small code is laid out as:
//!
//! ```text
//! [ the window's words | a bit for each cell of the set | the basis vectors that were summed ]
//! ```

use super::systematic;
use crate::algebra::Word;
use crate::coset::binary::code::Code;
use crate::search::{Budget, Stop};
use crate::simd::{Cpu, distance};

/// Candidates are weighed this many words at a time, so that a heavy one is dropped early.
const WORDS_PER_LOOK: usize = 32;

const MOST_WORDS: usize = 1 << 22;

/// Words of the board, spread evenly over the support of a code.
pub(super) struct Window(Vec<usize>);

impl Window {
    /// So many words that a random solution has several times `count` presses in them.
    pub(super) fn words_for(code: &Code, count: u64) -> usize {
        code.words()
            .min(count as usize / 8 + WORDS_PER_LOOK)
            .min(MOST_WORDS)
    }

    pub(super) fn new(code: &Code, count: u64) -> Self {
        let support = code.support();
        let used: Vec<_> = (0..code.words())
            .filter(|&word| support.words()[word] != 0)
            .collect();
        let wanted = Self::words_for(code, count).min(used.len()) as u64;
        Self(
            (0..wanted)
                .map(|step| used[(step * used.len() as u64 / wanted) as usize])
                .collect(),
        )
    }

    /// Offers every solution with `level` presses among `cells` that may weigh at most `most`.
    /// `offer` gives the best count so far.
    pub(super) fn search(
        &self,
        code: &Code,
        (cells, level): (&[usize], usize),
        most: u64,
        offer: &dyn Fn(&Word) -> u64,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let (window, field) = (self.0.len(), code.dimension().div_ceil(64));
        let place = |first: usize, index: usize| 64 * first + index;
        let shrink = |vector: &Word, index: Option<usize>| {
            budget.check()?;
            let mut small = Word::zeros(64 * (window + 2 * field));
            for (word, &source) in small.words_mut().iter_mut().zip(&self.0) {
                *word = vector.words()[source];
            }
            for (index, &cell) in cells.iter().enumerate() {
                small.set(place(window, index), vector.get(cell));
            }
            index.inspect(|&index| small.set(place(window + field, index), true));
            Ok(small)
        };
        let basis = code
            .basis
            .iter()
            .enumerate()
            .map(|(index, vector)| shrink(vector, Some(index)));
        let small = Code {
            start: shrink(&code.start, None)?,
            basis: basis.collect::<Result<_, _>>()?,
        };
        let cells: Vec<_> = (0..cells.len()).map(|index| place(window, index)).collect();
        let small = systematic(small, &cells, budget)?;
        let write_out = |sum: &Word| {
            budget.check()?;
            let mut presses = code.start.clone();
            for (index, vector) in code.basis.iter().enumerate() {
                if sum.get(place(window + field, index)) {
                    presses.xor(vector);
                }
            }
            Ok(offer(&presses))
        };
        Sums {
            code: &small,
            window,
            most,
            offer: &write_out,
            budget,
        }
        .visit(&small.start, 0, level)
    }
}

/// Visits the sums of a number of basis vectors, and offers those that are light in the window.
struct Sums<'a> {
    code: &'a Code,
    window: usize,
    most: u64,
    offer: &'a dyn Fn(&Word) -> Result<u64, Stop>,
    budget: &'a Budget,
}

impl Sums<'_> {
    fn visit(&mut self, sum: &Word, first: usize, more: usize) -> Result<(), Stop> {
        let code = self.code;
        if more == 1 {
            return Cpu::detect().vectorised(
                #[inline(always)]
                || self.finish(sum, &code.basis[first..]),
            );
        }
        let mut next = sum.clone();
        for index in first..(code.dimension() + 1).saturating_sub(more) {
            if index == first || code.words() > 16 {
                self.budget.check()?;
            }
            next.xor(&code.basis[index]);
            self.visit(&next, index + 1, more - 1)?;
            next.words_mut().copy_from_slice(sum.words());
        }
        Ok(())
    }

    #[inline(always)]
    fn finish(&mut self, sum: &Word, vectors: &[Word]) -> Result<(), Stop> {
        let looks = sum.words()[..self.window].chunks(WORDS_PER_LOOK);
        'vectors: for vector in vectors {
            let mut weight = 0;
            for (a, b) in looks.clone().zip(vector.words().chunks(WORDS_PER_LOOK)) {
                weight += distance(a, b);
                if weight > self.most {
                    continue 'vectors;
                }
            }
            let mut light = sum.clone();
            light.xor(vector);
            self.most = (self.offer)(&light)?;
        }
        Ok(())
    }
}
