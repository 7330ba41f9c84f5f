//! A Bloom filter that tests every sum of two lists of hashes, sixteen sums at a time.
//!
//! It is a blocked filter (Putze, Sanders and Singler, "Cache-, hash- and space-efficient Bloom
//! filters", 2007): a hash names one line, one word in it, and four bits in that word.
//!
//! ```text
//!          32 bits        8 bits    4 x 5 bits    4 bits
//! hash = [ line number  |  spare  |  bit places  |  word  ]
//! ```
//!
//! Sums are exclusive-ors. So hashes that share a line still do after the same hash is added to
//! each, and one shuffle of that line fetches all their words: no gather from memory is needed.

use super::Cpu;
use super::cpu::Vectors;

const WORDS: usize = 16;
const PLACE_SHIFTS: [u32; 4] = [4, 9, 14, 19];

/// The hashes of the shorter list that go through the longer together, so their lines stay in cache.
const SHORT_STRETCH: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([u32; WORDS]);

/// A set of hashes that may hold a few too many, but never one too few.
pub struct Bloom {
    /// Their number is a power of two.
    lines: Vec<Line>,
}

impl Bloom {
    /// An empty filter with about a word for each of so many hashes.
    pub fn with_room(hashes: usize) -> Self {
        Self {
            lines: vec![Line([0; WORDS]); (hashes * 2 / 3 / WORDS).next_power_of_two()],
        }
    }

    #[inline(always)]
    fn line_of(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.lines.len() - 1)
    }

    pub fn insert(&mut self, hash: u64) {
        let line = self.line_of(hash);
        self.lines[line].0[hash as usize % WORDS] |= bits_of(hash as u32);
    }

    #[inline(always)]
    pub fn may_hold(&self, hash: u64) -> bool {
        has(&self.lines[self.line_of(hash)], hash as u32)
    }

    /// Shows `visit` each `[i, j]` for which the filter may hold `lists[0][i] ^ lists[1][j] ^ offset`,
    /// some at a time, with the number of sums tested since its last call.
    pub fn for_sums<E>(
        &self,
        cpu: Cpu,
        lists: [&[u64]; 2],
        offset: u64,
        mut visit: impl FnMut(&[[u32; 2]], usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let is_turned = lists[0].len() < lists[1].len();
        let [long, short] = if is_turned {
            [lists[1], lists[0]]
        } else {
            lists
        };
        let mut found = Vec::new();
        let mut hand_over = |found: &mut Vec<[u32; 2]>, tested| {
            found
                .iter_mut()
                .filter(|_| is_turned)
                .for_each(|pair| pair.reverse());
            let visited = visit(found, tested);
            found.clear();
            visited
        };
        if short.len() < 4 || long.len() < self.lines.len() {
            for (first, hashes) in (0..).step_by(1 << 16).zip(long.chunks(1 << 16)) {
                for (j, other) in (0..).zip(short) {
                    cpu.vectorised(
                        #[inline(always)]
                        || self.one_at_a_time(hashes, other ^ offset, [first, j], &mut found),
                    );
                    hand_over(&mut found, hashes.len())?;
                }
            }
            return Ok(());
        }
        let (long, short) = (
            Sorted::by_line(long, 0, self),
            Sorted::by_line(short, offset, self),
        );
        let short = short.entries();
        for others in short.chunks(SHORT_STRETCH) {
            for first in (0..self.lines.len()).step_by(1 << 10) {
                let lines = first..self.lines.len().min(first + (1 << 10));
                let tested = others.len() * (long.starts[lines.end] - long.starts[first]) as usize;
                match cpu.vectors() {
                    Vectors::Portable => self.by_lines(&long, lines, others, &mut found, held),
                    // SAFETY: only detection of AVX2 makes this variant.
                    #[cfg(target_arch = "x86_64")]
                    Vectors::Avx2 => unsafe {
                        super::cpu::with_avx2(
                            #[inline(always)]
                            || {
                                self.by_lines(
                                    &long,
                                    lines,
                                    others,
                                    &mut found,
                                    #[inline(always)]
                                    |line, keys, other| held_avx2(line, keys, other),
                                )
                            },
                        )
                    },
                    // SAFETY: likewise for AVX-512.
                    #[cfg(target_arch = "x86_64")]
                    Vectors::Avx512 | Vectors::Avx512Popcount => unsafe {
                        super::cpu::with_avx512(
                            #[inline(always)]
                            || {
                                self.by_lines(
                                    &long,
                                    lines,
                                    others,
                                    &mut found,
                                    #[inline(always)]
                                    |line, keys, other| held_avx512(line, keys, other),
                                )
                            },
                        )
                    },
                    // SAFETY: likewise for NEON.
                    #[cfg(target_arch = "aarch64")]
                    Vectors::Neon => self.by_lines(
                        &long,
                        lines,
                        others,
                        &mut found,
                        |line, keys, other| unsafe { held_neon(line, keys, other) },
                    ),
                }
                hand_over(&mut found, tested)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn one_at_a_time(
        &self,
        hashes: &[u64],
        other: u64,
        [first, j]: [u32; 2],
        found: &mut Vec<[u32; 2]>,
    ) {
        for (i, hash) in (first..).zip(hashes) {
            if self.may_hold(hash ^ other) {
                found.push([i, j]);
            }
        }
    }

    /// `held` gives a bit for each of the keys that the line has, once another key is added to them.
    #[inline(always)]
    fn by_lines(
        &self,
        long: &Sorted,
        lines: std::ops::Range<usize>,
        others: &[Entry],
        found: &mut Vec<[u32; 2]>,
        held: impl Fn(&Line, Keys<'_>, u32) -> u32,
    ) {
        let (all_lines, mask) = (&self.lines[..], self.lines.len() - 1);
        assert!(!all_lines.is_empty());
        for line in lines {
            let (start, end) = (long.starts[line] as usize, long.starts[line + 1] as usize);
            for first in (start..end).step_by(WORDS) {
                let all = long.keys[first..]
                    .first_chunk()
                    .expect("the keys are padded");
                let keys = Keys {
                    all,
                    used: (end - first).min(WORDS),
                };
                for other in others {
                    let mut lanes = held(
                        &all_lines[(line ^ other.line as usize) & mask],
                        keys,
                        other.key,
                    );
                    while lanes != 0 {
                        found.push([
                            long.places[first + lanes.trailing_zeros() as usize],
                            other.place,
                        ]);
                        lanes &= lanes - 1;
                    }
                }
            }
        }
    }
}

/// A vector of the low halves of hashes, of which the first few count.
#[derive(Clone, Copy)]
struct Keys<'a> {
    all: &'a [u32; WORDS],
    used: usize,
}

struct Entry {
    line: u32,
    key: u32,
    place: u32,
}

/// A list of hashes in the order of their lines.
struct Sorted {
    /// Where each line's hashes start, and where the last one's end.
    starts: Vec<u32>,
    /// The low half of each hash, and then a vector of padding.
    keys: Vec<u32>,
    /// Where each was in the list.
    places: Vec<u32>,
}

impl Sorted {
    fn by_line(hashes: &[u64], offset: u64, filter: &Bloom) -> Self {
        let mut starts = vec![0_u32; filter.lines.len() + 1];
        hashes
            .iter()
            .for_each(|hash| starts[filter.line_of(hash ^ offset)] += 1);
        (1..starts.len()).for_each(|line| starts[line] += starts[line - 1]);
        let (mut keys, mut places) = (vec![0; hashes.len() + WORDS], vec![0; hashes.len()]);
        for (place, hash) in (0..).zip(hashes) {
            let next = &mut starts[filter.line_of(hash ^ offset)];
            *next -= 1;
            (keys[*next as usize], places[*next as usize]) = ((hash ^ offset) as u32, place);
        }
        Self {
            starts,
            keys,
            places,
        }
    }

    fn entries(&self) -> Vec<Entry> {
        let lines = (0..).zip(self.starts.windows(2));
        let indexes = lines.flat_map(|(line, ends)| {
            (ends[0] as usize..ends[1] as usize).map(move |index| (line, index))
        });
        indexes
            .map(|(line, index)| Entry {
                line,
                key: self.keys[index],
                place: self.places[index],
            })
            .collect()
    }
}

#[inline(always)]
fn bits_of(key: u32) -> u32 {
    PLACE_SHIFTS
        .iter()
        .fold(0, |bits, shift| bits | 1_u32.wrapping_shl(key >> shift))
}

#[inline(always)]
fn has(line: &Line, key: u32) -> bool {
    let word = line.0[key as usize % WORDS];
    PLACE_SHIFTS
        .iter()
        .fold(1, |all, shift| all & word.wrapping_shr(key >> shift))
        == 1
}

#[inline(always)]
fn held(line: &Line, keys: Keys<'_>, other: u32) -> u32 {
    let used = (0..).zip(&keys.all[..keys.used]);
    used.fold(0, |lanes, (lane, key)| {
        lanes | u32::from(has(line, key ^ other)) << lane
    })
}

#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx512f")]
fn held_avx512(line: &Line, keys: Keys<'_>, other: u32) -> u32 {
    use std::arch::x86_64::*;
    // SAFETY: both arrays are 64 bytes long.
    let [line, own] =
        [&line.0, keys.all].map(|words| unsafe { _mm512_loadu_si512(words.as_ptr().cast()) });
    let sums = _mm512_xor_si512(own, _mm512_set1_epi32(other as i32));
    let words = _mm512_permutexvar_epi32(sums, line);
    // A rotation heeds only the low five bits of its count.
    let [a, b, c, d] = PLACE_SHIFTS.map(|shift| {
        _mm512_rorv_epi32(
            words,
            _mm512_srlv_epi32(sums, _mm512_set1_epi32(shift as i32)),
        )
    });
    let used = _mm512_maskz_set1_epi32(((1_u32 << keys.used) - 1) as u16, 1);
    _mm512_test_epi32_mask(
        _mm512_and_si512(_mm512_and_si512(a, b), c),
        _mm512_and_si512(d, used),
    )
    .into()
}

#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx2")]
fn held_avx2(line: &Line, keys: Keys<'_>, other: u32) -> u32 {
    use std::arch::x86_64::*;
    // SAFETY: each half of the sixteen words is 32 bytes long.
    let half = |words: &[u32; WORDS], first: usize| unsafe {
        _mm256_loadu_si256(words[first..].as_ptr().cast())
    };
    let eight = |first: usize| {
        let sums = _mm256_xor_si256(half(keys.all, first), _mm256_set1_epi32(other as i32));
        let [low, high] = [0, 8].map(|first| {
            _mm256_castsi256_ps(_mm256_permutevar8x32_epi32(half(&line.0, first), sums))
        });
        let words = _mm256_castps_si256(_mm256_blendv_ps(
            low,
            high,
            _mm256_castsi256_ps(_mm256_slli_epi32::<28>(sums)),
        ));
        // Each wanted bit is shifted to the top of its lane.
        let [a, b, c, d] = PLACE_SHIFTS.map(|shift| {
            let places = _mm256_srlv_epi32(sums, _mm256_set1_epi32(shift as i32));
            _mm256_sllv_epi32(words, _mm256_andnot_si256(places, _mm256_set1_epi32(31)))
        });
        _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_and_si256(
            _mm256_and_si256(a, b),
            _mm256_and_si256(c, d),
        ))) as u32
    };
    (eight(0) | if keys.used > 8 { eight(8) << 8 } else { 0 }) & ((1 << keys.used) - 1)
}

#[cfg(target_arch = "aarch64")]
#[inline]
#[target_feature(enable = "neon")]
fn held_neon(line: &Line, keys: Keys<'_>, other: u32) -> u32 {
    use std::arch::aarch64::*;
    // SAFETY: a line is 64 bytes long.
    let line = unsafe { vld1q_u8_x4(line.0.as_ptr().cast()) };
    // SAFETY: four words fill a register.
    let load = |words: &[u32; 4]| unsafe { vld1q_u32(words.as_ptr()) };
    let four = |own: &[u32; 4]| {
        let sums = veorq_u32(load(own), vdupq_n_u32(other));
        let bytes = vmlaq_n_u32(
            vdupq_n_u32(0x0302_0100),
            vandq_u32(sums, vdupq_n_u32(15)),
            0x0404_0404,
        );
        let words = vreinterpretq_u32_u8(vqtbl4q_u8(line, vreinterpretq_u8_u32(bytes)));
        // Each wanted bit is shifted to the top of its lane.
        let [a, b, c, d] = PLACE_SHIFTS.map(|shift| {
            let places = vshlq_u32(sums, vdupq_n_s32(-(shift as i32)));
            vshlq_u32(
                words,
                vreinterpretq_s32_u32(vbicq_u32(vdupq_n_u32(31), places)),
            )
        });
        let all = vreinterpretq_s32_u32(vandq_u32(vandq_u32(a, b), vandq_u32(c, d)));
        vaddvq_u32(vandq_u32(vcltzq_s32(all), load(&[1, 2, 4, 8])))
    };
    let used = keys.all.as_chunks().0[..keys.used.div_ceil(4)].iter().rev();
    used.fold(0, |lanes, own| lanes << 4 | four(own)) & ((1 << keys.used) - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn every_path_finds_the_sums_that_single_tests_find() {
        let mut random = Random::new(4);
        for round in 0..60 {
            let lengths = [random.below(9), random.below(150), random.below(3000)];
            let [one, other] = [0, 1].map(|side| {
                Vec::from_iter(
                    (0..lengths[(round + side * (1 + round / 3 % 2)) % 3]).map(|_| random.word()),
                )
            });
            let (offset, mut filter) = (
                random.word(),
                Bloom::with_room([10, 900, 40_000][random.below(3)]),
            );
            let pairs =
                || (0..one.len() as u32).flat_map(|i| (0..other.len() as u32).map(move |j| [i, j]));
            let sum = |[i, j]: [u32; 2]| one[i as usize] ^ other[j as usize] ^ offset;
            pairs()
                .step_by(97)
                .for_each(|pair| filter.insert(sum(pair)));
            assert!(pairs().step_by(97).all(|pair| filter.may_hold(sum(pair))));
            let expected: Vec<_> = pairs().filter(|&pair| filter.may_hold(sum(pair))).collect();
            for cpu in Cpu::all() {
                let (mut found, mut tested) = (Vec::new(), 0);
                let visited = filter.for_sums(cpu, [&one, &other], offset, |pairs, count| {
                    found.extend_from_slice(pairs);
                    tested += count;
                    Ok::<_, ()>(())
                });
                found.sort_unstable();
                assert_eq!(
                    (visited, tested, &found),
                    (Ok(()), one.len() * other.len(), &expected),
                    "{cpu:?}"
                );
            }
        }
    }
}
