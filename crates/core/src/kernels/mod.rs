//! The vector kernels: the only unsafe code in the library.
//!
//! Each kernel takes a [`Cpu`], and has a portable path beside its AVX2 one.
#![allow(unsafe_code)]

mod cpu;
mod pack;
mod translate;

pub(crate) use cpu::Cpu;
pub(crate) use pack::pack;
pub(crate) use translate::Alphabet;
