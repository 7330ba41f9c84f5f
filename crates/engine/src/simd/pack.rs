//! Checking a row of text and packing it into bits, in one pass.

use super::Cpu;

/// Sets bit `i` of `words` where byte `i` of `text` is `on`, and clears the bits past the text.
///
/// Tells whether every byte is `on` or `off`. `words` holds one word for each 64 bytes begun.
#[inline]
pub fn pack(cpu: Cpu, text: &[u8], on: u8, off: u8, words: &mut [u64]) -> bool {
    let (blocks, tail) = text.as_chunks::<64>();
    let (whole, last) = words.split_at_mut(blocks.len());
    let mut clean = blocks.is_empty() || pack_blocks(cpu, blocks, on, off, whole);
    if let [last] = last {
        (*last, clean) = tail.iter().rev().fold((0, clean), |(word, clean), &byte| {
            (
                word << 1 | u64::from(byte == on),
                clean & ((byte == on) | (byte == off)),
            )
        });
    }
    clean
}

#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn pack_blocks(cpu: Cpu, blocks: &[[u8; 64]], on: u8, off: u8, words: &mut [u64]) -> bool {
    #[cfg(target_arch = "x86_64")]
    if cpu.has_avx2() {
        // SAFETY: `has_avx2` is only true after AVX2 was detected.
        return unsafe { pack_avx2(blocks, on, off, words) };
    }
    pack_portable(blocks, on, off, words)
}

/// Compares eight bytes at a time inside a word.
fn pack_portable(blocks: &[[u8; 64]], on: u8, off: u8, words: &mut [u64]) -> bool {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const LOW: u64 = ONES * 0x7f;
    /// Multiplying by this moves the lowest bit of each byte into the top byte, in order.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    // 1 in each byte that equals the mark: adding 0x7f carries into the top bit of any other.
    let equal = |bytes: u64, mark: u8| {
        let difference = bytes ^ (ONES * u64::from(mark));
        !(((difference & LOW) + LOW) | difference) >> 7 & ONES
    };
    let mut known = ONES;
    for (block, word) in blocks.iter().zip(words) {
        *word = block
            .as_chunks::<8>()
            .0
            .iter()
            .rev()
            .fold(0, |word, &bytes| {
                let bytes = u64::from_le_bytes(bytes);
                let lit = equal(bytes, on);
                known &= lit | equal(bytes, off);
                word << 8 | lit.wrapping_mul(GATHER) >> 56
            });
    }
    known == ONES
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn pack_avx2(blocks: &[[u8; 64]], on: u8, off: u8, words: &mut [u64]) -> bool {
    use std::arch::x86_64::*;

    let (on, off) = (_mm256_set1_epi8(on as i8), _mm256_set1_epi8(off as i8));
    let mut known = _mm256_set1_epi8(-1);
    for (block, word) in blocks.iter().zip(words) {
        let mut bits = 0;
        for (half, bytes) in block.as_chunks::<32>().0.iter().enumerate() {
            // SAFETY: `bytes` holds the 32 bytes that are loaded, and the load needs no alignment.
            let bytes = unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) };
            let lit = _mm256_cmpeq_epi8(bytes, on);
            known = _mm256_and_si256(known, _mm256_or_si256(lit, _mm256_cmpeq_epi8(bytes, off)));
            bits |= u64::from(_mm256_movemask_epi8(lit) as u32) << (32 * half);
        }
        *word = bits;
    }
    _mm256_movemask_epi8(known) == -1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn every_path_packs_and_checks_as_the_plain_method_does() {
        let mut random = Random::new(1);
        for round in 0..3000 {
            let (on, off) = (random.word() as u8, random.word() as u8);
            let mut text: Vec<u8> = (0..round % 300)
                .map(|_| [on, off][random.below(2)])
                .collect();
            if !text.is_empty() && random.chance(1, 2) {
                let at = random.below(text.len());
                text[at] ^= 1 << random.below(8);
            }
            let mut expected = vec![0; text.len().div_ceil(64)];
            for (at, &byte) in text.iter().enumerate() {
                expected[at / 64] |= u64::from(byte == on) << (at % 64);
            }
            let clean = text.iter().all(|&byte| byte == on || byte == off);
            for cpu in Cpu::all() {
                let mut words = vec![u64::MAX; expected.len()];
                assert_eq!(pack(cpu, &text, on, off, &mut words), clean);
                assert_eq!(words, expected);
            }
        }
    }
}
