//! Ctrl-C and its relatives.
//!
//! Signals keep their usual meaning until a search runs or a file is being written. From then on a
//! thread looks at them: the first one during a search asks it to stop, so that its answer is kept,
//! and any other ends the process once the unfinished file is removed. A signal that the caller
//! ignores, as `nohup` does, stays ignored.

use std::ffi::c_int;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use gridmend_core::Diagnostic;
use gridmend_core::message::message;
use signal_hook::consts::signal::{self, SIGINT, SIGTERM};

use crate::error::{self, Exit, Result};

const POLL: Duration = Duration::from_millis(10);

/// `timeout` and other wrappers deliver one interrupt twice, faster than a finger can.
const ECHO: Duration = Duration::from_millis(100);

#[cfg(unix)]
const TERMINATION: &[c_int] = &[SIGINT, SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const TERMINATION: &[c_int] = &[SIGINT, SIGTERM, signal::SIGBREAK];

/// The signal that the thread has yet to look at, or 0.
static ARRIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static STATE: Mutex<State> = Mutex::new(State {
    is_watching: false,
    is_catching: false,
    stopped_at: None,
    unfinished: None,
});

struct State {
    is_watching: bool,
    /// Whether a signal asks for a stop rather than ends the process.
    is_catching: bool,
    stopped_at: Option<Instant>,
    unfinished: Option<PathBuf>,
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unhandled(cause: io::Error) -> Diagnostic {
    message!("cannot-catch-signals", cause = error::reason(&cause)).into()
}

impl State {
    fn watch(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.is_watching, true) {
            return Ok(());
        }
        thread::Builder::new().spawn(poll).map_err(unhandled)?;
        for &signal in TERMINATION.iter().filter(|&&signal| !is_ignored(signal)) {
            signal_hook::flag::register_usize(signal, Arc::clone(&ARRIVED), signal as usize)
                .map_err(unhandled)?;
        }
        Ok(())
    }

    fn handle(&mut self, signal: c_int) {
        match self.stopped_at {
            None if self.is_catching => {
                self.stopped_at = Some(Instant::now());
                STOP.store(true, Ordering::Relaxed);
            }
            Some(first) if first.elapsed() < ECHO => {}
            _ => {
                // The process is ending, so there is no one left to tell of a failure.
                let _ = self.unfinished.take().map(fs::remove_file);
                let _ = signal_hook::low_level::emulate_default_handler(signal);
                // That knows no default for Windows' Ctrl-Break.
                signal_hook::low_level::exit(128 + signal);
            }
        }
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}

fn poll() {
    loop {
        thread::sleep(POLL);
        match ARRIVED.swap(0, Ordering::Relaxed) {
            0 => {}
            signal => state().handle(signal as c_int),
        }
    }
}

/// While this lives, the first Ctrl-C, `kill` or hang-up sets a flag. A second one ends the process.
pub struct Catch(());

impl Catch {
    pub fn termination() -> Result<Self> {
        let mut state = state();
        state.watch()?;
        state.is_catching = true;
        Ok(Self(()))
    }

    pub fn flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&STOP)
    }
}

impl Drop for Catch {
    fn drop(&mut self) {
        state().is_catching = false;
    }
}

/// Rust names the size and aborts when the system refuses memory. This makes that an error's exit.
pub fn fail_on_abort() {
    let always = Arc::new(AtomicBool::new(true));
    // Without the handler, only the exit code differs.
    let _ = signal_hook::flag::register_conditional_shutdown(
        signal::SIGABRT,
        Exit::Failed as c_int,
        always,
    );
}

/// Whether a [`Catch`] has caught a signal.
pub fn happened() -> bool {
    STOP.load(Ordering::Relaxed)
}

/// While this lives, a signal that ends the process removes a file first.
pub struct Cleanup(());

impl Cleanup {
    /// Calls `create` with signals held back, so that none falls between making and noting the file.
    pub fn of<T>(create: impl FnOnce() -> Result<(T, PathBuf)>) -> Result<(T, Self)> {
        let mut state = state();
        state.watch()?;
        // With a handler, passing `ulimit -f` is an ordinary write error and not sudden death.
        #[cfg(unix)]
        signal_hook::flag::register(signal::SIGXFSZ, Arc::default()).map_err(unhandled)?;
        let (file, path) = create()?;
        state.unfinished = Some(path);
        Ok((file, Self(())))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        state().unfinished = None;
    }
}
