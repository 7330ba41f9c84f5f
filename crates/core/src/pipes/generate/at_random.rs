//! Erasing blocks at random from a dense, winding plan.

use super::options::too_many_erased;
use super::puzzle::{Failure, Puzzle};
use super::unique;
use super::weave::Weave;
use crate::pipes::{Cell, Placement, Plan};
use crate::search::Stop;
use crate::{Budget, Random, Size};

/// Small plans vary a lot, so up to this many are woven to find one that is dense and has a `+`.
const MOST_WEAVES: u64 = 2_000;
/// The most plans in which a unique puzzle is sought.
const MOST_PLANS: u64 = 200;
/// Either kind of retry ends once about this many cells have been tried.
const MOST_RETRIED_CELLS: u64 = 2_000_000;

/// Weaves a plan of at least three cells, and erases blocks. With `unique`, it is proven that they
/// are the only smallest repair.
pub(in crate::pipes) fn erase_at_random(
    size: Size,
    erase: u64,
    unique: bool,
    random: &mut Random,
    budget: &Budget,
) -> Result<Puzzle, Failure> {
    for _ in 0..tries(size, MOST_PLANS) {
        let weave = best_weave(size, erase, random, budget)?;
        let blocks = weave.blocks();
        if blocks < erase {
            return Err(too_many_erased(erase, blocks).into());
        }
        let mut plan = Plan::new(size, weave.into_cells())?;
        if !unique || erase == 0 {
            let erased = sample(&plan, blocks, erase, random);
            erased.iter().for_each(|added| plan.erase(added.position));
            return Ok(Puzzle::new(plan, erased));
        }
        let mut candidates = sample(&plan, blocks, blocks.min(4 * erase + 64), random);
        random.shuffle(&mut candidates);
        if let Some(puzzle) =
            unique::erase(plan, candidates, erase as usize, blocks, &budget.silent())?
        {
            return Ok(puzzle);
        }
    }
    Err(Stop::GaveUp.into())
}

/// How often a plan of this size may be made again.
pub(super) fn tries(size: Size, most: u64) -> u64 {
    (MOST_RETRIED_CELLS / size.cells()).clamp(1, most)
}

/// The first weave that has enough blocks, a crossing and the density, or else the nearest to it.
fn best_weave(size: Size, erase: u64, random: &mut Random, budget: &Budget) -> Result<Weave, Stop> {
    let can_cross = size.rows().min(size.columns()) >= 3;
    let dense = (size.cells() * 70).div_ceil(100).saturating_sub(2);
    let merit = |weave: &Weave| {
        let blocks = weave.blocks();
        (blocks.min(erase), weave.has_crossing(), blocks.min(dense))
    };
    let mut best: Option<Weave> = None;
    let mut tries_left = tries(size, MOST_WEAVES);
    loop {
        best = (Weave::new(size, random, budget)?.into_iter().chain(best)).max_by_key(merit);
        tries_left = tries_left.saturating_sub(1);
        if let Some(weave) =
            best.take_if(|weave| tries_left == 0 || merit(weave) == (erase, can_cross, dense))
        {
            return Ok(weave);
        }
        budget.check()?;
    }
}

/// `count` of the plan's `blocks`, each as likely as any other, in reading order.
fn sample(plan: &Plan, blocks: u64, count: u64, random: &mut Random) -> Vec<Placement> {
    let (mut left, mut wanted) = (blocks as usize, count as usize);
    let mut chosen = Vec::with_capacity(wanted);
    for (index, &cell) in plan.cells().iter().enumerate() {
        let Cell::Block(block) = cell else { continue };
        if wanted == 0 {
            break;
        }
        if random.chance(wanted, left) {
            let position = plan.size().position(index);
            chosen.push(Placement { position, block });
            wanted -= 1;
        }
        left -= 1;
    }
    chosen
}
