//! Explains a game in which only lit lights may be pressed.

use std::collections::BTreeSet;

use gridmend_messages::message;

use super::Lesson;
use crate::grid::Position;
use crate::lights::Solution;
use crate::render::explain::Explanation;

/// The presses that are spelled out.
const MOST_PRESSES: usize = 40;

pub(super) fn explain(
    text: &mut Explanation,
    lesson: Lesson,
    solution: &Solution,
    sequence: &[Position],
) {
    let mut odd = BTreeSet::new();
    for switch in sequence {
        if !odd.remove(switch) {
            odd.insert(switch);
        }
    }
    text.step(message!("explain-ordinary-title"));
    let detours = match (sequence.len() - odd.len()) / 2 {
        0 => message!("explain-no-detour"),
        pairs => message!("explain-detours", pairs = pairs),
    };
    text.paragraph([message!("explain-ordinary", count = odd.len()), detours]);

    text.step(message!("explain-sequence-title"));
    let shown = sequence.iter().take(MOST_PRESSES).zip(1_usize..);
    let presses = shown
        .clone()
        .map(|(&at, turn)| message!("explain-turn", turn = turn, at = lesson.place(at)));
    let more = sequence.len().saturating_sub(MOST_PRESSES);
    let rest = (more > 0).then(|| message!("explain-more-presses", count = more));
    text.list(presses.chain(rest).map(|item| vec![item]));
    let mut board = lesson.board.clone();
    lesson.film(
        text,
        shown.map(|(&at, turn)| {
            lesson.game.apply(&mut board, at, 1);
            (message!("explain-after-press", turn = turn), board.clone())
        }),
    );

    if solution.proven {
        text.step(message!("explain-fewest-title"));
        text.paragraph([message!("explain-sequence-fewest", count = solution.count)]);
    } else {
        text.step(message!("explain-unproven-title"));
        text.paragraph([message!(
            "explain-unproven",
            count = solution.count,
            bound = solution.lower_bound
        )]);
    }
}
