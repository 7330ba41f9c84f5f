//! Iterative deepening over the lights, as for an exact cover: the search for a wiring with many switches and few lights, whose kernel is huge and answer small.
//!
//! A light that lacks something needs one more press of one of its switches. Each is tried in turn
//! and then closed, so no press grid is met twice. Raising the allowance by one press at a time
//! proves a lower bound, and the first allowance that is enough meets every shortest solution.

use super::Lightest;
use crate::algebra::{Modulus, Sparse};
use crate::search::{Budget, Stop};

/// Every step reads the whole wiring, so this suits only a small one.
const MOST_BYTES: u64 = 1 << 16;

/// The search recurses once for each press.
const MOST_PRESSES: u64 = 512;

/// Shares of a press are whole multiples of one over this, rounded down to keep the bound true.
const WHOLE_PRESS: u64 = 720_720;

const STEPS_PER_CHECK: u64 = 256;

pub struct Cover {
    system: Sparse,
    switches_of: Sparse,
    colors: Modulus,
    shortfall: Vec<u8>,
}

impl Cover {
    /// `None` if the system, which has an unknown for each switch, is too large.
    pub fn new(system: &Sparse, shortfall: &[u8], colors: Modulus) -> Option<Self> {
        (system.own_bytes() <= MOST_BYTES).then(|| Self {
            system: system.clone(),
            switches_of: system.transposed(),
            colors,
            shortfall: shortfall.to_vec(),
        })
    }

    /// Raises the lower bound of `best` until a solution meets it, which then replaces `best`.
    /// It gives up at a bound too high to search.
    pub fn search(&self, best: &mut Lightest<Vec<u8>>, budget: &Budget) -> Result<(), Stop> {
        while best.stop.is_some() {
            if best.lower_bound > MOST_PRESSES {
                return Err(Stop::GaveUp);
            }
            let mut walk = Walk::new(self, budget);
            let finished = walk.visit(best.lower_bound);
            match walk.least {
                Some(presses) => {
                    (best.word, best.count, best.stop) = (presses, best.lower_bound, finished.err())
                }
                None => best.lower_bound += u64::from(finished.is_ok()),
            }
            budget.report(Some(best.count), best.lower_bound);
            finished?;
        }
        Ok(())
    }

    /// Gives `other` and this search ever longer turns, as nothing tells which will end first.
    pub fn alternate(
        &self,
        mut best: Lightest<Vec<u8>>,
        other: impl Fn(Lightest<Vec<u8>>, &Budget) -> Lightest<Vec<u8>>,
        budget: &Budget,
    ) -> Lightest<Vec<u8>> {
        let mut length = std::time::Duration::from_millis(25);
        while best.stop.is_some() && !budget.is_spent() {
            let turn = || budget.clone().with_time_limit(length);
            best = other(best, &turn());
            if self.search(&mut best, &turn()) == Err(Stop::GaveUp) {
                return other(best, budget);
            }
            length = length.saturating_mul(4);
        }
        best.stop = best.stop.and(budget.check().err());
        best
    }
}

struct Walk<'a> {
    cover: &'a Cover,
    budget: &'a Budget,
    lacking: Vec<u8>,
    presses: Vec<u8>,
    /// The switches that this branch presses no more.
    closed: Vec<bool>,
    /// For each switch, how many of its lights lack something.
    helps: Vec<u32>,
    /// The solution that is least in reading order so far.
    least: Option<Vec<u8>>,
    steps: u64,
}

impl<'a> Walk<'a> {
    fn new(cover: &'a Cover, budget: &'a Budget) -> Self {
        let switches = cover.system.unknowns();
        let helps = |switch: u32| {
            let lights = cover.system.equations_of(switch).iter();
            let lacking = lights.filter(|&&light| cover.shortfall[light as usize] > 0);
            lacking.count() as u32
        };
        Self {
            cover,
            budget,
            lacking: cover.shortfall.clone(),
            presses: vec![0; switches],
            closed: vec![false; switches],
            helps: (0..switches as u32).map(helps).collect(),
            least: None,
            steps: 0,
        }
    }

    /// Meets every shortest solution that takes at most `allowance` more presses of open switches.
    fn visit(&mut self, allowance: u64) -> Result<(), Stop> {
        if self.steps.is_multiple_of(STEPS_PER_CHECK) {
            self.budget.check()?;
        }
        self.steps += 1;
        if self.lacking.iter().all(|&lack| lack == 0) {
            if (self.least.as_ref()).is_none_or(|least| self.presses < *least) {
                self.least = Some(self.presses.clone());
            }
            return Ok(());
        }
        let Some(light) = self.tightest_light(allowance) else {
            return Ok(());
        };
        let mut choices: Vec<usize> = self.open_switches(light).collect();
        choices.sort_by_key(|&switch| std::cmp::Reverse(self.helps[switch]));
        let undo = self.cover.colors.negate(1);
        for &switch in &choices {
            self.press(switch, 1);
            self.closed[switch] = self.presses[switch] == undo;
            self.visit(allowance - 1)?;
            self.press(switch, undo);
            self.closed[switch] = true;
        }
        for switch in choices {
            self.closed[switch] = false;
        }
        Ok(())
    }

    /// The lacking light with the fewest open switches, unless `allowance` cannot be enough.
    ///
    /// A press that helps n lights pays at most 1/n for each, so the lights' shares add up to a bound.
    fn tightest_light(&self, allowance: u64) -> Option<usize> {
        let (mut tightest, mut needed) = ((usize::MAX, 0), 0);
        for (light, &lack) in self
            .lacking
            .iter()
            .enumerate()
            .filter(|(_, lack)| **lack > 0)
        {
            let (mut open, mut most_helped) = (0, 0);
            for switch in self.open_switches(light) {
                (open, most_helped) = (open + 1, most_helped.max(self.helps[switch]));
            }
            needed += u64::from(lack) * WHOLE_PRESS.checked_div(most_helped.into())?;
            if u64::from(lack) > allowance || needed > allowance * WHOLE_PRESS {
                return None;
            }
            tightest = tightest.min((open, light));
        }
        Some(tightest.1)
    }

    fn open_switches(&self, light: usize) -> impl Iterator<Item = usize> {
        let switches = self.cover.switches_of.equations_of(light as u32).iter();
        switches
            .map(|&switch| switch as usize)
            .filter(|&switch| !self.closed[switch])
    }

    fn press(&mut self, switch: usize, times: u8) {
        let (cover, colors) = (self.cover, self.cover.colors);
        self.presses[switch] = colors.subtract(self.presses[switch], colors.negate(times));
        for &light in cover.system.equations_of(switch as u32) {
            let lack = &mut self.lacking[light as usize];
            let lacked = *lack > 0;
            *lack = colors.subtract(*lack, times);
            let change = i32::from(*lack > 0) - i32::from(lacked);
            for &other in cover.switches_of.equations_of(light) {
                let helps = &mut self.helps[other as usize];
                *helps = helps.wrapping_add_signed(change);
            }
        }
    }
}
