//! `gridmend judge stress PROBLEM SOURCE`. Shell scripts stand in for a language where they can.

use std::fs;

use serde_json::Value;

use crate::shell::{Ran, Shell, sh};

const TABLE: &str = r#"
[shell]
endings = ["sh"]
compile = ["sh", "-n", "{source}"]
run = ["no-such-shell|sh", "{source}"]

[rust]
compile = ["no-such-rustc"]
"#;

const RIGHT: &str = "touch litter; gridmend judge solve 14927";

fn with_source(name: &str, source: &str) -> Shell {
    let shell = Shell::new();
    fs::write(shell.path("table.toml"), TABLE).unwrap();
    fs::write(shell.path(name), source).unwrap();
    shell
}

fn judge(shell: &Shell, words: &str) -> Ran {
    shell.run(&format!(
        "GRIDMEND_LANGUAGES=table.toml gridmend judge stress {words}"
    ))
}

fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

#[test]
fn a_source_runs_under_the_problems_limits_and_leaves_nothing_behind() {
    let shell = with_source("-my answer.sh", RIGHT);
    let ran = shell.run("mkdir tmp; TMPDIR=tmp gridmend judge stress 14927 './-my answer.sh' --cases 3 --languages table.toml && rmdir tmp");
    assert!(
        ran.out.starts_with("AC: 3 cases passed\nSlowest run: "),
        "{ran:?}"
    );
    assert!(
        ran.code == Some(0)
            && ran.out.contains("(limit 4 s)")
            && ran.out.contains("(limit 512 MB)"),
        "{ran:?}"
    );
    assert_eq!(shell.files().len(), 2);
}

#[test]
fn a_compile_error_is_a_verdict_in_the_compilers_words() {
    let ran = judge(&with_source("a.sh", "fi"), "14927 a.sh --json");
    assert_eq!((ran.code, &json(&ran)["verdict"]), (Some(1), &"CE".into()));
    assert!(
        json(&ran)["compiler_output"]
            .as_str()
            .unwrap()
            .contains("a.sh")
    );
}

#[test]
fn what_cannot_be_judged_is_a_usage_error_that_says_what_to_do() {
    let shell = with_source("a.rs", "");
    for (words, advice) in [
        ("a.rs", "rustup.rs"),
        ("a.rs --sanitize", "C and C++"),
        ("a.xyz", ".cpp"),
        ("b.rs", "cannot read b.rs"),
        ("-- g++ -O2 a.cpp", "source file is enough"),
        ("-- a.rs", "gridmend judge stress boj-14927 a.rs"),
    ] {
        judge(&shell, &format!("14927 {words}")).is_refused(advice);
    }
}

#[test]
fn a_tool_that_is_only_a_stub_is_missing_and_no_compile_error() {
    let shell = with_source("a.py", "");
    let tools = r#"mkdir bin; ln -s "$(command -v gridmend)" bin
        printf '#!/bin/sh\necho "Python was not found"; exit 49' > bin/python3; chmod +x bin/python3"#;
    shell.run(tools).exits(0);
    let stress = "PATH=bin bin/gridmend judge stress 14927 a.py --cases 1";
    shell.run(stress).is_refused("only a stub");
    shell
        .run("printf '#!/bin/sh\\necho 0' > bin/python; chmod +x bin/python")
        .exits(0);
    shell.run(stress).exits(0);
}

#[test]
fn a_command_is_warned_when_it_is_past_the_problems_own_limits() {
    let script = "dd if=/dev/zero of=/dev/null bs=30000000 count=1 2>/dev/null; exec gridmend judge solve 1222";
    let ran = sh(&format!(
        "gridmend judge stress 1222 --cases 1 -- sh -c '{script}'"
    ));
    assert!(
        ran.code == Some(0) && ran.err.contains("own memory limit is 10,000 KB"),
        "{ran:?}"
    );
}

#[test]
fn a_saved_failure_is_tried_first_and_can_be_run_alone() {
    let shell = with_source("a.sh", "echo 0");
    judge(&shell, "14927 a.sh --save kept --shrink-time 0").exits(1);
    fs::write(shell.path("kept/boj-14927-failed-2.in"), "19").unwrap();
    let again = judge(&shell, "14927 a.sh --save kept --shrink-time 0");
    assert!(
        again.out.starts_with("WA: wrong answer on a saved case\n")
            && again.err.contains("failed-2.in"),
        "{again:?}"
    );
    fs::write(shell.path("a.sh"), RIGHT).unwrap();
    let alone = judge(&shell, "14927 a.sh --case kept/boj-14927-failed-1.in");
    assert!(alone.out.starts_with("AC: 1 case passed\n"), "{alone:?}");
}

#[test]
fn the_language_follows_the_option_and_else_the_locale() {
    let shell = with_source("a.sh", "echo 0");
    let korean = judge(&shell, "14927 a.sh --lang ko --shrink-time 0 --explain").out;
    assert!(
        korean.starts_with("WA: 틀렸습니다") && korean.contains("풀이 과정"),
        "{korean}"
    );
    if cfg!(target_os = "linux") {
        let show = "LANGUAGE= LC_ALL=ko_KR.UTF-8 gridmend judge show 2931";
        assert!(sh(show).out.contains("예제 입력"));
        assert!(
            sh(&format!("{show} --lang en"))
                .out
                .contains("Sample input")
        );
    }
}

/// Each prints 0, which is right for a dark board, was saved as Notepad saves, and leans on
/// Baekjoon's macros, stack or files.
#[test]
#[ignore = "needs compilers; a language whose compiler is missing is passed over"]
fn every_built_in_language_compiles_and_runs() {
    for (name, source) in [
        (
            "my a.c",
            "#include <stdio.h>\nint main() { printf(\"%d\", BOJ - 1); }",
        ),
        (
            "my a.CPP",
            "#include \"support/bits/stdc++.h\"\n#include <bits/stdc++.h>\n\
             int deep(int n) { volatile int zero[99] = {}; return n ? deep(n - 1) * zero[n % 99] : 0; }\n\
             int main() { std::cout << deep(99999 * BOJ); }",
        ),
        (
            "14927 번.java",
            "package boj;\npublic class Sol { public static void main(String[] a) { System.out.println(Integer.getInteger(\"BOJ\") - Integer.getInteger(\"ONLINE_JUDGE\")); } }",
        ),
        ("14927 번.kt", "fun main() { println(0) }"),
        ("my a.rs", "fn main() { println!(\"0\"); }"),
        (
            "_a_test.go",
            "package main\nimport \"fmt\"\nfunc main() { fmt.Println(0) }",
        ),
        ("random.py", "import random\nprint(random.randrange(1))"),
        (
            "my a.js",
            "const deep = (n) => (n ? deep(n - 1) * 1 : 0);\n\
             console.log(deep(1e5 * require('fs').readFileSync('./dev/stdin', 'utf8')[0]))",
        ),
        (
            "my a.mjs",
            "import { createReadStream } from 'fs';\n\
             createReadStream('dev/stdin').on('data', () => console.log(0));",
        ),
    ] {
        let shell = with_source(name, &format!("\u{feff}{}", source.replace('\n', "\r\n")));
        let ran = shell.run(&format!("gridmend judge stress 14927 '{name}' --cases 1"));
        if ran.err.contains("not in PATH") {
            eprintln!("passed over {name}");
            continue;
        }
        assert_eq!(
            (ran.code, shell.files().len()),
            (Some(0), 2),
            "{name}: {ran:?}"
        );
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_sanitizer_names_the_line_of_a_bad_index() {
    for array in ["int a[2] = {};", "int *a = new int[2]();"] {
        let source = format!(
            "#include <cstdio>\nint main() {{ int n; {array} scanf(\"%d\", &n);\n  printf(\"%d\", a[n]); }}"
        );
        let ran = with_source("a.cpp", &source)
            .run("gridmend judge stress 14927 a.cpp --sanitize --shrink-time 0");
        assert!(
            ran.out.starts_with("RTE") && ran.out.contains("line 3 of a.cpp"),
            "{ran:?}"
        );
    }
}
