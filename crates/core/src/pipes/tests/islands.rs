//! Plans that random ones rarely are: every tiny one, and larger ones built to mislead.

use super::repairing::compare_with_exhaustive_search;
use super::{listed, plan, winding};
use crate::pipes::{Block, Cell, Certainty, Outcome, Plan, Side};
use crate::search::punctuality::assert_stops_in_time;
use crate::{Budget, Position, Random, Size, Stop};

#[test]
fn a_walled_off_island_is_impossible() {
    for rows in [
        "1..4/2..3/M--4/1..3/|.../2..Z",
        "1..4/2..3/M--4/1..3/2..4/Z..3/....",
    ] {
        let answer = plan(rows).solve(&Budget::default()).unwrap();
        assert!(matches!(answer.outcome, Outcome::Impossible(_)), "{rows}");
    }
}

/// Whether the last of `cells` agrees with the edges, and with the blocks above and before it.
fn last_fits(size: Size, cells: &[Cell]) -> bool {
    let (at, cell) = (size.position(cells.len() - 1), cells[cells.len() - 1]);
    Side::ALL
        .into_iter()
        .all(|side| match side.neighbour(at, size) {
            None => !cell.opens(side),
            Some(next) => match (cell, cells.get(size.index(next))) {
                (Cell::Block(_), Some(other @ Cell::Block(_))) => {
                    cell.opens(side) == other.opens(side.opposite())
                }
                _ => true,
            },
        })
}

/// Checks every plan that starts with `cells` and has no blocks that clash, and counts them.
fn check_every_plan(size: Size, cells: &mut Vec<Cell>) -> usize {
    if cells.len() as u64 == size.cells() {
        let plan = Plan::new(size, cells.clone());
        return plan.iter().map(compare_with_exhaustive_search).count();
    }
    // Exchanging the cities changes nothing, so `M` comes first.
    let city = [Cell::Source, Cell::Sink]
        .into_iter()
        .find(|city| !cells.contains(city));
    let mut plans = 0;
    for cell in Block::ALL
        .map(Cell::Block)
        .into_iter()
        .chain([Cell::Empty])
        .chain(city)
    {
        cells.push(cell);
        if last_fits(size, cells) {
            plans += check_every_plan(size, cells);
        }
        cells.pop();
    }
    plans
}

#[test]
fn every_plan_of_up_to_ten_cells_agrees_with_exhaustive_search() {
    for size in ["1x6", "2x2", "2x3", "2x4", "3x3", "5x2"] {
        assert!(check_every_plan(size.parse().unwrap(), &mut Vec::new()) > 10);
    }
}

/// Rectangular rings with holes in them, which are islands or pockets; a wall; and stray blocks.
fn misleading_plan(random: &mut Random) -> Option<Plan> {
    let size = Size::new(random.between(4, 6), random.between(3, 5)).unwrap();
    let mut cells = vec![Cell::Empty; size.cells() as usize];
    let (wall, last) = (random.between(2, size.rows() - 2), size.columns() - 1);
    let mut put = |row, column, cell| cells[size.index(Position::new(row, column))] = cell;
    for top in [0, random.between(wall, size.rows() - 2)] {
        let (left, right) = (random.below(2).min(last - 2), last - random.below(2));
        let corners = [
            (0, left, Block::DownRight),
            (0, right, Block::DownLeft),
            (1, left, Block::UpRight),
            (1, right, Block::UpLeft),
        ];
        for (down, column, corner) in corners {
            if random.chance(if top == 0 { 9 } else { 3 }, 10) {
                put(top + down, column, Cell::Block(corner));
            }
        }
    }
    for column in 1..last {
        if random.chance(9, 10) {
            put(wall, column, Cell::Block(Block::Horizontal));
        }
    }
    put(
        wall,
        last,
        Cell::Block([Block::DownLeft, Block::UpLeft][random.below(4) / 3]),
    );
    put(wall, 0, Cell::Source);
    for stray in [Cell::Block(Block::ALL[random.below(7)]), Cell::Sink]
        .into_iter()
        .skip(random.below(2))
    {
        put(
            random.between(wall + 1, size.rows() - 1),
            random.below(last + 1),
            stray,
        );
    }
    Plan::new(size, cells).ok()
}

#[test]
fn walls_islands_pockets_and_strays_agree_with_exhaustive_search() {
    let (mut random, mut by_repairs) = (Random::new(12), [0; 2]);
    for plan in (0..3_000).filter_map(|_| misleading_plan(&mut random)) {
        by_repairs[compare_with_exhaustive_search(&plan).min(1)] += 1;
    }
    assert!(by_repairs.iter().all(|&plans| plans > 30), "{by_repairs:?}");
}

#[test]
fn solving_and_listing_stop_in_time() {
    let plan = winding(70, 3_000, 1);
    assert_stops_in_time(|budget| plan.solve(budget).unwrap().stop);
    let open = super::plan(&format!(
        "M{}{}Z",
        "............../".repeat(14)[1..].to_owned(),
        ".".repeat(13)
    ));
    assert_stops_in_time(|budget| open.search(Some(1_000_000), budget).unwrap().stop);
}

#[test]
fn ties_on_open_ground_take_little_memory() {
    let size = Size::new(300, 300).unwrap();
    let budget = Budget::default().with_memory(1_000_000);
    let between = |sink: usize| {
        let mut cells = vec![Cell::Empty; size.cells() as usize];
        (cells[0], cells[sink]) = (Cell::Source, Cell::Sink);
        Plan::new(size, cells).unwrap()
    };
    let (diagonal, straight) = (between(300 * 300 - 1), between(299));
    let (two, is_complete) = listed(&diagonal, 2, &budget);
    assert_eq!((two.len(), is_complete), (2, false));
    let every = diagonal.search(Some(usize::MAX), &budget).unwrap();
    assert_eq!(every.stop, Some(Stop::Memory));
    let (one, is_complete) = listed(&straight, 2, &budget);
    assert_eq!((one.len(), is_complete), (1, true));
    let certainties = straight.certainties(&straight.solve(&budget).unwrap().outcome, &budget);
    assert_eq!(certainties, Ok(vec![Certainty::Forced; 298]));
}
