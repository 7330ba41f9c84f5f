//! Starts a program as the leader of its own session and the keeper of its own orphans.
//!
//! `std::process::Command` can do that only in `pre_exec`, which makes it copy the judge's address
//! space with `fork`. Like `posix_spawn`, this shares the memory until `exec` instead.

use std::ffi::{CString, c_char, c_int, c_ulong, c_void};
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::{io, ptr};

use super::{checked, retried};
use crate::run::Program;

/// Everything that the child needs, made ready beforehand because it may not allocate.
struct Orders {
    file: *const c_char,
    arguments: *const *const c_char,
    streams: [RawFd; 3],
    /// Set by the child if it could not become the program.
    error: Option<c_int>,
}

/// `streams` become the standard input, output and error. Gives the process ID.
pub(super) fn launch(program: &Program, streams: [BorrowedFd<'_>; 3]) -> io::Result<libc::pid_t> {
    let file = CString::new(program.file.as_os_str().as_bytes())?;
    let words = program
        .words
        .iter()
        .map(|word| CString::new(word.as_bytes()));
    let words = words.collect::<Result<Vec<_>, _>>()?;
    let pointers = words.iter().map(|word| word.as_ptr());
    let arguments: Vec<_> = pointers.chain([ptr::null()]).collect();
    let mut orders = Orders {
        file: file.as_ptr(),
        arguments: arguments.as_ptr(),
        streams: streams.map(|stream| stream.as_raw_fd()),
        error: None,
    };
    // 64 KB, aligned to 16 bytes.
    let mut stack = [MaybeUninit::<u128>::uninit(); 4096];
    let top = stack.as_mut_ptr_range().end.cast();
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: CLONE_VFORK suspends this thread until the child has called `exec` or exited, so
    // the stack, the orders and the strings outlive their use, and the child alone uses them.
    let id = checked(unsafe { libc::clone(become_program, top, flags, (&raw mut orders).cast()) })?;
    match orders.error {
        None => Ok(id),
        Some(code) => {
            // SAFETY: the status pointer may be null.
            retried(|| unsafe { libc::waitpid(id, ptr::null_mut(), 0) })?;
            Err(io::Error::from_raw_os_error(code))
        }
    }
}

extern "C" fn become_program(orders: *mut c_void) -> c_int {
    // SAFETY: `launch` passes its `Orders`, whose strings and list end in nulls. The calls below
    // are plain system calls that neither lock nor allocate, and without CLONE_FILES and
    // CLONE_SIGHAND they change the child's descriptors and signals alone.
    unsafe {
        let orders = &mut *orders.cast::<Orders>();
        libc::setsid();
        // While the program lives, all that it started stays below it, where it is measured.
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as c_ulong);
        // For when the judge is killed with no chance to clean up.
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as c_ulong);
        // Shrinking a crash would otherwise write a core file for every try.
        let nothing = libc::rlimit {
            rlim_cur: 0,
            rlim_max: 0,
        };
        libc::setrlimit(libc::RLIMIT_CORE, &nothing);
        // Rust ignores SIGPIPE, which the program would inherit.
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        // Rust keeps descriptors 0 to 2 open, so no stream is overwritten before it is copied.
        if (0..)
            .zip(orders.streams)
            .all(|(to, from)| libc::dup2(from, to) == to)
        {
            libc::execv(orders.file, orders.arguments);
        }
        orders.error = Some(*libc::__errno_location());
        libc::_exit(127)
    }
}
