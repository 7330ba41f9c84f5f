//! One parity class of cells, whose presses depend on only about half of `z`.
//!
//! A *half* is the class's own coordinates: `rank` bits that fix all of its presses. Its top bits,
//! the *prefix*, are chosen so that the class's symmetries permute the prefixes. Only the least
//! prefix of each orbit then needs to be scanned.

use super::symmetry::{Mirror, Symmetry};
use super::weigher::Weigher;
use crate::algebra::{Basis, LinearMap, overlaps};
use crate::coset::binary::spectrum::Spectrum;
use crate::search::Pieces;
use crate::search::{Budget, Stop};
use crate::simd::{Cpu, Scanner, Transform};

/// A longer prefix would save next to nothing more.
const MOST_PREFIX_BITS: usize = 16;

/// The prefix leaves this many bits below it, for the blocks of the transform.
const LEAST_BITS_BELOW_PREFIX: usize = 16;

/// A half, and the number of presses that it makes in its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Half {
    pub(super) weight: u64,
    pub(super) bits: u64,
}

pub(super) struct Class {
    pub(super) spectrum: Spectrum,
    /// Bit `i` of a half is the overlap of `z` with vector `i`.
    pub(super) basis: Basis,
    /// From `z` to its half.
    pub(super) half_of: LinearMap,
    /// From a half to some `z` that has it.
    pub(super) lift: LinearMap,
    pub(super) weigher: Weigher,
    /// The symmetries that keep the class, the identity first.
    pub(super) mirrors: Vec<Mirror>,
    transform: Transform,
    prefix_shift: usize,
    /// For each prefix, whether no symmetry makes it smaller.
    leading: Vec<bool>,
}

impl Class {
    /// `span` spans the columns of `spectrum`, and `symmetries` are those that keep this class.
    pub(super) fn new(
        spectrum: Spectrum,
        span: &Basis,
        symmetries: &[&Symmetry],
        dimension: usize,
        weigher: impl FnOnce(&LinearMap) -> Weigher,
    ) -> Self {
        let rank = span.len();
        let below = if spectrum.terms.len() > 12_000 {
            22
        } else {
            LEAST_BITS_BELOW_PREFIX
        };
        let room = rank.saturating_sub(below).min(MOST_PREFIX_BITS);
        let prefix = closed_subspace(span, symmetries, dimension, room);
        let mut ordered = prefix.clone();
        ordered.extend(span.vectors().iter().copied());
        let mut basis = Basis::default();
        basis.extend(ordered.vectors().iter().rev().copied());

        let half_of = LinearMap::from_fn(dimension, |z| overlaps(basis.vectors(), z));
        let lift = LinearMap::new(&basis.clone().dual(dimension)[..rank]);
        let rewrite = LinearMap::from_fn(dimension, |column| basis.coordinates(column));
        let prefix_shift = rank - prefix.len();
        let transform = spectrum.transform(rank as u32, prefix_shift as u32, |column| {
            rewrite.apply(column) as u64
        });
        let on_halves = |symmetry: &&Symmetry| symmetry.on_halves(&lift, &half_of, rank);
        let mirrors: Vec<_> = symmetries.iter().map(on_halves).collect();
        let is_leading = |prefix: u64| {
            let image = |mirror: &Mirror| mirror.apply(prefix << prefix_shift) >> prefix_shift;
            mirrors.iter().all(|mirror| image(mirror) >= prefix)
        };
        let leading = (0..1 << prefix.len()).map(is_leading).collect();
        let weigher = weigher(&lift);
        Self {
            spectrum,
            basis,
            half_of,
            lift,
            weigher,
            mirrors,
            transform,
            prefix_shift,
            leading,
        }
    }

    pub(super) fn rank(&self) -> usize {
        self.basis.len()
    }

    /// Whether a half stands for its mirror images. Every half has an image that does.
    pub(super) fn is_leading(&self, bits: u64) -> bool {
        self.leading[(bits >> self.prefix_shift) as usize]
    }

    /// The share of all halves that are leading.
    pub(super) fn leading_share(&self) -> f64 {
        self.leading.iter().filter(|&&leads| leads).count() as f64 / self.leading.len() as f64
    }

    /// Shows `visit` the leading halves that weigh less than `bar()`, a block at a time.
    pub(super) fn scan(
        &self,
        pieces: Pieces,
        state: impl Fn() -> Vec<u64> + Sync,
        budget: &Budget,
        bar: impl Fn() -> u64 + Sync,
        visit: impl Fn(&mut Vec<Half>) -> Result<(), Stop> + Sync,
    ) -> Result<(), Stop> {
        let (blocks, block_bits) = (self.transform.blocks(), self.transform.block_bits());
        let per_task = blocks.min((1u64 << 21 >> block_bits).max(1));
        let task = |(scanner, halves): &mut (Scanner<'_>, Vec<Half>), task: u64| {
            for block in task * per_task..(task + 1) * per_task {
                if self.is_leading(block << block_bits) {
                    let hits = scanner.scan(block, self.spectrum.score_below(bar())).iter();
                    halves.clear();
                    halves.extend(hits.map(|hit| Half {
                        weight: self.spectrum.weight(hit.score),
                        bits: hit.z,
                    }));
                    visit(halves)?;
                }
            }
            Ok(())
        };
        let scratch = || (self.transform.scanner(Cpu::detect()), Vec::new());
        pieces.run(blocks / per_task, budget, scratch, task, state)
    }
}

/// A subspace of `span` with at most `room` dimensions, which every symmetry maps to itself.
fn closed_subspace(span: &Basis, symmetries: &[&Symmetry], dimension: usize, room: usize) -> Basis {
    let mut subspace = Basis::default();
    for &functional in span
        .vectors()
        .iter()
        .filter(|_| symmetries.len() > 1 && room > 0)
    {
        let mut larger = subspace.clone();
        larger.extend(
            symmetries
                .iter()
                .map(|symmetry| symmetry.pull_back(functional, dimension)),
        );
        if larger.len() <= room {
            subspace = larger;
        }
    }
    subspace
}
