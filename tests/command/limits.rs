//! Input past a limit is refused with the limit named, and the manual lists every limit.

use std::fs;

use crate::shell::{PROJECT, sh};

#[test]
fn enormous_and_endless_input_is_refused_within_a_cap_on_memory() {
    for (line, limit) in [
        (
            "echo 100000000000 100000000000 | gridmend lights solve",
            "rows or columns",
        ),
        (
            "echo 100000000000 100000000000 | gridmend pipes solve",
            "rows or columns",
        ),
        (
            "printf 'P4 9000000 9000000 ' | gridmend lights solve",
            "cells",
        ),
        (
            "yes OOOOOOOO | tr -d '\\n' | gridmend lights solve",
            "bytes in a line",
        ),
        ("yes O | gridmend lights solve", "rows or columns"),
        ("yes . | gridmend pipes check", "rows or columns"),
        ("yes '' | gridmend lights solve", "blank lines"),
        (
            "yes 'O\n' | gridmend lights solve --each",
            "levels in a pack",
        ),
        ("yes '[' | gridmend lights solve", "nesting"),
        (
            "gridmend lights solve --all-on 9999999x9999999",
            "all-on board",
        ),
        ("gridmend lights solve --all-on 30000x30000 -o a.png", "PNG"),
        ("gridmend lights solve --all-on 3000x3000 -o a.svg", "SVG"),
        ("gridmend lights solve --threads 99999", "threads"),
        ("gridmend lights generate 1000x1000 --count 5000", "cells"),
        ("gridmend pipes generate 99999x99999", "cells"),
    ] {
        // Only Linux lets a shell cap the address space. Elsewhere the refusal alone is tested.
        let cap = match cfg!(target_os = "linux") {
            true => "ulimit -v 1000000;",
            false => "",
        };
        let ran = sh(&format!("{cap} {line}"));
        ran.says("the limit is").is_refused(limit);
    }
}

#[test]
fn the_manual_lists_every_limit_with_its_value() {
    let read = |path| fs::read_to_string(format!("{PROJECT}/{path}"));
    // A packaged crate does not hold the library's source.
    let Ok(source) = read("crates/core/src/limits.rs") else {
        return assert!(read("Cargo.toml.orig").is_ok());
    };
    let mut in_source: Vec<(String, String)> = source
        .split("\npub const ")
        .skip(1)
        .map(|item| {
            let (name, rest) = item.split_once(':').unwrap();
            let call = rest.split(';').next().unwrap();
            (name.into(), digits(call.rsplit('"').next().unwrap()))
        })
        .collect();
    let mut in_manual: Vec<(String, String)> = read("docs/limits.md")
        .unwrap()
        .lines()
        .filter_map(|row| match row.split('|').collect::<Vec<_>>()[..] {
            ["", _, most, name, ""] if name.contains('`') => {
                Some((name.trim_matches([' ', '`']).into(), digits(most)))
            }
            _ => None,
        })
        .collect();
    in_source.sort();
    in_manual.sort();
    assert!(!in_source.is_empty());
    assert_eq!(in_manual, in_source);
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_the_system_refuses_is_an_error_and_no_crash() {
    let capped = |line| sh(&format!("ulimit -v 600000; gridmend {line}"));
    capped("pipes generate 30000x30000 --seed 1").is_refused("memory");
    // Whether so many threads fit depends on the cores.
    let ran = capped("lights solve --all-on 61x61 --threads 1024");
    assert!(matches!(ran.code, Some(0 | 2)), "{ran:#?}");
}

#[test]
fn a_search_that_gives_up_does_not_blame_the_clock() {
    let plan = "gridmend pipes generate 25x25 --erase 350 --seed 1";
    let ran = sh(&format!(
        "{plan} | gridmend pipes solve --memory-limit 1 --all --time-limit 1000"
    ));
    ran.exits(3).says("needs more than 1 MB");
    let ran = sh("gridmend pipes generate 5x5 --erase 20 --unique --seed 1 --time-limit 1000");
    ran.exits(3).says("gave up");
}
