//! Input with two readings is refused, and the option that the refusal offers settles it.

use gridmend_core::Diagnostic;
use gridmend_core::message::Value as Argument;
use serde_json::{Value, json};

use crate::{PLAIN, check_all, colored, lights, notes, pack_with, read_with, reader, refusal_with};

/// The options that the hints of a refusal offer, with their values.
fn offers(fault: &Diagnostic) -> String {
    let offer = |hint: &gridmend_core::message::Message| {
        let named = hint
            .args()
            .filter(|(name, _)| ["option", "value"].contains(name));
        let text =
            |(_, value): (&str, &Argument)| serde_json::to_string(value).unwrap().replace('"', "");
        Vec::from_iter(named.map(text)).join(" ")
    };
    Vec::from_iter(fault.hints.iter().map(offer)).join(", ")
}

fn with(options: &Value, name: &str, value: Value) -> Value {
    let mut options = options.clone();
    options[name] = value;
    options
}

#[test]
fn a_strip_that_could_be_a_square_needs_its_size() {
    let strips = [
        "110100000",
        "1 1 0 1 0 0 0 0 0",
        "b = [1,1,0,1,0,0,0,0,0]",
        "1\n1\n0\n1\n0\n0\n0\n0\n0",
        "xx.x.....",
    ];
    for text in strips {
        assert!(
            offers(&refusal_with(text, &PLAIN)).starts_with("size 3x3, size "),
            "{text}"
        );
    }
    check_all(strips, "110/100/000", |text| {
        read_with(text, &json!({"size": "3x3"}))
    });
    check_all(
        ["1x9\n110100000", "[[1,1,0,1,0,0,0,0,0]]", "OO#O#####"],
        "110100000",
        |text| lights(text),
    );
    assert_eq!(notes("OO#O#####"), "note-strip");
    for options in [
        colored(3),
        json!({"graph": "ring:9"}),
        json!({"wiring": "1 2; 9"}),
    ] {
        assert_eq!(read_with("110100000", &options), "110100000");
    }
}

#[test]
fn rows_that_could_each_be_a_board_need_a_size() {
    let text = "class L { String[] ALL = {\"110100000\", \"001110010\"}; }";
    let fault = reader(&PLAIN)
        .levels(text.as_bytes())
        .next()
        .unwrap()
        .unwrap_err();
    assert_eq!(offers(&fault), "size 3x3, size 2x9");
    assert_eq!(
        pack_with(text, &json!({"size": "3x3"})),
        "110/100/000 001/110/010"
    );
    assert_eq!(
        pack_with(text, &json!({"size": "2x9"})),
        "110100000/001110010"
    );
    let wrapped = "[1,0,0,0,0,1,0,0,\n0,0,1,0,0,0,0,1]";
    assert_eq!(offers(&refusal_with(wrapped, &PLAIN)), "size 4x4");
    assert_eq!(
        offers(&refusal_with(
            r#"{"size": [2, 3], "b": [1,0,0,0,1,1]}"#,
            &PLAIN
        )),
        "size"
    );
}

#[test]
fn a_first_line_that_could_be_a_header_needs_that_option() {
    for (text, as_header, as_row) in [
        ("0,1,2\n2,0,2\n2,1,2", "202/212", "012/202/212"),
        ("2 2\n0 1\n1 0", "01/10", "22/01/10"),
        ("1\n0", "0", "1/0"),
    ] {
        assert_eq!(
            offers(&refusal_with(text, &colored(3))),
            "header yes, header no"
        );
        let read = |header| read_with(text, &with(&colored(3), "header", json!(header)));
        assert_eq!([true, false].map(read), [as_header, as_row]);
    }
    assert_eq!(
        read_with("1,0,1\n0,1,1", &json!({"header": true})),
        "101/011"
    );
    assert_eq!(
        read_with("12\n13", &colored(16)),
        "1:1 read-number-or-digits"
    );
}

#[test]
fn two_grids_and_a_rule_elsewhere_need_a_key() {
    let two = r#"{"first": [[1,0,1]], "last": [[0,1,1]]}"#;
    assert_eq!(
        offers(&refusal_with(two, &PLAIN)),
        "key board=first, key board=last, each"
    );
    assert_eq!(pack_with(&format!("[{two}]"), &PLAIN), "line 1");
    assert_eq!(read_with(two, &json!({"key": {"board": "last"}})), "011");
    let elsewhere = r#"{"game": {"settings": {"wrap": true}}, "board": [[1,0,1]]}"#;
    assert_eq!(
        offers(&refusal_with(elsewhere, &PLAIN)),
        "key wrap=game.settings.wrap, key wrap="
    );
    assert_eq!(
        offers(&refusal_with(r#"{"target": [[1,0,1]]}"#, &PLAIN)),
        "key board=target"
    );
}

#[test]
fn numbers_that_could_count_from_0_or_1_need_that_option() {
    let lit = json!({"lit": true, "size": "2x2"});
    assert_eq!(offers(&refusal_with("[1, 2]", &lit)), "from 0, from 1");
    let read = |from| read_with("[1, 2]", &with(&lit, "from", json!(from)));
    assert_eq!([0, 1].map(read), ["01/10", "11/00"]);
    for options in [
        json!({"wiring": "[[1], [1, 2]]"}),
        json!({"graph": [[1, 2], [2, 3]]}),
    ] {
        assert_eq!(offers(&refusal_with("011", &options)), "from 0, from 1");
    }
    let beside = r#"{"board": [[0,1,1]], "wiring": [[1], [1, 2]]}"#;
    assert_eq!(offers(&refusal_with(beside, &PLAIN)), "from 0, from 1");
}

#[test]
fn text_that_is_not_utf8_needs_its_encoding() {
    for bytes in [
        &b"Gr\xf6\xdfe\n110\n100"[..],
        b"1\x001\x00\n\x00",
        b"{\"name\": \"\x8d\xc5\", \"board\": [[1]]}",
    ] {
        assert_eq!(offers(&refusal_with(bytes, &PLAIN)), "encoding");
    }
    assert_eq!(
        offers(&refusal_with(
            b"\xff\xfd\n110",
            &json!({"encoding": "shift_jis"})
        )),
        "encoding"
    );
}

#[test]
fn a_title_that_states_a_rule_is_not_skipped() {
    assert_eq!(lights("wrap = true\n110\n100"), "1:1 read-rule-in-text");
    assert_eq!(lights("110\n100\nColours: 3"), "3:1 read-rule-in-text");
    assert_eq!(lights("Pattern: a small cross\n110\n100"), "110/100");
}

#[test]
fn a_cell_that_is_too_high_brings_the_options_that_fit_its_file() {
    assert_eq!(offers(&refusal_with("[0, 1, 3]", &PLAIN)), "colors, lit");
    let states = r#"{"states": 3, "cells": [[1, 2, 0]]}"#;
    assert_eq!(offers(&refusal_with(states, &PLAIN)), "colors, key");
}
