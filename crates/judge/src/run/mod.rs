//! Runs someone's program on one input, and survives whatever it does by mistake.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
mod portable;
mod program;
#[cfg(all(test, unix))]
mod tests;

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
use portable as system;
pub use program::Program;

use crate::Error;

/// How often a program that is still running is checked for its memory and for cancellation.
const TICK: Duration = Duration::from_millis(20);

/// What one run of a program may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Time on the clock, from start to exit.
    pub time: Duration,
    /// Bytes of resident memory, child processes included. See [`Limits::MEMORY_IS_ENFORCED`].
    pub memory: u64,
}

impl Limits {
    /// Bytes of standard output that a run may write.
    pub const OUTPUT: usize = 4 << 20;

    /// Whether this system measures memory. Only Linux does.
    pub const MEMORY_IS_ENFORCED: bool = cfg!(target_os = "linux");
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(10),
            memory: 1024 << 20,
        }
    }
}

/// How a run came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The program exited, or died by a signal that the judge did not send.
    Exited(ExitStatus),
    /// It passed the time limit.
    OutOfTime,
    /// It passed the memory limit.
    OutOfMemory,
    /// It passed the output limit.
    Flooded,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(status) => match status.code() {
                Some(code @ 0..) => write!(f, "exited with code {code}"),
                _ => write!(f, "was ended by {status}"),
            },
            Self::OutOfTime => f.write_str("passed the time limit"),
            Self::OutOfMemory => f.write_str("passed the memory limit"),
            Self::Flooded => write!(f, "printed more than {} MB", Limits::OUTPUT >> 20),
        }
    }
}

/// What a program did with one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, up to [`Limits::OUTPUT`] bytes.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
    /// The time on the clock.
    pub time: Duration,
}

/// Whatever can be judged: a [`Program`], or a function in the tests.
pub(crate) trait Contestant: Sync {
    /// Gives `None` if the run was given up because `unwanted` said so.
    fn run(
        &self,
        input: &str,
        limits: Limits,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error>;
}

impl Contestant for Program {
    fn run(
        &self,
        input: &str,
        limits: Limits,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        system::run(self, input, limits, unwanted).map_err(|cause| self.cannot_run(&cause))
    }
}
