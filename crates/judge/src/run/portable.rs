//! The runner for systems other than Linux: a process group on Unix, a job object on Windows.
//!
//! On Unix, memory and processor time are known only after the exit, and a process that leaves the
//! group escapes it.

use std::io::{self, Read, Seek, Write};

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use super::process_group::ProcessTree;
#[cfg(windows)]
use super::windows::ProcessTree;

use super::capture::{Capture, Stream, TICK};
use super::program::Program;
use crate::execution::{Ending, Limits, Run};

type Chunk = (Stream, Vec<u8>);

pub(super) fn run(
    program: &Program,
    input: &str,
    limits: Limits,
    unwanted: &dyn Fn() -> bool,
) -> io::Result<Option<Run>> {
    let (mut tree, chunks) = start(program, input, limits)?;
    let started = Instant::now();
    let mut capture = Capture::of(program);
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
        let usage = tree.usage();
        let is_slow =
            limits.processor_time.is_some() && usage.processor_time > limits.processor_time;
        if let Some(status) = tree.try_wait()? {
            break Ending::Exited(status);
        } else if capture.is_flooded() {
            break Ending::Flooded;
        } else if usage.memory > Some(limits.memory) {
            break Ending::OutOfMemory;
        } else if is_slow || started.elapsed() >= limits.time {
            break Ending::OutOfTime;
        } else if unwanted() {
            return Ok(None);
        }
    };
    let (time, usage) = (started.elapsed(), tree.usage());
    drop(tree);
    // A process that escaped may hold the pipes open for ever.
    let deadline = Instant::now() + Duration::from_secs(1);
    while let Some(left) = deadline.checked_duration_since(Instant::now())
        && let Ok((stream, bytes)) = chunks.recv_timeout(left)
    {
        capture.add(stream, &bytes);
    }
    Ok(Some(capture.into_run(ending, time, usage, limits)))
}

fn start(
    program: &Program,
    input: &str,
    limits: Limits,
) -> io::Result<(ProcessTree, Receiver<Chunk>)> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let (output, output_writer) = io::pipe()?;
    let (errors, errors_writer) = io::pipe()?;
    let mut command = program.command();
    command
        .stdin(file)
        .stdout(output_writer)
        .stderr(errors_writer);
    let tree = ProcessTree::start(command, limits)?;
    let (sender, chunks) = mpsc::sync_channel(4);
    forward(output, Stream::Output, sender.clone())?;
    forward(errors, Stream::Errors, sender)?;
    Ok((tree, chunks))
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
