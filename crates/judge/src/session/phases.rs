//! How each phase of a session begins, and which comes next.

use std::collections::HashSet;
use std::mem;
use std::time::Duration;

use gridmend_core::Budget;

use super::round::Round;
use super::state::{Failure, Phase, Session};
use crate::cases::{Cases, distinct};
use crate::diagnosis::correlation::Sample;
use crate::diagnosis::growth::Growth;
use crate::puzzle::{Caveat, Scope};
use crate::report::{Counterexample, Origin};
use crate::verdict::Verdict;

/// How many of the seed's cases are surveyed, and for how long at most.
const SURVEYED: u64 = 200;
const SURVEY_TIME: Duration = Duration::from_secs(15);
/// How many of them are looked through for a rare feature.
const SIFTED: u64 = 3_000;
/// How many failures are then repeated, to tell a mistake from chance.
const REPEATED: usize = 5;
/// The most time for following up a feature, for repeating failures, or for timing growing sizes.
const SHORT_PHASE: Duration = Duration::from_secs(4);

impl Session {
    /// Moves on from a round that is over.
    pub(super) fn advance(&mut self) {
        let find = self.round.take_find();
        match (mem::replace(&mut self.phase, Phase::Done), find) {
            (Phase::Testing, Some((index, found))) => {
                let cases = self.seeded_among(index + 1);
                let origin = if cases == 0 {
                    Origin::Saved
                } else {
                    Origin::Seed
                };
                self.investigate(found, origin, cases);
            }
            (Phase::Testing, None) if self.report.counterexample.is_some() => self.survey(),
            (Phase::Testing, None) => {
                self.report.cases = self.seeded_among(self.round.cleared());
                self.report.verdict = self.round.is_complete().then_some(Verdict::Accepted);
            }
            (Phase::TryingLargest(paused), Some((_, found))) => {
                self.investigate(found, Origin::Largest, self.seeded_among(paused.cleared()))
            }
            (Phase::TryingLargest(paused), None) => {
                (self.phase, self.round) = (Phase::Testing, *paused)
            }
            (Phase::Timing(failure, growth), find) => {
                self.blame_growth(failure, &growth, find.map(|(_, found)| found))
            }
            (Phase::Shrinking(mut failure), Some((_, simpler))) => {
                failure.best = simpler;
                self.shrink(failure);
            }
            (Phase::Shrinking(mut failure), None) => {
                failure.best.fully_shrunk = self.round.is_complete();
                self.search_again(*failure);
            }
            (Phase::Surveying(sample), _) => {
                let (cases, budget) = (self.surveyed_cases(), self.budget(SHORT_PHASE));
                let more = (SURVEYED..SIFTED).take_while(|_| !budget.is_spent());
                let chosen = sample.follow_up(more.map(|index| cases.get(index)));
                self.round = Round::over(distinct(chosen), self.budget(SHORT_PHASE));
                self.phase = Phase::FollowingUp(sample);
            }
            (Phase::FollowingUp(sample), _) => {
                // A run near the time limit may well pass the next time.
                let count = if self.is_too_slow() { 0 } else { REPEATED };
                let again = sample.failures().take(count).collect();
                self.round = Round::over(again, self.budget(SHORT_PHASE));
                self.phase = Phase::Repeating(sample);
            }
            (Phase::Repeating(sample), _) => self.report.pattern = sample.reasons(),
            (Phase::Done, _) => {}
        }
    }

    /// Tries the saved cases, and then the seed's, but for those that are known to pass.
    pub(super) fn test(&mut self, budget: Budget) {
        let (saved, passed) = (self.settings.saved.clone(), self.passed.clone());
        let (puzzle, poorest) = (self.problem.puzzle(), self.poorest);
        let cases = Cases::new(self.problem, self.settings.seed, self.scope);
        let length = self.settings.cases.saturating_add(saved.len() as u64);
        self.round = Round::new(length, budget, move |index| {
            let input = match index.checked_sub(saved.len() as u64) {
                None => saved[index as usize].clone(),
                Some(index) => cases.get(index),
            };
            let is_fit = poorest == Caveat::NeedsWide || puzzle.caveat(&input) <= poorest;
            (is_fit && !passed.contains(&input)).then_some(input)
        });
        self.phase = Phase::Testing;
    }

    pub(super) fn try_largest(&mut self) {
        if let Some((_, largest)) = self.problem.puzzle().growing_cases().pop() {
            let alone = Round::over(vec![largest], self.settings.until_cancelled());
            self.phase = Phase::TryingLargest(Box::new(mem::replace(&mut self.round, alone)));
        }
    }

    /// Starts work on a failure that testing found.
    fn investigate(&mut self, found: Counterexample, origin: Origin, cases: u64) {
        // A search for a more instructive failure has what the first shrinking left of its time.
        if self.poorest >= Caveat::TieBreak {
            self.report.verdict = Some(found.verdict);
            self.shrinking = self.budget(self.settings.shrink_time);
        }
        let failure = Box::new(Failure {
            original: found.input.clone(),
            best: found,
            origin,
            cases,
            cleared: HashSet::new(),
        });
        if !self.is_too_slow() || self.passed.is_empty() && origin != Origin::Largest {
            return self.shrink(failure);
        }
        let mut smaller = self.problem.puzzle().growing_cases();
        let sizes = smaller.iter().map(|&(size, _)| size).collect();
        smaller.retain(|(_, input)| input.len() < failure.best.input.len());
        let inputs = smaller.into_iter().map(|(_, input)| input).collect();
        let time = self.settings.shrink_time.min(SHORT_PHASE);
        self.round = Round::over(
            inputs,
            self.settings.until_cancelled().with_time_limit(time),
        );
        let times = Vec::new();
        self.phase = Phase::Timing(failure, Growth { sizes, times });
    }

    /// Ends the session if the size is what makes the program too slow. Otherwise it may be in an
    /// endless loop, which a smaller input shows better.
    fn blame_growth(
        &mut self,
        mut failure: Box<Failure>,
        growth: &Growth,
        smaller: Option<Counterexample>,
    ) {
        if failure.origin != Origin::Largest && !growth.is_visible() {
            return self.shrink(failure);
        }
        self.report.growth = growth.reasons(self.settings.limits.judged_time(), smaller.is_some());
        failure.best = smaller.unwrap_or(failure.best);
        self.keep(*failure);
    }

    /// Starts a round of inputs that are simpler than the best one, and have no poorer caveat. A
    /// degenerate one is welcome, unless that is what the search began from.
    fn shrink(&mut self, failure: Box<Failure>) {
        self.poorest = self
            .poorest
            .min(failure.best.caveat.max(Caveat::Degenerate));
        let (puzzle, poorest) = (self.problem.puzzle(), self.poorest);
        let mut inputs = distinct(puzzle.simpler(&failure.best.input, self.scope));
        inputs.retain(|input| !failure.cleared.contains(input) && !self.passed.contains(input));
        self.round = Round::new(inputs.len() as u64, self.shrinking.clone(), move |index| {
            let input = &inputs[index as usize];
            (puzzle.caveat(input) <= poorest).then(|| input.clone())
        });
        self.phase = Phase::Shrinking(failure);
    }

    fn keep(&mut self, failure: Failure) {
        if self.poorest == Caveat::None {
            self.report.ordinary = Some(failure.best);
        } else {
            self.report.cases = failure.cases;
            self.report.first_failure = Some((failure.original, failure.origin));
            self.report.counterexample = Some(failure.best);
        }
    }

    /// Keeps a shrunk failure, and looks for a better one if it has a caveat.
    fn search_again(&mut self, failure: Failure) {
        let Counterexample {
            caveat, verdict, ..
        } = failure.best;
        self.keep(failure);
        let is_about_the_answer = matches!(verdict, Verdict::WrongAnswer | Verdict::RunTimeError);
        // A bug that the real judge can catch too must not be played down, however long that takes.
        let (poorest, budget) = match caveat {
            Caveat::NeedsWide => (Caveat::Doubtful, self.settings.until_cancelled()),
            Caveat::Doubtful => (Caveat::TieBreak, self.settings.until_cancelled()),
            Caveat::TieBreak => (Caveat::Degenerate, self.shrinking.clone()),
            Caveat::Degenerate if is_about_the_answer => (Caveat::None, self.shrinking.clone()),
            Caveat::Degenerate | Caveat::None => return self.survey(),
        };
        (self.poorest, self.scope) = (poorest, Scope::Stated);
        self.test(budget);
    }

    fn survey(&mut self) {
        let budget = self.budget(SURVEY_TIME);
        let (Some(found), Some((original, _)), false) = (
            &self.report.counterexample,
            &self.report.first_failure,
            budget.is_spent(),
        ) else {
            return;
        };
        let cases = self.surveyed_cases();
        let mut inputs = vec![original.clone()];
        inputs.extend((0..SURVEYED).map(|index| cases.get(index)));
        inputs.retain(|input| *input != found.input);
        let (passed, unknown): (Vec<_>, _) = distinct(inputs)
            .into_iter()
            .partition(|input| self.passed.contains(input));
        let mut sample = Sample::around(self.problem, &found.input, found.verdict);
        passed
            .iter()
            .for_each(|input| sample.add(input, Verdict::Accepted));
        self.round = Round::over(unknown, budget);
        self.phase = Phase::Surveying(sample);
    }

    fn surveyed_cases(&self) -> Cases {
        let scope = match self
            .report
            .counterexample
            .as_ref()
            .map(|found| found.caveat)
        {
            Some(Caveat::NeedsWide) => Scope::Wide,
            _ => Scope::Stated,
        };
        Cases::new(self.problem, self.settings.seed, scope)
    }

    fn is_too_slow(&self) -> bool {
        self.report.verdict == Some(Verdict::TimeLimitExceeded)
    }

    /// This much time from now, as far as the settings allow it.
    fn budget(&self, time: Duration) -> Budget {
        let mut time = time.min(self.settings.shrink_time);
        if self.is_too_slow() {
            time = time.min(self.settings.time_out_patience.saturating_sub(self.waited));
        }
        self.settings.until_cancelled().with_time_limit(time)
    }
}
