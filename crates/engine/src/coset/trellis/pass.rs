//! One pass along the trellis, in whole numbers.
//!
//! A state holds, in a slot for each open check, whether its cells so far are odd. Its *outlook* is
//! the weight so far, plus the least that each check's shares of the other cells can come to.

use rustc_hash::FxHashMap;

use super::check::{Check, SLOTS};
use super::order::Order;
use crate::algebra::Word;
use crate::search::{Budget, Stop};

/// The units in the cost of one cell.
const SCALE: i64 = 1 << 12;
/// The cost of a parity that the remaining cells cannot give.
const IMPOSSIBLE: i64 = 1 << 40;
const NOWHERE: u32 = u32::MAX;

/// What deciding one cell does.
#[derive(Default)]
struct Decision {
    cell: usize,
    /// The slots that setting it flips, and those that it closes.
    flips: u128,
    closes: u128,
    /// For each check: its slot, and by its parity, the change of outlook if the cell is clear or set.
    effects: Vec<(u32, [[i64; 2]; 2])>,
}

pub(in crate::coset) struct Pass {
    steps: Vec<Decision>,
    first_outlook: i64,
}

pub(in crate::coset) struct Kept {
    /// The lightest word that was kept, and if that was asked for and nothing as light was
    /// dropped, the least of those.
    pub(in crate::coset) word: Option<Word>,
    /// No word that was dropped weighs less.
    pub(in crate::coset) seen_below: u64,
}

#[derive(Clone, Copy)]
struct State {
    parities: u128,
    outlook: i64,
    /// The states before it on its lightest ways, with the cell clear and with it set.
    from: [u32; 2],
}

impl Pass {
    pub(super) fn new(checks: &[Check], order: &Order) -> Self {
        let mut steps: Vec<Decision> = order
            .cells
            .iter()
            .map(|&cell| Decision {
                cell,
                ..Decision::default()
            })
            .collect();
        // Rounding must leave each cell's shares at exactly its cost, so its first check takes the rest.
        let rounded = |share: f64| (share * SCALE as f64) as i64;
        let mut rests = vec![SCALE; steps.len()];
        for check in checks {
            check
                .cells
                .iter()
                .zip(&check.shares)
                .for_each(|(&cell, &share)| rests[cell] -= rounded(share));
        }
        let mut by_start: Vec<_> = checks
            .iter()
            .map(|check| (order.span(check), check))
            .collect();
        by_start.sort_by_key(|(span, _)| span.start);
        let (mut free_from, mut first_outlook) = ([0; SLOTS], 0);
        for (span, check) in by_start {
            let slot = free_from
                .iter()
                .position(|&step| step <= span.start)
                .expect("the width fits the slots");
            free_from[slot] = span.end;
            steps[span.end - 1].closes |= 1 << slot;
            let shares = check.cells.iter().zip(&check.shares);
            let shares = shares.map(|(&cell, &share)| {
                (
                    order.steps[cell],
                    rounded(share) + std::mem::take(&mut rests[cell]),
                )
            });
            let mut shares: Vec<_> = shares.collect();
            shares.sort_unstable();
            // By the parity so far, the least cost of the cells that are left.
            let mut after = if check.is_odd {
                [IMPOSSIBLE, 0]
            } else {
                [0, IMPOSSIBLE]
            };
            for &(step, share) in shares.iter().rev() {
                let before = [0, 1].map(|parity| after[parity].min(after[1 - parity] + share));
                let changes = [0, 1].map(|parity| {
                    [
                        after[parity] - before[parity],
                        after[1 - parity] - before[parity],
                    ]
                });
                steps[step].flips |= 1 << slot;
                steps[step].effects.push((slot as u32, changes));
                after = before;
            }
            first_outlook += after[0];
        }
        Self {
            steps,
            first_outlook,
        }
    }

    /// No word is lighter.
    pub(in crate::coset) fn bound(&self) -> u64 {
        (self.first_outlook.max(0) as u64).div_ceil(SCALE as u64)
    }

    /// Looks for words of at most `most` cells, keeping at most `beam` states at each step.
    pub(in crate::coset) fn run(
        &self,
        most: u64,
        beam: usize,
        wants_least: bool,
        budget: &Budget,
    ) -> Result<Kept, Stop> {
        let bar = most as i64 * SCALE;
        let mut least_dropped = bar + 1;
        let mut states = vec![State {
            parities: 0,
            outlook: self.first_outlook,
            from: [NOWHERE; 2],
        }];
        let (mut next, mut places) = (Vec::<State>::new(), FxHashMap::<u128, u32>::default());
        let mut history: Vec<Vec<[u32; 2]>> = Vec::with_capacity(self.steps.len());
        for step in &self.steps {
            budget.check()?;
            next.clear();
            places.clear();
            for (index, state) in (0..).zip(&states) {
                let mut outlooks = [state.outlook, state.outlook + SCALE];
                for (slot, changes) in &step.effects {
                    let [clear, set] = changes[(state.parities >> slot & 1) as usize];
                    outlooks = [outlooks[0] + clear, outlooks[1] + set];
                }
                for (value, outlook) in outlooks
                    .into_iter()
                    .enumerate()
                    .filter(|&(_, outlook)| outlook <= bar)
                {
                    let parities = (state.parities ^ [0, step.flips][value]) & !step.closes;
                    let place = *places.entry(parities).or_insert_with(|| {
                        next.push(State {
                            parities,
                            outlook,
                            from: [NOWHERE; 2],
                        });
                        next.len() as u32 - 1
                    });
                    let known = &mut next[place as usize];
                    if outlook < known.outlook {
                        (known.outlook, known.from) = (outlook, [NOWHERE; 2]);
                    }
                    if outlook == known.outlook {
                        known.from[value] = index;
                    }
                }
            }
            if next.len() > beam {
                let (_, first_dropped, _) =
                    next.select_nth_unstable_by_key(beam, |state| state.outlook);
                least_dropped = least_dropped.min(first_dropped.outlook);
                next.truncate(beam);
            }
            history.push(next.iter().map(|state| state.from).collect());
            std::mem::swap(&mut states, &mut next);
        }
        let least_dropped = least_dropped.max(0) as u64;
        let word = states.first().map(|end| {
            self.trace(
                &history,
                wants_least && least_dropped > end.outlook as u64,
                budget,
            )
        });
        Ok(Kept {
            word: word.transpose()?,
            seen_below: least_dropped.div_ceil(SCALE as u64),
        })
    }

    /// Walks back from the end. With `ties`, it follows every lightest way, and keeps for each state
    /// the least ending: what comes before a state is the same for all its endings.
    fn trace(&self, history: &[Vec<[u32; 2]>], ties: bool, budget: &Budget) -> Result<Word, Stop> {
        let mut endings = FxHashMap::from_iter([(0, Word::zeros(self.steps.len()))]);
        for (step, layer) in self.steps.iter().zip(history).rev() {
            budget.check()?;
            for (state, mut ending) in std::mem::take(&mut endings) {
                let ways = layer[state as usize]
                    .into_iter()
                    .enumerate()
                    .filter(|&(_, from)| from != NOWHERE);
                for (value, from) in ways.take(if ties { 2 } else { 1 }) {
                    ending.set(step.cell, value == 1);
                    if endings.get(&from).is_none_or(|known| ending < *known) {
                        endings.insert(from, ending.clone());
                    }
                }
            }
        }
        Ok(endings
            .remove(&0)
            .expect("every way starts at the first state"))
    }
}
