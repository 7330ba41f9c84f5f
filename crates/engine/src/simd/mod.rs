//! The vector kernels: the only unsafe code in the library.
//!
//! Each kernel takes a [`Cpu`], and has a portable path beside those for AVX2, AVX-512 and NEON.
#![allow(unsafe_code)]

mod bloom;
mod cpu;
mod lanes;
mod pack;
mod transform;
mod translate;
mod words;

pub use bloom::Bloom;
pub use cpu::Cpu;
pub use pack::pack;
pub use transform::{Scanner, Term, Transform};
pub use translate::Alphabet;
pub use words::{Lights, chase_row, count_ones, distance, transpose_block, xor_shifted, xor_words};
