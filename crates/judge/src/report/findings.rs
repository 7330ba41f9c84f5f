//! What a session found, before it is put into words.

use std::time::Duration;

use gridmend_messages::Message;

use super::counterexample::Counterexample;
use crate::execution::{Limits, Run};
use crate::problem::Problem;
use crate::settings::Settings;
use crate::verdict::Verdict;

/// What the judge found. [`Report::summary`] puts it into words.
#[derive(Clone, Debug)]
pub struct Report {
    /// `None` if the session was cancelled before it had one.
    pub verdict: Option<Verdict>,
    /// The seed's cases that were run, up to and including the first failure. Without a failure,
    /// fewer than were asked for means that the run was cancelled.
    pub cases: u64,
    /// The failure, if there was one.
    pub counterexample: Option<Counterexample>,
    /// If the counterexample has nothing to solve, as a dark board has: the smallest one that does.
    pub ordinary: Option<Counterexample>,
    /// The input that failed first, and where it came from.
    pub(crate) first_failure: Option<(String, Origin)>,
    /// Which inputs fail, if there was time to find out.
    pub(crate) pattern: Vec<Message>,
    /// How the time grows, if that is why the program is too slow.
    pub(crate) growth: Vec<Message>,
    /// Whether a run failed beside others and not alone, as when the program uses a fixed file.
    pub(crate) interfered: bool,
    pub(crate) peak: Peak,
    pub(super) compiler_output: Option<String>,
    pub(super) problem: Problem,
    pub(super) cases_asked: u64,
    pub(super) saved_cases: usize,
    pub(super) limits: Limits,
}

impl Report {
    pub(crate) fn new(problem: Problem, settings: &Settings) -> Self {
        Self {
            verdict: None,
            cases: 0,
            counterexample: None,
            ordinary: None,
            first_failure: None,
            pattern: Vec::new(),
            growth: Vec::new(),
            interfered: false,
            peak: Peak::default(),
            compiler_output: None,
            problem,
            cases_asked: settings.cases,
            saved_cases: settings.saved.len(),
            limits: settings.limits,
        }
    }

    /// The report on a program that never ran: its compiler said this, or else was cancelled.
    pub fn not_compiled(problem: Problem, settings: &Settings, said: Option<String>) -> Self {
        Self {
            verdict: said.as_ref().map(|_| Verdict::CompileError),
            compiler_output: said,
            ..Self::new(problem, settings)
        }
    }

    /// The failure that teaches most, which is the one to work by hand.
    pub fn most_instructive(&self) -> Option<&Counterexample> {
        self.ordinary.as_ref().or(self.counterexample.as_ref())
    }
}

/// The most that any run used, as far as the system tells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Peak {
    pub(super) time: Option<Duration>,
    pub(super) processor_time: Option<Duration>,
    pub(super) memory: Option<u64>,
}

impl Peak {
    pub(crate) fn include(&mut self, run: &Run) {
        self.time = self.time.max(Some(run.time));
        self.processor_time = self.processor_time.max(run.usage.processor_time);
        self.memory = self.memory.max(run.usage.memory);
    }
}

/// Where an input came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Saved,
    Seed,
    /// It has the largest size, and was tried early because the program slowed down.
    Largest,
}
