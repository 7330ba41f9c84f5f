//! Runs someone's program on one input, and survives whatever it does by mistake.

mod capture;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
mod portable;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod process_group;
mod program;
mod runner;
mod source;
#[cfg(all(test, unix))]
mod tests;
mod threads;
mod toolchain;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use program::Program;
pub use source::{Build, Source};
pub use toolchain::{Toolchain, Toolchains};
#[cfg(test)]
pub(crate) use {runner::Runner, threads::drive};
