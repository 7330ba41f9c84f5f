//! The mirrorings and turns of the board that send solutions to solutions.

use crate::algebra::LinearMap;
use crate::algebra::Word;
use crate::coset::Structure;
use crate::coset::binary::code::Code;
use crate::search::{Budget, Stop};

/// A motion that keeps the set of solutions, as the affine map that it makes on `z`.
pub(super) struct Symmetry {
    linear: LinearMap,
    offset: u128,
    /// Where each parity class goes.
    pub(super) classes: [usize; 4],
}

impl Symmetry {
    /// The symmetries of a reduced code that send classes to classes, the identity first.
    pub(super) fn all(
        code: &Code,
        structure: &dyn Structure,
        cells: &[&Word],
        budget: &Budget,
    ) -> Result<Vec<Self>, Stop> {
        let pivots: Vec<_> = code.basis.iter().filter_map(Word::first_set).collect();
        // The `z` of a grid, if it is a solution.
        let choice = |grid: &Word| {
            let z = pivots
                .iter()
                .rev()
                .fold(0, |z, &pivot| z << 1 | u128::from(grid.get(pivot)));
            (code.solution(z) == *grid).then_some(z)
        };
        let mut symmetries = Vec::new();
        for motion in 0..structure.motions() {
            let moved = |word: &Word| structure.moved(motion, word);
            let image = |class: usize| {
                let image = moved(cells[class]);
                cells.iter().position(|&other| *other == image)
            };
            let [Some(a), Some(b), Some(c), Some(d)] = [0, 1, 2, 3].map(image) else {
                continue;
            };
            let Some(offset) = choice(&moved(&code.start)) else {
                continue;
            };
            let mut images = Vec::new();
            for bit in 0..code.dimension() {
                budget.check()?;
                let Some(z) = choice(&moved(&code.solution(1 << bit))) else {
                    break;
                };
                images.push(z ^ offset);
            }
            if images.len() == code.dimension() {
                let classes = [a, b, c, d];
                symmetries.push(Self {
                    linear: LinearMap::new(&images),
                    offset,
                    classes,
                });
            }
        }
        Ok(symmetries)
    }

    pub(super) fn apply(&self, z: u128) -> u128 {
        self.linear.apply(z) ^ self.offset
    }

    /// What it does to halves of `rank` bits, given the maps from a half to `z` and back to a half.
    pub(super) fn on_halves(&self, lift: &LinearMap, half_of: &LinearMap, rank: usize) -> Mirror {
        let linear = |bits| half_of.apply(self.linear.apply(lift.apply(bits)));
        Mirror {
            linear: LinearMap::from_fn(rank, linear),
            offset: half_of.apply(self.offset) as u64,
        }
    }

    /// The functional whose value on `z` follows that of `functional` on the image of `z`.
    pub(super) fn pull_back(&self, functional: u128, bits: usize) -> u128 {
        let parity = |bit: usize| (self.linear.apply(1 << bit) & functional).count_ones() % 2;
        (0..bits).fold(0, |pulled, bit| pulled | u128::from(parity(bit)) << bit)
    }
}

/// A symmetry, as the affine map that it makes from the halves of one class to those of its image.
pub(super) struct Mirror {
    linear: LinearMap,
    offset: u64,
}

impl Mirror {
    #[inline]
    pub(super) fn apply(&self, half: u64) -> u64 {
        self.linear.apply(half.into()) as u64 ^ self.offset
    }
}
