//! Signed numbers that are added and compared together.

#[cfg(target_arch = "aarch64")]
pub(super) mod arm;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
pub(super) mod x86;

/// The 16-bit lanes that need no detection. WebAssembly has none: its features are fixed when it is built.
#[cfg(target_feature = "simd128")]
pub(super) type Narrow = wasm::Simd128;
#[cfg(not(target_feature = "simd128"))]
pub(super) type Narrow = Portable<i16>;

/// No vector has more lanes.
pub(super) const MOST_LANES: usize = 32;

/// The operations that the transform needs. Sums wrap, and the caller picks a type that holds them.
pub(super) trait Lanes: Copy {
    /// The number of lanes is two to this power.
    const BITS: u32 = 4;
    fn splat(value: i32) -> Self;
    /// `value` in lane `i`, negated where `i & pattern` has an odd number of bits.
    fn signed(value: i32, pattern: usize) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn abs(self) -> Self;
    /// A bit for each lane that is greater than the same lane of `other`.
    fn above(self, other: Self) -> u32;
    #[inline(always)]
    fn any_above(self, other: Self) -> bool {
        self.above(other) != 0
    }
    fn get(&self, lane: usize) -> i32;
}

/// `SIGNS.0[pattern][i]` is -1 where `i & pattern` has an odd number of bits, and otherwise 1.
#[repr(align(64))]
struct Signs([[i16; MOST_LANES]; MOST_LANES]);

static SIGNS: Signs = {
    let mut signs = [[1; MOST_LANES]; MOST_LANES];
    let mut index = 0;
    while index < MOST_LANES * MOST_LANES {
        if ((index / MOST_LANES) & (index % MOST_LANES)).count_ones() % 2 == 1 {
            signs[index / MOST_LANES][index % MOST_LANES] = -1;
        }
        index += 1;
    }
    Signs(signs)
};

#[inline(always)]
fn signs(pattern: usize) -> &'static [i16; MOST_LANES] {
    &SIGNS.0[pattern % MOST_LANES]
}

/// Plain arrays, which the compiler maps to whatever vectors the target has.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Portable<T>([T; 16]);

impl<T: Copy> Portable<T> {
    #[inline(always)]
    fn combine(mut self, other: Self, operation: impl Fn(T, T) -> T) -> Self {
        for lane in 0..16 {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

macro_rules! portable_lanes {
    ($number:ty) => {
        impl Lanes for Portable<$number> {
            #[inline(always)]
            fn splat(value: i32) -> Self {
                Self([value as $number; 16])
            }
            #[inline(always)]
            fn signed(value: i32, pattern: usize) -> Self {
                let signs = Self(std::array::from_fn(|lane| signs(pattern)[lane].into()));
                Self::splat(value).combine(signs, <$number>::wrapping_mul)
            }
            #[inline(always)]
            fn add(self, other: Self) -> Self {
                self.combine(other, <$number>::wrapping_add)
            }
            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                self.combine(other, <$number>::wrapping_sub)
            }
            #[inline(always)]
            fn max(self, other: Self) -> Self {
                self.combine(other, <$number>::max)
            }
            #[inline(always)]
            fn abs(self) -> Self {
                self.combine(self, |value, _| value.wrapping_abs())
            }
            #[inline(always)]
            fn above(self, other: Self) -> u32 {
                let bit = |lane: usize| u32::from(self.0[lane] > other.0[lane]) << lane;
                (0..16).fold(0, |mask, lane| mask | bit(lane))
            }
            #[inline(always)]
            fn any_above(self, other: Self) -> bool {
                (0..16).fold(false, |any, lane| any | (self.0[lane] > other.0[lane]))
            }
            #[inline(always)]
            fn get(&self, lane: usize) -> i32 {
                self.0[lane % 16].into()
            }
        }
    };
}

portable_lanes!(i16);
portable_lanes!(i32);
