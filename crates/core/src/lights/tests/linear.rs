//! Any matrix, against an enumeration that does its own arithmetic on the integers as they were given.

use super::samples::{random_board, random_grid};
use crate::grid::{Position, Size};
use crate::lights::{Board, Game, Outcome, Rules, SolveOptions, Switch, Target, Wiring, observed};
use crate::random::Random;
use crate::search::Budget;

fn random_matrix(lights: usize, switches: usize, random: &mut Random) -> Vec<Vec<i64>> {
    // Zeros and multiples of the small primes are where elimination goes wrong.
    let mut entry = || [0, 0, 1, -1, 2, -2, 3, 4, 6, -9, 10, i64::MIN][random.below(12)];
    (0..lights)
        .map(|_| (0..switches).map(|_| entry()).collect())
        .collect()
}

fn dot(a: impl Iterator<Item = i64>, b: &[u8], colors: u16) -> u8 {
    let sum: i128 = a.zip(b).map(|(a, &b)| i128::from(a) * i128::from(b)).sum();
    sum.rem_euclid(colors.into()) as u8
}

/// Every list of so many numbers below `colors`, in reading order.
fn every_grid(switches: usize, colors: u16) -> impl Iterator<Item = Vec<u8>> {
    let (base, places) = (u64::from(colors), switches as u32);
    let digits = move |number| {
        (0..places)
            .rev()
            .map(|it| (number / base.pow(it) % base) as u8)
            .collect()
    };
    (0..base.pow(places)).map(digits)
}

#[test]
fn any_matrix_gets_what_enumeration_gives_for_2_to_12_colours() {
    let (mut random, budget, mut witnesses) = (Random::new(31), Budget::default(), 0);
    let options = SolveOptions {
        all: true,
        ..SolveOptions::default()
    };
    for colors in (2..=12).flat_map(|colors| [colors; 60]) {
        let switches = random.between(1, 2000_u32.ilog(colors.into()) as usize);
        let size = Size::new(1, random.between(1, switches + 1)).unwrap();
        let matrix = random_matrix(size.columns(), switches, &mut random);
        let mut goal = Board::new(random_grid(&mut random, size, colors));
        size.positions()
            .filter(|_| random.chance(1, 6))
            .for_each(|at| goal.set_light(at, None));
        let rules = Rules::default()
            .with_colors(colors)
            .with_target(Target::Board(goal.clone()));
        let game = Game::new(
            size,
            rules.with_wiring(Wiring::from_matrix(&matrix).unwrap()),
        )
        .unwrap();
        let board = random_board(&game, &mut random);
        let lacking = |at: Position| {
            let lack = i64::from(goal.light(at)?) - i64::from(board.light(at)?);
            Some(lack.rem_euclid(colors.into()))
        };
        let added =
            |at: Position, presses: &[u8]| dot(matrix[at.column].iter().copied(), presses, colors);
        let wins = |presses: &Vec<u8>| {
            size.positions()
                .all(|at| lacking(at).is_none_or(|lack| lack == i64::from(added(at, presses))))
        };
        let mut solutions = Vec::from_iter(every_grid(switches, colors).filter(wins));
        let count = |presses: &Vec<u8>| presses.iter().map(|&it| u64::from(it)).sum::<u64>();
        solutions.sort_by_key(count);

        let answer = game.solve_with(&board, &options, &budget).unwrap();
        assert_eq!(
            answer.total_solutions,
            Some(solutions.len().to_string()),
            "{game:?}"
        );
        let shortest = solutions
            .iter()
            .filter(|it| Some(count(it)) == answer.count())
            .count();
        assert_eq!(
            (answer.solution_count, answer.stop),
            (Some(shortest as u128), None)
        );
        match answer.outcome {
            Outcome::Solved(found) => {
                assert_eq!(
                    found.presses.to_grid().unwrap().values(),
                    solutions[0],
                    "{game:?}"
                );
                assert!(found.proven);
            }
            Outcome::Unsolvable(witness) => {
                let weights = witness.weights.values();
                let change = |switch| dot(matrix.iter().map(|row| row[switch]), &weights, colors);
                assert!((0..switches).all(|switch| change(switch) == 0), "{game:?}");
                assert!(
                    size.positions()
                        .all(|at| lacking(at).is_some() || weights[at.column] == 0)
                );
                assert_ne!(
                    dot(
                        size.positions().map(|at| lacking(at).unwrap_or(0)),
                        &weights,
                        colors
                    ),
                    0
                );
                witnesses += 1;
            }
            Outcome::Stopped => panic!("stopped with time to spare"),
        }

        let reduced = |row: &Vec<i64>| {
            row.iter()
                .map(|it| it.rem_euclid(colors.into()) as u8)
                .collect()
        };
        assert_eq!(
            game.matrix().unwrap(),
            matrix.iter().map(reduced).collect::<Vec<Vec<u8>>>()
        );
        for pattern in game.kernel(&budget).unwrap() {
            assert!(
                size.positions()
                    .all(|at| lacking(at).is_none() || added(at, &pattern) == 0)
            );
        }
    }
    assert!((100..500).contains(&witnesses), "{witnesses}");
}

/// The boards that a player sees who presses these switches in turn.
fn played(game: &Game, start: Board, switches: &[usize]) -> Vec<(String, Board)> {
    let mut seen = vec![("Start".to_owned(), start)];
    for &switch in switches {
        let pressed = game.press(&seen[seen.len() - 1].1, &Switch::Number(switch), None);
        seen.push((format!("lever {switch}"), pressed.unwrap().board));
    }
    seen
}

#[test]
fn the_switches_that_are_seen_give_the_game_back() {
    let mut random = Random::new(32);
    for colors in 2..=12 {
        let mut shape = Board::all_off("2x3".parse().unwrap()).unwrap();
        shape.set_light(Position::new(0, 1), None);
        let wiring = Wiring::from_matrix(&random_matrix(5, 4, &mut random)).unwrap();
        let plain = Rules::default().with_colors(colors);
        let game = Game::for_board(&shape, plain.clone().with_wiring(wiring)).unwrap();
        let seen = played(&game, random_board(&game, &mut random), &[0, 1, 0, 2, 3, 1]);
        let (board, rules) = observed(&seen, plain).unwrap();
        assert_eq!(board, seen[6].1);
        assert_eq!(
            rules.switch_names().unwrap(),
            ["lever 0", "lever 1", "lever 2", "lever 3"]
        );
        assert_eq!(
            Game::for_board(&board, rules).unwrap().matrix(),
            game.matrix()
        );
    }
}

#[test]
fn boards_that_cannot_come_from_one_game_are_refused() {
    let game = Game::new("1x3".parse().unwrap(), Rules::default()).unwrap();
    let seen = played(&game, game.goal(), &[0, 2, 1]);
    let refusal = |change: fn(&mut Vec<(String, Board)>)| {
        let mut seen = seen.clone();
        change(&mut seen);
        observed(&seen, Rules::default()).unwrap_err().to_string()
    };
    let twice = refusal(|seen| seen[3].0 = "lever 0".into());
    assert!(
        twice.contains("`lever 0` did one thing to reach board 2, and another to reach board 4")
    );
    assert!(refusal(|seen| seen[2].0.clear()).contains("board 3 has no title"));
    assert!(refusal(|seen| seen.truncate(1)).contains("the board after it"));
    let resized = refusal(|seen| seen[1].1 = Board::all_on("3x1".parse().unwrap()).unwrap());
    assert!(resized.contains("board 2: the board is 3x1"));
}
