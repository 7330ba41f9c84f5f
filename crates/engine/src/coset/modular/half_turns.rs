//! With an even K, the patterns of only 0 and K/2 make a two-colour game, which the transform solves.
//!
//! Adding such a pattern keeps each value modulo K/2, and only decides whether it is K/2 more. So
//! one transform weighs all members that agree modulo K/2, and only those classes are walked.

use super::branch_and_bound::Best;
use crate::algebra::{Modulus, Span};
use crate::search::{Budget, Stop};
use crate::simd::{Cpu, Term, Transform};

/// What setting up a transform costs, for each column and in all, in bytes of row arithmetic.
const COLUMN_WORK: u64 = 256;
const TABLE_WORK: u64 = 1 << 14;

/// What the transform costs for each member, in the same unit.
const MEMBER_WORK: u64 = 2;

pub(in crate::coset) struct HalfTurns {
    modulus: Modulus,
    /// Rows that lead from class to class, each with the number of classes that it steps through.
    steps: Vec<(Vec<u8>, u16)>,
    /// The patterns of 0 and K/2, each with its pivot. The earliest pivot is last, so that a
    /// smaller choice of them is less in reading order.
    flips: Vec<(Vec<u8>, usize)>,
    /// For each column, the flips that change it.
    columns: Vec<u64>,
}

impl HalfTurns {
    /// `None` if K is odd, the span has too few such patterns, or it has too many members.
    pub(in crate::coset) fn new(span: &Span, budget: &Budget) -> Result<Option<Self>, Stop> {
        let (modulus, width) = (span.modulus, span.rows[0].len());
        if modulus.get() == 2 || modulus.get() % 2 == 1 || span.members() == u64::MAX {
            return Ok(None);
        }
        // With its double before each row, the rows that lead in the second half double to nothing.
        let doubled = |row: &Vec<u8>| [&modulus.multiple(2, row)[..], row].concat();
        let rows = span.rows.iter().map(doubled).collect();
        let echelon = Span::new(modulus, 2 * width, rows).echelon(0..2 * width, budget)?;
        let (mut steps, mut flips) = (Vec::new(), Vec::new());
        for (row, pivot) in echelon.rows.iter().zip(&echelon.pivots).rev() {
            let row = row[width..].to_vec();
            match pivot.column.checked_sub(width) {
                Some(column) => flips.push((row, column)),
                None => steps.push((row, modulus.get() / u16::from(pivot.step))),
            }
        }
        let column = |at: usize| {
            let changes = flips.iter().rev().map(|(row, _)| u64::from(row[at] != 0));
            changes.fold(0, |bits, bit| bits << 1 | bit)
        };
        let columns = (0..span.columns.len()).map(column).collect();
        let enough = flips.len() >= Transform::LEAST_BITS as usize;
        Ok(enough.then_some(Self {
            modulus,
            steps,
            flips,
            columns,
        }))
    }

    /// About the bytes of row arithmetic that [`minimise`](Self::minimise) takes.
    pub(in crate::coset) fn work(&self) -> u64 {
        let setup = TABLE_WORK + COLUMN_WORK * self.columns.len() as u64;
        let class = MEMBER_WORK.saturating_mul(1 << self.flips.len());
        let classes = self.steps.iter().map(|&(_, classes)| classes.into());
        classes.fold(class.saturating_add(setup), u64::saturating_mul)
    }

    /// Makes `best` the least member of its coset.
    pub(in crate::coset) fn minimise(
        &self,
        best: &mut Best,
        budget: &Budget,
        report: &dyn Fn(u64),
    ) -> Result<(), Stop> {
        let mut member = best.values.clone();
        let mut digits = vec![0; self.steps.len()];
        loop {
            self.weigh_class(&mut member, best, budget, report)?;
            // A full round of one row ends among the classes that the rows before it reach.
            let Some(turn) = (0..digits.len()).find(|&at| digits[at] + 1 < self.steps[at].1) else {
                return Ok(());
            };
            digits[..turn].fill(0);
            digits[turn] += 1;
            self.modulus.subtract_row(&mut member, &self.steps[turn].0);
        }
    }

    /// Offers the least of the members that agree with `member` modulo K/2.
    fn weigh_class(
        &self,
        member: &mut [u8],
        best: &mut Best,
        budget: &Budget,
        report: &dyn Fn(u64),
    ) -> Result<(), Stop> {
        let half = (self.modulus.get() / 2) as u8;
        for (row, pivot) in &self.flips {
            if member[*pivot] >= half {
                self.modulus.subtract_row(member, row);
            }
        }
        let terms = self
            .columns
            .iter()
            .zip(&*member)
            .map(|(&column, &value)| Term {
                column,
                coefficient: if value < half { 1 } else { -1 },
            });
        let bits = self.flips.len() as u32;
        let transform = Transform::new(bits, bits, terms);
        let mut scanner = transform.scanner(Cpu::detect());
        let shared: u64 = member.iter().map(|&value| u64::from(value % half)).sum();
        let (cells, half) = (self.columns.len() as i64, u64::from(half));
        for block in 0..transform.blocks() {
            budget.check()?;
            let Some(room) = best.count.checked_sub(shared) else {
                break;
            };
            // A score counts the values below K/2, less the others.
            let hits = scanner.scan(block, cells - 2 * (room / half) as i64).iter();
            if let Some((score, z)) = hits.map(|hit| (-i64::from(hit.score), hit.z)).min() {
                let count = shared + half * ((cells + score) / 2) as u64;
                best.offer(count, || self.flipped(member, z), report);
            }
        }
        Ok(())
    }

    fn flipped(&self, member: &[u8], choice: u64) -> Vec<u8> {
        let mut values = member.to_vec();
        for (bit, (row, _)) in self.flips.iter().enumerate() {
            if choice >> bit & 1 == 1 {
                self.modulus.subtract_row(&mut values, row);
            }
        }
        values
    }
}

#[cfg(test)]
mod tests {
    use super::super::branch_and_bound::Staircase;
    use super::*;
    use crate::algebra::gather;
    use crate::random::Random;

    #[test]
    fn it_finds_what_walking_every_member_finds() {
        let (mut random, budget) = (Random::new(1), Budget::default());
        for (colors, flips) in [(4, 7), (4, 14), (6, 8), (8, 7), (12, 9), (256, 7)].repeat(4) {
            let (modulus, width) = (Modulus::new(colors), random.between(30, 70));
            let mut row = |unit: u16| -> Vec<u8> {
                let value = |_| random.below((colors / unit).into()) as u8 * unit as u8;
                (0..width).map(value).collect()
            };
            let mut rows: Vec<_> = (0..flips).map(|_| row(colors / 2)).collect();
            rows.extend([row(1), row(if colors > 12 { 64 } else { 2 })]);
            let start = row(1);
            let parts = Span::new(modulus, width, rows).independent_parts(&budget);
            let span = &parts.unwrap()[0];
            let [mut walked, mut weighed] =
                [(); 2].map(|()| Best::new(gather(&start, &span.columns)));
            let basis = Staircase::in_order(span, &budget).unwrap();
            basis.walk(u64::MAX, &mut walked, &budget, &|_| {}).unwrap();
            let half_turns = HalfTurns::new(span, &budget).unwrap().unwrap();
            half_turns.minimise(&mut weighed, &budget, &|_| {}).unwrap();
            assert_eq!(
                (weighed.count, weighed.values),
                (walked.count, walked.values)
            );
        }
    }
}
