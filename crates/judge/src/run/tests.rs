//! Both runners against programs that misbehave.

use std::io;
use std::process::Command;

use std::time::Duration;

use super::runner::system;
use super::{Program, portable};
use crate::execution::{Ending, Limits, Run};

type Runner = fn(&Program, &str, Limits, &dyn Fn() -> bool) -> io::Result<Option<Run>>;

const RUNNERS: [Runner; 2] = [system::run, portable::run];

fn shell(script: &str) -> Program {
    Program::find(["sh", "-c", script]).unwrap()
}

fn run_within(runner: Runner, script: &str, limits: Limits) -> Run {
    let run = runner(&shell(script), "input\n", limits, &|| false);
    run.unwrap().unwrap()
}

fn run(runner: Runner, script: &str) -> Run {
    run_within(runner, script, Limits::default())
}

fn brief() -> Limits {
    Limits {
        time: Duration::from_millis(200),
        ..Limits::default()
    }
}

/// The processes that still run, out of those whose IDs were printed.
fn survivors(printed: &[u8]) -> Vec<String> {
    let ids = String::from_utf8_lossy(printed).trim().replace('\n', ",");
    assert!(!ids.is_empty());
    let listing = Command::new("ps")
        .args(["-o", "stat=,pid=", "-p", &ids])
        .output();
    let listing = String::from_utf8(listing.unwrap().stdout).unwrap();
    let running = listing.lines().filter(|line| !line.starts_with('Z'));
    running.map(str::to_owned).collect()
}

#[test]
fn both_streams_and_the_exit_code_come_back() {
    for runner in RUNNERS {
        let run = run(runner, r"cat; printf '\377' >&2; exit 3");
        assert_eq!(run.output, b"input\n");
        assert_eq!(run.errors, [255]);
        assert_eq!(run.ending.to_string(), "exited with code 3");
    }
}

#[test]
fn the_stack_is_larger_than_the_usual_eight_megabytes() {
    for runner in RUNNERS {
        let kilobytes = String::from_utf8(run(runner, "ulimit -s").output).unwrap();
        assert!(
            kilobytes
                .trim()
                .parse()
                .is_ok_and(|size: u64| size > 60_000)
                || kilobytes == "unlimited\n"
        );
    }
}

#[test]
fn death_by_a_signal_is_named() {
    for runner in RUNNERS {
        let ending = run(runner, "kill -SEGV $$").ending.to_string();
        assert!(ending.contains("SIGSEGV"), "{ending}");
    }
}

#[test]
fn input_that_is_never_read_blocks_nothing() {
    for runner in RUNNERS {
        let input = "0".repeat(1 << 20);
        let run = runner(&shell("echo 1"), &input, Limits::default(), &|| false);
        assert_eq!(run.unwrap().unwrap().output, b"1\n");
    }
}

#[test]
fn a_hang_runs_out_of_time_whatever_it_does_with_its_streams() {
    for runner in RUNNERS {
        for script in [
            "sleep 60",
            "exec sleep 60 >&- 2>&-",
            "yes >&2",
            "kill -STOP $$",
        ] {
            assert_eq!(
                run_within(runner, script, brief()).ending,
                Ending::OutOfTime
            );
        }
    }
}

#[test]
fn a_flood_of_output_is_cut_at_the_limit() {
    for runner in RUNNERS {
        let run = run(runner, "yes");
        assert_eq!(
            (run.ending, run.output.len()),
            (Ending::Flooded, Limits::OUTPUT)
        );
    }
}

#[test]
fn only_the_end_of_standard_error_is_kept() {
    for runner in RUNNERS {
        let run = run(runner, "yes | head -n 3000000 >&2; echo last >&2; echo 7");
        assert_eq!(run.output, b"7\n");
        assert!(run.errors.ends_with(b"y\nlast\n") && run.errors.len() <= 4096);
    }
}

#[test]
fn an_unwanted_run_is_given_up() {
    for runner in RUNNERS {
        let run = runner(&shell("sleep 60"), "", Limits::default(), &|| true);
        assert!(run.unwrap().is_none());
    }
}

#[test]
fn children_that_hold_the_pipes_die_when_the_program_exits() {
    for runner in RUNNERS {
        let run = run(
            runner,
            "for n in 1 2 3 4 5 6 7 8; do sleep 60 & echo $!; done",
        );
        assert_eq!(run.ending.to_string(), "exited with code 0");
        assert_eq!(survivors(&run.output), [""; 0]);
    }
}

#[test]
fn a_missing_command_is_an_error_with_a_hint() {
    let error = Program::find(["python3 main.py"]).unwrap_err().to_string();
    assert!(error.contains("no shell is used"), "{error}");
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;

    /// Holds this many megabytes until it is killed, since nothing reads its output.
    fn holder(megabytes: u32) -> String {
        format!("dd if=/dev/zero bs={megabytes}M count=1 2>/dev/null | sleep 60")
    }

    fn small() -> Limits {
        Limits {
            memory: 60 << 20,
            ..Limits::default()
        }
    }

    #[test]
    fn children_in_sessions_of_their_own_die_too() {
        let nested = "setsid sh -c 'setsid sleep 60 >&- & echo $!; echo $$; exec sleep 60 >&-' &";
        let run = run(system::run, &format!("echo \"$({nested})\""));
        assert_eq!(survivors(&run.output), [""; 0]);
    }

    #[test]
    fn the_end_of_one_run_spares_the_orphans_of_another() {
        let patient = "(setsid sh -c 'sleep 0.3; echo alive' &) | cat";
        std::thread::scope(|scope| {
            let first = scope.spawn(|| run(system::run, patient));
            while !first.is_finished() {
                run(system::run, "sleep 0.02");
            }
            assert_eq!(first.join().unwrap().output, b"alive\n");
        });
    }

    #[test]
    fn a_processor_limit_takes_busy_time_off_the_clock_but_not_sleep() {
        let limits = Limits {
            processor_time: Some(Duration::from_millis(400)),
            ..brief()
        };
        let busy = run_within(system::run, "while :; do :; done", limits);
        assert_eq!(busy.ending, Ending::OutOfTime);
        assert!(busy.usage.processor_time > limits.processor_time);
        assert_eq!(
            run_within(system::run, "sleep 60", limits).ending,
            Ending::OutOfTime
        );
    }

    #[test]
    fn the_memory_of_children_adds_up() {
        let script = format!("for n in 1 2 3; do {} & done; wait", holder(25));
        assert_eq!(
            run_within(system::run, &script, small()).ending,
            Ending::OutOfMemory
        );
    }

    #[test]
    fn a_peak_just_before_the_exit_counts() {
        let script = "exec dd if=/dev/zero of=/dev/null bs=200M count=1";
        let limits = Limits {
            memory: 200 << 20,
            ..Limits::default()
        };
        assert_eq!(
            run_within(system::run, script, limits).ending,
            Ending::OutOfMemory
        );
    }

    #[test]
    fn memory_that_is_reserved_but_not_used_does_not_count() {
        let script = "sleep 0.1 | dd bs=500M count=1";
        let ending = run_within(system::run, script, small()).ending;
        assert_eq!(ending.to_string(), "exited with code 0");
    }
}
