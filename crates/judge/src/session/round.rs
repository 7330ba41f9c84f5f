//! One pass over a series of inputs, with any number of runs at once.
//!
//! Every input before a find is run to its end, and later ones are given up, so the earliest find
//! wins however many runs go on. A find that was made in company counts only if it recurs alone.

use std::collections::BTreeSet;

use gridmend_core::Budget;

use crate::report::Counterexample;
use crate::verdict::Verdict;

/// A run that a session asks for.
#[derive(Debug)]
pub struct Job {
    index: u64,
    input: String,
    is_alone: bool,
}

impl Job {
    /// What the program is to read.
    pub fn input(&self) -> &str {
        &self.input
    }
}

/// How many runs may go on at once. It falls when they turn out to disturb each other.
pub(super) struct Concurrency {
    pub(super) threads: usize,
    /// Whether they did so by more than taking each other's time.
    pub(super) interfered: bool,
}

pub(super) struct Round {
    /// The input with an index, or `None` to pass over it.
    input: Box<dyn Fn(u64) -> Option<String> + Send>,
    length: u64,
    budget: Budget,
    next: u64,
    /// No run from here on is wanted.
    end: u64,
    running: BTreeSet<u64>,
    find: Option<(Job, Counterexample)>,
    /// The verdict of the find that is being tried again alone.
    suspected: Option<Verdict>,
}

impl Round {
    pub(super) fn new(
        length: u64,
        budget: Budget,
        input: impl Fn(u64) -> Option<String> + Send + 'static,
    ) -> Self {
        Self {
            input: Box::new(input),
            length,
            budget,
            next: 0,
            end: length,
            running: BTreeSet::new(),
            find: None,
            suspected: None,
        }
    }

    pub(super) fn over(inputs: Vec<String>, budget: Budget) -> Self {
        Self::new(inputs.len() as u64, budget, move |index| {
            Some(inputs[index as usize].clone())
        })
    }

    /// The next run, if one is left and fewer than `width` are going on.
    pub(super) fn start(&mut self, width: usize) -> Option<Job> {
        let width = if self.suspected.is_some() { 1 } else { width };
        while self.running.len() < width && self.next < self.end && !self.budget.is_spent() {
            let index = self.next;
            self.next += 1;
            if let Some(input) = (self.input)(index) {
                self.running.insert(index);
                return Some(Job {
                    index,
                    input,
                    is_alone: width == 1,
                });
            }
        }
        None
    }

    pub(super) fn wants(&self, job: &Job) -> bool {
        job.index < self.end && !self.budget.is_spent()
    }

    /// The run was not what is looked for.
    pub(super) fn miss(&mut self, job: &Job) {
        self.running.remove(&job.index);
    }

    pub(super) fn give_up(&mut self, job: &Job) {
        self.running.remove(&job.index);
        self.end = self.end.min(job.index);
    }

    pub(super) fn hit(&mut self, job: Job, found: Counterexample) {
        let is_earliest = job.index < self.end;
        self.give_up(&job);
        if is_earliest {
            self.find = Some((job, found));
        }
    }

    /// Whether inputs are left, and nothing has been found or given up.
    pub(super) fn is_under_way(&self) -> bool {
        self.next < self.length
            && self.end == self.length
            && self.find.is_none()
            && self.suspected.is_none()
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    /// When nothing runs and nothing can start: goes back to confirm a find, or on from one that
    /// did not recur. Says whether there is more to run.
    pub(super) fn reopen(&mut self, concurrency: &mut Concurrency) -> bool {
        if let Some((job, suspect)) = self.find.take_if(|(job, _)| !job.is_alone) {
            self.next = job.index.min(self.end);
            (self.end, self.suspected) = (self.next + 1, Some(suspect.verdict));
            return true;
        }
        let Some(verdict) = self.suspected.take() else {
            return false;
        };
        if self.find.is_some() || self.budget.is_spent() {
            return false;
        }
        match verdict {
            Verdict::TimeLimitExceeded => concurrency.threads = (concurrency.threads / 2).max(1),
            _ => (concurrency.threads, concurrency.interfered) = (1, true),
        }
        self.end = self.length;
        true
    }

    /// The earliest find, with its index.
    pub(super) fn take_find(&mut self) -> Option<(u64, Counterexample)> {
        self.find.take().map(|(job, found)| (job.index, found))
    }

    /// How many inputs from the start are known to be misses.
    pub(super) fn cleared(&self) -> u64 {
        self.running
            .first()
            .map_or(self.next, |&first| first)
            .min(self.end)
    }

    pub(super) fn is_complete(&self) -> bool {
        self.cleared() == self.length
    }
}
