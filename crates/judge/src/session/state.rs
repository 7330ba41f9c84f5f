//! A session as its host sees it: it hands out jobs, and takes back runs.

use std::collections::HashSet;
use std::time::Duration;

use gridmend_core::Budget;
use gridmend_messages::Diagnostic;

use super::round::{Concurrency, Job, Round};
use crate::diagnosis::correlation::Sample;
use crate::diagnosis::growth::{self, Growth};
use crate::execution::Run;
use crate::problem::Problem;
use crate::puzzle::{Caveat, Scope};
use crate::report::{Counterexample, Origin, Report};
use crate::settings::Settings;
use crate::verdict::Verdict;

/// How many inputs that passed in testing are remembered, so that they need not be run again.
const REMEMBERED: usize = 500;

/// What a [`Session`] is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JudgeStage"))]
#[serde(tag = "stage", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stage {
    /// Looking for a failure.
    Testing {
        /// The cases that have passed.
        #[cfg_attr(feature = "typescript", ts(type = "number"))]
        passed: u64,
    },
    /// Looking for a simpler input that fails in the same way.
    Shrinking {
        /// How it fails.
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        verdict: Verdict,
    },
    /// Looking for what the failing inputs have in common.
    Surveying,
    /// The report is ready.
    Done,
}

/// The judging of one program, a run at a time. Its host runs the program, and keeps the limits.
///
/// ```
/// use gridmend_judge::{Ending, Run, Session, Settings, Verdict};
///
/// let mut session = Session::new("14927".parse()?, Settings::default());
/// while let Some(job) = session.next_job()? {
///     let always_zero = Run::new(Ending::success(), b"0".into(), Vec::new(), Default::default());
///     session.record(job, Some(always_zero))?;
/// }
/// assert_eq!(session.into_report().verdict, Some(Verdict::WrongAnswer));
/// # Ok::<(), gridmend_judge::Error>(())
/// ```
pub struct Session {
    pub(super) problem: Problem,
    pub(super) settings: Settings,
    /// The scope of the inputs that are being tested or shrunk.
    pub(super) scope: Scope,
    /// A failure with a poorer caveat than this is passed over.
    pub(super) poorest: Caveat,
    pub(super) phase: Phase,
    pub(super) round: Round,
    /// What is left for shrinking.
    pub(super) shrinking: Budget,
    pub(super) passed: HashSet<String>,
    /// The time of all runs so far.
    pub(super) waited: Duration,
    pub(super) report: Report,
    concurrency: Concurrency,
    /// `None` until the first run is back. That one is alone, since it may fill caches.
    quickest: Option<Duration>,
    has_slowed: bool,
    has_tried_largest: bool,
}

pub(super) enum Phase {
    Testing,
    /// The round of testing waits here meanwhile.
    TryingLargest(Box<Round>),
    Timing(Box<Failure>, Growth),
    Shrinking(Box<Failure>),
    Surveying(Sample),
    FollowingUp(Sample),
    Repeating(Sample),
    Done,
}

/// A failure that is being made smaller.
pub(super) struct Failure {
    pub(super) best: Counterexample,
    pub(super) original: String,
    pub(super) origin: Origin,
    /// How many of the seed's cases were run to find it.
    pub(super) cases: u64,
    /// The simpler inputs that did not fail in the same way.
    pub(super) cleared: HashSet<String>,
}

impl Session {
    /// A session that has run nothing yet.
    pub fn new(problem: Problem, settings: Settings) -> Self {
        let mut session = Self {
            problem,
            scope: settings.scope,
            poorest: Caveat::NeedsWide,
            phase: Phase::Done,
            round: Round::over(Vec::new(), settings.until_cancelled()),
            shrinking: settings.until_cancelled(),
            passed: HashSet::new(),
            waited: Duration::ZERO,
            report: Report::new(problem, &settings),
            concurrency: Concurrency {
                threads: settings.threads.max(1),
                interfered: false,
            },
            quickest: None,
            has_slowed: false,
            has_tried_largest: settings.cases == 0,
            settings,
        };
        session.test(session.settings.until_cancelled());
        session
    }

    /// What it was asked to do.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The next run to make. `None` means that the session is done or, if jobs are still out, that
    /// it waits for them. Up to [`Settings::threads`] jobs are out at once.
    pub fn next_job(&mut self) -> Result<Option<Job>, Diagnostic> {
        while !matches!(self.phase, Phase::Done) {
            let is_largest_due = self.has_slowed
                && !self.has_tried_largest
                && matches!(self.phase, Phase::Testing)
                && self.report.verdict.is_none()
                && self.round.is_under_way();
            if !is_largest_due && let Some(job) = self.round.start(self.width()) {
                return Ok(Some(job));
            } else if self.round.is_busy() {
                break;
            } else if is_largest_due {
                self.has_tried_largest = true;
                self.try_largest();
            } else if !self.round.reopen(&mut self.concurrency) {
                self.advance();
            }
        }
        Ok(None)
    }

    /// Whether a job's result is still of use. If it is not, the host may end the run.
    pub fn wants(&self, job: &Job) -> bool {
        self.round.wants(job)
    }

    /// Takes a job back, with its run, or with `None` if that was given up.
    pub fn record(&mut self, job: Job, run: Option<Run>) -> Result<(), Diagnostic> {
        let Some(run) = run else {
            self.round.give_up(&job);
            return Ok(());
        };
        let (input, time) = (job.input(), run.judged_time());
        let quickest = *self
            .quickest
            .insert(self.quickest.map_or(time, |it| it.min(time)));
        self.has_slowed |= growth::is_slower(time, quickest);
        self.waited += run.time;
        self.report.peak.include(&run);
        let expected = self.problem.puzzle().answer(input)?;
        let failure = Counterexample::of(self.problem, input, expected, run, self.settings.limits);
        let verdict = failure.as_ref().map_or(Verdict::Accepted, |it| it.verdict);
        let find = failure.filter(|failure| self.is_wanted(failure));
        match &mut self.phase {
            Phase::Testing if verdict == Verdict::Accepted && self.passed.len() < REMEMBERED => {
                self.passed.insert(input.to_owned());
            }
            Phase::Timing(_, growth) if find.is_none() => growth.times.push(time),
            Phase::Shrinking(failure) if find.is_none() => {
                failure.cleared.insert(input.to_owned());
            }
            Phase::Surveying(sample) | Phase::FollowingUp(sample) => sample.add(input, verdict),
            Phase::Repeating(sample) => sample.is_unsteady |= verdict == Verdict::Accepted,
            _ => {}
        }
        match find {
            Some(found) => self.round.hit(job, found),
            None => self.round.miss(&job),
        }
        Ok(())
    }

    /// What it is doing.
    pub fn stage(&self) -> Stage {
        let testing = |round: &Round| Stage::Testing {
            passed: self.seeded_among(round.cleared()),
        };
        match (&self.phase, self.report.verdict) {
            (Phase::Testing, None) => testing(&self.round),
            (Phase::TryingLargest(paused), _) => testing(paused),
            (Phase::Testing, Some(verdict)) => Stage::Shrinking { verdict },
            (Phase::Timing(failure, _) | Phase::Shrinking(failure), _) => Stage::Shrinking {
                verdict: failure.best.verdict,
            },
            (Phase::Done, _) => Stage::Done,
            _ => Stage::Surveying,
        }
    }

    /// What it found. To end early, set [`Settings::cancel`] and go on until no job comes.
    pub fn into_report(mut self) -> Report {
        self.report.interfered = self.concurrency.interfered;
        self.report
    }

    /// Whether the present round is looking for such a failure.
    fn is_wanted(&self, failure: &Counterexample) -> bool {
        let is_good_enough = failure.caveat <= self.poorest;
        match &self.phase {
            // A search for a more instructive failure must not change the verdict.
            Phase::Testing if self.poorest < Caveat::TieBreak => {
                is_good_enough && Some(failure.verdict) == self.report.verdict
            }
            Phase::Testing => is_good_enough,
            Phase::TryingLargest(_) | Phase::Timing(..) => {
                failure.verdict == Verdict::TimeLimitExceeded
            }
            Phase::Shrinking(known) => is_good_enough && failure.verdict == known.best.verdict,
            _ => false,
        }
    }

    fn width(&self) -> usize {
        let by_clock = self.settings.limits.processor_time.is_none();
        let is_slow = |verdict| by_clock && verdict == Some(Verdict::TimeLimitExceeded);
        let must_be_alone = match &self.phase {
            Phase::Testing => self.quickest.is_none(),
            Phase::TryingLargest(_) | Phase::Timing(..) | Phase::Repeating(_) => true,
            Phase::Shrinking(failure) => is_slow(Some(failure.best.verdict)),
            _ => is_slow(self.report.verdict),
        };
        if must_be_alone {
            1
        } else {
            self.concurrency.threads
        }
    }

    /// How many of the first `count` tests come from the seed.
    pub(super) fn seeded_among(&self, count: u64) -> u64 {
        count.saturating_sub(self.settings.saved.len() as u64)
    }
}
