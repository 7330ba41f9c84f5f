//! Printing answers as JSON.

use std::io::{self, Write};

use gridmend_core::message::needs_escape;
use serde_json::ser::{Formatter, Serializer};

/// Writes a reply on a line of its own.
pub fn reply(reply: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    // The many small writes of a grid are slow through a trait object.
    let mut out = io::BufWriter::new(out);
    reply.serialize(&mut Serializer::with_formatter(&mut out, SafeOnTerminals))?;
    out.write_all(b"\n")?;
    out.into_inner()
        .map(drop)
        .map_err(io::IntoInnerError::into_error)
}

/// JSON demands escapes only below U+0020, but a terminal obeys other characters too.
struct SafeOnTerminals;

impl Formatter for SafeOnTerminals {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (start, control) in text.match_indices(needs_escape) {
            out.write_all(&text.as_bytes()[written..start])?;
            control
                .encode_utf16()
                .try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            written = start + control.len();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}

/// A reply, with what only the command adds to it.
#[derive(serde::Serialize)]
pub struct Annotated<'a, T> {
    #[serde(flatten)]
    pub reply: &'a T,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<&'a str>,
}

impl<'a, T> Annotated<'a, T> {
    pub fn explained(reply: &'a T, explanation: Option<&'a str>) -> Self {
        Self {
            reply,
            title: None,
            par: None,
            explanation,
        }
    }

    pub fn level(reply: &'a T, title: Option<&'a str>, par: Option<u64>) -> Self {
        Self {
            reply,
            title,
            par,
            explanation: None,
        }
    }
}
