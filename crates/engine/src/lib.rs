//! The lightest solution of `A x = b` modulo a small number, with a proof. It knows no puzzle.
//!
//! This crate is internal to gridmend, and its interface may change in any release. Programs should
//! use `gridmend-core`. Each module below uses only those before it: [`search`], [`simd`],
//! [`algebra`] and [`coset`].
#![allow(missing_docs, reason = "only gridmend's own crates call this one")]

pub mod algebra;
pub mod coset;
pub mod random;
pub mod search;
pub mod simd;

pub use random::Random;
