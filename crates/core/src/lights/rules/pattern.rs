//! The shapes that a press can have.

use std::fmt;
use std::str::FromStr;

use gridmend_messages::{Diagnostic, message};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::limits;

/// Rows down and columns right, from a switch to a light.
pub(crate) type Offset = (isize, isize);

/// The lights that a press changes. Every named pattern includes the switch's own light.
///
/// ```
/// use gridmend_core::lights::Pattern;
/// assert_eq!("010/111/010".parse(), Ok(Pattern::Plus));
/// assert_eq!("000/011/000".parse::<Pattern>()?.to_string(), "011");
/// # Ok::<(), gridmend_core::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// The four lights beside the switch.
    #[default]
    Plus,
    /// The four diagonal neighbours.
    X,
    /// All eight neighbours.
    King,
    /// The eight lights a knight's move away.
    Knight,
    /// The whole row and column.
    Lines,
    /// Any other shape, made by parsing a drawing such as `010/011/000`.
    Drawn(Drawing),
}

/// A pattern that has no name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// Sorted, and never empty.
    offsets: Vec<Offset>,
}

const NAMED: [(&str, Pattern); 5] = [
    ("plus", Pattern::Plus),
    ("x", Pattern::X),
    ("king", Pattern::King),
    ("knight", Pattern::Knight),
    ("lines", Pattern::Lines),
];

impl Pattern {
    /// The offsets to the changed lights, sorted; `None` if they depend on the board's size.
    #[rustfmt::skip]
    pub(crate) fn offsets(&self) -> Option<&[Offset]> {
        Some(match self {
            Self::Plus => &[(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)],
            Self::X => &[(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
            Self::King => &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)],
            Self::Knight => &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (0, 0), (1, -2), (1, 2), (2, -1), (2, 1)],
            Self::Lines => return None,
            Self::Drawn(drawing) => &drawing.offsets,
        })
    }
}

impl FromStr for Pattern {
    type Err = Diagnostic;

    /// Reads a name or a drawing. A drawing of a named shape gives that name.
    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let text = text.trim();
        let mut names = NAMED.into_iter();
        if let Some((_, named)) = names.find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(named);
        }
        let offsets = read_drawing(text)?;
        let mut shapes = NAMED.into_iter().map(|(_, named)| named);
        let named = shapes.find(|named| named.offsets() == Some(&offsets));
        Ok(named.unwrap_or(Self::Drawn(Drawing { offsets })))
    }
}

fn read_drawing(text: &str) -> Result<Vec<Offset>, Diagnostic> {
    if text.is_empty() || !text.bytes().all(|byte| b"01/".contains(&byte)) {
        return Err(message!("pattern-unknown").into());
    }
    let height = text.split('/').count();
    let width = text.find('/').unwrap_or(text.len());
    limits::PATTERN_SIDE.check(height.max(width) as u64)?;
    if let Some(row) = text.split('/').position(|row| row.len() != width) {
        return Err(message!("pattern-ragged", row = row + 1).into());
    }
    if height.is_multiple_of(2) || width.is_multiple_of(2) {
        return Err(message!("pattern-no-centre").into());
    }
    let mut offsets = Vec::new();
    for (down, row) in (-(height as isize / 2)..).zip(text.split('/')) {
        let marks = (-(width as isize / 2)..).zip(row.bytes());
        offsets.extend(marks.filter_map(|(right, mark)| (mark == b'1').then_some((down, right))));
    }
    if offsets.is_empty() {
        return Err(message!("pattern-blank").into());
    }
    Ok(offsets)
}

impl fmt::Display for Pattern {
    /// Writes the name, or the smallest centred drawing.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = NAMED.iter().find(|(_, named)| named == self) {
            return f.write_str(name);
        }
        let offsets = self.offsets().unwrap_or_default();
        let height = offsets
            .iter()
            .map(|offset| offset.0.abs())
            .max()
            .unwrap_or(0);
        let width = offsets
            .iter()
            .map(|offset| offset.1.abs())
            .max()
            .unwrap_or(0);
        for down in -height..=height {
            if down > -height {
                f.write_str("/")?;
            }
            for right in -width..=width {
                write!(f, "{}", u8::from(offsets.contains(&(down, right))))?;
            }
        }
        Ok(())
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pattern = String::deserialize(deserializer)?.parse();
        pattern.map_err(|refusal: Diagnostic| de::Error::custom(refusal.code()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_of_a_named_shape_is_that_shape() {
        assert_eq!("101/010/101".parse(), Ok(Pattern::X));
        assert_eq!("01110/01110/01110".parse(), Ok(Pattern::King));
        assert_eq!("01010/10001/00100/10001/01010".parse(), Ok(Pattern::Knight));
        assert_eq!("LINES".parse(), Ok(Pattern::Lines));
    }

    #[test]
    fn patterns_read_back_as_they_are_written() {
        for text in ["plus", "lines", "1", "100/001/000", "1/0/0", "10011"] {
            assert_eq!(text.parse::<Pattern>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn bad_drawings_are_refused_with_the_cause() {
        let error = |text: &str| text.parse::<Pattern>().unwrap_err().code().to_owned();
        assert_eq!(error("queen"), "pattern-unknown");
        assert_eq!(error(""), "pattern-unknown");
        assert_eq!(error("010/11/010"), "pattern-ragged");
        assert_eq!(error("11/11"), "pattern-no-centre");
        assert_eq!(error("//"), "pattern-no-centre");
        assert_eq!(error("000"), "pattern-blank");
        assert_eq!(error(&"1".repeat(999)), "too-large");
    }
}
