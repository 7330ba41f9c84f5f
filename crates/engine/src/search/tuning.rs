//! The sizes at which searches change their method.

/// They decide how fast an answer comes. Tests run both the shipped values and tiny ones, which
/// send puzzles that brute force can check down the paths meant for large ones.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The most cells in the first part of a plan that is searched, unless it has many ends.
    pub first_room: usize,
    /// Regions with this many cells in all are searched as one, since merging them later costs more.
    pub small_group: usize,
    /// With more cells than this to fill, the SAT solver is slow to find any repair.
    pub large_group: usize,
}

impl Tuning {
    pub const SHIPPED: Self = Self {
        first_room: 4_096,
        small_group: 1_000,
        large_group: 1_500,
    };

    #[cfg(any(test, feature = "testing"))]
    pub const TINY: Self = Self {
        first_room: 24,
        small_group: 12,
        large_group: 16,
    };
}
