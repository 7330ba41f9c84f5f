//! Generated boards against brute force and the solver.

use std::time::Duration;

use serde_json::json;

use super::*;
use crate::lights::Rules;
use crate::lights::tests::samples::{brute_force, small_game};

fn game(size: &str, colors: u16) -> Game {
    Game::new(size.parse().unwrap(), Rules::default().with_colors(colors)).unwrap()
}

fn ask(game: &Game, presses: Option<u64>, seed: u64, budget: &Budget) -> Pack {
    let presses = presses.map(PressRange::Exactly);
    game.generate(
        &GenerateOptions {
            seed,
            presses,
            ..Default::default()
        },
        budget,
    )
    .unwrap()
}

fn from_json(game: &Game, options: serde_json::Value, budget: &Budget) -> Pack {
    game.generate(&serde_json::from_value(options).unwrap(), budget)
        .unwrap()
}

#[test]
fn every_count_up_to_the_worst_case_is_made_and_none_beyond() {
    let (mut random, budget) = (Random::new(1), Budget::default());
    for seed in 0..250 {
        let game = small_game(&mut random, 1 << 11);
        let least = brute_force(&game);
        let worst = least.values().map(|found| found.0).max().unwrap();
        let fewest = |presses| {
            let board = &ask(&game, presses, seed, &budget).levels[0].board;
            assert_eq!(game.check_board(board), Ok(()));
            least[&game.shortfall(board).values()].0
        };
        for count in [0, worst / 2, worst.saturating_sub(1), worst] {
            assert_eq!(fewest(Some(count)), count, "{game:?}");
        }
        let beyond = ask(&game, Some(worst + 1), seed, &budget);
        assert_eq!(
            beyond.shortage,
            Some(message!("no-such-board", most = worst))
        );
        assert_eq!(fewest(None) == 0, worst == 0);
    }
}

#[test]
fn hard_boards_are_found_where_there_are_no_tables() {
    let budget = Budget::default();
    for (game, count) in [(game("9x9", 2), 36), (game("5x5", 3), 21)] {
        let answer = game
            .solve(
                &ask(&game, Some(count), 1, &budget).levels[0].board,
                &budget,
            )
            .unwrap();
        assert_eq!((answer.count(), answer.stop), (Some(count), None));
    }
}

#[test]
fn a_bound_rules_out_a_count_and_a_spent_budget_does_not() {
    let (game, budget) = (game("9x9", 2), Budget::default());
    let shortage = ask(&game, Some(60), 1, &budget).shortage;
    assert!((37..60).any(|most| shortage == Some(message!("no-such-board", most = most))));
    let stopped = ask(&game, Some(30), 1, &budget.with_time_limit(Duration::ZERO));
    assert_eq!(
        (stopped.levels.len(), stopped.shortage, stopped.stop),
        (0, None, Some(Stop::Time))
    );
}

#[test]
fn a_pack_of_any_boards_stops_with_its_budget() {
    let spent = Budget::default().with_time_limit(Duration::ZERO);
    let pack = from_json(&game("9x9", 2), json!({"count": 1_000_000}), &spent);
    assert_eq!((pack.levels.len(), pack.stop), (1, Some(Stop::Time)));
}

#[test]
fn a_shortage_names_the_condition_that_ran_out_and_what_would_fit() {
    let shortage = |size, options| {
        from_json(&game(size, 2), options, &Budget::default())
            .shortage
            .unwrap()
            .to_string()
    };
    let ties = shortage("4x4", json!({"presses": 7, "unique": true}));
    assert!(
        ties.contains("32 different boards") && ties.contains("several shortest"),
        "{ties}"
    );
    let most: u64 = ties.split("at most ").nth(1).unwrap()[..1].parse().unwrap();
    let made = |presses| {
        let options = json!({"presses": presses, "unique": true});
        from_json(&game("4x4", 2), options, &Budget::default())
            .levels
            .len()
    };
    assert_eq!((made(most), made(most + 1)), (1, 0));
    let options = json!({"presses": 14, "unique": true});
    let unproven = from_json(&game("5x5", 2), options, &Budget::default());
    assert_eq!(
        (unproven.shortage, unproven.stop),
        (None, Some(Stop::GaveUp))
    );
    assert!(unproven.obstacle.unwrap().to_string().contains("`unique`"));
    let few = shortage("3x3", json!({"presses": 1, "count": 4, "distinct": true}));
    assert!(
        few.contains("just 3 different boards") && few.contains("no more than 3"),
        "{few}"
    );
}

#[test]
fn levels_rise_or_suit_a_difficulty() {
    let (game, budget) = (game("5x5", 2), Budget::default());
    let counts = |options| {
        let count =
            |level: &GeneratedLevel| game.solve(&level.board, &budget).unwrap().count().unwrap();
        Vec::from_iter(from_json(&game, options, &budget).levels.iter().map(count))
    };
    assert_eq!(counts(json!({"count": 3, "presses": [2, 10]})), [2, 6, 10]);
    assert_eq!(
        [json!({"level": "easy"}), json!({"level": "hard"})].map(counts),
        [[4], [11]]
    );
}

#[test]
fn a_seed_always_gives_the_same_board_on_any_number_of_threads() {
    let pinned = [
        ("3x4", 2, None, "011110011101"),
        ("3x4", 6, None, "430422040523"),
        ("5x5", 2, Some(6), "0110110001001100100011110"),
        ("5x5", 2, Some(15), "1110100011100111011111111"),
        ("5x5", 3, Some(21), "2120122002212002120221000"),
    ];
    for threads in [1, 3] {
        let budget = Budget::default().with_threads(threads);
        let made = pinned.map(|(size, colors, presses, _)| {
            let lights = ask(&game(size, colors), presses, 2024, &budget).levels[0]
                .board
                .lights()
                .values();
            lights.iter().map(u8::to_string).collect::<String>()
        });
        assert_eq!(made, pinned.map(|case| case.3));
    }
}
