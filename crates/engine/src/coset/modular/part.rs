//! The search in one independent part of the kernel.
//!
//! The pivots of an echelon form decide a member. When all members whose pivots total less than w
//! have been seen, any other totals w or more there. Forms whose pivots share no column therefore
//! add their bounds (Brouwer and Zimmermann), which proves a light scramble in a few steps.

use super::branch_and_bound::{Best, Staircase};
use super::half_turns::HalfTurns;
use super::hubs::Hubs;
use crate::algebra::{Echelon, Span, gather, total};
use crate::coset::driver::Part;
use crate::random::Random;
use crate::search::{Budget, Stop, key};

/// A part with so few members is simply walked.
const FEW_MEMBERS: u64 = 512;

/// The most rows at which a probe tries pairs of them.
const PAIRED_RANK: usize = 100;

pub(in crate::coset) struct ModularPart {
    span: Span,
    /// Names the part and its coset in a checkpoint.
    key: u64,
    best: Best,
    members: u64,
    /// Two ways to finish at a known cost, worked out at the first step.
    shortcuts: Option<(Hubs, Option<HalfTurns>)>,
    forms: Vec<Form>,
    /// What it cost to make the last form.
    form_work: u64,
    /// The columns that are a pivot of some form.
    taken: Vec<bool>,
    /// How many more forms may be made.
    room: u64,
    complete: bool,
    proof_work: u64,
    probe_work: u64,
    random: Random,
}

struct Form {
    basis: Staircase,
    /// Every member that is unseen and could be the best totals at least this at the pivots.
    bound: u64,
    /// A guess at the work of raising the bound by 1.
    next_work: u64,
}

impl Part for ModularPart {
    fn count(&self) -> u64 {
        self.best.count
    }

    fn lower_bound(&self) -> u64 {
        if self.is_proven() {
            self.best.count
        } else {
            self.unseen_bound()
        }
    }

    fn search(&mut self, budget: &Budget) -> Result<(), Stop> {
        if let Some(noted) = budget.recall(self.key) {
            let values: Vec<u8> = noted.iter().map(|&value| value as u8).collect();
            self.best.offer(total(&values), || values, &|_| {});
        }
        while !self.is_proven() {
            budget.check()?;
            let bound = self.lower_bound();
            let advanced = self.advance(budget, &|best| budget.report(Some(best), bound));
            budget.note(self.key, || {
                self.best.values.iter().map(|&value| value.into()).collect()
            });
            budget.report(Some(self.count()), self.lower_bound());
            advanced?;
        }
        Ok(())
    }
}

impl ModularPart {
    pub(in crate::coset) fn new(span: Span, presses: &[u8], room: u64) -> Self {
        let values = gather(presses, &span.columns);
        Self {
            key: key((&span.rows, &span.columns, &values)),
            best: Best::new(values),
            members: span.members(),
            shortcuts: None,
            form_work: 0,
            forms: Vec::new(),
            taken: vec![false; span.columns.len()],
            room,
            complete: false,
            proof_work: 0,
            probe_work: 0,
            random: Random::new(0),
            span,
        }
    }

    pub(super) fn members(&self) -> u64 {
        self.members
    }

    /// The bound on unseen members must pass the best, not only meet it, to rule out a lesser tie.
    pub(in crate::coset) fn is_proven(&self) -> bool {
        self.complete || self.unseen_bound() > self.best.count
    }

    fn unseen_bound(&self) -> u64 {
        self.forms.iter().map(|form| form.bound).sum()
    }

    pub(in crate::coset) fn write_best(&self, presses: &mut [u8]) {
        for (&column, &value) in self.span.columns.iter().zip(&self.best.values) {
            presses[column] = value;
        }
    }

    /// Takes the cheapest next step.
    pub(in crate::coset) fn advance(
        &mut self,
        budget: &Budget,
        report: &dyn Fn(u64),
    ) -> Result<(), Stop> {
        if self.members <= FEW_MEMBERS {
            return self.walk_all(budget, report);
        }
        let (hubs, half_turns) = match &mut self.shortcuts {
            Some(shortcuts) => shortcuts,
            none => none.insert((
                Hubs::choose(&self.span, budget)?,
                HalfTurns::new(&self.span, budget)?,
            )),
        };
        let cheapest = (0..self.forms.len()).min_by_key(|&index| self.forms[index].next_work);
        let next_work = cheapest.map_or(self.form_work, |index| self.forms[index].next_work);
        let walk_work = self.members.saturating_mul(self.best.values.len() as u64);
        // Bounds may end the search early, but get only a share of what finishing it would cost.
        let worth = self.proof_work.saturating_add(next_work).saturating_mul(8);
        let affordable = worth.min(walk_work / 8);
        if let Some(half_turns) = half_turns
            && half_turns.work() <= affordable.min(hubs.work)
        {
            half_turns.minimise(&mut self.best, budget, report)?;
            self.complete = true;
            return Ok(());
        }
        if hubs.work <= affordable {
            hubs.minimise(&self.span, &mut self.best, budget, report)?;
            self.complete = true;
            return Ok(());
        }
        match cheapest {
            _ if walk_work <= worth => self.walk_all(budget, report),
            _ if self.probe_work + self.form_work < self.proof_work / 2 => {
                self.probe(budget, report)
            }
            Some(index) if self.room == 0 || next_work <= self.form_work => {
                self.deepen(index, budget, report)
            }
            _ => self.add_form(budget),
        }
    }

    fn walk_all(&mut self, budget: &Budget, report: &dyn Fn(u64)) -> Result<(), Stop> {
        let basis = Staircase::in_order(&self.span, budget)?;
        self.complete = basis
            .walk(u64::MAX, &mut self.best, budget, report)?
            .complete;
        Ok(())
    }

    /// About what it cost to make a form: the elimination, and sorting the columns.
    fn work_of(&self, echelon: &Echelon) -> u64 {
        let sorting = 32 * (echelon.rows.len() as u64 + 16);
        (echelon.row_steps + sorting) * self.best.values.len() as u64
    }

    /// Makes a form on columns that no other uses, if there is one.
    fn add_form(&mut self, budget: &Budget) -> Result<(), Stop> {
        let mut order: Vec<usize> = (0..self.taken.len()).collect();
        // Pivots that lie together can use up a region, which leaves no second set.
        self.random.shuffle(&mut order);
        order.sort_by_key(|&column| self.taken[column]);
        let echelon = self.span.echelon(order, budget)?;
        self.form_work = self.work_of(&echelon);
        self.proof_work += self.form_work;
        if echelon.pivots.iter().any(|pivot| self.taken[pivot.column]) {
            self.room = 0;
            return Ok(());
        }
        echelon
            .pivots
            .iter()
            .for_each(|pivot| self.taken[pivot.column] = true);
        self.room -= 1;
        self.forms.push(Form {
            basis: Staircase::new(self.span.modulus, echelon, self.taken.len()),
            bound: 0,
            next_work: 0,
        });
        Ok(())
    }

    fn deepen(&mut self, index: usize, budget: &Budget, report: &dyn Fn(u64)) -> Result<(), Stop> {
        let form = &mut self.forms[index];
        let walked = form
            .basis
            .walk(form.bound, &mut self.best, budget, report)?;
        form.bound += 1;
        // The ways to spread a total of w or less over r pivots grow by (w + r) / w.
        let growth = if form.bound == 1 {
            2
        } else {
            form.bound + form.basis.rank() as u64
        };
        form.next_work = walked.work.saturating_mul(growth) / form.bound;
        self.proof_work += walked.work;
        self.complete = walked.complete;
        Ok(())
    }

    /// Looks near the best, from pivots at which it is mostly small. This proves nothing.
    fn probe(&mut self, budget: &Budget, report: &dyn Fn(u64)) -> Result<(), Stop> {
        let noise = self.random.between(1, 8) * usize::from(self.span.modulus.get());
        let mut order: Vec<usize> = (0..self.taken.len()).collect();
        order.sort_by_cached_key(|&column| {
            usize::from(self.best.values[column]) * 2 + self.random.below(noise)
        });
        let echelon = self.span.echelon(order, budget)?;
        self.probe_work += self.work_of(&echelon);
        let basis = Staircase::new(self.span.modulus, echelon, self.taken.len());
        let allowance = if basis.rank() <= PAIRED_RANK { 2 } else { 1 };
        let walked = basis.walk(allowance, &mut self.best, budget, report)?;
        self.probe_work += walked.work;
        Ok(())
    }
}
