//! Disjoint information sets (Brouwer and Zimmermann): a lower bound at any nullity.
//!
//! An information set is as many cells as the code has dimensions, whose presses fix the whole
//! solution. Level `p` offers every solution with exactly `p` presses in one of the sets. After it,
//! an unseen solution has more than `p` presses in each set, and the sets share no cell.

mod columns;
mod window;

use std::sync::Mutex;

use columns::Columns;
use window::Window;

use super::Minimum;
use super::code::Code;
use crate::algebra::Word;
use crate::random::Random;
use crate::search::for_each_task;
use crate::search::{Budget, Stop};

struct Set {
    cells: Vec<usize>,
    borrowed: usize,
}

/// The sets of one code, and the level that they have reached.
pub(super) struct InformationSets {
    sets: Vec<Set>,
    next_level: usize,
}

impl InformationSets {
    /// Picks up to `most` sets and does level 0, stopping early at a proof.
    pub(super) fn new(
        code: &Code,
        most: usize,
        least: &mut Minimum,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let columns = Columns::sample(code, most, budget)?;
        let mut unused: Vec<usize> = (0..columns.cells.len()).collect();
        Random::new(0).shuffle(&mut unused);
        let mut this = Self {
            sets: Vec::new(),
            next_level: 1,
        };
        let mut whole_sets = 0;
        while this.sets.len() < most && !least.proven {
            let Some((set, unpressed)) = columns.take_set(code, &mut unused, budget)? else {
                break;
            };
            least.offer(&unpressed, budget);
            whole_sets += u64::from(set.borrowed == 0);
            least.rule_out_below(whole_sets, budget);
            this.sets.push(set);
        }
        Ok(this)
    }

    /// What an unseen solution weighs at least, once `level` is done.
    fn bound_after(&self, level: usize) -> u64 {
        self.sets
            .iter()
            .map(|set| (level + 1).saturating_sub(set.borrowed) as u64)
            .sum()
    }

    /// A rough number of nanoseconds for one level.
    fn cost_of(&self, level: usize, code: &Code, count: u64) -> f64 {
        let dimension = code.dimension() as f64;
        let words = Window::words_for(code, count) as f64;
        let choices: f64 = (0..level)
            .map(|i| (dimension - i as f64) / (i + 1) as f64)
            .product();
        self.sets.len() as f64
            * (dimension * dimension * (8.0 + words / 8.0) + choices * (2.0 + words / 6.0))
    }

    pub(super) fn cost_of_next_level(&self, code: &Code, count: u64) -> f64 {
        if self.sets.is_empty() {
            f64::INFINITY
        } else {
            self.cost_of(self.next_level, code, count)
        }
    }

    /// A rough number of nanoseconds to prove that no solution is lighter than `count`.
    pub(super) fn cost_of_proof(&self, code: &Code, count: u64) -> f64 {
        let mut cost = 0.0;
        for level in self.next_level..=code.dimension().min(self.next_level + 64) {
            cost += self.cost_of(level, code, count);
            if self.bound_after(level) > count {
                return cost;
            }
        }
        f64::INFINITY
    }

    /// Does the next level, stopping early at a proof.
    pub(super) fn advance(
        &mut self,
        code: &Code,
        least: &mut Minimum,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let level = self.next_level;
        let words = Window::words_for(code, least.count) + code.dimension() / 32;
        let copies = budget.memory() / (16 * words as u64 * (code.dimension() + level) as u64);
        let window = Window::new(code, least.count);
        let threads = if self.cost_of(level, code, least.count) < 1e6 {
            1
        } else {
            budget.threads()
        };
        let budget = &budget.clone().with_threads(threads.min(copies as usize));
        let shared = Mutex::new((&mut *least, self.bound_after(level - 1)));
        let lock = || shared.lock().expect("no thread panics with the lock");
        let search_set = |_: &mut (), number: u64| {
            let (set, most) = (&self.sets[number as usize], lock().0.count);
            if lock().0.proven {
                return Ok(());
            }
            let offer = |presses: &Word| {
                let least = &mut lock().0;
                least.offer(presses, budget);
                least.count
            };
            window.search(code, (&set.cells, level), most, &offer, budget)?;
            let (least, bound) = &mut *lock();
            *bound += u64::from(level >= set.borrowed);
            let saw_all = level == code.dimension();
            least.rule_out_below(if saw_all { u64::MAX } else { *bound }, budget);
            Ok(())
        };
        for_each_task(self.sets.len() as u64, budget, || (), search_set)?;
        self.next_level += 1;
        Ok(())
    }
}

/// The same solutions, with one basis vector for each of `cells` and a start that presses none.
pub(super) fn systematic(mut code: Code, cells: &[usize], budget: &Budget) -> Result<Code, Stop> {
    let mut done = 0;
    for &cell in cells {
        let Some(found) = code.basis[done..]
            .iter()
            .position(|vector| vector.get(cell))
        else {
            continue;
        };
        budget.check()?;
        code.basis.swap(done, done + found);
        let (before, rest) = code.basis.split_at_mut(done);
        let (pivot, after) = rest.split_at_mut(1);
        for other in before.iter_mut().chain(after).chain([&mut code.start]) {
            if other.get(cell) {
                other.xor(&pivot[0]);
            }
        }
        done += 1;
    }
    Ok(code)
}
