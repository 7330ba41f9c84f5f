//! The row of bulbs against brute force, and against the usual mistakes.

use super::*;

fn right(input: &str) -> String {
    problem("2138").solve(input.as_bytes()).unwrap()
}

#[test]
fn every_short_row_has_the_answer_that_brute_force_gives() {
    for length in 2..=8 {
        let (all, start) = ((1u32 << length) - 1, 0b1001_0110 >> (8 - length));
        for goal in 0..=all {
            let works =
                |&presses: &u32| (start ^ presses ^ presses << 1 ^ presses >> 1) & all == goal;
            let fewest = (0..=all)
                .filter(works)
                .map(|it| it.count_ones() as i32)
                .min();
            let input = format!("{length}\n{start:0length$b}\n{goal:0length$b}\n");
            assert_eq!(right(&input), format!("{}\n", fewest.unwrap_or(-1)));
        }
    }
}

#[test]
fn a_short_array_shrinks_to_its_length_and_is_named() {
    let short = |input: &str| match input.lines().nth(1).unwrap().len() {
        ..=500 => right(input),
        _ => String::new(),
    };
    let report = report_on("2138", 0, Scope::Stated, short);
    assert!(
        reasons(&report).contains("at least 501 bulbs"),
        "{}",
        reasons(&report)
    );
}
