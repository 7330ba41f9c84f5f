//! Light chasing for any sparse system, modulo a prime power.
//!
//! The sweep decides one unknown at a time, in terms of some parameters:
//!
//! - An equation with one undecided unknown *forces* it. On a grid, nearly all are forced.
//! - When nothing is forced, the next unknown in the system's order becomes a new *parameter*.
//! - An equation with no undecided unknown is a *condition* on the parameters. It is solved for one
//!   of them at once, so there are never many more parameters than the board is wide.
//!
//! Only the open equations are held. A [`Record`] of the steps gives the solutions afterwards.

mod front;
mod packing;
mod record;

use std::collections::VecDeque;

use front::Front;
use packing::Packing;
pub use record::Record;
use record::{Assignment, Event};

use super::{BLOCK, PrimePower, Sparse};
use crate::search::{Budget, Stop};

/// Why a sweep was given up.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    Stopped(Stop),
    /// It needs at least this many bytes.
    Memory(u64),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// The bytes of row arithmetic between two looks at the budget.
const WORK_PER_LOOK: u64 = 1 << 22;

/// Finds all solutions of `system = goals`, where `goals` is reduced modulo `ring`.
pub fn sweep(
    system: &Sparse,
    goals: &[u8],
    ring: PrimePower,
    budget: &Budget,
) -> Result<Record, Halt> {
    let mut sweep = Sweep::new(system, goals, ring, budget)?;
    for &unknown in &system.order {
        sweep.force_all()?;
        if !sweep.decided[unknown as usize] {
            sweep.make_parameter(unknown)?;
        }
    }
    sweep.retire_unused();
    Ok(sweep.record)
}

/// The undecided unknowns of one equation.
#[derive(Clone, Copy, Default)]
struct Undecided {
    count: u32,
    /// Their numbers xored together, which names the last one.
    mixed: u32,
}

struct Sweep<'a> {
    system: &'a Sparse,
    goals: &'a [u8],
    budget: &'a Budget,
    ring: PrimePower,
    packing: Packing,
    front: Front,
    record: Record,
    undecided: Vec<Undecided>,
    decided: Vec<bool>,
    /// Equations that have come down to one undecided unknown.
    forcing: VecDeque<u32>,
    /// For each slot, when its parameter was made; 0 for the constant and for a spare slot.
    births: Vec<usize>,
    spare_slots: Vec<usize>,
    /// The row of the equation that was closed last.
    taken: Vec<u8>,
    work: u64,
}

impl<'a> Sweep<'a> {
    fn new(
        system: &'a Sparse,
        goals: &'a [u8],
        ring: PrimePower,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let mut undecided = vec![Undecided::default(); system.equations()];
        for unknown in 0..system.unknowns() as u32 {
            if unknown % 4096 == 4095 {
                budget.check()?;
            }
            for &equation in system.equations_of(unknown) {
                undecided[equation as usize].count += 1;
                undecided[equation as usize].mixed ^= unknown;
            }
        }
        let modulus = ring.modulus();
        let packing = Packing { modulus };
        let mut record = Record::new(packing, system.order.len());
        let mut equations = undecided.iter().zip(goals);
        record.solvable = equations.all(|(left, &goal)| left.count > 0 || goal == 0);
        let equations = 0..system.equations() as u32;
        let forcing = equations.filter(|&equation| undecided[equation as usize].count == 1);
        Ok(Self {
            system,
            goals,
            budget,
            ring,
            packing,
            front: Front::new(packing, system.equations()),
            record,
            forcing: forcing.collect(),
            undecided,
            decided: vec![false; system.unknowns()],
            births: vec![0; packing.slots(BLOCK)],
            spare_slots: (1..packing.slots(BLOCK)).rev().collect(),
            taken: Vec::new(),
            work: 0,
        })
    }

    fn force_all(&mut self) -> Result<(), Halt> {
        while let Some(forcer) = self.forcing.pop_front() {
            let Undecided { count, mixed } = self.undecided[forcer as usize];
            if count != 1 {
                continue;
            }
            let equations = self.system.equations_of(mixed);
            self.spend(equations.len(), equations.len())?;
            let goal = self.goals[forcer as usize];
            self.front.close(forcer, goal, &mut self.taken);
            for &equation in equations.iter().filter(|&&equation| equation != forcer) {
                let row = self.front.row(equation, self.goals[equation as usize]);
                self.packing.subtract(row, &self.taken);
            }
            self.decide(Assignment::forced(mixed, forcer))?;
        }
        Ok(())
    }

    fn make_parameter(&mut self, unknown: u32) -> Result<(), Halt> {
        let slot = self.spare_slot()?;
        let equations = self.system.equations_of(unknown);
        self.spend(equations.len(), equations.len())?;
        for &equation in equations {
            let row = self.front.row(equation, self.goals[equation as usize]);
            self.packing.lower(row, slot, 1);
        }
        self.record.events.push(Event::Born { slot, unknown });
        self.record.kernel_exponent += u64::from(self.ring.exponent);
        self.births[slot] = self.record.events.len();
        self.decide(Assignment::free(unknown))
    }

    /// Notes an unknown whose value the front already holds, and meets the conditions that leaves.
    fn decide(&mut self, step: Assignment) -> Result<(), Halt> {
        self.decided[step.unknown as usize] = true;
        self.record.steps.push(step);
        for &equation in self.system.equations_of(step.unknown) {
            let left = &mut self.undecided[equation as usize];
            left.count -= 1;
            left.mixed ^= step.unknown;
            match left.count {
                1 => self.forcing.push_back(equation),
                0 if step.forcer() != Some(equation) => self.meet_condition(equation)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Changes the parameters so that a finished equation holds whatever their values.
    ///
    /// Modulo a prime power, the coefficient with the least divisor `d` divides all the others, so
    /// its parameter can cancel them. That parameter is then left only multiples of `modulus / d`.
    fn meet_condition(&mut self, equation: u32) -> Result<(), Halt> {
        let goal = self.goals[equation as usize];
        self.front.close(equation, goal, &mut self.taken);
        let Some((slot, pivot)) = self.choose_pivot() else {
            self.record.solvable &= self.packing.get(&self.taken, 0) == 0;
            return Ok(());
        };
        let divisor = self.packing.modulus.divisor(pivot);
        if !self.packing.is_packed() {
            self.divide_taken(slot, pivot, divisor as u8);
        }
        self.spend(self.front.height(), 0)?;
        self.front.substitute(slot, &self.taken);
        let change = self.taken.as_slice().into();
        self.record.change_bytes += self.taken.len() as u64;
        self.record.events.push(Event::Changed { slot, change });
        let lost = self.ring.exponent - divisor.ilog(self.ring.prime);
        self.record.kernel_exponent -= u64::from(lost);
        if divisor == 1 {
            self.births[slot] = 0;
            self.spare_slots.push(slot);
        }
        Ok(())
    }

    /// Of the coefficients with the least divisor, the youngest: it has spread to the fewest rows.
    fn choose_pivot(&self) -> Option<(usize, u8)> {
        let is_field = self.ring.exponent == 1;
        let parameters = self.packing.nonzero(&self.taken);
        parameters
            .filter(|&(slot, _)| slot > 0)
            .min_by_key(|&(slot, value)| {
                let divisor = if is_field {
                    1
                } else {
                    self.packing.modulus.divisor(value)
                };
                (divisor, std::cmp::Reverse(self.births[slot]))
            })
    }

    /// Turns a condition into the change of parameters that meets it.
    fn divide_taken(&mut self, slot: usize, pivot: u8, divisor: u8) {
        let modulus = self.packing.modulus;
        if divisor > 1 {
            self.record.solvable &= self.taken[0].is_multiple_of(divisor);
            self.taken.iter_mut().for_each(|value| *value /= divisor);
        }
        self.taken = modulus.multiple(modulus.normaliser(pivot), &self.taken);
        let kept = modulus.reduce((modulus.get() / u16::from(divisor)).into());
        self.taken[slot] = modulus.subtract(1, kept);
    }

    fn spare_slot(&mut self) -> Result<usize, Halt> {
        if self.spare_slots.is_empty() {
            self.spend(self.front.height(), 0)?;
            self.retire_unused();
            if self.spare_slots.len() <= self.births.len() / 16 {
                self.widen()?;
            }
        }
        Ok(self.spare_slots.pop().expect("widening makes a slot"))
    }

    /// A parameter that no open equation uses is free for good: it is a generator of the kernel.
    fn retire_unused(&mut self) {
        let used = self.front.used_slots();
        for slot in 1..self.births.len() {
            if self.births[slot] > 0 && self.packing.get(&used, slot) == 0 {
                self.births[slot] = 0;
                self.spare_slots.push(slot);
                self.record.retire(slot);
            }
        }
    }

    fn widen(&mut self) -> Result<(), Halt> {
        let stride = (self.front.stride() * 9 / 8).next_multiple_of(BLOCK);
        self.check_memory(self.front.height(), self.front.stride() + stride)?;
        self.front.widen(stride);
        self.record.stride = stride;
        let slots = self.packing.slots(stride);
        self.spare_slots.extend((self.births.len()..slots).rev());
        self.births.resize(slots, 0);
        Ok(())
    }

    /// Counts work on so many rows, of which `opened` may be new, and now and then checks the budget.
    #[inline]
    fn spend(&mut self, rows: usize, opened: usize) -> Result<(), Halt> {
        self.work += (rows as u64 + 1) * self.front.stride() as u64;
        if self.work >= WORK_PER_LOOK {
            self.work = 0;
            self.budget.check()?;
            self.check_memory(self.front.height() + opened, self.front.stride())?;
        }
        Ok(())
    }

    fn check_memory(&self, height: usize, stride: usize) -> Result<(), Halt> {
        let needed = self.system.own_bytes() + self.record.bytes() + height as u64 * stride as u64;
        if needed > self.budget.memory() {
            return Err(Halt::Memory(needed));
        }
        Ok(())
    }
}

/// An empty system, once it is known to fit.
pub fn reserve(
    equations: u64,
    unknowns: u64,
    entries: u64,
    budget: &Budget,
) -> Result<Sparse, Halt> {
    let needed = Sparse::bytes(equations, unknowns, entries);
    if needed > budget.memory() || equations.max(unknowns).max(entries) > Sparse::MOST {
        return Err(Halt::Memory(needed));
    }
    Ok(Sparse::with_capacity(
        equations as usize,
        unknowns as usize,
        entries as usize,
    ))
}
