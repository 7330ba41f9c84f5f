//! What gridmend writes, it reads back.

use gridmend_core::lights::{Board, read, read_pack, read_presses, write_board, write_presses};
use gridmend_core::{Random, Size};

use crate::{colored, random_grid, size};

const COLORS: [u16; 8] = [2, 3, 4, 10, 11, 13, 100, 256];

fn random_size(random: &mut Random) -> Size {
    let mut side = || [1, 1, 2, 2, 3, 4, 11, 65][random.below(8)];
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
        let boards: Vec<Board> = (0..600)
            .map(|_| random_board(colors, &mut random))
            .collect();
        let mut pack = Vec::new();
        for board in &boards {
            let start = pack.len();
            write_board(board, colors, &mut pack).unwrap();
            let again = read(&pack[start..], &colored(colors)).map(|reading| reading.board);
            assert_eq!(
                again.as_ref(),
                Ok(board),
                "{}",
                String::from_utf8_lossy(&pack[start..])
            );
            pack.push(b'\n');
        }
        assert!(
            read_pack(&pack[..], &colored(colors))
                .map(|level| level.unwrap().board)
                .eq(boards)
        );
    }
}

#[test]
fn presses_read_back_as_text_and_as_json() {
    let mut random = Random::new(6);
    for colors in COLORS {
        for _ in 0..400 {
            let grid = random_grid(random_size(&mut random), colors, &mut random);
            let mut text = Vec::new();
            write_presses(&grid.clone().into(), colors, &mut text).unwrap();
            let json = format!("{{\"presses\":{:?}}}", grid.rows().collect::<Vec<_>>());
            for input in [&text[..], json.as_bytes()] {
                let again = read_presses(input, &colored(colors)).map(|reading| reading.presses);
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
