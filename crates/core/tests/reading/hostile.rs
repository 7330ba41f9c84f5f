//! Input that is endless or claims a huge size.

use std::io::{self, Read};

use gridmend_core::Diagnostic;
use gridmend_core::format::Reader;
use gridmend_core::limits::{self, Limit};

use crate::refusal;

/// Repeats a block of bytes for ever.
struct Endless(io::Cursor<Vec<u8>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0.set_position(0);
        }
        self.0.read(buffer)
    }
}

fn endless(start: &'static str, unit: &str) -> impl Read + use<> {
    let block = unit.repeat(50_000 / unit.len()).into_bytes();
    start.as_bytes().chain(Endless(io::Cursor::new(block)))
}

#[track_caller]
fn assert_names(error: &Diagnostic, limit: Limit) {
    let passed = limit.check(u64::MAX).unwrap_err();
    assert_eq!(error.message, passed.message, "{error}");
}

#[test]
fn a_claim_of_a_huge_size_names_the_limit() {
    for (text, expected) in [
        ("99999999999 99999999999\nO#", limits::SIDE),
        ("10000000000000000000000\nO#", limits::SIDE),
        ("1000000x1000000\nO#", limits::CELLS),
        ("P1\n99999999999999999999999 1\n", limits::SIDE),
        ("P4\n1000000 1000000\n", limits::CELLS),
        ("99999999999999999999999x2:0,0", limits::SIDE),
        ("1000x1000:0,0", limits::FLIP_CELLS),
    ] {
        assert_names(&refusal(text), expected);
    }
}

#[test]
fn endless_input_names_the_limit() {
    let spaces = format!("{:500}\n", "");
    let comment = format!("#{spaces}");
    for (start, unit, expected) in [
        ("", "O#", limits::LINE_BYTES),
        ("", " ", limits::LINE_BYTES),
        ("", "[", limits::NESTING),
        ("", "[\n", limits::NESTING),
        ("{\"a\":", "[\n", limits::NESTING),
        ("O#\n", &spaces, limits::BLANK_BYTES),
        ("P1\n", &comment, limits::BLANK_BYTES),
    ] {
        let error = Reader::default().level(endless(start, unit)).unwrap_err();
        assert_names(&error, expected);
    }
}

#[test]
fn a_flip_id_with_too_many_connections_names_the_limit() {
    let id = format!("100x46:{},{}", "f".repeat(4600 * 1150), "0".repeat(1150));
    assert_names(&refusal(id), limits::WIRES);
}

#[test]
fn endless_rubbish_is_refused_at_its_start() {
    for unit in ["y\n", "\0", "Level 1\n"] {
        let error = Reader::default().level(endless("", unit)).unwrap_err();
        assert_eq!(error.place.unwrap().line, 1);
    }
}

#[test]
fn an_endless_pack_ends_in_an_error() {
    let level = format!("{}\n", format!("{}\n", "O".repeat(999)).repeat(40));
    let last = Reader::default()
        .levels(endless("", &level))
        .last()
        .unwrap();
    assert_names(&last.unwrap_err(), limits::CELLS);
}

#[test]
fn a_failed_read_is_an_error_and_not_the_end_of_the_board() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let rows = "O#\n".repeat(5000);
    let error = Reader::default()
        .level(rows.as_bytes().chain(Broken))
        .unwrap_err();
    assert!(error.to_string().contains("the disk is gone"));
}
