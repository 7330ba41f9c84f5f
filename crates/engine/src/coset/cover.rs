//! Iterative deepening over the checks, as for an exact cover. It suits a light answer in a sparse
//! system, however large the kernel is.
//!
//! A check that lacks something needs one more unit in one of its cells. Each cell is tried in turn
//! and then closed, so no word is met twice. Raising the allowance by one unit at a time proves a
//! lower bound, and the first allowance that is enough meets every lightest word.
//!
//! A branch is cut by giving each lacking check a *price*, so that the prices of a cell's checks
//! total at most 1. Any solution then weighs at least the price of all that is lacking, plus what
//! each of its cells leaves of that 1. This is the dual of the covering linear program.

use std::time::Duration;

use super::driver::Lightest;
use crate::algebra::{Modulus, Sparse};
use crate::search::{Budget, Stop};

/// The search recurses once for each unit.
const MOST_WEIGHT: u64 = 512;

/// The price of one unit. Prices are whole numbers, rounded down to keep the bound true.
const UNIT: u32 = 720_720;

/// Work is counted in cells that are looked at. The clock is read after this much.
const WORK_PER_LOOK: u64 = 1 << 14;
const NANOSECONDS_PER_WORK: f64 = 6.0;

pub struct Cover {
    system: Sparse,
    /// The cells of each check.
    members: Sparse,
    modulus: Modulus,
    /// Whether a solution's weight has the parity of what is lacking.
    keeps_parity: bool,
}

impl Cover {
    /// No cell of `system` may list a check twice.
    pub fn new(system: Sparse, modulus: Modulus) -> Self {
        let mut sizes = (0..system.unknowns() as u32).map(|cell| system.equations_of(cell).len());
        Self {
            keeps_parity: modulus.get() == 2 && sizes.all(|size| size == 0 || size % 2 == 1),
            members: system.transposed(),
            system,
            modulus,
        }
    }

    pub(super) fn system(&self) -> &Sparse {
        &self.system
    }

    /// Raises `bound` until it meets `count`, the weight of a known solution, or until some other
    /// solution weighs that much. It gives up after work that takes about `nanoseconds`.
    pub(super) fn first(
        &self,
        goals: &[u8],
        bound: &mut u64,
        count: Option<u64>,
        nanoseconds: f64,
        budget: &Budget,
    ) -> Result<Option<Vec<u8>>, Stop> {
        let work = (nanoseconds / NANOSECONDS_PER_WORK) as u64;
        let mut search = Deepening::new(self, goals, work, false, budget);
        match search.deepen(bound, count) {
            Ok(()) | Err(Stop::GaveUp) => Ok(search.found),
            Err(stop) => Err(stop),
        }
    }

    /// The least weight from `bound` up that a solution can have.
    pub(super) fn round_up(&self, bound: u64, goals: &[u8]) -> u64 {
        let parity = || goals.iter().fold(bound, |sum, &goal| sum + u64::from(goal)) % 2;
        bound + if self.keeps_parity { parity() } else { 0 }
    }

    /// Gives `other` and this search ever longer turns, as nothing tells which will end first.
    /// Both find the least of the lightest words, so the answer does not depend on the winner.
    pub fn alternate(
        &self,
        goals: &[u8],
        mut best: Lightest<Vec<u8>>,
        other: impl Fn(Lightest<Vec<u8>>, &Budget) -> Lightest<Vec<u8>>,
        budget: &Budget,
    ) -> Lightest<Vec<u8>> {
        let mut length = Duration::from_millis(25);
        while best.stop.is_some() && !budget.is_spent() {
            let turn = || budget.clone().with_time_limit(length);
            best = other(best, &turn());
            if best.stop.is_some() && self.least(goals, &mut best, &turn()) == Err(Stop::GaveUp) {
                return other(best, budget);
            }
            length = length.saturating_mul(4);
        }
        best.stop = best.stop.and(budget.check().err());
        best
    }

    /// Raises the lower bound of `best` until solutions meet it, and puts the least of them there.
    pub(super) fn least(
        &self,
        goals: &[u8],
        best: &mut Lightest<Vec<u8>>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let mut search = Deepening::new(self, goals, u64::MAX, true, budget);
        let finished = search.deepen(&mut best.lower_bound, Some(best.count));
        if let Some(word) = search.found {
            (best.word, best.count, best.stop) = (word, best.lower_bound, finished.err());
        }
        finished
    }
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// How many of its checks lack something.
    helps: u32,
    /// The prices of its checks, while a branch is being priced.
    priced: u32,
    /// Whether this branch adds no more to it.
    is_closed: bool,
}

struct Deepening<'a> {
    cover: &'a Cover,
    goals: &'a [u8],
    budget: &'a Budget,
    lacks: Vec<u8>,
    /// The checks that lack something, and each one's place in that list.
    lacking: Vec<u32>,
    places: Vec<u32>,
    cells: Vec<Cell>,
    word: Vec<u8>,
    /// The cells that each open branch tries, with what they leave of a unit.
    choices: Vec<(u32, u32)>,
    /// The first solution, or if `wants_least`, the least so far.
    found: Option<Vec<u8>>,
    wants_least: bool,
    work: u64,
    most_work: u64,
    next_look: u64,
}

impl<'a> Deepening<'a> {
    fn new(
        cover: &'a Cover,
        goals: &'a [u8],
        most_work: u64,
        wants_least: bool,
        budget: &'a Budget,
    ) -> Self {
        let mut search = Self {
            cover,
            goals,
            budget,
            lacks: vec![0; goals.len()],
            lacking: Vec::new(),
            places: vec![0; goals.len()],
            cells: vec![Cell::default(); cover.system.unknowns()],
            word: vec![0; cover.system.unknowns()],
            choices: Vec::new(),
            found: None,
            wants_least,
            work: 0,
            most_work,
            next_look: WORK_PER_LOOK,
        };
        for (check, &goal) in (0..).zip(goals) {
            search.set_lack(check, goal);
        }
        search
    }

    /// Raises `bound` until a solution meets it. `count` is the weight of one that is known.
    fn deepen(&mut self, bound: &mut u64, count: Option<u64>) -> Result<(), Stop> {
        *bound = (*bound).max(self.price().ok_or(Stop::GaveUp)?.div_ceil(UNIT.into()));
        loop {
            *bound = self.cover.round_up(*bound, self.goals);
            self.budget.report(count, *bound);
            if count == Some(*bound) && !self.wants_least {
                return Ok(());
            } else if *bound > MOST_WEIGHT {
                return Err(Stop::GaveUp);
            }
            self.visit(*bound)?;
            if self.found.is_some() {
                return Ok(());
            }
            *bound += 1;
        }
    }

    /// Meets every lightest solution that takes at most `allowance` more units in open cells.
    fn visit(&mut self, allowance: u64) -> Result<(), Stop> {
        if self.lacking.is_empty() {
            if self.found.as_ref().is_none_or(|least| self.word < *least) {
                self.found = Some(self.word.clone());
            }
            return Ok(());
        }
        if self.work > self.most_work {
            return Err(Stop::GaveUp);
        }
        if self.work >= self.next_look {
            self.next_look = self.work + WORK_PER_LOOK;
            self.budget.check()?;
        }
        let lacks = self.lacking.iter().map(|&check| self.lacks[check as usize]);
        if lacks.max().map(u64::from) > Some(allowance) {
            return Ok(());
        }
        let price = self.price();
        let Some(spare) = price.and_then(|price| (allowance * u64::from(UNIT)).checked_sub(price))
        else {
            return Ok(());
        };
        let first = self.choices.len();
        self.choose(spare.min(UNIT.into()) as u32);
        let undo = self.cover.modulus.negate(1);
        for choice in first..self.choices.len() {
            let cell = self.choices[choice].1 as usize;
            self.add(cell, 1);
            self.cells[cell].is_closed = self.word[cell] == undo;
            self.visit(allowance - 1)?;
            if self.found.is_some() && !self.wants_least {
                return Ok(());
            }
            self.add(cell, undo);
            self.cells[cell].is_closed = true;
        }
        for (_, cell) in self.choices.drain(first..) {
            self.cells[cell as usize].is_closed = false;
        }
        Ok(())
    }

    /// The price of all that is lacking, or `None` if some lacking check has no open cell.
    ///
    /// A check first takes an even share of its busiest cell, and then whatever its cells have left.
    fn price(&mut self) -> Option<u64> {
        let (members, cells, mut sum) = (&self.cover.members, &mut self.cells[..], 0);
        for &check in &self.lacking {
            let members = members.equations_of(check);
            self.work += members.len() as u64;
            members.iter().for_each(|&it| cells[it as usize].priced = 0);
        }
        for is_first_round in [true, false] {
            for &check in &self.lacking {
                let members = members.equations_of(check);
                let all = members.iter().map(|&cell| &cells[cell as usize]);
                let open = |cell: &Cell, value: u32| if cell.is_closed { 0 } else { value };
                let price = if is_first_round {
                    UNIT.checked_div(all.map(|cell| open(cell, cell.helps)).max()?)?
                } else {
                    UNIT - all.map(|cell| open(cell, cell.priced)).max()?
                };
                if price > 0 {
                    sum += u64::from(price) * u64::from(self.lacks[check as usize]);
                    for &cell in members {
                        let priced = &mut cells[cell as usize].priced;
                        *priced = priced.saturating_add(price);
                    }
                }
            }
        }
        Some(sum)
    }

    /// Lists the cells that leave at most `spare`, for the lacking check that has the fewest.
    fn choose(&mut self, spare: u32) {
        let fitting = |check: u32| {
            let members = self.cover.members.equations_of(check).iter();
            members.filter_map(|&index| {
                let cell = &self.cells[index as usize];
                let left = UNIT.saturating_sub(cell.priced);
                (!cell.is_closed & (left <= spare)).then_some((left, index))
            })
        };
        let checks = self.lacking.iter().copied();
        let tightest = checks.min_by_key(|&check| (fitting(check).count(), check));
        let first = self.choices.len();
        self.choices.extend(tightest.into_iter().flat_map(fitting));
        self.choices[first..].sort_unstable();
    }

    fn add(&mut self, cell: usize, units: u8) {
        let (cover, modulus) = (self.cover, self.cover.modulus);
        self.word[cell] = modulus.subtract(self.word[cell], modulus.negate(units));
        for &check in cover.system.equations_of(cell as u32) {
            self.set_lack(check, modulus.subtract(self.lacks[check as usize], units));
        }
    }

    fn set_lack(&mut self, check: u32, lack: u8) {
        let lacked = std::mem::replace(&mut self.lacks[check as usize], lack) > 0;
        let change = i32::from(lack > 0) - i32::from(lacked);
        if change > 0 {
            self.places[check as usize] = self.lacking.len() as u32;
            self.lacking.push(check);
        } else if change < 0 {
            let place = self.places[check as usize];
            self.places[self.lacking[self.lacking.len() - 1] as usize] = place;
            self.lacking.swap_remove(place as usize);
        } else {
            return;
        }
        let members = self.cover.members.equations_of(check);
        self.work += members.len() as u64;
        for &cell in members {
            let helps = &mut self.cells[cell as usize].helps;
            *helps = helps.wrapping_add_signed(change);
        }
    }
}
