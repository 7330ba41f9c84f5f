//! Rows of residues: a bit each modulo 2, and a byte each otherwise.

use crate::algebra::Modulus;

/// How a row holds its slots. Modulo 2, slot `s` is bit `s % 8` of byte `s / 8`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packing {
    pub(super) modulus: Modulus,
}

impl Packing {
    #[inline]
    pub(super) fn is_packed(self) -> bool {
        self.modulus.get() == 2
    }

    /// The slots in a row of so many bytes.
    pub(super) fn slots(self, bytes: usize) -> usize {
        if self.is_packed() { bytes * 8 } else { bytes }
    }

    #[inline]
    pub(super) fn get(self, row: &[u8], slot: usize) -> u8 {
        if self.is_packed() {
            row[slot / 8] >> (slot % 8) & 1
        } else {
            row[slot]
        }
    }

    /// Takes `value` from one slot.
    #[inline]
    pub(super) fn lower(self, row: &mut [u8], slot: usize, value: u8) {
        if self.is_packed() {
            row[slot / 8] ^= value << (slot % 8);
        } else {
            row[slot] = self.modulus.subtract(row[slot], value);
        }
    }

    #[inline]
    pub(super) fn subtract(self, row: &mut [u8], other: &[u8]) {
        if self.is_packed() {
            self.modulus.combine(
                row,
                other,
                #[inline(always)]
                |a, b| a ^ b,
            );
        } else {
            self.modulus.subtract_row(row, other);
        }
    }

    /// The sum of the products, over the shorter row.
    pub(super) fn dot(self, a: &[u8], b: &[u8]) -> u8 {
        if !self.is_packed() {
            return self.modulus.dot(a, b);
        }
        let folded = words(a).zip(words(b)).fold(0, |sum, (a, b)| sum ^ a & b);
        folded.count_ones() as u8 & 1
    }

    /// The slots that are not 0, with their values.
    pub(super) fn nonzero(self, row: &[u8]) -> impl Iterator<Item = (usize, u8)> + '_ {
        let (bits, mask) = if self.is_packed() { (1, 1) } else { (8, 255) };
        words(row).enumerate().flat_map(move |(index, mut word)| {
            std::iter::from_fn(move || {
                (word != 0).then(|| {
                    let lane = word.trailing_zeros() / bits;
                    let value = word >> (lane * bits) & mask;
                    word ^= value << (lane * bits);
                    (self.slots(index * 8) + lane as usize, value as u8)
                })
            })
        })
    }
}

fn words(row: &[u8]) -> impl Iterator<Item = u64> + '_ {
    row.as_chunks()
        .0
        .iter()
        .map(|&word| u64::from_le_bytes(word))
}
