//! Good repairs for when the proof is slow: solve one small window at a time exactly.

use super::Halt;
use super::cores::{CoreSearch, Cores, Verdict};
use super::cuts::knob;
use super::encoding::{Answer, Encoding, Work};
use super::groups::Draft;
use super::moats::moats;
use super::network::{Network, Outside};
use crate::budget::Spent;
use crate::{Budget, Random};

/// The fewest nodes in a window.
const LEAST_WINDOW: usize = 24;

/// A large-neighbourhood search that can be paused.
pub(super) struct Improver<'a> {
    /// Its filling is valid once `first` is gone.
    draft: Draft<'a>,
    /// The nodes that are not settled, sorted.
    open: Vec<u32>,
    first: Option<Option<Encoding>>,
    /// The nodes in a window. It grows while windows are solved in time, and shrinks when not.
    window: usize,
    /// The work that a window may take. It grows while nothing improves.
    patience: Work,
    failures: usize,
    random: Random,
    budget: &'a Budget,
}

impl<'a> Improver<'a> {
    /// Starts from `known`, a valid filling, if there is one.
    pub(super) fn new(draft: &Draft<'a>, known: Option<Vec<u8>>, budget: &'a Budget) -> Self {
        let mut draft = draft.clone();
        let is_open = |&node: &u32| !draft.settled[node as usize];
        let open: Vec<u32> = draft.network.numbers().filter(is_open).collect();
        if let Some(known) = &known {
            open.iter()
                .for_each(|&node| draft.filling[node as usize] = known[node as usize]);
        }
        Self {
            draft,
            open,
            first: known.is_none().then_some(None),
            window: 2 * LEAST_WINDOW,
            patience: knob("PW", 20_000),
            failures: 0,
            random: Random::new(0),
            budget,
        }
    }

    /// The best valid filling so far.
    pub(super) fn best(&self) -> Option<&[u8]> {
        self.first.is_none().then_some(&self.draft.filling)
    }

    /// Searches on for about this much work.
    pub(super) fn advance(&mut self, work: Work) -> Result<(), Halt> {
        if self.first.is_some() {
            self.find_first(work)?;
        }
        let mut done = 0;
        while self.first.is_none() && done < work {
            done += self.improve_window()?;
        }
        Ok(())
    }

    fn find_first(&mut self, work: Work) -> Result<(), Halt> {
        let Some(first) = &mut self.first else {
            return Ok(());
        };
        let encoding = match first {
            Some(encoding) => encoding,
            none => {
                super::check_room(self.open.len(), self.budget)?;
                none.insert(Encoding::new(
                    self.draft.carve(&self.open).without_rim(),
                    self.budget,
                )?)
            }
        };
        if let Answer::Found = encoding.solve(&[], work + 20 * self.open.len() as Work)? {
            self.draft.fill(&self.open, &encoding.filling());
            if self.draft.network.rings(&self.draft.filling).is_empty() {
                self.first = None;
            }
        }
        Ok(())
    }

    /// The nodes nearest to a random block, by borders and pipes.
    fn choose_window(&mut self) -> Vec<u32> {
        let network: &Network = self.draft.network;
        let mut members = std::collections::BTreeSet::new();
        let parts = 1 + usize::from(self.random.chance(knob("TWO", 1) as usize, 4));
        for part in 1..=parts {
            let start = (0..1000)
                .map(|_| self.open[self.random.below(self.open.len())])
                .find(|&node| self.draft.filling[node as usize] != 0)
                .unwrap_or(self.open[0]);
            let room = self.window * part / parts;
            let mut frontier = vec![start];
            while !frontier.is_empty() && members.len() < room {
                let node = frontier.swap_remove(self.random.below(frontier.len()));
                if !self.draft.settled[node as usize] && members.insert(node) {
                    frontier.extend(network.node(node).free_neighbours().map(|(_, next)| next));
                }
            }
        }
        members.into_iter().collect()
    }

    /// Returns the work done.
    fn improve_window(&mut self) -> Result<Work, Spent> {
        let members = self.choose_window();
        let fixed = |node: u32| Outside::Fixed(self.draft.filling[node as usize]);
        let part = self.draft.network.carve(&members, fixed).without_rim();
        let cores = Cores::of_layers(&part, &moats(&part, self.budget)?.layers);
        let before: Vec<u8> = members
            .iter()
            .map(|&node| self.draft.filling[node as usize])
            .collect();
        let mut search = CoreSearch::new(part.clone(), cores, self.budget)?;
        self.failures += 1;
        if let Verdict::Fewest(filling) = search.advance(self.patience)? {
            if part.cost(&filling) < part.cost(&before) {
                self.failures = 0;
            }
            self.draft.fill(&members, &filling);
            self.window = self.open.len().min(self.window + self.window / 32 + 1);
        } else {
            self.window = LEAST_WINDOW.max(self.window - self.window / 8);
        }
        if self.failures * self.window > knob("FAIL", 20) as usize * self.open.len() {
            (self.failures, self.patience) = (0, self.patience + self.patience / 2);
        }
        if knob("V", 0) > 1 {
            eprintln!(
                "window {} patience {} cost {}",
                self.window,
                self.patience,
                self.draft.network.cost(&self.draft.filling)
            );
        }
        Ok(search.work() + 10 * members.len() as Work + self.draft.network.len() as Work / 16)
    }
}
