//! What the statement guarantees about a plan.

use gridmend_core::Position;
use gridmend_core::pipes::{self, Cell, City, Fault, FaultKind, Placement, Plan, Side};

use crate::{InputError, Rule, Scope};

pub(super) fn check(plan: &Plan, scope: Scope) -> Result<(), InputError> {
    repair(plan)?;
    for city in City::BOTH {
        if let (Scope::Stated, Some(fault)) = (scope, fault_beside(plan, city)) {
            let message = format!(
                "each city has exactly one block beside it and is joined to it, but {city} {fault} \
                 (--wide admits this)"
            );
            return Err(where_written(broken(message), plan.city(city)));
        }
    }
    Ok(())
}

/// The same as [`check`], but quick because it explains nothing.
pub(super) fn are_kept(plan: &Plan, scope: Scope) -> bool {
    let is_plain = |city| fault_beside(plan, city).is_none();
    (scope == Scope::Wide || City::BOTH.into_iter().all(is_plain))
        && pipes::one_block_repairs(plan).len() == 1
}

/// The one block that completes the plan.
pub(crate) fn repair(plan: &Plan) -> Result<Placement, InputError> {
    match pipes::one_block_repairs(plan)[..] {
        [only] => Ok(only),
        [first, second, ..] => {
            let message = format!("the repair is unique, but both `{first}` and `{second}` work");
            Err(where_written(broken(message), second.position))
        }
        [] => Err(why_no_repair(plan)),
    }
}

/// Points `error` at a cell, in an input that has one line before the plan.
pub(crate) fn where_written(error: InputError, cell: Position) -> InputError {
    error.at(cell.row + 2, cell.column + 1)
}

fn why_no_repair(plan: &Plan) -> InputError {
    const PROMISE: &str = "exactly one block is missing";
    let faults = pipes::check(plan);
    // One gap explains pipes that end in nothing, so any other fault says more.
    let is_loose = |fault: &&Fault| {
        matches!(
            fault.kind(),
            FaultKind::IntoNothing(_) | FaultKind::CityUnjoined(_)
        )
    };
    match faults.listed().iter().min_by_key(is_loose) {
        None => broken(format!("{PROMISE}, but the plan is complete")),
        Some(fault) => {
            let kind = fault.kind();
            let message = format!("{PROMISE}, but no single block completes the plan; {kind}");
            where_written(broken(message), fault.position())
        }
    }
}

fn fault_beside(plan: &Plan, city: City) -> Option<&'static str> {
    let mut blocks =
        Side::ALL
            .into_iter()
            .filter_map(|side| match plan.beside(plan.city(city), side)? {
                (_, Cell::Block(block)) => Some(block.opens(side.opposite())),
                _ => None,
            });
    match (blocks.next(), blocks.next()) {
        (None, _) => Some("has none"),
        (_, Some(_)) => Some("has several"),
        (Some(joined), None) => (!joined).then_some("is not joined to its block"),
    }
}

fn broken(message: String) -> InputError {
    InputError::new(Rule::Promise, message)
}
