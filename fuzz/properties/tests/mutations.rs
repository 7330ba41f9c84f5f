//! A quick, seeded stand-in for the fuzzer: every seed, and random mutations of each.

use std::fs;
use std::panic::catch_unwind;
use std::path::Path;

use gridmend_core::Random;

/// What a mutation may insert, apart from random bytes and parts of other seeds.
const PIECES: [&str; 24] = [
    "\n",
    "\n\n",
    "\r",
    " ",
    "\t",
    ",",
    "/",
    "[",
    "]",
    "{",
    "\"",
    "#",
    "_",
    "0",
    "1",
    "2",
    "x",
    ":",
    "…",
    "—",
    "\u{200b}",
    "```",
    "99999999999999999999",
    "\x1b",
];

fn seeds(target: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../seeds")
        .join(target);
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn mutate(input: &mut Vec<u8>, other: &[u8], random: &mut Random) {
    let start = random.between(0, input.len());
    let end = input.len().min(start + [0, 1, 1, 8][random.below(4)]);
    let from = random.between(0, other.len());
    let replacement: &[u8] = match random.below(4) {
        0 => &[],
        1 => &[random.word() as u8],
        2 => PIECES[random.below(PIECES.len())].as_bytes(),
        _ => &other[from..random.between(from, other.len())],
    };
    input.splice(start..end, replacement.iter().copied());
}

fn fuzz(target: &str, rounds: usize, check: fn(&[u8]) -> bool) {
    let seeds = seeds(target);
    let check = |input: &[u8]| {
        catch_unwind(|| check(input))
            .unwrap_or_else(|_| panic!("failed on b\"{}\"", input.escape_ascii()))
    };
    assert!(seeds.iter().filter(|seed| check(seed)).count() > 0);
    let mut random = Random::new(1);
    let mut accepted = 0;
    for round in 0..rounds {
        let mut input = seeds[round % seeds.len()].clone();
        for _ in 0..random.between(1, 3) {
            mutate(&mut input, &seeds[random.below(seeds.len())], &mut random);
        }
        accepted += usize::from(check(&input));
    }
    assert!(
        0 < accepted && accepted < rounds,
        "{accepted} mutations were accepted"
    );
}

#[test]
fn mutated_boards_are_refused_or_read_back() {
    fuzz("boards", 2000, gridmend_properties::boards);
}

#[test]
fn mutated_plans_are_refused_or_read_back() {
    fuzz("plans", 3000, gridmend_properties::plans);
}

#[test]
fn mutated_wirings_are_refused_or_read_back() {
    fuzz("wirings", 3000, gridmend_properties::wirings);
}

#[test]
fn mutated_pictures_are_refused_or_read_back() {
    fuzz("pbm", 3000, gridmend_properties::pbm);
}

#[test]
fn mutated_flip_ids_are_refused_or_read_back() {
    fuzz("flip", 3000, gridmend_properties::flip);
}

#[test]
fn mutated_judge_inputs_are_refused_or_solved() {
    fuzz("judge", 2000, gridmend_properties::judge);
}

#[test]
fn mutated_graphs_are_refused_or_read_back() {
    fuzz("graphs", 3000, gridmend_properties::graphs);
}

#[test]
fn mutated_level_files_are_refused_or_read_back() {
    fuzz("levels", 3000, gridmend_properties::levels);
}

#[test]
fn mutated_source_code_is_refused_or_read_back() {
    fuzz("literals", 3000, gridmend_properties::literals);
}

#[test]
fn mutated_matrices_are_refused_or_read_back() {
    fuzz("matrices", 3000, gridmend_properties::matrices);
}
