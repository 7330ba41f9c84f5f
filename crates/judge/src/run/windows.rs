//! A job object, which holds a program and all that it starts, and keeps their accounts.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

use crate::execution::{Limits, Usage};

/// Dropping it kills everything in it, and so does the death of the judge.
pub(super) struct ProcessTree {
    job: OwnedHandle,
    leader: Child,
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // Both fail only if it has already exited. Until then, its file cannot be removed.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

fn checked(succeeded: bool) -> io::Result<()> {
    if succeeded {
        Ok(())
    } else {
        Err(io::Error::last_os_error())
    }
}

impl ProcessTree {
    pub(super) fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        let mut settings = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        settings.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        // A refused request leaves no trace, so the hard limit lies above the one that is judged.
        settings.JobMemoryLimit =
            usize::try_from(limits.memory.saturating_mul(4)).unwrap_or(usize::MAX);
        // SAFETY: the handle is new and unowned, and `settings` has the size that is passed.
        let job = unsafe {
            let job = CreateJobObjectW(null(), null());
            checked(!job.is_null())?;
            let owned = OwnedHandle::from_raw_handle(job);
            let (class, size) = (
                JobObjectExtendedLimitInformation,
                size_of_val(&settings) as u32,
            );
            checked(SetInformationJobObject(job, class, (&raw const settings).cast(), size) != 0)?;
            owned
        };
        // In a group of its own, the program does not get the judge's Ctrl-C.
        let leader = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        let mut tree = Self { job, leader };
        // SAFETY: both handles are open.
        let assigned = unsafe {
            AssignProcessToJobObject(tree.job.as_raw_handle(), tree.leader.as_raw_handle())
        };
        match checked(assigned != 0) {
            Err(refusal) if tree.try_wait()?.is_none() => Err(refusal),
            _ => Ok(tree),
        }
    }

    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.try_wait()
    }

    pub(super) fn usage(&self) -> Usage {
        let accounts = self
            .query::<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION>(JobObjectBasicAccountingInformation);
        let peaks =
            self.query::<JOBOBJECT_EXTENDED_LIMIT_INFORMATION>(JobObjectExtendedLimitInformation);
        Usage {
            processor_time: accounts.map(|spent| {
                Duration::from_nanos(100 * (spent.TotalUserTime + spent.TotalKernelTime) as u64)
            }),
            memory: peaks.map(|peaks| peaks.PeakJobMemoryUsed as u64),
        }
    }

    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> Option<T> {
        let mut facts = T::default();
        // SAFETY: the call writes at most the size that is passed, into plain numbers.
        let found = unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut facts).cast(),
                size_of::<T>() as u32,
                null_mut(),
            )
        };
        (found != 0).then_some(facts)
    }
}
