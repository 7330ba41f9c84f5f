//! The games against plain methods that try everything.

mod calls;
mod games;
mod large;
mod linear;
mod many;
pub(super) mod samples;
mod solving;
