//! The solvable boards of a small game, counted by their fewest presses.
//!
//! The fewest presses of a board are a sum over the independent parts of the kernel, plus the
//! presses of the switches that no quiet pattern uses, which every solution shares.

use super::dimensions::least_shift;
use super::table::Cosets;
use crate::algebra::{Modulus, Span};
use crate::lights::abort::Abort;
use crate::lights::{Game, Target, elimination};
use crate::search::{Budget, Stop};

// These decide which method a generator uses, so changing one changes what a seed gives.
const MOST_CELLS: u64 = 4096;
const MOST_KERNEL_CELLS: u64 = 1 << 18;
const MOST_TABLE_ENTRIES: u64 = 1 << 26;
const MOST_TABLE_WORK: u64 = 1 << 30;

/// The switches of a game, sorted into parts.
#[derive(Debug)]
pub(crate) struct Census {
    colors: u16,
    /// The boards that one set of solutions serves are the colours to this power: those that differ
    /// in the free lights, or in the colour that all lights end in.
    choices: u32,
    /// The switches that are in no part.
    pub(crate) lone: Vec<usize>,
    pub(crate) parts: Vec<Cosets>,
}

/// The fewest presses of each board of one part.
#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) fewest: Vec<u16>,
    /// For each count up to the worst, the boards that need it.
    pub(super) boards: Vec<u128>,
}

impl Table {
    fn new(fewest: Vec<u16>) -> Self {
        let worst = fewest.iter().copied().max().unwrap_or(0);
        let mut boards = vec![0u32; usize::from(worst) + 1];
        fewest
            .iter()
            .for_each(|&count| boards[usize::from(count)] += 1);
        let boards = boards.into_iter().map(u128::from).collect();
        Self { fewest, boards }
    }

    pub(crate) fn worst(&self) -> u64 {
        self.boards.len() as u64 - 1
    }
}

impl Census {
    /// `None` if the game is too large.
    pub(crate) fn new(game: &Game, nullity: usize, budget: &Budget) -> Result<Option<Self>, Abort> {
        let (goal, rules) = (game.dark_board(), game.rules());
        let switches = game.switches().cells();
        if switches.max(goal.size().cells()) > MOST_CELLS
            || switches * nullity as u64 > MOST_KERNEL_CELLS
        {
            return Ok(None);
        }
        let is_same = *rules.target() == Target::Same && goal.light_count() > 0;
        let mut kernel = match nullity {
            0 => Vec::new(),
            _ => elimination::kernel(game, budget)?
                .generators(budget)
                .collect::<Result<_, _>>()?,
        };
        if is_same && let Some((_, shift)) = least_shift(game, budget)? {
            kernel.push(shift.to_grid()?.values());
        }
        let span = Span::new(Modulus::new(rules.colors()), switches as usize, kernel);
        let parts = span.independent_parts(budget)?.into_iter();
        let parts: Vec<Cosets> = parts
            .map(|part| Cosets::new(part, budget))
            .collect::<Result<_, _>>()?;
        let mut is_lone: Vec<bool> = (0..switches as usize)
            .map(|at| game.has_switch(at))
            .collect();
        let used = parts.iter().flat_map(|part| &part.columns);
        used.for_each(|&switch| is_lone[switch] = false);
        Ok(Some(Self {
            colors: rules.colors(),
            choices: u32::from(is_same) + game.free_lights().count() as u32,
            lone: (0..is_lone.len())
                .filter(|&switch| is_lone[switch])
                .collect(),
            parts,
        }))
    }

    pub(super) fn lone_presses(&self) -> u64 {
        self.lone.len() as u64 * u64::from(self.colors - 1)
    }

    /// No board needs more presses. This is quick, and needs no tables.
    pub(crate) fn most_presses(&self) -> u64 {
        self.lone_presses() + self.parts.iter().map(Cosets::most_presses).sum::<u64>()
    }

    /// A table for each part, or `None` if they would be too large.
    pub(crate) fn tables(&self, budget: &Budget) -> Result<Option<Vec<Table>>, Abort> {
        let sum =
            |each: fn(&Cosets) -> u64| self.parts.iter().map(each).fold(0, u64::saturating_add);
        if sum(Cosets::count) > MOST_TABLE_ENTRIES || sum(Cosets::work) > MOST_TABLE_WORK {
            return Ok(None);
        }
        Abort::check_memory(2 * sum(Cosets::count), budget)?;
        let tables = self
            .parts
            .iter()
            .map(|part| part.fewest(budget).map(Table::new));
        Ok(Some(tables.collect::<Result<_, Stop>>()?))
    }

    pub(crate) fn worst_case(&self, tables: &[Table]) -> u64 {
        self.lone_presses() + tables.iter().map(Table::worst).sum::<u64>()
    }

    /// The number of boards at each count, if all the numbers fit.
    pub(super) fn distribution(&self, parts: Vec<Vec<u128>>) -> Option<Vec<u128>> {
        let lone = vec![1; self.colors.into()];
        let mut factors = parts.iter().chain(self.lone.iter().map(|_| &lone));
        let boards_alike = u128::from(self.colors).checked_pow(self.choices)?;
        factors.try_fold(vec![boards_alike], |product, factor| {
            convolve(&product, factor)
        })
    }
}

fn convolve(a: &[u128], b: &[u128]) -> Option<Vec<u128>> {
    let mut product = vec![0u128; a.len() + b.len() - 1];
    for (shift, &factor) in a.iter().enumerate() {
        for (sum, &other) in product[shift..].iter_mut().zip(b) {
            *sum = sum.checked_add(factor.checked_mul(other)?)?;
        }
    }
    Some(product)
}
