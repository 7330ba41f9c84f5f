//! `gridmend judge`, run as a user runs it.

mod export;
#[cfg(unix)]
mod stress;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

/// `line` is split at spaces.
fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridmend"));
    command
        .arg("judge")
        .args(line.split(' '))
        .current_dir(folder);
    command
}

fn run(command: &mut Command, input: &[u8]) -> Ran {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command may refuse its input before the end.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Ran {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn judge(line: &str, input: &str) -> Ran {
    run(&mut command(Path::new("."), line), input.as_bytes())
}

#[test]
fn an_unsolvable_board_is_an_answer_and_not_a_failure() {
    let ran = judge("solve poj-3279", "1 2\r\n1 0 \r\n");
    assert_eq!((ran.code, &*ran.out), (Some(0), "IMPOSSIBLE\n"));
}

#[test]
fn a_broken_rule_is_an_error_for_solve_and_a_no_for_validate() {
    for (line, code) in [("solve boj-14927", 2), ("validate boj-14927", 1)] {
        let ran = judge(line, "19\n");
        assert_eq!((ran.code, &*ran.out), (Some(code), ""));
        assert!(
            ran.err.contains("line 1, column 1: broken limit"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn validate_gives_the_broken_promise_as_json_and_wide_admits_it() {
    let ran = judge("validate boj-2931 --json", "1 3\nM.Z\n");
    assert!(
        ran.out
            .starts_with(r#"{"valid":false,"rule":"promise","line":2,"column":1,"#)
    );
    assert_eq!(
        judge("validate boj-2931 --wide", "1 3\nM.Z\n").code,
        Some(0)
    );
}

#[test]
fn an_input_past_the_limit_is_refused() {
    let ran = judge("solve uva-10309", &"\n".repeat(4_000_001));
    assert_eq!(ran.code, Some(2));
    assert!(ran.err.contains("4,000,000 bytes"), "{}", ran.err);
}

#[test]
fn a_fresh_seed_is_reported_and_gives_the_same_input_again() {
    let first = judge("generate boj-2931", "");
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(
        judge(&format!("generate boj-2931 --seed {seed}"), "").out,
        first.out
    );
}

#[test]
fn an_unknown_problem_lists_the_known_ones() {
    let ran = judge("solve boj-1000", "");
    assert_eq!(ran.code, Some(2));
    assert!(ran.err.contains("poj-1681"), "{}", ran.err);
}
