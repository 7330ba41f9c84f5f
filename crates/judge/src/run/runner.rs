//! One run of a program, by the means that this system has.

use gridmend_messages::Diagnostic;

#[cfg(target_os = "linux")]
pub(super) use super::linux as system;
#[cfg(not(target_os = "linux"))]
pub(super) use super::portable as system;
use super::program::Program;
use crate::execution::{Limits, Run};

/// Whatever can be judged: a [`Program`], or a function in the tests.
pub(crate) trait Runner: Sync {
    /// Gives `None` if the run was given up because `unwanted` said so.
    fn run(
        &self,
        input: &str,
        limits: Limits,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Diagnostic>;
}

impl Runner for Program {
    fn run(
        &self,
        input: &str,
        limits: Limits,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Diagnostic> {
        #[cfg(unix)]
        super::unix::heed_exits();
        system::run(self, input, limits, unwanted).map_err(|cause| self.cannot_run(&cause))
    }
}
