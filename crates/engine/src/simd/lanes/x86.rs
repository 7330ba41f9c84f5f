//! 16-bit lanes in one x86 register. Use a type only after detecting its instructions.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Lanes, signs};

macro_rules! register_lanes {
    ($name:ident, $register:ty, $bits:literal, $above:expr, $splat:ident, $load:ident, $times:ident,
     $add:ident, $sub:ident, $max:ident, $abs:ident) => {
        #[derive(Clone, Copy)]
        pub(in crate::simd) struct $name($register);

        impl Lanes for $name {
            const BITS: u32 = $bits;
            #[inline(always)]
            fn splat(value: i32) -> Self {
                // SAFETY: this type is only used once its instructions were detected.
                Self(unsafe { $splat(value as i16) })
            }
            #[inline(always)]
            fn signed(value: i32, pattern: usize) -> Self {
                let signs = signs(pattern).as_ptr().cast();
                // SAFETY: they were detected, and a row of signs fills the widest register.
                Self(unsafe { $times(Self::splat(value).0, $load(signs)) })
            }
            #[inline(always)]
            fn add(self, other: Self) -> Self {
                // SAFETY: they were detected.
                Self(unsafe { $add(self.0, other.0) })
            }
            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                // SAFETY: they were detected.
                Self(unsafe { $sub(self.0, other.0) })
            }
            #[inline(always)]
            fn max(self, other: Self) -> Self {
                // SAFETY: they were detected.
                Self(unsafe { $max(self.0, other.0) })
            }
            #[inline(always)]
            fn abs(self) -> Self {
                // SAFETY: they were detected.
                Self(unsafe { $abs(self.0) })
            }
            #[inline(always)]
            fn above(self, other: Self) -> u32 {
                // SAFETY: they were detected.
                unsafe { $above(self.0, other.0) }
            }
            #[inline(always)]
            fn get(&self, lane: usize) -> i32 {
                // SAFETY: both types have one size, and every bit pattern is valid for both.
                let values = unsafe { transmute::<$register, [i16; 1 << $bits]>(self.0) };
                values[lane % (1 << $bits)].into()
            }
        }
    };
}

#[inline]
#[target_feature(enable = "avx2")]
fn above_avx2(one: __m256i, other: __m256i) -> u32 {
    let above = _mm256_cmpgt_epi16(one, other);
    let bytes = _mm_packs_epi16(
        _mm256_castsi256_si128(above),
        _mm256_extracti128_si256::<1>(above),
    );
    _mm_movemask_epi8(bytes) as u32
}

register_lanes!(
    Avx2,
    __m256i,
    4,
    above_avx2,
    _mm256_set1_epi16,
    _mm256_loadu_si256,
    _mm256_sign_epi16,
    _mm256_add_epi16,
    _mm256_sub_epi16,
    _mm256_max_epi16,
    _mm256_abs_epi16
);
register_lanes!(
    Avx512,
    __m512i,
    5,
    _mm512_cmpgt_epi16_mask,
    _mm512_set1_epi16,
    _mm512_loadu_si512,
    _mm512_mullo_epi16,
    _mm512_add_epi16,
    _mm512_sub_epi16,
    _mm512_max_epi16,
    _mm512_abs_epi16
);
