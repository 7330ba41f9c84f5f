//! The shortest sequence so far, and the bound below it.

pub(super) struct Shortest {
    /// The numbers of the cells that are pressed.
    pub(super) sequence: Option<Vec<usize>>,
    pub(super) lower_bound: u64,
}

impl Shortest {
    pub(super) fn count(&self) -> Option<u64> {
        self.sequence.as_ref().map(|sequence| sequence.len() as u64)
    }

    pub(super) fn is_proven(&self) -> bool {
        self.count().is_some_and(|count| count <= self.lower_bound)
    }
}
