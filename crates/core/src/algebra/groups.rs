//! Sets that are joined step by step.

/// A union-find forest over the numbers from 0.
pub(crate) struct Groups(Vec<usize>);

impl Groups {
    pub(crate) fn new(members: usize) -> Self {
        Self((0..members).collect())
    }

    /// The least member of the group.
    pub(crate) fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    pub(crate) fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b)] = a.min(b);
    }
}
