//! The bytes of the input, through one reused buffer.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use gridmend_messages::message;

use crate::format::options::Encoding;
use crate::format::place::{Passage, Result, place_in, refusal};
use crate::limits;

/// The first buffer, which is all that a small input pays for.
const FIRST_BUFFER: usize = 1024;

/// The buffer of a long input: few system calls, and still inside the processor's cache.
pub(crate) const FULL_BUFFER: usize = 128 * 1024;

/// A window on the input.
pub(crate) struct Source<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The window is `buffer[start..end]`.
    start: usize,
    end: usize,
    ended: bool,
    total: u64,
}

impl<'a> Source<'a> {
    /// Decodes the input by its byte-order mark or else by `encoding`, unless it is a binary PBM.
    pub(crate) fn open(input: impl Read + 'a, encoding: Option<Encoding>) -> Result<Self> {
        let mut source = Self::raw(Box::new(input));
        let head = source.fill(FIRST_BUFFER)?;
        if let Some(kind) = other_kind(head) {
            let hint = match kind {
                "PNG" | "JPEG" | "WebP" => message!("hint-screenshot"),
                _ => message!("hint-save-as-text"),
            };
            return Err(refusal(message!("read-other-kind", kind = kind), hint));
        }
        if is_binary_pbm(head) {
            return Ok(source);
        }
        let head = Cursor::new(head.to_vec());
        // A terminal must not be asked again after its end.
        let rest = (source.input).take(if source.ended { 0 } else { u64::MAX });
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(encoding.map(|named| named.0))
            .bom_override(true)
            .strip_bom(true)
            .build(head.chain(rest));
        Ok(Self::raw(Box::new(decoder)))
    }

    fn raw(input: Box<dyn Read + 'a>) -> Self {
        Self {
            input,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            ended: false,
            total: 0,
        }
    }

    /// The window, with at least `wanted` bytes unless the input ends first.
    #[inline]
    pub(crate) fn fill(&mut self, wanted: usize) -> Result<&[u8]> {
        if self.end - self.start < wanted && !self.ended {
            self.refill(wanted)?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    /// Drops bytes from the front of the window.
    #[inline]
    pub(crate) fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// All that is left of the input, which must be a document within its limit.
    pub(crate) fn whole(&mut self) -> Result<&str> {
        let bytes = self.fill(limits::DOCUMENT_BYTES.most() as usize + 1)?;
        limits::DOCUMENT_BYTES.check(bytes.len() as u64)?;
        checked_text(bytes, 1)
    }

    /// Takes all that is left of the input, and frees its buffer.
    pub(crate) fn take_whole(&mut self) -> Result<Passage> {
        let length = self.whole()?.len();
        let mut bytes = std::mem::take(&mut self.buffer);
        bytes.drain(..self.start);
        bytes.truncate(length);
        (self.start, self.end) = (0, 0);
        Ok(Passage::new(
            String::from_utf8(bytes).unwrap_or_default(),
            1,
        ))
    }

    fn refill(&mut self, wanted: usize) -> Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let usual = (4 * self.total).clamp(FIRST_BUFFER as u64, FULL_BUFFER as u64) as usize;
        while self.end < wanted && !self.ended {
            // The buffer follows what has arrived, never what a header promises.
            if self.end == self.buffer.len() || self.buffer.len() < usual {
                let length = usual.max(self.end + self.end.min(FULL_BUFFER));
                let more = length - self.buffer.len();
                make_room(&mut self.buffer, more)?;
                self.buffer.resize(length, 0);
            }
            let count = match self.input.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result.map_err(|error| message!("read-io", why = error.to_string()))?,
            };
            self.ended = count == 0;
            self.end += count;
            self.total += count as u64;
        }
        limits::INPUT_BYTES.check(self.total)
    }
}

/// The text of a whole file: by its byte-order mark, or else in `encoding`, or else in UTF-8.
///
/// ```
/// use gridmend_core::format::decode;
/// assert_eq!(decode(b"Gr\xf6\xdfe", "windows-1252".parse().ok())?, "Größe");
/// assert!(decode(b"Gr\xf6\xdfe", None).is_err());
/// # Ok::<(), gridmend_core::Diagnostic>(())
/// ```
pub fn decode(bytes: &[u8], encoding: Option<Encoding>) -> Result<String> {
    Ok(Source::open(bytes, encoding)?.take_whole()?.text)
}

/// Decoded bytes that start on line `first`, as text. What could not be decoded is refused, since
/// two names that differ only there would become one.
pub(crate) fn checked_text(bytes: &[u8], first: u64) -> Result<&str> {
    let at = match str::from_utf8(bytes) {
        Err(error) => error.valid_up_to(),
        Ok(text) => match text.find('\0').or_else(|| text.find('\u{fffd}')) {
            None => return Ok(text),
            Some(at) => at,
        },
    };
    let (cause, likely) = match bytes.contains(&0) {
        true => (message!("read-not-text"), "utf-16le"),
        false => (message!("read-undecodable"), "windows-1252"),
    };
    let hint = message!("hint-encoding", option = "encoding", example = likely);
    let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(at + 100)]);
    Err(refusal(cause, hint).at(place_in(&shown, first, at)))
}

/// Makes room for `more` items. A large store grows by a sixteenth, where doubling would reserve far
/// more than the grid needs; the allocator remaps such blocks without copying them.
#[inline]
pub(crate) fn make_room<T>(store: &mut Vec<T>, more: usize) -> Result<()> {
    const LARGE: usize = 1 << 20;
    if store.capacity() - store.len() < more {
        let length = store.len();
        let step = (length / 16).max(length.min(LARGE / size_of::<T>()));
        let reserved = store.try_reserve_exact(step.max(more).max(16));
        reserved.map_err(|_| message!("read-out-of-memory"))?;
    }
    Ok(())
}

/// Whether the input starts as a binary PBM does. A title such as `P4 hard` does not.
pub(crate) fn is_binary_pbm(head: &[u8]) -> bool {
    let [b'P', b'4', b'\t'..=b' ' | b'#', ..] = head else {
        return false;
    };
    matches!(head[2..].trim_ascii_start(), [] | [b'0'..=b'9' | b'#', ..])
}

/// The kind of a file that people take for a board, but that is no text.
fn other_kind(head: &[u8]) -> Option<&'static str> {
    Some(match head {
        [0x89, b'P', b'N', b'G', ..] => "PNG",
        [0xff, 0xd8, 0xff, ..] => "JPEG",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', ..] => "WebP",
        [b'G', b'I', b'F', b'8', _, b'a', ..] => "GIF",
        [b'%', b'P', b'D', b'F', b'-', ..] => "PDF",
        [b'P', b'K', 3, 4, ..] => "ZIP (XLSX, DOCX)",
        [0x1f, 0x8b, ..] => "gzip",
        [b'P', b'2' | b'5', rest @ ..] if has_greys(rest) => "PGM",
        [b'P', b'3' | b'6', rest @ ..] if has_greys(rest) => "PPM",
        _ => return None,
    })
}

/// Whether a width, a height and a highest value follow. A level may also be titled `P2`.
fn has_greys(rest: &[u8]) -> bool {
    let text = String::from_utf8_lossy(rest);
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let lines = Vec::from_iter(lines.filter(|line| !line.trim().is_empty()).take(2));
    let numbers = |line: &str| Vec::from_iter(line.split_whitespace().map(|it| it.parse().ok()));
    matches!(
        Vec::from_iter(lines.into_iter().map(numbers)).concat()[..],
        [Some(1..), Some(1..), Some(255 | 65535_u32), ..] | [Some(2..), Some(1..), Some(1..=99)]
    )
}
