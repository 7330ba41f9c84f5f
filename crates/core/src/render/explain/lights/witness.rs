//! Explains why a witness rules out every answer.

use gridmend_messages::{Message, all_of, message};

use super::{Lesson, MOST_SWITCHES_TO_TRY};
use crate::grid::{Grid, Position};
use crate::lights::{Outcome, Target, Witness};
use crate::render::explain::Explanation;
use crate::render::picture::{Picture, Terminal};

/// On a larger board the sums are not worked out.
const MOST_CELLS_TO_ADD: u64 = 4_000_000;

pub(super) fn explain(text: &mut Explanation, lesson: Lesson, witness: &Witness) {
    if let Some(boards) = witness.boards_searched {
        text.paragraph([
            message!("explain-order-matters"),
            message!("explain-no-order"),
        ]);
        text.step(message!("explain-reachable-title"));
        return text.paragraph([message!("explain-reachable", boards = boards)]);
    }
    let (weights, colors) = (&witness.weights, lesson.rules.colors());
    let even_so = lesson
        .rules
        .is_lit_only()
        .then(|| message!("explain-even-in-any-order"));
    text.paragraph(
        [message!("explain-witness", colors = colors)]
            .into_iter()
            .chain(even_so),
    );
    let picture = Picture::of_outcome(
        lesson.game,
        lesson.board,
        &Outcome::Unsolvable(witness.clone()),
    );
    text.figure(
        picture
            .with_ones_dark(lesson.ones_dark)
            .figure(Terminal::new(80, 20)),
    );

    text.step(message!("explain-invariant-title"));
    let rule = match colors {
        2 => message!("explain-invariant", state = lesson.unfinished()),
        _ if lesson.game.has_amounts() => message!("explain-invariant-amounts", colors = colors),
        _ => message!("explain-invariant-colors", colors = colors),
    };
    let locks = lesson.rules.locked().map(|_| message!("explain-locked"));
    text.paragraph(
        [Some(rule), locks, example(lesson, weights)]
            .into_iter()
            .flatten(),
    );

    text.step(message!("explain-compare-title"));
    let any_color = (*lesson.rules.target() == Target::Same)
        .then(|| message!("explain-any-color", colors = colors));
    let sentences = [
        Some(comparison(lesson, weights)),
        any_color,
        Some(message!("explain-never")),
    ];
    text.paragraph(sentences.into_iter().flatten());
}

/// Checks the rule on the first switch that changes a light of the witness.
fn example(lesson: Lesson, weights: &Grid) -> Option<Message> {
    let Lesson { game, rules, .. } = lesson;
    let weights_of = |switch: Position| {
        let gain = |(at, amount)| u64::from(weights.get(at)) * u64::from(amount);
        let gains = game.effect(switch).into_iter().map(gain);
        let gains: Vec<u64> = gains.filter(|&gain| gain > 0).collect();
        (!gains.is_empty()).then_some((switch, gains))
    };
    if game.switches().cells() > MOST_SWITCHES_TO_TRY {
        return None;
    }
    let Some((switch, changed)) = game.switches().positions().find_map(weights_of) else {
        return Some(message!("explain-out-of-reach"));
    };
    let (switch, total) = (lesson.switch(switch), changed.iter().sum::<u64>());
    Some(match rules.colors() {
        2 => message!("explain-example", switch = switch, count = total),
        _ if game.has_amounts() => {
            message!("explain-example-amounts", switch = switch, total = total)
        }
        _ => message!(
            "explain-example-colors",
            switch = switch,
            weights = all_of(changed, 12),
            total = total
        ),
    })
}

fn comparison(lesson: Lesson, weights: &Grid) -> Message {
    let Lesson { board, rules, .. } = lesson;
    let (colors, state) = (u64::from(rules.colors()), lesson.unfinished());
    let marked = board
        .size()
        .positions()
        .filter(|&at| weights.get(at) > 0 && board.light(at).is_some());
    let goal = |at| rules.target().light(at).unwrap_or(0);
    match (colors, board.size().cells() <= MOST_CELLS_TO_ADD) {
        (2, false) => message!("explain-odd", state = state),
        (_, false) => message!("explain-sums-differ", colors = colors),
        (2, true) => {
            let odd = marked
                .filter(|&at| board.lights().get(at) != goal(at))
                .count();
            message!(
                "explain-odd-count",
                lights = weights.sum(),
                state = state,
                odd = odd
            )
        }
        (_, true) => {
            let sum = |value: &dyn Fn(Position) -> u8| {
                let terms = marked
                    .clone()
                    .map(|at| u64::from(weights.get(at)) * u64::from(value(at)));
                terms.sum::<u64>() % colors
            };
            message!(
                "explain-sums",
                colors = colors,
                now = sum(&|at| board.lights().get(at)),
                wanted = sum(&goal)
            )
        }
    }
}
