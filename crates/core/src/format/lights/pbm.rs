//! PBM pictures, plain (P1) and binary (P4). Black is lit, and the width comes first.

use gridmend_messages::{Diagnostic, Message, message};

use crate::format::place::{Result, quoted, unshown};
use crate::format::text::header::checked_size;
use crate::format::text::lines::Lines;
use crate::format::text::source::{FULL_BUFFER, Source, is_binary_pbm, make_room};
use crate::grid::{BitGrid, Grid, Size};
use crate::lights::Board;
use crate::limits;

fn bad(what: Message) -> Diagnostic {
    message!("read-bad-picture", what = what).into()
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// Whether a line starts a plain picture. A title such as `P1 easy` does not.
pub(super) fn is_plain(line: &str) -> bool {
    let mut words = without_comment(line).split_whitespace();
    words.next() == Some("P1") && words.all(|word| word.bytes().all(|it| it.is_ascii_digit()))
}

fn size_of(width: &str, height: &str) -> Result<Size> {
    // Only overflow can fail to parse, and the limit names that better.
    let side = |digits: &str| match digits.bytes().all(|it| it.is_ascii_digit()) {
        true => Ok(digits.parse().unwrap_or(usize::MAX)),
        false => Err(bad(message!("pbm-size-expected"))),
    };
    match (side(height)?, side(width)?) {
        (0, _) | (_, 0) => Err(bad(message!("pbm-no-pixels"))),
        (rows, columns) => checked_size(rows, columns),
    }
}

/// Reads the plain picture whose first line is at the front of `lines`. Its pixels may wrap anywhere.
pub(super) fn read_plain(lines: &mut Lines) -> Result<Board> {
    let (mut header, mut size, mut words) = (Vec::new(), None::<Size>, Vec::new());
    let (mut count, mut column, mut idle, mut last) = (0, 0, 0, 1);
    while let Some(line) = lines.next()? {
        (idle, last) = (idle + line.text.len() as u64, line.number);
        for word in without_comment(&line.text).split_whitespace() {
            let Some(size) = size else {
                header.push(word.to_owned());
                if let [_, width, height] = &header[..] {
                    size = Some(size_of(width, height).map_err(|it| line.fault_in(word, it))?);
                }
                continue;
            };
            for (at, pixel) in word.char_indices() {
                let fault = |what| Err(line.fault_in(&word[at..], bad(what)));
                if count == size.cells() {
                    return fault(message!("pbm-extra-pixels"));
                } else if pixel != '0' && pixel != '1' {
                    return fault(message!("pbm-pixel", text = quoted(pixel)));
                } else if column % 64 == 0 {
                    make_room(&mut words, 1)?;
                    words.push(0);
                }
                let latest = words.len() - 1;
                words[latest] |= u64::from(pixel == '1') << (column % 64);
                column = (column + 1) * usize::from(column + 1 < size.columns());
                (count, idle) = (count + 1, 0);
            }
        }
        if let Some(size) = size.filter(|size| size.cells() == count) {
            return Ok(board(size, words));
        }
        (limits::BLANK_BYTES.check(idle)).map_err(|limit| line.fault(limit))?;
    }
    let missing = |size: Size| message!("pbm-missing-pixels", found = count, pixels = size.cells());
    Err(bad(size.map_or(message!("pbm-no-size"), missing)).at(unshown(last, 1)))
}

/// Reads the whole input as a binary picture, if it starts like one.
pub(super) fn read_binary(source: &mut Source) -> Result<Option<Board>> {
    if !is_binary_pbm(source.fill(64)?) {
        return Ok(None);
    }
    let size = read_binary_size(source).map_err(|fault| fault.at(unshown(1, 1)))?;
    Ok(Some(board(size, read_binary_rows(source, size)?)))
}

/// Takes the header, up to the one space that ends the height.
fn read_binary_size(source: &mut Source) -> Result<Size> {
    let (mut text, mut in_comment) = (String::new(), false);
    for (at, &byte) in source.fill(FULL_BUFFER)?.iter().enumerate() {
        in_comment = byte == b'#' || in_comment && byte != b'\n' && byte != b'\r';
        text.extend((!in_comment).then_some(char::from(byte)));
        if !in_comment
            && byte.is_ascii_whitespace()
            && !text[..text.len() - 1].ends_with(char::is_whitespace)
            && let [_, width, height] = Vec::from_iter(text.split_ascii_whitespace())[..]
        {
            source.consume(at + 1);
            return size_of(width, height);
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
            let missing = message!("pbm-missing-rows", found = row, rows = size.rows());
            return Err(bad(missing));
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
