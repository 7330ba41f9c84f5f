//! Checking a row of text and turning each byte into a cell, in one pass.

use super::Cpu;

/// The cell that each of some ASCII bytes stands for. A cell is a byte, or an enum that fits one.
#[derive(Debug)]
pub struct Alphabet<Cell> {
    cells: [Option<Cell>; 256],
    /// For each low nibble, the first byte that has it, or else a byte that cannot match.
    #[cfg(target_arch = "x86_64")]
    by_nibble: ([u8; 16], [Cell; 16]),
}

impl<Cell: Copy + Eq + Default> Alphabet<Cell> {
    /// A row is fastest if none of its bytes shares its low nibble with an earlier entry.
    pub const fn new(entries: &[(u8, Cell)]) -> Self {
        const { assert!(size_of::<Cell>() == 1) };
        let mut alphabet = Self {
            cells: [None; 256],
            #[cfg(target_arch = "x86_64")]
            by_nibble: ([0xff; 16], [entries[0].1; 16]),
        };
        let mut index = entries.len();
        while index > 0 {
            index -= 1;
            let (byte, cell) = entries[index];
            assert!(byte.is_ascii());
            alphabet.cells[byte as usize] = Some(cell);
            #[cfg(target_arch = "x86_64")]
            {
                alphabet.by_nibble.0[byte as usize % 16] = byte;
                alphabet.by_nibble.1[byte as usize % 16] = cell;
            }
        }
        alphabet
    }

    /// Appends a cell for each byte of `text`. If one is unknown, appends nothing and gives false.
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn translate(&self, cpu: Cpu, text: &[u8], cells: &mut Vec<Cell>) -> bool {
        let start = cells.len();
        #[cfg(target_arch = "x86_64")]
        if cpu.has_avx2() {
            // SAFETY: `has_avx2` is only true after AVX2 was detected.
            unsafe { self.translate_avx2(text, cells) };
        }
        let mut known = true;
        cells.extend(text[cells.len() - start..].iter().map(|&byte| {
            let cell = self.cells[usize::from(byte)];
            known &= cell.is_some();
            cell.unwrap_or_default()
        }));
        if !known {
            cells.truncate(start);
        }
        known
    }

    /// Appends blocks of 32 cells, until one has a byte that the nibble tables lack.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn translate_avx2(&self, text: &[u8], cells: &mut Vec<Cell>) {
        use std::arch::x86_64::*;
        use std::mem::{transmute, transmute_copy};

        let (bytes, values) = self.by_nibble;
        // SAFETY: each table, taken twice, is 32 initialised bytes: a cell is one byte without padding.
        let (bytes, values) = unsafe {
            (
                transmute::<[[u8; 16]; 2], __m256i>([bytes; 2]),
                transmute_copy::<[[Cell; 16]; 2], __m256i>(&[values; 2]),
            )
        };
        for &block in text.as_chunks::<32>().0 {
            // SAFETY: any 32 bytes are a vector.
            let block = unsafe { transmute::<[u8; 32], __m256i>(block) };
            // A byte past ASCII selects 0, which it does not equal.
            let known = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(bytes, block), block);
            if _mm256_movemask_epi8(known) != -1 {
                return;
            }
            // SAFETY: every byte of the block is ASCII, so each selects a byte of `values`: a cell.
            cells.extend(unsafe {
                transmute_copy::<__m256i, [Cell; 32]>(&_mm256_shuffle_epi8(values, block))
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn every_path_translates_and_checks_as_the_plain_method_does() {
        let mut random = Random::new(1);
        for round in 0..3000 {
            let mut bytes: Vec<u8> = (0..128).collect();
            random.shuffle(&mut bytes);
            let entries: Vec<_> = bytes.into_iter().zip(1..=7_u8).collect();
            let mut text: Vec<u8> = (0..=round % 200)
                .map(|_| entries[random.below(7)].0)
                .collect();
            if random.chance(1, 2) {
                text[random.below(round % 200 + 1)] = random.word() as u8;
            }
            let find = |byte| {
                entries
                    .iter()
                    .find(|entry| entry.0 == byte)
                    .map(|entry| entry.1)
            };
            let expected: Option<Vec<u8>> = text.iter().copied().map(find).collect();
            for cpu in Cpu::all() {
                let mut cells = vec![9];
                let known = Alphabet::new(&entries).translate(cpu, &text, &mut cells);
                assert_eq!((known, cells[0]), (expected.is_some(), 9));
                assert_eq!(cells[1..], expected.clone().unwrap_or_default());
            }
        }
    }
}
