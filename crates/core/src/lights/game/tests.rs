//! What presses do, and which rules are refused.

use super::*;
use crate::grid::{Grid, Position};
use crate::lights::tests::samples::small_game;
use crate::lights::{Attempt, Wiring};
use crate::random::Random;

fn off(size: &str) -> Board {
    Board::all_off(size.parse().unwrap()).unwrap()
}

/// The rows of a dark board after one press.
fn pressed(size: &str, rules: Rules, row: usize, column: usize) -> String {
    let mut board = off(size);
    Game::for_board(&board, rules)
        .unwrap()
        .apply(&mut board, Position::new(row, column), 1);
    let rows = board
        .lights()
        .rows()
        .map(|row| row.iter().map(u8::to_string).collect());
    rows.collect::<Vec<String>>().join("/")
}

fn wired(switches: &[&[usize]]) -> Rules {
    let switches = switches.iter().map(|lights| lights.to_vec()).collect();
    Rules::default().with_wiring(Wiring::new(switches).unwrap())
}

#[test]
fn a_press_changes_the_lights_of_its_pattern() {
    let with = |pattern: &str| Rules::default().with_pattern(pattern.parse().unwrap());
    assert_eq!(pressed("3x3", with("x"), 1, 1), "101/010/101");
    assert_eq!(
        pressed("3x3", with("king").without_self(), 0, 0),
        "010/110/000"
    );
    assert_eq!(pressed("3x3", with("knight"), 0, 0), "100/001/010");
    assert_eq!(pressed("3x4", with("lines"), 0, 1), "1111/0100/0100");
    assert_eq!(pressed("3x3", with("100/001/000"), 1, 1), "100/001/000");
}

#[test]
fn wrapping_joins_the_named_edges_and_changes_a_light_at_most_once() {
    let with = |wrap| Rules::default().with_wrap(wrap).with_colors(3);
    assert_eq!(
        pressed("4x4", with(Wrap::Rows), 0, 0),
        "1101/1000/0000/0000"
    );
    assert_eq!(
        pressed("4x4", with(Wrap::Columns), 0, 0),
        "1100/1000/0000/1000"
    );
    assert_eq!(pressed("2x2", with(Wrap::Both), 0, 0), "11/10");
    assert_eq!(pressed("1x2", with(Wrap::Both).without_self(), 0, 0), "01");
}

#[test]
fn a_wiring_does_not_number_the_holes() {
    let mut board = off("1x4");
    board.set_light(Position::new(0, 1), None);
    let game = Game::for_board(&board, wired(&[&[0], &[1]])).unwrap();
    game.apply(&mut board, Position::new(0, 1), 1);
    assert_eq!(board.lights().row(0), [0, 0, 1, 0]);
}

#[test]
fn verifying_agrees_with_pressing_one_switch_at_a_time() {
    let mut random = Random::new(1);
    for round in 0..400 {
        let mut game = small_game(&mut random, 1 << 40);
        if round % 4 == 0 && game.0.rules.wiring().is_none() {
            let rules = game.rules().clone().with_target(Target::On).with_colors(2);
            game = Game::for_board(&off(["3x64", "2x65", "3x130"][round % 3]), rules).unwrap();
        }
        let (board, shape) = (game.goal(), game.switches());
        let (mut presses, mut played) = (Grid::filled(shape, 0).unwrap(), board.clone());
        for at in game.switch_places().map(|place| shape.position(place)) {
            presses.set(at, random.below(2 + round % 3) as u8);
            (0..presses.get(at)).for_each(|_| game.apply(&mut played, at, 1));
        }
        let verified = game.verify(&board, &Attempt::Presses(presses)).unwrap();
        let wrong = Grid::from_fn(game.size(), |at| {
            (played.light(at) != board.light(at)).into()
        });
        assert_eq!(verified.wrong_lights, wrong.unwrap(), "{game:?}");
        assert_eq!((verified.valid, verified.board), (played == board, played));
    }
}

#[test]
fn senseless_rules_are_refused_with_the_reason() {
    let (plain, board) = (Rules::default, off("2x2"));
    let position = Position::new(0, 1);
    let with_light = |light| {
        let mut board = board.clone();
        board.set_light(position, light);
        board
    };
    let aiming_at = |goal| plain().with_target(Target::Board(goal));
    let (holed, bright, lit) = (with_light(None), with_light(Some(2)), with_light(Some(1)));
    let named = |names: &[&str]| {
        wired(&[&[0], &[1]]).with_switch_names(names.iter().map(|&it| it.into()).collect())
    };
    let cases = [
        (plain().with_colors(257), &board, "--colors takes 2 to 256"),
        (
            plain().with_pattern("1".parse().unwrap()).without_self(),
            &board,
            "change nothing",
        ),
        (
            plain(),
            &bright,
            "row 1, column 2 is 2, which needs --colors 3",
        ),
        (aiming_at(bright.clone()), &board, "the target's light"),
        (aiming_at(off("2x3")), &board, "2x2 but the --target is 2x3"),
        (
            aiming_at(holed.clone()).lit_only(),
            &board,
            "needs a goal for every light",
        ),
        (
            named(&["a", "a"]),
            &board,
            "two switches are both called `a`",
        ),
        (named(&["a"]), &board, "1 name for 2 switches"),
        (
            plain().with_switch_names(vec!["a".into()]),
            &board,
            "only the switches of a --wiring",
        ),
        (
            plain().with_wiring(Wiring::from_matrix(&[vec![1], vec![2]]).unwrap()),
            &board,
            "2 rows, but the board has 4 lights",
        ),
        (aiming_at(lit), &holed, "hole at row 1, column 2"),
        (
            wired(&[&[0]]).with_wrap(Wrap::Both),
            &board,
            "leave out --wrap",
        ),
        (wired(&[&[0]]).without_self(), &board, "leave out --no-self"),
        (
            wired(&[&[0], &[3]]),
            &holed,
            "switch 2 of the wiring lists light 4",
        ),
        (
            wired(&[&[0], &[1], &[2], &[]]),
            &holed,
            "a hole has no switch",
        ),
    ];
    for (rules, board, reason) in cases {
        let as_flags = gridmend_messages::Wording::default()
            .with_options(gridmend_messages::OptionStyle::Flag);
        let checked = Game::for_board(board, rules).and_then(|game| game.check_board(board));
        let message = as_flags.tell(&checked.unwrap_err());
        assert!(message.contains(reason), "{message}");
    }
    let game = Game::for_board(&holed, aiming_at(board.clone())).unwrap();
    let on_hole = game.verify(
        &holed,
        &Attempt::Presses(Grid::filled(board.size(), 1).unwrap()),
    );
    let refusals = [
        (on_hole.unwrap_err(), "press-on-hole"),
        (game.check_board(&board).unwrap_err(), "board-holes"),
        (game.check_board(&off("1x4")).unwrap_err(), "board-size"),
        (Wiring::new(vec![]).unwrap_err(), "no-switches"),
        (Wiring::new(vec![vec![1, 1]]).unwrap_err(), "wired-twice"),
        (
            Wiring::from_matrix(&[vec![1, 1], vec![1]]).unwrap_err(),
            "matrix-ragged",
        ),
    ];
    refusals
        .iter()
        .for_each(|(refusal, code)| assert_eq!(refusal.code(), *code));
}
