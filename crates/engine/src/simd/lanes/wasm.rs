//! Sixteen 16-bit lanes in two WebAssembly vectors. The package is compiled for size, and then the
//! compiler vectorises nothing by itself.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::{Lanes, signs};

#[derive(Clone, Copy)]
pub(in crate::simd) struct Simd128(v128, v128);

macro_rules! on_both {
    ($operation:ident, $($vector:expr),*) => {
        Simd128($operation($($vector.0),*), $operation($($vector.1),*))
    };
}

impl Lanes for Simd128 {
    #[inline(always)]
    fn splat(value: i32) -> Self {
        on_both!(i16x8_splat, (value as i16, value as i16))
    }
    #[inline(always)]
    fn signed(value: i32, pattern: usize) -> Self {
        let row = signs(pattern).as_ptr().cast::<v128>();
        // SAFETY: a row of signs is longer than two vectors.
        let signs = unsafe { (v128_load(row), v128_load(row.add(1))) };
        on_both!(i16x8_mul, Self::splat(value), signs)
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        on_both!(i16x8_add, self, other)
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        on_both!(i16x8_sub, self, other)
    }
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        on_both!(i16x8_max, self, other)
    }
    #[inline(always)]
    fn abs(self) -> Self {
        on_both!(i16x8_abs, self)
    }
    #[inline(always)]
    fn above(self, other: Self) -> u32 {
        let Self(low, high) = on_both!(i16x8_gt, self, other);
        u32::from(i16x8_bitmask(low)) | u32::from(i16x8_bitmask(high)) << 8
    }
    #[inline(always)]
    fn any_above(self, other: Self) -> bool {
        let Self(low, high) = on_both!(i16x8_gt, self, other);
        v128_any_true(v128_or(low, high))
    }
    #[inline(always)]
    fn get(&self, lane: usize) -> i32 {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid for both.
        let values = unsafe { transmute::<[v128; 2], [i16; 16]>([self.0, self.1]) };
        values[lane % 16].into()
    }
}
