//! Laying pipe, and reviewing what a player has laid.

use serde_json::json;

use super::json::given;
use super::reference::smallest_repairs;
use super::{plan, winding};
use crate::pipes::{Block, Placement, lay};
use crate::{Budget, Random};

/// The rows after a drag through these rows of the middle column.
fn laid(rows: [&str; 3], path: &[usize]) -> Vec<String> {
    let path = Vec::from_iter(path.iter().map(|row| json!({"row": row, "column": 1})));
    lay(&given(json!({"plan": rows, "path": path}))).unwrap()
}

#[test]
fn a_drag_crosses_a_pipe_that_it_starts_or_ends_on() {
    assert_eq!(laid([".M.", "---", "..."], &[0, 1]), [".M.", "-+-", "..."]);
    assert_eq!(laid(["...", "---", "..."], &[1, 2]), ["...", "-+-", "..."]);
    assert_eq!(laid(["...", "--.", "..."], &[1, 2]), ["...", "-4.", "..."]);
}

#[test]
fn a_drag_lays_only_what_was_drawn() {
    assert_eq!(
        laid(["...", "...", "..."], &[0, 1, 2]),
        ["...", ".|.", "..."]
    );
    assert_eq!(
        laid(["-..", "...", "-.."], &[0, 1, 2]),
        ["-4.", ".|.", "-.."]
    );
    assert_eq!(
        laid(["M..", "...", "..."], &[0, 1, 2, 1]),
        ["M4.", "...", "..."]
    );
}

#[test]
fn a_drag_back_to_its_start_closes_the_loop() {
    let corners = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)];
    let path = corners.map(|(row, column)| json!({"row": row, "column": column}));
    let rows = lay(&given(json!({"plan": ["..", ".."], "path": path})));
    assert_eq!(rows.unwrap(), ["14", "23"]);
}

/// The numbers of mistakes, of unfinished crossings, and of blocks left.
fn reviewed(start: &str, now: &str) -> (usize, usize, u64) {
    let review = plan(start)
        .review(&plan(now), None, &Budget::default())
        .unwrap();
    (
        review.mistakes.len(),
        review.unfinished.len(),
        review.left.unwrap(),
    )
}

#[test]
fn another_smallest_repair_is_no_mistake_but_a_detour_is() {
    let played = ["M-./.../..Z", "M../|../..Z", "M../..4/..Z", "M.1/.../..Z"];
    let counts = played.map(|now| reviewed("M../.../..Z", now));
    assert_eq!(counts, [(0, 0, 2), (0, 0, 2), (0, 0, 2), (1, 0, 3)]);
}

#[test]
fn half_a_crossing_is_unfinished_and_a_wrong_block_is_no_progress() {
    for (now, expected) in [
        ("..1-M/1-|4./Z.23.", (0, 1, 1)),
        ("..1-M/1--4./Z.23.", (0, 1, 1)),
        ("..1-M/1-34./Z.23.", (1, 0, 1)),
        ("-.1-M/1-+4./Z.23.", (1, 0, 0)),
    ] {
        assert_eq!(reviewed("..1-M/1-.4./Z.23.", now), expected, "{now}");
    }
}

#[test]
fn any_part_of_any_smallest_repair_has_no_mistake() {
    let (mut random, mut halves) = (Random::new(4), 0);
    for start in (0..150).map(|seed| winding(6, 15, seed)) {
        for repair in smallest_repairs(&start) {
            let mut placed: Vec<Placement> = repair.clone();
            placed.retain(|_| random.chance(2, 3));
            for added in placed
                .iter_mut()
                .filter(|added| added.block == Block::Cross)
            {
                (added.block, halves) = (Block::ALL[random.below(2)], halves + 1);
            }
            let now = start.with_blocks(&placed).unwrap();
            let review = start.review(&now, None, &Budget::default()).unwrap();
            assert_eq!(review.mistakes, [], "\n{start}\n{now}");
            let left = repair.len() - placed.len() + review.unfinished.len();
            assert_eq!(review.left, Some(left as u64), "\n{start}\n{now}");
        }
    }
    assert!(halves > 30, "{halves}");
}
