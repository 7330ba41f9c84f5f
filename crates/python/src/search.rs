//! Runs a search without the interpreter's lock, with progress and Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use gridmend_core::message::{Message, Wording, message};
use gridmend_core::{Budget, Diagnostic, Progress, limits};
use pyo3::prelude::*;

use crate::convert::{OrRaise, exception, from_python, to_python, wording};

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
    pub time_limit: Option<Duration>,
    threads: usize,
    megabytes: u64,
    progress: Option<Py<PyAny>>,
    pub wording: Wording,
}

#[pymethods]
impl Search {
    #[new]
    #[pyo3(signature = (*, time_limit=Some(10.0), threads=None, memory_limit=2000, progress=None, lang="en"))]
    fn new(
        time_limit: Option<f64>,
        threads: Option<i64>,
        memory_limit: i64,
        progress: Option<Bound<'_, PyAny>>,
        lang: &str,
    ) -> PyResult<Self> {
        let (wording, threads) = (wording(lang)?, threads.unwrap_or(*CORES as i64));
        let refuse = |option, cause: Diagnostic| Err(exception(&cause.in_option(option), wording));
        if time_limit.is_some_and(|seconds| seconds.is_nan() || seconds < 0.0) {
            return refuse("time_limit", message!("python-seconds").into());
        } else if threads < 1 {
            return refuse("threads", message!("value-positive").into());
        } else if let Err(limit) = limits::THREADS.check(threads as u64) {
            return refuse("threads", limit);
        } else if memory_limit < 1 {
            return refuse("memory_limit", message!("value-positive").into());
        } else if progress.as_ref().is_some_and(|it| !it.is_callable()) {
            return refuse("progress", message!("python-progress").into());
        }
        Ok(Self {
            time_limit: time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
            threads: (threads as usize).min(MOST_THREADS_PER_CORE * *CORES),
            megabytes: memory_limit as u64,
            progress: progress.map(Bound::unbind),
            wording,
        })
    }

    /// A message that a reply holds as data, in words.
    fn word(&self, message: &Bound<'_, PyAny>) -> PyResult<String> {
        let message: Message = from_python(message, "message").or_raise(self.wording)?;
        Ok(self.wording.word(&message))
    }

    /// The exception for a message about the value of an option.
    fn refusal(&self, message: &Bound<'_, PyAny>, option: &str) -> PyResult<PyErr> {
        let cause: Message = from_python(message, "message").or_raise(self.wording)?;
        Ok(exception(
            &Diagnostic::from(cause).in_option(option),
            self.wording,
        ))
    }
}

impl Search {
    /// Runs a search whose reply is plain data.
    pub fn reply<T: Send + serde::Serialize>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Budget) -> Result<T, Diagnostic> + Send,
    ) -> PyResult<Py<PyAny>> {
        self.run(py, self.time_limit, work, |reply| to_python(py, &reply))
    }

    fn budget(&self, time_limit: Option<Duration>) -> Budget {
        let budget = Budget::default()
            .with_threads(self.threads)
            .with_memory(self.megabytes.saturating_mul(1_000_000));
        time_limit.into_iter().fold(budget, Budget::with_time_limit)
    }

    /// Works on this thread, where Ctrl-C has to wait. The work must search nothing, or end soon.
    pub fn run_here<T: Send>(
        &self,
        py: Python<'_>,
        time_limit: Option<Duration>,
        work: impl FnOnce(&Budget) -> Result<T, Diagnostic> + Send,
    ) -> PyResult<T> {
        let budget = self.budget(time_limit);
        py.detach(|| work(&budget)).or_raise(self.wording)
    }

    /// Works on another thread, since Python handles a signal only on the one that called.
    ///
    /// An exception from a signal or from the progress callback stops the search. It is raised with
    /// what the search had by then, as `_reply`.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        time_limit: Option<Duration>,
        work: impl FnOnce(&Budget) -> Result<T, Diagnostic> + Send,
        convert: impl FnOnce(T) -> PyResult<Py<PyAny>>,
    ) -> PyResult<Py<PyAny>> {
        let (cancelled, news) = (Arc::new(AtomicBool::new(false)), Arc::new(Mutex::new(None)));
        let heard = Arc::clone(&news);
        let budget = self
            .budget(time_limit)
            .with_cancel_flag(Arc::clone(&cancelled))
            .with_listener(move |progress| {
                *heard.lock().unwrap_or_else(PoisonError::into_inner) = Some(progress)
            });
        let (result, interruption) = py.detach(|| {
            thread::scope(|scope| {
                let (alive, ended) = mpsc::channel::<()>();
                let worker = thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, || {
                        let _alive = alive;
                        work(&budget)
                    })?;
                let mut interruption = None;
                while interruption.is_none()
                    && ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout)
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
        let reply = result.or_raise(self.wording).and_then(convert);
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
