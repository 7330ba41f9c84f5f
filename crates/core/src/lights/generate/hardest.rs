//! Drawing a board with a given count straight from the tables of a small game.

use std::collections::BTreeMap;

use crate::lights::analyze::{Census, Table};
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Tabled {
    tables: Vec<Table>,
    pub(super) worst_case: u64,
    /// The boards of a part that have a count, listed when they are first wanted.
    lists: BTreeMap<(usize, u64), Vec<u32>>,
}

impl Tabled {
    pub(super) fn new(census: &Census, tables: Vec<Table>) -> Self {
        Self {
            worst_case: census.worst_case(&tables),
            tables,
            lists: BTreeMap::new(),
        }
    }

    /// Sets `presses` to a solution of a board whose fewest is `count`, at most the worst case.
    /// `most` is the most that one switch can be pressed.
    pub(super) fn draw(
        &mut self,
        census: &Census,
        count: u64,
        most: u8,
        presses: &mut [u8],
        random: &mut Random,
    ) {
        let lone = census.lone.iter().map(|_| u64::from(most));
        let mut counts: Vec<u64> = self.tables.iter().map(Table::worst).chain(lone).collect();
        let mut excess = self.worst_case - count;
        while excess > 0 {
            let group = random.below(counts.len());
            if counts[group] > 0 {
                counts[group] -= 1;
                excess -= 1;
            }
        }
        for (&switch, &count) in census.lone.iter().zip(&counts[self.tables.len()..]) {
            presses[switch] = count as u8;
        }
        for (index, part) in census.parts.iter().enumerate() {
            let boards = self.lists.entry((index, counts[index])).or_insert_with(|| {
                let all = (0..).zip(&self.tables[index].fewest);
                let wanted = all.filter(|&(_, &fewest)| u64::from(fewest) == counts[index]);
                wanted.map(|(board, _)| board).collect()
            });
            let values = part.presses(boards[random.below(boards.len())] as usize);
            for (&switch, value) in part.columns.iter().zip(values) {
                presses[switch] = value;
            }
        }
    }
}
