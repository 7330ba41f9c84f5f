//! Teaches the reasoning on the user's own plan, from the easiest step to the end.

use gridmend_messages::{Message, ToMessage, Value, all_of, message};

use super::Explanation;
use crate::pipes::deduce::{Deduction, lesson};
use crate::pipes::{
    Cell, Certainty, City, FaultKind, Faults, FlowEnd, Level, Outcome, Plan, Repair, Side, flow,
};
use crate::render::span::Span;
use crate::search::Budget;

/// The faults, or the straight runs of a flow, that are spelled out.
const MOST_SPELLED_OUT: usize = 12;
/// The rows, or the columns, of a plan that is drawn in the text.
const MOST_DRAWN: usize = 25;

impl Plan {
    /// Says how the answer is found and why it is right.
    ///
    /// `outcome` must be the answer for this plan. `forced` is empty, or else the plan's
    /// [`certainties`](Self::certainties).
    pub fn explain(&self, outcome: &Outcome, forced: &[Certainty], budget: &Budget) -> Explanation {
        let mut text = Explanation::default();
        text.paragraph([
            match (self.cities(), self.is_to_fill()) {
                (None, _) => message!("pipes-rule-loop"),
                (_, true) => message!("pipes-rule-fill"),
                (_, false) => message!("pipes-rule-repair"),
            },
            message!("pipes-rule-crossing"),
        ]);
        if self.cities().is_some() {
            text.step(message!("pipes-title-journeys"));
            text.list(City::BOTH.map(|city| vec![journey(self, city)]));
        }
        match outcome {
            Outcome::Repaired(repair) if repair.blocks.is_empty() => {
                text.paragraph([message!("pipes-already-complete")])
            }
            Outcome::Repaired(repair) => {
                let level = explain_blocks(&mut text, self, repair, forced, budget);
                conclude(&mut text, self, repair, level, forced);
            }
            Outcome::Impossible(faults) => explain_faults(&mut text, faults),
            Outcome::Stopped { lower_bound } => text.paragraph([
                message!("pipes-stopped"),
                message!("pipes-at-least", count = *lower_bound),
            ]),
        }
        text
    }
}

fn journey(plan: &Plan, city: City) -> Message {
    let mut steps = flow(plan, city);
    let mut strands = 0_u64;
    let mut runs: Vec<(Side, u64)> = Vec::new();
    for step in steps.by_ref() {
        if strands == 0 {
            runs.push((step.from.opposite(), 1));
        }
        strands += 1;
        match runs.as_mut_slice() {
            all if all.len() > MOST_SPELLED_OUT => {}
            [.., (side, length)] if *side == step.to => *length += 1,
            _ => runs.push((step.to, 1)),
        }
    }
    let (at, name) = (plan.city(city), city.to_string());
    let ending = match steps.end() {
        FlowEnd::Unjoined => return message!("journey-unjoined", city = name, at = at),
        FlowEnd::City(end) => message!("journey-city", city = end.to_string()),
        FlowEnd::Gap(at, _) => message!("journey-gap", at = at),
        FlowEnd::Closed(at, _) => message!("journey-closed", at = at),
        FlowEnd::Edge(at, _) => message!("journey-edge", at = at),
    };
    let mut route: Vec<Message> = runs
        .into_iter()
        .map(|(side, length)| message!("journey-run", side = side, length = length))
        .collect();
    if let Some(unfinished) = route.get_mut(MOST_SPELLED_OUT) {
        *unfinished = message!("journey-so-on");
    }
    message!(
        "journey",
        city = name,
        at = at,
        route = route,
        strands = strands,
        ending = ending
    )
}

/// Gives the steps in stages of one level each. Returns the hardest, if the rules placed every block.
fn explain_blocks(
    text: &mut Explanation,
    plan: &Plan,
    repair: &Repair,
    forced: &[Certainty],
    budget: &Budget,
) -> Option<Level> {
    let steps = lesson(plan, &repair.blocks, budget);
    let certainty = |step: &Deduction| {
        let rank = repair
            .blocks
            .binary_search(&step.placement(plan.size())?)
            .ok()?;
        forced.get(rank).copied()
    };
    let is_drawn = plan.size().rows().max(plan.size().columns()) <= MOST_DRAWN;
    let (mut so_far, mut placed) = (is_drawn.then(|| plan.clone()), 0);
    for stage in steps.chunk_by(|one, next| one.level() == next.level()) {
        text.step(match stage[0].level() {
            Some(Level::Easy) => message!("pipes-title-cells"),
            Some(Level::Medium) => message!("pipes-title-rings"),
            Some(Level::Hard) => message!("pipes-title-case"),
            None => message!("pipes-title-search"),
        });
        if stage[0].level() == Some(Level::Hard) {
            text.figure(so_far.iter().flat_map(drawing));
        }
        text.list(
            stage
                .iter()
                .map(|step| step.sentences(plan, certainty(step).unwrap_or(Certainty::Undecided))),
        );
        for added in stage.iter().filter_map(|step| step.placement(plan.size())) {
            so_far = so_far.and_then(|plan| plan.with_blocks(&[added]).ok());
            placed += 1;
        }
    }
    text.step(message!("pipes-title-whole"));
    let unexplained = repair.blocks.len().saturating_sub(placed);
    text.paragraph((unexplained > 0).then(|| message!("pipes-unexplained", count = unexplained)));
    text.figure(so_far.iter().filter(|_| unexplained == 0).flat_map(drawing));
    text.paragraph([message!("pipes-whole", strands = repair.flow_length)]);
    let levels: Option<Vec<Level>> = steps.iter().map(Deduction::level).collect();
    levels.filter(|_| unexplained == 0)?.into_iter().max()
}

/// The plan in box-drawing characters, under the last digit of each column's number.
fn drawing(plan: &Plan) -> Vec<Vec<Span>> {
    let picture = |cell: &Cell| {
        let mark = match cell {
            Cell::Block(block) => block.glyph(),
            other => other.symbol(),
        };
        [mark, if cell.opens(Side::Right) { '─' } else { ' ' }]
    };
    let numbers: String = (1..=plan.size().columns())
        .map(|column| format!(" {}", column % 10))
        .collect();
    let rows = (1..).zip(plan.rows()).map(|(number, row)| {
        format!(
            "{number:2} {}",
            String::from_iter(row.iter().flat_map(picture))
        )
    });
    [format!("  {numbers}")]
        .into_iter()
        .chain(rows)
        .map(|line| vec![line.into()])
        .collect()
}

fn conclude(
    text: &mut Explanation,
    plan: &Plan,
    repair: &Repair,
    level: Option<Level>,
    forced: &[Certainty],
) {
    if let Some(level) = level {
        return text.paragraph([message!("pipes-all-deduced", level = level.to_message())]);
    }
    if !plan.is_to_fill() {
        explain_fewest(text, plan, repair);
    }
    let count = |kind| {
        forced
            .iter()
            .filter(|&&certainty| certainty == kind)
            .count()
    };
    let counts = [Certainty::Forced, Certainty::Chosen, Certainty::Undecided].map(count);
    match counts {
        [0, 0, 0] => {}
        [_, 0, 0] => text.paragraph([message!("pipes-no-rival")]),
        [forced, chosen, undecided] => {
            text.step(message!("pipes-title-forced"));
            let lines = [
                message!("pipes-forced", count = forced),
                message!("pipes-chosen", count = chosen),
                message!("pipes-undecided", count = undecided),
            ];
            text.list(
                lines
                    .into_iter()
                    .zip(counts)
                    .filter(|&(_, count)| count > 0)
                    .map(|(line, _)| vec![line]),
            );
        }
    }
}

fn explain_fewest(text: &mut Explanation, plan: &Plan, repair: &Repair) {
    let count = repair.blocks.len();
    let demanded = repair
        .blocks
        .iter()
        .filter(|added| plan.sides_opening_towards(added.position).next().is_some())
        .count();
    text.step(if repair.is_proven() {
        message!("pipes-title-fewest")
    } else {
        message!("pipes-title-unproven")
    });
    let floor = (demanded > 0).then(|| message!("pipes-demanded", count = demanded));
    text.paragraph(floor.into_iter().chain(match repair.is_proven() {
        true if demanded == count => vec![message!("pipes-no-other-cell")],
        true if count == 1 => vec![message!("pipes-at-least", count = 1)],
        true => vec![message!("pipes-proven", count = count, fewer = count - 1)],
        false => vec![
            message!("pipes-unproven", count = count),
            message!("pipes-at-least", count = repair.lower_bound),
        ],
    }));
}

fn explain_faults(text: &mut Explanation, faults: &Faults) {
    text.step(message!("pipes-title-impossible"));
    if faults
        .listed()
        .iter()
        .all(|fault| fault.kind() == FaultKind::Conflict)
    {
        let places = faults
            .listed()
            .iter()
            .map(|fault| Value::from(message!("pipes-bracketed", at = fault.position())));
        return text.paragraph([message!(
            "pipes-conflict",
            places = all_of(places, MOST_SPELLED_OUT)
        )]);
    }
    text.paragraph([message!("pipes-incurable")]);
    let shown = faults.listed().iter().take(MOST_SPELLED_OUT);
    let more = faults.total() - shown.len() as u64;
    let shown = shown.map(|fault| message!("pipes-fault-at", fault = fault.to_message()));
    text.list(
        shown
            .chain((more > 0).then(|| message!("pipes-more-faults", count = more)))
            .map(|line| vec![line]),
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pipes::{GenerateOptions, generate};

    fn explained(plan: &Plan) -> String {
        let budget = Budget::default();
        let outcome = plan.solve(&budget).unwrap().outcome;
        let certainties = plan.certainties(&outcome, &budget).unwrap();
        let text = plan.explain(&outcome, &certainties, &budget).to_string();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_kind_of_answer_is_explained() {
        for (plan, phrase) in [
            (
                "M-4\nZ-.",
                "From M, at row 1, column 1, the pipe goes right 2, down 1. After 2 strands, it stops at the empty cell in row 2, column 3.",
            ),
            (
                "M-4\nZ-.",
                "pipe enters above and on the left, and it is shut on the right and below: place ┘ (3).",
            ),
            ("M.Z", "No block opens towards M"),
            ("M.-..\n....Z", "no way of adding 2 or fewer"),
            ("M.-..\n....Z", "there is a choice"),
            ("M.-..\n....Z", "Chosen: 2 blocks"),
            (
                "M3.\n..Z",
                "At row 1, column 2: the block opens up off the edge",
            ),
        ] {
            let text = explained(&plan.parse().unwrap());
            assert!(text.contains(phrase), "no {phrase:?} in {text}");
        }
    }

    #[test]
    fn every_block_is_reached_by_no_harder_rule_than_the_level() {
        for fill in [false, true] {
            let options = GenerateOptions {
                fill,
                count: Some(9),
                seed: 2,
                ..Default::default()
            };
            let pack = generate("8x8".parse().unwrap(), &options, |_| Budget::default());
            for puzzle in pack.unwrap().levels {
                let (text, level) = (explained(&puzzle.plan), puzzle.level.unwrap());
                assert_eq!(
                    text.matches(": place ").count(),
                    puzzle.erased.len(),
                    "{text}"
                );
                assert_eq!(text.contains("Suppose"), level == Level::Hard, "{text}");
                assert!(text.contains(&format!("level is {level}")), "{text}");
            }
        }
    }
}
