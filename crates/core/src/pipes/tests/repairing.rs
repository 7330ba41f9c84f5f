use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::reference::{damaged_plan, random_size, smallest_repairs, whole_plan};
use super::{listed, plan, repaired, winding};
use crate::pipes::repair::tuning::{Tuning, UNDER_TEST};
use crate::pipes::{Block, Cell, Certainty, Outcome, Placement, Plan, one_block_repairs, solve};
use crate::{Budget, Position, Random, Size, Stop};

#[test]
fn one_gap_is_right_where_public_solutions_go_wrong() {
    let cases = [
        ("M.-Z", "1 2 -"),
        ("M.Z", "1 2 -"),
        ("MZ/2.", "2 2 3"),
        ("M-4./.1.Z/.|.|/.2-3", "2 3 3"),
        ("..1-M/1-+../Z.23.", "2 4 4"),
        (".M./Z.4/.23", "2 2 +"),
        (".M./1.Z/23.", "2 2 +"),
    ];
    for (rows, answer) in cases {
        let repair = repaired(
            &plan(rows),
            &Budget::default().with_time_limit(Duration::ZERO),
        );
        assert_eq!(
            (repair.blocks.len(), repair.is_proven()),
            (1, true),
            "{rows}"
        );
        assert_eq!(repair.blocks[0].to_string(), answer, "{rows}");
    }
}

/// Checks everything that can be asked about a plan, and returns how many smallest repairs it has.
pub(super) fn compare_with_exhaustive_search(plan: &Plan) -> usize {
    let expected = smallest_repairs(plan);
    for tuning in [Tuning::TINY, Tuning::SHIPPED] {
        UNDER_TEST.set(tuning);
        compare(plan, &expected, Budget::default());
    }
    expected.len()
}

fn compare(plan: &Plan, expected: &[Vec<Placement>], budget: Budget) {
    assert_eq!(
        listed(plan, usize::MAX, &budget),
        (expected.to_vec(), true),
        "\n{plan}"
    );
    if expected.first().is_none_or(|blocks| !blocks.is_empty()) {
        let single = expected.iter().filter(|blocks| blocks.len() == 1);
        let single: Vec<Placement> = single.map(|blocks| blocks[0]).collect();
        assert_eq!(one_block_repairs(plan), single, "\n{plan}");
    }
    if expected.is_empty() {
        let is_explained =
            matches!(solve(plan, &budget), Ok(Outcome::Impossible(faults)) if !faults.is_empty());
        assert!(is_explained, "\n{plan}");
        return;
    }
    let repair = repaired(plan, &budget);
    assert!(
        repair.is_proven() && expected.contains(&repair.blocks),
        "\n{plan}"
    );
    let certainty = |added| match expected.iter().all(|blocks| blocks.contains(added)) {
        true => Certainty::Forced,
        false => Certainty::Chosen,
    };
    let certainties = repair.blocks.iter().map(certainty).collect();
    assert_eq!(
        plan.certainties(&Outcome::Repaired(repair), &budget),
        Ok(certainties),
        "\n{plan}"
    );
}

#[test]
fn every_answer_agrees_with_exhaustive_search() {
    let mut random = Random::new(3);
    let mut by_repairs = [0; 3];
    for _ in 0..2_500 {
        let plan = damaged_plan(random_size(5, &mut random), &mut random);
        by_repairs[compare_with_exhaustive_search(&plan).min(2)] += 1;
    }
    assert!(
        by_repairs.iter().all(|&plans| plans > 100),
        "{by_repairs:?}"
    );
}

#[test]
fn plans_of_several_regions_agree_with_exhaustive_search() {
    let ambiguous =
        (0..300).filter(|&seed| compare_with_exhaustive_search(&winding(9, 18, seed)) > 1);
    assert!(ambiguous.count() > 30);
}

#[test]
fn two_cities_alone_are_joined_by_a_shortest_path() {
    let mut cells = vec![Cell::Empty; 2_000 * 2_000];
    (cells[2_001], cells[2_000 * 2_000 - 1]) = (Cell::Sink, Cell::Source);
    let plan = Plan::new(Size::new(2_000, 2_000).unwrap(), cells).unwrap();
    let repair = repaired(&plan, &Budget::default());
    assert_eq!(
        (repair.blocks.len(), repair.is_proven()),
        (2 * 1_998 - 1, true)
    );
}

#[test]
fn empty_space_far_from_the_pipes_changes_nothing() {
    let size = Size::new(1_000, 1_000).unwrap();
    let mut cells = vec![Cell::Empty; 1_000 * 1_000];
    cells[size.index(Position::new(500, 490))] = Cell::Source;
    cells[size.index(Position::new(500, 510))] = Cell::Sink;
    cells[size.index(Position::new(500, 500))] = Cell::Block(Block::Vertical);
    let repair = repaired(&Plan::new(size, cells).unwrap(), &Budget::default());
    // Each half runs 10 cells along and one aside.
    assert_eq!((repair.blocks.len(), repair.is_proven()), (22, true));
}

#[test]
fn a_large_plan_needs_at_most_the_blocks_erased() {
    let repair = repaired(&winding(150, 1_200, 4), &Budget::default());
    assert!(repair.is_proven() && (1_100..=1_200).contains(&repair.blocks.len()));
}

#[test]
fn a_proven_repair_is_the_same_with_any_number_of_threads() {
    for seed in 0..4 {
        let plan = winding(16, 120, seed);
        let alone = repaired(&plan, &Budget::default());
        assert!(alone.is_proven());
        assert_eq!(repaired(&plan, &Budget::default().with_threads(2)), alone);
    }
}

#[test]
fn a_cancelled_search_gives_its_best_repair_and_honest_bounds() {
    let plan = winding(30, 520, 5);
    let (flag, reports) = (
        Arc::new(AtomicBool::new(false)),
        Arc::new(Mutex::new(Vec::new())),
    );
    let (cancel, heard) = (flag.clone(), reports.clone());
    UNDER_TEST.set(Tuning::TINY);
    let budget = Budget::default()
        .with_cancel_flag(flag)
        .with_listener(move |progress| {
            heard.lock().unwrap().push(progress.lower_bound);
            cancel.store(progress.best.is_some(), Ordering::Relaxed);
        });
    let repair = repaired(&plan, &budget);
    assert!(!repair.is_proven() && repair.lower_bound < repair.blocks.len() as u64);
    assert!(reports.lock().unwrap().is_sorted());
    assert_eq!(reports.lock().unwrap().last(), Some(&repair.lower_bound));
    let certainties = plan
        .certainties(&Outcome::Repaired(repair), &Budget::default())
        .unwrap();
    assert!(certainties.iter().all(|&mark| mark == Certainty::Undecided));
}

#[test]
fn a_search_with_no_time_or_no_memory_stops_with_a_bound() {
    let plan = winding(12, 40, 6);
    let fewest = repaired(&plan, &Budget::default()).lower_bound;
    for (budget, stop) in [
        (
            Budget::default().with_time_limit(Duration::ZERO),
            Stop::Time,
        ),
        (Budget::default().with_memory(1), Stop::Memory),
    ] {
        let answer = plan.search(Some(5), &budget).unwrap();
        assert_eq!((answer.outcome.solvable(), answer.stop), (None, Some(stop)));
        assert_eq!(
            (answer.repairs, answer.all_listed),
            (Some(Vec::new()), Some(false))
        );
        assert!((2..=fewest).contains(&answer.outcome.lower_bound().unwrap()));
    }
}

#[test]
fn even_the_sweep_stops_on_a_plan_with_very_many_gaps() {
    let budget = Budget::default().with_time_limit(Duration::ZERO);
    assert_eq!(
        solve(&winding(700, 100_000, 7), &budget),
        Ok(Outcome::Stopped { lower_bound: 2 })
    );
}

#[test]
fn a_list_of_repairs_says_when_there_are_more() {
    let list = |rows, most| {
        let (repairs, is_complete) = listed(&plan(rows), most, &Budget::default());
        (repairs.len(), is_complete)
    };
    assert_eq!(list("M../.../..Z", 6), (6, true));
    assert_eq!(list("M../.../..Z", 5), (5, false));
    assert_eq!(list("M../.../..Z", 0), (0, false));
    assert_eq!(list("M./.Z", 1), (1, false));
    assert_eq!(list("M-Z", 1), (1, true));
}

#[test]
fn the_repair_of_another_plan_is_refused() {
    let repair = repaired(&plan("M..Z"), &Budget::default());
    let other = whole_plan(Size::new(2, 2).unwrap(), &mut Random::new(0));
    let refused = other.certainties(&Outcome::Repaired(repair), &Budget::default());
    assert_eq!(refused.unwrap_err().code(), "not-a-repair");
}
