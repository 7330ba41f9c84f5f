//! Finding a player's mistakes, and the next block to place.

use gridmend_messages::{Diagnostic, Message};
use serde::Serialize;

use super::deduce::{Deduction, next_block};
use super::plan::wrong_cell_count;
use super::{Answer, Block, Cell, Certainty, Level, Placement, Plan};
use crate::Position;
use crate::search::{Budget, Stop};

/// How a player stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "PipesReviewed")
)]
#[non_exhaustive]
pub struct Review {
    /// Whether the puzzle has a repair, unless the search stopped before it knew.
    pub solvable: Option<bool>,
    /// The cells whose blocks must go, in reading order.
    pub mistakes: Vec<Position>,
    /// The cells that hold one strand of a crossing, and still lack the other.
    pub unfinished: Vec<Position>,
    /// The blocks of the repair that are not in place yet, if a repair is known.
    pub left: Option<u64>,
    /// What to do once the mistakes are gone, unless the plan is then complete.
    pub next: Option<Hint>,
    /// Why the review ended early, if it did.
    pub stop: Option<Stop>,
}

/// The block that the easiest reasoning gives next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PipesHint"))]
#[non_exhaustive]
pub struct Hint {
    /// The block and its cell.
    pub block: Placement,
    /// The hardest rule that it takes, unless no rule gives it.
    pub level: Option<Level>,
    /// The sentences that lead to it.
    pub reasons: Vec<Message>,
}

impl Plan {
    /// Compares `now`, which is this puzzle as a player has it, with a smallest repair. The puzzle is
    /// solved first, unless a repair is `known`.
    ///
    /// A block is a mistake if no repair as small as that one holds it and the blocks kept so far. So a
    /// player who is building another smallest repair is not told off. Nor is one who has drawn only
    /// the first strand of a crossing.
    ///
    /// ```
    /// use gridmend_core::pipes::Plan;
    /// let start: Plan = "M...Z".parse()?;
    /// let review = start.review(&"M-|.Z".parse()?, None, &Default::default())?;
    /// assert_eq!(review.mistakes[0].to_string(), "row 1, column 3");
    /// assert_eq!(review.next.unwrap().block.to_string(), "1 3 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &self,
        now: &Self,
        known: Option<&Answer>,
        budget: &Budget,
    ) -> Result<Review, Diagnostic> {
        if now.size() != self.size() {
            return Err(wrong_cell_count(self.size(), now.cells().len()));
        }
        if let Some(repair) = self.checked_repair(known)? {
            return self.compare(now, repair.blocks, budget);
        }
        let Answer { outcome, stop, .. } = self.solve(budget)?;
        let mut review = match outcome.repair() {
            Some(repair) => self.compare(now, repair.blocks.clone(), budget)?,
            None => Review::default(),
        };
        (review.solvable, review.stop) = (outcome.solvable(), stop.or(review.stop));
        Ok(review)
    }

    fn compare(
        &self,
        now: &Self,
        repair: Vec<Placement>,
        budget: &Budget,
    ) -> Result<Review, Diagnostic> {
        let mut reviewer = Reviewer {
            start: self,
            repair,
            budget,
            stop: None,
        };
        let is_added = |added: &Placement| self.get(added.position) == Cell::Empty;
        let mistakes = reviewer.mistakes(&Vec::from_iter(now.blocks().filter(is_added)))?;
        let (in_place, left): (Vec<Placement>, Vec<Placement>) = (reviewer.repair.iter())
            .partition(|added| now.get(added.position) == Cell::Block(added.block));
        let is_begun = |added: &&Placement| {
            let held = now.get(added.position);
            matches!(held, Cell::Block(block) if is_part_of(block, added.block))
        };
        let next = match reviewer.stop {
            Some(stop) => Err(stop),
            None => self.with_blocks(&in_place)?.hint(&left, budget),
        };
        Ok(Review {
            solvable: Some(true),
            mistakes,
            unfinished: Vec::from_iter(left.iter().filter(is_begun).map(|added| added.position)),
            left: Some(left.len() as u64),
            stop: next.as_ref().err().copied(),
            next: next.unwrap_or_default(),
        })
    }

    fn hint(&self, repair: &[Placement], budget: &Budget) -> Result<Option<Hint>, Stop> {
        let steps = next_block(self, repair, budget)?;
        let block = steps.last().and_then(|step| step.placement(self.size()));
        let levels: Option<Vec<Level>> = steps.iter().map(Deduction::level).collect();
        let sentences = |step: &Deduction| step.sentences(self, Certainty::Undecided);
        Ok(block.map(|block| Hint {
            block,
            level: levels.into_iter().flatten().max(),
            reasons: steps.iter().flat_map(sentences).collect(),
        }))
    }
}

struct Reviewer<'a> {
    start: &'a Plan,
    /// In reading order.
    repair: Vec<Placement>,
    budget: &'a Budget,
    stop: Option<Stop>,
}

/// Whether `block` is the `whole` block, or one strand of it.
fn is_part_of(block: Block, whole: Block) -> bool {
    block == whole || whole == Block::Cross && block.is_straight()
}

impl Reviewer<'_> {
    /// Moves to a repair that agrees with as many blocks as it can, and returns the others' cells.
    fn mistakes(&mut self, placed: &[Placement]) -> Result<Vec<Position>, Diagnostic> {
        if self.adopt(placed)? {
            return Ok(Vec::new());
        }
        let (mut kept, doubtful): (Vec<_>, Vec<_>) =
            (placed.iter()).partition(|added| agreeing(&self.repair, added).is_some());
        let mut mistakes = Vec::new();
        for added in doubtful {
            self.stop = None;
            kept.push(added);
            if !self.adopt(&kept)? {
                if self.stop.is_some() {
                    break;
                }
                kept.pop();
                mistakes.push(added.position);
            }
        }
        Ok(mistakes)
    }

    /// Changes to a repair that agrees with `blocks` and is no larger, and says whether it found one.
    ///
    /// A straight block may be half of a crossing. So each is first taken as the present repair has
    /// it, then the last is taken as a crossing, and then all are left for the search to decide.
    fn adopt(&mut self, blocks: &[Placement]) -> Result<bool, Diagnostic> {
        if agrees_with_all(&self.repair, blocks) {
            return Ok(true);
        }
        let as_in_repair = |added: &Placement| agreeing(&self.repair, added).unwrap_or(*added);
        let usual: Vec<_> = blocks.iter().map(as_in_repair).collect();
        let mut crossed = usual.clone();
        if let Some(last) = crossed.last_mut().filter(|last| last.block.is_straight()) {
            last.block = Block::Cross;
        }
        let mut certain = blocks.to_vec();
        certain.retain(|added| !added.block.is_straight());
        let mut readings = vec![blocks.to_vec(), usual, crossed, certain];
        readings.dedup();
        for reading in readings {
            let found = self.repair_with(&reading)?;
            if let Some(repair) = found.filter(|repair| agrees_with_all(repair, blocks)) {
                (self.repair, self.stop) = (repair, None);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A repair that holds `blocks`, and is no larger than the present one.
    fn repair_with(&mut self, blocks: &[Placement]) -> Result<Option<Vec<Placement>>, Diagnostic> {
        let fits = |rest: u64| blocks.len() as u64 + rest <= self.repair.len() as u64;
        let answer = self.start.with_blocks(blocks)?.solve(self.budget)?;
        let rest = answer.outcome.repair();
        if let Some(rest) = rest.filter(|rest| fits(rest.blocks.len() as u64)) {
            let mut repair = [blocks, &rest.blocks].concat();
            repair.sort_unstable();
            return Ok(Some(repair));
        }
        if answer.outcome.lower_bound().is_some_and(fits) {
            self.stop = answer.stop;
        }
        Ok(None)
    }
}

/// The block of `repair`, which is in reading order, that `placed` is or begins.
fn agreeing(repair: &[Placement], placed: &Placement) -> Option<Placement> {
    let found = repair.binary_search_by_key(&placed.position, |added| added.position);
    Some(repair[found.ok()?]).filter(|added| is_part_of(placed.block, added.block))
}

fn agrees_with_all(repair: &[Placement], placed: &[Placement]) -> bool {
    (placed.iter()).all(|added| agreeing(repair, added).is_some())
}
