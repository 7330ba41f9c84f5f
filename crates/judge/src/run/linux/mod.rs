//! The runner for Linux: one thread waits in `poll` for the output and the exit at once.
#![allow(unsafe_code)]

mod child;

mod processes;

use std::fs::File;
use std::io::{self, PipeReader, Read, Seek, Write};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::time::{Duration, Instant};

use super::capture::{Capture, Stream, TICK};
use super::program::Program;
use super::unix::{checked, retried};
use crate::execution::{Ending, Limits, Run};
use child::Child;

pub(super) fn run(
    program: &Program,
    input: &str,
    limits: Limits,
    unwanted: &dyn Fn() -> bool,
) -> io::Result<Option<Run>> {
    let (mut child, mut pipes) = start(program, input)?;
    let started = Instant::now();
    let mut next_check = TICK;
    // Time in which the program ran or stood in line to run, if the processor's limit sees to that.
    let mut excused = Duration::ZERO;
    let broken_limit = loop {
        let deadline = limits.time.saturating_add(excused);
        let pause = next_check.min(deadline).saturating_sub(started.elapsed());
        if pipes.wait_for_exit(&child, pause)? {
            break None;
        } else if pipes.capture.is_flooded() {
            break Some(Ending::Flooded);
        }
        let elapsed = started.elapsed();
        if elapsed >= next_check {
            if unwanted() {
                return Ok(None);
            } else if processes::hold_more_than(child.id(), limits.memory) {
                break Some(Ending::OutOfMemory);
            } else if let Some(most) = limits.processor_time {
                if processes::processor_time(child.id()) > most {
                    break Some(Ending::OutOfTime);
                } else if processes::is_runnable(child.id()) {
                    excused += elapsed + TICK - next_check;
                }
            }
            next_check = elapsed + TICK;
        }
        if elapsed >= limits.time.saturating_add(excused) {
            break Some(Ending::OutOfTime);
        }
    };
    let time = started.elapsed();
    let (status, mut usage) = child.end()?;
    pipes.drain()?;
    // The child's peak starts from the judge's own data, whose pages it held until `exec`.
    usage.memory = usage
        .memory
        .filter(|&peak| peak <= limits.memory || peak > processes::own_peak_data());
    let ending = broken_limit.unwrap_or(Ending::Exited(status));
    Ok(Some(pipes.capture.into_run(ending, time, usage, limits)))
}

fn start(program: &Program, input: &str) -> io::Result<(Child, Pipes)> {
    // WSL 1 has no files in memory.
    let mut file = file_in_memory().or_else(|_| tempfile::tempfile())?;
    // The input is a file, as on the real judges, so a program that never reads it blocks nobody.
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let (output, output_writer) = io::pipe()?;
    let (errors, errors_writer) = io::pipe()?;
    let mut command = program.command();
    command
        .stdin(file)
        .stdout(output_writer)
        .stderr(errors_writer);
    let child = Child::start(command)?;
    let pipes = Pipes {
        open: [Some(output), Some(errors)],
        capture: Capture::of(program),
    };
    Ok((child, pipes))
}

fn file_in_memory() -> io::Result<File> {
    // SAFETY: the name is a C string.
    let descriptor = checked(unsafe { libc::memfd_create(c"input".as_ptr(), libc::MFD_CLOEXEC) })?;
    // SAFETY: the descriptor is new, so nothing else owns it.
    Ok(unsafe { File::from_raw_fd(descriptor) })
}

/// The program's standard output and standard error, each until it is closed.
struct Pipes {
    open: [Option<PipeReader>; 2],
    capture: Capture,
}

impl Pipes {
    /// Waits at most `pause` for something to happen, and says whether the child has exited.
    fn wait_for_exit(&mut self, child: &Child, pause: Duration) -> io::Result<bool> {
        if let Some(exit) = child.exit_descriptor() {
            return Ok(self.read_ready(Some(exit), pause)?[2]);
        }
        // Before Linux 5.3 an exit cannot be polled, but it is near once both pipes are closed.
        let near = self.open.iter().all(Option::is_none);
        self.read_ready(
            None,
            if near {
                Duration::from_millis(1)
            } else {
                pause
            },
        )?;
        child.has_exited()
    }

    /// Takes what the dead program left in the pipes. It does not wait for them to close, because
    /// the program may have handed them to a process that is not its own.
    fn drain(&mut self) -> io::Result<()> {
        let deadline = Instant::now() + Duration::from_secs(1);
        while self.open.iter().any(Option::is_some)
            && self.read_ready(None, Duration::ZERO)?.contains(&true)
            && Instant::now() < deadline
        {}
        Ok(())
    }

    /// Reads once from each pipe that is ready, and says which of the pipes and `also` were.
    fn read_ready(&mut self, also: Option<RawFd>, pause: Duration) -> io::Result<[bool; 3]> {
        let [output, errors] = self
            .open
            .each_ref()
            .map(|pipe| pipe.as_ref().map(AsRawFd::as_raw_fd));
        let mut watched = [output, errors, also].map(|descriptor| libc::pollfd {
            fd: descriptor.unwrap_or(-1),
            events: libc::POLLIN,
            revents: 0,
        });
        let milliseconds = pause.min(TICK).as_micros().div_ceil(1000) as libc::c_int;
        // SAFETY: `watched` holds the three entries that the call is told of.
        retried(|| unsafe { libc::poll(watched.as_mut_ptr(), 3, milliseconds) })?;
        for (index, stream) in [Stream::Output, Stream::Errors].into_iter().enumerate() {
            let events = watched[index].revents;
            if let Some(pipe) = &mut self.open[index]
                && events & libc::POLLIN != 0
            {
                let mut buffer = [0; 16 << 10];
                let length = pipe.read(&mut buffer)?;
                self.capture.add(stream, &buffer[..length]);
            } else if events != 0 {
                self.open[index] = None;
            }
        }
        Ok(watched.map(|entry| entry.revents != 0))
    }
}
