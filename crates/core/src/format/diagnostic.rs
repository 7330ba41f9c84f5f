//! The reader's errors as diagnostics.

use gridmend_messages::{Diagnostic, Place};

use crate::format::text::ReadError;

impl From<&ReadError> for Place {
    fn from(error: &ReadError) -> Self {
        let excerpt = error.excerpt().unwrap_or_default();
        let (before, rest) = excerpt.split_at(error.excerpt_offset().unwrap_or(0));
        let (at, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
        Self {
            line: error.line(),
            column: error.column(),
            excerpt: [before, at, after].map(String::from),
        }
    }
}

impl From<ReadError> for Diagnostic {
    fn from(error: ReadError) -> Self {
        let diagnostic = Self::from(error.message()).at(Place::from(&error));
        error
            .hint_message()
            .into_iter()
            .fold(diagnostic, Self::hint)
    }
}

impl From<crate::format::lights::GameError> for Diagnostic {
    fn from(error: crate::format::lights::GameError) -> Self {
        let diagnostic = error
            .read_error()
            .cloned()
            .map_or_else(|| error.message().into(), Self::from);
        error.option().into_iter().fold(diagnostic, Self::in_option)
    }
}
