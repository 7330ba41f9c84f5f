//! A report in words, as data that a terminal, a script or a page can show.

use gridmend_messages::{Message, ToMessage, Value, Wording, message};
use serde::Serialize;

use super::counterexample::Counterexample;
use super::findings::{Origin, Report};
use crate::execution::{Limits, memory, seconds};
use crate::puzzle::Caveat;
use crate::verdict::Verdict;

/// The most of a program's output that a summary holds.
const OUTPUT_KEPT: usize = 64 << 10;

/// A [`Report`] in one language.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary {
    /// `None` if the session was cancelled before it had one.
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    pub verdict: Option<Verdict>,
    /// As in [`Report::cases`].
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub cases: u64,
    /// The verdict in a line.
    pub headline: String,
    /// Why: what is wrong with the run, then which inputs fail.
    pub reasons: Vec<Sentence>,
    /// What to bear in mind.
    pub notes: Vec<Sentence>,
    /// The seconds of the slowest run: on the processor where that is known, else on the clock.
    pub slowest_seconds: Option<f64>,
    /// The most bytes that a run held.
    #[cfg_attr(feature = "typescript", ts(type = "number | null"))]
    pub most_memory: Option<u64>,
    /// Those two and their limits, in a line.
    pub usage: Option<String>,
    /// What the compiler said, for `CE`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub compiler_output: Option<String>,
    /// The failure, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub counterexample: Option<Evidence>,
    /// As in [`Report::ordinary`].
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub ordinary: Option<Evidence>,
    /// After a failure, the step of the editorial that deals with its reason, counted from 1.
    pub step: Option<usize>,
    /// After `AC`, the name of the problem to learn next.
    pub next: Option<String>,
}

/// A message together with its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Sentence {
    /// The code and arguments, which are the same in every language.
    #[serde(flatten)]
    pub message: Message,
    /// The words.
    pub text: String,
}

impl Sentence {
    /// Words a message.
    pub fn new(message: Message, wording: Wording) -> Self {
        let text = wording.word(&message);
        Self { message, text }
    }
}

/// A [`Counterexample`] as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Evidence {
    /// The input, after shrinking.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The first 64 KB of the program's output.
    pub actual: String,
    /// The end of its standard error.
    pub stderr: String,
    /// Whether only [`Scope::Wide`](crate::Scope::Wide) admits the input.
    pub needs_wide: bool,
    /// Whether the statement can be read as excluding the input.
    pub doubtful: bool,
    /// Whether every simpler input that the shrinker knows was tried.
    pub fully_shrunk: bool,
}

impl Report {
    /// The report in words.
    pub fn summary(&self, wording: Wording) -> Summary {
        let worded = |messages: Vec<Message>| {
            Vec::from_iter(
                messages
                    .into_iter()
                    .map(|message| Sentence::new(message, wording)),
            )
        };
        let found = self.counterexample.as_ref();
        let is_solved = self.verdict == Some(Verdict::Accepted) && self.cases_asked > 0;
        let next = self.problem.next().filter(|_| is_solved);
        Summary {
            verdict: self.verdict,
            cases: self.cases,
            headline: wording.word(&self.headline()),
            reasons: worded(self.reasons()),
            notes: worded(self.notes()),
            slowest_seconds: self
                .peak
                .processor_time
                .or(self.peak.time)
                .map(|time| time.as_secs_f64()),
            most_memory: self.peak.memory,
            usage: self.usage().map(|usage| wording.word(&usage)),
            compiler_output: self.compiler_output.clone(),
            counterexample: found.map(Counterexample::evidence),
            ordinary: self.ordinary.as_ref().map(Counterexample::evidence),
            step: found.map(|found| self.step(found)),
            next: next.map(|problem| problem.name().to_owned()),
        }
    }

    /// Warnings for each of the original judge's limits that a run went past.
    pub fn excesses(&self, real: Limits) -> Vec<Message> {
        let time = self
            .peak
            .processor_time
            .or(self.peak.time)
            .zip(real.processor_time);
        let slow = time.filter(|(used, most)| used > most).map(|(used, most)| {
            message!(
                "note-past-real-time",
                used = seconds(used),
                most = seconds(most)
            )
        });
        let large = self
            .peak
            .memory
            .filter(|&used| used > real.memory)
            .map(|used| {
                message!(
                    "note-past-real-memory",
                    used = megabytes(used),
                    most = memory(real.memory)
                )
            });
        slow.into_iter().chain(large).collect()
    }

    fn headline(&self) -> Message {
        match (
            self.verdict,
            self.counterexample
                .as_ref()
                .zip(self.first_failure.as_ref()),
        ) {
            (None, _) => message!(
                "headline-stopped",
                passed = self.cases,
                cases = self.cases_asked
            ),
            (Some(Verdict::Accepted), _) => {
                message!(
                    "headline-accepted",
                    cases = self.cases + self.saved_cases as u64
                )
            }
            (Some(verdict), None) => verdict.to_message(),
            (Some(verdict), Some((found, (original, origin)))) => {
                let case = match origin {
                    Origin::Saved => message!("case-saved"),
                    Origin::Seed => message!("case-numbered", number = self.cases),
                    Origin::Largest => message!("case-largest"),
                };
                match found.input == *original {
                    true => message!(
                        "headline-failed",
                        verdict = verdict.to_message(),
                        case = case
                    ),
                    false => message!(
                        "headline-shrunk",
                        verdict = verdict.to_message(),
                        case = case
                    ),
                }
            }
        }
    }

    fn reasons(&self) -> Vec<Message> {
        let Some(found) = &self.counterexample else {
            return Vec::new();
        };
        let mut reasons = [&found.causes[..], &self.growth, &self.pattern].concat();
        reasons.extend((found.caveat == Caveat::Doubtful).then(|| message!("reason-doubtful")));
        reasons
    }

    /// A time-out, a crash or a shortcut says most about a bug. Otherwise what the failing inputs share
    /// says more than what is wrong with one output.
    fn step(&self, found: &Counterexample) -> usize {
        let arguments = self.pattern.iter().flat_map(Message::args);
        let feature = arguments.filter_map(|(_, value)| match value {
            Value::Message(feature) => Some(feature),
            _ => None,
        });
        let telling = found.causes.iter().filter(|cause| {
            found.verdict != Verdict::WrongAnswer || cause.code() == "wrong-unused"
        });
        self.problem
            .step_for(telling.chain(feature).chain(&found.causes))
    }

    fn notes(&self) -> Vec<Message> {
        let holds =
            |test: fn(&Counterexample) -> bool| self.counterexample.as_ref().is_some_and(test);
        let notes = [
            (self.interfered, message!("note-interfered")),
            (
                holds(|found| found.caveat == Caveat::NeedsWide),
                message!("note-needs-wide"),
            ),
            (
                self.cases_asked > 0
                    && self.growth.is_empty()
                    && holds(|found| !found.fully_shrunk),
                message!("note-not-shrunk"),
            ),
        ];
        notes
            .into_iter()
            .filter_map(|(holds, note)| holds.then_some(note))
            .collect()
    }

    fn usage(&self) -> Option<Message> {
        let time = match self.peak.processor_time {
            Some(used) => message!("usage-processor", seconds = seconds(used)),
            None => message!("usage-clock", seconds = seconds(self.peak.time?)),
        };
        let time = match self.limits.processor_time {
            Some(most) => message!("usage-of-time", used = time, seconds = seconds(most)),
            None => time,
        };
        Some(match self.peak.memory {
            Some(used) => message!(
                "usage-both",
                time = time,
                used = megabytes(used),
                most = memory(self.limits.memory)
            ),
            None => message!("usage-time-only", time = time),
        })
    }
}

impl Counterexample {
    fn evidence(&self) -> Evidence {
        let Self { run, .. } = self;
        Evidence {
            input: self.input.clone(),
            expected: self.expected.clone(),
            actual: String::from_utf8_lossy(&run.output[..run.output.len().min(OUTPUT_KEPT)])
                .into(),
            stderr: String::from_utf8_lossy(&run.errors).into(),
            needs_wide: self.caveat == Caveat::NeedsWide,
            doubtful: self.caveat == Caveat::Doubtful,
            fully_shrunk: self.fully_shrunk,
        }
    }
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}
