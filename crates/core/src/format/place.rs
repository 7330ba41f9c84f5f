//! Pointing at a place in the user's text, and quoting it.

pub(super) use gridmend_messages::quoted;
use gridmend_messages::{Diagnostic, Message, Place, escape, message};

use crate::grid::Size;

pub(super) type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// A fault that is yet to be placed, and the byte or the item at which it lies.
pub(super) type Fault = (usize, Diagnostic);

/// The characters that an excerpt shows on each side of the fault.
const REACH: usize = 30;

/// A refusal, and the change that would settle it.
pub(super) fn refusal(cause: Message, hint: Message) -> Diagnostic {
    Diagnostic::from(cause).hint(hint)
}

/// A line and a column whose text cannot be shown.
pub(super) fn unshown(line: u64, column: u64) -> Place {
    Place {
        line,
        column,
        ..Place::default()
    }
}

/// The place of a byte in a text that starts on line `first`.
pub(super) fn place_in(text: &str, first: u64, at: usize) -> Place {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let mut ends = memchr::memchr2_iter(b'\n', b'\r', before.as_bytes());
    let breaks = ends
        .clone()
        .filter(|&end| !before[end..].starts_with("\r\n"))
        .count();
    let before = &before[ends.next_back().map_or(0, |end| end + 1)..];
    let mut after = after.chars().take_while(|it| !matches!(it, '\n' | '\r'));
    let count = before.chars().count();
    let shown = |part: String| escape(&part.replace('\t', " "));
    let mut excerpt = [
        shown(before.chars().skip(count.saturating_sub(REACH)).collect()),
        shown(after.by_ref().take(1).collect()),
        shown(after.by_ref().take(REACH - 1).collect()),
    ];
    if count > REACH {
        excerpt[0].insert_str(0, "… ");
    }
    if !excerpt[2].is_empty() && after.next().is_some() && excerpt[2].chars().count() >= REACH - 1 {
        excerpt[2] += " …";
    }
    Place {
        line: first + breaks as u64,
        column: count as u64 + 1,
        excerpt,
    }
}

/// A line of the input, or several.
#[derive(Clone, Debug)]
pub(super) struct Passage {
    pub(super) text: String,
    /// The line on which it starts, counted from 1.
    pub(super) number: u64,
    /// The blank lines just above.
    pub(super) gap: u64,
}

impl Passage {
    pub(super) fn new(text: impl Into<String>, number: u64) -> Self {
        Self {
            text: text.into(),
            number,
            gap: 0,
        }
    }

    /// Places a fault at a byte.
    pub(super) fn fault_at(&self, at: usize, fault: impl Into<Diagnostic>) -> Diagnostic {
        fault.into().at(place_in(&self.text, self.number, at))
    }

    /// The byte at which `part`, a slice of the text, starts.
    pub(super) fn offset_of(&self, part: &str) -> usize {
        (part.as_ptr().addr()).wrapping_sub(self.text.as_ptr().addr())
    }

    /// Places a fault at the start of `part`, a slice of the text.
    pub(super) fn fault_in(&self, part: &str, fault: impl Into<Diagnostic>) -> Diagnostic {
        self.fault_at(self.offset_of(part), fault)
    }

    /// Places a fault at the first character that shows.
    pub(super) fn fault(&self, fault: impl Into<Diagnostic>) -> Diagnostic {
        self.fault_in(self.text.trim_start(), fault)
    }
}

/// Offers to state the size: this one, if there is a likely one.
pub(super) fn size_hint(size: Option<Size>) -> Message {
    match size {
        Some(size) => message!("hint-size", option = "size", value = size),
        None => message!("hint-any-size", option = "size"),
    }
}

/// Offers both answers to the question whether a line is a header.
pub(super) fn header_doubt(cause: Message) -> Diagnostic {
    refusal(
        cause,
        message!("hint-header-yes", option = "header", value = "yes"),
    )
    .hint(message!("hint-header-no", option = "header", value = "no"))
}

/// Offers both answers to the question whether numbers count from 0 or from 1.
pub(super) fn from_doubt(cause: Message) -> Diagnostic {
    let hint = |first: &str| message!("hint-from", option = "from", value = first);
    refusal(cause, hint("0")).hint(hint("1"))
}
