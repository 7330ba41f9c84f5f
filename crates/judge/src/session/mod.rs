//! The judge's plan of work, apart from whatever runs the program.
//!
//! It tests until a case fails, and shrinks that case. If the result has a [`Caveat`], it searches
//! again for a failure without one. Last it runs many inputs, to see which ones fail.
//!
//! A slow program is spared most of that, since each of its failures takes the whole time limit.
//! Once it slows down, the largest size is tried at once. After a time-out it is timed on growing
//! sizes, and nothing more is done if those show why it is too slow.

mod phases;
mod round;
mod state;

pub use round::Job;
pub use state::{Session, Stage};
