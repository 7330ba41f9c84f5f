//! A puzzle as the text after the `#` of a link.
//!
//! A link is `v`, the version, a full stop, and then base64url without padding. In version 1 that
//! holds the puzzle's bits and their CRC-32, most significant byte first. Links that people have
//! shared must keep working: a change to the layout needs a new version beside the old one.

mod bits;
#[cfg(test)]
mod tests;
mod version1;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::puzzle::Puzzle;

/// The longest link that is written or read. Any 200 x 200 puzzle without a wiring fits.
pub const MOST_CHARACTERS: usize = 120_000;

/// Why a link cannot be written or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It was cut short or changed.
    #[error("the link is damaged")]
    Damaged,
    /// It is longer than [`MOST_CHARACTERS`], or its puzzle is larger than the page takes.
    #[error("the puzzle is too large for a link")]
    TooLarge,
    /// A later release wrote it.
    #[error("the link is in a newer format")]
    Newer,
}

/// Writes the link of a puzzle.
pub fn encode(puzzle: &Puzzle) -> Result<String, LinkError> {
    let link = seal(version1::write(puzzle)?);
    check_length(&link)?;
    Ok(link)
}

/// Reads a link, without its `#`.
///
/// ```
/// use gridmend_web::link::{LinkError, decode, encode};
/// use gridmend_web::puzzle::{Puzzle, Sheet};
/// let plan = Puzzle::Pipes(Sheet { rows: 1, columns: 3, cells: vec!['M', '.', 'Z'] });
/// let link = encode(&plan)?;
/// assert_eq!(decode(&link), Ok(plan));
/// assert_eq!(decode(&link[..link.len() - 1]), Err(LinkError::Damaged));
/// # Ok::<(), LinkError>(())
/// ```
pub fn decode(link: &str) -> Result<Puzzle, LinkError> {
    check_length(link)?;
    let (version, body) = link
        .strip_prefix('v')
        .and_then(|rest| rest.split_once('.'))
        .ok_or(LinkError::Damaged)?;
    if version != "1" {
        let newer = version.parse::<u32>().is_ok_and(|number| number > 1);
        return Err(if newer {
            LinkError::Newer
        } else {
            LinkError::Damaged
        });
    }
    let bytes = URL_SAFE_NO_PAD
        .decode(body)
        .map_err(|_| LinkError::Damaged)?;
    match bytes.split_last_chunk() {
        Some((payload, sum)) if crc32fast::hash(payload).to_be_bytes() == *sum => {
            version1::read(payload)
        }
        _ => Err(LinkError::Damaged),
    }
}

/// Makes a link of any bytes, with a right checksum, so that a fuzzer gets past the checksum.
pub fn seal(mut payload: Vec<u8>) -> String {
    payload.extend(crc32fast::hash(&payload).to_be_bytes());
    format!("v1.{}", URL_SAFE_NO_PAD.encode(payload))
}

fn check_length(link: &str) -> Result<(), LinkError> {
    if link.len() > MOST_CHARACTERS {
        return Err(LinkError::TooLarge);
    }
    Ok(())
}
