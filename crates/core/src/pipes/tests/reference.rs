//! The rules of the puzzle, written plainly, and random plans to try them on.

use crate::pipes::generate::erase_at_random;
use crate::pipes::{Block, Cell, City, FlowEnd, Placement, Plan, Side, flow};
use crate::{Budget, Position, Random, Size};

/// The length of the flow, if the plan is complete.
pub(super) fn flow_length(plan: &Plan) -> Option<u64> {
    let openings = |cell: &Cell| Side::ALL.iter().filter(|&&side| cell.opens(side)).count();
    let strands = plan.cells().iter().map(openings).sum::<usize>() / 2;
    if plan.is_to_fill() && plan.cells().contains(&Cell::Empty) {
        return None;
    }
    if plan.cities().is_none() {
        return (loop_length(plan)? == strands).then_some(strands as u64);
    }
    let mut steps = flow(plan, City::Source);
    let length = steps.by_ref().count();
    (length == strands && steps.end() == FlowEnd::City(City::Sink)).then_some(length as u64)
}

/// The steps of the loop through the top left corner.
fn loop_length(plan: &Plan) -> Option<usize> {
    let start = (Position::new(0, 0), Side::Right);
    let (mut head, mut steps) = (start, 0);
    while steps == 0 || head != start {
        let (next, Cell::Block(block)) = plan
            .beside(head.0, head.1)
            .filter(|_| plan.get(head.0).opens(head.1))?
        else {
            return None;
        };
        (head, steps) = ((next, block.exit(head.1.opposite())?), steps + 1);
    }
    Some(steps)
}

/// Every smallest repair, sorted, by trying every block in every empty cell.
pub(super) fn smallest_repairs(plan: &Plan) -> Vec<Vec<Placement>> {
    repairs(plan, true)
}

/// Every repair, or every smallest one, sorted.
pub(super) fn repairs(plan: &Plan, only_smallest: bool) -> Vec<Vec<Placement>> {
    let mut found = Vec::new();
    fill(
        &mut plan.clone(),
        0,
        only_smallest,
        &mut Vec::new(),
        &mut found,
    );
    found.sort();
    found
}

fn fill(
    plan: &mut Plan,
    index: usize,
    only_smallest: bool,
    added: &mut Vec<Placement>,
    found: &mut Vec<Vec<Placement>>,
) {
    if only_smallest && found.first().is_some_and(|best| best.len() < added.len()) {
        return;
    }
    let Some(&held) = plan.cells().get(index) else {
        if flow_length(plan).is_some() {
            found.retain(|best| !only_smallest || best.len() == added.len());
            found.push(added.clone());
        }
        return;
    };
    let position = plan.size().position(index);
    if (held != Cell::Empty || !plan.is_to_fill()) && agrees_with_earlier_cells(plan, index) {
        fill(plan, index + 1, only_smallest, added, found);
    }
    for block in Block::ALL.into_iter().filter(|_| held == Cell::Empty) {
        plan.set(position, Some(block)).unwrap();
        added.push(Placement { position, block });
        if agrees_with_earlier_cells(plan, index) {
            fill(plan, index + 1, only_smallest, added, found);
        }
        added.pop();
        plan.set(position, None).unwrap();
    }
}

fn agrees_with_earlier_cells(plan: &Plan, index: usize) -> bool {
    let (position, cell) = (plan.size().position(index), plan.cells()[index]);
    Side::ALL
        .into_iter()
        .all(|side| match plan.beside(position, side) {
            None => !cell.opens(side),
            Some((next, other)) => {
                let is_city = cell.city().or(other.city()).is_some();
                next > position || is_city || cell.opens(side) == other.opens(side.opposite())
            }
        })
}

pub(super) fn random_size(most: usize, random: &mut Random) -> Size {
    Size::new(random.between(2, most), random.between(2, most)).unwrap()
}

/// A complete plan.
pub(super) fn whole_plan(size: Size, random: &mut Random) -> Plan {
    let puzzle = erase_at_random(size, 0, false, random, &Budget::default());
    puzzle.unwrap().plan
}

/// A complete plan with some or all blocks erased, and sometimes with stray blocks added.
pub(super) fn damaged_plan(size: Size, random: &mut Random) -> Plan {
    damaged(whole_plan(size, random), random)
}

pub(super) fn damaged(mut plan: Plan, random: &mut Random) -> Plan {
    let size = plan.size();
    let erased = random.between(1, 10);
    for position in size.positions() {
        if random.chance(erased, 10) {
            // Refused for a city, which should stay.
            let _ = plan.set(position, None);
        }
    }
    for _ in 0..random.below(3) * 4 {
        let position = size.position(random.below(plan.cells().len()));
        let block = Block::ALL[random.below(7)];
        let has_room = |side: Side| {
            let beside = plan.beside(position, side);
            let opens = beside.is_some_and(|(_, cell)| cell.opens(side.opposite()));
            let is_free = beside.is_some_and(|(_, cell)| !matches!(cell, Cell::Block(_)));
            block.opens(side) == opens || is_free
        };
        if Side::ALL.into_iter().all(has_room) && random.chance(1, 2) {
            let _ = plan.set(position, Some(block));
        }
    }
    plan
}
