//! What a session is asked to do.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridmend_core::Budget;

use crate::execution::Limits;
use crate::puzzle::Scope;

/// How to judge a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Chooses the inputs.
    pub seed: u64,
    /// How many inputs to try.
    pub cases: u64,
    /// Inputs to try before those, such as earlier failures, from [`Problem::normalize`](crate::Problem::normalize).
    pub saved: Vec<String>,
    /// Which inputs may be tried, in shrinking too.
    pub scope: Scope,
    /// What each run may use.
    pub limits: Limits,
    /// How many runs may go on at once. The result does not depend on it.
    pub threads: usize,
    /// How long shrinking may take in all. The search for what failing inputs have in common then
    /// takes as long again, up to 15 seconds.
    pub shrink_time: Duration,
    /// After a time-out, shrinking and that search also end once the program has run this long in
    /// all, because each of their failures takes the whole time limit.
    pub time_out_patience: Duration,
    /// Set this, from any thread, to end all runs and get the report so far.
    pub cancel: Arc<AtomicBool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seed: 0,
            cases: 200,
            saved: Vec::new(),
            scope: Scope::Stated,
            limits: Limits::default(),
            threads: 1,
            shrink_time: Duration::from_secs(30),
            time_out_patience: Duration::from_secs(18),
            cancel: Arc::default(),
        }
    }
}

impl Settings {
    pub(crate) fn until_cancelled(&self) -> Budget {
        Budget::default().with_cancel_flag(Arc::clone(&self.cancel))
    }
}
