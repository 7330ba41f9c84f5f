//! The proof for a whole network: solve its regions apart, and merge those that share a ring.
//!
//! A group is solved as if every pipe that leads to another group were an exit. That only drops
//! rules, so the groups' minima add up to a lower bound. Once their fillings together have no ring,
//! they are a repair that meets it.

use super::cores::{CoreSearch, Cores, Verdict};
use super::encoding::Work;
use super::network::{Network, Outside};
use super::partition::Partition;
use super::{Halt, blame, moats};
use crate::Budget;
use crate::pipes::FaultKind;

/// Regions with this many nodes in all are searched as one, since merging them later costs more.
const SMALL: usize = if cfg!(test) { 12 } else { 1_000 };

/// Which fillings of the fewest blocks the proof must keep within reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Any one, so a region with two ends is settled by a shortest path.
    One,
    /// All of them.
    All,
}

/// Some regions that are searched together.
#[derive(Default)]
pub(super) struct Group {
    /// Sorted.
    pub(super) members: Vec<u32>,
    /// What is proven while no search holds it.
    pub(super) cores: Cores,
    search: Option<Box<CoreSearch>>,
    is_solved: bool,
}

impl Group {
    pub(super) fn merged(groups: impl IntoIterator<Item = Self>) -> Self {
        let mut merged = Self::default();
        for group in groups {
            merged.members.extend(group.members);
            merged.cores.append(group.cores);
        }
        merged.members.sort_unstable();
        merged
    }
}

/// A network, what is settled in it, and a filling of the rest as far as it is known.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub(super) network: &'a Network,
    pub(super) filling: Vec<u8>,
    /// Whether a node's openings are final.
    pub(super) settled: Vec<bool>,
}

impl Draft<'_> {
    /// The network of `members`, which assumes nothing about other unsettled nodes.
    pub(super) fn carve(&self, members: &[u32]) -> Network {
        self.network
            .carve(members, |node| match self.settled[node as usize] {
                true => Outside::Fixed(self.filling[node as usize]),
                false => Outside::Unknown,
            })
    }

    pub(super) fn fill(&mut self, members: &[u32], filling: &[u8]) {
        for (&node, &openings) in members.iter().zip(filling) {
            self.filling[node as usize] = openings;
        }
    }

    pub(super) fn settle(&mut self, members: &[u32]) {
        for &node in members {
            self.settled[node as usize] = true;
        }
    }

    /// Settles a region that needs no search, and says whether it did.
    fn settle_plain(&mut self, region: &[u32], aim: Aim) -> bool {
        let nodes = || region.iter().map(|&node| self.network.node(node));
        let ends: u32 = nodes().map(|node| node.ends()).sum();
        let is_closed = nodes().all(|node| !node.on_rim());
        let is_plain = match region {
            _ if !is_closed => false,
            [only] => !self.network.node(*only).is_city || ends == 2,
            _ => ends == 0 || ends == 2 && aim == Aim::One,
        };
        if is_plain {
            self.settle(region);
            if region.len() > 1 && ends == 2 {
                self.join_ends(region);
            }
        }
        is_plain
    }

    /// Joins the two ends of a region by a shortest path.
    fn join_ends(&mut self, region: &[u32]) {
        let network = self.network;
        let mut ends = region
            .iter()
            .filter(|&&node| !network.node(node).is_optional());
        let (Some(&start), Some(&goal)) = (ends.next(), ends.next()) else {
            return;
        };
        let place = |node: u32| region.partition_point(|&other| other < node);
        let (mut order, mut seen) = (vec![usize::MAX; region.len()], 0);
        network.spread(goal, |node| {
            seen += 1;
            let order = &mut order[place(node)];
            *order = seen.min(*order);
            *order == seen
        });
        // The neighbour that the search reached first is a step nearer to the goal.
        let mut node = start;
        while let Some((side, next)) = (network.node(node).free_neighbours())
            .min_by_key(|&(_, next)| order[place(next)])
            .filter(|_| node != goal)
        {
            self.filling[node as usize] |= side.bit();
            self.filling[next as usize] |= side.opposite().bit();
            node = next;
        }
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
                <= SMALL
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
        let proven = |group: &Group| {
            group
                .search
                .as_ref()
                .map_or(&group.cores, |search| search.cores())
                .len()
        };
        self.certain + self.groups.iter().map(proven).sum::<u64>()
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
                    self.search_group(number, (work / unsolved as Work).max(20 * nodes))?;
                }
            }
            if self.groups.iter().any(|group| !group.is_solved) {
                return Ok(false);
            }
            if self.draft.network.uses_rim(&self.draft.filling) {
                return Err(Halt::Cramped);
            }
            if !self.merge_around_rings()? {
                return Ok(true);
            }
        }
    }

    fn search_group(&mut self, number: usize, work: Work) -> Result<(), Halt> {
        let group = &mut self.groups[number];
        let search = match &mut group.search {
            Some(search) => search,
            none => {
                super::check_room(group.members.len(), self.budget)?;
                let part = self.draft.carve(&group.members);
                let mut cores = group.cores.clone();
                if cores.len() == 0 && part.len() > super::cuts::knob("MOAT", 0) as usize {
                    cores = Cores::of_layers(&part, &moats::moats(&part, self.budget)?.layers);
                }
                none.insert(Box::new(CoreSearch::new(part, cores, self.budget)?))
            }
        };
        match search.advance(work)? {
            Verdict::Unfinished => {}
            Verdict::Impossible => {
                return Err(blame::conflict(&self.draft, &group.members, self.budget));
            }
            Verdict::Fewest(filling) => {
                self.draft.fill(&group.members, &filling);
                group.cores = group
                    .search
                    .take()
                    .map(|search| search.into_cores())
                    .unwrap_or_default();
                group.is_solved = true;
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
        if super::cuts::knob("V", 0) > 0 {
            eprintln!(
                "rings {} groups {} largest {:?} lb {}",
                rings.len(),
                self.groups.len(),
                self.groups.iter().map(|g| g.members.len()).max(),
                self.lower_bound()
            );
        }
        Ok(!rings.is_empty())
    }
}
