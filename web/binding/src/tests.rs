//! The calls that do more than convert, tried through their JSON as the page uses them.

use gridmend_core::Random;
use serde_json::{Value, json};

use crate::puzzle::Rules;

fn call(name: &str, request: Value) -> Value {
    let part = match name {
        "solvePipes" | "review" | "generatePipes" => crate::call_mender,
        _ => crate::call_solver,
    };
    serde_json::from_str(&part(name, &request.to_string())).unwrap()
}

fn reply(name: &str, request: Value) -> Value {
    let mut answer = call(name, request);
    assert_eq!(answer["refusal"], Value::Null);
    answer["reply"].take()
}

fn lights(side: usize, colors: u16, cells: Vec<Option<usize>>) -> Value {
    let rules = Rules {
        colors,
        ..Rules::default()
    };
    json!({"board": {"rows": side, "columns": side, "cells": cells}, "rules": rules})
}

fn solve_lights(puzzle: &Value) -> Value {
    reply("solveLights", json!({"puzzle": puzzle, "seconds": 600}))
}

fn plan(rows: &str) -> Value {
    let cells: Vec<char> = rows.chars().filter(|&mark| mark != '/').collect();
    let height = rows.split('/').count();
    json!({"rows": height, "columns": cells.len() / height, "cells": cells})
}

#[test]
fn an_answer_carried_through_presses_agrees_with_a_new_search() {
    let mut random = Random::new(1);
    let (mut proven, mut unproven, mut witnesses) = (0, 0, 0);
    for _ in 0..60 {
        let (side, colors) = (random.between(2, 5), random.between(2, 4));
        let cells = (0..side * side).map(|_| Some(random.below(colors)));
        let mut puzzle = lights(side, colors as u16, cells.collect());
        if random.chance(3, 4) {
            let request = json!({"puzzle": puzzle, "difficulty": "easy", "seed": random.below(99)});
            puzzle["board"] = reply("generateLights", request);
        }
        let mut known = solve_lights(&puzzle);
        for _ in 0..6 {
            let cell = random.below(side * side);
            let mut after = reply(
                "press",
                json!({"puzzle": puzzle, "cell": cell, "known": known}),
            );
            (puzzle["board"], known) = (after["board"].take(), after["known"].take());
            let fresh = solve_lights(&puzzle);
            let (carried, fewest) = (&known["solution"], fresh["solution"]["count"].as_u64());
            if fewest.is_none() {
                let rest = |key: &str| known["witness"][key].as_u64().unwrap() % colors as u64;
                assert_ne!(rest("sum"), rest("goalSum"));
                witnesses += 1;
            } else if carried["proven"] == true {
                assert_eq!(known, fresh);
                proven += 1;
            } else {
                assert!(carried["lowerBound"].as_u64() <= fewest);
                let request =
                    json!({"puzzle": puzzle, "presses": carried["presses"], "step": side});
                assert_eq!(
                    reply("chase", request)["board"]["cells"],
                    json!(vec![0; side * side])
                );
                unproven += 1;
            }
        }
    }
    assert!(proven > 0 && unproven > 0 && witnesses > 0);
}

#[test]
fn a_search_that_runs_out_of_time_keeps_the_known_answer() {
    let puzzle = lights(39, 2, vec![Some(1); 39 * 39]);
    let known = solve_lights(&puzzle);
    let again = reply(
        "solveLights",
        json!({"puzzle": puzzle, "seconds": 0, "known": known}),
    );
    assert_eq!(again, known);
}

#[test]
fn harder_puzzles_need_more_presses() {
    let mut puzzle = lights(5, 2, vec![Some(0); 25]);
    let counts = ["easy", "medium", "hard"].map(|level| {
        let request = json!({"puzzle": puzzle, "difficulty": level, "seed": 1});
        puzzle["board"] = reply("generateLights", request);
        solve_lights(&puzzle)["solution"]["count"].take()
    });
    assert_eq!(counts, [4, 7, 11]);
}

#[test]
fn a_new_puzzle_keeps_the_holes_and_can_be_solved() {
    let mut puzzle = lights(4, 3, (0..16).map(|cell| (cell != 5).then_some(0)).collect());
    let request = json!({"puzzle": puzzle, "difficulty": "hard", "seed": 1});
    puzzle["board"] = reply("generateLights", request);
    assert_eq!(puzzle["board"]["cells"][5], Value::Null);
    assert!(solve_lights(&puzzle)["solution"]["count"].as_u64() > Some(0));
    assert_eq!(
        reply("press", json!({"puzzle": puzzle, "cell": 5})),
        Value::Null
    );
}

#[test]
fn a_drag_lays_straights_corners_and_crossings() {
    let lay = |rows, path: &[usize]| reply("lay", json!({"plan": plan(rows), "path": path}));
    assert_eq!(lay("M../..Z", &[0, 1, 4, 5]), plan("M4./.2Z"));
    assert_eq!(lay("M.|.Z", &[0, 1, 2, 3, 4]), plan("M-+-Z"));
    assert_eq!(lay("M../..Z", &[1, 2]), plan("M-4/..Z"));
    assert_eq!(lay("M...Z/.....", &[0, 1, 6, 1, 2]), plan("M--.Z/....."));
    let given = plan("M.|.Z");
    let playing = json!({"plan": given, "path": [0, 1, 2, 3, 4], "fixed": given});
    assert_eq!(reply("lay", playing), plan("M-|-Z"));
}

#[test]
fn a_review_accepts_any_smallest_repair_and_finds_the_rest_wrong() {
    let start = plan("M../.../..Z");
    let repair = reply("solvePipes", json!({"puzzle": start, "seconds": 600}))["repair"].take();
    let review = |now| {
        reply(
            "review",
            json!({"start": start, "now": plan(now), "repair": repair}),
        )
    };
    let right = |cell, mark| json!({"mistakes": [], "next": {"cell": cell, "mark": mark}});
    assert_eq!(review("M-./.../..Z"), right(2, "4"));
    assert_eq!(review("M../|../..Z"), right(6, "2"));
    assert_eq!(review("M../.+./..Z")["mistakes"], json!([4]));
    assert_eq!(
        review("M-./|../..Z")["mistakes"].as_array().map(Vec::len),
        Some(1)
    );
}

#[test]
fn a_malformed_request_is_refused() {
    let short = json!({"rows": 2, "columns": 2, "cells": ["M", "Z"]});
    for (name, request) in [("inspect", short), ("press", json!(3)), ("fly", json!({}))] {
        assert_eq!(call(name, request)["refusal"]["code"], "unworded");
    }
}
