//! The system calls that every Unix runner needs.

#![allow(unsafe_code)]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem, ptr};

use crate::execution::Usage;

/// Baekjoon limits a program's stack only by its memory, of which no problem here allows more.
const STACK: libc::rlim_t = 512 << 20;

/// Gives the program as large a stack as the system allows, up to [`STACK`].
pub(super) fn enlarge_stack(command: &mut Command) {
    let enlarge = || {
        // SAFETY: all zeros is a valid `rlimit`, and both calls take a pointer to that live value.
        unsafe {
            let mut limit: libc::rlimit = mem::zeroed();
            if libc::getrlimit(libc::RLIMIT_STACK, &mut limit) == 0 {
                limit.rlim_cur = limit.rlim_cur.max(STACK.min(limit.rlim_max));
                libc::setrlimit(libc::RLIMIT_STACK, &limit);
            }
        }
        Ok(())
    };
    // SAFETY: the hook makes only system calls that neither lock nor allocate.
    unsafe { command.pre_exec(enlarge) };
}

/// Turns the -1 of a failed system call into its error.
pub(super) fn checked(result: libc::c_int) -> io::Result<libc::c_int> {
    match result {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(result),
    }
}

/// Repeats a system call that a signal interrupted.
pub(super) fn retried(mut call: impl FnMut() -> libc::c_int) -> io::Result<libc::c_int> {
    loop {
        match checked(call()) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// A child's status and what it used, or `None` if `options` say not to wait and it still runs.
pub(super) fn reap(
    id: libc::pid_t,
    options: libc::c_int,
) -> io::Result<Option<(ExitStatus, Usage)>> {
    const MEMORY_UNIT: u64 = if cfg!(target_vendor = "apple") {
        1
    } else {
        1024
    };
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers lead to live values of the right types.
    let reaped = retried(|| unsafe { libc::wait4(id, &mut status, options, &mut usage) })?;
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let usage = Usage {
        processor_time: Some(duration(usage.ru_utime) + duration(usage.ru_stime)),
        memory: Some(usage.ru_maxrss as u64 * MEMORY_UNIT),
    };
    Ok((reaped != 0).then(|| (ExitStatus::from_raw(status), usage)))
}

/// While an inherited SIGCHLD is ignored, the system reaps children before their status is read.
pub(super) fn heed_exits() {
    // SAFETY: all zeros is a valid `sigaction`, which the first call only fills.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(libc::SIGCHLD, ptr::null(), &mut action);
        if action.sa_sigaction == libc::SIG_IGN {
            libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        }
    }
}
