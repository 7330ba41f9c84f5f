//! Good repairs for when the proof is slow: solve one small window at a time exactly.

use std::collections::{BTreeSet, VecDeque};

use super::cores::{CoreResult, CoreSearch, Cores};
use super::draft::Draft;
use super::encoding::{Encoding, Satisfiability};
use super::first_filling;
use super::groups::Proof;
use super::halt::{Halt, check_room};
use super::meter::Work;
use super::tuning::Tuning;
use crate::pipes::network::{Network, Outside, overwrite, select};
use crate::search::Stop;
use crate::{Budget, Random};

/// The fewest nodes in a window.
const LEAST_WINDOW: usize = 24;
/// The work that a window may take at first.
const FIRST_PATIENCE: Work = 20_000;
/// Patience grows once windows have covered the nodes this many times over with no gain.
const FRUITLESS_SWEEPS: usize = 2;
/// A window grows by one of this many of the nodes that it met first.
const CHOICE: usize = 8;

/// The places along a ring that are tried in one round.
const SPLICE_STARTS: usize = 64;

/// How far the draft is from a repair.
enum Stage {
    /// These nodes have no filling yet, and are many.
    Sketching(Vec<u32>),
    /// These nodes have no filling yet.
    Filling(Vec<u32>, Option<Box<Encoding>>),
    /// There may be rings, which this many windows in a row have failed to join to the flow.
    Splicing(usize),
    /// It is one, and this many windows in a row have failed to shorten it.
    Shortening(usize),
}

/// A large-neighbourhood search that can be paused.
pub(super) struct Improver<'a> {
    whole: Draft<'a>,
    /// The nodes of `whole` that are not settled. They make up `network`.
    open: Vec<u32>,
    network: Network,
    filling: Vec<u8>,
    stage: Stage,
    /// The nodes in a window. It grows while windows are solved in time, and shrinks when not.
    window: usize,
    /// The work that a window may take.
    patience: Work,
    done: Work,
    random: Random,
    budget: &'a Budget,
}

impl<'a> Improver<'a> {
    /// Starts from `known`, a valid filling, or else from what the proof has so far.
    pub(super) fn new(proof: &Proof<'a>, known: Option<Vec<u8>>, budget: &'a Budget) -> Self {
        let whole = proof.draft.clone();
        let is_open = |&node: &u32| !whole.settled[node as usize];
        let open: Vec<u32> = whole.network.numbers().filter(is_open).collect();
        let inner = |node: u32| open.partition_point(|&other| other < node) as u32;
        let unfilled: Vec<u32> = proof.unfilled().map(inner).collect();
        let (start, stage) = match &known {
            Some(known) => (known, Stage::Shortening(0)),
            None if unfilled.len() > Tuning::current().large_group => {
                (&whole.filling, Stage::Sketching(unfilled))
            }
            None => (&whole.filling, Stage::Filling(unfilled, None)),
        };
        Self {
            network: whole.carve(&open).without_rim(),
            filling: select(start, &open),
            whole,
            open,
            stage,
            window: 2 * LEAST_WINDOW,
            patience: FIRST_PATIENCE,
            done: 0,
            random: Random::new(0),
            budget,
        }
    }

    /// The best valid filling so far.
    pub(super) fn best(&mut self) -> Option<&[u8]> {
        let Stage::Shortening(_) = self.stage else {
            return None;
        };
        self.whole.fill(&self.open, &self.filling);
        // The settled nodes may hold a ring of their own, which makes the plan impossible.
        let Draft {
            network, filling, ..
        } = &self.whole;
        network.rings(filling).is_empty().then_some(filling)
    }

    /// Searches until there is a repair, or until about this much work has followed the sketch.
    pub(super) fn find_any(&mut self, work: Work) -> Result<(), Halt> {
        self.sketch()?;
        let limit = self.done + work;
        while let Stage::Splicing(failures) = self.stage
            && self.done < limit
        {
            self.budget.check()?;
            self.splice(failures)?;
        }
        Ok(())
    }

    /// Searches on for about this much work.
    pub(super) fn advance(&mut self, work: Work) -> Result<(), Halt> {
        let limit = self.done + work;
        while self.done < limit && !self.open.is_empty() {
            self.budget.check()?;
            match self.stage {
                Stage::Sketching(_) => self.sketch()?,
                Stage::Filling(..) => self.fill(work)?,
                Stage::Splicing(failures) => self.splice(failures)?,
                Stage::Shortening(failures) => self.shorten(failures)?,
            }
        }
        Ok(())
    }

    fn sketch(&mut self) -> Result<(), Stop> {
        let Stage::Sketching(members) = &mut self.stage else {
            return Ok(());
        };
        let (network, filling) = (&self.network, &mut self.filling);
        self.done += network.len() as Work;
        self.stage = if !first_filling::pair_ends(network, members, filling, self.budget)? {
            Stage::Filling(std::mem::take(members), None)
        } else if first_filling::join_rings(network, filling, self.budget)? {
            Stage::Shortening(0)
        } else {
            Stage::Splicing(0)
        };
        Ok(())
    }

    fn fill(&mut self, work: Work) -> Result<(), Halt> {
        let Stage::Filling(members, encoding) = &mut self.stage else {
            return Ok(());
        };
        let encoding = match encoding {
            Some(encoding) => encoding,
            none => {
                check_room(members.len(), self.budget)?;
                let part = self.network.carve(members, |_| Outside::Unknown);
                none.insert(Box::new(Encoding::new(part, &[], self.budget)?))
            }
        };
        match encoding.solve(&[], work + 20 * members.len() as Work)? {
            Satisfiability::Found => {
                overwrite(&mut self.filling, members, &encoding.filling());
                self.stage = Stage::Splicing(0);
            }
            // If there is no filling, the proof will say why.
            Satisfiability::Refuted(_) | Satisfiability::Unknown => self.done += work,
        }
        Ok(())
    }

    /// Tries to join each ring to the flow, within a window that both pass through.
    fn splice(&mut self, failures: usize) -> Result<(), Stop> {
        let mut rings = self.network.rings(&self.filling);
        self.done += self.network.len() as Work / 16 + 1;
        let mut on_ring = vec![false; self.network.len()];
        for &node in rings.iter().flatten() {
            on_ring[node as usize] = true;
        }
        let mut is_any_joined = false;
        for ring in &mut rings {
            self.random.shuffle(ring);
            for &start in ring.iter().take(SPLICE_STARTS) {
                let members = self.window_around(&[start], LEAST_WINDOW + 8 * failures);
                let is_flow =
                    |&node: &u32| self.filling[node as usize] != 0 && !on_ring[node as usize];
                if members.iter().any(is_flow) && self.refill(&members)? {
                    ring.iter().for_each(|&node| on_ring[node as usize] = false);
                    is_any_joined = true;
                    break;
                }
            }
        }
        self.stage = match rings.is_empty() {
            true => Stage::Shortening(0),
            false => Stage::Splicing(if is_any_joined { 0 } else { failures + 1 }),
        };
        Ok(())
    }

    fn shorten(&mut self, failures: usize) -> Result<(), Stop> {
        // A window in two parts can change the order in which the flow visits things.
        let parts = 1 + usize::from(self.random.chance(1, 4));
        let starts: Vec<u32> = (0..parts).map(|_| self.random_block()).collect();
        let members = self.window_around(&starts, self.window);
        let before = self.blocks_in(&members);
        self.window = match self.refill(&members)? {
            true => self.open.len().min(self.window + self.window / 32 + 1),
            false => LEAST_WINDOW.max(self.window - self.window / 8),
        };
        let mut failures = if self.blocks_in(&members) < before {
            0
        } else {
            failures + 1
        };
        if failures * self.window > FRUITLESS_SWEEPS * self.open.len() {
            (failures, self.patience) = (0, self.patience.saturating_add(self.patience / 2));
        }
        self.stage = Stage::Shortening(failures);
        Ok(())
    }

    fn blocks_in(&self, members: &[u32]) -> usize {
        let is_filled = |&&node: &&u32| self.filling[node as usize] != 0;
        members.iter().filter(is_filled).count()
    }

    fn random_block(&mut self) -> u32 {
        let mut nodes = (0..1_000).map(|_| self.random.below(self.open.len()) as u32);
        nodes
            .find(|&node| self.filling[node as usize] != 0)
            .unwrap_or(0)
    }

    /// About `room` nodes, sorted, grown at random from each of `starts`.
    ///
    /// It grows nearly breadth first. A round window has fewer fixed borders than a ragged one of the
    /// same size, and so leaves more room to save a block.
    fn window_around(&mut self, starts: &[u32], room: usize) -> Vec<u32> {
        let mut members = BTreeSet::new();
        for (part, &start) in (1..).zip(starts) {
            let mut frontier = VecDeque::from([start]);
            while members.len() < room * part / starts.len()
                && !frontier.is_empty()
                && let Some(node) = frontier.remove(self.random.below(frontier.len().min(CHOICE)))
            {
                if members.insert(node) {
                    let neighbours = self.network.node(node).free_neighbours();
                    frontier.extend(neighbours.map(|(_, next)| next));
                }
            }
        }
        self.done += members.len() as Work;
        members.into_iter().collect()
    }

    /// Gives a window the fewest blocks that the rest allows, and says whether that was done in time.
    fn refill(&mut self, members: &[u32]) -> Result<bool, Stop> {
        let fixed = |node: u32| Outside::Fixed(self.filling[node as usize]);
        let part = self.network.carve(members, fixed);
        let mut search = CoreSearch::new(part, Cores::default(), &[], self.budget)?;
        search.shuffle(&mut self.random);
        let result = search.advance(self.patience)?;
        self.done += search.work() + (10 * members.len() + self.network.len() / 16) as Work;
        let CoreResult::Fewest(filling) = result else {
            return Ok(false);
        };
        overwrite(&mut self.filling, members, &filling);
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pipes::pipe_ends::PipeEnds;
    use crate::pipes::repair::draft::Aim;
    use crate::pipes::repair::widening::widening;
    use crate::pipes::tests::winding;
    use crate::pipes::{Outcome, check, solve};

    #[test]
    fn windows_alone_reach_a_valid_repair_near_the_fewest() {
        let (budget, size) = (Budget::default(), "14x14".parse().unwrap());
        for seed in 0..6 {
            let plan = winding(14, 80, seed);
            let pipes = PipeEnds::of(&plan, &budget).ok().unwrap();
            let blocks = widening(&pipes, &[], &budget, |network, _, _| {
                if network.nodes.iter().any(|node| node.on_rim()) {
                    return Err(Halt::NetworkTooSmall);
                }
                let mut improver =
                    Improver::new(&Proof::new(network, Aim::One, &budget)?, None, &budget);
                improver.advance(100_000)?;
                Ok(network.placements(improver.best().unwrap(), size))
            })
            .unwrap();
            assert!(check(&plan.with_blocks(&blocks).unwrap()).is_empty());
            let Ok(Outcome::Repaired(fewest)) = solve(&plan, &budget) else {
                panic!("no repair for\n{plan}");
            };
            assert!(
                (0..=2).contains(&(blocks.len() - fewest.blocks.len())),
                "\n{plan}"
            );
        }
    }
}
