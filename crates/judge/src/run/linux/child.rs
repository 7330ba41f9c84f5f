//! A running program, and the promise that nothing it started outlives it.
//!
//! Killing its process group misses whatever called `setsid`. So both the program and the judge
//! are subreapers. While the program lives, its orphans are its own children. When it dies they
//! pass to the judge, and so any child of the judge that is not a running program is a stray of a
//! finished run, even when many runs go on at once.

use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use std::{io, mem, ptr};

use libc::pid_t;

use super::processes;
use crate::execution::Usage;
use crate::run::unix::{checked, reap, retried};

/// The judge's children that are no strays: running programs, and those it had from the start,
/// such as the `tee` of `gridmend > >(tee log)`.
static SPARED: LazyLock<Mutex<Vec<pid_t>>> = LazyLock::new(|| {
    // SAFETY: this option takes a number and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
    Mutex::new(processes::adopted())
});

fn spared() -> MutexGuard<'static, Vec<pid_t>> {
    SPARED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping it kills the program and all that the program started.
pub(super) struct Child {
    id: pid_t,
    /// Becomes readable when the program exits.
    exit: Option<OwnedFd>,
    ended: bool,
}

impl Child {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        // SAFETY: the hook makes only system calls that neither lock nor allocate.
        unsafe { command.pre_exec(set_apart) };
        // Held across the launch, so that no other thread takes the new process for a stray.
        let mut spared = spared();
        let id = command.spawn()?.id() as pid_t;
        spared.push(id);
        drop(spared);
        // SAFETY: the call takes two numbers, and the descriptor it gives is new and unowned.
        let exit = unsafe {
            let descriptor = libc::syscall(libc::SYS_pidfd_open, id, 0) as RawFd;
            (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor))
        };
        let ended = false;
        Ok(Self { id, exit, ended })
    }

    pub(super) fn id(&self) -> pid_t {
        self.id
    }

    pub(super) fn exit_descriptor(&self) -> Option<RawFd> {
        self.exit.as_ref().map(AsRawFd::as_raw_fd)
    }

    /// Leaves the process unreaped, so that its ID still names its group.
    pub(super) fn has_exited(&self) -> io::Result<bool> {
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: all zeros is a valid `siginfo_t`, and `si_pid` stays 0 if nothing has exited.
        unsafe {
            let mut news: libc::siginfo_t = mem::zeroed();
            checked(libc::waitid(
                libc::P_PID,
                self.id as libc::id_t,
                &mut news,
                options,
            ))?;
            Ok(news.si_pid() != 0)
        }
    }

    /// Kills whatever still runs. Gives the program's status and what it used.
    pub(super) fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.ended = true;
        // Only a program that changed its user can refuse, and waiting for that one could hang.
        if let Err(refusal) = kill(-self.id)
            && !self.has_exited()?
        {
            return Err(refusal);
        }
        let reaped = reap(self.id, 0);
        let mut spared = spared();
        if let Some(index) = spared.iter().position(|&id| id == self.id) {
            spared.swap_remove(index);
        }
        kill_strays(&mut spared);
        Ok(reaped?.expect("the call waits for the exit"))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.ended {
            // The run has already failed or been given up, so nobody wants a second error.
            let _ = self.end();
        }
    }
}

/// Makes a new process the leader of its own session, and the keeper of its own orphans.
fn set_apart() -> io::Result<()> {
    let nothing = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: the calls take numbers, and one pointer to a live value.
    unsafe {
        libc::setsid();
        // While the program lives, all that it started stays below it, where it is measured.
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        // For when the judge is killed with no chance to clean up.
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
        // Shrinking a crash would otherwise write a core file for every try.
        libc::setrlimit(libc::RLIMIT_CORE, &nothing);
    }
    Ok(())
}

/// Works down the tree a generation at a time: a dead stray's children pass to the judge in turn.
/// Each is an unreaped child of the judge, so its ID cannot have gone to a stranger.
fn kill_strays(spared: &mut Vec<pid_t>) {
    loop {
        let mut strays = processes::adopted();
        strays.retain(|&id| !spared.contains(&id) && session(id) != session(0));
        if strays.is_empty() {
            return;
        }
        for &id in &strays {
            // If it leads a group, this stops the whole group from forking further.
            let _ = kill(-id);
        }
        for id in strays {
            // SAFETY: the status pointer may be null.
            let reap = |()| retried(|| unsafe { libc::waitpid(id, ptr::null_mut(), 0) });
            if kill(id).and_then(reap).is_err() {
                spared.push(id);
            }
        }
    }
}

/// A negative `id` names a process group.
fn kill(id: pid_t) -> io::Result<()> {
    // SAFETY: the call takes two numbers and touches no memory.
    checked(unsafe { libc::kill(id, libc::SIGKILL) }).map(drop)
}

/// An `id` of 0 names the judge.
fn session(id: pid_t) -> pid_t {
    // SAFETY: the call takes a number and touches no memory.
    unsafe { libc::getsid(id) }
}
