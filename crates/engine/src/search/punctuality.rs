//! The test that a search stops soon after its limit, on clocks that a busy machine cannot disturb.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use cpu_time::ThreadTime;

use super::{Budget, Stop};

const GRACE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(1);

fn processor_time() -> Duration {
    ThreadTime::now().as_duration()
}

/// Asserts that `search`, which must need seconds at least, stops within half a second of its limit
/// wherever that falls, and says that the time ran out. It costs about half a second.
#[track_caller]
pub fn assert_stops_in_time(search: impl Fn(&Budget) -> Option<Stop>) {
    // A clock that ticks when it is read puts the limit at each of the search's first looks.
    for looks in [0, 2, 5, 12] {
        let (ticks, start) = (AtomicU32::new(0), processor_time());
        let clock = move || TICK * ticks.fetch_add(1, Ordering::Relaxed);
        let budget = Budget::default().with_clock(clock);
        let stop = search(&budget.with_time_limit(TICK * looks));
        assert_eq!(stop, Some(Stop::Time), "after {looks} looks at the clock");
        assert!(processor_time() - start < GRACE * (looks + 1));
    }
    for limit in [TICK * 30, TICK * 300] {
        let latest = processor_time() + limit + GRACE;
        let clock = move || {
            let now = processor_time();
            assert!(now < latest, "it ran on past its limit of {limit:?}");
            now
        };
        let budget = Budget::default().with_clock(clock).with_time_limit(limit);
        assert_eq!(search(&budget), Some(Stop::Time), "after {limit:?}");
        clock();
    }
}

#[test]
fn a_search_that_heeds_its_budget_passes() {
    assert_stops_in_time(|budget| (0..).try_for_each(|step| budget.pace(step)).err());
}

#[test]
#[should_panic = "ran on past its limit"]
fn a_search_that_lingers_fails() {
    assert_stops_in_time(|budget| {
        let is_long = budget.time_left() > Some(TICK * 20);
        while is_long || !budget.is_spent() {
            budget.now();
        }
        Some(Stop::Time)
    });
}
