//! `gridmend judge`, run from a shell as a user runs it.
#![cfg(unix)]

mod export;
mod learning;
#[allow(dead_code, reason = "the command's tests use the rest")]
#[path = "../command/shell.rs"]
mod shell;
mod sources;
mod stress;

use shell::sh;

#[test]
fn an_unsolvable_board_is_an_answer_and_not_a_failure() {
    sh(r"printf '1 2\r\n1 0 \r\n' | gridmend judge solve poj-3279").prints(0, "IMPOSSIBLE\n");
}

#[test]
fn a_broken_rule_is_an_error_for_solve_and_a_no_for_validate() {
    for (command, code) in [("solve", 2), ("validate", 1)] {
        sh(&format!("echo 19 | gridmend judge {command} boj-14927"))
            .prints(code, "")
            .says("line 1, column 1: broken limit");
    }
}

#[test]
fn validate_gives_the_broken_promise_as_json_and_wide_admits_it() {
    let validate = r"printf '1 3\nM.Z\n' | gridmend judge validate boj-2931";
    let json = sh(&format!("{validate} --json")).out;
    assert!(json.starts_with(r#"{"valid":false,"rule":"promise","line":2,"column":1,"#));
    sh(&format!("{validate} --wide")).exits(0);
}

#[test]
fn an_input_past_the_limit_is_refused() {
    sh("yes '' | head -c 4000001 | gridmend judge solve uva-10309").is_refused("4,000,000 bytes");
}

#[test]
fn a_fresh_seed_is_reported_and_gives_the_same_input_again() {
    let first = sh("gridmend judge generate boj-2931");
    let seed = first.err.split_whitespace().last().unwrap();
    sh(&format!("gridmend judge generate boj-2931 --seed {seed}")).prints(0, &first.out);
}

#[test]
fn an_unknown_problem_lists_the_known_ones() {
    sh("gridmend judge solve boj-1000").is_refused("poj-1681");
}
