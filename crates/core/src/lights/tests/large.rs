//! Boards past brute force: published minima, one method against another, and stopping.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use super::samples::random_grid;
use crate::algebra::Word;
use crate::coset::binary::lightest;
use crate::grid::{BitGrid, Grid, Position, Size};
use crate::lights::answer::Aim;
use crate::lights::layout::Layout;
use crate::lights::{Board, Game, Graph, Pattern, Rules, Solution, Wiring, Wrap, chasing};
use crate::random::Random;
use crate::search::punctuality::assert_stops_in_time;
use crate::search::{Budget, Stop};

type Puzzle = (Game, Board);

fn all_on(size: &str, rules: Rules) -> Puzzle {
    let board = Board::all_on(size.parse().unwrap()).unwrap();
    (Game::for_board(&board, rules).unwrap(), board)
}

fn scrambled(size: &str, rules: Rules, seed: u64) -> Puzzle {
    let ((game, _), mut random) = (all_on(size, rules), Random::new(seed));
    let presses = random_grid(&mut random, game.switches(), game.rules().colors());
    let board = game.solved_by(&presses.values());
    (game, board)
}

/// The least of the fewest presses.
fn proven((game, board): &Puzzle, budget: &Budget) -> Solution {
    let answer = game.solve_checked(board, Aim::Least, budget).unwrap();
    assert_eq!(answer.stop, None);
    answer.outcome.solution().unwrap().clone()
}

#[test]
fn the_minima_of_all_on_squares_are_reproduced() {
    // Up to 64 they are from OEIS A075464; docs/minima.md says how the others were checked.
    for (side, fewest) in [
        (19, 141),
        (30, 376),
        (39, 561),
        (47, 971),
        (61, 1629),
        (64, 1838),
        (79, 2629),
        (119, 6409),
    ] {
        let game = all_on(&format!("{side}x{side}"), Rules::default());
        assert_eq!(
            proven(&game, &Budget::default().with_threads(2)).count,
            fewest
        );
    }
}

/// Random presses with the symmetry that `kind` picks, or none.
fn presses_with_symmetry(size: Size, kind: usize, random: &mut Random) -> BitGrid {
    let seed = BitGrid::from_fn(size, |_| random.chance(1, 2));
    BitGrid::from_fn(
        size,
        |Position {
             mut row,
             mut column,
         }| {
            if kind & 1 != 0 {
                row = row.min(size.rows() - 1 - row);
            }
            if kind & 2 != 0 {
                column = column.min(size.columns() - 1 - column);
            }
            if kind & 4 != 0 && size.rows() == size.columns() {
                (row, column) = (row.min(column), row.max(column));
            }
            seed.get(Position::new(row, column))
        },
    )
}

fn plain_kernel(size: Size) -> Vec<BitGrid> {
    chasing::quiet_patterns(size, usize::MAX, &Budget::default()).unwrap()
}

#[test]
fn knowing_the_layout_changes_no_answer() {
    let mut random = Random::new(12);
    for size in [
        "30x30", "32x32", "33x33", "23x47", "30x61", "59x59", "62x62",
    ] {
        let size: Size = size.parse().unwrap();
        let kernel: Vec<Word> = plain_kernel(size).iter().map(BitGrid::to_word).collect();
        for kind in [0, 1, 2, 3, 4, 7] {
            let (start, budget) = (
                presses_with_symmetry(size, kind, &mut random).to_word(),
                Budget::default().with_threads(1 + kind % 3),
            );
            let blind = lightest(start.clone(), &kernel, &(), 0, &budget);
            let informed = lightest(start, &kernel, &Layout { size, checks: None }, 0, &budget);
            assert_eq!(
                (informed.word, informed.stop, blind.stop),
                (blind.word, None, None)
            );
        }
    }
}

#[test]
fn skipping_mirror_images_changes_no_answer() {
    let (mut random, size) = (Random::new(13), Size::new(65, 65).unwrap());
    // A margin on two sides hides the mirror symmetries, and changes no solution.
    let (wider, kernel) = (Size::new(67, 69).unwrap(), plain_kernel(size));
    let widened =
        |grid: &BitGrid, wider| BitGrid::from_fn(wider, |at| size.contains(at) && grid.get(at));
    for kind in [1, 3, 4, 7] {
        let start = presses_with_symmetry(size, kind, &mut random);
        let [symmetric, lopsided] = [size, wider].map(|size| {
            let kernel: Vec<_> = kernel
                .iter()
                .map(|grid| widened(grid, size).to_word())
                .collect();
            let found = lightest(
                widened(&start, size).to_word(),
                &kernel,
                &Layout { size, checks: None },
                0,
                &Budget::default(),
            );
            assert_eq!(found.stop, None);
            widened(&BitGrid::from_word(size, &found.word), wider)
        });
        assert_eq!(symmetric, lopsided);
    }
}

#[test]
fn a_scramble_is_proven_by_information_sets_at_a_nullity_of_128() {
    let (mut random, (game, _)) = (Random::new(14), all_on("159x159", Rules::default()));
    let presses: Vec<u8> = (0..159 * 159)
        .map(|_| random.chance(1, 70).into())
        .collect();
    let solution = proven(
        &(game.clone(), game.solved_by(&presses)),
        &Budget::default(),
    );
    assert_eq!(
        (
            solution.nullity,
            solution.presses.to_grid().unwrap().values()
        ),
        (128, presses)
    );
}

#[test]
fn a_grid_given_as_a_graph_gets_the_same_presses() {
    let grid = scrambled("61x61", Rules::default(), 1);
    let graph = Graph::try_from("box:1x61x61".parse::<crate::lights::Shape>().unwrap()).unwrap();
    let row = Board::new(Grid::from_values(graph.size(), grid.1.lights().values()));
    let graph = (
        Game::for_board(&row, Rules::default().with_graph(graph)).unwrap(),
        row,
    );
    let [on_grid, on_graph] = [grid, graph].map(|game| {
        proven(&game, &Budget::default())
            .presses
            .to_grid()
            .unwrap()
            .values()
    });
    assert_eq!(on_grid, on_graph);
}

#[test]
fn whole_lines_agree_with_the_same_game_as_a_wiring() {
    for (seed, size) in (0..).zip(
        [
            "3x3", "7x7", "9x11", "11x9", "13x13", "3x17", "4x9", "9x6", "6x8", "1x7",
        ]
        .repeat(3),
    ) {
        let lines = scrambled(size, Rules::default().with_pattern(Pattern::Lines), seed);
        let size = lines.0.size();
        let lights = |at| {
            lines
                .0
                .effect(at)
                .into_iter()
                .map(|(light, _)| size.index(light))
                .collect()
        };
        let wiring = Wiring::new(size.positions().map(lights).collect()).unwrap();
        let wired = (
            Game::new(size, Rules::default().with_wiring(wiring)).unwrap(),
            lines.1.clone(),
        );
        assert_eq!(
            proven(&lines, &Budget::default()),
            proven(&wired, &Budget::default()),
            "{size}"
        );
    }
}

#[test]
fn every_search_stops_soon_after_its_limit() {
    let lines = Rules::default().with_pattern(Pattern::Lines);
    let torus = Rules::default().with_wrap(Wrap::Both);
    for (game, board) in [
        all_on("123x123", Rules::default()),
        all_on("159x159", Rules::default()),
        scrambled("31x31", torus.clone(), 1),
        scrambled("15x15", torus.with_colors(3), 1),
        scrambled("41x41", lines.clone(), 1),
        scrambled("13x13", lines.with_colors(3), 1),
        all_on(
            "8x8",
            Rules::default()
                .with_pattern("001/110/011".parse().unwrap())
                .lit_only(),
        ),
    ] {
        assert_stops_in_time(|budget| game.solve(&board, budget).unwrap().stop);
    }
}

/// A budget whose time is the number of looks at its clock.
fn counting_looks(limit: u32) -> (Budget, Arc<AtomicU32>) {
    let looks = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&looks);
    let clock = move || Duration::from_secs(counter.fetch_add(1, Ordering::Relaxed).into());
    (
        Budget::default()
            .with_clock(clock)
            .with_time_limit(Duration::from_secs(limit.into())),
        looks,
    )
}

#[test]
fn a_checkpoint_lets_short_runs_add_up_to_the_proof() {
    let puzzle @ (game, board) = &scrambled("65x65", Rules::default(), 2);
    let (budget, looks) = counting_looks(u32::MAX);
    let expected = proven(puzzle, &budget.with_checkpoint(game.checkpoint(board)));
    let (mut saved, mut stops) = (game.checkpoint(board).to_bytes(), 0);
    loop {
        let checkpoint = game.checkpoint(board);
        checkpoint.restore(&saved).unwrap();
        let budget = counting_looks(looks.load(Ordering::Relaxed) * 2 / 3).0;
        let answer = game
            .solve(board, &budget.with_checkpoint(checkpoint.clone()))
            .unwrap();
        saved = checkpoint.to_bytes();
        match answer.stop {
            Some(stop) => assert_eq!((stop, stops < 6), (Stop::Time, true)),
            None => {
                break assert_eq!(
                    (answer.outcome.solution(), stops > 0),
                    (Some(&expected), true)
                );
            }
        }
        stops += 1;
    }
    assert!(game.checkpoint(game.dark_board()).restore(&saved).is_err());
    assert!(
        game.checkpoint(board)
            .restore(&saved[..saved.len() - 1])
            .is_err()
    );
    saved[40] ^= 1;
    assert!(game.checkpoint(board).restore(&saved).is_err());
}
