//! Input that is wrong or has two readings.

use serde_json::json;

use crate::{check, check_all, colored, lights, read_with, refusal};

#[test]
fn a_message_shows_the_line_the_column_the_cause_and_the_option() {
    assert_eq!(
        refusal("O#O\n#0#\n").to_string(),
        "line 2, column 2: the digit `0` is neither of this board's marks, the letter `O` (on) and `#` (off)
  2 | #0#
    |  ^
hint: correct it, or name every mark that is lit with `on: CHARS`; `_` is a hole"
    );
}

#[test]
fn an_excerpt_is_short_escaped_and_aligned_under_wide_characters() {
    let row = "O#".repeat(5000);
    let error = refusal(format!("{row}\n{}\x1b{}", &row[..7000], &row[7001..]));
    let place = error.place.as_deref().unwrap();
    assert_eq!((place.line, place.column), (2, 7001));
    assert!(place.excerpt.concat().len() < 100 && place.excerpt[1] == r"\u{1b}");
    assert!(!error.to_string().contains('\x1b'));
    assert!(
        refusal("ＯＯ＃\nＯＯ?")
            .to_string()
            .contains("ＯＯ?\n    |     ^")
    );
}

#[test]
fn each_fault_is_named_at_its_place() {
    let cases = [
        ("", "1:1 read-empty"),
        ("\n \n", "1:1 read-empty"),
        ("O#O\nO#O\nO#\nO#O", "3:3 read-uneven-row"),
        ("O#\nO#O", "2:3 read-uneven-row"),
        ("10\n101\n110", "2:3 read-uneven-row"),
        ("O#O/O#", "1:7 read-uneven-row"),
        ("O#O//O#O", "1:5 read-empty-row"),
        ("XOX\nOXO", "1:2 read-unpaired-marks"),
        ("Paint\nywy\nwyw", "2:1 read-unknown-mark"),
        ("O#O\nO.O", "2:2 read-third-mark"),
        ("##.\nO#.", "2:1 read-third-mark"),
        ("22001\n20211", "1:1 read-no-such-color"),
        ("1,0,1\n1,,1", "2:4 read-empty-cell"),
        ("x\t\n\tx", "2:2 read-empty-cell"),
        ("1,,1\n,1,", "1:4 read-empty-cell"),
        ("x  \n x \n  x", "2:1 read-empty-cell"),
        ("##\n ##\n  ##", "3:1 read-empty-cell"),
        ("x\t\t\nx\t\t", "1:2 read-empty-cell"),
        ("1010 1100 1001", "1:1 read-not-one-cell"),
        ("[[1,,1]]", "1:5 read-empty-cell"),
        ("O#O #O#\nO#O #O#", "1:1 read-not-one-cell"),
        ("n/a,0\n1,0", "1:1 read-not-one-cell"),
        ("4 3\nO#O\n#O#", "1:1 read-missing-rows"),
        ("3 3", "1:1 read-missing-rows"),
        ("1 3\nO#O\n#O#", "3:1 read-extra-row"),
        ("3 2\nO#O\n#O#", "2:3 read-wrong-width"),
        ("1\n0", "1:1 read-size-or-row"),
        ("| 1 | 0 |\n|---|---|\n| 1 | 1 |", "2:1 read-markdown-table"),
        ("Easy\n| | |\n|:-:|:-:|\n|1|0|", "3:1 read-markdown-table"),
        (">#O\nO#O", "1:1 read-unknown-mark"),
        ("> O#O\n> O?O", "2:4 read-third-mark"),
        ("1 0   1 1\n0 1   0 0", "1:4 read-uneven-gaps"),
        ("1 0 1   1\n0 1   0 0", "1:6 read-uneven-gaps"),
        ("1,0\t0,0\n0,0\t1,0", "1:4 read-uneven-gaps"),
        ("1x6\nx—x—x", "2:2 read-doubtful-dash"),
        ("\x1b[1m1\x1b[0m01\n010", "1:1 read-unknown-mark"),
        ("■□\n□■\n■○\n", "3:2 read-third-mark"),
        ("■□■\n□■□\n■\n", "3:2 read-uneven-row"),
        ("x—x", "1:2 read-doubtful-dash"),
        ("O#\0\n#O", "1:3 read-not-text"),
    ];
    check(cases, |text| lights(text));
}

#[test]
fn a_mistyped_first_row_is_not_a_title() {
    for first in [
        "O?O#",
        "O?O",
        "O?O##",
        "????",
        "QQQQ",
        "0#0#",
        "lO1I",
        "OQP#",
        "PQ?#",
        "O?",
        "O?O?O?",
        "O#O#!",
        "O#O# <- top",
        "Row: O#O#",
        "O# O#",
        "О#О#",
        "XXXX",
        "wyyw",
        "0 7",
        "\x1b[32mO#O#\x1b[0m",
        "**O#O#**",
        "<b>O#O#</b>",
        "O#O# 한국어 단어들",
    ] {
        for above in ["", "Level 1\n"] {
            let error = refusal(format!("{above}{first}\nO#O#\nO##O\n"));
            assert!(
                error.place.as_ref().unwrap().line <= 2 + u64::from(!above.is_empty()),
                "{first:?}: {error}"
            );
        }
    }
    for first in [
        "1 l 0 1",
        "1 0 1 1 first row",
        "a,b,c,d",
        "1 2 3 4",
        "1,0,abc,1",
        "unknown 0 1 1",
        "unknown,unknown,1,0",
        "0.5,0,1,1",
    ] {
        assert_eq!(
            refusal(format!("{first}\n1 0 1 1\n0 0 1 1"))
                .place
                .unwrap()
                .line,
            1,
            "{first:?}"
        );
    }
}

#[test]
fn two_boards_are_not_one_tall_board() {
    let inputs = [
        "O#\n#O\n\n##\nOO",
        "O#\n\n##\nOO",
        "O#\n#O\n\n##",
        "O#\n\n#O\n\n\n##\n\nOO",
        "O#\n\n#O#",
        "One\nO#\n\nTwo\n#O",
        "O#/#O\nOO/##",
        "1 2\nO#\n\n1 2\n#O",
        "```\nO#\n#O\n```\n```\nO#\n#O\n```",
        "[[1,0],[0,1]]\n[[1,1],[0,1]]",
        "P1 1 1 1\nP1 1 1 0",
    ];
    check_all(inputs, "true", |text| {
        lights(text).contains("read-several").to_string()
    });
}

#[test]
fn a_cell_outside_the_colours_or_the_named_marks_is_refused() {
    assert_eq!(read_with("012\n013", &colored(3)), "2:3 read-no-such-color");
    assert_eq!(read_with("012\n0O1", &colored(3)), "2:2 read-not-a-number");
    assert_eq!(read_with("0 256", &colored(256)), "1:3 read-no-such-color");
    assert_eq!(
        read_with("ywy\nw?y", &json!({"on": "y"})),
        "2:2 read-second-off-mark"
    );
    assert_eq!(lights("lO1\n100\n100"), "1:1 read-unknown-mark");
}

#[test]
fn a_file_that_is_no_text_is_refused_by_its_kind() {
    for (input, kind) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], "PNG"),
        (b"P2\n2 1\n255\n0 255\n", "PGM"),
    ] {
        assert!(refusal(input).to_string().contains(kind));
    }
    assert_eq!(lights("P2\n101\n110"), "101/110");
}
