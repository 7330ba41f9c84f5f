//! Howell's echelon form, which does for any modulus what row reduction does for a prime.

use super::{BLOCK, Modulus, Partition};
use crate::search::{Budget, Stop};

/// Rows that span a set of vectors which are 0 outside some columns.
#[derive(Clone, Debug)]
pub struct Span {
    pub modulus: Modulus,
    /// The numbers of those columns in the whole vector, rising.
    pub columns: Vec<usize>,
    /// A value for each of `columns`, padded with zeros to whole blocks.
    pub rows: Vec<Vec<u8>>,
}

/// Where a row of an echelon form leads.
#[derive(Clone, Copy, Debug)]
pub struct Pivot {
    /// Every later row is 0 here, and every earlier one is less than `step`.
    pub column: usize,
    /// The row's value there, which divides the modulus.
    pub step: u8,
}

/// Each member of the span is a sum of these rows in just one way, with row `i` taken fewer than
/// `modulus / pivots[i].step` times.
#[derive(Clone, Debug)]
pub struct Echelon {
    pub rows: Vec<Vec<u8>>,
    pub pivots: Vec<Pivot>,
    /// How many times a row was changed to make it.
    pub row_steps: u64,
}

/// The values at some places of `row`, padded to whole blocks.
pub fn gather(row: &[u8], places: &[usize]) -> Vec<u8> {
    let padded = places.len().next_multiple_of(BLOCK);
    let mut values = Vec::with_capacity(padded);
    values.extend(places.iter().map(|&place| row[place]));
    values.resize(padded, 0);
    values
}

impl Span {
    /// The span of whole vectors of this length.
    pub fn new(modulus: Modulus, length: usize, mut rows: Vec<Vec<u8>>) -> Self {
        let padded = length.next_multiple_of(BLOCK);
        for row in &mut rows {
            row.reserve_exact(padded - row.len());
            row.resize(padded, 0);
        }
        Self {
            modulus,
            columns: (0..length).collect(),
            rows,
        }
    }

    /// The echelon form whose pivots come as early in `order`, a list of all places, as they can.
    pub fn echelon(
        &self,
        order: impl IntoIterator<Item = usize>,
        budget: &Budget,
    ) -> Result<Echelon, Stop> {
        let modulus = self.modulus;
        let has_zero_divisors = modulus.prime_powers()[0].prime != modulus.get();
        let mut pool = self.rows.clone();
        let (mut rows, mut pivots) = (Vec::<Vec<u8>>::new(), Vec::new());
        let mut row_steps = 0;
        for column in order {
            if pool.is_empty() {
                break;
            }
            if pool.len() * self.columns.len() > 1 << 12 {
                budget.check()?;
            }
            let changed = pool.iter().filter(|row| row[column] != 0).count();
            let Some(row) = take_leader(modulus, &mut pool, column) else {
                continue;
            };
            let step = row[column];
            row_steps += changed as u64;
            for earlier in &mut rows {
                let times = earlier[column] / step;
                row_steps += u64::from(times > 0);
                modulus.subtract_multiple(earlier, times, &row);
            }
            if step > 1 {
                // This multiple is 0 in the column, so later rows must span it.
                pool.push(modulus.multiple((modulus.get() / u16::from(step)) as u8, &row));
            }
            if has_zero_divisors {
                pool.retain(|row| row.iter().any(|&value| value != 0));
            }
            rows.push(row);
            pivots.push(Pivot { column, step });
        }
        Ok(Echelon {
            rows,
            pivots,
            row_steps,
        })
    }

    /// The number of members, or `u64::MAX` if there are more. The rows must be an echelon form
    /// in reading order.
    pub fn members(&self) -> u64 {
        let steps = self
            .rows
            .iter()
            .filter_map(|row| row.iter().find(|&&value| value != 0));
        let choices = steps.map(|&step| u64::from(self.modulus.get() / u16::from(step)));
        choices.fold(1, u64::saturating_mul)
    }

    /// As few rows as can span the same, modulo a prime power.
    ///
    /// The entry with the least divisor divides all others, so its row splits off from the rest.
    pub fn fewest_rows(mut self, budget: &Budget) -> Result<Vec<Vec<u8>>, Stop> {
        let (modulus, mut kept) = (self.modulus, Vec::new());
        let divisors: Vec<u16> = (0..=u8::MAX).map(|value| modulus.divisor(value)).collect();
        loop {
            let mut least = (modulus.get(), None);
            for row in &self.rows {
                budget.check()?;
                for (column, &value) in row.iter().enumerate() {
                    least = least.min((divisors[usize::from(value)], Some(column)));
                }
            }
            match least
                .1
                .and_then(|column| take_leader(modulus, &mut self.rows, column))
            {
                Some(row) => kept.push(row[..self.columns.len()].to_vec()),
                None => return Ok(kept),
            }
        }
    }

    /// Splits the span into parts that share no column, each in echelon form in reading order.
    pub fn independent_parts(self, budget: &Budget) -> Result<Vec<Self>, Stop> {
        let mut parts = Vec::new();
        // The first split is cheap and makes the rows short; echelon rows may then split further.
        for mut rough in self.split(budget)? {
            rough.rows = rough.echelon(0..rough.columns.len(), budget)?.rows;
            parts.extend(rough.split(budget)?);
        }
        Ok(parts)
    }

    /// Groups the rows that are linked by shared columns, and drops the columns that none uses.
    fn split(self, budget: &Budget) -> Result<Vec<Self>, Stop> {
        let mut groups = Partition::new(self.rows.len());
        let mut owners = vec![None; self.columns.len()];
        for (index, row) in self.rows.iter().enumerate() {
            budget.check()?;
            for (owner, _) in owners.iter_mut().zip(row).filter(|pair| *pair.1 != 0) {
                groups.merge(*owner.get_or_insert(index as u32), index as u32);
            }
        }
        let mut places = vec![Vec::new(); self.rows.len()];
        for (place, owner) in owners.into_iter().enumerate() {
            if let Some(owner) = owner {
                places[groups.find(owner)].push(place);
            }
        }
        let part = |places: &Vec<usize>| Self {
            modulus: self.modulus,
            columns: places.iter().map(|&place| self.columns[place]).collect(),
            rows: Vec::new(),
        };
        let mut parts: Vec<Self> = places.iter().map(part).collect();
        for (index, row) in self.rows.into_iter().enumerate() {
            budget.check()?;
            let group = groups.find(index as u32);
            parts[group].rows.push(gather(&row, &places[group]));
        }
        parts.retain(|part| !part.columns.is_empty());
        Ok(parts)
    }
}

/// Combines the rows of `pool` until one at most is not 0 in `column`, and takes that one out,
/// scaled so that its value there divides the modulus.
fn take_leader(modulus: Modulus, pool: &mut Vec<Vec<u8>>, column: usize) -> Option<Vec<u8>> {
    let candidates = (0..pool.len()).filter(|&index| pool[index][column] != 0);
    let first = candidates.min_by_key(|&index| modulus.divisor(pool[index][column]))?;
    let normalised = |row: &[u8]| modulus.multiple(modulus.normaliser(row[column]), row);
    let mut leader = normalised(&pool.swap_remove(first));
    for row in pool {
        // Euclid's algorithm; it takes one round when the leader's value is 1.
        while row[column] != 0 {
            let times = row[column] / leader[column];
            modulus.subtract_multiple(row, times, &leader);
            if row[column] != 0 {
                std::mem::swap(row, &mut leader);
            }
        }
    }
    Some(normalised(&leader))
}
