//! Kernels on packed bits: chasing a row, adding shifted words, counting, transposing.
//!
//! They are portable and written so that the compiler vectorises them inside [`Cpu::vectorised`].

use super::Cpu;

/// A row of lights, packed.
#[derive(Clone, Copy)]
pub enum Lights<'a> {
    /// Every word is this one, which leaves the nearest cache to the presses.
    Alike(u64),
    Held(&'a [u64]),
}

/// One step of light chasing: `above ^= lights ^ here ^ (here << 1) ^ (here >> 1)`. If `COUNTS`, it
/// gives the presses in `here`, which are at hand anyway.
///
/// `here` has a zero word before and after the row, so that no word is a special case. The caller
/// clears the bits past the last column.
pub fn chase_row<const COUNTS: bool>(
    cpu: Cpu,
    above: &mut [u64],
    here: &[u64],
    lights: Lights<'_>,
) -> u64 {
    #[inline(always)]
    fn chase<const COUNTS: bool>(
        above: &mut [u64],
        here: &[u64],
        lights: impl Fn(usize) -> u64,
    ) -> u64 {
        let words = above.len();
        let (before, middle, after) = (&here[..words], &here[1..=words], &here[2..words + 2]);
        let mut count = 0;
        for i in 0..words {
            let left = middle[i] << 1 | before[i] >> 63;
            let right = middle[i] >> 1 | after[i] << 63;
            above[i] ^= lights(i) ^ middle[i] ^ left ^ right;
            count += if COUNTS {
                middle[i].count_ones().into()
            } else {
                0
            };
        }
        count
    }
    cpu.vectorised(
        #[inline(always)]
        move || match lights {
            Lights::Alike(word) => chase::<COUNTS>(above, here, |_| word),
            Lights::Held(row) => {
                let row = &row[..above.len()];
                chase::<COUNTS>(above, here, |i| row[i])
            }
        },
    )
}

/// `target ^= source << shift`, on numbers stored least word first. `target` must hold the result.
pub fn xor_shifted(cpu: Cpu, target: &mut [u64], source: &[u64], shift: usize) {
    let Some(&last) = source.last() else { return };
    let (target, bits) = (&mut target[shift / 64..], shift % 64);
    // In two steps, because a shift by 64 is not defined.
    let carry = move |word: u64| word >> 1 >> (63 - bits);
    target[0] ^= source[0] << bits;
    let rest = &mut target[1..];
    // By value, or the compiler reloads `bits` for each word and gives up on vectors.
    cpu.vectorised(
        #[inline(always)]
        move || {
            for ((word, &low), &high) in rest.iter_mut().zip(source).zip(&source[1..]) {
                *word ^= high << bits | carry(low);
            }
        },
    );
    if carry(last) != 0 {
        target[source.len()] ^= carry(last);
    }
}

/// `target ^= source`.
#[inline(always)]
pub fn xor_words(target: &mut [u64], source: &[u64]) {
    for (word, other) in target.iter_mut().zip(source) {
        *word ^= other;
    }
}

/// The number of set bits.
pub fn count_ones(cpu: Cpu, words: &[u64]) -> u64 {
    cpu.vectorised(
        #[inline(always)]
        || words.iter().map(|word| u64::from(word.count_ones())).sum(),
    )
}

/// The number of bits in which `a` and `b` differ.
#[inline(always)]
pub fn distance(a: &[u64], b: &[u64]) -> u64 {
    a.iter()
        .zip(b)
        .map(|(a, b)| u64::from((a ^ b).count_ones()))
        .sum()
}

/// Exchanges bit `j` of word `i` with bit `i` of word `j`.
pub fn transpose_block(block: &mut [u64; 64]) {
    let (mut half, mut mask) = (32, u64::MAX >> 32);
    while half > 0 {
        for pair in block.chunks_exact_mut(2 * half) {
            let (upper, lower) = pair.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> half ^ *lower) & mask;
                *upper ^= differing << half;
                *lower ^= differing;
            }
        }
        half /= 2;
        mask ^= mask << half;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    fn words(random: &mut Random, count: usize) -> Vec<u64> {
        (0..count).map(|_| random.word()).collect()
    }

    fn bit(words: &[u64], index: usize) -> bool {
        words
            .get(index / 64)
            .is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    #[test]
    fn every_path_chases_a_row_as_the_rule_says() {
        let mut random = Random::new(1);
        for (cpu, count) in Cpu::all()
            .into_iter()
            .flat_map(|cpu| (1..40).map(move |n| (cpu, n)))
        {
            let (above, lights) = (words(&mut random, count), words(&mut random, count));
            let here = [vec![0], words(&mut random, count), vec![0]].concat();
            let mut next = above.clone();
            let (mut on, mut held_on) = (above.clone(), above.clone());
            chase_row::<false>(cpu, &mut on, &here, Lights::Alike(u64::MAX));
            chase_row::<false>(
                cpu,
                &mut held_on,
                &here,
                Lights::Held(&vec![u64::MAX; count]),
            );
            assert_eq!(on, held_on);
            let pressed = chase_row::<true>(cpu, &mut next, &here, Lights::Held(&lights));
            assert_eq!(pressed, count_ones(cpu, &here));
            for i in 0..64 * count {
                let pressed = bit(&here, i + 63) ^ bit(&here, i + 64) ^ bit(&here, i + 65);
                assert_eq!(bit(&next, i), bit(&above, i) ^ bit(&lights, i) ^ pressed);
            }
        }
    }

    #[test]
    fn every_path_shifts_and_counts_bit_by_bit() {
        let mut random = Random::new(2);
        for (cpu, shift) in Cpu::all()
            .into_iter()
            .flat_map(|cpu| (0..130).map(move |s| (cpu, s)))
        {
            let (before, source) = (words(&mut random, 40), words(&mut random, shift % 37));
            let mut after = before.clone();
            xor_shifted(cpu, &mut after, &source, shift);
            let expected = |i: usize| bit(&before, i) ^ (i >= shift && bit(&source, i - shift));
            assert!((0..2560).all(|i| bit(&after, i) == expected(i)));
            assert_eq!(
                count_ones(cpu, &after),
                (0..2560).filter(|&i| expected(i)).count() as u64
            );
        }
    }

    #[test]
    fn transposing_exchanges_rows_and_columns() {
        let mut random = Random::new(3);
        let before: [u64; 64] = std::array::from_fn(|_| random.word());
        let mut after = before;
        transpose_block(&mut after);
        assert!((0..4096).all(|i| bit(&after, i) == bit(&before, i % 64 * 64 + i / 64)));
    }
}
