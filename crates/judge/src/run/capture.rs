//! Keeps a bounded part of a program's two output streams.

use std::time::Duration;

use super::{Ending, Limits, Run};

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
}

impl Capture {
    pub(super) fn add(&mut self, stream: Stream, bytes: &[u8]) {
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

    pub(super) fn into_run(self, ending: Ending, time: Duration) -> Run {
        Run {
            // The last bytes of a flood may be read only after the program has exited.
            ending: if self.flooded {
                Ending::Flooded
            } else {
                ending
            },
            output: self.output,
            errors: self.errors,
            time,
        }
    }
}
