//! What scripts rely on in `gridmend pipes`.

use crate::shell::{Shell, sh};

#[test]
fn standard_output_holds_the_blocks_alone() {
    assert_eq!(
        sh("gridmend pipes solve examples/pipes.txt")
            .prints(0, "2 4 4\n")
            .err,
        ""
    );
    sh("echo M-Z | gridmend pipes solve").prints(0, "");
    sh("echo 'M|Z' | gridmend pipes solve")
        .prints(1, "")
        .says("row 1, column 2");
}

#[test]
fn json_has_its_keys_in_the_promised_order() {
    sh("echo M-.Z | gridmend pipes solve --json --all").prints(
        0,
        concat!(
            r#"{"solvable":true,"count":1,"proven":true,"lower_bound":1,"flow_length":2,"#,
            r#""blocks":[{"row":1,"column":3,"block":"-"}],"#,
            r#""unique":true,"level":"easy","all_listed":true,"repairs":[[{"row":1,"column":3,"block":"-"}]]}"#,
            "\n"
        ),
    );
    sh("echo M-Z | gridmend pipes check --json")
        .prints(0, "{\"complete\":true,\"fault_count\":0,\"faults\":[]}\n");
    let impossible = sh("echo 'M|Z' | gridmend pipes solve --json");
    let start = r#"{"solvable":false,"fault_count":2,"faults":[{"row":1,"column":2,"kind":"off-edge","message":"#;
    assert!(impossible.exits(1).out.starts_with(start), "{impossible:?}");
}

#[test]
fn all_lists_repairs_up_to_a_stated_number() {
    let list = |most| {
        sh(&format!(
            "echo M../.../..Z | gridmend pipes solve --all --most {most}"
        ))
    };
    assert_eq!(
        list(6).exits(0).says("no other").out.split("\n\n").count(),
        6
    );
    assert_eq!(list(5).exits(0).says("--most").out.split("\n\n").count(), 5);
}

#[test]
fn the_written_plan_is_complete() {
    let shell = Shell::new();
    shell.run("gridmend pipes check examples/gaps.txt").exits(1);
    shell
        .run("gridmend pipes solve examples/gaps.txt -o whole.txt")
        .exits(0);
    shell.run("gridmend pipes check whole.txt").prints(0, "");
}

#[test]
fn a_puzzle_to_fill_keeps_its_rule_in_json() {
    sh("gridmend pipes generate 2x2 --fill --seed 1 --json | gridmend pipes solve")
        .prints(0, "1 1 1\n1 2 4\n2 1 2\n2 2 3\n");
}

#[test]
fn a_seed_always_gives_the_same_plan() {
    sh("gridmend pipes generate 3x5 --erase 2 --seed 1 --json").prints(
        0,
        concat!(
            r#"{"seed":1,"plan":[".1Z1M",".31+.","2-323"],"#,
            r#""erased":[{"row":2,"column":1,"block":"1"},{"row":2,"column":5,"block":"4"}]}"#,
            "\n"
        ),
    );
}

#[test]
fn a_unique_puzzle_has_one_smallest_repair() {
    sh("gridmend pipes generate 8x8 --erase 12 --unique --seed 5 | gridmend pipes solve --all")
        .exits(0)
        .says("1 repair of 12 blocks; there is no other");
}

#[test]
fn a_search_without_time_says_what_is_proven() {
    sh("gridmend pipes generate 60x60 --erase 2000 --seed 1 | gridmend pipes solve --time-limit 0")
        .exits(3)
        .says("lower bound")
        .says("--time-limit");
}
