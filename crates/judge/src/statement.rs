//! A problem's statement, in gridmend's own words.

use std::array;

use gridmend_messages::{Message, Wording, message};
use serde::Serialize;

use crate::execution::memory;
use crate::problem::Problem;
use crate::puzzle::Scope;

/// A statement in one language. Marks and names in it stand between backticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Statement {
    /// The problem's name, such as `boj-2931`.
    pub name: String,
    /// What it is about, in a few words.
    pub title: String,
    /// What there is to learn from it, in a line.
    pub teaches: String,
    /// The input and its limits, in a line.
    pub brief_input: String,
    /// The output, in a line.
    pub brief_output: String,
    /// The limits on time and memory, in a line.
    pub limits: String,
    /// The rules, the input and the output.
    pub sections: [Section; 3],
    /// An input that shows what is asked.
    pub sample_input: String,
    /// Its right output.
    pub sample_output: String,
}

/// A part of a [`Statement`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "StatementSection")
)]
#[non_exhaustive]
pub struct Section {
    /// Its heading.
    pub heading: String,
    /// Its text.
    pub paragraphs: Vec<String>,
}

impl Problem {
    /// The statement, with the promises that hold within `scope`.
    pub fn statement(self, scope: Scope, wording: Wording) -> Statement {
        let (about, text) = (self.0, wording.word(&(self.0.text)()));
        let mut lines = text.lines().map(str::to_owned);
        let [
            title,
            teaches,
            brief_input,
            brief_output,
            goal,
            input,
            output,
        ] = array::from_fn(|_| lines.next().unwrap_or_default());
        let story = self.puzzle().story(scope);
        let rules = story.iter().map(|text| wording.word(text)).chain([goal]);
        let section = |heading: Message, paragraphs| Section {
            heading: wording.word(&heading),
            paragraphs,
        };
        let limits = message!(
            "statement-limits",
            seconds = about.seconds,
            memory = memory(about.memory)
        );
        let sample_output = self.puzzle().answer(about.sample);
        Statement {
            name: about.name.into(),
            title,
            teaches,
            brief_input,
            brief_output,
            limits: wording.word(&limits),
            sections: [
                section(message!("heading-problem"), rules.collect()),
                section(message!("heading-input"), vec![input]),
                section(message!("heading-output"), vec![output]),
            ],
            sample_input: about.sample.into(),
            sample_output: sample_output.expect("a test validates every sample"),
        }
    }
}
