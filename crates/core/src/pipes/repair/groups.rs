//! The proof for a whole network: solve its regions apart, and merge those that share a ring.
//!
//! A group is solved as if every pipe that leads to another group were an exit. That only drops
//! rules, so the groups' minima add up to a lower bound. Once their fillings together have no ring,
//! they are a repair that meets it.

use super::cores::{CoreResult, CoreSearch, Cores};
use super::draft::{Aim, Draft};
use super::halt::{Halt, check_room};
use super::meter::{TURN, Work};
use super::relaxation::Relaxation;
use super::tuning::Tuning;
use super::{blame, moats};
use crate::algebra::Partition;
use crate::pipes::FaultKind;
use crate::pipes::network::Network;
use crate::{Budget, Random};

/// Work that is enough for most small groups.
const EASY: Work = 20_000;
/// The restarts after which a search counts as stalled.
const STALLED: u32 = 2;

/// Some regions that are searched together.
#[derive(Default)]
pub(super) struct Group {
    /// Sorted.
    pub(super) members: Vec<u32>,
    /// The cores that a search of the group starts from.
    pub(super) cores: Cores,
    search: Option<Box<CoreSearch>>,
    restarts: u32,
    relaxation: Option<Box<Relaxation>>,
    /// The most optional blocks that any search has proven.
    proven: u64,
    /// Whether the draft holds a filling of the fewest blocks for the group.
    is_solved: bool,
    /// Whether it holds one for each region, which may have rings.
    is_filled: bool,
}

impl Group {
    pub(super) fn merged(groups: impl IntoIterator<Item = Self>) -> Self {
        let mut merged = Self {
            is_filled: true,
            ..Self::default()
        };
        for group in groups {
            merged.members.extend(group.members);
            merged.cores.append(group.cores);
            merged.proven += group.proven;
            merged.is_filled &= group.is_filled;
        }
        merged.members.sort_unstable();
        merged
    }

    fn start_search(&self, draft: &Draft, budget: &Budget) -> Result<Box<CoreSearch>, Halt> {
        check_room(self.members.len(), budget)?;
        let part = draft.carve(&self.members);
        let mut cores = self.cores.clone();
        // The solver usually finds better cores than moats. But moats save it many calls on a large
        // part and suit open ground, so every other restart tries them.
        if cores.len() == 0
            && (part.len() > Tuning::current().small_group || self.restarts % 2 == 1)
        {
            cores = Cores::of_layers(&part, &moats::moats(&part, budget)?.layers);
        }
        let mut search = CoreSearch::new(part, cores, &draft.filling_of(&self.members), budget)?;
        if self.restarts > 0 {
            search.shuffle(&mut Random::new(self.restarts.into()));
        }
        Ok(Box::new(search))
    }

    /// Cores usually finish a small group soon, so that is relaxed only once they have stalled.
    fn is_worth_relaxing(&self, budget: &Budget) -> bool {
        let nodes = self.members.len();
        !self.is_solved
            && (nodes > Tuning::current().small_group || self.restarts >= STALLED)
            && Relaxation::fits(nodes, budget)
            && !(self.relaxation.as_ref()).is_some_and(|it| it.is_exhausted())
    }

    /// The work after which a search starts afresh: unlucky early cores can make it far slower.
    ///
    /// It doubles every few restarts, so that a long proof still gets its time.
    fn patience(&self) -> Work {
        let nodes = self.members.len() as Work;
        (3 * nodes * nodes)
            .max(TURN)
            .saturating_mul(1 << (self.restarts / 3).min(32))
    }
}

/// The search for a filling of the fewest blocks, with its proof. It can be paused.
pub(super) struct Proof<'a> {
    pub(super) draft: Draft<'a>,
    pub(super) groups: Vec<Group>,
    /// The blocks that are settled or paid for.
    certain: u64,
    budget: &'a Budget,
}

impl<'a> Proof<'a> {
    /// The network's bridges must be decided.
    pub(super) fn new(network: &'a Network, aim: Aim, budget: &'a Budget) -> Result<Self, Halt> {
        let mut draft = Draft {
            network,
            filling: network.nodes.iter().map(|node| node.joined()).collect(),
            settled: vec![false; network.len()],
        };
        let mut groups = Vec::new();
        for members in network.regions() {
            if members[0] % 64 == 0 {
                budget.check()?;
            }
            if !draft.settle_plain(&members, aim) {
                groups.push(Group {
                    members,
                    ..Group::default()
                });
            }
        }
        if groups.len() > 1
            && groups
                .iter()
                .map(|group| group.members.len())
                .sum::<usize>()
                <= Tuning::current().small_group
        {
            groups = vec![Group::merged(groups)];
        }
        let certain = network.cost(&draft.filling);
        Ok(Self {
            draft,
            groups,
            certain,
            budget,
        })
    }

    /// No filling has fewer blocks.
    pub(super) fn lower_bound(&self) -> u64 {
        self.certain + self.groups.iter().map(|group| group.proven).sum::<u64>()
    }

    /// The nodes in the largest group.
    pub(super) fn largest_group(&self) -> usize {
        let sizes = self.groups.iter().map(|group| group.members.len());
        sizes.max().unwrap_or(0)
    }

    /// The nodes, sorted, for which the draft has no filling that stays within the network.
    pub(super) fn unfilled(&self) -> impl Iterator<Item = u32> {
        let on_rim = |&node: &u32| self.draft.network.node(node).on_rim();
        let lacking = |group: &&Group| !group.is_filled || group.members.iter().any(on_rim);
        let groups = self.groups.iter().filter(lacking);
        let mut nodes: Vec<u32> = groups.flat_map(|group| group.members.clone()).collect();
        nodes.sort_unstable();
        nodes.into_iter()
    }

    /// Gives each unsolved group a turn, and says whether the draft now has the fewest blocks.
    ///
    /// The groups share `work`, but each gets enough to finish if it is easy.
    pub(super) fn advance(&mut self, work: Work) -> Result<bool, Halt> {
        loop {
            let unsolved = self.groups.iter().filter(|group| !group.is_solved).count();
            for number in 0..self.groups.len() {
                if !self.groups[number].is_solved {
                    let nodes = self.groups[number].members.len() as Work;
                    self.search_group(number, (work / unsolved as Work).max(EASY + 20 * nodes))?;
                }
            }
            if self.groups.iter().any(|group| !group.is_solved) {
                return Ok(false);
            }
            if self.draft.network.uses_rim(&self.draft.filling) {
                return Err(Halt::NetworkTooSmall);
            }
            if !self.merge_around_rings()? {
                return Ok(true);
            }
        }
    }

    /// Like [`Self::advance`], but the turn goes to the linear relaxations while they raise the bound.
    pub(super) fn tighten(&mut self, work: Work) -> Result<bool, Halt> {
        let wanted = |group: &&mut Group| group.is_worth_relaxing(self.budget);
        let groups: Vec<_> = self.groups.iter_mut().filter(wanted).collect();
        let Some(share) = work.checked_div(groups.len() as Work) else {
            return self.advance(work);
        };
        for group in groups {
            let relaxation = match &mut group.relaxation {
                Some(relaxation) => relaxation,
                none => {
                    let part = self.draft.carve(&group.members);
                    none.insert(Box::new(Relaxation::new(part, self.budget)?))
                }
            };
            let result = relaxation.advance(share, self.budget);
            group.proven = group.proven.max(relaxation.lower_bound);
            result?;
        }
        Ok(false)
    }

    fn search_group(&mut self, number: usize, work: Work) -> Result<(), Halt> {
        let group = &mut self.groups[number];
        let mut search = match group.search.take() {
            Some(search) => search,
            None => group.start_search(&self.draft, self.budget)?,
        };
        let result = search.advance(work);
        group.proven = group.proven.max(search.cores().len());
        match result? {
            CoreResult::Unfinished if search.work() > group.patience() => group.restarts += 1,
            CoreResult::Unfinished => group.search = Some(search),
            CoreResult::Impossible => {
                return Err(blame::conflict(&self.draft, &group.members, self.budget));
            }
            CoreResult::Fewest(filling) => {
                self.draft.fill(&group.members, &filling);
                group.cores = search.into_cores();
                (group.is_solved, group.is_filled) = (true, true);
            }
        }
        Ok(())
    }

    /// Merges the groups that each ring passes through, and says whether there was a ring.
    fn merge_around_rings(&mut self) -> Result<bool, Halt> {
        let network = self.draft.network;
        let rings = network.rings(&self.draft.filling);
        let mut group_of = vec![None; network.len()];
        for (number, group) in (0..).zip(&self.groups) {
            group
                .members
                .iter()
                .for_each(|&node| group_of[node as usize] = Some(number));
        }
        let mut partition = Partition::new(self.groups.len());
        for ring in &rings {
            let mut touched = ring.iter().filter_map(|&node| group_of[node as usize]);
            let Some(first) = touched.next() else {
                return Err(blame::at_ends(network, ring, FaultKind::ForcedRing));
            };
            touched.for_each(|other| _ = partition.merge(first, other));
        }
        let mut sets: Vec<Vec<Group>> = self.groups.iter().map(|_| Vec::new()).collect();
        for (number, group) in (0..).zip(self.groups.drain(..)) {
            sets[partition.find(number)].push(group);
        }
        let combined = |mut set: Vec<Group>| match set.len() {
            0 | 1 => set.pop(),
            _ => Some(Group::merged(set)),
        };
        self.groups = sets.into_iter().filter_map(combined).collect();
        Ok(!rings.is_empty())
    }
}
