//! Shares each cell's cost of 1 among its checks, so that their separate minima make a high bound.
//!
//! Any shares that add up to 1 give a true bound, so nothing here can make a proof wrong. The best
//! shares solve the dual of Feldman's linear program for decoding (2005). They are approached one
//! cell at a time, on a smoothed minimum that does not get stuck. Smoothing costs a little of the
//! bound for every check, so it is cooled from round to round. Sums of checks that the smoothed
//! solution breaks are added as further checks (Zhang and Siegel, "Adaptive cut generation", 2012).

use super::check::{Check, SLOTS};
use super::order::Order;
use super::pass::Pass;
use crate::algebra::Word;
use crate::search::{Budget, Stop};

/// The smoothing of the first round, what each round leaves of it, and its least.
const FIRST_TEMPERATURE: f64 = 0.056;
const COOLING: f64 = 0.7;
const LEAST_TEMPERATURE: f64 = 0.007;
const SWEEPS_PER_ROUND: usize = 8;
/// Each step overshoots by this factor, without which cold sweeps crawl. From 2 up they diverge.
const OVER_RELAXATION: f64 = 1.7;
/// Keeps the product of two odds finite.
const MOST_LOG_ODDS: f64 = 300.0;
/// A cell whose chance of being set is closer than this to 0 or 1 counts as decided.
const DECIDED: f64 = 0.12;
/// A sum of checks is added if the chances miss it by this much.
const VIOLATION: f64 = 0.2;
const MOST_CELLS_IN_SUM: usize = 64;

pub(in crate::coset) struct Relaxation<'a> {
    /// The code's own checks, then the sums.
    checks: Vec<Check>,
    own: usize,
    order: &'a Order,
    /// For each cell, how likely it is to be set.
    chances: Vec<f64>,
    temperature: f64,
}

impl<'a> Relaxation<'a> {
    pub(super) fn new(mut checks: Vec<Check>, order: &'a Order) -> Self {
        let mut degrees = vec![0.0; order.cells.len()];
        checks
            .iter()
            .flat_map(|check| &check.cells)
            .for_each(|&cell| degrees[cell] += 1.0);
        for check in &mut checks {
            check.shares = check
                .cells
                .iter()
                .map(|&cell| 1.0 / degrees[cell])
                .collect();
        }
        Self {
            own: checks.len(),
            checks,
            order,
            chances: Vec::new(),
            temperature: FIRST_TEMPERATURE,
        }
    }

    /// A pass that is guided by the shares as they are now.
    pub(in crate::coset) fn pass(&self) -> Pass {
        Pass::new(&self.checks, self.order)
    }

    pub(in crate::coset) fn tighten(&mut self, budget: &Budget) -> Result<(), Stop> {
        if !self.chances.is_empty() {
            self.add_broken_sums(budget)?;
        }
        let mut places = vec![Vec::new(); self.order.cells.len()];
        for (index, check) in self.checks.iter().enumerate() {
            check
                .cells
                .iter()
                .enumerate()
                .for_each(|(place, &cell)| places[cell].push((index, place)));
        }
        self.balance(&places, budget)?;
        self.temperature = (self.temperature * COOLING).max(LEAST_TEMPERATURE);
        Ok(())
    }

    /// Makes the checks of each cell in turn agree on what setting it would cost.
    fn balance(&mut self, places: &[Vec<(usize, usize)>], budget: &Budget) -> Result<(), Stop> {
        let temperature = self.temperature;
        let bounded = |log_odds: f64| log_odds.clamp(-MOST_LOG_ODDS, MOST_LOG_ODDS);
        let odds_at = |cost: f64| bounded(-cost / temperature).exp();
        // In each check: for a cell that the sweep has passed, its odds of being set; for any other,
        // the odds that an odd number of the cells after it are.
        let mut odds: Vec<Vec<f64>> = self
            .checks
            .iter()
            .map(|check| check.shares.iter().copied().map(odds_at).collect())
            .collect();
        let mut pulls = Vec::new();
        self.chances.resize(places.len(), 0.0);
        for _ in 0..SWEEPS_PER_ROUND {
            budget.check()?;
            for odds in &mut odds {
                let mut later = 0.0;
                for own in odds.iter_mut().rev() {
                    later = just_one(later, std::mem::replace(own, later));
                }
            }
            let mut passed = vec![0.0; self.checks.len()];
            for (cell, places) in places.iter().enumerate() {
                pulls.clear();
                pulls.extend(places.iter().map(|&(check, place)| {
                    let others = just_one(passed[check], odds[check][place]);
                    let sign = if self.checks[check].is_odd { 1.0 } else { -1.0 };
                    sign * temperature * bounded(others.ln())
                }));
                let agreed = (1.0 + pulls.iter().sum::<f64>()) / places.len() as f64;
                for (&(check, place), pull) in places.iter().zip(&pulls) {
                    let share = &mut self.checks[check].shares[place];
                    *share += OVER_RELAXATION * (agreed - pull - *share);
                    odds[check][place] = odds_at(*share);
                    passed[check] = just_one(passed[check], odds[check][place]);
                }
                self.chances[cell] = 1.0 - 1.0 / (1.0 + odds_at(agreed));
            }
        }
        Ok(())
    }

    /// Eliminates the undecided cells from the checks, and keeps the sums that cannot hold.
    fn add_broken_sums(&mut self, budget: &Budget) -> Result<(), Stop> {
        let cells = self.chances.len();
        let doubt = |cell: usize| self.chances[cell].min(1.0 - self.chances[cell]);
        // The bit after the cells holds the parity.
        let row = |check: &Check| {
            let mut row = Word::zeros(cells + 1);
            check.cells.iter().for_each(|&cell| row.set(cell, true));
            row.set(cells, check.is_odd);
            row
        };
        let mut rows: Vec<Word> = self.checks[..self.own].iter().map(row).collect();
        let mut undecided: Vec<usize> = (0..cells).filter(|&cell| doubt(cell) > DECIDED).collect();
        undecided.sort_by(|&a, &b| doubt(b).total_cmp(&doubt(a)));
        let mut done = 0;
        for (step, &cell) in undecided.iter().enumerate() {
            budget.pace(16 * step + 15)?;
            let holders = (done..rows.len()).filter(|&row| rows[row].get(cell));
            let Some(lightest) = holders.min_by_key(|&row| rows[row].count_ones()) else {
                continue;
            };
            rows.swap(done, lightest);
            let pivot = rows[done].clone();
            rows.iter_mut()
                .filter(|row| row.get(cell))
                .for_each(|row| row.xor(&pivot));
            rows[done] = pivot;
            done += 1;
        }
        let mut known: std::collections::BTreeSet<_> = self
            .checks
            .iter()
            .map(|check| check.cells.clone())
            .collect();
        let mut open = self.order.open_counts(&self.checks);
        for row in rows {
            let members: Vec<usize> = row.ones().filter(|&cell| cell < cells).collect();
            let rounded_holds = members.iter().fold(!row.get(cells), |holds, &cell| {
                holds ^ (self.chances[cell] > 0.5)
            });
            let doubts = members.iter().map(|&cell| doubt(cell));
            // The distance from the chances to the nearest setting of the wrong parity.
            let flip = if rounded_holds {
                1.0 - 2.0 * doubts.clone().fold(0.0, f64::max)
            } else {
                0.0
            };
            let is_broken =
                doubts.sum::<f64>() + flip < 1.0 - VIOLATION && members.len() <= MOST_CELLS_IN_SUM;
            let sum = Check {
                shares: vec![0.0; members.len()],
                cells: members,
                is_odd: row.get(cells),
            };
            let open = &mut open[self.order.span(&sum)];
            if is_broken && open.iter().all(|&open| open < SLOTS) && known.insert(sum.cells.clone())
            {
                open.iter_mut().for_each(|open| *open += 1);
                self.checks.push(sum);
            }
        }
        Ok(())
    }
}

/// The odds that exactly one of two independent things holds, from the odds of each.
fn just_one(one: f64, other: f64) -> f64 {
    (one + other) / (1.0 + one * other)
}
