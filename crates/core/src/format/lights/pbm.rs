//! PBM pictures, plain (P1) and binary (P4). Black is lit, and the width comes first.

use gridmend_messages::{Diagnostic, Message, message};

use crate::format::place::{Passage, Result, quoted, unshown};
use crate::format::text::header::checked_size;
use crate::format::text::lines::Lines;
use crate::format::text::source::{Source, is_binary_pbm, make_room};
use crate::grid::{BitGrid, Grid, Size};
use crate::lights::Board;
use crate::limits;

fn bad(what: Message) -> Diagnostic {
    message!("read-bad-picture", what = what).into()
}

/// Whether a line starts a plain picture. A title such as `P1 easy` does not.
pub(super) fn is_plain(line: &str) -> bool {
    let rest = without_comment(line).trim_start().strip_prefix("P1");
    rest.is_some_and(|rest| {
        let numbers = rest
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
        numbers && !rest.starts_with(|next: char| next.is_ascii_digit())
    })
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// Reads the width and the height, a byte at a time.
#[derive(Default)]
struct Dimensions {
    sides: [usize; 2],
    complete: usize,
    in_number: bool,
}

impl Dimensions {
    /// Gives the size at the one space that ends the height.
    fn take(&mut self, byte: u8) -> Result<Option<Size>> {
        if byte.is_ascii_digit() {
            let side = &mut self.sides[self.complete];
            *side = *side * 10 + usize::from(byte - b'0');
            limits::SIDE.check(*side as u64)?;
            self.in_number = true;
        } else if byte.is_ascii_whitespace() {
            self.complete += usize::from(std::mem::take(&mut self.in_number));
        } else {
            return Err(bad(message!("pbm-size-expected")));
        }
        match (self.complete, self.sides) {
            (..2, _) => Ok(None),
            (_, [0, _] | [_, 0]) => Err(bad(message!("pbm-no-pixels"))),
            (_, [width, height]) => Ok(Some(checked_size(height, width)?)),
        }
    }
}

/// The pixels of a plain picture, which may wrap at any place.
#[derive(Default)]
struct Raster {
    dimensions: Dimensions,
    size: Option<Size>,
    words: Vec<u64>,
    column: usize,
    count: u64,
}

impl Raster {
    fn take(&mut self, character: char) -> Result<()> {
        let character = if character.is_whitespace() {
            ' '
        } else {
            character
        };
        let Some(size) = self.size else {
            self.size = self.dimensions.take(u8::try_from(character).unwrap_or(0))?;
            return Ok(());
        };
        match character {
            ' ' => return Ok(()),
            _ if self.count == size.cells() => {
                return Err(bad(message!("pbm-extra-pixels")));
            }
            '0' | '1' => {}
            _ => {
                return Err(bad(message!("pbm-pixel", text = quoted(character))));
            }
        }
        if self.column.is_multiple_of(64) {
            make_room(&mut self.words, 1)?;
            self.words.push(0);
        }
        let last = self.words.len() - 1;
        self.words[last] |= u64::from(character == '1') << (self.column % 64);
        self.column = if self.column + 1 == size.columns() {
            0
        } else {
            self.column + 1
        };
        self.count += 1;
        Ok(())
    }

    fn take_line(&mut self, line: &Passage, start: usize) -> Result<()> {
        let text = &without_comment(&line.text)[start..];
        for (at, character) in text.char_indices().chain([(text.len(), ' ')]) {
            self.take(character)
                .map_err(|cause| line.fault_at(start + at, cause))?;
        }
        Ok(())
    }
}

/// Reads the plain picture whose first line is at the front of `lines`.
pub(super) fn read_plain(lines: &mut Lines<'_>) -> Result<Board> {
    let mut raster = Raster::default();
    let (mut last, mut idle) = (None, 0);
    while let Some(line) = lines.next()? {
        let magic = line.text.find("P1").filter(|_| last.is_none());
        let before = raster.count;
        raster.take_line(&line, magic.map_or(0, |at| at + 2))?;
        if let Some(size) = raster.size.filter(|size| size.cells() == raster.count) {
            return Ok(board(size, raster.words));
        }
        idle = if raster.count == before {
            idle + line.text.len() as u64
        } else {
            0
        };
        limits::BLANK_BYTES
            .check(idle)
            .map_err(|limit| line.fault(limit))?;
        last = Some(line);
    }
    let cause = bad(match raster.size {
        Some(size) => message!(
            "pbm-missing-pixels",
            found = raster.count,
            pixels = size.cells()
        ),
        None => message!("pbm-no-size"),
    });
    Err(match last {
        Some(line) => line.fault_at(line.text.len(), cause),
        None => cause,
    })
}

/// Reads the whole input as a binary picture, if it starts like one.
pub(super) fn read_binary(source: &mut Source) -> Result<Option<Board>> {
    if !is_binary_pbm(source.fill(64)?) {
        return Ok(None);
    }
    source.consume(2);
    let mut line = 1;
    let size = read_binary_size(source, &mut line);
    let read = size.and_then(|size| Ok(board(size, read_binary_rows(source, size)?)));
    read.map(Some).map_err(|fault| fault.at(unshown(line, 1)))
}

fn read_binary_size(source: &mut Source, line: &mut u64) -> Result<Size> {
    let (mut dimensions, mut in_comment, mut count) = (Dimensions::default(), false, 0);
    while let Some(&byte) = source.fill(1)?.first() {
        source.consume(1);
        count += 1;
        limits::BLANK_BYTES.check(count)?;
        in_comment = byte == b'#' || in_comment && byte != b'\n' && byte != b'\r';
        let size = if in_comment {
            None
        } else {
            dimensions.take(byte)?
        };
        *line += u64::from(byte == b'\n');
        if let Some(size) = size {
            return Ok(size);
        }
    }
    Err(bad(message!("pbm-no-size")))
}

fn read_binary_rows(source: &mut Source, size: Size) -> Result<Vec<u64>> {
    let (length, stride) = (size.columns().div_ceil(8), size.columns().div_ceil(64));
    let mut words = Vec::new();
    let maybe_shifted = source.fill(1)?.first().is_some_and(u8::is_ascii_whitespace);
    for row in 0..size.rows() {
        let Some(bytes) = source.fill(length)?.get(..length) else {
            return Err(bad(message!(
                "pbm-missing-rows",
                found = row,
                rows = size.rows()
            )));
        };
        make_room(&mut words, stride)?;
        // The first pixel is the highest bit of its byte, and the padding may hold anything.
        words.extend(bytes.chunks(8).map(|chunk| {
            let mut whole = [0; 8];
            whole[..chunk.len()].copy_from_slice(chunk);
            u64::from_be_bytes(whole).reverse_bits()
        }));
        words[(row + 1) * stride - 1] &= BitGrid::last_word_mask(size.columns());
        source.consume(length);
    }
    // After a header that ends in CRLF every pixel is shifted, and a spare byte is the only sign.
    match source.fill(3)? {
        [] => Ok(words),
        b"\n" | b"\r\n" if !maybe_shifted => Ok(words),
        rest if rest.trim_ascii_start().starts_with(b"P4") => Err(bad(message!("pbm-several"))),
        _ => Err(bad(message!("pbm-extra-bytes"))),
    }
}

fn board(size: Size, words: Vec<u64>) -> Board {
    Board::new(Grid::from_bits(BitGrid::from_words(size, words)))
}
