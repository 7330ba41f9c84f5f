//! Shares numbered tasks among the threads of a budget.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use crate::search::{Budget, Stop};

/// More threads than this would only cost memory.
const MOST_THREADS: u64 = 256;

/// Runs the tasks `0..count`, each thread with its own `scratch`, and looks at the clock between them.
pub fn for_each_task<S>(
    count: u64,
    budget: &Budget,
    scratch: impl Fn() -> S + Sync,
    task: impl Fn(&mut S, u64) -> Result<(), Stop> + Sync,
) -> Result<(), Stop> {
    let next = AtomicU64::new(0);
    let work = || {
        let mut scratch = scratch();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= count {
                return Ok(());
            }
            budget.check()?;
            task(&mut scratch, number)?;
        }
    };
    let threads = count.min(budget.threads() as u64).min(MOST_THREADS);
    if threads <= 1 {
        return work();
    }
    thread::scope(|scope| {
        // A thread that the system refuses leaves its tasks to the others.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let join = |other: thread::ScopedJoinHandle<'_, _>| {
            other
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        let own = work();
        others.into_iter().map(join).fold(own, Result::and)
    })
}

/// The results of the tasks `0..count`, in order.
pub fn collect_tasks<T: Send + Sync>(
    count: usize,
    budget: &Budget,
    task: impl Fn(usize) -> Result<T, Stop> + Sync,
) -> Result<Vec<T>, Stop> {
    let results: Vec<_> = (0..count).map(|_| OnceLock::new()).collect();
    let store = |_: &mut (), number: u64| {
        let result = task(number as usize)?;
        results[number as usize].get_or_init(|| result);
        Ok(())
    };
    for_each_task(count as u64, budget, || (), store)?;
    Ok(results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect())
}

/// Numbered tasks whose progress a checkpoint keeps: how many are done, then the caller's state.
pub struct Pieces {
    key: u64,
    done: u64,
    /// The caller's state when that many were done. It is empty on a first run.
    pub state: Vec<u64>,
}

impl Pieces {
    const NOTE_EVERY: Duration = Duration::from_secs(5);
    /// A large state is slow to copy, so the work between two notes is at least this many times a note's.
    const WORK_PER_NOTE: u32 = 50;

    pub fn resume(key: u64, budget: &Budget) -> Self {
        let mut state = budget.recall(key).unwrap_or_default();
        let done = state.pop().unwrap_or(0);
        Self { key, done, state }
    }

    /// Like [`for_each_task`], for the tasks that are not done. One that was under way when a run
    /// stopped is done again, so `state` may already hold its results.
    pub fn run<S>(
        self,
        count: u64,
        budget: &Budget,
        scratch: impl Fn() -> S + Sync,
        task: impl Fn(&mut S, u64) -> Result<(), Stop> + Sync,
        state: impl Fn() -> Vec<u64> + Sync,
    ) -> Result<(), Stop> {
        if !budget.is_resumable() {
            return for_each_task(count, budget, scratch, task);
        }
        let note = |done: u64| budget.note(self.key, || [state(), vec![done]].concat());
        // The first task that is not done, those after it that are, and when the next note is due.
        let progress = Mutex::new((self.done, BTreeSet::new(), budget.now() + Self::NOTE_EVERY));
        let result = for_each_task(
            count.saturating_sub(self.done),
            budget,
            scratch,
            |scratch, number| {
                task(scratch, self.done + number)?;
                let (done, ahead, due) =
                    &mut *progress.lock().expect("no thread panics with the lock");
                ahead.insert(self.done + number);
                while ahead.remove(done) {
                    *done += 1;
                }
                let now = budget.now();
                if now > *due {
                    note(*done);
                    *due = now + Self::NOTE_EVERY.max((budget.now() - now) * Self::WORK_PER_NOTE);
                }
                Ok(())
            },
        );
        note(
            progress
                .into_inner()
                .expect("no thread panics with the lock")
                .0,
        );
        result
    }
}
