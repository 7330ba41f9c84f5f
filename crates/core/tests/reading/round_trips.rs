//! What gridmend writes, it reads back.

use gridmend_core::format::{Data, Level, write_board, write_presses, write_rules};
use gridmend_core::lights::{Board, Rules};
use gridmend_core::{Random, Size};

use crate::{PLAIN, colored, level, random_grid, reader, size};

const COLORS: [u16; 8] = [2, 3, 4, 10, 11, 13, 100, 256];

fn random_size(random: &mut Random) -> Size {
    let mut side = || [1, 1, 2, 2, 3, 4, 9, 65][random.below(8)];
    size(side(), side())
}

fn random_board(colors: u16, random: &mut Random) -> Board {
    let mut board = Board::new(random_grid(random_size(random), colors, random));
    let holes = [0, 0, 1, 4][random.below(4)];
    for at in board.size().positions() {
        if random.chance(holes, 4) {
            board.set_light(at, None);
        }
    }
    board
}

#[test]
fn boards_read_back_alone_and_in_packs() {
    let mut random = Random::new(5);
    for colors in COLORS {
        let rules = Rules::default().with_colors(colors);
        let boards: Vec<Board> = (0..200)
            .map(|_| random_board(colors, &mut random))
            .collect();
        let mut pack = Vec::new();
        write_rules(&rules, &mut pack).unwrap();
        for board in &boards {
            let start = pack.len();
            write_board(board, &rules, &mut pack).unwrap();
            let again = level(&pack[start..], &colored(colors)).map(|reading| reading.board);
            assert_eq!(
                again.as_ref(),
                Ok(board),
                "{}",
                String::from_utf8_lossy(&pack[start..])
            );
            pack.push(b'\n');
        }
        assert!(
            reader(&PLAIN)
                .levels(&pack[..])
                .map(|level| level.unwrap().board)
                .eq(boards)
        );
    }
}

#[test]
fn presses_read_back_as_text_and_as_json() {
    let mut random = Random::new(6);
    for colors in COLORS {
        let rules = Rules::default().with_colors(colors);
        for _ in 0..100 {
            let grid = random_grid(random_size(&mut random), colors, &mut random);
            let level = Level::new(Board::new(grid.clone()), rules.clone());
            let mut text = Vec::new();
            write_presses(&grid.clone().into(), &rules, &mut text).unwrap();
            let json = format!("{{\"presses\":{:?}}}", grid.rows().collect::<Vec<_>>());
            for input in [&text[..], json.as_bytes()] {
                let again = reader(&PLAIN)
                    .presses(&Data::file(input.to_vec()), &level, grid.size())
                    .map(|read| read.0);
                assert_eq!(
                    again.as_ref(),
                    Ok(&grid),
                    "{}",
                    String::from_utf8_lossy(input)
                );
            }
        }
    }
}

#[test]
fn the_rules_line_carries_every_rule() {
    for rules in [
        serde_json::json!({"wrap": "rows", "pattern": "king", "no_self": true, "target": "on"}),
        serde_json::json!({"colors": 4, "wiring": "pull: 1 2*3\n\"a|b\" #2: 2*-1 3", "target": "1?0"}),
        serde_json::json!({"graph": "a b; b c", "directed": true, "locked": "010", "lit_only": true}),
        serde_json::json!({"colors": 3, "matrix": "1 0; 2 1; 0 -1"}),
    ] {
        let first = level("101", &rules).unwrap();
        let mut text = Vec::new();
        write_rules(&first.rules, &mut text).unwrap();
        write_board(&first.board, &first.rules, &mut text).unwrap();
        let again = level(&text, &PLAIN).unwrap();
        let written = |rules| serde_json::to_string(rules).unwrap();
        assert_eq!(
            (written(&again.rules), again.board),
            (written(&first.rules), first.board)
        );
    }
}
