//! Wrong blocks that lead the gas from `M` to `Z` all the same, past some of the pipeline.

use gridmend_core::Position;
use gridmend_core::pipes::{Block, Cell, Placement, Plan, Side};

/// If this block in an empty cell makes a shortcut: how many blocks the gas then never passes.
pub(super) fn blocks_left_unused(plan: &Plan, tried: Placement) -> Option<usize> {
    // The block may give `M` a second way out, so every side is followed.
    let mut sides = Side::ALL.into_iter();
    let mut passed = sides.find_map(|side| way_to_sink(plan, tried, side))?;
    passed.retain(|&cell| cell != tried.position);
    passed.sort_unstable_by_key(|cell| (cell.row, cell.column));
    passed.dedup();
    let blocks = plan
        .cells()
        .iter()
        .filter(|cell| matches!(cell, Cell::Block(_)));
    Some(blocks.count() - passed.len()).filter(|&unused| unused > 0)
}

/// Whether any block makes a shortcut. The gas reaches no empty cell but the gap and those beside `M`.
pub(super) fn exists(plan: &Plan, gap: Position) -> bool {
    let beside = Side::ALL
        .into_iter()
        .filter_map(|side| plan.beside(plan.source(), side));
    let empty = beside.filter_map(|(at, cell)| (cell == Cell::Empty).then_some(at));
    empty
        .chain([gap])
        .flat_map(|position| Block::ALL.map(|block| Placement { position, block }))
        .any(|tried| blocks_left_unused(plan, tried).is_some())
}

/// The cells between the cities, if gas that leaves `M` by this side reaches `Z` through any.
fn way_to_sink(plan: &Plan, tried: Placement, mut side: Side) -> Option<Vec<Position>> {
    let mut passed = Vec::new();
    loop {
        let (next, cell) = plan.beside(passed.last().copied().unwrap_or(plan.source()), side)?;
        let block = match cell {
            Cell::Empty if next == tried.position => tried.block,
            Cell::Block(block) => block,
            Cell::Sink if !passed.is_empty() => return Some(passed),
            _ => return None,
        };
        let entry = Some(side.opposite()).filter(|&entry| block.opens(entry))?;
        let mut exits = [side].into_iter().chain(Side::ALL);
        side = exits.find(|&exit| exit != entry && block.opens(exit))?;
        passed.push(next);
    }
}
