//! What a sweep leaves behind, and the solutions that are read from it.

use super::packing::Packing;
use crate::algebra::{BLOCK, Sparse};
use crate::random::Random;

/// How one unknown got its value.
#[derive(Clone, Copy)]
pub(super) struct Assignment {
    pub(super) unknown: u32,
    /// `u32::MAX` for a parameter.
    forcer: u32,
}

impl Assignment {
    pub(super) fn forced(unknown: u32, forcer: u32) -> Self {
        Self { unknown, forcer }
    }

    pub(super) fn free(unknown: u32) -> Self {
        Self::forced(unknown, u32::MAX)
    }

    #[inline]
    pub(super) fn forcer(self) -> Option<u32> {
        (self.forcer != u32::MAX).then_some(self.forcer)
    }
}

/// Something that happened to the parameter in a slot.
#[derive(Clone)]
pub(super) enum Event {
    /// It began as the value of this unknown.
    Born { slot: usize, unknown: u32 },
    /// Its old value is its new one less the dot product of `change` and all the new values.
    Changed { slot: usize, change: Box<[u8]> },
    /// Any value of it meets every equation.
    Retired { slot: usize },
}

/// All solutions of a system: one of them, plus any combination of the generators.
///
/// Modulo a prime the generators are independent. Modulo a higher power some may be redundant.
#[derive(Clone)]
pub struct Record {
    packing: Packing,
    pub(super) stride: usize,
    pub(super) steps: Vec<Assignment>,
    pub(super) events: Vec<Event>,
    pub(super) change_bytes: u64,
    /// Where each `Retired` is in `events`.
    generators: Vec<usize>,
    /// Whether there is a solution. The kernel is right either way.
    pub solvable: bool,
    /// The kernel has the prime to this power members.
    pub kernel_exponent: u64,
}

impl Record {
    pub(super) fn new(packing: Packing, unknowns: usize) -> Self {
        Self {
            packing,
            stride: BLOCK,
            steps: Vec::with_capacity(unknowns),
            events: Vec::new(),
            change_bytes: 0,
            generators: Vec::new(),
            solvable: true,
            kernel_exponent: 0,
        }
    }

    pub(super) fn retire(&mut self, slot: usize) {
        self.generators.push(self.events.len());
        self.events.push(Event::Retired { slot });
    }

    pub fn bytes(&self) -> u64 {
        self.change_bytes + self.events.len() as u64 * size_of::<Event>() as u64
    }

    pub fn generator_count(&self) -> usize {
        self.generators.len()
    }

    /// A solution of the system that was swept, if it is solvable.
    pub fn solution(&self, system: &Sparse, goals: &[u8]) -> Vec<u8> {
        let values = self.unwind(system, &self.events, 1, |_| 0);
        self.chase(system, goals.to_vec(), values)
    }

    /// One generator of the kernel.
    pub fn generator(&self, system: &Sparse, index: usize) -> Vec<u8> {
        let last = self.generators[index];
        let values = self.unwind(system, &self.events[..=last], 0, |at| u8::from(at == last));
        self.chase(system, vec![0; system.equations()], values)
    }

    /// A member of the kernel, each as likely as another.
    pub fn random_member(&self, system: &Sparse, random: &mut Random) -> Vec<u8> {
        let modulus = self.packing.modulus.get().into();
        let values = self.unwind(system, &self.events, 0, |_| random.below(modulus) as u8);
        self.chase(system, vec![0; system.equations()], values)
    }

    /// Goes back through the events, from values for the retired parameters to values for the
    /// unknowns that were not forced.
    fn unwind(
        &self,
        system: &Sparse,
        events: &[Event],
        constant: u8,
        mut retired: impl FnMut(usize) -> u8,
    ) -> Vec<u8> {
        let packing = self.packing;
        let mut values = vec![0; system.unknowns()];
        let mut parameters = vec![0; self.stride];
        parameters[0] = constant;
        for (at, event) in events.iter().enumerate().rev() {
            let (slot, less) = match *event {
                Event::Retired { slot } => (slot, packing.modulus.negate(retired(at))),
                Event::Changed { slot, ref change } => (slot, packing.dot(change, &parameters)),
                Event::Born { slot, unknown } => {
                    values[unknown as usize] = packing.get(&parameters, slot);
                    (slot, values[unknown as usize])
                }
            };
            packing.lower(&mut parameters, slot, less);
        }
        values
    }

    /// Fills in the forced unknowns.
    fn chase(&self, system: &Sparse, mut lacking: Vec<u8>, mut values: Vec<u8>) -> Vec<u8> {
        let modulus = self.packing.modulus;
        for step in &self.steps {
            let value = &mut values[step.unknown as usize];
            if let Some(forcer) = step.forcer() {
                *value = lacking[forcer as usize];
            }
            let value = *value;
            if value != 0 {
                for &equation in system.equations_of(step.unknown) {
                    let lack = &mut lacking[equation as usize];
                    *lack = modulus.subtract(*lack, value);
                }
            }
        }
        values
    }
}
