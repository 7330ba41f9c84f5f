//! The sizes at which the search for a repair changes its method.

/// They decide only how fast an answer comes.
#[derive(Clone, Copy)]
pub(in crate::pipes) struct Tuning {
    /// The most cells in the first part of a plan that is searched, unless it has many ends.
    pub(super) first_room: usize,
    /// Regions with this many cells in all are searched as one, since merging them later costs more.
    pub(super) small_group: usize,
    /// With more cells than this to fill, the SAT solver is slow to find any repair.
    pub(super) large_group: usize,
}

#[cfg(test)]
thread_local! {
    /// The tuning of the test that runs on this thread.
    pub(in crate::pipes) static UNDER_TEST: std::cell::Cell<Tuning> = const { std::cell::Cell::new(Tuning::SHIPPED) };
}

impl Tuning {
    pub(in crate::pipes) const SHIPPED: Self = Self {
        first_room: 4_096,
        small_group: 1_000,
        large_group: 1_500,
    };

    /// Sends plans that brute force can check down the paths meant for large ones.
    #[cfg(test)]
    pub(in crate::pipes) const TINY: Self = Self {
        first_room: 24,
        small_group: 12,
        large_group: 16,
    };

    pub(super) fn current() -> Self {
        #[cfg(test)]
        return UNDER_TEST.get();
        #[cfg(not(test))]
        Self::SHIPPED
    }
}
