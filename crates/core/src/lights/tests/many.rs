//! Many boards at once, against one board at a time.

use std::time::Duration;

use super::games::random_game;
use super::samples::random_board;
use crate::lights::{Game, Rules, Wrap};
use crate::random::Random;
use crate::search::{Budget, Stop};

fn assert_as_one_by_one(game: &Game, total: usize, threads: usize, random: &mut Random) {
    let boards = Vec::from_iter((0..total).map(|_| random_board(game, random)));
    let values = Vec::from_iter(boards.iter().flat_map(|board| board.lights().values()));
    let budget = Budget::default().with_threads(threads);
    let all = game.solve_many(&values, &budget, None).unwrap();
    assert_eq!((all.count.len(), all.stop), (total, None));
    let grids = all.presses.chunks(game.switches().cells() as usize);
    for ((board, presses), (&count, &proven)) in boards
        .iter()
        .zip(grids)
        .zip(all.count.iter().zip(&all.proven))
    {
        let one = game.solve(board, &budget).unwrap();
        assert_eq!(game.count_presses(board, &budget).unwrap(), one.summary());
        assert_eq!(
            (u64::try_from(count).ok(), proven),
            (one.count(), true),
            "{game:?}"
        );
        let grid = one
            .outcome
            .solution()
            .map(|found| found.presses.to_grid().unwrap().values());
        assert_eq!(presses, grid.unwrap_or(vec![0; presses.len()]), "{game:?}");
    }
}

#[test]
fn many_boards_get_the_answers_that_each_gets_alone() {
    let mut random = Random::new(41);
    for round in 0..150 {
        assert_as_one_by_one(
            &random_game(&mut random, false).0,
            round % 9,
            1 + round % 3,
            &mut random,
        );
    }
    // One at a time, these are chased and not looked up.
    for size in [
        "1x1", "4x4", "8x8", "9x9", "10x10", "1x128", "128x1", "2x64", "11x11", "12x12",
    ] {
        let game = Game::new(size.parse().unwrap(), Rules::default()).unwrap();
        assert_as_one_by_one(&game, 40, 2, &mut random);
    }
    let game = Game::new("5x5".parse().unwrap(), Rules::default()).unwrap();
    assert_as_one_by_one(&game, 9000, 3, &mut random);
}

#[test]
fn a_bad_board_is_named_by_its_index() {
    let game = Game::for_board(
        &serde_json::from_str("[[0,null]]").unwrap(),
        Rules::default(),
    )
    .unwrap();
    let refusal = |values: &[u8]| {
        game.solve_many(values, &Budget::default(), None)
            .unwrap_err()
            .to_string()
    };
    assert!(
        refusal(&[1, 0, 2, 0])
            .starts_with("the board at index 1: the light at row 1, column 1 is 2")
    );
    assert!(refusal(&[0, 1]).contains("index 0: row 1, column 2 is a hole"));
    assert!(refusal(&[0, 0, 1]).contains("3 values"));
}

#[test]
fn a_board_that_runs_out_of_time_is_not_called_proven() {
    let game = Game::new(
        "100x100".parse().unwrap(),
        Rules::default().with_wrap(Wrap::Both),
    )
    .unwrap();
    let all = game
        .solve_many(&[1; 20_000], &Budget::default(), Some(Duration::ZERO))
        .unwrap();
    assert_eq!(
        (all.count, all.proven, all.stop),
        (vec![-1; 2], vec![false; 2], Some(Stop::Time))
    );
}
