//! Levels, hints and packs.

use super::filling::plan_to_fill;
use super::reference::{damaged_plan, random_size, repairs};
use crate::pipes::deduce::lesson;
use crate::pipes::{EraseRange, GenerateOptions, Level, Plan, Puzzle, generate};
use crate::search::punctuality::assert_stops_in_time;
use crate::{Budget, Random, Stop};

fn request(count: usize, fill: bool) -> GenerateOptions {
    GenerateOptions {
        count: Some(count),
        fill,
        seed: 1,
        ..Default::default()
    }
}

fn pack(size: &str, request: &GenerateOptions) -> Vec<Puzzle> {
    let pack = generate(size.parse().unwrap(), request, |_| Budget::default()).unwrap();
    assert_eq!(
        (Some(pack.levels.len()), pack.stop),
        (request.count, None),
        "{request:?}"
    );
    pack.levels
}

fn level(plan: &Plan) -> Option<Level> {
    plan.level(&Budget::default())
}

#[test]
fn what_the_rules_deduce_holds_in_every_completion() {
    let (mut random, mut by_level) = (Random::new(8), [0; 4]);
    for round in 0..3_000 {
        let plan = match round % 2 {
            0 => plan_to_fill(5, &mut random),
            _ => damaged_plan(random_size(4, &mut random), &mut random),
        };
        let (all, level) = (repairs(&plan, false), level(&plan));
        assert!(level.is_none() || all.len() == 1, "\n{plan}");
        by_level[level.map_or(3, |level| level as usize)] += 1;
        let Some(last) = all.last() else { continue };
        let steps = lesson(&plan, last, &Budget::default());
        let deduced = steps.iter().take_while(|step| step.level().is_some());
        for added in deduced.filter_map(|step| step.placement(plan.size())) {
            assert!(
                all.iter().all(|blocks| blocks.contains(&added)),
                "{added}\n{plan}"
            );
        }
        let mut placed =
            Vec::from_iter(steps.iter().filter_map(|step| step.placement(plan.size())));
        placed.sort();
        assert_eq!(&placed, last, "\n{plan}");
    }
    assert!(by_level.iter().all(|&plans| plans > 0), "{by_level:?}");
}

#[test]
fn a_puzzle_of_a_level_has_that_level_and_one_completion_of_any_length() {
    for ((fill, cities), wanted) in [(false, false), (true, false), (true, true)]
        .into_iter()
        .flat_map(|kind| Level::ALL.map(|level| (kind, level)))
    {
        for erase in [None, Some(EraseRange::Rising(14, 17))] {
            let level_wanted = GenerateOptions {
                level: Some(wanted),
                erase,
                cities,
                ..request(4, fill)
            };
            for puzzle in pack("5x6", &level_wanted) {
                assert_eq!(puzzle.plan.cities().is_some(), cities || !fill);
                assert_eq!(
                    (level(&puzzle.plan), puzzle.level),
                    (Some(wanted), Some(wanted))
                );
                assert_eq!(
                    repairs(&puzzle.plan, false),
                    [puzzle.erased],
                    "\n{}",
                    puzzle.plan
                );
            }
        }
    }
}

#[test]
fn a_pack_rises() {
    let levels = Vec::from_iter(
        pack("8x8", &request(6, true))
            .iter()
            .filter_map(|puzzle| puzzle.level),
    );
    assert_eq!(levels, Level::ALL.map(|level| [level; 2]).concat());
    let erase = Some(EraseRange::Rising(4, 12));
    let rising = pack(
        "8x8",
        &GenerateOptions {
            erase,
            unique: true,
            ..request(5, false)
        },
    );
    assert_eq!(
        Vec::from_iter(rising.iter().map(|puzzle| puzzle.erased.len())),
        [4, 6, 8, 10, 12]
    );
}

#[test]
fn a_mirror_image_is_not_another_puzzle() {
    // The one loop of this size has corners and straight blocks, so one gap gives two puzzles.
    let request = GenerateOptions {
        erase: Some(EraseRange::Exactly(1)),
        ..request(3, true)
    };
    let pack = generate("2x3".parse().unwrap(), &request, |_| Budget::default()).unwrap();
    assert_eq!((pack.levels.len(), pack.stop), (2, Some(Stop::GaveUp)));
}

#[test]
fn a_size_without_a_loop_is_refused_but_has_a_flow_between_cities() {
    for size in ["1x8", "3x3"] {
        let refused = generate(size.parse().unwrap(), &request(1, true), |_| {
            Budget::default()
        });
        assert_eq!(refused.unwrap_err().code(), "no-loop");
        let made = pack(
            size,
            &GenerateOptions {
                cities: true,
                ..request(1, true)
            },
        );
        assert_eq!(repairs(&made[0].plan, false).len(), 1);
    }
}

#[test]
fn hints_lead_to_the_end_within_the_level() {
    for puzzle in [false, true]
        .into_iter()
        .flat_map(|fill| pack("7x7", &request(6, fill)))
    {
        let (mut now, budget) = (puzzle.plan.clone(), Budget::default());
        let known = puzzle.plan.solve(&budget).unwrap();
        while let Some(hint) = puzzle
            .plan
            .review(&now, Some(&known), &budget)
            .unwrap()
            .next
        {
            assert!(
                hint.level.is_some() && hint.level <= puzzle.level && !hint.reasons.is_empty(),
                "\n{now}"
            );
            now = now.with_blocks(&[hint.block]).unwrap();
        }
        assert_eq!(now, puzzle.plan.with_blocks(&puzzle.erased).unwrap());
    }
}

#[test]
fn making_puzzles_stops_in_time() {
    let hard = GenerateOptions {
        level: Some(Level::Hard),
        ..request(1, true)
    };
    let unique = GenerateOptions {
        erase: Some(EraseRange::Exactly(15_000)),
        unique: true,
        ..Default::default()
    };
    for (size, request) in [("120x120", hard), ("200x200", unique)] {
        let size = size.parse().unwrap();
        assert_stops_in_time(|budget| generate(size, &request, |_| budget.clone()).unwrap().stop);
    }
}
