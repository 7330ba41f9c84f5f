//! What the searches and generators of both puzzles share.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use gridmend_core::Budget;
use serde::Deserialize;

/// A phone's browser ends a tab that takes much more.
const MEMORY: u64 = 512_000_000;

#[derive(Deserialize)]
pub(crate) struct Search<Puzzle, Answer> {
    pub puzzle: Puzzle,
    pub seconds: u32,
    /// The answer of an earlier search, which this one must not make worse.
    pub known: Option<Answer>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The part of `whole` that this level's percentage gives, and at least 1.
    pub(crate) fn share(self, whole: u64, percentages: [u64; 3]) -> u64 {
        (whole * percentages[self as usize]).div_ceil(100).max(1)
    }
}

pub(crate) fn budget(seconds: u32) -> Budget {
    let limit = Duration::from_secs(seconds.into());
    Budget::default().with_memory(MEMORY).with_time_limit(limit)
}

/// A budget that tells the page each time that the lower bound rises.
pub(crate) fn reporting_budget(seconds: u32) -> Budget {
    let highest = AtomicU64::new(0);
    budget(seconds).with_listener(move |progress| {
        if progress.lower_bound > highest.fetch_max(progress.lower_bound, Ordering::Relaxed) {
            report_bound(progress.lower_bound as f64);
        }
    })
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportBound)]
    fn report_bound(lower_bound: f64);
}

#[cfg(not(target_family = "wasm"))]
fn report_bound(_: f64) {}
