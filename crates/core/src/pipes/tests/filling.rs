//! Plans in which every cell takes a block.

use super::reference::{damaged, damaged_plan, flow_length, random_size};
use super::repaired;
use super::repairing::compare_with_exhaustive_search;
use crate::pipes::{Cell, FaultKind, Plan, check, fill};
use crate::search::punctuality::assert_stops_in_time;
use crate::{Budget, Random, Size};

pub(super) fn blank(size: Size) -> Plan {
    Plan::to_fill(size, vec![Cell::Empty; size.cells() as usize]).unwrap()
}

/// A loop with blocks erased and strays added, or a flow with them, to be filled.
pub(super) fn plan_to_fill(most: usize, random: &mut Random) -> Plan {
    let size = random_size(most, random);
    if random.chance(1, 3) {
        return Plan::to_fill(size, damaged_plan(size, random).cells().to_vec()).unwrap();
    }
    let blocks = fill::random_completion(&blank(size), random, &Budget::default()).unwrap();
    damaged(
        blank(size)
            .with_blocks(&blocks.unwrap_or_default())
            .unwrap(),
        random,
    )
}

#[test]
fn every_answer_agrees_with_exhaustive_search() {
    let (mut random, mut by_completions) = (Random::new(5), [0; 3]);
    for _ in 0..1_200 {
        let plan = plan_to_fill(5, &mut random);
        assert_eq!(
            check(&plan).is_empty(),
            flow_length(&plan).is_some(),
            "\n{plan}"
        );
        by_completions[compare_with_exhaustive_search(&plan).min(2)] += 1;
    }
    assert!(
        by_completions.iter().all(|&plans| plans > 50),
        "{by_completions:?}"
    );
}

#[test]
fn two_loops_are_one_fault_and_an_empty_cell_another() {
    let kinds = |marks: &str| {
        let cells = marks.chars().filter_map(Cell::from_symbol).collect();
        let faults = check(&Plan::to_fill("2x4".parse().unwrap(), cells).unwrap());
        Vec::from_iter(faults.listed().iter().map(|fault| fault.kind()))
    };
    assert_eq!(kinds("1--4/2--3"), []);
    assert_eq!(kinds("1414/2323"), [FaultKind::ShortLoop]);
    assert_eq!(kinds("1-.4/2--3"), [FaultKind::Unfilled]);
    assert_eq!(
        kinds("1-4./2-3."),
        [
            FaultKind::Unfilled,
            FaultKind::ShortLoop,
            FaultKind::Unfilled
        ]
    );
}

#[test]
fn large_open_plans_are_filled_in_more_than_one_way() {
    for size in ["40x40", "31x33", "4x100"] {
        let plan = blank(size.parse().unwrap());
        assert!(repaired(&plan, &Budget::default()).is_proven());
        let answer = plan.solve_with(&Default::default(), &Budget::default());
        assert_eq!(answer.unwrap().unique, Some(false));
    }
}

#[test]
fn filling_stops_in_time() {
    let plan = blank("300x300".parse().unwrap());
    assert_stops_in_time(|budget| plan.search(Some(1_000), budget).unwrap().stop);
}
