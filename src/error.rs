//! How a command ends: with an exit code, or with a [`Diagnostic`] that is told as an error.

use std::io::{self, ErrorKind};

use gridmend_core::Diagnostic;
use gridmend_core::message::{Value, message};

/// The exit codes. Scripts rely on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Solved, valid or accepted.
    Yes = 0,
    /// Unsolvable, invalid, or a counterexample was found.
    No = 1,
    /// Bad input or usage, a limit, or an I/O error. Commands return a [`Diagnostic`] for this.
    Failed = 2,
    /// Stopped before a proof.
    Stopped = 3,
}

pub type Result<T> = std::result::Result<T, Diagnostic>;

/// The error for a file that cannot be opened or read.
pub fn unreadable(file: impl Into<Value>, cause: &io::Error) -> Diagnostic {
    message!("cannot-read", file = file, cause = reason(cause)).into()
}

/// The error for a file that cannot be made or written.
pub fn unwritable(file: impl Into<Value>, cause: &io::Error) -> Diagnostic {
    message!("cannot-write", file = file, cause = reason(cause)).into()
}

/// Why the system refused. The usual causes are in the catalogue, and the rest in the system's words.
pub fn reason(cause: &io::Error) -> Value {
    if let Some(inner) = cause.get_ref() {
        return crate::tell::foreign(inner).into();
    }
    match cause.kind() {
        ErrorKind::NotFound => message!("io-not-found").into(),
        ErrorKind::PermissionDenied => message!("io-denied").into(),
        ErrorKind::IsADirectory => message!("io-folder").into(),
        ErrorKind::NotADirectory => message!("io-not-folder").into(),
        ErrorKind::StorageFull => message!("io-full").into(),
        ErrorKind::FileTooLarge => message!("io-too-large").into(),
        ErrorKind::ReadOnlyFilesystem => message!("io-read-only").into(),
        ErrorKind::Interrupted => message!("io-interrupted").into(),
        _ => cause.to_string().into(),
    }
}
