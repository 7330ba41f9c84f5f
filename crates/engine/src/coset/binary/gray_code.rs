//! The plain method: visit every solution in Gray-code order. Quickest for a tiny kernel.

use super::Minimum;
use super::code::Code;
use crate::search::{Budget, Stop};

pub(super) fn search(code: &Code, least: &mut Minimum, budget: &Budget) -> Result<(), Stop> {
    let mut presses = code.start.clone();
    least.offer(&presses, budget);
    for step in 1u64.. {
        let Some(vector) = code.basis.get(step.trailing_zeros() as usize) else {
            break;
        };
        if code.words() > 1024 || step % 256 == 0 {
            budget.check()?;
        }
        presses.xor(vector);
        least.offer(&presses, budget);
    }
    least.rule_out_below(u64::MAX, budget);
    Ok(())
}
