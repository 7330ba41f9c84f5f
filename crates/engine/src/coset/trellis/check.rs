//! A parity check, with its shares of its cells' costs.

/// A state of the trellis has a bit for each open check, so no more than this may be open at once.
pub(super) const SLOTS: usize = 128;

/// Some cells, of which an odd or an even number are set.
#[derive(Clone, Default)]
pub(super) struct Check {
    /// In ascending order.
    pub(super) cells: Vec<usize>,
    pub(super) is_odd: bool,
    /// For each of `cells`, this check's share of its cost.
    pub(super) shares: Vec<f64>,
}
