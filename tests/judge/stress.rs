use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::shell::{Ran, Shell, sh};

fn stress_in(shell: &Shell, options: &str, script: &str) -> Command {
    let line = format!(r#"exec gridmend judge stress {options} --seed 1 -- sh -c "$SCRIPT""#);
    let mut command = shell.command(&line);
    command.env("SCRIPT", script);
    command
}

fn stress(options: &str, script: &str) -> Ran {
    stress_in(&Shell::new(), options, script)
        .output()
        .unwrap()
        .into()
}

#[test]
fn a_right_program_passes_despite_crlf_and_trailing_spaces() {
    let script = r#"gridmend judge solve poj-3279 | awk '{ printf "%s \r\n", $0 }'"#;
    let ran = stress("poj-3279 --cases 20 --json", script);
    assert!(
        ran.out.starts_with(r#"{"verdict":"AC","cases":20,"#),
        "{ran:?}"
    );
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    for (options, script, verdict) in [
        ("", r"printf '\377'", "WA"),
        ("", "echo 0; exit 3", "RTE"),
        ("", "kill -ABRT $$", "RTE"),
        ("", "yes", "OLE"),
        (" --time-limit 0.1", "sleep 60 & wait", "TLE"),
        #[cfg(target_os = "linux")]
        (
            " --memory-limit 30",
            "dd if=/dev/zero bs=60M count=1 | sleep 60",
            "MLE",
        ),
    ] {
        let ran = stress(&format!("boj-14939 --json{options}"), script);
        let report: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(
            (ran.code, report["verdict"].as_str()),
            (Some(1), Some(verdict))
        );
        assert_eq!(report["expected"], "0\n");
    }
}

#[test]
fn a_missing_command_is_a_usage_error() {
    sh("gridmend judge stress boj-14939 -- ./no-such-program")
        .is_refused("cannot run `./no-such-program`");
}

#[test]
fn what_the_program_prints_is_cut_and_cannot_steer_the_terminal() {
    let ran = stress(
        "boj-14939",
        r"printf '\033[2J'; yes | head -n 9999 | tee /dev/stderr; printf '%9999s\007' last >&2",
    );
    assert!(!ran.out.contains(|c: char| c.is_control() && c != '\n'));
    assert!(
        ran.out.contains("last") && ran.out.lines().count() < 150,
        "{}",
        ran.out
    );
}

#[test]
fn the_printed_command_repeats_the_run() {
    let first = stress(
        "boj-14927 --cases 50 --time-limit 2.5",
        "echo '0' # it's \"$HOME\"\n",
    );
    let (_, repeat) = first.out.split_once("To repeat this run:\n").unwrap();
    let without_times = |report: &str| {
        String::from_iter(report.lines().filter(|line| !line.starts_with("Slowest")))
    };
    assert_eq!(without_times(&sh(repeat).out), without_times(&first.out));
}

#[test]
fn a_saved_case_takes_a_free_name_and_is_not_saved_twice() {
    let shell = Shell::new();
    let file = |name: &str| shell.path(&format!("boj-14927-failed-{name}"));
    fs::write(file("1.out"), "mine").unwrap();
    for _ in 0..2 {
        stress_in(&shell, "boj-14927 --save .", "echo 1")
            .output()
            .unwrap();
    }
    let texts = ["1.out", "2.in", "2.out"].map(|name| fs::read_to_string(file(name)).unwrap());
    assert_eq!(texts, ["mine", "2\n0 0\n0 0\n", "0\n"]);
    assert_eq!(shell.files().len(), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_an_interrupt() {
    use std::path::Path;
    use std::time::{Duration, Instant};
    // A background job ignores these, and so would its children. A handler is not passed on.
    for signal in [libc::SIGINT, libc::SIGHUP, libc::SIGQUIT] {
        signal_hook::flag::register_conditional_default(signal, std::sync::Arc::new(true.into()))
            .unwrap();
    }
    for signal in ["-INT", "-TERM", "-HUP", "-QUIT"] {
        let shell = Shell::new();
        let script = "setsid sleep 60 & echo $$ $! > draft; mv draft ids; wait";
        let judge = stress_in(&shell, "boj-14939", script).spawn().unwrap();
        let (ids, started) = (shell.path("ids"), Instant::now());
        while !ids.exists() && started.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(5));
        }
        shell.run(&format!("kill {signal} {}", judge.id())).exits(0);
        let output = judge.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(3));
        assert!(output.stdout.starts_with(b"stopped: 0 of 200 cases"));
        for id in fs::read_to_string(ids).unwrap().split_whitespace() {
            assert!(
                !Path::new("/proc").join(id).exists(),
                "{id} outlived {signal}"
            );
        }
    }
}
