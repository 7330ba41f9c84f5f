//! Keeps a bounded part of a program's two output streams.

use std::time::Duration;

use super::program::Program;
use crate::execution::{Ending, Limits, Run, Usage};

/// How often a program that is still running is checked for its memory and for cancellation.
pub(super) const TICK: Duration = Duration::from_millis(20);

/// Bytes kept from the end of standard error.
const ERRORS_KEPT: usize = 4096;

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Output,
    Errors,
}

/// The start of standard output and the end of standard error.
#[derive(Default)]
pub(super) struct Capture {
    output: Vec<u8>,
    errors: Vec<u8>,
    flooded: bool,
    merges_streams: bool,
}

impl Capture {
    pub(super) fn of(program: &Program) -> Self {
        Self {
            merges_streams: program.merges_streams,
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, stream: Stream, bytes: &[u8]) {
        let stream = if self.merges_streams {
            Stream::Output
        } else {
            stream
        };
        match stream {
            Stream::Output => {
                let room = Limits::OUTPUT - self.output.len();
                self.flooded |= bytes.len() > room;
                self.output.extend(&bytes[..bytes.len().min(room)]);
            }
            Stream::Errors => {
                self.errors
                    .extend(&bytes[bytes.len().saturating_sub(ERRORS_KEPT)..]);
                self.errors
                    .drain(..self.errors.len().saturating_sub(ERRORS_KEPT));
            }
        }
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.flooded
    }

    pub(super) fn into_run(
        self,
        ending: Ending,
        time: Duration,
        usage: Usage,
        limits: Limits,
    ) -> Run {
        let is_slow = usage
            .processor_time
            .zip(limits.processor_time)
            .is_some_and(|(used, most)| used > most);
        Run {
            // What a program used, and the last bytes of a flood, may be known only after its exit.
            ending: match ending {
                _ if self.flooded => Ending::Flooded,
                _ if usage.memory > Some(limits.memory) => Ending::OutOfMemory,
                Ending::Exited(_) if is_slow => Ending::OutOfTime,
                _ => ending,
            },
            usage,
            output: self.output,
            errors: self.errors,
            time,
        }
    }
}
