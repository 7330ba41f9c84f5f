//! The runner for systems other than Linux: a process group on Unix, a job object on Windows.
//!
//! It does not measure memory, and on Unix a process that leaves the group escapes it.

use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(windows)]
use process_wrap::std::JobObject;
#[cfg(unix)]
use process_wrap::std::ProcessGroup;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::capture::{Capture, Stream};
use super::{Ending, Limits, Program, Run, TICK};

type Chunk = (Stream, Vec<u8>);

/// Dropping it kills the program's group or job.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail if everything has already exited.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

pub(super) fn run(
    program: &Program,
    input: &str,
    limits: Limits,
    unwanted: &dyn Fn() -> bool,
) -> io::Result<Option<Run>> {
    let (mut group, chunks) = start(program, input)?;
    let started = Instant::now();
    let mut capture = Capture::default();
    let mut pause = Duration::from_micros(50);
    let ending = loop {
        match chunks.recv_timeout(TICK) {
            Ok((stream, bytes)) => capture.add(stream, &bytes),
            Err(RecvTimeoutError::Timeout) => {}
            // Both pipes are closed, so the exit is most likely a moment away.
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(pause);
                pause = TICK.min(pause * 2);
            }
        }
        if let Some(status) = group.0.inner_mut().try_wait()? {
            break Ending::Exited(status);
        } else if capture.is_flooded() {
            break Ending::Flooded;
        } else if started.elapsed() >= limits.time {
            break Ending::OutOfTime;
        } else if unwanted() {
            return Ok(None);
        }
    };
    let time = started.elapsed();
    drop(group);
    // A process that escaped may hold the pipes open for ever.
    let deadline = Instant::now() + Duration::from_secs(1);
    while let Some(left) = deadline.checked_duration_since(Instant::now())
        && let Ok((stream, bytes)) = chunks.recv_timeout(left)
    {
        capture.add(stream, &bytes);
    }
    Ok(Some(capture.into_run(ending, time)))
}

fn start(program: &Program, input: &str) -> io::Result<(Group, Receiver<Chunk>)> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let mut command = Command::new(&program.file);
    command.args(&program.words[1..]).stdin(file);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(JobObject);
    let mut group = Group(command.spawn()?);
    let (sender, chunks) = mpsc::sync_channel(4);
    if let Some(pipe) = group.0.stdout().take() {
        forward(pipe, Stream::Output, sender.clone())?;
    }
    if let Some(pipe) = group.0.stderr().take() {
        forward(pipe, Stream::Errors, sender)?;
    }
    Ok((group, chunks))
}

/// Sends on what comes through `pipe`, until it closes or nobody listens.
fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(copy).map(drop)
}
