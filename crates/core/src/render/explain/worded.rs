//! An explanation in words: as blocks for a page, or as wrapped lines for a terminal.

use std::fmt;

use gridmend_messages::{Message, Wording};
use serde::{Deserialize, Serialize};

use super::explanation::{Explanation, Part};
use crate::render::span::Span;

/// The columns in the longest line of a paragraph.
pub(super) const LINE_WIDTH: usize = 80;

/// An [`Explanation`] in words, in both forms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Explained {
    /// In lines of about 80 columns.
    pub text: String,
    /// For a reader that lays it out itself.
    pub steps: Vec<WordedStep>,
}

impl Explained {
    /// Puts an explanation into words.
    pub fn new(explanation: &Explanation, wording: Wording) -> Self {
        Self {
            text: explanation.text(wording),
            steps: explanation.worded(wording),
        }
    }
}

/// One stage of the reasoning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct WordedStep {
    /// Steps with a title are numbered from 1. The introduction has none.
    pub title: Option<String>,
    /// In order.
    pub parts: Vec<WordedPart>,
}

/// A block of a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum WordedPart {
    /// Running text.
    Paragraph {
        /// With no line break.
        text: String,
    },
    /// A list with bullets.
    List {
        /// The text of each item.
        items: Vec<String>,
    },
    /// Lines for a font of fixed width.
    Figure {
        /// From the top.
        lines: Vec<String>,
    },
}

impl Explanation {
    pub(super) fn worded(&self, wording: Wording) -> Vec<WordedStep> {
        let running = |sentences: &Vec<Message>| {
            let sentences = sentences.iter().map(|sentence| wording.word(sentence));
            sentences.collect::<Vec<_>>().join(" ").replace('\n', " ")
        };
        let line = |spans: &Vec<Span>| {
            let line: String = spans.iter().map(|span| span.worded(wording)).collect();
            line.trim_end().into()
        };
        let step = |parts: &[Part]| {
            let (mut title, mut worded) = (None, Vec::new());
            for part in parts {
                match part {
                    Part::Title(words) => title = Some(wording.word(words)),
                    Part::Paragraph(sentences) => worded.push(WordedPart::Paragraph {
                        text: running(sentences),
                    }),
                    Part::List(items) => worded.push(WordedPart::List {
                        items: items.iter().map(running).collect(),
                    }),
                    Part::Figure(lines) => worded.push(WordedPart::Figure {
                        lines: lines.iter().map(line).collect(),
                    }),
                }
            }
            WordedStep {
                title,
                parts: worded,
            }
        };
        let steps = (self.parts).chunk_by(|_, next| !matches!(next, Part::Title(_)));
        steps.map(step).collect()
    }

    /// The whole explanation, in lines of about 80 columns.
    pub fn text(&self, wording: Wording) -> String {
        let (mut blocks, mut number) = (Vec::new(), 0);
        for step in self.worded(wording) {
            if let Some(title) = step.title {
                number += 1;
                blocks.push(format!("{number}. {title}\n"));
            }
            blocks.extend(step.parts.iter().map(lay_out));
        }
        blocks.join("\n")
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Wording::default()))
    }
}

fn lay_out(part: &WordedPart) -> String {
    let indented = |line| format!("  {line}").trim_end().to_owned() + "\n";
    match part {
        WordedPart::Paragraph { text } => wrapped(text, "", ""),
        WordedPart::List { items } => items
            .iter()
            .map(|item| wrapped(item, "  - ", "    "))
            .collect(),
        WordedPart::Figure { lines } => lines.iter().map(indented).collect(),
    }
}

fn wrapped(text: &str, first_indent: &str, indent: &str) -> String {
    let options = textwrap::Options::new(LINE_WIDTH)
        .initial_indent(first_indent)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options) + "\n"
}
