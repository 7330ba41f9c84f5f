//! Programs that are too slow, on a clock that only pretends.

use super::*;
use crate::{Allowance, Verdict};

/// The report, and the seconds that all runs took, if each takes what `seconds` says of its size.
fn judge_slow(seconds: impl Fn(i32) -> f64) -> (Report, f64) {
    let problem = problem("14927");
    let limits = problem.limits(Allowance::SCRIPT);
    let mut session = Session::new(
        problem,
        Settings {
            limits,
            ..Settings::default()
        },
    );
    let mut total = Duration::ZERO;
    while let Some(job) = session.next_job().unwrap() {
        let size = job.input().lines().next().unwrap().parse().unwrap();
        let time = Duration::from_secs_f64(0.02 + seconds(size)).min(limits.judged_time());
        let ending = if time == limits.judged_time() {
            Ending::OutOfTime
        } else {
            Ending::success()
        };
        total += time;
        let output = problem.solve(job.input().as_bytes()).unwrap();
        session
            .record(job, Some(Run::new(ending, output.into(), Vec::new(), time)))
            .unwrap();
    }
    (session.into_report(), total.as_secs_f64())
}

#[test]
fn a_program_that_slows_down_meets_the_largest_size_at_once() {
    // Size 18 takes 26 s, and all the smaller ones are within the limit of 14 s.
    let (report, seconds) = judge_slow(|size| 1e-4 * 2f64.powi(size));
    assert_eq!(report.verdict, Some(Verdict::TimeLimitExceeded));
    let said = reasons(&report);
    assert!(
        said.contains("about 2.0 times") && said.contains("from about size 18"),
        "{said}"
    );
    // One run of each size is 27 s, of which a real clock would cut the timing short.
    assert!(seconds < 14.0 + 27.0 + 1.0, "{seconds}");
    assert_eq!(step_title("14927", &report), "The cost");
}

#[test]
fn a_program_that_slows_down_within_the_limit_is_accepted() {
    let (report, _) = judge_slow(|size| 1e-5 * 2f64.powi(size));
    assert_eq!(
        (report.verdict, report.cases),
        (Some(Verdict::Accepted), 200)
    );
}

#[test]
fn an_endless_loop_is_not_put_down_to_growth() {
    let (report, _) = judge_slow(|size| if size == 4 { 99.0 } else { 0.0 });
    assert!(report.growth.is_empty() && report.counterexample.unwrap().input.starts_with("4\n"));
}
