//! `--checkpoint`: keeping a long search's work in a file.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use gridmend_core::{Checkpoint, limits};

use crate::error::{Error, Result};
use crate::output::Destination;
use crate::{input, terminal};

const BETWEEN_SAVES: Duration = Duration::from_secs(30);

/// A checkpoint, and the file that it is kept in.
pub struct CheckpointFile {
    pub checkpoint: Checkpoint,
    destination: Destination,
}

impl CheckpointFile {
    /// Fills an empty checkpoint from the file, if there is one. A file that is refused is left alone.
    pub fn open(path: &Path, checkpoint: Checkpoint) -> Result<Self> {
        if input::is_stdin(Some(path)) || path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(Error::usage(
                "--checkpoint takes the name of an ordinary file",
            ));
        }
        let destination = Destination::new(path)?;
        match input::read_up_to(limits::INPUT_BYTES, Some(path), "the checkpoint") {
            Err(Error::Read { cause, .. }) if cause.kind() == ErrorKind::NotFound => {}
            bytes => checkpoint
                .restore(&bytes?)
                .map_err(|cause| input::refusal(Some(path), terminal::worded(&cause)))?,
        }
        Ok(Self {
            checkpoint,
            destination,
        })
    }

    /// Saves now and then while `search` runs, and at its end. Tells whether that last save worked.
    pub fn keep_during<T>(&self, search: impl FnOnce() -> T) -> (T, bool) {
        let (running, ended) = mpsc::channel::<()>();
        let found = thread::scope(|scope| {
            scope.spawn(move || {
                while ended.recv_timeout(BETWEEN_SAVES) == Err(RecvTimeoutError::Timeout) {
                    self.save();
                }
            });
            let _running = running;
            search()
        });
        (found, self.save())
    }

    /// A full disk must not cost the answer, so a failure is only noted.
    fn save(&self) -> bool {
        let saved = self
            .destination
            .write(|out| out.write_all(&self.checkpoint.to_bytes()));
        saved.map_err(terminal::note).is_ok()
    }
}
