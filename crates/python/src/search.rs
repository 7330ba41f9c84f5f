//! Runs a search without the interpreter's lock, with progress and Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use gridmend_core::Diagnostic;
use gridmend_core::message::{Message, Wording};
use gridmend_core::{Budget, Progress, limits};
use pyo3::prelude::*;

use crate::convert::{from_python, refusal, to_python, wording};

const POLL: Duration = Duration::from_millis(50);
/// That of a main thread, on which the command searches.
const STACK_BYTES: usize = 8 << 20;
/// Further threads gain nothing.
const MOST_THREADS_PER_CORE: usize = 4;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));

/// What a call may spend, whom it reports to, and its language.
#[pyclass(frozen, module = "gridmend._native")]
pub struct Search {
    time_limit: Option<Duration>,
    threads: usize,
    memory_limit: u64,
    progress: Option<Py<PyAny>>,
    pub wording: Wording,
}

#[pymethods]
impl Search {
    #[new]
    fn new(
        py: Python<'_>,
        time_limit: Option<f64>,
        threads: Option<usize>,
        memory_limit: u64,
        progress: Option<Py<PyAny>>,
        lang: &str,
    ) -> PyResult<Self> {
        let (wording, threads) = (wording(py, lang)?, threads.unwrap_or(*CORES));
        limits::THREADS
            .check(threads as u64)
            .map_err(|limit| refusal(py, limit, Some("threads"), wording))?;
        Ok(Self {
            time_limit: time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
            threads: threads.min(MOST_THREADS_PER_CORE * *CORES),
            memory_limit,
            progress,
            wording,
        })
    }

    /// A message that a reply holds as data, in words.
    fn word(&self, message: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self
            .wording
            .word(&from_python::<Message>(message, "message")?))
    }
}

impl Search {
    /// Runs a search whose reply is plain data.
    pub fn reply<T: Send + serde::Serialize>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Context) -> Result<T, Diagnostic> + Send,
    ) -> PyResult<Py<PyAny>> {
        self.run(py, work, |reply| to_python(py, &reply))
    }

    fn context(&self, mut budget: Budget) -> Context {
        if let Some(limit) = self.time_limit {
            budget = budget.with_time_limit(limit);
        }
        let budget = budget.with_memory(self.memory_limit.saturating_mul(1_000_000));
        Context {
            budget,
            wording: self.wording,
        }
    }

    /// For work that searches nothing, or ends sooner than a thread would start.
    pub fn run_briefly<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Context) -> Result<T, Diagnostic> + Send,
    ) -> PyResult<T> {
        let context = self.context(Budget::default());
        py.detach(|| work(&context))
            .map_err(|refused| refusal(py, refused, None, self.wording))
    }

    /// Works on another thread, since Python handles a signal only on the one that called.
    ///
    /// An exception from a signal or from the progress callback stops the search. It is raised with
    /// what the search had by then, as `_reply`.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Context) -> Result<T, Diagnostic> + Send,
        convert: impl FnOnce(T) -> PyResult<Py<PyAny>>,
    ) -> PyResult<Py<PyAny>> {
        let (cancelled, news) = (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new(None)));
        let heard = Arc::clone(&news);
        let budget = Budget::default()
            .with_threads(self.threads)
            .with_cancel_flag(Arc::clone(&cancelled))
            .with_listener(move |progress| {
                *heard.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress)
            });
        let context = self.context(budget);
        let (result, interruption) = py.detach(|| {
            thread::scope(|scope| {
                let (alive, ended) = std::sync::mpsc::channel::<()>();
                let worker = thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, || {
                        let _alive = alive;
                        work(&context)
                    })?;
                let mut interruption = None;
                while interruption.is_none()
                    && ended.recv_timeout(POLL) == Err(std::sync::mpsc::RecvTimeoutError::Timeout)
                {
                    let progress = news.lock().unwrap_or_else(PoisonError::into_inner).take();
                    interruption = Python::attach(|py| self.attend(py, progress)).err();
                }
                cancelled.store(true, Ordering::Relaxed);
                let result = worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                std::io::Result::Ok((result, interruption))
            })
        })?;
        let reply = result
            .map_err(|refused| refusal(py, refused, None, self.wording))
            .and_then(convert);
        let Some(interruption) = interruption else {
            return reply;
        };
        if let Ok(reply) = reply {
            interruption.value(py).setattr("_reply", reply)?;
        }
        Err(interruption)
    }

    fn attend(&self, py: Python<'_>, progress: Option<Progress>) -> PyResult<()> {
        py.check_signals()?;
        if let (Some(callback), Some(progress)) = (&self.progress, progress) {
            callback.call1(py, (progress.best, progress.lower_bound))?;
        }
        Ok(())
    }
}

/// What a call may spend, and the words of its reply.
pub struct Context {
    pub budget: Budget,
    pub wording: Wording,
}
