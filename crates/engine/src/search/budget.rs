//! What a search may spend, and how it reports back.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use super::{Checkpoint, Stop};

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The size of the best answer so far, if there is one.
    pub best: Option<u64>,
    /// No answer is smaller than this.
    pub lower_bound: u64,
}

/// The time, threads and memory that a search may use, a way to cancel it, and a listener.
///
/// The default has no deadline, one thread and 2 GB.
///
/// ```
/// use std::time::Duration;
/// let budget = gridmend_engine::search::Budget::default().with_time_limit(Duration::ZERO);
/// assert!(budget.is_spent());
/// ```
#[derive(Clone)]
pub struct Budget {
    /// The time since some fixed moment.
    clock: Arc<dyn Fn() -> Duration + Send + Sync>,
    deadline: Option<Duration>,
    cancel_flags: Vec<Arc<AtomicBool>>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    threads: usize,
    memory: u64,
    checkpoint: Option<Checkpoint>,
}

impl Default for Budget {
    fn default() -> Self {
        let start = Instant::now();
        Self {
            clock: Arc::new(move || start.elapsed()),
            deadline: None,
            cancel_flags: Vec::new(),
            listener: None,
            threads: 1,
            memory: 2_000_000_000,
            checkpoint: None,
        }
    }
}

impl Budget {
    /// Stops the search once `limit` has passed from now, or at an earlier deadline already set.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        let deadline = self.now().checked_add(limit);
        self.deadline = self.deadline.into_iter().chain(deadline).min();
        self
    }

    /// Measures time by `clock`, which counts from any fixed moment: processor time, say, or a
    /// test's own ticks. The time that is left stays the same.
    #[must_use]
    pub fn with_clock(mut self, clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        self.deadline = self.time_left().and_then(|left| clock().checked_add(left));
        self.clock = Arc::new(clock);
        self
    }

    /// Stops the search once `flag` is set, from any thread or a signal handler. Flags that were
    /// given earlier still stop it too.
    #[must_use]
    pub fn with_cancel_flag(mut self, flag: Arc<AtomicBool>) -> Self {
        self.cancel_flags.push(flag);
        self
    }

    /// Calls `listener` whenever the search has news. It may be called often and from any thread.
    #[must_use]
    pub fn with_listener(mut self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.listener = Some(Arc::new(listener));
        self
    }

    /// Lets the search use this many threads. WebAssembly always uses one.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = if cfg!(target_family = "wasm") {
            1
        } else {
            threads.max(1)
        };
        self
    }

    /// Keeps the search's tables within this many bytes.
    #[must_use]
    pub fn with_memory(mut self, bytes: u64) -> Self {
        self.memory = bytes;
        self
    }

    /// Lets the search note its progress in `checkpoint`, and skip what that has noted already.
    #[must_use]
    pub fn with_checkpoint(mut self, checkpoint: Checkpoint) -> Self {
        self.checkpoint = Some(checkpoint);
        self
    }

    /// Whether work that is cut short is kept for another run.
    #[doc(hidden)]
    pub fn is_resumable(&self) -> bool {
        self.checkpoint.is_some()
    }

    pub(crate) fn note(&self, key: u64, note: impl FnOnce() -> Vec<u64>) {
        if let Some(checkpoint) = &self.checkpoint {
            checkpoint.note(key, note());
        }
    }

    pub(crate) fn recall(&self, key: u64) -> Option<Vec<u64>> {
        self.checkpoint.as_ref()?.recall(key)
    }

    /// Whether the deadline has passed or the search was cancelled.
    pub fn is_spent(&self) -> bool {
        self.check().is_err()
    }

    /// The time until the deadline, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline
            .map(|deadline| deadline.saturating_sub(self.now()))
    }

    #[doc(hidden)]
    pub fn now(&self) -> Duration {
        (self.clock)()
    }

    /// The same budget with no listener, for a search whose numbers are not the whole answer's.
    #[doc(hidden)]
    pub fn silent(&self) -> Self {
        Self {
            listener: None,
            ..self.clone()
        }
    }

    #[doc(hidden)]
    pub fn threads(&self) -> usize {
        self.threads
    }

    #[doc(hidden)]
    pub fn memory(&self) -> u64 {
        self.memory
    }

    #[doc(hidden)]
    pub fn check_memory(&self, bytes: u64) -> Result<(), Stop> {
        if bytes <= self.memory {
            Ok(())
        } else {
            Err(Stop::Memory)
        }
    }

    /// The same budget, with one of `shares` even shares of the time that is left.
    #[doc(hidden)]
    pub fn share(&self, shares: usize) -> Self {
        match self.time_left() {
            Some(left) if shares > 1 => self.clone().with_time_limit(left.div_f64(shares as f64)),
            _ => self.clone(),
        }
    }

    /// Lets a search leave through `?` when its budget is spent.
    pub fn check(&self) -> Result<(), Stop> {
        let is_set = |flag: &Arc<AtomicBool>| flag.load(Ordering::Relaxed);
        if self.cancel_flags.iter().any(is_set) {
            return Err(Stop::Cancelled);
        }
        match self.deadline {
            Some(deadline) if self.now() >= deadline => Err(Stop::Time),
            _ => Ok(()),
        }
    }

    /// Like [`Self::check`], for a loop of short steps: it looks at the clock only once in a while.
    #[inline]
    #[doc(hidden)]
    pub fn pace(&self, step: usize) -> Result<(), Stop> {
        const STEPS_PER_CHECK: usize = 512;
        match step % STEPS_PER_CHECK == STEPS_PER_CHECK - 1 {
            true => self.check(),
            false => Ok(()),
        }
    }

    #[doc(hidden)]
    pub fn report(&self, best: Option<u64>, lower_bound: u64) {
        if let Some(listener) = &self.listener {
            listener(Progress { best, lower_bound });
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("time_left", &self.time_left())
            .field("threads", &self.threads)
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}
