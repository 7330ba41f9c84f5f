//! Graphs, locked lights, any one colour and lit-only play, against a search of every board.

use std::collections::{HashMap, HashSet};

use super::samples::{brute_force, game_of_size, random_board, small_game};
use crate::grid::{Grid, Position, Size};
use crate::lights::{Attempt, Board, Game, GenerateOptions, Graph, PressRange, Rules, Shape};
use crate::lights::{SolveOptions, Switch, Target, Wiring};
use crate::random::Random;
use crate::search::Budget;

/// A game of few boards, under any rules that make sense together, and one of its boards.
pub(super) fn random_game(random: &mut Random, lit_only: bool) -> (Game, Board) {
    loop {
        let colors = if lit_only {
            2
        } else {
            [2, 2, 3, 4, 6][random.below(5)]
        };
        let most = 1300_u32.ilog(colors.into()) as usize;
        let (shape, mut rules) = if random.chance(1, 2) {
            let (vertices, is_directed) = (random.between(1, most), random.chance(1, 4));
            let pairs = Size::new(vertices, vertices)
                .unwrap()
                .positions()
                .map(|at| (at.row, at.column));
            let edges = pairs.filter(|(one, other)| one != other && random.chance(1, 4));
            let graph = match is_directed {
                true => Graph::directed(vertices, edges).unwrap(),
                false => Graph::new(vertices, edges).unwrap(),
            };
            let shape = Board::all_off(graph.size()).unwrap();
            let rules = Rules::default().with_colors(colors).with_graph(graph);
            (
                shape,
                if random.chance(1, 4) {
                    rules.without_self()
                } else {
                    rules
                },
            )
        } else {
            let rows = random.between(1, 3);
            let size = Size::new(rows, random.between(1, most / rows)).unwrap();
            let game = game_of_size(random, size, colors, most);
            (game.goal(), game.rules().clone())
        };
        if let Some(wiring) = rules.wiring() {
            let mut any_amounts = |switch| {
                let wires = wiring.amounts_of(switch).iter();
                wires
                    .map(|wire| (wire.0, random.below(9) as i64 - 4))
                    .collect()
            };
            let switches = (0..wiring.switch_count()).map(&mut any_amounts).collect();
            rules = rules.with_wiring(Wiring::with_amounts(switches).unwrap());
        }
        match random.below(5) {
            0 => rules = rules.with_target(Target::Same),
            1 => rules = rules.with_target(Target::Off),
            2 => {
                let mut goal = shape.clone();
                let free = shape.size().positions().filter(|_| random.chance(1, 3));
                free.for_each(|at| goal.set_light(at, None));
                rules = rules.with_target(Target::Board(goal));
            }
            _ => {}
        }
        if random.chance(1, 3) {
            let locked = Grid::from_fn(shape.size(), |_| random.chance(1, 4).into());
            rules = rules.with_locked(locked.unwrap());
        }
        let rules = if lit_only { rules.lit_only() } else { rules };
        if let Ok(game) = Game::for_board(&shape, rules) {
            let board = random_board(&game, random);
            return (game, board);
        }
    }
}

fn is_won(game: &Game, board: &Board) -> bool {
    let mut lights = game
        .size()
        .positions()
        .filter_map(|at| Some((at, board.light(at)?)));
    match game.rules().target() {
        Target::Same => HashSet::<u8>::from_iter(lights.map(|(_, light)| light)).len() <= 1,
        target => lights.all(|(at, light)| target.light(at).is_none_or(|goal| goal == light)),
    }
}

/// The fewest presses, by playing every press on every board that is reached.
fn by_playing(game: &Game, board: &Board) -> Option<u64> {
    let (mut seen, mut layer) = (
        HashSet::from([board.lights().values()]),
        vec![board.clone()],
    );
    for presses in 0.. {
        if layer.is_empty() || layer.iter().any(|board| is_won(game, board)) {
            return Some(presses).filter(|_| !layer.is_empty());
        }
        for from in std::mem::take(&mut layer) {
            for switch in 0..game.switches().cells() as usize {
                let next = game
                    .press(&from, &Switch::Number(switch), None)
                    .unwrap()
                    .board;
                layer.extend(seen.insert(next.lights().values()).then_some(next));
            }
        }
    }
    None
}

fn assert_fewest(game: &Game, board: &Board) -> bool {
    let answer = game.solve(board, &Budget::default()).unwrap();
    assert_eq!(
        (answer.count(), answer.stop),
        (by_playing(game, board), None),
        "{game:?} {board:?}"
    );
    let any = game.solve_any(board, &Budget::default()).unwrap();
    assert_eq!(any.solvable, answer.solvable, "{game:?}");
    for solution in [&answer, &any]
        .into_iter()
        .filter_map(|it| it.outcome.solution())
    {
        let played = game.verify(board, &solution.attempt().unwrap()).unwrap();
        assert!(played.valid && is_won(game, &played.board), "{game:?}");
    }
    any.solvable == Some(true)
}

#[test]
fn every_kind_of_game_gets_its_fewest_presses() {
    for lit_only in [false, true] {
        let mut random = Random::new(21);
        let games = (0..700).map(|_| random_game(&mut random, lit_only));
        let solved = games
            .filter(|(game, board)| assert_fewest(game, board))
            .count();
        assert!((100..600).contains(&solved), "{solved}");
    }
}

#[test]
fn lit_only_play_on_a_grid_gets_the_shortest_sequence() {
    let mut random = Random::new(22);
    for size in ["3x4", "2x6", "1x11", "3x3"].repeat(6) {
        let game = Game::new(size.parse().unwrap(), Rules::default().lit_only()).unwrap();
        assert_fewest(&game, &random_board(&game, &mut random));
    }
}

#[test]
fn following_hints_wins_in_the_fewest_presses() {
    let mut random = Random::new(23);
    for round in 0..200 {
        let (game, mut board) = random_game(&mut random, round % 2 == 0);
        let fewest = by_playing(&game, &board);
        for _ in 0..fewest.unwrap_or(0) {
            let hint = game
                .hint(&board, &Budget::default())
                .unwrap()
                .press
                .unwrap();
            let pressed = game.press(&board, &hint, None).unwrap();
            assert!(pressed.allowed);
            board = pressed.board;
        }
        assert_eq!(is_won(&game, &board), fewest.is_some());
    }
}

/// The press grids that win, in reading order.
fn winning_grids(game: &Game, board: &Board) -> Vec<Grid> {
    let (size, colors) = (game.switches(), u64::from(game.rules().colors()));
    let digit = |number: u64, at: Position| {
        (number / colors.pow((size.cells() as usize - 1 - size.index(at)) as u32) % colors) as u8
    };
    let grids = (0..colors.pow(size.cells() as u32))
        .map(|number| Grid::from_fn(size, |at| digit(number, at)).unwrap());
    let wins = |grid: &Grid| {
        let played = game.verify(board, &Attempt::Presses(grid.clone()));
        played.is_ok_and(|played| is_won(game, &played.board))
    };
    grids.filter(wins).collect()
}

#[test]
fn all_solutions_are_counted_and_the_first_of_the_shortest_are_listed() {
    let (mut random, mut tied) = (Random::new(24), 0);
    let options = SolveOptions {
        all: true,
        most: Some(3),
        ..SolveOptions::default()
    };
    for _ in 0..600 {
        let (game, board) = random_game(&mut random, false);
        let all = game
            .solve_with(&board, &options, &Budget::default())
            .unwrap();
        let mut expected = winning_grids(&game, &board);
        assert_eq!(
            all.total_solutions,
            Some(expected.len().to_string()),
            "{game:?} {board:?}"
        );
        expected.retain(|grid| Some(grid.sum()) == all.count());
        assert_eq!(all.solution_count, Some(expected.len() as u128), "{game:?}");
        assert_eq!(
            all.solutions.unwrap(),
            expected[..expected.len().min(3)],
            "{game:?}"
        );
        let chosen = all
            .outcome
            .solution()
            .map(|found| found.presses.to_grid().unwrap());
        assert_eq!(chosen.as_ref(), expected.first());
        tied += usize::from(expected.len() > 1);
    }
    assert!(tied > 20);
}

#[test]
fn the_analysis_of_any_game_matches_solving_every_board() {
    let (mut random, mut counted, budget) = (Random::new(25), 0, Budget::default());
    for round in 0..300 {
        let (game, mut board) = random_game(&mut random, round % 3 == 0);
        let Ok(analysis) = game.analyze(&Default::default(), &budget) else {
            continue;
        };
        let cells = Vec::from_iter(
            game.size()
                .positions()
                .filter(|&at| board.light(at).is_some()),
        );
        let (colors, mut boards) = (
            u64::from(game.rules().colors()),
            HashMap::<u64, u128>::new(),
        );
        let all = colors.pow(cells.len() as u32);
        for number in 0..all {
            (0..).zip(&cells).for_each(|(place, &at)| {
                board.set_light(at, Some((number / colors.pow(place) % colors) as u8))
            });
            if let Some(count) = game.count_presses(&board, &budget).unwrap().count {
                *boards.entry(count).or_default() += 1;
            }
        }
        let share = match u128::from(all) / boards.values().sum::<u128>() {
            1 => "1".into(),
            one_in => format!("1/{one_in}"),
        };
        assert_eq!(analysis.solvable_share, share, "{game:?}");
        let worst = *boards.keys().max().unwrap();
        let bounds = analysis.worst_case_at_least..=analysis.worst_case_at_most;
        assert!(bounds.contains(&worst), "{game:?}");
        if let Some(hardest) = analysis.hardest {
            assert_eq!(
                by_playing(&game, &hardest),
                Some(*bounds.start()),
                "{game:?}"
            );
        }
        if let Some(distribution) = analysis.distribution {
            assert_eq!(
                distribution,
                Vec::from_iter((0..=worst).map(|count| boards[&count])),
                "{game:?}"
            );
            counted += 1;
        }
    }
    assert!(counted > 150);
}

#[test]
fn a_pack_rises_and_its_levels_are_distinct_and_unique() {
    let (mut random, mut made) = (Random::new(26), 0);
    for seed in 0..120 {
        let (game, _) = random_game(&mut random, seed % 4 == 0);
        let unique = !game.rules().is_lit_only() && seed % 2 == 1;
        let (count, presses) = (Some(3), Some(PressRange::Rising(1, 3)));
        let options = GenerateOptions {
            seed,
            count,
            presses,
            unique,
            solved: true,
            ..Default::default()
        };
        let pack = game.generate(&options, &Budget::default()).unwrap();
        assert_eq!(
            pack.levels.len() < 3,
            pack.shortage.is_some() || pack.stop.is_some()
        );
        for (presses, level) in (1..).zip(pack.levels) {
            assert_eq!(
                by_playing(&game, &level.board),
                Some(presses),
                "{game:?} {level:?}"
            );
            assert_eq!(level.answer.unwrap().count(), Some(presses));
            let shortest = || {
                winning_grids(&game, &level.board)
                    .into_iter()
                    .filter(|it| it.sum() == presses)
            };
            assert!(!unique || shortest().count() == 1);
            made += 1;
        }
    }
    assert!(made > 120);
}

#[test]
fn a_table_of_every_press_grid_agrees_with_playing() {
    let mut random = Random::new(27);
    for _ in 0..50 {
        let game = small_game(&mut random, 300);
        let board = random_board(&game, &mut random);
        let least = brute_force(&game).remove(&game.shortfall(&board).values());
        assert_eq!(least.map(|(count, _)| count), by_playing(&game, &board));
    }
}

#[test]
fn named_shapes_have_their_vertices_and_edges() {
    for (name, vertices, edges) in [
        ("ring:9", 9, 9),
        ("ring:2", 2, 1),
        ("ring:1", 1, 0),
        ("hex:3", 19, 42),
        ("triangle:4", 10, 18),
        ("honeycomb:3x4", 12, 23),
        ("box:2x3x4", 24, 46),
        ("cube:1", 6, 12),
        ("cube:3", 54, 108),
    ] {
        let shape: Shape = name.parse().unwrap();
        let graph = Graph::try_from(shape).unwrap();
        assert_eq!(
            (
                shape.to_string().as_str(),
                graph.vertex_count(),
                graph.edges().count()
            ),
            (name, vertices, edges)
        );
    }
}
