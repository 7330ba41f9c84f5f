//! Drives a session with a program, on several threads.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use gridmend_messages::Diagnostic;

use super::program::Program;
use super::runner::Runner;
use crate::report::Report;
use crate::session::{Session, Stage};

impl Session {
    /// Makes every run with `program`, and tells `listener` of every stage, from any thread.
    ///
    /// This is no sandbox: the program runs with the caller's rights.
    ///
    /// ```
    /// # #[cfg(unix)] {
    /// use gridmend_judge::{Program, Session, Settings, Verdict};
    ///
    /// let always_zero = Program::find(["echo", "0"])?;
    /// let session = Session::new("boj-14927".parse()?, Settings::default());
    /// let found = session.run(&always_zero, &|_| {})?.counterexample.expect("0 is not always right");
    /// assert_eq!((found.verdict, &*found.expected), (Verdict::WrongAnswer, "1\n"));
    /// # }
    /// # Ok::<(), gridmend_judge::Error>(())
    /// ```
    pub fn run(
        self,
        program: &Program,
        listener: &(dyn Fn(Stage) + Sync),
    ) -> Result<Report, Diagnostic> {
        drive(self, program, listener)
    }
}

pub(crate) fn drive(
    session: Session,
    runner: &dyn Runner,
    listener: &(dyn Fn(Stage) + Sync),
) -> Result<Report, Diagnostic> {
    let threads = session.settings().threads;
    let shared = SharedSession {
        state: Mutex::new(State {
            session,
            is_closed: false,
            error: None,
        }),
        changed: Condvar::new(),
    };
    let work = || {
        let _closing = Closing(&shared);
        if let Err(error) = shared.work(runner, listener) {
            shared.lock().error.get_or_insert(error);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    let state = shared
        .state
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner);
    state
        .error
        .map_or_else(|| Ok(state.session.into_report()), Err)
}

/// Where the threads fetch their jobs and hand them in.
struct SharedSession {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    session: Session,
    is_closed: bool,
    error: Option<Diagnostic>,
}

/// When one thread leaves, even by a panic, all do.
struct Closing<'a>(&'a SharedSession);

impl Drop for Closing<'_> {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.changed.notify_all();
    }
}

impl SharedSession {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, runner: &dyn Runner, listener: &dyn Fn(Stage)) -> Result<(), Diagnostic> {
        let mut state = self.lock();
        while !state.is_closed && state.session.stage() != Stage::Done {
            let job = state.session.next_job()?;
            listener(state.session.stage());
            let Some(job) = job else {
                if state.session.stage() != Stage::Done {
                    state = self
                        .changed
                        .wait(state)
                        .unwrap_or_else(PoisonError::into_inner);
                }
                continue;
            };
            let limits = state.session.settings().limits;
            drop(state);
            // There may be room for another.
            self.changed.notify_one();
            let unwanted = || {
                let state = self.lock();
                state.is_closed || !state.session.wants(&job)
            };
            let run = runner.run(job.input(), limits, &unwanted)?;
            state = self.lock();
            state.session.record(job, run)?;
            listener(state.session.stage());
        }
        Ok(())
    }
}
