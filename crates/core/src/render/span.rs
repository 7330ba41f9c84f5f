//! Text in a figure of fixed width, before it is worded.

use gridmend_messages::{Message, Value, Wording};
use unicode_width::UnicodeWidthStr;

/// A piece of a line of a figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Span {
    /// Text, or a message.
    content: Value,
    /// Spaces fill it up to so many columns, so that a table lines up in any language.
    pub(super) width: usize,
}

impl Span {
    pub(super) fn padded(content: impl Into<Value>, width: usize) -> Self {
        let content = content.into();
        Self { content, width }
    }

    pub(super) fn worded(&self, wording: Wording) -> String {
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
