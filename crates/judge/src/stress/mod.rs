//! Runs a program on many inputs, and shrinks the first one on which it fails.

mod search;
mod verdict;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use gridmend_core::Budget;

use crate::cases::{Cases, distinct};
use crate::run::Contestant;
use crate::{Error, Limits, Problem, Program, Run, Scope};
use search::{Crowd, Search, Trial};
pub use verdict::{Difference, Verdict};

/// How to [`stress`] a program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Chooses the inputs.
    pub seed: u64,
    /// How many inputs to try.
    pub cases: u64,
    /// Which inputs may be tried, in shrinking too.
    pub scope: Scope,
    /// What each run may use.
    pub limits: Limits,
    /// How many runs may go on at once. The result does not depend on it.
    pub threads: usize,
    /// How long shrinking may take in all.
    pub shrink_time: Duration,
    /// Set this, from any thread, to end all runs and get the report so far.
    pub cancel: Arc<AtomicBool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seed: 0,
            cases: 200,
            scope: Scope::Stated,
            limits: Limits::default(),
            threads: 1,
            shrink_time: Duration::from_secs(30),
            cancel: Arc::default(),
        }
    }
}

/// How far [`stress`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// This many cases have passed.
    Passed(u64),
    /// A failure with this verdict is being shrunk.
    Shrinking(Verdict),
}

/// What [`stress`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The cases that were run, up to and including the first failure. Without a failure, fewer
    /// than were asked for means that the run was cancelled.
    pub cases: u64,
    /// The failure, if there was one.
    pub counterexample: Option<Counterexample>,
    /// Whether a run failed beside others and not alone, as when the program uses a fixed file.
    /// Such a run is no counterexample, and the later runs were made one at a time.
    pub interfered: bool,
}

/// A legal input on which a program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// How it fails. Shrinking keeps this the same.
    pub verdict: Verdict,
    /// The input, after shrinking.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// The input that failed first.
    pub original: String,
    /// Whether every simpler input that the shrinker knows was tried, or it was stopped before.
    pub fully_shrunk: bool,
    /// Whether only [`Scope::Wide`] admits the input.
    pub needs_wide: bool,
}

impl Counterexample {
    /// Where the output departs from the expected one, if it does.
    pub fn difference(&self) -> Option<Difference> {
        Difference::between(&self.expected, &self.run.output)
    }
}

/// Runs `program` on edge cases and small inputs, then on random ones, and shrinks the first
/// failure. `listener` may be called from any thread.
///
/// This is no sandbox: the program runs with the caller's rights.
///
/// ```
/// # #[cfg(unix)] {
/// use gridmend_judge::{Program, Settings, Verdict, stress};
///
/// let always_zero = Program::find(["echo", "0"])?;
/// let report = stress("boj-14927".parse()?, &always_zero, &Settings::default(), &|_| {})?;
/// let found = report.counterexample.expect("0 is not always right");
/// assert_eq!(found.verdict, Verdict::WrongAnswer);
/// assert_eq!(found.input.matches('1').count(), 1);
/// # }
/// # Ok::<(), gridmend_judge::Error>(())
/// ```
pub fn stress(
    problem: Problem,
    program: &Program,
    settings: &Settings,
    listener: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    let stress = Stress {
        problem,
        contestant: program,
        settings,
        listener,
    };
    stress.report()
}

pub(crate) struct Stress<'a> {
    pub(crate) problem: Problem,
    pub(crate) contestant: &'a dyn Contestant,
    pub(crate) settings: &'a Settings,
    pub(crate) listener: &'a (dyn Fn(Progress) + Sync),
}

impl Stress<'_> {
    pub(crate) fn report(&self) -> Result<Report, Error> {
        let report = self.report_within(self.settings.scope)?;
        if report
            .counterexample
            .as_ref()
            .is_some_and(|found| found.needs_wide)
        {
            // A bug that the real judge can catch too must not be played down.
            let stated = self.report_within(Scope::Stated)?;
            if stated.counterexample.is_some() {
                return Ok(stated);
            }
        }
        Ok(report)
    }

    fn report_within(&self, scope: Scope) -> Result<Report, Error> {
        let (passed, mut crowd) = (AtomicU64::new(0), Crowd::of(self.settings.threads));
        let failure = self.first_failure(scope, &passed, &mut crowd)?;
        Ok(Report {
            cases: failure
                .as_ref()
                .map_or(passed.into_inner(), |trial| trial.index + 1),
            counterexample: failure
                .map(|trial| self.shrink(trial, scope, &mut crowd))
                .transpose()?,
            interfered: crowd.interfered,
        })
    }

    fn first_failure(
        &self,
        scope: Scope,
        passed: &AtomicU64,
        crowd: &mut Crowd,
    ) -> Result<Option<Trial>, Error> {
        let settings = self.settings;
        let cases = Cases::new(self.problem, settings.seed, scope);
        let search = Search {
            problem: self.problem,
            contestant: self.contestant,
            limits: settings.limits,
            input: &|index| cases.get(index),
            is_wanted: &|verdict| verdict != Verdict::Accepted,
            is_over: &|| settings.cancel.load(Relaxed),
            on_miss: &|| (self.listener)(Progress::Passed(passed.fetch_add(1, Relaxed) + 1)),
        };
        // Case 0 runs alone, since it may compile the program or fill caches.
        let first = settings.cases.min(1);
        match search.earliest(0..first, 1)? {
            None => search.confirmed(first..settings.cases, crowd, &|index| {
                passed.store(index, Relaxed)
            }),
            failure => Ok(failure),
        }
    }

    /// Moves to the first simpler input with the same verdict, until there is none.
    fn shrink(
        &self,
        mut best: Trial,
        scope: Scope,
        crowd: &mut Crowd,
    ) -> Result<Counterexample, Error> {
        let (original, verdict) = (best.input.clone(), best.verdict);
        let budget = Budget::default()
            .with_time_limit(self.settings.shrink_time)
            .with_cancel_flag(Arc::clone(&self.settings.cancel));
        let mut cleared = HashSet::new();
        (self.listener)(Progress::Shrinking(verdict));
        let fully_shrunk = loop {
            if budget.is_spent() {
                break false;
            }
            let mut inputs = distinct(self.problem.0.simpler(&best.input, scope)?);
            inputs.retain(|input| !cleared.contains(input));
            let Some(simpler) = self.first_with(verdict, &inputs, crowd, &budget)? else {
                break !budget.is_spent();
            };
            cleared.extend(inputs.into_iter().take(simpler.index as usize));
            best = simpler;
        };
        Ok(Counterexample {
            verdict,
            needs_wide: self.problem.0.check(&best.input, Scope::Stated).is_err(),
            input: best.input,
            expected: best.expected,
            run: best.run,
            original,
            fully_shrunk,
        })
    }

    fn first_with(
        &self,
        verdict: Verdict,
        inputs: &[String],
        crowd: &mut Crowd,
        budget: &Budget,
    ) -> Result<Option<Trial>, Error> {
        let search = Search {
            problem: self.problem,
            contestant: self.contestant,
            limits: self.settings.limits,
            input: &|index| inputs[index as usize].clone(),
            is_wanted: &|found| found == verdict,
            is_over: &|| budget.is_spent(),
            on_miss: &|| {},
        };
        let all = 0..inputs.len() as u64;
        match verdict {
            Verdict::TimeLimitExceeded => search.earliest(all, 1),
            _ => search.confirmed(all, crowd, &|_| {}),
        }
    }
}
