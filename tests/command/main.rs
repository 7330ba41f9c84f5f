//! The `gridmend` command, run from a shell as a user runs it.
#![cfg(unix)]

mod docs;
mod files;
mod interrupts;
mod lights;
mod limits;
mod pipes;
mod shell;
