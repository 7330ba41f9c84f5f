//! All the solutions of a board, put together from those modulo each prime power of the colours.

use super::model::Model;
use crate::algebra::{Halt, Modulus, PrimePower, Record, Span, Sparse, sweep, total};
use crate::grid::Grid;
use crate::lights::Game;
use crate::random::Random;
use crate::search::{Budget, Stop};

/// The generators that are tried as witnesses, which are often smaller than a random one.
const WITNESS_CANDIDATES: usize = 16;

/// The solutions of one board. Vectors hold a value for each cell or switch, in reading order.
#[derive(Clone)]
pub(crate) struct Space {
    pub(super) colors: Modulus,
    factors: Vec<Factor>,
    nullity: usize,
}

/// The solutions modulo one prime power.
#[derive(Clone)]
struct Factor {
    ring: PrimePower,
    model: Model,
    shortfall: Vec<u8>,
    record: Record,
}

impl Space {
    /// `shortfall` is what the presses must add to each light.
    pub(crate) fn new(game: &Game, shortfall: &Grid, budget: &Budget) -> Result<Self, Halt> {
        let colors = Modulus::new(game.rules().colors());
        let rings = colors.prime_powers();
        let shares = rings.len() as u64;
        let share = budget.clone().with_memory(budget.memory() / shares);
        let mut space = Self {
            colors,
            factors: Vec::new(),
            nullity: 0,
        };
        for ring in rings {
            let added = space.add_factor(game, shortfall, ring, &share);
            added.map_err(|halt| match halt {
                Halt::Memory(needed) => Halt::Memory(needed.saturating_mul(shares)),
                Halt::Stopped(_) => halt,
            })?;
        }
        Ok(space)
    }

    fn add_factor(
        &mut self,
        game: &Game,
        shortfall: &Grid,
        ring: PrimePower,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let model = Model::new(game, ring, budget)?;
        let modulus = ring.modulus();
        let mut shortfall = shortfall.values();
        if modulus.get() < self.colors.get() {
            shortfall
                .iter_mut()
                .for_each(|lack| *lack %= modulus.get() as u8);
        }
        let record = sweep(&model.system, &model.goals(&shortfall), ring, budget)?;
        // The kernel needs as many generators as it has dimensions modulo the prime.
        let mut generators = record.kernel_exponent;
        if ring.exponent > 1 && generators > 1 {
            let field = PrimePower {
                exponent: 1,
                ..ring
            };
            let zeros = vec![0; model.system.equations()];
            generators = sweep(&model.system, &zeros, field, budget)?.kernel_exponent;
        }
        self.nullity = self.nullity.max(generators as usize);
        self.factors.push(Factor {
            ring,
            model,
            shortfall,
            record,
        });
        Ok(())
    }

    /// The fewest press patterns from which all that change nothing can be made.
    pub(crate) fn nullity(&self) -> usize {
        self.nullity
    }

    /// The number of press patterns that change nothing, as an exponent for each prime.
    pub(crate) fn kernel_size(&self) -> impl Iterator<Item = (PrimePower, u64)> + '_ {
        self.factors
            .iter()
            .map(|factor| (factor.ring, factor.record.kernel_exponent))
    }

    /// The memory that this holds.
    pub(crate) fn bytes(&self) -> u64 {
        let bytes = |factor: &Factor| factor.model.system.own_bytes() + factor.record.bytes();
        self.factors.iter().map(bytes).sum()
    }

    /// Some solution, or else the weights of a witness.
    pub(super) fn answer(&self, budget: &Budget) -> Result<Found, Halt> {
        if let Some(factor) = self.factors.iter().find(|factor| !factor.record.solvable) {
            let scale = self.colors.get() / factor.ring.modulus().get();
            let mut weights = factor.witness(budget)?;
            weights.iter_mut().for_each(|weight| *weight *= scale as u8);
            return Ok(Found::Witness(weights));
        }
        let solution = |factor: &Factor| {
            let (model, shortfall) = (&factor.model, factor.shortfall.as_slice());
            let values = factor
                .record
                .solution(&model.system, &model.goals(shortfall));
            Some(model.presses(values, Some(shortfall)))
        };
        Ok(Found::Presses(self.join(self.factors.iter().map(solution))))
    }

    /// The system with an unknown for each switch and an equation for each light, if it was built.
    pub(crate) fn direct(&self) -> Option<&Sparse> {
        self.factors.iter().find_map(|factor| factor.model.direct())
    }

    /// At least the nullity; it is more only if a prime divides the colours twice.
    pub(crate) fn generator_count(&self) -> usize {
        let counts = self
            .factors
            .iter()
            .map(|factor| factor.record.generator_count());
        counts.max().unwrap_or(0)
    }

    /// Press patterns from which all that change nothing can be made.
    pub(crate) fn generators<'a>(
        &'a self,
        budget: &'a Budget,
    ) -> impl Iterator<Item = Result<Vec<u8>, Stop>> + 'a {
        (0..self.generator_count()).map(move |index| {
            budget.check()?;
            Ok(self.join(self.factors.iter().map(|factor| factor.generator(index))))
        })
    }

    /// The same as [`generators`](Self::generators), but no more of them than the nullity.
    pub(crate) fn basis(&self, most: usize, budget: &Budget) -> Result<Vec<Vec<u8>>, Stop> {
        if self.generator_count() == self.nullity {
            return self.generators(budget).take(most).collect();
        }
        let mut bases = Vec::new();
        for factor in &self.factors {
            let mut rows = Vec::new();
            while let Some(row) = factor.generator(rows.len()) {
                budget.check()?;
                rows.push(row);
            }
            let span = Span::new(
                factor.ring.modulus(),
                rows.first().map_or(0, Vec::len),
                rows,
            );
            bases.push(span.fewest_rows(budget)?.into_iter());
        }
        let patterns =
            (0..self.nullity.min(most)).map(|_| self.join(bases.iter_mut().map(Iterator::next)));
        Ok(patterns.collect())
    }

    /// The vector that is each of `parts` modulo its factor, and 0 where a part is missing. The
    /// factors are coprime, so multiples of it give each part back.
    fn join(&self, parts: impl Iterator<Item = Option<Vec<u8>>>) -> Vec<u8> {
        let lifted = self
            .factors
            .iter()
            .zip(parts)
            .filter_map(|(factor, part)| Some(self.lift(factor, part?)));
        lifted.reduce(|a, b| self.add(a, &b)).unwrap_or_default()
    }

    /// The vector that is `values` modulo this factor and 0 modulo the others.
    fn lift(&self, factor: &Factor, mut values: Vec<u8>) -> Vec<u8> {
        let modulus = factor.ring.modulus();
        let others = (self.colors.get() / modulus.get()) as u8;
        if others > 1 {
            let one = others * modulus.normaliser(modulus.reduce(others.into()));
            values
                .iter_mut()
                .for_each(|value| *value = self.colors.multiply(*value, one));
        }
        values
    }

    fn add(&self, mut sum: Vec<u8>, other: &[u8]) -> Vec<u8> {
        for (sum, &other) in sum.iter_mut().zip(other) {
            *sum = self.colors.subtract(*sum, self.colors.negate(other));
        }
        sum
    }
}

pub(super) enum Found {
    Presses(Vec<u8>),
    Witness(Vec<u8>),
}

impl Factor {
    fn generator(&self, index: usize) -> Option<Vec<u8>> {
        let values = || self.record.generator(&self.model.system, index);
        (index < self.record.generator_count()).then(|| self.model.presses(values(), None))
    }

    /// A member of the left kernel that does not cancel the shortfall.
    fn witness(&self, budget: &Budget) -> Result<Vec<u8>, Halt> {
        let Some(model) = self.model.transposed(budget)? else {
            return Ok(self.witness_in(&self.model, &self.record, budget)?);
        };
        let zeros = vec![0; model.system.equations()];
        let record = sweep(&model.system, &zeros, self.ring, budget)?;
        Ok(self.witness_in(&model, &record, budget)?)
    }

    fn witness_in(&self, model: &Model, record: &Record, budget: &Budget) -> Result<Vec<u8>, Stop> {
        let proves = |weights: &Vec<u8>| self.ring.modulus().dot(weights, &self.shortfall) != 0;
        let candidates = (0..record.generator_count().min(WITNESS_CANDIDATES))
            .take_while(|_| !budget.is_spent())
            .map(|index| model.presses(record.generator(&model.system, index), None));
        if let Some(weights) = candidates
            .filter(proves)
            .min_by_key(|weights| total(weights))
        {
            return Ok(weights);
        }
        // The members that prove nothing are a proper subgroup, so at least half of all do.
        let mut random = Random::new(0);
        loop {
            let weights = model.presses(record.random_member(&model.system, &mut random), None);
            if proves(&weights) {
                return Ok(weights);
            }
            budget.check()?;
        }
    }
}
