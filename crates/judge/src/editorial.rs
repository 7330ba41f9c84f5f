//! What there is to learn from a problem: an editorial in steps, and model solutions.

use gridmend_messages::{Diagnostic, Message, Wording, any_of, message};
use serde::Serialize;

use crate::problem::Problem;
use crate::solutions;
use crate::topic::Topic;

/// One step of an editorial, in one language. Marks and code in it stand between backticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// Its place in the editorial, counted from 1. The first step is only a hint.
    pub number: usize,
    /// What it is about, in a few words.
    pub title: String,
    /// Its text.
    pub paragraphs: Vec<String>,
    /// An input to show after the text, with [`Problem::explain`] and a picture.
    pub example: Option<&'static str>,
}

impl Problem {
    /// The editorial. Each step gives away a little more.
    pub fn editorial(self, wording: Wording) -> Vec<Lesson> {
        let lesson = |(number, &topic): (usize, &Topic)| {
            let text = wording.word(&topic.text());
            let mut paragraphs = text.split("\n\n").map(str::to_owned);
            Lesson {
                number,
                title: paragraphs.next().unwrap_or_default(),
                paragraphs: paragraphs.collect(),
                example: (topic == Topic::Example).then_some(self.0.sample),
            }
        };
        (1..).zip(self.0.topics).map(lesson).collect()
    }

    /// The number of the step that answers the first of these reasons that any step answers.
    pub(crate) fn step_for<'a>(self, reasons: impl IntoIterator<Item = &'a Message>) -> usize {
        let topics = self.0.topics;
        let fitting = |reason: &Message| topics.iter().position(|it| it.answers(reason.code()));
        let found = reasons.into_iter().find_map(fitting);
        found.map_or(topics.len(), |index| index + 1)
    }

    /// The programming languages of its model solutions: `python`, `cpp`, and for some problems
    /// `java` and `javascript`.
    pub fn solution_languages(self) -> impl Iterator<Item = &'static str> {
        self.0.solutions.iter().map(|&(language, _)| language)
    }

    /// A model solution, with its comments in the language of `wording`.
    pub fn solution(self, language: &str, wording: Wording) -> Result<String, Diagnostic> {
        let Some(&found) = self.0.solutions.iter().find(|it| it.0 == language) else {
            return Err(message!(
                "solution-missing",
                problem = self.name(),
                language = language,
                known = any_of(self.solution_languages())
            )
            .into());
        };
        Ok(solutions::source(found, wording.language()))
    }
}
