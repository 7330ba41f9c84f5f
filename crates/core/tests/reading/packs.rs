//! Packs of levels in text.

use gridmend_core::Random;
use gridmend_core::lights::Target;
use serde_json::json;

use crate::{PLAIN, check, digits, level, pack, pack_with, reader};

#[test]
fn levels_have_their_own_titles_headers_sizes_and_formats() {
    let cases = [
        (
            "Level 1\nO#\n#O\n\nLevel 2\n\n2 3\n101\n\n010\n\n\nx.x\n\n[[1],[0]]\n[[0,1]]\n\nO#/##\n#O/OO\n\n1x1:8,8\n\nP1 2 1 01",
            "Level 1:10/01 Level 2:101/010 101 1/0 01 10/00 01/11 1{wiring:[[0]]} 01",
        ),
        ("Level 1: [[1,1],[1,0]]\n[[0,1]]", "Level 1:11/10 01"),
        ("One\n[[1,1],[1,0]]\n\nTwo\n[[0,1]]", "One:11/10 Two:01"),
        ("1\n\n0\n\n10\n\n1 1\n\n1\n", "1 0 10 11 1"),
        ("2\n2 2\n10\n01\n2 2\n11\n00", "10/01 11/00"),
        ("2\n010\n100\n\n100\n101", "010/100 100/101"),
        ("1\nO#O\n#O#\n\n2\nOOO\n##O", "1:101/010 2:111/001"),
        (
            "Level 1\n10\n01\nLevel 2\n11\n00",
            "Level 1:10/01 Level 2:11/00",
        ),
        ("000\nlever\n110\nrope\n101", "000 lever:110 rope:101"),
        ("110,100\n011,001", "110/100 011/001"),
    ];
    check(cases, pack);
    assert_eq!(
        pack_with("1001\n1100", &json!({"size": "2x2"})),
        "10/01 11/00"
    );
}

#[test]
fn numbered_titles_and_their_lines_are_kept_on_the_fast_path() {
    let levels = "Level 1\nO#\n#O\n\nLevel 2\nOO\n#O\n\nLevel 30\n##\n#O\n\n";
    let due = "Level 1:10/01 Level 2:11/01 Level 30:00/01";
    assert_eq!(pack(&levels.replace('\n', "\r\n")), due);
    let others = format!("{levels}O#\n##\n\nLevel 4b\nOO\nOO\n\nO#\nO?");
    assert_eq!(pack(&others), format!("{due} 10/00 Level 4b:11/11 line 21"));
}

#[test]
fn a_rules_line_holds_until_the_next() {
    let text = "rules: {\"colors\": 3}\n120\n000\n\n022\n001\nrules: {}\nO#\n\nrules: {\"wrap\": true}\n[[1,0]]";
    assert_eq!(
        pack(text),
        "120/000{colors:3} 022/001{colors:3} 10 10{wrap:both}"
    );
    assert_eq!(pack("O#\n\nrules: {\"warp\": true}\nO#"), "10 line 3");
}

#[test]
fn a_fault_ends_the_pack_and_has_its_line_in_the_whole_input() {
    let cases = [
        ("O#\n##\n\nOO\nO?\n\nOO", "10/00 line 5"),
        ("O#O\n\nO?O\n\nOO#", "101 line 3"),
        ("O#O\n\nLevel 2\n", "101"),
        ("O#\n\nwyw\nyyw\n\nOO", "10 line 3"),
        ("3\n01\n10\n\n10\n11", "01/10 10/11 line 1"),
        ("\n\n", "line 1"),
    ];
    check(cases, pack);
    let fault = reader(&PLAIN)
        .levels(&b"O#\n\nHard\nO#\nO?"[..])
        .last()
        .unwrap();
    assert!(fault.unwrap_err().to_string().contains("level 2 (`Hard`)"));
}

#[test]
fn a_board_of_hash_alone_follows_the_marks_of_the_others() {
    let cases = [
        ("#_\n##\n\n10\n\n#.\n\n##", "1_/11 10 10 11"),
        ("##\n\nO#\n\n##", "00 10 00"),
        ("#.\n\nO#\n\n##\n\nO", "10 10 line 5"),
    ];
    check(cases, pack);
    for (board, due) in [("#.", "11"), ("#O", "00")] {
        let rules = level(board, &json!({"target": "##"})).unwrap().rules;
        assert!(matches!(rules.target(), Target::Board(goal) if digits(goal) == due));
    }
}

#[test]
fn levels_that_are_written_alike_read_as_any_others_do() {
    let mut random = Random::new(8);
    for marks in ["#O", "01", ".#", "012", "□■"] {
        let marks = Vec::from_iter(marks.chars());
        let (mut text, mut due) = (String::new(), Vec::new());
        for _ in 0..300 {
            let (rows, columns) = [(3, 4), (3, 4), (3, 4), (4, 4), (3, 5), (2, 4)][random.below(6)];
            let mut row = || Vec::from_iter((0..columns).map(|_| random.below(marks.len())));
            let board = Vec::from_iter((0..rows).map(|_| row()));
            let end = ["\n", "\n", "\r\n", " \n"][random.below(4)];
            board.iter().for_each(|row| {
                text += &(String::from_iter(row.iter().map(|&it| marks[it])) + end)
            });
            text += end;
            let rows = board
                .iter()
                .map(|row| String::from_iter(row.iter().map(usize::to_string)));
            due.push(Vec::from_iter(rows).join("/"));
        }
        let levels = reader(&json!({"colors": marks.len()})).levels(text.as_bytes());
        assert_eq!(
            Vec::from_iter(levels.map(|it| digits(&it.unwrap().board))),
            due
        );
    }
}

#[test]
fn boards_seen_in_turn_give_the_switches() {
    let observe = |text: &str| reader(&PLAIN).observed(text.as_bytes());
    let seen = observe("000000000\n\nA\n110000000\n\nrope\n101000000").unwrap();
    let rules = serde_json::to_value(&seen.rules).unwrap();
    assert_eq!(
        rules,
        json!({"wiring": [[0, 1], [1, 2]], "switches": ["A", "rope"]})
    );
    assert_eq!(digits(&seen.board), "101000000");
    assert_eq!(
        observe("000\n\n110").unwrap_err().code(),
        "observed-untitled"
    );
}
