//! A lower bound for a linear program whose variables lie between 0 and 1.
//!
//! Give each constraint a price, which for an inequality is not negative, and let every variable
//! take its cheaper end. By weak duality the total is a lower bound, whatever the prices are. It is
//! summed in integers, so the floating-point search for good prices need not be trusted.
//!
//! That search is the primal-dual hybrid gradient method, with the step sizes of Pock and Chambolle
//! (2011) and the reflected Halpern averaging of Lu and Yang (2024).

use crate::search::{Budget, Stop};

/// A price is rounded to a multiple of one over this.
const PRICE_SCALE: i64 = 1 << 16;

/// A variable, and the sign with which it is added.
pub(super) type Term = (u32, i8);

/// The sum of some terms is `least`, or is at least that.
struct Constraint {
    terms: Box<[Term]>,
    least: i32,
    is_equation: bool,
    price: f32,
}

#[derive(Default)]
pub(super) struct Program {
    costs: Vec<u8>,
    constraints: Vec<Constraint>,
    /// A nearly feasible point of nearly the least cost.
    pub(super) values: Vec<f32>,
}

impl Program {
    pub(super) fn variable(&mut self, cost: u8) -> u32 {
        self.costs.push(cost);
        self.values.push(0.0);
        self.costs.len() as u32 - 1
    }

    pub(super) fn require_exactly(&mut self, terms: Vec<Term>, sum: i32) {
        self.require(terms, sum, true);
    }

    pub(super) fn require_at_least(&mut self, terms: Vec<Term>, least: i32) {
        self.require(terms, least, false);
    }

    fn require(&mut self, terms: Vec<Term>, least: i32, is_equation: bool) {
        if !terms.is_empty() {
            self.constraints.push(Constraint {
                terms: terms.into(),
                least,
                is_equation,
                price: 0.0,
            });
        }
    }

    /// Drops the inequalities that add nothing to the bound.
    pub(super) fn drop_idle(&mut self) {
        (self.constraints).retain(|row| row.is_equation || row.price > 0.0);
    }

    /// The terms that one step visits.
    pub(super) fn terms(&self) -> usize {
        self.constraints.iter().map(|row| row.terms.len()).sum()
    }

    /// Takes so many steps towards the best values and prices.
    pub(super) fn improve(&mut self, steps: usize, budget: &Budget) -> Result<(), Stop> {
        let mut uses = vec![0.0_f32; self.costs.len()];
        let costs: Vec<f32> = self.costs.iter().map(|&cost| cost.into()).collect();
        let mut priced_costs = costs.clone();
        for row in &self.constraints {
            for &(variable, sign) in &row.terms {
                uses[variable as usize] += 1.0;
                priced_costs[variable as usize] -= f32::from(sign) * row.price;
            }
        }
        let strides: Vec<f32> = uses.iter().map(|uses| 1.0 / uses.max(1.0)).collect();
        // Each step is drawn back towards the starting point, less and less.
        let first_values = self.values.clone();
        let first_prices: Vec<f32> = self.constraints.iter().map(|row| row.price).collect();
        let (mut values, mut prices) = (first_values.clone(), first_prices.clone());
        let mut reflected = vec![0.0; values.len()];
        for step in 0..steps {
            budget.check()?;
            let pull = 1.0 / (step + 2) as f32;
            for at in 0..values.len() {
                let moved = (values[at] - strides[at] * priced_costs[at]).clamp(0.0, 1.0);
                (self.values[at], reflected[at]) = (moved, 2.0 * moved - values[at]);
                values[at] = reflected[at] + pull * (first_values[at] - reflected[at]);
            }
            priced_costs.copy_from_slice(&costs);
            let prices = prices.iter_mut().zip(&first_prices);
            for (row, (price, first)) in self.constraints.iter_mut().zip(prices) {
                let term =
                    |&(variable, sign): &Term| f32::from(sign) * reflected[variable as usize];
                let shortfall = row.least as f32 - row.terms.iter().map(term).sum::<f32>();
                let moved = *price + shortfall / row.terms.len() as f32;
                row.price = if row.is_equation {
                    moved
                } else {
                    moved.max(0.0)
                };
                let reflected = 2.0 * row.price - *price;
                *price = reflected + pull * (first - reflected);
                for &(variable, sign) in &row.terms {
                    priced_costs[variable as usize] -= f32::from(sign) * *price;
                }
            }
        }
        Ok(())
    }

    /// No solution in whole numbers costs less.
    pub(super) fn lower_bound(&self) -> u64 {
        let scaled = |&cost: &u8| i64::from(cost) * PRICE_SCALE;
        let mut priced_costs: Vec<i64> = self.costs.iter().map(scaled).collect();
        let mut total = 0;
        for row in &self.constraints {
            let price = i64::from((row.price * PRICE_SCALE as f32) as i32);
            total += price * i64::from(row.least);
            for &(variable, sign) in &row.terms {
                priced_costs[variable as usize] -= i64::from(sign) * price;
            }
        }
        total += priced_costs.iter().map(|&cost| cost.min(0)).sum::<i64>();
        u64::try_from(total).map_or(0, |total| total.div_ceil(PRICE_SCALE as u64))
    }
}
