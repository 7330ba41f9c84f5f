//! Showing a user's own text inside a message.

use std::fmt::Display;

const MOST_QUOTED_CHARACTERS: usize = 60;

/// Characters that take no room: zero-width spaces, direction marks, variation selectors.
pub fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Whether a character could steer a terminal, or hide in a line of text.
pub fn needs_escape(character: char) -> bool {
    let breaks_line = matches!(character, '\u{2028}' | '\u{2029}');
    character.is_control() || breaks_line || is_invisible(character)
}

/// Makes control and invisible characters visible, so that a user's text is safe on a terminal.
///
/// ```
/// assert_eq!(gridmend_messages::escape("a\x1b[2J\n"), r"a\u{1b}[2J\n");
/// ```
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if needs_escape(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// A user's text as a message quotes it: short, escaped and in backticks.
pub fn quoted(text: impl Display) -> String {
    let text = text.to_string();
    match text.char_indices().nth(MOST_QUOTED_CHARACTERS) {
        Some((cut, _)) => format!("`{}…`", escape(&text[..cut])),
        None => format!("`{}`", escape(&text)),
    }
}
