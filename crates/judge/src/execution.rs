//! One run of a program: what it may use, and what came of it.

use std::process::ExitStatus;
use std::time::Duration;

use gridmend_messages::{Message, ToMessage, display_in_english, message};

/// What one run of a program may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Time on the clock, from start to exit. Where `processor_time` is set, Linux counts only the
    /// time that the program sleeps, so that a busy machine accuses nobody.
    pub time: Duration,
    /// Time on the processor, child processes included.
    pub processor_time: Option<Duration>,
    /// Bytes of resident memory, child processes included. See [`Limits::MEMORY_IS_ENFORCED`].
    pub memory: u64,
}

impl Limits {
    /// Bytes of standard output that a run may write.
    pub const OUTPUT: usize = 4 << 20;

    /// Whether this system ends a program as soon as it holds too much. Linux and Windows do; other
    /// Unix systems tell only when it has exited.
    pub const MEMORY_IS_ENFORCED: bool = cfg!(any(target_os = "linux", windows));

    /// These limits with `time` on the processor. The clock is left to catch a program that waits.
    #[must_use]
    pub fn with_processor_time(self, time: Duration) -> Self {
        let slack = if cfg!(target_os = "linux") { 1 } else { 3 };
        Self {
            time: time
                .saturating_mul(slack)
                .saturating_add(Duration::from_secs(1)),
            processor_time: Some(time),
            ..self
        }
    }

    /// The limit on the processor if there is one, and else on the clock.
    pub fn judged_time(self) -> Duration {
        self.processor_time.unwrap_or(self.time)
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(10),
            processor_time: None,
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
    /// It stopped with an error, on a host that has no exit codes.
    Threw,
}

impl Ending {
    /// An exit with code 0.
    pub fn success() -> Self {
        Self::Exited(ExitStatus::default())
    }
}

impl ToMessage for Ending {
    fn to_message(&self) -> Message {
        match self {
            Self::Exited(status) => match status.code() {
                Some(code @ 0..) => message!("ending-code", code = code),
                _ => message!("ending-signal", signal = status.to_string()),
            },
            Self::OutOfTime => message!("ending-time"),
            Self::OutOfMemory => message!("ending-memory"),
            Self::Flooded => message!("ending-flood", megabytes = Limits::OUTPUT >> 20),
            Self::Threw => message!("ending-threw"),
        }
    }
}

display_in_english!(Ending);

/// What a program did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output, up to [`Limits::OUTPUT`] bytes.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
    /// The time on the clock.
    pub time: Duration,
    pub(crate) usage: Usage,
}

impl Run {
    /// A run that was timed by the clock alone.
    pub fn new(ending: Ending, output: Vec<u8>, errors: Vec<u8>, time: Duration) -> Self {
        Self {
            ending,
            output,
            errors,
            time,
            usage: Usage::default(),
        }
    }

    /// The time on the processor where that is known, and else on the clock.
    pub(crate) fn judged_time(&self) -> Duration {
        self.usage.processor_time.unwrap_or(self.time)
    }
}

/// What a run used, as far as the system tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Usage {
    /// The time on the processor.
    pub(crate) processor_time: Option<Duration>,
    /// The most bytes that it held. Linux cannot tell less than the judge itself holds.
    pub(crate) memory: Option<u64>,
}

/// What a slower language gets on top of a problem's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Allowance {
    /// The time is multiplied by the first number, and the second is added, in seconds.
    time: [u32; 2],
    /// The same for memory, in megabytes.
    memory: [u32; 2],
    /// The megabytes that it gets in any case, because its run time needs them to start.
    least_memory: u32,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            time: [1, 0],
            memory: [1, 0],
            least_memory: 0,
        }
    }
}

impl Allowance {
    /// What judges customarily give Python and JavaScript.
    pub const SCRIPT: Self = Self {
        time: [3, 2],
        memory: [2, 32],
        least_memory: 128,
    };

    pub(crate) fn on(self, seconds: u64, bytes: u64) -> Limits {
        let ([times, plus], [size, extra]) = (self.time.map(u64::from), self.memory.map(u64::from));
        let memory = (bytes * size + (extra << 20)).max(u64::from(self.least_memory) << 20);
        Limits {
            memory,
            ..Limits::default()
        }
        .with_processor_time(Duration::from_secs(seconds * times + plus))
    }
}

/// Seconds, to the millisecond.
pub(crate) fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}

/// A limit as judges state it: in megabytes if they are whole, else in kilobytes.
pub(crate) fn memory(bytes: u64) -> String {
    match bytes % (1 << 20) {
        0 => format!("{} MB", bytes >> 20),
        _ => format!("{} KB", gridmend_messages::grouped(bytes >> 10)),
    }
}
