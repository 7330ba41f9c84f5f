//! Running a search: its time limit, threads and memory, Ctrl-C, and the progress bar.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use gridmend_core::message::{ToMessage, Value, message};
use gridmend_core::{Budget, Progress, Stop};

use crate::error::{Exit, Result};
use crate::interrupt::Catch;
use crate::progress::{Bar, Status};
use crate::tell;
use crate::values::{self, TimeLimit};

/// Further threads gain nothing, and each reserves address space that a capped process may lack.
const MOST_THREADS_PER_CORE: usize = 4;

const DEFAULT_LIMIT: TimeLimit = TimeLimit(Some(Duration::from_secs(10)));

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    #[arg(long, value_name = "SECONDS|none")]
    #[arg(value_parser = values::time_limit, allow_negative_numbers = true)]
    time_limit: Option<TimeLimit>,

    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<NonZeroUsize>,

    #[arg(long, value_name = "MB", value_parser = values::positive)]
    #[arg(default_value_t = 2000)]
    memory_limit: u64,
}

impl SearchArgs {
    /// For work that searches nothing and always ends: only a limit that was asked for stops it.
    pub fn without_default_limit(&self) -> Self {
        Self {
            time_limit: self.time_limit.or(Some(TimeLimit(None))),
            ..self.clone()
        }
    }

    fn time_limit(&self) -> TimeLimit {
        self.time_limit.unwrap_or(DEFAULT_LIMIT)
    }

    /// Runs one search.
    pub fn run<T>(&self, search: impl FnOnce(&Budget) -> Result<T>) -> Result<T> {
        search(&self.start()?.next(None))
    }

    /// Gets ready for a series of searches.
    pub fn start(&self) -> Result<Session<'_>> {
        let catch = Catch::termination()?;
        let news = Arc::new(Mutex::new(News::new(None)));
        let (heard, shown) = (Arc::clone(&news), Arc::clone(&news));
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or(cores, NonZeroUsize::get);
        let budget = self
            .budget()
            .with_threads(threads.min(MOST_THREADS_PER_CORE * cores))
            .with_cancel_flag(catch.flag())
            .with_listener(move |progress| lock(&heard).progress = Some(progress));
        let limit = self.time_limit();
        Ok(Session {
            args: self,
            budget,
            news,
            _bar: Bar::start(move || lock(&shown).status(limit)),
            _catch: catch,
        })
    }

    /// Says why a search ended before its proof, and what may help. `known` is what it established.
    pub fn report(&self, stop: Stop, known: impl Into<Value>) -> Exit {
        self.report_stop(stop, known.into(), false)
    }

    /// The same for a search that a checkpoint lets go on.
    pub fn report_saved(&self, stop: Stop, known: impl Into<Value>) -> Exit {
        self.report_stop(stop, message!("stopped-saved", known = known).into(), true)
    }

    /// The same for a generator, which gives up after a number of tries.
    pub fn report_not_found(&self, stop: Stop, known: impl Into<Value>) -> Exit {
        match stop {
            Stop::GaveUp => self.report(stop, message!("stopped-other-seed", known = known)),
            _ => self.report(stop, known),
        }
    }

    fn report_stop(&self, stop: Stop, known: Value, is_saved: bool) -> Exit {
        let limit = self.time_limit().0.unwrap_or_default();
        tell::say(match stop {
            Stop::Time => message!(
                "stopped-time",
                seconds = limit.as_secs_f64().to_string(),
                known = known,
                saved = is_saved,
                longer = limit.as_secs().saturating_mul(10).max(10),
            ),
            Stop::Memory => message!(
                "stopped-memory",
                megabytes = self.memory_limit,
                known = known
            ),
            _ => message!("stopped", why = stop.to_message(), known = known),
        });
        Exit::Stopped
    }

    fn budget(&self) -> Budget {
        Budget::default().with_memory(self.memory_limit.saturating_mul(1_000_000))
    }

    fn timed(&self, budget: Budget) -> Budget {
        match self.time_limit().0 {
            Some(limit) => budget.with_time_limit(limit),
            None => budget,
        }
    }
}

/// While this lives, Ctrl-C stops searches, and slow ones show a progress bar.
pub struct Session<'a> {
    args: &'a SearchArgs,
    budget: Budget,
    news: Arc<Mutex<News>>,
    _bar: Bar,
    _catch: Catch,
}

/// Which search of a series is running.
#[derive(Clone, Copy)]
pub struct Step {
    /// From 0.
    pub index: usize,
    pub total: usize,
}

impl Session<'_> {
    /// The budget of a search that starts now, with the whole time limit before it.
    pub fn next(&self, step: Option<Step>) -> Budget {
        *lock(&self.news) = News::new(step);
        self.args.timed(self.budget.clone())
    }

    /// The budget for making one of `total` levels.
    pub fn level(&self, index: usize, total: usize) -> Budget {
        self.next((total > 1).then_some(Step { index, total }))
    }
}

/// What the progress bar knows of the running search.
struct News {
    started: Instant,
    step: Option<Step>,
    progress: Option<Progress>,
}

fn lock(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().unwrap_or_else(PoisonError::into_inner)
}

impl News {
    fn new(step: Option<Step>) -> Self {
        Self {
            started: Instant::now(),
            step,
            progress: None,
        }
    }

    fn status(&self, TimeLimit(limit): TimeLimit) -> Status {
        let spent = self.started.elapsed();
        let mut parts = Vec::new();
        let mut done = limit.map(|limit| spent.div_duration_f64(limit));
        if let Some(Step { index, total }) = self.step {
            parts.push(message!("bar-level", level = index + 1, total = total));
            done = Some(index as f64 / total as f64);
        }
        if let Some(progress) = self.progress {
            parts.extend(progress.best.map(|best| message!("bar-best", count = best)));
            parts.push(message!("bar-bound", count = progress.lower_bound));
        }
        parts.push(match limit {
            Some(limit) => message!("bar-left", seconds = limit.saturating_sub(spent).as_secs()),
            None => message!("bar-spent", seconds = spent.as_secs()),
        });
        Status {
            done,
            text: tell::word(&message!("bar", parts = parts)),
        }
    }
}
