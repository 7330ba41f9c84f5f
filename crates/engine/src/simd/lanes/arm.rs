//! Sixteen 16-bit lanes in two NEON registers. Use the type only after detecting NEON.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Lanes, signs};

#[derive(Clone, Copy)]
pub(in crate::simd) struct Neon(int16x8_t, int16x8_t);

macro_rules! on_both {
    ($operation:ident, $($vector:expr),*) => {
        // SAFETY: this type is only used once NEON was detected.
        unsafe { Neon($operation($($vector.0),*), $operation($($vector.1),*)) }
    };
}

impl Lanes for Neon {
    #[inline(always)]
    fn splat(value: i32) -> Self {
        on_both!(vdupq_n_s16, (value as i16, value as i16))
    }
    #[inline(always)]
    fn signed(value: i32, pattern: usize) -> Self {
        // SAFETY: NEON was detected, and a row of signs is longer than two registers.
        let (signs, values) = (
            unsafe { vld1q_s16_x2(signs(pattern).as_ptr()) },
            Self::splat(value),
        );
        on_both!(vmulq_s16, values, signs)
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        on_both!(vaddq_s16, self, other)
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        on_both!(vsubq_s16, self, other)
    }
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        on_both!(vmaxq_s16, self, other)
    }
    #[inline(always)]
    fn abs(self) -> Self {
        on_both!(vabsq_s16, self)
    }
    #[inline(always)]
    fn above(self, other: Self) -> u32 {
        const BITS: [u16; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
        // SAFETY: NEON was detected, and `BITS` fills a register.
        let mask = |one, other| unsafe {
            vaddvq_u16(vandq_u16(vcgtq_s16(one, other), vld1q_u16(BITS.as_ptr())))
        };
        u32::from(mask(self.0, other.0) | mask(self.1, other.1) << 8)
    }
    #[inline(always)]
    fn any_above(self, other: Self) -> bool {
        // SAFETY: NEON was detected.
        unsafe {
            vmaxvq_u16(vorrq_u16(
                vcgtq_s16(self.0, other.0),
                vcgtq_s16(self.1, other.1),
            )) != 0
        }
    }
    #[inline(always)]
    fn get(&self, lane: usize) -> i32 {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid for both.
        let values = unsafe { transmute::<[int16x8_t; 2], [i16; 16]>([self.0, self.1]) };
        values[lane % 16].into()
    }
}
