//! Chooses how to search one part of the code.

use super::code::Code;
use super::{Minimum, gray};
use crate::budget::{Budget, Spent};

/// Searches until `least` is proven or the budget is spent.
pub(super) fn search(code: &Code, least: &mut Minimum, budget: &Budget) -> Result<(), Spent> {
    gray::search(code, least, budget)
}
