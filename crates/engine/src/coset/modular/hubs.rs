//! A part that falls into small pieces once a few wide rows are chosen.
//!
//! On a board with many holes most quiet patterns are local, and a few that cross the board tie
//! them all together. For each choice of those few, the pieces can be minimised one by one.

use super::branch_and_bound::{Best, Staircase};
use crate::algebra::{Partition, Span, gather, gcd, total};
use crate::search::{Budget, Stop};

/// What walking one member costs beyond its bytes, in the same unit.
const MEMBER_WORK: u64 = 256;

/// Which rows are the hubs.
pub(in crate::coset) struct Hubs {
    /// The rows from the narrowest to the widest.
    order: Vec<usize>,
    /// How many of them are not hubs.
    narrow: usize,
    /// About the bytes of row arithmetic that [`minimise`](Self::minimise) takes.
    pub(in crate::coset) work: u64,
}

impl Hubs {
    /// The cheapest choice of the widest rows.
    pub(in crate::coset) fn choose(span: &Span, budget: &Budget) -> Result<Self, Stop> {
        let support =
            |row: usize| (0..span.columns.len()).filter(move |&at| span.rows[row][at] != 0);
        let mut order: Vec<usize> = (0..span.rows.len()).collect();
        order.sort_by_cached_key(|&row| span.rows[row].iter().filter(|&&value| value != 0).count());
        let choices: Vec<u64> = span.rows.iter().map(|row| multiples(span, row)).collect();
        let mut groups = Partition::new(order.len());
        // For the first row of each group, its members and its columns.
        let mut sizes = vec![(0u64, 0u64); order.len()];
        let mut owners = vec![None; span.columns.len()];
        let (mut narrow, mut work) = (0, u64::MAX);
        for (added, &row) in order.iter().enumerate() {
            budget.check()?;
            let hubs = order[added..].iter().map(|&hub| choices[hub]);
            let pieces = sizes
                .iter()
                .map(|&(members, columns)| members.saturating_mul(columns + MEMBER_WORK));
            let round = pieces.fold(span.columns.len() as u64, u64::saturating_add);
            let needed = hubs.fold(round, u64::saturating_mul);
            if needed < work {
                (narrow, work) = (added, needed);
            }
            let (mut members, mut columns) = (choices[row], 0);
            for at in support(row) {
                columns += u64::from(owners[at].is_none());
                let group = groups.find(*owners[at].get_or_insert(row as u32));
                let joined = std::mem::take(&mut sizes[group]);
                (members, columns) = (members.saturating_mul(joined.0.max(1)), columns + joined.1);
                groups.merge(group as u32, row as u32);
            }
            sizes[groups.find(row as u32)] = (members, columns);
        }
        Ok(Self {
            order,
            narrow,
            work,
        })
    }

    /// Makes `best` the least member of its coset.
    pub(in crate::coset) fn minimise(
        &self,
        span: &Span,
        best: &mut Best,
        budget: &Budget,
        report: &dyn Fn(u64),
    ) -> Result<(), Stop> {
        let (narrow, hubs) = self.order.split_at(self.narrow);
        let pieces = pieces(span, narrow, budget)?;
        let mut member = best.values.clone();
        let choices: Vec<u64> = hubs
            .iter()
            .map(|&hub| multiples(span, &span.rows[hub]))
            .collect();
        let mut digits = vec![0; hubs.len()];
        loop {
            budget.check()?;
            for (columns, basis) in &pieces {
                let mut least = Best::new(gather(&member, columns));
                basis.walk(u64::MAX, &mut least, budget, &|_| {})?;
                columns
                    .iter()
                    .zip(least.values)
                    .for_each(|(&at, value)| member[at] = value);
            }
            best.offer(total(&member), || member.clone(), report);
            // A Gray code: the digit that a count would raise says which hub to take once more.
            let Some(turn) = (0..hubs.len()).find(|&hub| digits[hub] + 1 < choices[hub]) else {
                return Ok(());
            };
            digits[..turn].fill(0);
            digits[turn] += 1;
            span.modulus
                .subtract_row(&mut member, &span.rows[hubs[turn]]);
        }
    }
}

/// The number of different multiples of a row.
fn multiples(span: &Span, row: &[u8]) -> u64 {
    let mut divisor = span.modulus.get();
    for &value in row.iter().filter(|&&value| value != 0) {
        divisor = gcd(divisor, value.into());
        if divisor == 1 {
            break;
        }
    }
    u64::from(span.modulus.get() / divisor)
}

/// The independent parts of some rows, each with its places in the span.
fn pieces(
    span: &Span,
    rows: &[usize],
    budget: &Budget,
) -> Result<Vec<(Vec<usize>, Staircase)>, Stop> {
    let rows = rows.iter().map(|&row| span.rows[row].clone()).collect();
    let pieces = Span::new(span.modulus, span.columns.len(), rows).independent_parts(budget)?;
    let with_basis = |piece: Span| {
        let basis = Staircase::in_order(&piece, budget)?;
        Ok((piece.columns, basis))
    };
    pieces.into_iter().map(with_basis).collect()
}
