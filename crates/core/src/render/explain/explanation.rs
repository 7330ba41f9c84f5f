//! An explanation before it is worded.

use gridmend_messages::Message;

use crate::render::span::Span;

/// How an answer is found, and why it is right. It displays in English.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    pub(super) parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// The start of a numbered step.
    Title(Message),
    /// Sentences that follow one another.
    Paragraph(Vec<Message>),
    /// The sentences of each item.
    List(Vec<Vec<Message>>),
    /// Lines for a font of fixed width.
    Figure(Vec<Vec<Span>>),
}

impl Explanation {
    /// Starts the next numbered step.
    pub(super) fn step(&mut self, title: Message) {
        self.parts.push(Part::Title(title));
    }

    pub(super) fn paragraph(&mut self, sentences: impl IntoIterator<Item = Message>) {
        self.add(sentences, Part::Paragraph);
    }

    pub(super) fn list(&mut self, items: impl IntoIterator<Item = Vec<Message>>) {
        self.add(items, Part::List);
    }

    pub(super) fn figure(&mut self, lines: impl IntoIterator<Item = Vec<Span>>) {
        self.add(lines, Part::Figure);
    }

    /// Adds a part, unless it would be empty.
    fn add<T>(&mut self, content: impl IntoIterator<Item = T>, part: fn(Vec<T>) -> Part) {
        let content: Vec<T> = content.into_iter().collect();
        if !content.is_empty() {
            self.parts.push(part(content));
        }
    }
}
