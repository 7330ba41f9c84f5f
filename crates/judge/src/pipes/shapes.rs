//! Routes that are drawn rather than random, each aimed at a mistake.

use std::iter::repeat_n;

use gridmend_core::pipes::Side::{self, Down, Left, Right, Up};

use super::route::Route;
use crate::puzzle::Scope;

/// The gap is a corner block, and lies in a corner of the plan.
pub(super) const CORNER: &str = "RrDD";

/// The gap lies beside `M` alone, or beside `Z` alone, and is not joined to it.
pub(super) const BESIDE_ONE_CITY: [&str; 2] = ["RDlDD", "RrDRU"];

/// The steps from `M`, with the one that enters the gap in lower case.
const STATED: [&str; 11] = [
    "RrRR", // a straight gap, in a single row
    CORNER,
    "RrUU",       // the same, turning the other way
    "RrRDLUUU",   // the gap is a +
    "RRRdLUUU",   // the gap is in the loop of a +
    "RRRDLUUuUU", // the flow passes a + twice before the gap
    "DDrUU",      // the cities touch
    BESIDE_ONE_CITY[0],
    BESIDE_ONE_CITY[1],
    "RDlDLU",    // the gap lies beside both cities
    "RRrRDLLDD", // the gap lies beside a block that is not joined to it
];

/// Turned to all four sides, these show each block as the gap with each thing that can lie on each
/// side of it: the edge, an empty cell, either city, each block that opens toward the gap, and each
/// that does not. A test checks that. They also hold cities that touch, a single row, a gap in a
/// corner, and a `+` that is passed twice before the gap, twice after it, and once on either side.
const SURROUNDINGS: [&str; 12] = [
    "RrRR",
    "RRdLL",
    "RUlULD",
    "RUlLUR",
    "RURdDR",
    "RDlDLU",
    "RrDRUULU",
    "RDRuRULU",
    "RRULDdRD",
    "RrDLUURRDR",
    "RrRDLLUURU",
    "RUrRRDLUULDDD",
];

const WIDE: [&str; 6] = [
    "rR",     // M.Z, where no block points at the gap
    "rDD",    // the gap is joined to M
    "RrR",    // the gap is joined to Z
    "DrU",    // the same, and the cities touch
    "rRDLUU", // a + that is joined to both cities
    "RDLdDD", // M lies beside a block that is not joined to it
];

/// The shapes from which random cases are drawn.
pub(super) fn all(scope: Scope) -> impl Iterator<Item = Route> {
    STATED.into_iter().map(drawn).chain(wide(scope))
}

/// The shapes that every seed starts with.
pub(super) fn systematic(scope: Scope) -> impl Iterator<Item = Route> {
    SURROUNDINGS.into_iter().map(drawn).chain(wide(scope))
}

fn wide(scope: Scope) -> impl Iterator<Item = Route> {
    WIDE.into_iter()
        .filter(move |_| scope == Scope::Wide)
        .map(drawn)
}

pub(super) fn drawn(letters: &str) -> Route {
    let side = |letter: char| "URDL".find(letter.to_ascii_uppercase());
    Route {
        steps: letters
            .chars()
            .filter_map(side)
            .map(|index| Side::ALL[index])
            .collect(),
        gap: letters
            .find(char::is_lowercase)
            .map_or(0, |index| index + 1),
    }
}

/// The longest kind of flow: to and fro along `rows`, then up and down across them all. Both
/// numbers are odd. The plan has 3 more rows and 2 more columns.
///
/// ```text
/// MZ...
/// ||14.
/// 2+++4
/// .2323
/// ```
pub(super) fn weave(rows: usize, columns: usize) -> Vec<Side> {
    let mut steps = vec![Down];
    for row in 0..rows {
        steps.push(Down);
        steps.extend(repeat_n([Right, Left][row % 2], columns + 1));
    }
    steps.push(Down);
    for column in 0..columns {
        steps.push(Left);
        steps.extend(repeat_n([Up, Down][column % 2], rows + 1));
    }
    steps.push(Up);
    steps
}

#[cfg(test)]
mod tests {
    use super::super::route::Margins;
    use super::*;

    fn is_legal(route: &Route, scope: Scope) -> bool {
        (0..16).all(|number| {
            route
                .variant(number)
                .lay(Margins::default(), 25, scope)
                .is_some()
        })
    }

    #[test]
    fn every_shape_is_legal_in_its_own_scope_and_no_narrower_one() {
        for letters in STATED.into_iter().chain(SURROUNDINGS) {
            assert!(is_legal(&drawn(letters), Scope::Stated), "{letters}");
        }
        for letters in WIDE {
            assert!(is_legal(&drawn(letters), Scope::Wide), "{letters}");
            assert!(!is_legal(&drawn(letters), Scope::Stated), "{letters}");
        }
    }

    #[test]
    fn a_weave_crosses_itself_everywhere() {
        let route = Route {
            steps: weave(1, 3),
            gap: 2,
        };
        let plan = route.lay(Margins::default(), 25, Scope::Stated).unwrap();
        assert_eq!(plan.to_string(), "MZ...\n||14.\n.+++4\n.2323\n");
    }
}
