//! Linear algebra on vectors of up to 128 bits.

use crate::algebra::set_bits;

/// A linear map, applied by one table look-up for each byte.
pub struct LinearMap(Vec<[u128; 256]>);

impl LinearMap {
    /// The map that sends bit `i` to `images[i]`.
    pub fn new(images: &[u128]) -> Self {
        let table = |images: &[u128]| {
            let mut table = [0; 256];
            for byte in 1..1usize << images.len() {
                table[byte] = table[byte & (byte - 1)] ^ images[byte.trailing_zeros() as usize];
            }
            table
        };
        Self(images.chunks(8).map(table).collect())
    }

    /// The linear map that agrees with `map` on the lowest `bits` unit vectors.
    pub fn from_fn(bits: usize, map: impl Fn(u128) -> u128) -> Self {
        Self::new(&(0..bits).map(|bit| map(1 << bit)).collect::<Vec<_>>())
    }

    #[inline]
    pub fn apply(&self, vector: u128) -> u128 {
        let bytes = self.0.iter().zip(vector.to_le_bytes());
        bytes.fold(0, |image, (table, byte)| image ^ table[usize::from(byte)])
    }
}

/// Independent vectors, in the order in which they were added.
#[derive(Clone, Default)]
pub struct Basis {
    vectors: Vec<u128>,
    /// Sums of the vectors, each without the highest bit of any before it, and which were summed.
    echelon: Vec<(u128, u128)>,
}

impl Basis {
    pub fn vectors(&self) -> &[u128] {
        &self.vectors
    }

    pub fn len(&self) -> usize {
        self.vectors.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// What is left of `vector` outside the span, and the coordinates of the part inside it.
    fn reduce(&self, vector: u128) -> (u128, u128) {
        let step = |(rest, used): (u128, u128), &(sum, summed): &(u128, u128)| {
            if rest ^ sum < rest {
                (rest ^ sum, used ^ summed)
            } else {
                (rest, used)
            }
        };
        self.echelon.iter().fold((vector, 0), step)
    }

    /// The coordinates of a vector of the span.
    pub fn coordinates(&self, vector: u128) -> u128 {
        self.reduce(vector).1
    }

    /// Adds those of `vectors` that are not yet in the span.
    pub fn extend(&mut self, vectors: impl IntoIterator<Item = u128>) {
        for vector in vectors {
            let (rest, used) = self.reduce(vector);
            if rest != 0 {
                self.echelon.push((rest, used | 1 << self.vectors.len()));
                self.vectors.push(vector);
            }
        }
    }

    /// Completes the basis to all `bits` dimensions, and gives its dual: vector `i` of the dual has
    /// an odd overlap with vector `i` of the basis, and an even one with every other.
    pub fn dual(mut self, bits: usize) -> Vec<u128> {
        self.extend((0..bits).map(|bit| 1 << bit));
        let mut dual = vec![0; bits];
        for bit in 0..bits {
            set_bits(self.coordinates(1 << bit)).for_each(|index| dual[index] |= 1 << bit);
        }
        dual
    }
}

/// Bit `i` is the parity of the overlap of `vector` with `functionals[i]`.
pub fn overlaps(functionals: &[u128], vector: u128) -> u128 {
    let parity = |functional: &u128| u128::from((functional & vector).count_ones() % 2);
    functionals
        .iter()
        .rev()
        .fold(0, |bits, functional| bits << 1 | parity(functional))
}
