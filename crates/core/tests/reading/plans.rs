//! Plans of pipes.

use gridmend_core::Random;
use gridmend_core::pipes::{Plan, read};
use gridmend_core::text::{Cause, Note};

use crate::{located, size};

#[track_caller]
fn plan(text: &str) -> String {
    let plan: Plan = text
        .parse()
        .unwrap_or_else(|error| panic!("{text:?}: {error}"));
    plan.to_string().trim_end().replace('\n', "/")
}

#[test]
fn every_spelling_gives_the_same_plan() {
    for text in [
        "3 5\n...1M\n1--+4\nZ|.23\n",
        "Level 1\n...1m\n1--+4\n\nz|.23",
        "Plan 1\n3 5\n…1M\n1––+4\nZ|.23",
        "...┌M\n┌──┼┐\nZ│.└┘",
        "...FM\nf--+7\nZ|.Lj",
        "...1M\n1—+4\nZ|.23",
        "...1M/1--+4/Z|.23",
        "> 3 5\n>\n> ...1M\n> 1--+4\n> Z|.23",
        "3,5,,,\n.,.,.,1,M\n1,-,-,+,4\nZ,|,.,2,3",
        "[\"...1M\", \"1--+4\", \"Z|.23\"]",
    ] {
        assert_eq!(plan(text), "...1M/1--+4/Z|.23", "{text:?}");
    }
}

#[test]
fn the_bars_of_a_markdown_table_are_not_blocks() {
    let error = "| M | . | Z |\n| --- | --- | --- |"
        .parse::<Plan>()
        .unwrap_err();
    assert_eq!(located(&error), (2, 1, Cause::MarkdownTable));
    assert_eq!(plan("|M.Z|\n|---|"), "|M.Z|/|---|");
}

#[test]
fn a_first_row_of_digits_is_not_a_header() {
    assert_eq!(plan("14\nMZ"), "14/MZ");
    assert_eq!(plan("14\n23\nMZ"), "14/23/MZ");
    assert_eq!(plan("1 4\nM Z"), "14/MZ");
    assert_eq!(plan("1\nM\nZ"), "1/M/Z");
    assert_eq!(plan("1 4\nM..Z"), "M..Z");
    assert_eq!(plan("2\n14\nMZ"), "14/MZ");
    assert_eq!(plan("2 2\n1 4\nM Z"), "14/MZ");
}

#[test]
fn long_dashes_take_the_width_that_the_other_rows_or_the_header_demand() {
    assert_eq!(plan("M—4\n..Z"), "M-4/..Z");
    assert_eq!(plan("M—4\n1—3\n2..Z"), "M--4/1--3/2..Z");
    assert_eq!(plan("2 5\nM—4\nZ.–3"), "M---4/Z.--3");
    assert_eq!(
        read("1 4\nM—Z".as_bytes()).unwrap().notes,
        [Note::LongDashes]
    );
    assert_eq!(
        "3 4\nM—4\n1—-3\nZ...".parse::<Plan>().unwrap_err().line(),
        3
    );
}

#[test]
fn each_fault_is_named_at_its_place() {
    for (text, expected) in [
        ("1 3\nM-.", (1, 1, Cause::MissingCity('Z'))),
        ("Plan\n.-Z", (2, 1, Cause::MissingCity('M'))),
        ("2 3\nM.Z\n.m.", (3, 2, Cause::RepeatedCity('M'))),
        ("M.Z\n\nZ.M", (3, 1, Cause::RepeatedCity('Z'))),
        ("2 3\nM.Z\n.5.", (3, 2, Cause::UnknownBlock("5".into()))),
        ("..I.\nM..Z", (1, 3, Cause::UnknownBlock("I".into()))),
        ("2 3\nM.Z\n..", (3, 3, Cause::WrongWidth(2, size(2, 3)))),
        ("1 3\nM.Z\n\n...", (4, 1, Cause::TrailingText)),
        ("", (1, 1, Cause::Empty)),
    ] {
        assert_eq!(
            located(&text.parse::<Plan>().unwrap_err()),
            expected,
            "{text:?}"
        );
    }
}

#[test]
fn clean_rows_take_exactly_the_bytes_that_the_tolerant_path_takes() {
    let mut random = Random::new(4);
    for byte in (b'!'..=u8::MAX).filter(|byte| !b",;/\"'`".contains(byte)) {
        let width = random.between(3, 150);
        let mut row: Vec<u8> = (0..width).map(|_| b".|-+1234"[random.below(8)]).collect();
        row[random.between(1, width - 2)] = byte;
        let top = format!("MZ{}\n", ".".repeat(width - 2));
        let outcome = |ending: &[u8]| {
            let reading = read(&[top.as_bytes(), &row, ending].concat()[..]);
            reading
                .map(|reading| reading.plan)
                .map_err(|error| error.line())
        };
        assert_eq!(outcome(b"\n"), outcome(b"'\n"), "byte {byte}");
        assert_eq!(
            outcome(b"\n").is_ok(),
            b".|-+1234FLJ7flj\x96\x97".contains(&byte),
            "byte {byte}"
        );
    }
}
