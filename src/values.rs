//! The values of options that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

use gridmend_core::limits;
use gridmend_core::message::{Value, message};

use crate::error::Result;
use crate::tell;

/// How long a search may take; `None` is for ever.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeLimit(pub Option<Duration>);

/// Reads `2.5`, `2.5s` or `none`.
pub fn time_limit(text: &str) -> Result<TimeLimit> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(TimeLimit(None));
    }
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .map(|limit| TimeLimit(Some(limit)))
        .ok_or_else(|| message!("value-seconds").into())
}

pub fn positive(text: &str) -> Result<u64> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| message!("value-positive").into())
}

/// Reads a whole number from `least` to `most`.
pub fn between<T: FromStr + Ord + Copy + Into<Value>>(text: &str, least: T, most: T) -> Result<T> {
    let number = text.parse().ok().filter(|it| (least..=most).contains(it));
    number.ok_or_else(|| message!("value-range", least = least, most = most).into())
}

/// Reads a number from 1 up to one of the library's limits.
pub fn limited(text: &str, limit: limits::Limit) -> Result<NonZeroUsize> {
    let number = positive(text)?;
    limit.check(number)?;
    text.parse().map_err(|_| message!("value-positive").into())
}

pub fn threads(text: &str) -> Result<NonZeroUsize> {
    limited(text, limits::THREADS)
}

/// The seed that was given, or a fresh one, which is reported so that the run can be repeated.
pub fn seed_or_fresh(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = fresh_seed();
        tell::note(message!("fresh-seed", seed = seed));
        seed
    })
}

/// Nine digits are easy to copy, and exact in every JSON reader.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
