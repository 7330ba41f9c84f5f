//! Explains why no shorter answer exists, or what is not proven.

use std::collections::BTreeSet;

use gridmend_messages::{Message, all_of, grouped, message};

use super::{Lesson, is_small};
use crate::lights::Solution;
use crate::render::explain::Explanation;
use crate::search::Budget;

/// Up to this nullity, the count of every solution is listed.
const MOST_NULLITY_TO_LIST: usize = 4;

pub(super) fn explain(text: &mut Explanation, lesson: Lesson, solution: &Solution) {
    let (count, bound) = (solution.count, solution.lower_bound);
    let others = (solution.nullity > 0)
        .then(|| other_solutions(lesson.rules.colors().into(), solution.nullity));
    text.step(match solution.proven {
        true => message!("explain-fewest-title"),
        false => message!("explain-unproven-title"),
    });
    text.paragraph(others);
    text.paragraph([match solution.proven {
        false => message!("explain-unproven", count = count, bound = bound),
        true if solution.nullity == 0 => message!("explain-only-one", count = count),
        true => match all_counts(lesson, solution) {
            Some(counts) => message!(
                "explain-all-counts",
                counts = all_of(counts, usize::MAX),
                count = count
            ),
            None => message!("explain-searched", count = count),
        },
    }]);
}

fn other_solutions(colors: u64, nullity: usize) -> Message {
    let exact = u32::try_from(nullity)
        .ok()
        .and_then(|power| colors.checked_pow(power));
    let number = exact.map_or_else(|| format!("{colors}^{nullity}"), grouped);
    // Modulo a composite number, a pattern may return to nothing in fewer repeats.
    let at_most = (2..colors).any(|divisor| colors.is_multiple_of(divisor));
    message!(
        "explain-patterns",
        nullity = nullity,
        at_most = at_most,
        number = number
    )
}

/// The number of presses in each solution, least first, if there are only a few.
fn all_counts(
    Lesson {
        game, board, rules, ..
    }: Lesson,
    solution: &Solution,
) -> Option<Vec<usize>> {
    let simple = rules.colors() == 2 && !board.has_holes() && is_small(board.size());
    if !simple || solution.nullity > MOST_NULLITY_TO_LIST {
        return None;
    }
    let total = 1 << solution.nullity;
    let mut solutions = BTreeSet::from([solution.presses.rows().flatten().collect::<Vec<u8>>()]);
    for pattern in game.quiet_patterns(total, &Budget::default()).ok()? {
        let added = |known: &Vec<u8>| {
            known
                .iter()
                .zip(pattern.rows().flatten())
                .map(|(a, b)| a ^ b)
                .collect()
        };
        let others: Vec<Vec<u8>> = solutions.iter().map(added).collect();
        solutions.extend(others);
    }
    let pressed = |presses: &Vec<u8>| presses.iter().filter(|&&times| times > 0).count();
    let mut counts: Vec<usize> = solutions.iter().map(pressed).collect();
    counts.sort_unstable();
    (counts.len() == total).then_some(counts)
}
