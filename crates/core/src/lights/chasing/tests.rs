use super::*;
use crate::Random;
use crate::grid::Position;
use crate::lights::{Outcome, Solution};

fn solve(lit: &Grid, aim: Aim, budget: &Budget) -> Outcome {
    super::solve(lit, aim, budget).unwrap().outcome
}

/// The lights that `presses` toggle, cell by cell.
fn toggled(presses: &BitGrid) -> BitGrid {
    let size = presses.size();
    BitGrid::from_fn(size, |Position { row, column }| {
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [
            (row, column),
            (up, column),
            (row + 1, column),
            (row, left),
            (row, column + 1),
        ]
        .map(|(row, column)| Position::new(row, column))
        .into_iter()
        .fold(false, |on, at| on ^ (size.contains(at) && presses.get(at)))
    })
}

/// Every solution, by trying each first row, with the best one first.
fn by_every_first_row(lit: &BitGrid) -> Vec<BitGrid> {
    let size = lit.size();
    let chase = |first: u64| {
        let mut presses = BitGrid::new(size);
        presses.row_mut(0)[0] = first;
        for row in 1..size.rows() {
            presses.row_mut(row)[0] = toggled(&presses).row(row - 1)[0] ^ lit.row(row - 1)[0];
        }
        presses
    };
    let all = (0..1 << size.columns())
        .map(chase)
        .filter(|presses| toggled(presses) == *lit);
    let mut all: Vec<_> = all.collect();
    let cells = |grid: &BitGrid| size.positions().map(|at| grid.get(at)).collect::<Vec<_>>();
    all.sort_by_key(|presses| (presses.count_ones(), cells(presses)));
    all
}

fn solved(lit: &BitGrid, aim: Aim, budget: &Budget) -> (Solution, BitGrid) {
    let Outcome::Solved(solution) = solve(&Grid::from_bits(lit.clone()), aim, budget) else {
        panic!("a solvable {} board was not solved", lit.size());
    };
    let presses = BitGrid::clone(&solution.presses.to_grid().unwrap().nonzero());
    assert_eq!(
        (&toggled(&presses), presses.count_ones()),
        (lit, solution.count)
    );
    (solution, presses)
}

fn assert_witnessed(lit: &BitGrid, outcome: &Outcome) {
    let Outcome::Unsolvable(witness) = outcome else {
        panic!("no witness on {}", lit.size())
    };
    let marked = witness.weights.nonzero();
    assert_eq!(toggled(&marked).count_ones(), 0);
    assert_eq!(
        lit.size()
            .positions()
            .filter(|&at| marked.get(at) && lit.get(at))
            .count()
            % 2,
        1
    );
}

fn noise(size: Size, random: &mut Random) -> BitGrid {
    BitGrid::from_fn(size, |_| random.chance(1, 2))
}

#[test]
fn small_boards_agree_with_trying_every_first_row() {
    let (mut random, budget) = (Random::new(5), Budget::default());
    for size in (1..=11).flat_map(|rows| (1..=8).map(move |n| Size::new(rows, n).unwrap())) {
        for lit in [noise(size, &mut random), toggled(&noise(size, &mut random))] {
            let all = by_every_first_row(&lit);
            let Some(best) = all.first() else {
                assert_witnessed(
                    &lit,
                    &solve(&Grid::from_bits(lit.clone()), Aim::Any, &budget),
                );
                continue;
            };
            for budget in [budget.clone(), budget.clone().with_memory(0)] {
                let (solution, presses) = solved(&lit, Aim::Fewest, &budget);
                assert_eq!((&presses, 1 << solution.nullity), (best, all.len()));
                assert!(solution.proven && solution.lower_bound == solution.count);
            }
        }
    }
}

#[test]
fn wide_and_tall_boards_are_solved_or_witnessed() {
    let (mut random, budget) = (Random::new(6), Budget::default());
    let sides = [1, 2, 5, 63, 64, 65, 127, 128, 129, 299, 599];
    for size in sides
        .iter()
        .flat_map(|&rows| sides.map(|n| Size::new(rows, n).unwrap()))
    {
        if size.cells() > 80_000 {
            continue;
        }
        solved(&toggled(&noise(size, &mut random)), Aim::Any, &budget);
        let lit = noise(size, &mut random);
        match solve(&Grid::from_bits(lit.clone()), Aim::Any, &budget) {
            Outcome::Solved(_) => drop(solved(&lit, Aim::Any, &budget)),
            outcome => assert_witnessed(&lit, &outcome),
        }
        for pattern in quiet_patterns(size, 3, &budget).unwrap() {
            assert!(pattern.count_ones() > 0 && toggled(&pattern).count_ones() == 0);
        }
    }
}

#[test]
fn an_all_on_board_needs_no_grid() {
    for size in ["70x130", "4x1000", "1000x4"].map(|size| size.parse().unwrap()) {
        let outcome = solve(
            &Grid::filled(size, 1).unwrap(),
            Aim::Fewest,
            &Budget::default(),
        );
        let Outcome::Solved(lazy) = outcome else {
            panic!("all on is always solvable")
        };
        let (_, held) = solved(
            &BitGrid::from_fn(size, |_| true),
            Aim::Fewest,
            &Budget::default(),
        );
        assert_eq!(lazy.presses.to_grid(), Ok(Grid::from_bits(held)));
    }
}

#[test]
fn a_light_scramble_is_proven_at_a_nullity_of_256() {
    let (mut random, size) = (Random::new(7), Size::new(319, 319).unwrap());
    let scramble = BitGrid::from_fn(size, |_| random.chance(1, 1500));
    let (solution, presses) = solved(&toggled(&scramble), Aim::Fewest, &Budget::default());
    assert_eq!(
        (solution.nullity, solution.proven, presses),
        (256, true, scramble)
    );
}

#[test]
fn empty_pairs_find_exactly_the_solutions_within_their_reach() {
    let (mut random, budget) = (Random::new(8), Budget::default());
    for size in ["4x4", "9x4", "11x2", "11x5", "14x4"].map(|size| size.parse().unwrap()) {
        for _ in 0..60 {
            let lit = toggled(&BitGrid::from_fn(size, |_| random.chance(1, 7)));
            let best = by_every_first_row(&lit).swap_remove(0);
            let lit = Lit::of(&Grid::from_bits(lit));
            let found = sparse::lightest(&lit, &budget).unwrap();
            let expected = (best.count_ones() < sparse::reach(&lit)).then_some(best);
            assert_eq!(
                found.map(|(presses, _)| presses.to_bits(&budget).unwrap()),
                expected
            );
        }
    }
}
