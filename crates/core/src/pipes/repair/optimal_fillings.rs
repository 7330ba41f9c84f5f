//! Questions about all the repairs of the fewest size.
//!
//! The groups' minima add up to the whole minimum, so a smallest repair is smallest in every group.
//! A finished proof's cores turn that into clauses.

use super::cores::CoreSearch;
use super::draft::{Aim, Draft};
use super::encoding::{Encoding, Satisfiability};
use super::groups::{Group, Proof};
use super::halt::{Halt, check_room};
use super::meter::{TURN, Work};
use crate::Budget;
use crate::pipes::Certainty;
use crate::pipes::network::Network;
use crate::search::Stop;

/// One filling of the fewest blocks, and the means to find the others.
pub(super) struct Ties<'a> {
    pub(super) draft: Draft<'a>,
    groups: Vec<Group>,
    budget: &'a Budget,
}

impl<'a> Ties<'a> {
    pub(super) fn new(network: &'a Network, budget: &'a Budget) -> Result<Self, Halt> {
        let mut proof = Proof::new(network, Aim::All, budget)?;
        while !proof.advance(TURN)? {}
        let Proof { draft, groups, .. } = proof;
        Ok(Self {
            draft,
            groups,
            budget,
        })
    }

    /// Passes fillings of the fewest blocks to `take` until it declines or there are no more.
    pub(super) fn list(mut self, mut take: impl FnMut(&[u8]) -> bool) -> Result<(), Halt> {
        if !take(&self.draft.filling) {
            return Ok(());
        }
        let mut varied = Vec::new();
        for group in std::mem::take(&mut self.groups) {
            match self.another(&group, &mut self.encode(&group)?)? {
                Some(_) => varied.push(group),
                None => self.draft.settle(&group.members),
            }
        }
        if varied.is_empty() {
            return Ok(());
        }
        let group = Group::merged(varied);
        let mut encoding = self.encode(&group)?;
        while let Some(filling) = self.another(&group, &mut encoding)? {
            self.draft.fill(&group.members, &filling);
            if !take(&self.draft.filling) {
                break;
            }
        }
        Ok(())
    }

    /// Marks each node with a block as forced or chosen, as far as the budget goes.
    pub(super) fn classify(&mut self, marks: &mut [Certainty]) -> Result<(), Halt> {
        let varied = self.vary_apart(marks)?;
        // With two exits, every filling joins them to each other, so the rest cannot tell.
        let is_entangled = |(group, varying): &(Group, Vec<u32>)| {
            !varying.is_empty() && self.draft.carve(&group.members).exits() > 2
        };
        let (entangled, apart): (Vec<_>, Vec<_>) = varied.into_iter().partition(is_entangled);
        for (group, varying) in apart {
            for node in varying {
                marks[node as usize] = Certainty::Chosen;
            }
            self.draft.settle(&group.members);
        }
        if entangled.is_empty() {
            return Ok(());
        }
        let group = Group::merged(entangled.into_iter().map(|(group, _)| group));
        for node in self.vary(&group, marks)? {
            marks[node as usize] = Certainty::Chosen;
        }
        Ok(())
    }

    /// Marks the nodes that are forced within their group, and returns the others by group.
    pub(super) fn vary_apart(
        &mut self,
        marks: &mut [Certainty],
    ) -> Result<Vec<(Group, Vec<u32>)>, Halt> {
        for (mark, &settled) in marks.iter_mut().zip(&self.draft.settled) {
            if settled {
                *mark = Certainty::Forced;
            }
        }
        let groups = std::mem::take(&mut self.groups).into_iter();
        groups
            .map(|group| self.vary(&group, marks).map(|varying| (group, varying)))
            .collect()
    }

    /// Marks the undecided blocks of a group that all its fillings share, and returns the others.
    fn vary(&self, group: &Group, marks: &mut [Certainty]) -> Result<Vec<u32>, Halt> {
        let mut encoding = self.encode(group)?;
        let ours = |inner: u32| self.draft.filling[group.members[inner as usize] as usize];
        let mut doubtful: Vec<u32> = (encoding.network().numbers())
            .filter(|&inner| ours(inner) != 0)
            .filter(|&inner| marks[group.members[inner as usize] as usize] == Certainty::Undecided)
            .collect();
        let mut varying = Vec::new();
        // The doubtful nodes only get fewer, so each clause implies those before it.
        while !doubtful.is_empty() {
            let differences = doubtful
                .iter()
                .flat_map(|&inner| encoding.differs(inner, ours(inner)));
            encoding.require(differences.collect::<Vec<_>>());
            let Some(filling) = next_filling(&mut encoding)? else {
                break;
            };
            let changed =
                doubtful.extract_if(.., |&mut inner| filling[inner as usize] != ours(inner));
            varying.extend(changed.map(|inner| group.members[inner as usize]));
        }
        for inner in doubtful {
            marks[group.members[inner as usize] as usize] = Certainty::Forced;
        }
        Ok(varying)
    }

    fn encode(&self, group: &Group) -> Result<Encoding, Halt> {
        check_room(group.members.len(), self.budget)?;
        let part = self.draft.carve(&group.members);
        let hint = self.draft.filling_of(&group.members);
        Ok(CoreSearch::new(part, group.cores.clone(), &hint, self.budget)?.into_ties())
    }

    /// Rules out the draft's filling of a group, and finds another.
    fn another(&self, group: &Group, encoding: &mut Encoding) -> Result<Option<Vec<u8>>, Halt> {
        let members = (0..).zip(&group.members);
        let differences = members
            .flat_map(|(inner, &node)| encoding.differs(inner, self.draft.filling[node as usize]));
        encoding.require(differences.collect::<Vec<_>>());
        next_filling(encoding)
    }
}

fn next_filling(encoding: &mut Encoding) -> Result<Option<Vec<u8>>, Halt> {
    match encoding.solve(&[], Work::MAX)? {
        Satisfiability::Found if encoding.network().uses_rim(&encoding.filling()) => {
            Err(Halt::NetworkTooSmall)
        }
        Satisfiability::Found => Ok(Some(encoding.filling())),
        Satisfiability::Refuted(_) => Ok(None),
        Satisfiability::Unknown => Err(Stop::GaveUp.into()),
    }
}
