//! Files appear whole or not at all, and broken streams cause no panic.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::shell::{Shell, sh};

#[test]
fn the_ending_chooses_the_format() {
    let shell = Shell::new();
    for command in [
        "lights solve examples/lights.txt",
        "lights generate 4x4",
        "pipes solve examples/pipes.txt",
        "pipes generate 5x5",
    ] {
        for (file, start) in [
            ("a.png", &b"\x89PNG"[..]),
            ("a.svg", b"<svg"),
            ("a.pbm", b"P"),
        ] {
            shell
                .run(&format!("rm -f {file}; gridmend {command} --output {file}"))
                .exits(0);
            assert!(
                fs::read(shell.path(file)).unwrap().starts_with(start),
                "{command} {file}"
            );
        }
    }
}

#[test]
fn a_bad_destination_is_refused_before_an_endless_search() {
    let shell = Shell::new();
    shell.run("mkdir folder.txt");
    for (file, reason) in [
        ("a.jpg", ".png"),
        ("missing/a.png", "no folder missing"),
        ("folder.txt", "it is a folder"),
    ] {
        shell
            .run(&format!(
                "gridmend lights solve --all-on 383x383 --time-limit none -o {file}"
            ))
            .is_refused(reason);
    }
    assert!(shell.files().is_empty());
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else() {
    let shell = Shell::new();
    shell
        .run("echo old > p.txt; ulimit -f 8; gridmend lights solve --all-on 500x500 --any -o p.txt")
        .is_refused("cannot write p.txt");
    assert_eq!(fs::read_to_string(shell.path("p.txt")).unwrap(), "old\n");
    assert_eq!(shell.files(), ["p.txt"]);
}

#[test]
fn an_unsolvable_board_writes_a_drawing_but_no_presses() {
    let shell = Shell::new();
    shell
        .run("gridmend lights solve examples/unsolvable.txt -o p.txt")
        .exits(1)
        .says("not written");
    shell
        .run("gridmend lights solve examples/unsolvable.txt -o p.svg")
        .exits(1);
    assert_eq!(shell.files(), ["p.svg"]);
}

#[test]
fn permissions_and_links_are_kept() {
    let shell = Shell::new();
    let script = "umask 022; echo old > real.txt; chmod 640 real.txt; ln -s real.txt link.txt
        gridmend lights solve --all-on 1x1 -o link.txt; gridmend lights solve --all-on 1x1 -o new.txt";
    shell.run(script).prints(0, "1\n1\n");
    let mode = |name| fs::metadata(shell.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("real.txt"), mode("new.txt")), (0o640, 0o644));
    assert!(shell.path("link.txt").is_symlink());
    shell.run("cmp real.txt new.txt").exits(0);
}

#[test]
fn a_named_pipe_is_written_and_not_replaced() {
    sh("mkfifo p.svg; gridmend lights solve --all-on 1x1 -o p.svg > /dev/null & grep -c '<svg' p.svg; wait; test -p p.svg").prints(0, "1\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let ran = sh(
        "{ gridmend lights solve --all-on 2000x2000 --any --json; echo exit $? >&2; } | head -c 2",
    );
    ran.prints(0, "{\"").says("exit 0");
    assert!(!ran.err.contains("error"), "{ran:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_a_full_standard_error_is_not() {
    for command in [
        "lights solve --all-on 3x3",
        "pipes solve examples/pipes.txt",
        "completions bash",
        "manual",
        "--help",
    ] {
        sh(&format!("gridmend {command} > /dev/full")).is_refused("cannot write standard output");
    }
    for lost in ["2> /dev/full", "2>&-"] {
        sh(&format!(
            "gridmend lights solve --each examples/pack.txt {lost}"
        ))
        .prints(1, "1\n4\n-1\n15\n");
        sh(&format!("gridmend lights solve missing.txt {lost}")).prints(2, "");
    }
}
