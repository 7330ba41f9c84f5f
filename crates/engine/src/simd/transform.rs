//! The blocked Walsh-Hadamard transform: the score `Σ coefficient·(-1)^(column·z)` of every `z`.
//!
//! ```text
//!      high bits         up to 18 bits    4 or 5 bits
//! z = [ block: fixed  |  row of a table | lane ]
//! ```
//!
//! Each term is added to one row with its signs for all lanes at once, so no butterfly
//! crosses lanes. The last pass stores nothing: it only looks for high scores.

use super::Cpu;
use super::cpu::Vectors;
#[cfg(target_arch = "aarch64")]
use super::lanes::arm::Neon;
#[cfg(target_arch = "x86_64")]
use super::lanes::x86::{Avx2, Avx512};
use super::lanes::{Lanes, Narrow, Portable};

/// The row bits that one pass over the table transforms, in registers.
const PASS_BITS: u32 = 3;

/// So many bytes of the table are transformed on their own first.
const STRETCH_BYTES: usize = 1 << 15;

/// One summand of the score.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub column: u64,
    pub coefficient: i32,
}

/// A `z` whose score is high enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hit {
    pub z: u64,
    pub score: i32,
}

/// The terms of one score. The absolute values of the coefficients total less than 2^31.
pub struct Transform {
    /// For each term, the bits of its column that meet the block, and those of its row and lane.
    high_bits: Vec<u64>,
    places: Vec<u32>,
    coefficients: Vec<i32>,
    bits: u32,
    block_bits: u32,
    reach: i64,
}

impl Transform {
    /// The fewest bits that `z` can have.
    pub const LEAST_BITS: u32 = 4 + PASS_BITS;

    /// A rough cost, by which searches are chosen.
    pub const NANOSECONDS_PER_SCORE: f64 = 0.12;

    /// The scores of all `z` of `bits` bits, in blocks of at most `most_block_bits`.
    pub fn new(
        bits: u32,
        most_block_bits: u32,
        terms: impl ExactSizeIterator<Item = Term>,
    ) -> Self {
        assert!(Self::LEAST_BITS <= most_block_bits && most_block_bits <= bits && bits <= 64);
        // Filling the table must not cost more than transforming it, and small tables stay in cache.
        let wanted = match terms.len() {
            0..=150 => 13,
            151..=600 => 15,
            601..=1_500 => 16,
            1_501..=12_000 => 17,
            12_001..=200_000 => 19,
            _ => 22,
        };
        let block_bits = wanted.min(most_block_bits);
        let place = |term: &Term| term.column as u32 & ((1 << block_bits) - 1);
        let mut terms: Vec<_> = terms.collect();
        terms.sort_unstable_by_key(place);
        let coefficients: Vec<_> = terms.iter().map(|term| term.coefficient).collect();
        Self {
            high_bits: terms.iter().map(|term| term.column >> block_bits).collect(),
            places: terms.iter().map(place).collect(),
            reach: coefficients.iter().map(|&each| i64::from(each).abs()).sum(),
            coefficients,
            bits,
            block_bits,
        }
    }

    /// The low bits of `z` that one block covers.
    pub fn block_bits(&self) -> u32 {
        self.block_bits
    }

    pub fn blocks(&self) -> u64 {
        1 << (self.bits - self.block_bits())
    }

    /// The table that one thread needs.
    pub fn scanner(&self, cpu: Cpu) -> Scanner<'_> {
        fn zeros<V: Lanes>(block_bits: u32) -> Vec<V> {
            vec![V::splat(0); 1 << (block_bits - V::BITS)]
        }
        let table = match cpu.vectors() {
            _ if self.reach >= i16::MAX.into() => Table::Wide(zeros(self.block_bits)),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512 | Vectors::Avx512Popcount if self.block_bits > Self::LEAST_BITS => {
                Table::Avx512(zeros(self.block_bits))
            }
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2 | Vectors::Avx512 | Vectors::Avx512Popcount => {
                Table::Avx2(zeros(self.block_bits))
            }
            #[cfg(target_arch = "aarch64")]
            Vectors::Neon => Table::Neon(zeros(self.block_bits)),
            Vectors::Portable => Table::Narrow(zeros(self.block_bits)),
        };
        Scanner {
            transform: self,
            cpu,
            table,
            signed: self.coefficients.clone(),
            hits: Vec::new(),
        }
    }

    #[inline(always)]
    fn scan<V: Lanes>(
        &self,
        table: &mut [V],
        signed: &mut [i32],
        block: u64,
        below: i32,
        hits: &mut Vec<Hit>,
    ) {
        // In a loop of their own, the signs that the block gives are worked out in vectors.
        let terms = self.high_bits.iter().zip(&self.coefficients);
        for (signed, (high_bits, coefficient)) in signed.iter_mut().zip(terms) {
            let sign = -(((high_bits & block).count_ones() & 1) as i32);
            *signed = (coefficient ^ sign) - sign;
        }
        // Each stretch is filled and transformed while it is in the nearest cache.
        let stretch = (table.len() / 8).min(STRETCH_BYTES / size_of::<V>());
        let mut terms = 0..0;
        for (number, rows) in table.chunks_exact_mut(stretch).enumerate() {
            let end = (((number + 1) * stretch) << V::BITS) as u32;
            terms = terms.end..self.places.partition_point(|&place| place < end);
            rows.fill(V::splat(0));
            for (&place, &signed) in self.places[terms.clone()]
                .iter()
                .zip(&signed[terms.clone()])
            {
                let row = &mut rows[(place >> V::BITS) as usize & (stretch - 1)];
                *row = row.add(V::signed(signed, place as usize % (1 << V::BITS)));
            }
            passes(rows, 1, stretch);
        }
        passes(table, stretch, table.len() / 8);
        last_pass(table, block << self.block_bits(), below, hits);
    }
}

enum Table {
    Narrow(Vec<Narrow>),
    Wide(Vec<Portable<i32>>),
    #[cfg(target_arch = "x86_64")]
    Avx2(Vec<Avx2>),
    #[cfg(target_arch = "x86_64")]
    Avx512(Vec<Avx512>),
    #[cfg(target_arch = "aarch64")]
    Neon(Vec<Neon>),
}

/// One thread's working memory for a [`Transform`].
pub struct Scanner<'a> {
    transform: &'a Transform,
    cpu: Cpu,
    table: Table,
    /// The coefficients, with the signs of the block in hand.
    signed: Vec<i32>,
    hits: Vec<Hit>,
}

impl Scanner<'_> {
    /// Every `z` of one block that scores at least `least`, in no particular order.
    pub fn scan(&mut self, block: u64, least: i64) -> &[Hit] {
        let Self {
            transform,
            cpu,
            table,
            signed,
            hits,
        } = self;
        let below = least
            .saturating_sub(1)
            .clamp(-transform.reach - 1, transform.reach) as i32;
        hits.clear();
        macro_rules! scan {
            ($table:ident) => {
                #[inline(always)]
                || transform.scan($table, signed, block, below, hits)
            };
        }
        match table {
            Table::Narrow(table) => transform.scan(table, signed, block, below, hits),
            Table::Wide(table) => cpu.vectorised(scan!(table)),
            // SAFETY: this table is only made once AVX2 was detected.
            #[cfg(target_arch = "x86_64")]
            Table::Avx2(table) => unsafe { super::cpu::with_avx2(scan!(table)) },
            // SAFETY: likewise for AVX-512.
            #[cfg(target_arch = "x86_64")]
            Table::Avx512(table) => unsafe { super::cpu::with_avx512(scan!(table)) },
            #[cfg(target_arch = "aarch64")]
            Table::Neon(table) => transform.scan(table, signed, block, below, hits),
        }
        hits
    }
}

/// Transforms the row bits whose values are from `stride` up to, and without, `end`.
#[inline(always)]
fn passes<V: Lanes>(table: &mut [V], mut stride: usize, end: usize) {
    while 8 * stride <= end {
        triple_pass(table, stride);
        stride *= 8;
    }
    if 4 * stride == end {
        double_pass(table, stride);
    } else if 2 * stride == end {
        single_pass(table, stride);
    }
}

#[inline(always)]
fn double_pass<V: Lanes>(table: &mut [V], stride: usize) {
    for group in table.chunks_exact_mut(4 * stride) {
        let (low, high) = group.split_at_mut(2 * stride);
        let ((a, b), (c, d)) = (low.split_at_mut(stride), high.split_at_mut(stride));
        for ((a, b), (c, d)) in a.iter_mut().zip(b).zip(c.iter_mut().zip(d)) {
            let [e, f, g, h] = [a.add(*b), a.sub(*b), c.add(*d), c.sub(*d)];
            (*a, *b, *c, *d) = (e.add(g), f.add(h), e.sub(g), f.sub(h));
        }
    }
}

#[inline(always)]
fn single_pass<V: Lanes>(table: &mut [V], stride: usize) {
    for group in table.chunks_exact_mut(2 * stride) {
        let (low, high) = group.split_at_mut(stride);
        for (a, b) in low.iter_mut().zip(high) {
            (*a, *b) = (a.add(*b), a.sub(*b));
        }
    }
}

/// Transforms three row bits, from the one whose value is `stride` upwards.
#[inline(always)]
fn triple_pass<V: Lanes>(table: &mut [V], stride: usize) {
    if stride == 1 {
        for rows in table.as_chunks_mut::<8>().0 {
            *rows = third_stage(two_stages(*rows));
        }
        return;
    }
    for group in table.chunks_exact_mut(8 * stride) {
        let [a, b, c, d, e, f, g, h] = eighths(group);
        for i in 0..a.len() {
            [a[i], b[i], c[i], d[i], e[i], f[i], g[i], h[i]] =
                third_stage(two_stages([a[i], b[i], c[i], d[i], e[i], f[i], g[i], h[i]]));
        }
    }
}

/// Transforms the top three row bits, and collects the scores above `below`.
#[inline(always)]
fn last_pass<V: Lanes>(table: &mut [V], first_z: u64, below: i32, hits: &mut Vec<Hit>) {
    let [a, b, c, d, e, f, g, h] = eighths(table);
    let (stride, bar) = (a.len(), V::splat(below));
    for i in 0..stride {
        let r = two_stages([a[i], b[i], c[i], d[i], e[i], f[i], g[i], h[i]]);
        // The greater of x + y and x - y is x + |y|, which halves the last stage.
        let low = r[0].add(r[4].abs()).max(r[1].add(r[5].abs()));
        let high = r[2].add(r[6].abs()).max(r[3].add(r[7].abs()));
        if !low.max(high).any_above(bar) {
            continue;
        }
        let rows = third_stage(r);
        // One loop over two rows' hits at a time mispredicts less than a test of each row.
        for (pair, rows) in rows.as_chunks::<2>().0.iter().enumerate() {
            let mut found = u64::from(rows[0].above(bar)) | u64::from(rows[1].above(bar)) << 32;
            while found != 0 {
                let (second, lane) = (
                    found.trailing_zeros() as usize / 32,
                    found.trailing_zeros() as usize % 32,
                );
                let place = ((2 * pair + second) * stride + i) << V::BITS | lane;
                hits.push(Hit {
                    z: first_z | place as u64,
                    score: rows[second].get(lane),
                });
                found &= found - 1;
            }
        }
    }
}

/// Eight slices of one length, cut so that the compiler knows it and drops the bounds checks.
#[inline(always)]
fn eighths<V>(rows: &mut [V]) -> [&mut [V]; 8] {
    let length = rows.len() / 8;
    let (a, rest) = rows.split_at_mut(length);
    let (b, rest) = rest.split_at_mut(length);
    let (c, rest) = rest.split_at_mut(length);
    let (d, rest) = rest.split_at_mut(length);
    let (e, rest) = rest.split_at_mut(length);
    let (f, rest) = rest.split_at_mut(length);
    let (g, rest) = rest.split_at_mut(length);
    [a, b, c, d, e, f, g, &mut rest[..length]]
}

#[inline(always)]
fn two_stages<V: Lanes>([a, b, c, d, e, f, g, h]: [V; 8]) -> [V; 8] {
    let [a, b, c, d] = [a.add(b), a.sub(b), c.add(d), c.sub(d)];
    let [e, f, g, h] = [e.add(f), e.sub(f), g.add(h), g.sub(h)];
    [
        a.add(c),
        b.add(d),
        a.sub(c),
        b.sub(d),
        e.add(g),
        f.add(h),
        e.sub(g),
        f.sub(h),
    ]
}

#[inline(always)]
fn third_stage<V: Lanes>([a, b, c, d, e, f, g, h]: [V; 8]) -> [V; 8] {
    [
        a.add(e),
        b.add(f),
        c.add(g),
        d.add(h),
        a.sub(e),
        b.sub(f),
        c.sub(g),
        d.sub(h),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn every_path_finds_the_scores_of_the_definition() {
        let mut random = Random::new(9);
        for (bits, largest) in (7..=16).flat_map(|bits| [(bits, 3), (bits, 9000)]) {
            let mut term = |_| Term {
                column: random.word() >> (64 - bits),
                coefficient: random.below(2 * largest + 1) as i32 - largest as i32,
            };
            // With many terms, a block has several stretches.
            let terms: Vec<_> = (0..if bits == 16 { 601 } else { 30 })
                .map(&mut term)
                .collect();
            let score = |z: u64| -> i32 {
                let sign = |term: &Term| 1 - 2 * ((term.column & z).count_ones() as i32 % 2);
                terms.iter().map(|term| sign(term) * term.coefficient).sum()
            };
            let all: Vec<_> = (0..1 << bits).map(|z| Hit { z, score: score(z) }).collect();
            let transform = Transform::new(bits, bits, terms.iter().copied());
            for (cpu, least) in Cpu::all()
                .into_iter()
                .flat_map(|cpu| [i64::MIN, 3 * largest as i64, i64::MAX].map(|least| (cpu, least)))
            {
                let mut scanner = transform.scanner(cpu);
                let blocks = 0..transform.blocks();
                let mut found: Vec<_> = blocks
                    .flat_map(|b| scanner.scan(b, least).to_vec())
                    .collect();
                found.sort();
                assert_eq!(
                    found,
                    all.iter()
                        .copied()
                        .filter(|hit| least <= hit.score.into())
                        .collect::<Vec<_>>()
                );
            }
        }
    }
}
