//! `--checkpoint`: keeping a long search's work in a file.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use gridmend_core::message::message;
use gridmend_core::{Checkpoint, Diagnostic, limits};

use crate::error::Result;
use crate::output::Destination;
use crate::{input, tell};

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
            return Err(message!("checkpoint-not-a-file").into());
        }
        let destination = Destination::new(path)?;
        if path.exists() {
            let bytes = input::read_up_to(limits::INPUT_BYTES, Some(path), "the checkpoint")?;
            checkpoint
                .restore(&bytes)
                .map_err(|cause| Diagnostic::from(cause).in_file(destination.name()))?;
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
        saved.map_err(tell::note).is_ok()
    }
}
