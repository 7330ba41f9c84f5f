//! One failure of a program, and what is wrong in it.

use gridmend_messages::{Message, ToMessage, message};

use crate::diagnosis::{crash, output};
use crate::execution::{Ending, Limits, Run, memory, seconds};
use crate::problem::Problem;
use crate::puzzle::Caveat;
use crate::verdict::{Difference, Verdict};

/// A legal input on which a program fails.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// How it fails. Shrinking keeps this the same.
    pub verdict: Verdict,
    /// The input, after shrinking.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    pub(crate) caveat: Caveat,
    /// What is wrong with this run.
    pub(crate) causes: Vec<Message>,
    /// Whether every simpler input that the shrinker knows was tried.
    pub(crate) fully_shrunk: bool,
}

impl Counterexample {
    /// Judges a run, and gives `None` if it is right.
    pub(crate) fn of(
        problem: Problem,
        input: &str,
        expected: String,
        run: Run,
        limits: Limits,
    ) -> Option<Self> {
        let verdict = Verdict::of(&run, &expected);
        let causes = match verdict {
            Verdict::Accepted => return None,
            Verdict::WrongAnswer => output::mistakes(problem, input, &expected, &run.output),
            _ => causes_of_ending(&run, limits),
        };
        let caveat = match causes[0].code() {
            "wrong-not-least" => Caveat::TieBreak,
            _ => problem.puzzle().caveat(input),
        };
        Some(Self {
            verdict,
            input: input.to_owned(),
            expected,
            run,
            caveat,
            causes,
            fully_shrunk: false,
        })
    }

    /// The first line on which the output departs from the expected one, counted from 1.
    pub fn first_wrong_line(&self) -> Option<usize> {
        Difference::between(&self.expected, &self.run.output).map(|difference| difference.line)
    }
}

fn causes_of_ending(run: &Run, limits: Limits) -> Vec<Message> {
    let is_idle = |most| run.usage.processor_time.is_some_and(|used| used < most / 2);
    match run.ending {
        Ending::OutOfTime if limits.processor_time.is_some_and(is_idle) => {
            vec![message!("reason-idle", seconds = seconds(limits.time))]
        }
        Ending::OutOfTime => vec![message!(
            "reason-time",
            seconds = seconds(limits.judged_time())
        )],
        Ending::OutOfMemory => vec![message!("reason-memory", most = memory(limits.memory))],
        ending => {
            let ending = message!("reason-ending", ending = ending.to_message());
            [ending].into_iter().chain(crash::hint(run)).collect()
        }
    }
}
