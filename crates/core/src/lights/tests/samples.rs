//! Random games, and the brute force that they are compared with.

use std::collections::HashMap;

use crate::grid::{Grid, Position, Size};
use crate::lights::{Board, Game, Pattern, Rules, Target, Wiring, Wrap};
use crate::random::Random;

pub(super) const COLORS: [u16; 16] = [2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 9, 12, 30, 256];

pub(super) fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())].clone()
}

fn random_pattern(random: &mut Random) -> Pattern {
    let (height, width) = (pick(random, &[1, 3, 5]), pick(random, &[1, 3, 5]));
    let mut row = |_| (0..width).map(|_| pick(random, &['0', '0', '1'])).collect();
    let drawing = (0..height).map(&mut row).collect::<Vec<String>>().join("/");
    let names = [
        "plus", "x", "king", "knight", "lines", "lines", &drawing, &drawing,
    ];
    pick(random, &names).parse().unwrap_or_default()
}

pub(super) fn random_grid(random: &mut Random, size: Size, colors: u16) -> Grid {
    Grid::from_fn(size, |_| random.below(colors.into()) as u8).unwrap()
}

/// A random game whose target is a board of this size, perhaps with holes.
pub(crate) fn game_of_size(
    random: &mut Random,
    size: Size,
    colors: u16,
    most_switches: usize,
) -> Game {
    loop {
        let mut goal = Board::new(random_grid(random, size, colors));
        let holes = pick(random, &[0, 0, 1, 3]);
        let cells = size.positions().filter(|_| random.chance(holes, 8));
        cells.for_each(|hole| goal.set_light(hole, None));
        let mut rules = Rules::default()
            .with_colors(colors)
            .with_target(Target::Board(goal.clone()));
        if random.chance(1, 4) {
            let (switches, lights) = (
                random.between(1, most_switches),
                goal.light_count() as usize,
            );
            let wires = random.between(1, 4);
            let mut switch = |_| {
                (0..lights)
                    .filter(|_| random.chance(wires, lights + 1))
                    .collect()
            };
            rules =
                rules.with_wiring(Wiring::new((0..switches).map(&mut switch).collect()).unwrap());
        } else {
            let wrap = pick(
                random,
                &[
                    Wrap::None,
                    Wrap::None,
                    Wrap::Rows,
                    Wrap::Columns,
                    Wrap::Both,
                ],
            );
            rules = rules.with_wrap(wrap).with_pattern(random_pattern(random));
            if random.chance(1, 3) {
                rules = rules.without_self();
            }
        }
        if let Ok(game) = Game::for_board(&goal, rules) {
            return game;
        }
    }
}

/// A game with at most `most_grids` grids of presses.
pub(crate) fn small_game(random: &mut Random, most_grids: u64) -> Game {
    let colors = pick(random, &COLORS);
    let most = most_grids.ilog(colors.into()) as usize;
    let rows = random.between(1, most.min(4));
    let size = Size::new(rows, random.between(most / rows / 2 + 1, most / rows)).unwrap();
    let size = pick(random, &[size, size.transposed()]);
    game_of_size(random, size, colors, most)
}

/// The switches that exist, each with the cells that it changes, as often as it adds 1 to them.
pub(super) fn switches(game: &Game) -> Vec<(Position, Vec<usize>)> {
    let cells = |(at, amount): (_, u8)| vec![game.size().index(at); amount.into()];
    let places = game
        .switch_places()
        .map(|place| game.switches().position(place));
    places
        .map(|at| (at, game.effect(at).into_iter().flat_map(cells).collect()))
        .collect()
}

/// A board of the game with random lights.
pub(crate) fn random_board(game: &Game, random: &mut Random) -> Board {
    let mut board = game.dark_board().clone();
    for at in game.size().positions() {
        let light = board
            .light(at)
            .map(|_| random.below(game.rules().colors().into()) as u8);
        board.set_light(at, light);
    }
    board
}

/// For everything that presses can add to the lights, the least presses that do, by trying all.
pub(crate) fn brute_force(game: &Game) -> HashMap<Vec<u8>, (u64, Vec<u8>)> {
    let (switches, shape, rules) = (switches(game), game.switches(), game.rules());
    let next = |value: &mut u8| *value = ((u16::from(*value) + 1) % rules.colors()) as u8;
    let mut presses = vec![0; shape.cells() as usize];
    let mut added = vec![0; game.size().cells() as usize];
    let mut least = HashMap::new();
    loop {
        let found = (
            presses.iter().map(|&times| u64::from(times)).sum(),
            presses.clone(),
        );
        let known = least.entry(added.clone()).or_insert_with(|| found.clone());
        *known = found.min(known.clone());
        let carried_out = switches.iter().all(|(at, cells)| {
            cells.iter().for_each(|&cell| next(&mut added[cell]));
            next(&mut presses[shape.index(*at)]);
            presses[shape.index(*at)] == 0
        });
        if carried_out {
            return least;
        }
    }
}
