//! The one error, and the one note.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::message;
use crate::message::{Message, ToMessage};
use crate::wording::Wording;

/// Something to tell the user: why a request is refused, or what was skipped in reading it.
///
/// It displays in English. [`Wording::tell`] puts it into any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong, or worth knowing.
    pub message: Message,
    /// The changes that would settle it. A hint that offers an option has the argument `option`,
    /// and `value` too if it proposes one, so that a page can show a control in its place.
    pub hints: Vec<Message>,
    /// Where it is, if it is about text.
    pub place: Option<Box<Place>>,
    /// The option whose value it is about, if it is not about the main input.
    pub option: Option<Box<str>>,
    /// The name of the file that it is about, which only the caller who opened it knows.
    pub file: Option<Box<str>>,
}

/// A place in some text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Place {
    /// The line, counted from 1 as editors do.
    pub line: u64,
    /// The character in the line, counted from 1.
    pub column: u64,
    /// The text before the place, the character at it, and the text after it, with nothing in them
    /// that could control a terminal. All three are empty if the line cannot be shown.
    pub excerpt: [String; 3],
}

impl Diagnostic {
    /// What is being said, such as `missing-city`. It is the same in every language.
    pub fn code(&self) -> &str {
        self.message.code()
    }

    /// Adds a change that would settle it.
    #[must_use]
    pub fn hint(mut self, hint: Message) -> Self {
        self.hints.push(hint);
        self
    }

    /// Places it in the text.
    #[must_use]
    pub fn at(mut self, place: Place) -> Self {
        self.place = Some(Box::new(place));
        self
    }

    /// Names the option whose value it is about, unless one is named already.
    #[must_use]
    pub fn in_option(mut self, option: &str) -> Self {
        self.option.get_or_insert_with(|| option.into());
        self
    }

    /// Names the file that it is about, unless one is named already.
    #[must_use]
    pub fn in_file(mut self, file: &str) -> Self {
        self.file.get_or_insert_with(|| file.into());
        self
    }
}

impl<T: ToMessage> From<T> for Diagnostic {
    fn from(subject: T) -> Self {
        Self {
            message: subject.to_message(),
            hints: Vec::new(),
            place: None,
            option: None,
            file: None,
        }
    }
}

impl Wording {
    /// The whole diagnostic: its input, place and cause, the line with a mark, and the hints.
    pub fn tell(self, diagnostic: &Diagnostic) -> String {
        let mut what = diagnostic.message.clone();
        if let Some(Place { line, column, .. }) = diagnostic.place.as_deref() {
            what = message!("read-at", line = *line, column = *column, what = what);
        }
        if let Some(file) = diagnostic.file.as_deref() {
            what = message!("at-place", place = file, what = what);
        } else if let Some(option) = diagnostic.option.as_deref() {
            let option = option.replace('_', "-");
            what = message!("option-fault", option = option, what = what);
        }
        let mut text = self.word(&what);
        if let Some(Place { line, excerpt, .. }) = diagnostic.place.as_deref()
            && excerpt.iter().any(|part| !part.is_empty())
        {
            let (margin, indent) = (line.to_string().len(), excerpt[0].width());
            text += &format!("\n  {line} | {}", excerpt.concat());
            text += &format!("\n  {:margin$} | {:indent$}^", "", "");
        }
        for hint in &diagnostic.hints {
            text += "\n";
            text += &self.word(&message!("read-hint", hint = hint.clone()));
        }
        text
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::default().tell(self))
    }
}

impl std::error::Error for Diagnostic {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mark_stands_under_the_place_however_wide_the_text_before_it_is() {
        let place = Place {
            line: 12,
            column: 3,
            excerpt: ["불O", "?", "#"].map(String::from),
        };
        let diagnostic = Diagnostic::from(message!("size-empty"))
            .at(place)
            .hint(message!("size-malformed"))
            .in_file("a.txt");
        let told = "a.txt: line 12, column 3: a size needs at least one row and one column\n  \
            12 | 불O?#\n     |    ^\nhint: write a size as rows x columns, such as 5x7";
        assert_eq!(diagnostic.to_string(), told);
    }
}
