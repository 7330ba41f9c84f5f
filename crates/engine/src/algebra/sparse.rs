//! Sparse linear systems whose coefficients are small whole numbers.

/// For each unknown, the equations that it is added to. An equation that is listed twice has the
/// coefficient 2.
#[derive(Clone, Debug)]
pub struct Sparse {
    equations: usize,
    /// Where each unknown's list starts in `entries`, and then where the last one ends.
    starts: Vec<u32>,
    entries: Vec<u32>,
    /// The unknowns in the order of the sweep. One that is left out has no equations, and stays 0.
    pub order: Vec<u32>,
}

impl Sparse {
    /// The most entries, unknowns or equations that 32-bit numbers can count.
    pub const MOST: u64 = u32::MAX as u64 - 1;

    pub fn with_capacity(equations: usize, unknowns: usize, entries: usize) -> Self {
        let mut starts = Vec::with_capacity(unknowns + 1);
        starts.push(0);
        Self {
            equations,
            starts,
            entries: Vec::with_capacity(entries),
            order: Vec::new(),
        }
    }

    /// The memory that a system and a sweep of it take, apart from the sweep's front.
    pub fn bytes(equations: u64, unknowns: u64, entries: u64) -> u64 {
        16 * equations + 20 * unknowns + entries.saturating_mul(4)
    }

    pub fn own_bytes(&self) -> u64 {
        let (unknowns, entries) = (self.unknowns() as u64, self.entries.len() as u64);
        Self::bytes(self.equations as u64, unknowns, entries)
    }

    /// Adds the next unknown.
    #[inline]
    pub fn push(&mut self, equations: impl Iterator<Item = usize>) {
        equations.for_each(|equation| self.entries.push(equation as u32));
        self.starts.push(self.entries.len() as u32);
    }

    pub fn equations(&self) -> usize {
        self.equations
    }

    pub fn unknowns(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn equations_of(&self, unknown: u32) -> &[u32] {
        let unknown = unknown as usize;
        &self.entries[self.starts[unknown] as usize..self.starts[unknown + 1] as usize]
    }

    /// The system with unknowns and equations exchanged, and no order yet.
    pub fn transposed(&self) -> Self {
        let mut starts = vec![0; self.equations + 1];
        for &equation in &self.entries {
            starts[equation as usize] += 1;
        }
        for equation in 1..starts.len() {
            starts[equation] += starts[equation - 1];
        }
        let mut entries = vec![0; self.entries.len()];
        for unknown in (0..self.unknowns() as u32).rev() {
            for &equation in self.equations_of(unknown) {
                starts[equation as usize] -= 1;
                entries[starts[equation as usize] as usize] = unknown;
            }
        }
        Self {
            equations: self.unknowns(),
            starts,
            entries,
            order: Vec::new(),
        }
    }

    /// Orders the unknowns breadth first, which finds a narrow front where the system has one.
    pub fn order_by_neighbours(&mut self) {
        let members = self.transposed();
        let (mut placed, mut seen) = (vec![false; self.unknowns()], vec![false; self.equations]);
        let mut order = Vec::with_capacity(self.unknowns());
        let mut place = |unknown: u32, order: &mut Vec<u32>| {
            if !std::mem::replace(&mut placed[unknown as usize], true) {
                order.push(unknown);
            }
        };
        let mut next = 0;
        for root in 0..self.unknowns() as u32 {
            place(root, &mut order);
            while let Some(&unknown) = order.get(next) {
                next += 1;
                for &equation in self.equations_of(unknown) {
                    if !std::mem::replace(&mut seen[equation as usize], true) {
                        let neighbours = members.equations_of(equation).iter();
                        neighbours.for_each(|&neighbour| place(neighbour, &mut order));
                    }
                }
            }
        }
        self.order = order;
    }
}
