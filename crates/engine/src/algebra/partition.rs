//! Sets of numbers that can be merged.

/// A union-find structure. The least member of a set names it.
pub struct Partition {
    parents: Vec<u32>,
}

impl Partition {
    pub fn new(size: usize) -> Self {
        let parents = (0..size as u32).collect();
        Self { parents }
    }

    pub fn find(&mut self, member: u32) -> usize {
        let mut member = member as usize;
        while self.parents[member] as usize != member {
            self.parents[member] = self.parents[self.parents[member] as usize];
            member = self.parents[member] as usize;
        }
        member
    }

    /// Merges two sets. Returns the name that stays and the one that goes, unless they were one.
    pub fn merge(&mut self, one: u32, other: u32) -> Option<(usize, usize)> {
        let (one, other) = (self.find(one), self.find(other));
        let (stays, goes) = (one.min(other), one.max(other));
        self.parents[goes] = stays as u32;
        (stays != goes).then_some((stays, goes))
    }
}
