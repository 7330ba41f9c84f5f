//! Explains rules under which no row of presses forces the next.

use gridmend_messages::{Message, all_of, message};

use super::{Lesson, MOST_CELLS_ACROSS, MOST_SWITCHES_TO_TRY};
use crate::lights::Solution;
use crate::render::explain::Explanation;

pub(super) fn explain(text: &mut Explanation, lesson: Lesson, solution: &Solution) {
    text.step(message!("explain-equations-title"));
    let demand = match lesson.rules.colors() {
        2 => message!("explain-demand", state = lesson.unfinished()),
        colors if lesson.game.has_amounts() => message!("explain-demand-amounts", colors = colors),
        colors => message!("explain-demand-colors", colors = colors),
    };
    let equations = message!(
        "explain-equations",
        demand = demand,
        count = lesson.game.bound_light_count()
    );
    text.paragraph([equations].into_iter().chain(first_equation(lesson)));
    text.step(message!("explain-elimination-title"));
    text.paragraph([message!("explain-elimination")]);
    lesson.list_presses(text, solution);
}

/// The equation of the first light of a graph or a wiring, spelled out.
fn first_equation(lesson: Lesson) -> Option<Message> {
    let Lesson { game, rules, .. } = lesson;
    if rules.graph().is_none() && rules.wiring().is_none()
        || game.switches().cells() > MOST_SWITCHES_TO_TRY
    {
        return None;
    }
    let light = game.size().positions().find(|&at| game.is_bound(at))?;
    let term = |at| {
        let (_, amount) = game
            .effect(at)
            .into_iter()
            .find(|&(changed, _)| changed == light)?;
        Some(message!(
            "explain-term",
            switch = lesson.switch(at),
            amount = amount
        ))
    };
    let switches: Vec<_> = game.switches().positions().filter_map(term).collect();
    let lacking = game.shortfall(lesson.board).get(light);
    let total = match rules.colors() {
        2 => message!("explain-parity", remainder = lacking),
        colors => message!("explain-remainder", remainder = lacking, colors = colors),
    };
    (!switches.is_empty()).then(|| {
        message!(
            "explain-equation-example",
            light = match rules.graph() {
                Some(_) => lesson.place(light),
                None => message!("explain-light-at", at = light).into(),
            },
            switches = all_of(switches, MOST_CELLS_ACROSS),
            total = total
        )
    })
}
