//! Branch and bound over the members of a coset, by their values at the pivots of an echelon form.

use crate::algebra::{Echelon, Modulus, Pivot, Span, gather, total};
use crate::coset::ties::Ties;
use crate::search::{Budget, Stop, collect_tasks};
use crate::simd::Cpu;

/// A walk with fewer members than this to visit is not worth a second thread.
const SHARED_FROM: f64 = 2e5;
/// Threads share out the members by their first so many raised pivots.
const SHARED_DEPTH: u32 = 3;

/// The bytes of row arithmetic between two looks at the budget.
const WORK_PER_LOOK: u64 = 1 << 20;

/// The lightest member seen so far; of equals, the least in reading order.
pub(in crate::coset) struct Best {
    pub(in crate::coset) values: Vec<u8>,
    pub(in crate::coset) count: u64,
    /// For a caller who wants every member that is as light.
    pub(in crate::coset) ties: Option<Ties<Vec<u8>>>,
}

impl Best {
    pub(in crate::coset) fn new(values: Vec<u8>) -> Self {
        let count = total(&values);
        Self {
            values,
            count,
            ties: None,
        }
    }

    /// Takes a member if it is better. Its `values` are only worked out if it may be.
    pub(in crate::coset) fn offer(
        &mut self,
        count: u64,
        values: impl FnOnce() -> Vec<u8>,
        report: &dyn Fn(u64),
    ) {
        if count > self.count {
            return;
        }
        let values = values();
        if count < self.count {
            report(count);
        }
        if let Some(ties) = &mut self.ties {
            ties.add(values.clone());
        }
        if count < self.count || values < self.values {
            (self.values, self.count) = (values, count);
        }
    }
}

/// An echelon form, with the columns sorted by the last row that touches them. Once rows `0..=i`
/// are chosen, the columns before `settled[i + 1]` cannot change.
pub(in crate::coset) struct Staircase {
    modulus: Modulus,
    rows: Vec<Vec<u8>>,
    pivots: Vec<Pivot>,
    settled: Vec<usize>,
    /// For each column here, its place in reading order.
    places: Vec<usize>,
}

/// How a walk ended.
pub(in crate::coset) struct Walked {
    /// Whether the allowance never held it back, so that the best is the least of all.
    pub(in crate::coset) complete: bool,
    pub(in crate::coset) work: u64,
}

impl Staircase {
    pub(in crate::coset) fn new(modulus: Modulus, echelon: Echelon, columns: usize) -> Self {
        let Echelon {
            mut rows,
            mut pivots,
            ..
        } = echelon;
        let mut last_row = vec![0; columns];
        for (index, row) in rows.iter().enumerate() {
            for (last, &value) in last_row.iter_mut().zip(row) {
                *last = if value == 0 { *last } else { index };
            }
        }
        let mut places: Vec<usize> = (0..columns).collect();
        places.sort_by_key(|&place| last_row[place]);
        let start = |row| places.partition_point(|&place| last_row[place] < row);
        let settled: Vec<usize> = (0..=rows.len()).map(start).collect();
        for (index, (row, pivot)) in rows.iter_mut().zip(&mut pivots).enumerate() {
            *row = gather(row, &places);
            let own = &places[settled[index]..settled[index + 1]];
            pivot.column = settled[index] + own.partition_point(|&place| place < pivot.column);
        }
        Self {
            modulus,
            rows,
            pivots,
            settled,
            places,
        }
    }

    /// The form whose pivots come first in reading order.
    pub(in crate::coset) fn in_order(span: &Span, budget: &Budget) -> Result<Self, Stop> {
        let columns = span.columns.len();
        Ok(Self::new(
            span.modulus,
            span.echelon(0..columns, budget)?,
            columns,
        ))
    }

    pub(in crate::coset) fn rank(&self) -> usize {
        self.rows.len()
    }

    /// Offers `best` every member that could beat it and whose pivots total at most `allowance`.
    pub(in crate::coset) fn walk(
        &self,
        allowance: u64,
        best: &mut Best,
        budget: &Budget,
        report: &dyn Fn(u64),
    ) -> Result<Walked, Stop> {
        let (rank, colors) = (self.rank() as f64, f64::from(self.modulus.get()));
        let choices = (1..=allowance.min(64)).map(|taken| (rank + taken as f64) / taken as f64);
        let is_long = choices.product::<f64>().min(colors.powf(rank)) > SHARED_FROM;
        if !is_long || budget.threads() == 1 || best.ties.is_some() {
            return self.walk_share([0, 1], allowance, best, budget, report);
        }
        let (threads, start) = (budget.threads(), &best.values);
        let shares = collect_tasks(threads, budget, |thread| {
            let mut own = Best::new(start.clone());
            let walked = self.walk_share([thread, threads], allowance, &mut own, budget, &|_| {});
            Ok((own, walked))
        })?;
        let mut whole = Ok(Walked {
            complete: true,
            work: 0,
        });
        for (own, walked) in shares {
            best.offer(own.count, || own.values, report);
            whole = whole.and_then(|Walked { complete, work }| {
                walked.map(|share| Walked {
                    complete: complete && share.complete,
                    work: work + share.work,
                })
            });
        }
        whole
    }

    fn walk_share(
        &self,
        share: [usize; 2],
        allowance: u64,
        best: &mut Best,
        budget: &Budget,
        report: &dyn Fn(u64),
    ) -> Result<Walked, Stop> {
        let mut start = gather(&best.values, &self.places);
        for index in 0..self.rank() {
            self.lower_pivot(&mut start, index);
        }
        let mut walk = Walk {
            basis: self,
            share,
            path: (0, 0),
            cpu: Cpu::detect(),
            best,
            budget,
            report,
            spare: Vec::new(),
            walked: Walked {
                complete: true,
                work: (self.rank() * start.len()) as u64,
            },
            next_look: WORK_PER_LOOK,
        };
        walk.visit(0, &mut start, 0, allowance)?;
        Ok(walk.walked)
    }

    fn in_reading_order(&self, member: &[u8]) -> Vec<u8> {
        let mut values = vec![0; member.len()];
        for (&place, &value) in self.places.iter().zip(member) {
            values[place] = value;
        }
        values
    }

    /// Makes the value at a pivot as small as that row can, and gives it.
    #[inline]
    fn lower_pivot(&self, member: &mut [u8], index: usize) -> u8 {
        let Pivot { column, step } = self.pivots[index];
        if member[column] >= step {
            self.modulus
                .subtract_multiple(member, member[column] / step, &self.rows[index]);
        }
        member[column]
    }
}

struct Walk<'a> {
    basis: &'a Staircase,
    /// Which thread this is, and of how many.
    share: [usize; 2],
    /// How many pivots have been raised, and a sum that tells which.
    path: (u32, usize),
    cpu: Cpu,
    best: &'a mut Best,
    budget: &'a Budget,
    report: &'a dyn Fn(u64),
    /// Buffers that deeper visits have finished with.
    spare: Vec<Vec<u8>>,
    walked: Walked,
    next_look: u64,
}

impl Walk<'_> {
    /// Visits `member` plus every combination of the rows from `first` on. `fixed` is the total of
    /// the settled columns, and `allowance` is what the remaining pivots may total.
    fn visit(
        &mut self,
        first: usize,
        member: &mut [u8],
        mut fixed: u64,
        mut allowance: u64,
    ) -> Result<(), Stop> {
        let basis = self.basis;
        for index in first..basis.rank() {
            let least = u64::from(basis.lower_pivot(member, index));
            if least > allowance {
                self.walked.complete = false;
                return Ok(());
            }
            self.branch(index, member, fixed, allowance)?;
            fixed += self.newly_settled(member, index);
            allowance -= least;
            if fixed > self.best.count {
                return Ok(());
            }
        }
        self.best
            .offer(fixed, || basis.in_reading_order(member), self.report);
        Ok(())
    }

    /// Visits the members that have more than the least value at one pivot.
    #[inline]
    fn branch(
        &mut self,
        index: usize,
        member: &[u8],
        fixed: u64,
        allowance: u64,
    ) -> Result<(), Stop> {
        let basis = self.basis;
        let (Pivot { column, step }, row) = (basis.pivots[index], &basis.rows[index]);
        let (least, step) = (u64::from(member[column]), u64::from(step));
        let most = (self.best.count.saturating_sub(fixed)).min(u64::from(basis.modulus.get()) - 1);
        self.walked.complete &= allowance >= most || least + step > most;
        self.walked.work += 8;
        let mut value = least + step;
        if value > most.min(allowance) {
            return Ok(());
        }
        let mut child = self.spare.pop().unwrap_or_else(|| member.to_vec());
        let mut times = 1;
        while value <= most.min(allowance) {
            self.spend(member.len())?;
            child.copy_from_slice(member);
            basis
                .modulus
                .subtract_multiple(&mut child, basis.modulus.negate(times), row);
            let fixed = fixed + self.newly_settled(&child, index);
            let path = self.path;
            self.path = (path.0 + 1, path.1.wrapping_add(index + value as usize));
            let is_ours =
                self.path.0 != SHARED_DEPTH || self.path.1 % self.share[1] == self.share[0];
            if fixed <= self.best.count && is_ours {
                self.visit(index + 1, &mut child, fixed, allowance - value)?;
            }
            self.path = path;
            (value, times) = (value + step, times.wrapping_add(1));
        }
        self.spare.push(child);
        Ok(())
    }

    #[inline]
    fn newly_settled(&self, member: &[u8], index: usize) -> u64 {
        match &member[self.basis.settled[index]..self.basis.settled[index + 1]] {
            [value] => u64::from(*value),
            values => self.cpu.vectorised(
                #[inline(always)]
                || total(values),
            ),
        }
    }

    #[inline]
    fn spend(&mut self, bytes: usize) -> Result<(), Stop> {
        self.walked.work += bytes as u64;
        if self.walked.work >= self.next_look {
            self.next_look = self.walked.work + WORK_PER_LOOK;
            self.budget.check()?;
        }
        Ok(())
    }
}
