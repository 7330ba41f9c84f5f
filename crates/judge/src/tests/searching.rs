//! Threads, time-outs and the budget for shrinking.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::*;
use crate::Verdict;
use crate::report::Origin;

fn right(input: &str) -> Option<(Ending, String)> {
    printing(problem("poj-3279").solve(input.as_bytes()).unwrap())
}

fn with_threads(threads: usize) -> Settings {
    Settings {
        threads,
        ..hundred_cases(5, Scope::Stated)
    }
}

#[test]
fn the_result_does_not_depend_on_the_number_of_threads() {
    let [alone, together] = [1, 6].map(|threads| {
        let report = judge("poj-3279", &with_threads(threads), |input, _| {
            // Runs end in another order than they start.
            thread::sleep(Duration::from_micros(input.len() as u64 * 37 % 300));
            if count(input, "1") % 7 == 6 {
                printing(String::new())
            } else {
                right(input)
            }
        });
        (report.cases, report.counterexample.unwrap().input)
    });
    assert_eq!(alone, together);
}

#[test]
fn a_failure_that_other_runs_caused_is_not_a_verdict() {
    let (time_out, wrong) = (
        Some((Ending::OutOfTime, String::new())),
        printing(String::new()),
    );
    for (failure, is_noted) in [(time_out, false), (wrong, true)] {
        let (running, failures) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let report = judge("poj-3279", &with_threads(4), |input, _| {
            let others = running.fetch_add(1, Relaxed);
            thread::sleep(Duration::from_millis(1));
            running.fetch_sub(1, Relaxed);
            if others == 0 {
                return right(input);
            }
            failures.fetch_add(1, Relaxed);
            failure.clone()
        });
        assert!(report.counterexample.is_none() && failures.into_inner() > 0);
        assert_eq!((report.cases, report.interfered), (100, is_noted));
    }
}

#[test]
fn saved_cases_come_first_and_do_not_count_as_the_seeds() {
    let saved = "2 3\n1 0 1\n0 1 1\n";
    let settings = Settings {
        saved: vec![saved.into()],
        ..with_threads(1)
    };
    let report = judge("poj-3279", &settings, |input, _| {
        if input == saved {
            printing(String::new())
        } else {
            right(input)
        }
    });
    let found = report.counterexample.unwrap();
    assert_eq!(
        (report.cases, report.first_failure.unwrap().1, &*found.input),
        (0, Origin::Saved, saved)
    );
    assert_eq!(
        judge("poj-3279", &settings, |input, _| right(input)).cases,
        100
    );
}

#[test]
fn shrinking_keeps_the_verdict() {
    let has_flooded = std::sync::OnceLock::new();
    let report = judge("poj-3279", &with_threads(1), |input, _| {
        if input.lines().count() > 12 {
            return Some((*has_flooded.get_or_init(|| Ending::Flooded), String::new()));
        }
        has_flooded
            .get()
            .map_or_else(|| right(input), |_| printing(String::new()))
    });
    let found = report.counterexample.unwrap();
    assert_eq!(found.verdict, Verdict::OutputLimitExceeded);
    assert_eq!(found.input, format!("12 1\n{}", "0\n".repeat(12)));
}

#[test]
fn a_run_that_hangs_is_ended_when_the_time_for_shrinking_is_up() {
    let settings = Settings {
        shrink_time: Duration::from_millis(20),
        ..with_threads(1)
    };
    let has_failed = std::sync::OnceLock::new();
    let report = judge("poj-3279", &settings, |input, unwanted| {
        if input.len() > 100 && has_failed.set(()).is_ok() {
            return Some((Ending::OutOfTime, String::new()));
        } else if has_failed.get().is_none() {
            return right(input);
        }
        while !unwanted() {
            thread::sleep(Duration::from_millis(1));
        }
        None
    });
    let found = report.counterexample.unwrap();
    assert!(!found.fully_shrunk && found.input == report.first_failure.unwrap().0);
}

#[test]
fn a_cancelled_run_reports_the_cases_that_passed() {
    let (settings, runs) = (with_threads(1), AtomicUsize::new(0));
    let report = judge("poj-3279", &settings, |input, _| {
        settings
            .cancel
            .store(runs.fetch_add(1, Relaxed) == 9, Relaxed);
        right(input)
    });
    assert_eq!((report.cases, report.counterexample.is_none()), (10, true));
}
