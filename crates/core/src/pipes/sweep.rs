//! One pass down the rows that finds every loose end, which ends share a pipe, and every ring.
//!
//! Following the pipe would miss the cache on every vertical step. Instead, `mate` holds for each
//! pipe that crosses the line under the current row where its other end is: another column, or a
//! loose end. Straight blocks and `+` change nothing in it, so only corners cost any work.

use super::{Cell, Plan, Side};
use crate::Position;
use crate::simd::Cpu;

/// Is told what a sweep finds, roughly in reading order.
pub(super) trait Observer {
    /// The block at `position` opens on `side` and meets no opening. Returns whether to keep this
    /// end; kept ends are numbered from 0.
    fn loose_end(&mut self, position: Position, side: Side) -> bool;

    /// A ring closes at this corner.
    fn ring(&mut self, position: Position);

    /// Asked before each row. After a `false`, the pairs mean nothing.
    fn goes_on(&mut self) -> bool {
        true
    }
}

/// Sweeps the plan, and returns for each kept end the end at the other side of its pipe.
///
/// The pairs only mean something if every end was kept.
pub(super) fn sweep(plan: &Plan, cpu: Cpu, observer: &mut impl Observer) -> Vec<u32> {
    let columns = plan.size().columns();
    let mut sweep = Sweep {
        mate: vec![0; columns + 1],
        columns,
        corners: vec![0; columns.div_ceil(64)],
        observer,
    };
    let blank = vec![Cell::Empty; columns];
    let mut above = &blank[..];
    for (row, cells) in plan.rows().chain([&blank[..]]).enumerate() {
        if !sweep.observer.goes_on() {
            break;
        }
        let (loose_above, loose_within) = cpu.vectorised(
            #[inline(always)]
            || find_loose(above, cells),
        );
        if loose_above {
            sweep.cross_line(row, above, cells);
        }
        if loose_within {
            sweep.broken_row(row, cells);
        } else {
            cpu.vectorised(
                #[inline(always)]
                || sweep.whole_row(row, cells),
            );
        }
        above = cells;
    }
    let first_end = columns + 1;
    let ends = sweep.mate[first_end..].iter();
    ends.map(|mate| mate.wrapping_sub(first_end as u32))
        .collect()
}

/// A key that rises with each border that a sweep reports, for the one on `side` of `position`.
pub(super) fn order(Position { row, column }: Position, side: Side) -> (usize, usize) {
    match side {
        Side::Up => (2 * row, column),
        Side::Left => (2 * row + 1, column),
        Side::Right => (2 * row + 1, column + 1),
        Side::Down => (2 * row + 2, column),
    }
}

/// Whether an opening is loose between the two rows, and whether one is within the lower row.
#[inline(always)]
fn find_loose(above: &[Cell], cells: &[Cell]) -> (bool, bool) {
    // Shifting by two moves Down onto Up, and Left onto Right.
    let vertical = above.iter().zip(cells).fold(0, |loose, (upper, lower)| {
        loose | (upper.openings() >> 2 ^ lower.openings())
    });
    let pairs = cells.iter().zip(&cells[1..]);
    let horizontal = pairs.fold(0, |loose, (left, right)| {
        loose | (left.openings() ^ right.openings() >> 2)
    });
    let off_edge = cells[0].opens(Side::Left) || cells[cells.len() - 1].opens(Side::Right);
    (
        vertical & Side::Up.bit() != 0,
        horizontal & Side::Right.bit() != 0 || off_edge,
    )
}

#[inline(always)]
fn is_corner(cell: Cell) -> bool {
    cell.opens(Side::Up) != cell.opens(Side::Down)
}

/// A bit for each corner among up to 64 cells. Corners come at random, so there is no branch on them.
#[inline(always)]
fn corner_bits(cells: &[Cell]) -> u64 {
    let mut flags = [0; 64];
    for (flag, &cell) in flags.iter_mut().zip(cells) {
        *flag = u8::from(is_corner(cell));
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |bytes: [u8; 8]| {
        (u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    };
    let eights: &[[u8; 8]] = flags.as_chunks().0;
    u64::from_le_bytes(std::array::from_fn(|at| gather(eights[at])))
}

struct Sweep<'a, O> {
    /// A slot for each column, then one shared by the ends not kept, then one for each kept end.
    mate: Vec<u32>,
    columns: usize,
    /// A bit for each corner of the current row.
    corners: Vec<u64>,
    observer: &'a mut O,
}

impl<O: Observer> Sweep<'_, O> {
    fn join(&mut self, one: u32, other: u32) {
        self.mate[one as usize] = other;
        self.mate[other as usize] = one;
    }

    /// Reports a loose end and returns its slot.
    fn loose(&mut self, row: usize, column: usize, side: Side) -> u32 {
        if !self.observer.loose_end(Position::new(row, column), side) {
            return self.columns as u32;
        }
        self.mate.push(0);
        self.mate.len() as u32 - 1
    }

    /// Where the pipe leads that turns out of the row at this corner.
    #[inline(always)]
    fn beyond(&self, corner: Cell, column: usize) -> u32 {
        let upwards = self.mate[column];
        std::hint::select_unpredictable(corner.opens(Side::Up), upwards, column as u32)
    }

    /// Ends a horizontal run, whose left end leads to `start`, at a corner.
    #[inline(always)]
    fn end_run(&mut self, start: u32, corner: Cell, position: Position) {
        if start as usize == position.column {
            self.observer.ring(position);
        } else {
            self.join(start, self.beyond(corner, position.column));
        }
    }

    fn cross_line(&mut self, row: usize, above: &[Cell], cells: &[Cell]) {
        for (column, (upper, lower)) in above.iter().zip(cells).enumerate() {
            match (upper.opens(Side::Down), lower.opens(Side::Up)) {
                (true, false) => {
                    let end = self.loose(row - 1, column, Side::Down);
                    self.join(end, self.mate[column]);
                }
                (false, true) => {
                    let end = self.loose(row, column, Side::Up);
                    self.join(end, column as u32);
                }
                _ => {}
            }
        }
    }

    /// A row with no loose end to the left or right, whose corners therefore pair up in order.
    #[inline(always)]
    fn whole_row(&mut self, row: usize, cells: &[Cell]) {
        let (words, rest) = cells.as_chunks::<64>();
        for (bits, word) in self.corners.iter_mut().zip(words) {
            *bits = corner_bits(word);
        }
        if !rest.is_empty() {
            self.corners[words.len()] = corner_bits(rest);
        }
        // The left corner of a run that goes on into the next word.
        let mut waiting = None;
        for word in 0..self.corners.len() {
            let mut bits = self.corners[word];
            let mut next_corner = || {
                let column = (bits != 0).then(|| 64 * word + bits.trailing_zeros() as usize);
                bits &= bits.wrapping_sub(1);
                column
            };
            waiting = waiting.or_else(&mut next_corner);
            while let Some(left) = waiting
                && let Some(right) = next_corner()
            {
                let start = self.beyond(cells[left], left);
                self.end_run(start, cells[right], Position::new(row, right));
                waiting = next_corner();
            }
        }
    }

    fn broken_row(&mut self, row: usize, cells: &[Cell]) {
        let mut run = None;
        for (column, &cell) in cells.iter().chain([&Cell::Empty]).enumerate() {
            match (run, cell.opens(Side::Left)) {
                (Some(start), false) => {
                    let end = self.loose(row, column - 1, Side::Right);
                    self.join(start, end);
                    run = None;
                }
                (None, true) => run = Some(self.loose(row, column, Side::Left)),
                _ => {}
            }
            if is_corner(cell) {
                match run.take() {
                    Some(start) => self.end_run(start, cell, Position::new(row, column)),
                    None => run = Some(self.beyond(cell, column)),
                }
            }
        }
    }
}
