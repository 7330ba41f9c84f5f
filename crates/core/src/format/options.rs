//! The options that settle input with two readings.

use std::collections::BTreeMap;
use std::str::FromStr;

use gridmend_messages::{Diagnostic, message};
use serde::Deserialize;

use super::place::quoted;
use crate::grid::Size;

/// What a caller can tell the reader. Each field has the name of the command's option.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct ReadOptions {
    /// The size of the board. Its cells may then come as one flat list, row or column.
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub size: Option<Size>,
    /// The encoding of text that is not UTF-8 and has no byte-order mark.
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub encoding: Option<Encoding>,
    /// The marks that are lit, in either letter case. Any one other mark is off.
    pub on: Option<String>,
    /// For `board`, `title`, `par`, `size` or a rule, the key that holds it in another program's
    /// file. Dots join the keys of nested objects, and an empty key ignores the name.
    #[cfg_attr(feature = "typescript", ts(as = "Option<BTreeMap<String, String>>"))]
    pub key: BTreeMap<String, String>,
    /// The names of the colours, in order. Their number is the number of colours.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>"))]
    pub states: Vec<String>,
    /// Whether a board is the list of the numbers of its lit cells.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub lit: bool,
    /// The number of the first light, 0 or 1, where the input does not show it.
    pub from: Option<u8>,
    /// Whether a first line that could be either is a header, or else a row or an edge.
    pub header: Option<bool>,
}

/// A text encoding, parsed from a [label](https://encoding.spec.whatwg.org/#names-and-labels) such
/// as `windows-1252`, `euc-kr` or `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Diagnostic;

    fn from_str(label: &str) -> Result<Self, Diagnostic> {
        let lower = label.to_ascii_lowercase();
        // Python and Windows have names that the standard lacks.
        let standard = match &*lower {
            "cp949" => "euc-kr",
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp950" => "big5",
            "latin-1" => "latin1",
            "utf-8-sig" => "utf-8",
            "utf-16-le" => "utf-16le",
            "utf-16-be" => "utf-16be",
            other => other,
        };
        let found = encoding_rs::Encoding::for_label_no_replacement(standard.as_bytes());
        let unknown = || message!("unknown-encoding", label = quoted(label)).into();
        found.map(Self).ok_or_else(unknown)
    }
}

impl TryFrom<String> for Encoding {
    type Error = Diagnostic;

    fn try_from(label: String) -> Result<Self, Diagnostic> {
        label.parse()
    }
}
