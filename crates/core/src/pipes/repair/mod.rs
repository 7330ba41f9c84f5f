//! The fewest blocks that complete a plan. `docs/pipes-algorithms.md` says which method runs when.
//!
//! [`fewest`] is the way in. It builds a network, lets its bridges decide what counting can, and
//! runs the proof in [`groups`] beside the [`neighbourhood_search`] for good repairs. Both stand on
//! [`cores`], which drives a SAT solver through [`encoding`] and [`cuts`]. A slow proof takes its bound
//! from the [`relaxation`]. A large network gets its first repair from [`first_filling`], and [`braid`]
//! settles a single stray pipe on open ground. [`covers`] finds fillings that leave no cell empty.

mod alternatives;
mod blame;
mod braid;
mod build;
mod constants;
mod cores;
mod covers;
mod cuts;
mod draft;
mod encoding;
mod fewest;
mod first_filling;
mod groups;
mod halt;
mod meter;
mod moats;
mod neighbourhood_search;
mod optimal_fillings;
mod relaxation;
mod route;
mod stretch;
mod totalizer;
pub(super) mod tuning;
mod widening;

pub(super) use alternatives::{classify, doubtful, list};
pub(super) use covers::Covers;
pub(super) use fewest::fewest;
pub(super) use first_filling::random_cover;
