//! An explanation before it is worded.

use gridmend_messages::{Message, Value, Wording};
use unicode_width::UnicodeWidthStr;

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

/// A piece of a line of a figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    /// Text, or a message.
    content: Value,
    /// Spaces fill it up to so many columns, so that a table lines up in any language.
    pub(crate) width: usize,
}

impl Span {
    pub(crate) fn padded(content: impl Into<Value>, width: usize) -> Self {
        let content = content.into();
        Self { content, width }
    }

    pub(crate) fn worded(&self, wording: Wording) -> String {
        let text = match &self.content {
            Value::Message(message) => wording.word(message),
            Value::Text(text) => text.clone(),
            _ => String::new(),
        };
        let padding = self.width.saturating_sub(text.width());
        text + &" ".repeat(padding)
    }
}

impl From<String> for Span {
    fn from(text: String) -> Self {
        Self::padded(text, 0)
    }
}

impl From<Message> for Span {
    fn from(message: Message) -> Self {
        Self::padded(message, 0)
    }
}

impl Explanation {
    /// Starts the next numbered step.
    pub(crate) fn step(&mut self, title: Message) {
        self.parts.push(Part::Title(title));
    }

    pub(crate) fn paragraph(&mut self, sentences: impl IntoIterator<Item = Message>) {
        self.add(sentences, Part::Paragraph);
    }

    pub(crate) fn list(&mut self, items: impl IntoIterator<Item = Vec<Message>>) {
        self.add(items, Part::List);
    }

    pub(crate) fn figure(&mut self, lines: impl IntoIterator<Item = Vec<Span>>) {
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
