//! The solver against brute force, on small boards under random rules.

use std::collections::HashMap;
use std::time::Duration;

use super::samples::{COLORS, brute_force, game_of_size, pick, random_grid, small_game, switches};
use crate::grid::Size;
use crate::lights::answer::Aim;
use crate::lights::elimination;
use crate::lights::{Board, Game, Outcome, Pattern, Rules, Solution, Wiring, Wrap};
use crate::random::Random;
use crate::search::{Budget, Stop};

fn game(size: &str, rules: Rules) -> Game {
    Game::new(size.parse().unwrap(), rules).unwrap()
}

/// The board from which adding `added` reaches `goal`.
fn board_lacking(goal: &Board, added: &[u8], colors: u16) -> Board {
    let mut board = goal.clone();
    for (at, &lack) in goal.size().positions().zip(added) {
        let less = |light: u8| ((u16::from(light) + colors - u16::from(lack)) % colors) as u8;
        board.set_light(at, goal.light(at).map(less));
    }
    board
}

fn scrambled(game: &Game, presses: usize, random: &mut Random) -> Board {
    let (mut board, shape) = (game.goal(), game.switches());
    for _ in 0..presses {
        let switch = shape.position(random.below(shape.cells() as usize));
        game.apply(&mut board, switch, (game.rules().colors() - 1) as u8);
    }
    board
}

/// Checks an outcome by its own evidence, and gives the solution if it is one.
fn checked(game: &Game, board: &Board, aim: Aim, budget: &Budget) -> Option<Solution> {
    let rules = game.rules();
    match game.solve_checked(board, aim, budget).unwrap().outcome {
        Outcome::Solved(solution) => {
            let played = game.verify(board, &solution.attempt().unwrap()).unwrap();
            assert!(played.valid && played.count == solution.count, "{rules:?}");
            assert!(solution.lower_bound <= solution.count);
            Some(solution)
        }
        Outcome::Unsolvable(witness) => {
            let (weights, colors) = (witness.weights.values(), u64::from(rules.colors()));
            for (_, cells) in switches(game) {
                let change: u64 = cells.iter().map(|&cell| u64::from(weights[cell])).sum();
                assert_eq!(change % colors, 0, "{rules:?}");
            }
            let lacks = game.shortfall(board).values().into_iter().zip(weights);
            let sum: u64 = lacks
                .map(|(lack, weight)| u64::from(lack) * u64::from(weight))
                .sum();
            assert_ne!(sum % colors, 0, "{rules:?}");
            None
        }
        Outcome::Stopped => panic!("stopped with time to spare"),
    }
}

/// A small game is looked up in tables, so elimination is asked for its own answer as well.
fn assert_least(game: &Game, board: &Board, least: Option<&(u64, Vec<u8>)>) {
    let swept = elimination::solve(game, board, Aim::Least, &Budget::default()).unwrap();
    for found in [
        checked(game, board, Aim::Least, &Budget::default()),
        swept.outcome.solution().cloned(),
    ] {
        let found = found.map(|solution| {
            assert!(solution.proven && solution.lower_bound == solution.count);
            (solution.count, solution.presses.to_grid().unwrap().values())
        });
        assert_eq!(found.as_ref(), least, "{game:?} {board:?}");
    }
}

#[test]
fn small_games_get_the_least_of_the_fewest_presses_or_a_witness() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let game = small_game(&mut random, 1 << 12);
        let (least, colors) = (brute_force(&game), game.rules().colors());
        for round in 0..6 {
            let added = random_grid(&mut random, game.size(), colors).values();
            let board = match round % 2 {
                0 => board_lacking(&game.goal(), &added, colors),
                _ => scrambled(&game, round * round, &mut random),
            };
            assert_least(&game, &board, least.get(&game.shortfall(&board).values()));
        }
    }
}

#[test]
fn every_board_of_lines_without_the_pressed_light_matches_brute_force() {
    let rules = Rules::default().with_pattern(Pattern::Lines).without_self();
    for size in [
        "1x1", "1x4", "5x1", "2x6", "6x2", "3x3", "3x4", "4x3", "3x5", "4x4",
    ] {
        let game = game(size, rules.clone());
        let goal = game.goal();
        let least = brute_force(&game);
        for mut added in least.keys().cloned() {
            for cell in 0..added.len() {
                assert_least(&game, &board_lacking(&goal, &added, 2), least.get(&added));
                added[cell] ^= 1;
                added[0] ^= u8::from(cell % 3 == 0);
            }
            let other = vec![1; added.len()];
            assert_least(&game, &board_lacking(&goal, &other, 2), least.get(&other));
        }
    }
}

/// The fewest presses that add each reachable vector, one switch at a time from the last, keeping
/// the least presses of those.
fn least_by_table(
    wiring: &[Vec<usize>],
    lights: usize,
    colors: u16,
) -> HashMap<Vec<u8>, (u64, Vec<u8>)> {
    let mut least = HashMap::from([(vec![0; lights], (0, Vec::new()))]);
    for cells in wiring.iter().rev() {
        for (mut added, (count, presses)) in std::mem::take(&mut least) {
            for times in 0..colors {
                let found = (
                    count + u64::from(times),
                    [&[times as u8], &presses[..]].concat(),
                );
                let known = least.entry(added.clone()).or_insert_with(|| found.clone());
                *known = found.min(known.clone());
                cells
                    .iter()
                    .for_each(|&cell| added[cell] = (added[cell] + 1) % colors as u8);
            }
        }
    }
    least
}

fn assert_least_by_table(wiring: Vec<Vec<usize>>, lights: usize, colors: u16, random: &mut Random) {
    let least = least_by_table(&wiring, lights, colors);
    let rules = Rules::default()
        .with_colors(colors)
        .with_wiring(Wiring::new(wiring).unwrap());
    let game = Game::new(Size::new(1, lights).unwrap(), rules).unwrap();
    for _ in 0..15 {
        let board = Board::new(random_grid(random, Size::new(1, lights).unwrap(), colors));
        assert_least(&game, &board, least.get(&game.shortfall(&board).values()));
    }
}

#[test]
fn kernels_too_large_to_list_are_still_minimised() {
    let mut random = Random::new(2);
    for (colors, lights, switches) in [(3, 6, 30), (4, 5, 22), (6, 4, 16), (8, 3, 14), (2, 9, 50)] {
        let mut switch = |_| (0..lights).filter(|_| random.chance(2, 5)).collect();
        let wiring: Vec<Vec<usize>> = (0..switches).map(&mut switch).collect();
        assert_least_by_table(wiring, lights, colors, &mut random);
    }
}

#[test]
fn small_pieces_tied_by_wide_patterns_are_minimised() {
    let mut random = Random::new(6);
    for (colors, lights) in [(3, 6), (4, 5), (6, 4), (2, 9)] {
        // Each light has four switches of its own, and two switches reach most lights.
        let mut wiring: Vec<Vec<usize>> = (0..4 * lights).map(|switch| vec![switch / 4]).collect();
        wiring.splice(0..0, [(0..lights).collect(), (1..lights).collect()]);
        assert_least_by_table(wiring, lights, colors, &mut random);
    }
}

#[test]
fn larger_games_get_a_solution_or_a_witness_that_holds() {
    let mut random = Random::new(3);
    let mut witnesses = 0;
    for round in 0..150 {
        let longest = if round % 10 == 0 { 300 } else { 24 };
        let size = Size::new(random.between(1, 24), random.between(1, longest)).unwrap();
        let colors = pick(&mut random, &COLORS[..15]);
        let game = game_of_size(&mut random, size, colors, 400);
        let (goal, rules) = (game.goal(), game.rules());
        if size.cells() > 400 && *rules.pattern() == Pattern::Lines {
            continue;
        }
        let solvable = scrambled(&game, 40, &mut random);
        assert!(checked(&game, &solvable, Aim::Any, &Budget::default()).is_some());
        let any = board_lacking(
            &goal,
            &random_grid(&mut random, size, colors).values(),
            colors,
        );
        witnesses += usize::from(checked(&game, &any, Aim::Any, &Budget::default()).is_none());
    }
    assert!(witnesses > 30);
}

#[test]
fn a_light_scramble_is_proven_whatever_the_nullity() {
    let rules = Rules::default().with_colors(3).with_pattern(Pattern::King);
    let game = game("20x20", rules);
    let board = scrambled(&game, 8, &mut Random::new(4));
    let solution = checked(&game, &board, Aim::Least, &Budget::default()).unwrap();
    assert_eq!(
        (solution.nullity, solution.count, solution.proven),
        (39, 8, true)
    );
}

#[test]
fn a_light_scramble_is_undone_even_when_the_kernel_does_not_fit() {
    let rules = Rules::default().with_colors(3).with_pattern(Pattern::King);
    let game = game("80x80", rules);
    let board = scrambled(&game, 8, &mut Random::new(4));
    let budget = Budget::default().with_memory(1_000_000);
    let solution = checked(&game, &board, Aim::Least, &budget).unwrap();
    assert_eq!((solution.count, solution.lower_bound), (8, 8));
}

#[test]
fn a_cancelled_search_keeps_its_best_and_an_honest_bound() {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    let rules = Rules::default().with_colors(3).with_pattern(Pattern::King);
    let game = game("20x20", rules);
    let board = scrambled(&game, 2000, &mut Random::new(5));
    let flag = Arc::new(AtomicBool::new(false));
    let budget = Budget::default().with_cancel_flag(Arc::clone(&flag));
    let some = checked(&game, &board, Aim::Any, &budget).unwrap();
    let budget = budget.with_listener(move |progress| {
        flag.fetch_or(progress.best < Some(some.count - 20), Ordering::Relaxed);
    });
    let best = checked(&game, &board, Aim::Least, &budget).unwrap();
    assert!(!best.proven && best.count < some.count && best.lower_bound >= some.lower_bound);
}

#[test]
fn work_past_the_budget_is_stopped_or_refused() {
    let rules = Rules::default().with_wrap(Wrap::Both);
    let run = |size: &str, budget: Budget| {
        let board = Board::all_on(size.parse().unwrap()).unwrap();
        game(size, rules.clone()).solve(&board, &budget)
    };
    let stopped = run("100x100", Budget::default().with_time_limit(Duration::ZERO)).unwrap();
    assert_eq!(
        (stopped.outcome, stopped.stop),
        (Outcome::Stopped, Some(Stop::Time))
    );
    assert_eq!(
        run("20000x20000", Budget::default()).unwrap_err().code(),
        "memory"
    );
}
