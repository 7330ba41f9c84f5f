//! Ctrl-C. The tests wait for the right moment by watching `/proc`, and not by the clock.
#![cfg(target_os = "linux")]

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::shell::{Ran, Shell, sh};

fn start(shell: &Shell, arguments: &str) -> Child {
    // A background job ignores Ctrl-C, and so would its children. A handler is not passed on.
    signal_hook::flag::register_conditional_default(SIGINT, Arc::new(true.into())).unwrap();
    let mut command = shell.command(&format!("exec gridmend {arguments}"));
    command.stdin(Stdio::piped()).spawn().unwrap()
}

/// Sends `signal` once `is_ready` says so of the process's status page.
fn signal_when(child: &mut Child, signal: i32, is_ready: impl Fn(&str) -> bool) {
    let page = format!("/proc/{}/status", child.id());
    while !is_ready(&fs::read_to_string(&page).unwrap()) {
        assert_eq!(child.try_wait().unwrap(), None, "it ended too early");
        thread::sleep(Duration::from_millis(2));
    }
    sh(&format!("kill -{signal} {}", child.id())).exits(0);
}

fn is_searching(status: &str) -> bool {
    let caught = status
        .lines()
        .find_map(|line| line.strip_prefix("SigCgt:\t"));
    let mask = u64::from_str_radix(caught.unwrap(), 16).unwrap();
    status.contains("Name:\tgridmend") && mask & 1 << (SIGINT - 1) != 0
}

#[test]
fn ctrl_c_ends_a_search_with_what_is_known() {
    let shell = Shell::new();
    shell
        .run("gridmend lights generate 383x383 --count 2 --seed 1 -o pack.txt")
        .exits(0);
    shell
        .run("gridmend pipes generate 80x80 --erase 4000 --seed 1 -o plan.txt")
        .exits(0);
    for search in [
        "lights solve --all-on 383x383",
        "lights solve --each pack.txt",
        "pipes solve plan.txt",
    ] {
        let mut child = start(&shell, &format!("{search} --time-limit none --threads 1"));
        signal_when(&mut child, SIGINT, is_searching);
        Ran::from(child.wait_with_output().unwrap())
            .exits(3)
            .says("interrupted");
    }
}

#[test]
fn ctrl_c_while_waiting_for_input_just_ends() {
    let shell = Shell::new();
    let mut child = start(&shell, "lights solve");
    let _held_open = child.stdin.take();
    signal_when(&mut child, SIGINT, |status| {
        status.contains("Name:\tgridmend") && status.contains("State:\tS")
    });
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}

#[test]
fn a_signal_during_a_write_leaves_the_old_file_and_nothing_else() {
    let shell = Shell::new();
    fs::write(shell.path("p.txt"), "old").unwrap();
    for signal in [SIGINT, SIGTERM] {
        let mut child = start(
            &shell,
            "lights solve --all-on 30000x30000 --any --time-limit none -o p.txt",
        );
        signal_when(&mut child, signal, |_| {
            shell
                .files()
                .iter()
                .any(|name| name.starts_with(".gridmend"))
        });
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!(shell.files(), ["p.txt"]);
        assert_eq!(fs::read_to_string(shell.path("p.txt")).unwrap(), "old");
    }
}
