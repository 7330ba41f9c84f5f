//! Erasing the blocks of a complete plan that reasoning can bring back.
//!
//! A block may go if the rules decide its cell from the blocks that remain. The puzzle is then as
//! solvable as before, so it keeps exactly one completion.
//!
//! The plain way reasons afresh for each block. Here the list is halved instead: while the first half is
//! tested the second is given, and while the second is tested the survivors of the first are. So each
//! block is given a logarithmic number of times, and the rest is undone.

use crate::Random;
use crate::pipes::deduce::{Effort, Reasoner, rate};
use crate::pipes::{Level, Placement, Plan};
use crate::search::{Budget, Stop};

/// A puzzle on its way from a complete plan.
pub(super) struct Thinning<'a> {
    pub(super) plan: Plan,
    pub(super) erased: Vec<Placement>,
    budget: &'a Budget,
}

impl<'a> Thinning<'a> {
    pub(super) fn new(whole: Plan, budget: &'a Budget) -> Self {
        Self {
            plan: whole,
            erased: Vec::new(),
            budget,
        }
    }

    /// Erases the blocks that the rules of `level` bring back, until `most` are gone in all.
    pub(super) fn erase(
        &mut self,
        level: Level,
        most: usize,
        random: &mut Random,
    ) -> Result<(), Stop> {
        let mut blocks: Vec<Placement> = self.plan.blocks().collect();
        random.shuffle(&mut blocks);
        let mut bare = self.plan.clone();
        blocks.iter().for_each(|given| bare.erase(given.position));
        self.sift(&mut Reasoner::new(&bare, self.budget), &blocks, level, most)
    }

    /// Tests `blocks` in order. The reasoner has been given every other block of the plan.
    fn sift(
        &mut self,
        reasoner: &mut Reasoner,
        blocks: &[Placement],
        level: Level,
        most: usize,
    ) -> Result<(), Stop> {
        self.budget.check()?;
        if self.erased.len() >= most || reasoner.apply_local_rules(level).is_err() {
            return Ok(());
        }
        let mark = reasoner.mark();
        match *blocks {
            [] => {}
            [only] => {
                if reasoner.decides(only.position, level)? {
                    self.plan.erase(only.position);
                    self.erased.push(only);
                }
            }
            _ => {
                let (first, second) = blocks.split_at(blocks.len() / 2);
                second.iter().for_each(|&given| reasoner.give(given));
                self.sift(reasoner, first, level, most)?;
                reasoner.undo(mark);
                let survivors = first
                    .iter()
                    .filter(|given| self.plan.get(given.position).openings() != 0);
                survivors.for_each(|&given| reasoner.give(given));
                self.sift(reasoner, second, level, most)?;
            }
        }
        Ok(())
    }

    /// Puts back blocks that leave the level as it is, until only `count` are erased.
    pub(super) fn restore(
        &mut self,
        level: Level,
        count: usize,
        random: &mut Random,
    ) -> Result<(), Stop> {
        random.shuffle(&mut self.erased);
        let (mut tested, mut batch) = (0, self.erased.len());
        while self.erased.len() > count && tested < self.erased.len() {
            self.budget.check()?;
            batch = batch.min(self.erased.len() - count.max(tested));
            let blocks = &self.erased[tested..tested + batch];
            blocks.iter().for_each(|&given| self.plan.restore(given));
            if self.effort()?.map(Effort::level) == Some(level) {
                self.erased.drain(tested..tested + batch);
                batch *= 2;
            } else {
                blocks
                    .iter()
                    .for_each(|given| self.plan.erase(given.position));
                tested += usize::from(batch == 1);
                batch = batch.div_ceil(2);
            }
        }
        Ok(())
    }

    pub(super) fn effort(&self) -> Result<Option<Effort>, Stop> {
        rate(&self.plan, self.budget)
    }
}
