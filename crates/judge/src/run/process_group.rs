//! A Unix process group, which holds a program and all that it starts, unless they leave it.

#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus};

use super::unix::reap;
use crate::execution::{Limits, Usage};

/// Dropping it kills everything in it.
pub(super) struct ProcessTree {
    leader: libc::pid_t,
    /// Known once the leader is reaped.
    usage: Option<Usage>,
}

impl ProcessTree {
    pub(super) fn start(mut command: Command, _: Limits) -> io::Result<Self> {
        let leader = command.process_group(0).spawn()?.id() as libc::pid_t;
        Ok(Self {
            leader,
            usage: None,
        })
    }

    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let (status, usage) = reap(self.leader, libc::WNOHANG)?.unzip();
        self.usage = usage;
        Ok(status)
    }

    pub(super) fn usage(&self) -> Usage {
        self.usage.unwrap_or_default()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // SAFETY: the call takes two numbers. It fails if everything has already exited.
        unsafe { libc::killpg(self.leader, libc::SIGKILL) };
        if self.usage.is_none() {
            // SAFETY: as above. The leader may have left its group, but is unreaped, so its ID is its own.
            unsafe { libc::kill(self.leader, libc::SIGKILL) };
            // The run has already failed or been given up, so nobody wants a second error.
            let _ = reap(self.leader, 0);
        }
    }
}
