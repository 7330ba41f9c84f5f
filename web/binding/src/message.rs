//! What the core has to say, as a code and values that the page can word in either language.

use std::fmt::Display;

use gridmend_core::pipes::{self, Fault, FaultKind, Side};
use gridmend_core::text::{Cause, Note, ReadError, escape};
use gridmend_core::{LimitError, Size, lights, picture};
use serde::{Deserialize, Serialize};

use crate::convert::cell_at;
use crate::link::LinkError;

/// The most characters of the user's text that a message repeats.
const MOST_QUOTED: usize = 40;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Message {
    code: String,
    values: Vec<String>,
    cell: Option<usize>,
    source: Option<Box<Source>>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Source {
    line: u64,
    column: u64,
    /// The excerpt before the fault, the character at it, and the rest.
    marked: [String; 3],
}

impl Message {
    /// Each code needs its wording in every language under `src/words`. A test checks that.
    pub(crate) fn new(code: &str, values: &[&dyn Display]) -> Self {
        Self {
            code: code.into(),
            values: values.iter().map(ToString::to_string).collect(),
            cell: None,
            source: None,
        }
    }

    /// Passes on the core's English, for what the page's own controls cannot cause.
    pub(crate) fn unworded(text: impl Display) -> Self {
        Self::new("unworded", &[&text])
    }

    pub(crate) fn of_fault(fault: &Fault, size: Size) -> Self {
        let message = match fault.kind() {
            FaultKind::IntoNothing(side) => Self::new("into-nothing", &[&name(side)]),
            FaultKind::OffEdge(side) => Self::new("off-edge", &[&name(side)]),
            FaultKind::AgainstClosedSide(side) => Self::new("against-closed-side", &[&name(side)]),
            FaultKind::CityUnjoined(city) => Self::new("city-unjoined", &[&city]),
            FaultKind::CityJoinedToSeveral(city, count) => {
                Self::new("city-joined-to-several", &[&city, &count])
            }
            FaultKind::CityWalledIn(city) => Self::new("city-walled-in", &[&city]),
            FaultKind::Ring => Self::new("ring", &[]),
            FaultKind::NoBlockFits => Self::new("no-block-fits", &[]),
            FaultKind::Conflict => Self::new("conflict", &[]),
            other => Self::unworded(other),
        };
        Self {
            cell: Some(cell_at(size, fault.position())),
            ..message
        }
    }
}

fn name(side: Side) -> &'static str {
    match side {
        Side::Up => "up",
        Side::Right => "right",
        Side::Down => "down",
        Side::Left => "left",
    }
}

fn quoted(text: impl Display) -> String {
    escape(&String::from_iter(
        text.to_string().chars().take(MOST_QUOTED),
    ))
}

impl From<&Cause> for Message {
    fn from(cause: &Cause) -> Self {
        match cause {
            Cause::Limit(limit) => (*limit).into(),
            Cause::OutOfMemory => Self::new("input-too-large", &[]),
            Cause::NotText => Self::new("not-text", &[]),
            Cause::Empty => Self::new("empty", &[]),
            Cause::UnknownMark(mark) => Self::new("unknown-mark", &[&quoted(mark)]),
            Cause::UnpairedMarks(one, other) => {
                Self::new("unpaired-marks", &[&quoted(one), &quoted(other)])
            }
            Cause::ThirdMark(mark, on, off) => {
                Self::new("third-mark", &[&quoted(mark), &quoted(on), &quoted(off)])
            }
            Cause::SecondOffMark(mark, off) => {
                Self::new("second-off-mark", &[&quoted(mark), &quoted(off)])
            }
            Cause::NotANumber(mark) => Self::new("not-a-number", &[&quoted(mark)]),
            Cause::NoSuchColor(value, colors) => Self::new("no-such-color", &[value, colors]),
            Cause::UnknownBlock(text) => Self::new("unknown-block", &[&quoted(text)]),
            Cause::MissingCity(city) => Self::new("missing-city", &[city]),
            Cause::RepeatedCity(city) => Self::new("repeated-city", &[city]),
            Cause::NotOneCell(text) => Self::new("not-one-cell", &[&quoted(text)]),
            Cause::EmptyCell | Cause::EmptyRow => Self::new("empty-cell", &[]),
            Cause::UnevenGaps => Self::new("uneven-gaps", &[]),
            Cause::UnevenRow { width, line, .. } => Self::new("uneven-row", &[width, line]),
            Cause::WrongWidth(_, size) | Cause::MissingRows(_, size) | Cause::ExtraRow(size) => {
                Self::new("against-header", &[&size.rows(), &size.columns()])
            }
            Cause::HeaderOrRow(header, as_row) => Self::new("header-or-row", &[header, as_row]),
            Cause::NumberOrDigits(number) => Self::new("number-or-digits", &[number]),
            Cause::DoubtfulDash => Self::new("doubtful-dash", &[]),
            Cause::SeveralBoards => Self::new("several-boards", &[]),
            Cause::TrailingText => Self::new("trailing-text", &[]),
            Cause::MarkdownTable => Self::new("markdown-table", &[]),
            Cause::BadList(_) => Self::new("bad-list", &[cause]),
            Cause::BadPicture(_) => Self::new("bad-picture", &[cause]),
            Cause::BadFlipId(_) => Self::new("bad-flip-id", &[cause]),
            Cause::BadWiring(_) => Self::new("bad-wiring", &[cause]),
            other => Self::unworded(other),
        }
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        let excerpt = error.excerpt().unwrap_or_default();
        let (before, rest) = excerpt.split_at(error.excerpt_offset().unwrap_or(0));
        let (at, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
        let source = Source {
            line: error.line(),
            column: error.column(),
            marked: [before, at, after].map(String::from),
        };
        Self {
            source: Some(Box::new(source)),
            ..error.cause().into()
        }
    }
}

impl From<&Note> for Message {
    fn from(note: &Note) -> Self {
        match note {
            Note::SkippedTitle(title, _) => Self::new("skipped-title", &[&quoted(title)]),
            Note::HashIsOff => Self::new("hash-is-off", &[]),
            Note::NamedMarksAbsent => Self::new("named-marks-absent", &[]),
            Note::SpacedRows => Self::new("spaced-rows", &[]),
            Note::HeaderWasRow(line, size) => Self::new("header-was-row", &[line, size]),
            Note::LongDashes => Self::new("long-dashes", &[]),
            Note::ListWasRow => Self::new("list-was-row", &[]),
            other => Self::unworded(other),
        }
    }
}

impl From<lights::Error> for Message {
    fn from(error: lights::Error) -> Self {
        use lights::Error;
        match error {
            Error::NothingChanges => Self::new("nothing-changes", &[]),
            Error::NoSuchLight {
                switch,
                light,
                lights,
            } => Self::new(
                "no-such-light",
                &[&(switch + 1), &light.saturating_add(1), &lights],
            ),
            Error::WiringCountsHoles => Self::new("wiring-counts-holes", &[]),
            Error::Memory { .. } => Self::new("memory", &[]),
            Error::Limit(limit) => limit.into(),
            other => Self::unworded(other),
        }
    }
}

impl From<pipes::Error> for Message {
    fn from(error: pipes::Error) -> Self {
        use pipes::Error;
        match error {
            Error::MissingCity(city) => Self::new("missing-city", &[&city]),
            Error::RepeatedCity { city, .. } => Self::new("repeated-city", &[&city]),
            Error::TooSmall(_) => Self::new("too-small", &[]),
            Error::Limit(limit) => limit.into(),
            other => Self::unworded(other),
        }
    }
}

impl From<picture::Error> for Message {
    fn from(error: picture::Error) -> Self {
        match error {
            picture::Error::Limit(limit) => limit.into(),
            other => Self::unworded(other),
        }
    }
}

impl From<LimitError> for Message {
    fn from(error: LimitError) -> Self {
        Self::new("limit", &[&error, &error.limit().most()])
    }
}

impl From<LinkError> for Message {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::Damaged => Self::new("link-damaged", &[]),
            LinkError::TooLarge => Self::new("link-too-large", &[]),
            LinkError::Newer => Self::new("link-newer", &[]),
        }
    }
}
