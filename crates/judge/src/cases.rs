//! The endless series of inputs that belongs to a seed: edge cases, then random ones.

use std::collections::HashSet;

use gridmend_core::Random;

use crate::problem::Problem;
use crate::puzzle::Scope;

pub(crate) struct Cases {
    problem: Problem,
    scope: Scope,
    edge_cases: Vec<String>,
    /// Scrambled, so that neighbouring seeds do not give the same cases shifted by one.
    first_seed: u64,
}

impl Cases {
    pub(crate) fn new(problem: Problem, seed: u64, scope: Scope) -> Self {
        let mut random = Random::new(seed);
        let first_seed = random.word();
        let edge_cases = distinct(problem.puzzle().edge_cases(&mut random, scope));
        Self {
            problem,
            scope,
            edge_cases,
            first_seed,
        }
    }

    /// Each case has a seed of its own, so it does not matter which thread asks first.
    pub(crate) fn get(&self, index: u64) -> String {
        let edge_case = usize::try_from(index)
            .ok()
            .and_then(|index| self.edge_cases.get(index));
        let random_case = || {
            self.problem
                .generate(self.first_seed.wrapping_add(index), self.scope)
        };
        edge_case.cloned().unwrap_or_else(random_case)
    }
}

/// Keeps the first of equal inputs.
pub(crate) fn distinct(mut inputs: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.clone()));
    inputs
}
