//! What a search may spend, and how it reports back.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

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
/// let budget = gridmend_core::Budget::default().with_time_limit(Duration::ZERO);
/// assert!(budget.is_spent());
/// ```
#[derive(Clone)]
pub struct Budget {
    deadline: Option<Instant>,
    cancelled: Option<Arc<AtomicBool>>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    threads: usize,
    memory: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            deadline: None,
            cancelled: None,
            listener: None,
            threads: 1,
            memory: 2_000_000_000,
        }
    }
}

impl Budget {
    /// Stops the search once `limit` has passed from now, or at an earlier deadline already set.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        let deadline = Instant::now().checked_add(limit);
        self.deadline = self.deadline.into_iter().chain(deadline).min();
        self
    }

    /// Stops the search once `flag` is set, from any thread or a signal handler.
    #[must_use]
    pub fn with_cancel_flag(mut self, flag: Arc<AtomicBool>) -> Self {
        self.cancelled = Some(flag);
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

    /// Whether the deadline has passed or the search was cancelled.
    pub fn is_spent(&self) -> bool {
        self.cancelled
            .as_ref()
            .is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// The time until the deadline, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline
            .map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// The same budget with no listener, for a search whose numbers are not the whole answer's.
    pub(crate) fn silent(&self) -> Self {
        Self {
            listener: None,
            ..self.clone()
        }
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    pub(crate) fn memory(&self) -> u64 {
        self.memory
    }

    /// Lets a search leave through `?` when its budget is spent.
    pub(crate) fn check(&self) -> Result<(), Spent> {
        if self.is_spent() { Err(Spent) } else { Ok(()) }
    }

    /// Like [`Self::check`], for a loop of short steps: it looks at the clock only once in a while.
    #[inline]
    pub(crate) fn pace(&self, step: usize) -> Result<(), Spent> {
        const STEPS_PER_CHECK: usize = 512;
        match step % STEPS_PER_CHECK == STEPS_PER_CHECK - 1 {
            true => self.check(),
            false => Ok(()),
        }
    }

    pub(crate) fn report(&self, best: Option<u64>, lower_bound: u64) {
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

/// The budget ran out before a step was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;
