//! The many ways to write one board.

use gridmend_core::lights::Board;
use gridmend_core::{Position, Random};
use serde_json::json;

use crate::{
    PLAIN, check, check_all, colored, digits, level, lights, notes, random_grid, read_with, size,
};

const BOARD: &str = "101/011";

#[test]
fn a_quotation_is_read_unless_its_mark_could_be_a_cell() {
    let inputs = [
        "> O#O\n> #OO",
        ">> 2 3\n>>\n>> 1 0 1\n>> 0 1 1",
        "> > ```\n> > 101\n> > 011\n> > ```",
        ">>> board = [[1, 0, 1], [0, 1, 1]]",
    ];
    check_all(inputs, BOARD, |text| lights(text));
    let named = json!({"on": "x"});
    assert_eq!(read_with("> x >\n> > x", &named), "010/001");
}

#[test]
fn a_list_may_have_a_label_and_a_title_may_have_brackets() {
    let inputs = [
        "Input: [[1,0,1],[0,1,1]]",
        "Input: [1,0,1]\n[0,1,1]",
        "My board: (1, 0, 1)\n(0, 1, 1)",
        "Input: [\n\"O#O\",\n\"#OO\"\n]",
        "Level 2 (10, 10)\n101\n011",
        "Level 2 (1 x 1)\n101\n011",
        "World [1-1]\n101\n011",
    ];
    check_all(inputs, BOARD, |text| lights(text));
}

#[test]
fn a_wide_gap_is_only_a_slip_unless_every_row_has_one() {
    let inputs = [
        "1 0   1\n0 1 1",
        "1 0  1\n0 1  1",
        "1   0   1\n0   1   1",
        "2x3\n1 0   1\n0 1   1",
    ];
    check_all(inputs, BOARD, |text| lights(text));
    assert_eq!(
        read_with("1   2 200\n3 100   4", &colored(256)),
        "12(200)/3(100)4"
    );
}

#[test]
fn rows_of_shapes_read_as_their_digits_do() {
    let mut random = Random::new(3);
    for _ in 0..200 {
        let (rows, columns) = (random.between(2, 6), random.between(1, 140));
        let row = |_| {
            // Rows of one mark alone come before the other mark is known.
            let marks = ["0", "1", "01", "01", "01_"][random.below(5)].as_bytes();
            String::from_iter((0..columns).map(|_| char::from(marks[random.below(marks.len())])))
        };
        let board = Vec::from_iter((0..rows).map(row)).join("/");
        let text = board.replace('/', "\n").replace('1', "■").replace('0', "□") + "\n";
        assert_eq!(read_with(text, &PLAIN), board);
    }
}

#[test]
fn every_known_pair_of_marks_is_read_in_either_case_and_order() {
    for pair in [
        "O#", "10", "O.", "#.", "*.", "x.", "x-", "■□", "●○", "X–", "Ｏ＃",
    ] {
        let [on, off] = [0, 1].map(|index| pair.chars().nth(index).unwrap());
        for board in [BOARD, "000/010", "111/101", "1_1/_10"] {
            let spell = |digit| match digit {
                '1' => on,
                '0' => off,
                '/' => '\n',
                hole => hole,
            };
            let text: String = board.chars().map(spell).collect();
            assert_eq!(lights(text.to_uppercase()), board);
            assert_eq!(lights(text.to_lowercase()), board);
        }
    }
    assert_eq!(lights("O#o\n#oO"), BOARD);
}

#[test]
fn a_board_of_one_mark_is_read_by_that_mark_and_hash_alone_gets_a_note() {
    for on in ["O", "1", "*", "x", "■", "●"] {
        assert_eq!(lights(format!("{on}{on}\n{on}{on}\n")), "11/11");
    }
    for off in ["#", "0", ".", "-", "□", "○"] {
        assert_eq!(lights(format!("{off}{off}\n{off}{off}\n")), "00/00");
    }
    assert_eq!(notes("##\n#_"), "note-hash-is-off");
    assert_eq!(notes("##\n#O"), "");
    assert_eq!(lights("OO\n  OO\n  OO"), "11/11/11");
}

#[test]
fn surroundings_and_separators_change_nothing() {
    let inputs = [
        "O#O\r\n#OO\r\n",
        "O#O\r#OO\r",
        "O#O\r\r\n#OO\r\r\n",
        "\u{feff}O#O\n#OO\x1a",
        "\n \n\tO#O \n\t#OO\u{a0}\n\n\n",
        "O\u{200b}#O\u{200b}\n\u{200b}#OO\n",
        "```text\nO#O\n#OO\n```\n",
        "~~~\nO#O\n#OO\n~~~",
        "`O#O/#OO`",
        "```O#O/#OO```",
        "```O#O\n#OO```",
        "```haskell\nO#O\n#OO\n```",
        "Level 1\n===\nO#O\n#OO",
        "O # O / # O O",
        "1 0 1; 0 1 1;",
        "1,0,1;0,1,1",
        "1 0 1\u{2028}0 1 1\u{2028}",
        "O#O\x0b#OO",
        "1 0 1\n\t0 1 1",
        "O#O/\n#OO/\n",
        "1 0  1\n0 1 1",
        "1,0,1,\n0,1,1,\n,,,\n,,,\n",
        "sep=;\n1;0;1\n0; 1; 1",
        "\t1\t0\t1\n\t0\t1\t1",
        "\"1\",\"0\",\"1\"\n\"0\",\"1\",\"1\"",
        "\"O#O\"\n\"#OO\"",
        "TRUE,FALSE,TRUE\nFALSE,TRUE,TRUE",
        "1.0,0.0,1.0\n0.0,1.0,1.0",
        "1.000e+00 0.000e+00 1E+00\n0 1 1",
        "2 3\n101\n\n\n011",
        "2,3,\n1,0,1\n0,1,1",
        "2 x 3\nO#O\n#OO",
        "Level 2\n\n2×3\n\nO#O\n#OO",
    ];
    check_all(inputs, BOARD, |text| lights(text));
}

#[test]
fn lists_are_read_as_json_and_programming_languages_write_them() {
    let inputs = [
        "[[1,0,1],[0,1,1]]",
        "[\n  [\n    1,\n    0,\n    1\n  ],\n\n  [\n    0,\n    1,\n    1\n  ],\n]\n",
        "[[true, false, true], [False, True, True]]",
        "[\"O#O\", \"#OO\"]",
        "[\n\"1 0 1\",\n\"0 1 1\"\n]",
        "[[\"O#O\"], [\"#OO\"]]",
        "[['O', '#', 'O'], [‘#’, “O”, 'O']]",
        "[1, 0, 1]\n[0, 1, 1]\n",
        "[1, 0, 1],\n[0, 1, 1],\n",
        "[1,0,1],[0,1,1]",
        "[[1. 0. 1.]\n [0. 1. 1.]]",
        "board = np.array([[1, 0, 1],\n  [0, 1, 1]])",
        "int board[2][3] = {{1,0,1},{0,1,1}};",
        "array([[1, 0, 1], [0, 1, 1]], dtype=uint8)",
        "[1 0 1; 0 1 1]",
        "A = [1 0 1;\n     0 1 1];",
        "{1, 0, 1,\n 0, 1, 1}",
        "((1,0,1),(0,1,1))",
        "// exported today\n[[1,0,1],[0,1,1]]",
        "2 3\n[[1,0,1],[0,1,1]]",
        r#"{"name": "a \"[b", "more": {"board": [[1]]}, "board": [[1,0,1],[0,1,1]], "n": 1}"#,
    ];
    check_all(inputs, BOARD, |text| lights(text));
    assert_eq!(lights("[\n1,\n0,\n1\n]"), "101");
}

#[test]
fn titles_are_skipped_with_a_note() {
    for title in [
        "Level 1",
        "Level 10",
        "Board",
        "Room",
        "Box",
        "Box 1",
        "Puzzle #1010",
        "No. 10",
        "level1",
        "#1",
        "# 12",
        "## 1",
        "1)",
        "### Level 1",
        "Level 1/3",
        "3/20",
        "[Level 1]",
        "(easy)",
        "5x5: easy",
        "P1 easy",
        "P4 hard",
        "all_off",
        "예제 입력 1",
        "2024-03-05",
        "Puzzle #1:",
        "size = 5",
    ] {
        for rows in ["O#O#O\n#OO##", "10101\n01100", "1 0 1 0 1\n0 1 1 0 0"] {
            let text = format!("{title}\n{rows}");
            assert_eq!(lights(&text), "10101/01100", "{text:?}");
            assert_eq!(notes(&text), "note-skipped");
        }
    }
    assert_eq!(
        notes("# Exported: 2024-01-10\n# Source: Malmö\n1,0\n0,1"),
        "note-skipped note-skipped"
    );
}

#[test]
fn a_line_of_digits_is_a_header_or_a_row_by_the_line_below() {
    let square = |side: usize| vec!["1".repeat(side); side].join("/");
    for side in [10, 11] {
        assert_eq!(
            lights(format!("{side}\n{}", square(side).replace('/', "\n"))),
            square(side)
        );
    }
    let cases = [
        ("1", "1"),
        ("10", "10"),
        ("1 1", "11"),
        ("1 0\n0 1", "10/01"),
        ("1 1\n0 1", "11/01"),
        ("1 1\n0", "0"),
        ("11\n01", "11/01"),
        ("1\nO", "1"),
        ("1\n0\n1", "1/0/1"),
        ("0\n1", "0/1"),
        ("2\n1 1\n0 1", "11/01"),
        ("2 2\n1 1\n0 1", "11/01"),
        ("2x1\n1\n0", "1/0"),
    ];
    check(cases, |text| lights(text));
}

#[test]
fn colours_are_digits_or_separated_numbers() {
    for (colors, text, board) in [
        (3, "22\n01", "22/01"),
        (3, "2\n21\n01", "21/01"),
        (3, "2 2\n21\n01", "21/01"),
        (3, "2 2\n2 1", "22/21"),
        (4, "2 3\n0 1 2\n3 _ 1", "012/3_1"),
        (4, "__\n_3\n21", "__/_3/21"),
        (4, "O#\n_O", "10/_1"),
        (256, "255, 0\n 7, 10", "(255)0/7(10)"),
        (16, "0123\n4567", "0123/4567"),
        (16, "5\n12\n0", "5/(12)/0"),
        (16, "2x1\n12\n13", "(12)/(13)"),
        (16, "2 2\n12\n13", "12/13"),
        (16, "[[15, \"12\"], [0, 1]]", "(15)(12)/01"),
    ] {
        assert_eq!(read_with(text, &colored(colors)), board, "{text:?}");
    }
}

#[test]
fn named_marks_are_on_and_one_other_is_off() {
    for (on, text, board) in [
        ("y", "Paint\n2 3\nywy\nWYY", BOARD),
        ("y", "yYy\nyYw", "111/110"),
        ("Y", "yy\ny_", "11/1_"),
        ("O", "OoO\noOO", BOARD),
        ("O0", "O#0\n#0O", BOARD),
        ("X", "XOX\nOXX", BOARD),
        ("#", "##", "11"),
        ("0", "010\n100", BOARD),
        ("🟡", "🟡⚫️🟡\n⚫️🟡🟡", BOARD),
        ("y", "ww", "00"),
    ] {
        assert_eq!(read_with(text, &json!({"on": on})), board, "{text:?}");
    }
}

#[test]
fn clean_rows_and_the_tolerant_path_read_random_boards_alike() {
    let mut random = Random::new(3);
    for _ in 0..400 {
        let size = size(random.between(3, 9), random.between(3, 200));
        let mut grid = random_grid(size, 2, &mut random);
        grid.set(Position::new(size.rows() - 1, 0), 0);
        let marks = [["#", "O"], ["0", "1"], [".", "#"], ["-", "x"], ["□", "■"]][random.below(5)];
        let separator = ["", "", " ", ",", ", ", "\t"][random.below(6)];
        let endings = ["\n", "\r\n", " \n", "\u{200b}\r"];
        let mut text = String::new();
        for row in grid.rows() {
            let cells: Vec<_> = row.iter().map(|&light| marks[usize::from(light)]).collect();
            text += &cells.join(separator);
            text += endings[random.below(4)];
        }
        assert_eq!(text.parse(), Ok(Board::new(grid)), "{text:?}");
    }
}

#[test]
fn a_board_keeps_its_rows_in_any_dress() {
    let inputs = [
        "[O][#][O]\n[#][O][O]",
        "[O#O]\n[#OO]",
        "2x3\n[1,0,1,0,1,1]",
        "101|011",
        "101,011",
        "101;011",
        "\"101\", \"011\"",
        "+---+\n|101|\n|011|\n+---+",
        "┌───┬───┬───┐\n│ 1 │ 0 │ 1 │\n├───┼───┼───┤\n│ 0 │ 1 │ 1 │\n└───┴───┴───┘",
        "🟨⬛🟨\n⬛🟨🟨",
        ",0,1,2\n0,1,0,1\n1,0,1,1",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,1\n\"2\",0,1,1",
        ",a,b,c\ntop,1,0,1\nlow,0,1,1",
        "   0  1  2\n0  1  0  1\n1  0  1  1",
        "col1,col2,col3\n1,0,1\n0,1,1",
    ];
    check_all(inputs, BOARD, |text| lights(text));
}

#[test]
fn whatever_is_skipped_gets_a_note() {
    let cases = [
        (
            "I am stuck here:\n110\n100\nany ideas?",
            "note-skipped note-skipped",
        ),
        (",1,1,0\n,1,0,0", "note-empty-column"),
        (",,\n1,1,0\n1,0,0", "note-empty-row"),
        ("110\n\n100", "note-spaced-rows"),
        (
            r#"{"torus": true, "cells": [[1,1],[1,0]]}"#,
            "note-unused-keys",
        ),
    ];
    check(cases, |text| notes(text));
}

#[test]
fn text_is_decoded_by_its_mark_or_by_a_named_encoding() {
    let units = "\u{feff}예제 입력\n■□■\n□■■\n".encode_utf16();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(lights(Vec::from_iter(units.clone().flat_map(order))), BOARD);
    }
    let korean = b"\xbf\xb9\xc1\xa6\n\xa1\xe1\xa1\xe0\n";
    let read = level(korean, &json!({"encoding": "cp949"})).unwrap();
    assert_eq!(
        (read.title.as_deref(), &*digits(&read.board)),
        (Some("예제"), "10")
    );
}

#[test]
fn states_name_the_colours_in_any_layout() {
    let inputs = [
        "red off\ngreen red",
        "Red,OFF\nGreen,red",
        r#"[["red", "off"], ["green", "red"]]"#,
        "{{State.RED, State.OFF}, {State.GREEN, State.RED}}",
        r#"{"size": 2, "cells": ["red", "off", "green", "red"]}"#,
    ];
    let states = json!({"states": ["off", "red", "green"]});
    check_all(inputs, "10/21", |text| read_with(text, &states));
    assert_eq!(
        read_with("red blue\noff off", &states),
        "1:5 read-not-a-state"
    );
    assert_eq!(
        read_with("123\n332", &json!({"states": ["1", "2", "3"]})),
        "012/221"
    );
    assert_eq!(
        read_with("[[1,-1],[-1,-1]]", &json!({"states": ["-1", "1"]})),
        "10/00"
    );
    assert_eq!(
        read_with("rg/gb", &json!({"states": ["r", "g", "b"]})),
        "01/12"
    );
}
