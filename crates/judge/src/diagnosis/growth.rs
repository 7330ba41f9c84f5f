//! How a slow program's time grows with the size of its input.

use std::time::Duration;

use gridmend_messages::{Message, message};

use crate::execution::seconds;

/// How many of the last timings are quoted.
const QUOTED: usize = 4;
/// Less time than this, beyond that of starting the program, is lost in the noise.
const MEASURABLE: Duration = Duration::from_millis(30);

/// Whether a run took clearly longer than the quickest, which did little more than start.
pub(crate) fn is_slower(time: Duration, quickest: Duration) -> bool {
    time > quickest * 2 + MEASURABLE
}

/// The runs on ever larger inputs, as far as they got.
pub(crate) struct Growth {
    /// Every size that could be tried, the smallest first.
    pub(crate) sizes: Vec<usize>,
    /// The times of the first few, none of which passed the limit.
    pub(crate) times: Vec<Duration>,
}

impl Growth {
    pub(crate) fn is_visible(&self) -> bool {
        let ends = self.times.last().zip(self.times.iter().min());
        ends.is_some_and(|(&last, &quickest)| is_slower(last, quickest))
    }

    /// The last timings, and the size at which the limit is passed. That is the next size if a run
    /// of it `timed_out`, and otherwise an estimate.
    pub(crate) fn reasons(&self, limit: Duration, timed_out: bool) -> Vec<Message> {
        let (count, largest) = (self.times.len(), self.sizes[self.sizes.len() - 1]);
        let timings = self.sizes.iter().zip(&self.times);
        let quoted = timings
            .skip(count.saturating_sub(QUOTED))
            .map(|(&size, &time)| message!("growth-timing", size = size, seconds = seconds(time)));
        let quoted = Vec::from_iter(quoted);
        let mut reasons = match self.sizes[..count].last() {
            _ if self.is_visible() => vec![message!("growth", timings = quoted)],
            Some(&size) => vec![message!("growth-quick", size = size)],
            None => Vec::new(),
        };
        reasons.push(match self.estimate(limit) {
            _ if timed_out => message!("growth-fails", size = self.sizes[count], largest = largest),
            Some((factor, size)) => message!(
                "growth-estimate",
                factor = format!("{factor:.1}"),
                size = size,
                largest = largest
            ),
            None => message!("growth-largest", largest = largest),
        });
        reasons
    }

    /// By how much each size multiplies the time, and the size at which that passes the limit.
    fn estimate(&self, limit: Duration) -> Option<(f64, usize)> {
        let quickest = *self.times.iter().min()?;
        let work = self.times.iter().rev().map(|&time| time - quickest);
        let work = Vec::from_iter(work.take(3).take_while(|&time| time > MEASURABLE));
        let &[last, .., first] = &work[..] else {
            return None;
        };
        let factor = last
            .div_duration_f64(first)
            .powf(1.0 / (work.len() - 1) as f64);
        let further = limit.div_duration_f64(last).log(factor).ceil().max(1.0);
        let index = (self.times.len() - 1).saturating_add(further as usize);
        Some((factor, *self.sizes.get(index).filter(|_| factor > 1.0)?))
    }
}
