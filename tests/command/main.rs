//! The `gridmend` command, run from a shell as a user runs it.
#![cfg(unix)]

mod arguments;
mod docs;
mod files;
mod games;
mod interrupts;
mod lights;
mod limits;
mod making;
mod pipes;
mod screenshots;
mod shell;
