//! The many ways to write one board.

use gridmend_core::lights::{Board, ReadOptions, read};
use gridmend_core::text::Note;
use gridmend_core::{Position, Random};

use crate::{colored, digits, lights, random_grid, read_with, size};

const BOARD: &str = "101/011";

fn notes(input: &str) -> Vec<Note> {
    read(input.as_bytes(), &ReadOptions::default())
        .unwrap()
        .notes
}

#[test]
fn a_quotation_is_read_unless_its_mark_could_be_a_cell() {
    for text in [
        "> O#O\n> #OO",
        ">> 2 3\n>>\n>> 1 0 1\n>> 0 1 1",
        "> > ```\n> > 101\n> > 011\n> > ```",
        ">>> board = [[1, 0, 1], [0, 1, 1]]",
    ] {
        assert_eq!(read_with(text, &ReadOptions::default()), BOARD, "{text:?}");
    }
    let named = ReadOptions::default().with_on("x");
    assert_eq!(read_with("> x >\n> > x", &named), "010/001");
}

#[test]
fn a_list_may_have_a_label_and_a_title_may_have_brackets() {
    for text in [
        "Input: [[1,0,1],[0,1,1]]",
        "Input: [1,0,1]\n[0,1,1]",
        "My board: (1, 0, 1)\n(0, 1, 1)",
        "Input: [\n\"O#O\",\n\"#OO\"\n]",
        "Level 2 (10, 10)\n101\n011",
        "Level 2 (1 x 1)\n101\n011",
        "World [1-1]\n101\n011",
    ] {
        assert_eq!(read_with(text, &ReadOptions::default()), BOARD, "{text:?}");
    }
}

#[test]
fn a_wide_gap_is_only_a_slip_unless_every_row_has_one() {
    for text in [
        "1 0   1\n0 1 1",
        "1 0  1\n0 1  1",
        "1   0   1\n0   1   1",
        "2x3\n1 0   1\n0 1   1",
    ] {
        assert_eq!(read_with(text, &ReadOptions::default()), BOARD, "{text:?}");
    }
    assert_eq!(
        read_with("1   2 200\n3 100   4", &colored(256)),
        "12(200)/3(100)4"
    );
}

#[test]
fn rows_of_shapes_read_as_their_digits_do() {
    let mut random = Random::new(3);
    for _ in 0..200 {
        let (rows, columns) = (random.between(1, 6), random.between(1, 140));
        let row = |_| {
            // Rows of one mark alone come before the other mark is known.
            let marks = ["0", "1", "01", "01", "01_"][random.below(5)].as_bytes();
            String::from_iter((0..columns).map(|_| char::from(marks[random.below(marks.len())])))
        };
        let board = Vec::from_iter((0..rows).map(row)).join("/");
        let text = board.replace('/', "\n").replace('1', "■").replace('0', "□") + "\n";
        assert_eq!(read_with(text, &ReadOptions::default()), board);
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
    assert_eq!(notes("##\n#_"), [Note::HashIsOff]);
    assert_eq!(notes("##\n#O"), []);
    assert_eq!(lights("OO\n  OO\n  OO"), "11/11/11");
}

#[test]
fn surroundings_and_separators_change_nothing() {
    for text in [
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
    ] {
        assert_eq!(lights(text), BOARD, "{text:?}");
    }
}

#[test]
fn lists_are_read_as_json_and_programming_languages_write_them() {
    for text in [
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
    ] {
        assert_eq!(lights(text), BOARD, "{text:?}");
    }
    assert_eq!(lights("[\n1,\n0,\n1\n]"), "101");
    assert_eq!(notes(r##"["O", "#"]"##), [Note::ListWasRow]);
}

#[test]
fn a_list_on_one_huge_line_is_read_in_pieces() {
    let grid = random_grid(size(400, 400), 200, &mut Random::new(2));
    let text = format!("{:?}", grid.rows().collect::<Vec<_>>());
    assert_eq!(
        read(text.as_bytes(), &colored(200)).unwrap().board.lights(),
        &grid
    );
    let damaged = format!("{}?]]", &text[..text.len() - 2]);
    let error = read(damaged.as_bytes(), &colored(200)).unwrap_err();
    let last_cell = text.rfind(' ').unwrap() as u64 + 2;
    assert_eq!((error.line(), error.column()), (1, last_cell));
}

#[test]
fn utf16_is_read_in_either_order_with_or_without_its_mark() {
    for text in [
        "O#O\r\n#OO\r\n",
        "O#O/#OO",
        "예제 입력\n■□■\n□■■\n",
        "P1\n3 2\n101011",
    ] {
        for mark in ["", "\u{feff}"] {
            let units: Vec<u16> = format!("{mark}{text}").encode_utf16().collect();
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = units.iter().copied().flat_map(order).collect();
                assert_eq!(lights(bytes), BOARD);
            }
        }
    }
}

#[test]
fn legacy_encodings_are_read_in_titles_and_marks() {
    let korean = b"\xbf\xb9\xc1\xa6\n\xa1\xe1\xa1\xe0\n";
    let reading = read(&korean[..], &ReadOptions::default()).unwrap();
    assert_eq!(
        (reading.title.as_deref(), &*digits(&reading.board)),
        (Some("예제"), "10")
    );
    assert_eq!(lights(b"Caf\xe9\n\x85x\xa0\n"), "0001");
    assert_eq!(lights(b"\xa0\xa0x\x85x\n"), "10001");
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
            assert_eq!(notes(&text), [Note::SkippedTitle(title.to_owned(), 1)]);
        }
    }
    assert_eq!(
        notes("# Exported: 2024-01-10\n# Source: Malmö\n1,0\n0,1").len(),
        2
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
    for (text, board) in [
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
    ] {
        assert_eq!(lights(text), board, "{text:?}");
    }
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
        assert_eq!(
            read_with(text, &ReadOptions::default().with_on(on)),
            board,
            "{text:?}"
        );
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
