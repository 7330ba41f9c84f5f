//! Finds the feature that sets the failing inputs apart from those that pass.
//!
//! Each feature of the counterexample splits the inputs that were run in two. Fisher's exact test
//! (Fisher, *The Design of Experiments*, 1935) gives the chance that failures which ignore the feature
//! would crowd into its side as much as these do. The feature with the least chance is named, if
//! that chance is so small that trying a few dozen features cannot explain it.

use gridmend_messages::{Message, message};

use crate::features::Features;
use crate::problem::Problem;
use crate::verdict::Verdict;

/// A split is named if chance gives it less often than this.
const SIGNIFICANT: f64 = 1e-6;
/// A measure can split the inputs in many places, so it must do this much better than a feature.
const THRESHOLD_HANDICAP: f64 = 30.0;
/// Below this chance, a feature gets so many runs of its own.
const WORTH_A_LOOK: f64 = 0.02;
const FOLLOWED_UP: usize = 24;
/// With fewer runs there is nothing to say.
const LEAST_RUNS: usize = 10;
/// A rare feature cannot be significant. It is named if it splits this many runs without exception.
const LEAST_RUNS_FOR_RARE: usize = 100;

/// How many of some inputs failed.
#[derive(Clone, Copy, Default)]
struct Tally {
    failed: usize,
    runs: usize,
}

/// The verdicts on different inputs. The first is the counterexample.
pub(crate) struct Sample {
    problem: Problem,
    runs: Vec<(String, Features, Verdict)>,
    /// Whether an input that had failed passed when it was run again.
    pub(crate) is_unsteady: bool,
}

/// A feature of the counterexample, and how well it sets the failures apart.
struct Suspect {
    feature: Message,
    holds: Box<dyn Fn(&Features) -> bool>,
    /// The one verdict that was counted as a failure, if not all were.
    only: Option<Verdict>,
    with: Tally,
    without: Tally,
    /// That so many failures have the feature by luck.
    chance: f64,
}

impl Suspect {
    fn is_convincing(&self) -> bool {
        let is_exact = self.with.failed == self.with.runs
            && self.without.failed == 0
            && self.without.runs >= LEAST_RUNS_FOR_RARE;
        self.chance < SIGNIFICANT || is_exact && self.chance < WORTH_A_LOOK
    }

    fn message(&self) -> Message {
        message!(
            "pattern-feature",
            verdict = self.only.map_or("any".into(), |only| only.to_string()),
            feature = self.feature.clone(),
            failed = self.with.failed,
            runs = self.with.runs,
            others_failed = self.without.failed,
            others = self.without.runs,
        )
    }
}

impl Sample {
    pub(crate) fn around(problem: Problem, counterexample: &str, verdict: Verdict) -> Self {
        let mut sample = Self {
            problem,
            runs: Vec::new(),
            is_unsteady: false,
        };
        sample.add(counterexample, verdict);
        sample
    }

    pub(crate) fn add(&mut self, input: &str, verdict: Verdict) {
        let features = self.problem.puzzle().features(input);
        self.runs.push((input.to_owned(), features, verdict));
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = String> {
        let failed = self.runs.iter().filter(|run| run.2 != Verdict::Accepted);
        failed.map(|(input, ..)| input.clone())
    }

    /// What the runs show about which inputs fail.
    pub(crate) fn reasons(&self) -> Vec<Message> {
        let (failed, runs) = (self.failures().count(), self.runs.len());
        let found = self.suspects().into_iter().find(Suspect::is_convincing);
        let pattern = match found {
            Some(suspect) => Some(suspect.message()),
            None if self.is_unsteady || runs < LEAST_RUNS => None,
            None if failed == runs => Some(message!("pattern-always", runs = runs)),
            None => Some(message!("pattern-none", failed = failed, runs = runs)),
        };
        let unsteady = self.is_unsteady.then(|| message!("pattern-unsteady"));
        pattern.into_iter().chain(unsteady).collect()
    }

    /// If the failures are too few to convict a likely feature: those of `more` inputs that have it.
    /// They are chosen before they are run, so they can as well clear it.
    pub(crate) fn follow_up(&self, more: impl Iterator<Item = String>) -> Vec<String> {
        let suspects = self.suspects();
        let Some(likeliest) = suspects.first().filter(|first| {
            first.chance < WORTH_A_LOOK && !suspects.iter().any(Suspect::is_convincing)
        }) else {
            return Vec::new();
        };
        more.filter(|input| (likeliest.holds)(&self.problem.puzzle().features(input)))
            .filter(|input| self.runs.iter().all(|(tried, ..)| tried != input))
            .take(FOLLOWED_UP)
            .collect()
    }

    /// The likeliest first. A program may have two bugs, one of which crashes it, so the
    /// counterexample's own verdict is also counted alone.
    fn suspects(&self) -> Vec<Suspect> {
        let (_, own, verdict) = &self.runs[0];
        let mut suspects = Vec::new();
        for only in [None, Some(*verdict)] {
            for feature in own.present.iter().cloned() {
                let wanted = feature.clone();
                let holds = move |other: &Features| other.present.contains(&wanted);
                suspects.push(self.split(feature, Box::new(holds), only, 1.0));
            }
            for (index, &(value, at_least)) in own.measures.iter().enumerate() {
                let holds = move |other: &Features| other.measures[index].0 >= value;
                suspects.push(self.split(
                    at_least(value),
                    Box::new(holds),
                    only,
                    THRESHOLD_HANDICAP,
                ));
            }
        }
        suspects.sort_by(|one, other| one.chance.total_cmp(&other.chance));
        suspects
    }

    fn split(
        &self,
        feature: Message,
        holds: Box<dyn Fn(&Features) -> bool>,
        only: Option<Verdict>,
        handicap: f64,
    ) -> Suspect {
        let mut sides = [Tally::default(); 2];
        for (_, features, verdict) in &self.runs {
            let side = &mut sides[usize::from(!holds(features))];
            side.runs += 1;
            side.failed +=
                usize::from(only.map_or(*verdict != Verdict::Accepted, |only| only == *verdict));
        }
        let [with, without] = sides;
        Suspect {
            feature,
            holds,
            only,
            with,
            without,
            chance: chance(with, without) * handicap,
        }
    }
}

/// The upper tail of the hypergeometric distribution.
fn chance(with: Tally, without: Tally) -> f64 {
    let failed = with.failed + without.failed;
    let ways = |inside| choose(with.runs, inside) * choose(without.runs, failed - inside);
    let tail: f64 = (with.failed..=failed.min(with.runs)).map(ways).sum();
    tail / choose(with.runs + without.runs, failed)
}

fn choose(all: usize, some: usize) -> f64 {
    (0..some)
        .map(|taken| (all - taken) as f64 / (taken + 1) as f64)
        .product()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_is_that_of_fishers_tea_tasting() {
        let of_four = |failed| Tally { failed, runs: 4 };
        assert!((chance(of_four(4), of_four(0)) - 1.0 / 70.0).abs() < 1e-12);
        assert!((chance(of_four(3), of_four(1)) - 17.0 / 70.0).abs() < 1e-12);
    }
}
