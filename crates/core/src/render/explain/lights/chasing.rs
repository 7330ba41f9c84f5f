//! Explains light chasing: how the first row is found, and how it forces the others.

use gridmend_messages::{Message, message};

use super::phrases::{columns, in_row};
use super::{Lesson, is_small};
use crate::grid::Position;
use crate::lights::replay::{chased_row, difference, excess, press_row};
use crate::lights::{ChaseStep, Solution};
use crate::render::explain::Explanation;
use crate::render::span::Span;

/// The columns before a row of the table of effects.
const LABEL_WIDTH: usize = 11;

pub(super) fn explain(text: &mut Explanation, lesson: Lesson, solution: &Solution) {
    let Lesson {
        game, board, rules, ..
    } = lesson;
    let (state, holes) = (lesson.unfinished(), board.has_holes());
    if board.size().rows() == 1 {
        text.step(message!("explain-single-row-title"));
        text.paragraph([message!("explain-single-row", state = state)]);
        return lesson.list_presses(text, solution);
    }
    text.paragraph([
        message!("explain-chasing", state = state, colors = rules.colors()),
        message!("explain-free", holes = holes),
    ]);
    text.step(message!("explain-first-row-title", holes = holes));
    if is_small(board.size()) && !holes {
        tabulate_first_row(
            text,
            lesson,
            &solution.presses.rows().next().unwrap_or_default(),
        );
    } else {
        let method = match game.is_plain() {
            true => message!("explain-by-polynomials"),
            false => message!("explain-by-elimination"),
        };
        text.paragraph([message!("explain-free-presses", holes = holes), method]);
    }
    text.step(message!("explain-chase-title"));
    if is_small(board.size()) {
        walk_rows(text, lesson, solution);
    } else {
        lesson.list_presses(text, solution);
    }
    text.paragraph([message!("explain-last-row")]);
}

/// What a chase that starts with `first` leaves in the last row of a board without holes.
fn leftover(
    Lesson {
        game, board, rules, ..
    }: Lesson,
    first: &[u8],
) -> Vec<u8> {
    let mut board = board.clone();
    press_row(&mut board, game, 0, first);
    for row in 1..board.size().rows() {
        let presses: Vec<u8> = chased_row(&board, rules, row)
            .into_iter()
            .flatten()
            .collect();
        press_row(&mut board, game, row, &presses);
    }
    excess(&board, rules, board.size().rows() - 1)
}

fn tabulate_first_row(text: &mut Explanation, lesson: Lesson, first: &[u8]) {
    if first.iter().all(|&times| times == 0) {
        return text.paragraph([message!("explain-empty-first-row")]);
    }
    let (left, colors) = (leftover(lesson, &[]), lesson.rules.colors());
    text.paragraph([match colors {
        _ if left.iter().all(|&excess| excess == 0) => message!("explain-leaves-nothing"),
        2 => message!("explain-leaves", state = lesson.unfinished()),
        _ => message!("explain-leaves-colors"),
    }]);
    text.figure([vec![
        Span::padded(message!("explain-left-over"), LABEL_WIDTH),
        lesson.row_text(&left),
    ]]);
    text.paragraph([message!("explain-effects")]);
    text.figure(first.iter().enumerate().map(|(column, &times)| {
        let mut single = vec![0; first.len()];
        single[column] = 1;
        let changed = leftover(lesson, &single).into_iter().zip(&left);
        let effect: Vec<u8> = changed
            .map(|(now, &before)| difference(now, before, lesson.rules))
            .collect();
        let label = Span::padded(message!("explain-column", column = column + 1), LABEL_WIDTH);
        let mut line = vec![label, lesson.row_text(&effect)];
        if times > 0 {
            line.extend([
                String::from("  <- ").into(),
                message!("explain-chosen", times = times).into(),
            ]);
        }
        line
    }));
    text.paragraph([message!("explain-cancel", colors = colors)]);
}

fn walk_rows(text: &mut Explanation, lesson: Lesson, solution: &Solution) {
    let presses = solution.presses.to_grid().ok();
    let Some(steps) = presses.and_then(|presses| lesson.game.chase(lesson.board, &presses).ok())
    else {
        return lesson.list_presses(text, solution);
    };
    let rows = 1..steps.len() - 1;
    let others = rows.map(|row| next_row(lesson, row, &steps[row]));
    text.list(
        [vec![in_row(0, &steps[0].presses)]]
            .into_iter()
            .chain(others),
    );
    let later = steps.into_iter().enumerate().skip(1);
    let frames = later.map(|(row, step)| (message!("explain-after-row", row = row), step.board));
    lesson.film(text, frames);
}

/// Why a row's presses follow from what the row above was left with.
fn next_row(lesson: Lesson, row: usize, step: &ChaseStep) -> Vec<Message> {
    let left = excess(&step.board, lesson.rules, row - 1).into_iter();
    let left: Vec<u8> = left.map(|past| past.min(1)).collect();
    let is_finished = !left.contains(&1);
    let (mut forced, mut chosen) = (step.presses.clone(), step.presses.clone());
    for column in 0..left.len() {
        match step.board.light(Position::new(row - 1, column)) {
            Some(_) => chosen[column] = 0,
            None => forced[column] = 0,
        }
    }
    let what = match left == forced && !is_finished {
        true => message!("explain-the-same"),
        false => columns(&forced),
    };
    let (upper, lower) = (row, row + 1);
    let mut sentences = vec![match is_finished {
        true => message!(
            "explain-row-finished",
            upper = upper,
            lower = lower,
            what = what
        ),
        false => message!(
            "explain-row-left",
            upper = upper,
            state = lesson.unfinished(),
            left = columns(&left),
            lower = lower,
            what = what
        ),
    }];
    if chosen.iter().any(|&times| times > 0) {
        sentences.push(message!("explain-below-holes", what = columns(&chosen)));
    }
    sentences
}
