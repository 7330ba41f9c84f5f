//! What the statement guarantees about a plan.

use gridmend_core::Position;
use gridmend_core::pipes::{self, Cell, City, Fault, FaultKind, Placement, Plan, Side};

use gridmend_messages::{Diagnostic, Message, ToMessage, message};

use crate::puzzle::Scope;
use crate::reader::{Rule, place};

pub(super) fn check(plan: &Plan, scope: Scope) -> Result<(), Diagnostic> {
    repair(plan)?;
    for city in City::BOTH {
        if let (Scope::Stated, Some(fault)) = (scope, fault_beside(plan, city)) {
            let message = message!("promise-one-beside", city = city.to_string(), fault = fault);
            return Err(where_written(broken(message), plan.city(city)));
        }
    }
    Ok(())
}

pub(super) fn appears_once(
    city: City,
    mut places: impl Iterator<Item = Position>,
) -> Result<(), Diagnostic> {
    let city = city.to_string();
    match (places.next(), places.next()) {
        (None, _) => Err(broken(message!("promise-no-city", city = city))),
        (_, Some(second)) => Err(where_written(
            broken(message!("promise-second-city", city = city)),
            second,
        )),
        (Some(_), None) => Ok(()),
    }
}

/// The same as [`check`], but quick because it explains nothing.
pub(super) fn are_kept(plan: &Plan, scope: Scope) -> bool {
    let is_plain = |city| fault_beside(plan, city).is_none();
    (scope == Scope::Wide || City::BOTH.into_iter().all(is_plain))
        && pipes::one_block_repairs(plan).len() == 1
}

/// The one block that completes the plan.
pub(super) fn repair(plan: &Plan) -> Result<Placement, Diagnostic> {
    match pipes::one_block_repairs(plan)[..] {
        [only] => Ok(only),
        [first, second, ..] => {
            let message = message!(
                "promise-unique",
                first = first.to_string(),
                second = second.to_string()
            );
            Err(where_written(broken(message), second.position))
        }
        [] => Err(why_no_repair(plan)),
    }
}

/// Points `error` at a cell, in an input that has one line before the plan.
fn where_written(error: Diagnostic, cell: Position) -> Diagnostic {
    error.at(place(cell.row + 2, cell.column + 1))
}

fn why_no_repair(plan: &Plan) -> Diagnostic {
    let faults = pipes::check(plan);
    // One gap explains pipes that end in nothing, so any other fault says more.
    let is_loose = |fault: &&Fault| {
        matches!(
            fault.kind(),
            FaultKind::IntoNothing(_) | FaultKind::CityUnjoined(_)
        )
    };
    match faults.listed().iter().min_by_key(is_loose) {
        None => broken(message!("promise-complete")),
        Some(fault) => {
            let message = message!("promise-no-repair", fault = fault.kind().to_message());
            where_written(broken(message), fault.position())
        }
    }
}

/// What the city has instead of one block that is joined to it, as `promise-one-beside` names it.
fn fault_beside(plan: &Plan, city: City) -> Option<&'static str> {
    let mut blocks =
        Side::ALL
            .into_iter()
            .filter_map(|side| match plan.beside(plan.city(city), side)? {
                (_, Cell::Block(block)) => Some(block.opens(side.opposite())),
                _ => None,
            });
    match (blocks.next(), blocks.next()) {
        (None, _) => Some("none"),
        (_, Some(_)) => Some("several"),
        (Some(joined), None) => (!joined).then_some("unjoined"),
    }
}

fn broken(message: Message) -> Diagnostic {
    Rule::Promise.broken(message)
}
