//! Finds the earliest failure in a series of inputs, with any number of threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{panic, thread};

use super::Verdict;
use crate::run::Contestant;
use crate::{Error, Limits, Problem, Run};

/// One input, and what the program made of it.
pub(super) struct Trial {
    pub(super) index: u64,
    pub(super) input: String,
    pub(super) expected: String,
    pub(super) run: Run,
    pub(super) verdict: Verdict,
}

/// How many runs may go on at once. It thins out when they turn out to disturb each other.
pub(super) struct Crowd {
    threads: usize,
    /// Whether they did so by more than taking each other's time.
    pub(super) interfered: bool,
}

impl Crowd {
    pub(super) fn of(threads: usize) -> Self {
        Self {
            threads,
            interfered: false,
        }
    }
}

pub(super) struct Search<'a> {
    pub(super) problem: Problem,
    pub(super) contestant: &'a dyn Contestant,
    pub(super) limits: Limits,
    /// The input with an index.
    pub(super) input: &'a (dyn Fn(u64) -> String + Sync),
    /// Whether a verdict is what is looked for.
    pub(super) is_wanted: &'a (dyn Fn(Verdict) -> bool + Sync),
    /// Whether to give up. Runs are ended at once.
    pub(super) is_over: &'a (dyn Fn() -> bool + Sync),
    /// Hears of every run that was not what is looked for.
    pub(super) on_miss: &'a (dyn Fn() + Sync),
}

impl Search<'_> {
    /// Like [`Self::earliest`], but a find that was made in company counts only if it recurs alone.
    ///
    /// `on_rewind` hears of the index from which the search goes on.
    pub(super) fn confirmed(
        &self,
        mut indices: Range<u64>,
        crowd: &mut Crowd,
        on_rewind: &dyn Fn(u64),
    ) -> Result<Option<Trial>, Error> {
        loop {
            let suspect = match self.earliest(indices.clone(), crowd.threads)? {
                Some(trial) if crowd.threads > 1 => trial,
                result => return Ok(result),
            };
            on_rewind(suspect.index);
            let alone = self.earliest(suspect.index..suspect.index + 1, 1)?;
            if alone.is_some() || (self.is_over)() {
                return Ok(alone);
            }
            if suspect.verdict == Verdict::TimeLimitExceeded {
                crowd.threads /= 2;
            } else {
                (crowd.threads, crowd.interfered) = (1, true);
            }
            indices.start = suspect.index + 1;
        }
    }

    /// The wanted trial with the least index. Every earlier index is run to its end, and later ones
    /// are given up, so the result does not depend on `threads`.
    pub(super) fn earliest(
        &self,
        indices: Range<u64>,
        threads: usize,
    ) -> Result<Option<Trial>, Error> {
        let (next, end) = (AtomicU64::new(indices.start), AtomicU64::new(indices.end));
        let work = || {
            self.work(&next, &end)
                .inspect_err(|_| end.store(0, Relaxed))
        };
        let results: Vec<_> = thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let helpers = indices.take(threads).skip(1);
            let helpers =
                helpers.filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok());
            let helpers: Vec<_> = helpers.collect();
            let own = work();
            let joined = helpers.into_iter().map(|helper| helper.join());
            let joined =
                joined.map(|result| result.unwrap_or_else(|why| panic::resume_unwind(why)));
            joined.chain([own]).collect()
        });
        let found = results.into_iter().collect::<Result<Vec<_>, _>>()?;
        Ok(found.into_iter().flatten().min_by_key(|trial| trial.index))
    }

    /// Takes indices from `next` until `end`, which a find lowers for all threads.
    fn work(&self, next: &AtomicU64, end: &AtomicU64) -> Result<Option<Trial>, Error> {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let unwanted = || index >= end.load(Relaxed) || (self.is_over)();
            if unwanted() {
                return Ok(None);
            }
            let input = (self.input)(index);
            let Some(run) = self.contestant.run(&input, self.limits, &unwanted)? else {
                return Ok(None);
            };
            let expected = self.problem.0.solve(&input)?;
            let verdict = Verdict::of(&run, &expected);
            if (self.is_wanted)(verdict) {
                end.fetch_min(index, Relaxed);
                return Ok(Some(Trial {
                    index,
                    input,
                    expected,
                    run,
                    verdict,
                }));
            }
            (self.on_miss)();
        }
    }
}
