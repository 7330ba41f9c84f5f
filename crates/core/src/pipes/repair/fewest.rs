//! Running the proof and the improver in turns until their numbers meet.
//!
//! Turns are measured in work and not in time, and the two only compare notes between turns. So a
//! proven answer is the same on every machine, with one thread or two.

use super::draft::Aim;
use super::groups::Proof;
use super::halt::Halt;
use super::meter::{TURN, Work};
use super::neighbourhood_search::Improver;
use super::tuning::Tuning;
use super::widening::widening;
use super::{blame, braid, route};
use crate::pipes::network::Network;
use crate::pipes::pipe_ends::PipeEnds;
use crate::pipes::{Answer, FaultKind, Faults, Outcome, Placement};
use crate::search::{Budget, Stop};

/// Finds a smallest repair, trying the quickest methods first.
pub(in crate::pipes) fn fewest(pipes: &PipeEnds, budget: &Budget) -> Answer {
    let proven = |blocks, count| Answer::new(Outcome::Repaired(pipes.repair(blocks, count)), None);
    if pipes.is_complete() {
        return proven(Vec::new(), 0);
    }
    if let Some(&block) = pipes.one_block_repairs().first() {
        return proven(vec![block], 1);
    }
    let faults = blame::at_cities(pipes);
    if !faults.is_empty() {
        return Answer::new(Outcome::Impossible(faults), None);
    }
    let mut so_far = BestSoFar {
        pipes,
        best: None,
        lower_bound: 2,
        budget,
    };
    let stop = match so_far.search() {
        Err(Halt::Impossible(places)) => {
            return Answer::new(Outcome::Impossible(faults_at(pipes, places)), None);
        }
        Err(halt) if !so_far.is_proven() => Some(halt.stop()),
        _ => None,
    };
    let BestSoFar {
        best, lower_bound, ..
    } = so_far;
    let repaired = |blocks| Outcome::Repaired(pipes.repair(blocks, lower_bound));
    Answer::new(
        best.map_or(Outcome::Stopped { lower_bound }, repaired),
        stop,
    )
}

fn faults_at(pipes: &PipeEnds, mut places: Vec<(u32, FaultKind)>) -> Faults {
    places.sort_by_key(|&(cell, _)| cell);
    places.dedup();
    let mut faults = Faults::default();
    for (cell, kind) in places {
        faults.add(pipes.plan.size().position(cell as usize), kind);
    }
    faults
}

/// The best repair and the best bound so far.
struct BestSoFar<'a> {
    pipes: &'a PipeEnds<'a>,
    best: Option<Vec<Placement>>,
    lower_bound: u64,
    budget: &'a Budget,
}

impl BestSoFar<'_> {
    fn search(&mut self) -> Result<(), Halt> {
        let (pipes, budget) = (self.pipes, self.budget);
        // A block takes at most four ends.
        self.raise_bound(pipes.gaps().count().div_ceil(4) as u64);
        self.best = route::best_route(pipes, budget)?;
        if let Some(ends) = pipes.missing_stretch() {
            let cut_off = ends.map(|end| (pipes.plan.size().index(end) as u32, FaultKind::CutOff));
            let shortest = self.best.as_ref().ok_or(Halt::Impossible(cut_off.into()))?;
            self.raise_bound(shortest.len() as u64);
            return Ok(());
        }
        let route = self.best.clone().unwrap_or_default();
        widening(pipes, &route, budget, |network, bound, is_too_small| {
            self.raise_bound(bound);
            match is_too_small {
                _ if self.is_proven() => Ok(()),
                true => Err(Halt::NetworkTooSmall),
                false => self.search_in(network, &route),
            }
        })
    }

    fn search_in(&mut self, network: &Network, route: &[Placement]) -> Result<(), Halt> {
        let mut proof = Proof::new(network, Aim::One, self.budget)?;
        if self.best.is_none() && proof.largest_group() > Tuning::current().large_group {
            self.find_any_repair(&proof)?;
            if self.is_proven() {
                return Ok(());
            }
        }
        // Most plans are proven in the first turn, which the improver would only slow down.
        let mut turn = (proof.advance(TURN), Ok(()));
        self.record_turn(&proof, None, &turn);
        if self.is_proven() || !matches!(turn.0, Ok(_) | Err(Halt::Stopped(Stop::Memory))) {
            return turn.0.map(|_| ());
        }
        self.try_braid()?;
        if self.is_proven() {
            return Ok(());
        }
        let known = (!route.is_empty()).then(|| network.filling(route, self.pipes.plan.size()));
        let mut improver = Improver::new(&proof, known, self.budget);
        while !self.is_proven() {
            turn = match turn {
                // Where one has too little memory, the other goes on.
                (Ok(_) | Err(Halt::Stopped(Stop::Memory)), Ok(()))
                | (Ok(_), Err(Halt::Stopped(Stop::Memory))) => {
                    take_turns(&mut proof, &mut improver, self.budget)
                }
                (Err(Halt::Stopped(Stop::Memory)) | Ok(_), Err(halt)) | (Err(halt), _) => {
                    return Err(halt);
                }
            };
            self.record_turn(&proof, improver.best(), &turn);
        }
        Ok(())
    }

    fn try_braid(&mut self) -> Result<(), Stop> {
        if let Some(braid) = braid::braid(self.pipes, self.budget)? {
            let repairs = self.best.take().into_iter().chain(braid.repair);
            self.best = repairs.min_by_key(Vec::len);
            self.raise_bound(braid.lower_bound);
        }
        Ok(())
    }

    /// The proof's first turn on a large group can outlast the time limit, so a repair comes first.
    fn find_any_repair(&mut self, proof: &Proof) -> Result<(), Halt> {
        let mut improver = Improver::new(proof, None, self.budget);
        improver.find_any(TURN + 64 * proof.largest_group() as Work)?;
        self.record_turn(proof, improver.best(), &(Ok(false), Ok(())));
        Ok(())
    }

    /// Takes in the proof's bound and the improver's best filling after a turn.
    fn record_turn(&mut self, proof: &Proof, improved: Option<&[u8]>, turn: &Turn) {
        let network = proof.draft.network;
        let placements = |filling| network.placements(filling, self.pipes.plan.size());
        let is_better = |filling: &&[u8]| {
            self.best_count()
                .is_none_or(|best| network.cost(filling) < best)
        };
        let found = match turn.0 {
            Ok(true) => Some(placements(&proof.draft.filling)),
            _ => improved.filter(is_better).map(placements),
        };
        let bound = self.lower_bound.max(proof.lower_bound());
        let count = found
            .as_ref()
            .map(|blocks| blocks.len() as u64)
            .or(self.best_count());
        // Where a turn is cut short depends on the clock, so it may not decide between equal repairs.
        let is_cut_short = matches!(
            turn,
            (Err(Halt::Stopped(Stop::Time | Stop::Cancelled)), _)
                | (
                    Ok(false) | Err(_),
                    Err(Halt::Stopped(Stop::Time | Stop::Cancelled))
                )
        );
        if !(is_cut_short && count == Some(bound)) {
            self.best = found.or(self.best.take());
            self.raise_bound(bound);
        }
    }

    fn is_proven(&self) -> bool {
        self.best_count() == Some(self.lower_bound)
    }

    fn best_count(&self) -> Option<u64> {
        self.best.as_ref().map(|blocks| blocks.len() as u64)
    }

    fn raise_bound(&mut self, bound: u64) {
        self.lower_bound = self.lower_bound.max(bound);
        self.budget.report(self.best_count(), self.lower_bound);
    }
}

/// How the proof and the improver ended a turn.
type Turn = (Result<bool, Halt>, Result<(), Halt>);

fn take_turns(proof: &mut Proof, improver: &mut Improver, budget: &Budget) -> Turn {
    if budget.threads() == 1 {
        return match proof.tighten(TURN) {
            Ok(true) => (Ok(true), Ok(())),
            other => (other, improver.advance(TURN)),
        };
    }
    std::thread::scope(|scope| {
        let improving = scope.spawn(|| improver.advance(TURN));
        let proving = proof.tighten(TURN);
        (
            proving,
            improving
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        )
    })
}
