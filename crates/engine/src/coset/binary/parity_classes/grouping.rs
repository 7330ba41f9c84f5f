//! Puts a few sets of cells together into four classes that suit the search.

use crate::algebra::{Basis, Word};
use crate::coset::binary::code::Code;
use crate::coset::binary::spectrum::Spectrum;
use crate::search::{Budget, Stop};
use crate::simd::Transform;

/// Every way of grouping this many is tried. A box in three dimensions has eight.
pub(super) const MOST_SETS: usize = 8;
/// A class of higher rank would take months to scan.
pub(super) const MOST_RANK: usize = 52;
/// A class must be this many dimensions smaller than the code for the split to pay.
const LEAST_GAIN: usize = 5;
/// The most coordinates that two classes may share, and the most that they may leave free.
const MOST_SLACK: usize = 6;

pub(super) struct Piece {
    pub(super) cells: Word,
    pub(super) spectrum: Spectrum,
    pub(super) span: Basis,
}

impl Piece {
    fn of(code: &Code, cells: Word, budget: &Budget) -> Result<Option<Self>, Stop> {
        let Some(spectrum) = Spectrum::of(code, &cells, budget)? else {
            return Ok(None);
        };
        Ok(Some(Self {
            span: spectrum.span(budget)?,
            cells,
            spectrum,
        }))
    }
}

/// The grouping of least rank in which any two classes nearly fix `z`, if there is one.
/// `sets` must be a partition of the cells.
pub(super) fn into_four(
    code: &Code,
    support: &Word,
    sets: Vec<Word>,
    budget: &Budget,
) -> Result<Option<Vec<Piece>>, Stop> {
    if !(4..=MOST_SETS).contains(&sets.len()) {
        return Ok(None);
    }
    let pieces = sets
        .iter()
        .map(|set| Piece::of(code, set.restricted(support), budget));
    let Some(sets) = pieces.collect::<Result<Option<Vec<_>>, _>>()? else {
        return Ok(None);
    };
    let members = |group: usize| {
        sets.iter()
            .enumerate()
            .filter(move |(set, _)| group >> set & 1 == 1)
            .map(|(_, set)| set)
    };
    let rank = |group: usize| {
        let mut span = Basis::default();
        members(group).for_each(|set| span.extend(set.span.vectors().iter().copied()));
        span.len()
    };
    let ranks: Vec<usize> = (0..1 << sets.len()).map(rank).collect();
    let dimension = code.dimension();
    let allowed =
        Transform::LEAST_BITS as usize..=MOST_RANK.min(dimension.saturating_sub(LEAST_GAIN));
    let fix_together = |a: usize, b: usize| {
        ranks[a] + ranks[b] - ranks[a | b] <= MOST_SLACK && dimension - ranks[a | b] <= MOST_SLACK
    };
    let pairs = |[a, b, c, d]: [usize; 4]| [[a, b], [a, c], [a, d], [b, c], [b, d], [c, d]];
    // Digit `i` in base 4 is the class of set `i + 1`. Set 0 is in class 0.
    let groupings = (0..1_usize << (2 * sets.len() - 2)).map(|digits| {
        let mut groups = [1, 0, 0, 0];
        (1..sets.len()).for_each(|set| groups[digits >> (2 * set - 2) & 3] |= 1 << set);
        groups
    });
    let suitable = groupings.filter(|&[a, b, c, d]| {
        [a, b, c, d]
            .iter()
            .all(|&group| allowed.contains(&ranks[group]))
            && pairs([a, b, c, d])
                .into_iter()
                .all(|[one, other]| fix_together(one, other))
    });
    let cost = |&[a, b, c, d]: &[usize; 4]| {
        let scans: u64 = [a, b, c, d].iter().map(|&group| 1 << ranks[group]).sum();
        let free = pairs([a, b, c, d]).map(|[one, other]| dimension - ranks[one | other]);
        (scans, free.iter().sum::<usize>())
    };
    let Some(groups) = suitable.min_by_key(cost) else {
        return Ok(None);
    };
    let class = |group| {
        let mut cells = Word::zeros(support.capacity());
        members(group).for_each(|set| cells.unite(&set.cells));
        Piece::of(code, cells, budget)
    };
    groups.into_iter().map(class).collect()
}
