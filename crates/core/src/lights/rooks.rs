//! Two colours, whole rows and columns without the pressed light, and no holes: a closed form.
//!
//! A light changes when just one of its row and its column has an odd number of presses. So the
//! board fixes which lines are odd, up to swapping odd and even everywhere, and nearly every press
//! pattern changes nothing. Each odd line needs a press, and one press serves a row and a column.

use crate::coset::Lightest;
use crate::grid::{BitGrid, Grid, Position, Size};
use crate::lights::Answer;

/// The patterns with every line even change nothing, and so do those with every line odd.
pub(crate) fn nullity(size: Size) -> usize {
    let (rows, columns) = (size.rows(), size.columns());
    (rows - 1) * (columns - 1) + usize::from(rows % 2 == columns % 2)
}

/// A basis of the kernel.
pub(crate) fn quiet_patterns(size: Size) -> impl Iterator<Item = Grid> {
    let inner = size.positions().filter(|at| at.row > 0 && at.column > 0);
    let all = |count: usize| (0..count).collect::<Vec<_>>();
    let all_odd = least_presses(size, all(size.rows()), all(size.columns()));
    let patterns = inner.map(rectangle).chain(all_odd);
    patterns.map(move |cells| marked(size, &cells))
}

/// The proven fewest presses that change just the lights of `lit`, or a witness.
pub(super) fn solve(lit: &BitGrid) -> Answer {
    let size = lit.size();
    let nullity = nullity(size);
    let unsolvable = |cells: &[Position]| Answer::of_witness(marked(size, cells), nullity);
    if let Some(corner) = odd_rectangle(lit) {
        return unsolvable(&rectangle(corner));
    }
    let with_first_row = |odd: bool| {
        let first_column = odd ^ lit.get(Position::new(0, 0));
        let rows = (0..size.rows()).filter(|&row| lit.get(Position::new(row, 0)) != first_column);
        let columns =
            (0..size.columns()).filter(|&column| lit.get(Position::new(0, column)) != odd);
        least_presses(size, rows.collect(), columns.collect())
    };
    // Of two grids with as many presses, the lesser is the one whose presses come later.
    let choices = [false, true].into_iter().filter_map(with_first_row);
    match choices.min_by(|a, b| a.len().cmp(&b.len()).then(b.cmp(a))) {
        Some(cells) => {
            let (word, count) = (marked(size, &cells), cells.len() as u64);
            Answer::of_lightest(
                Lightest {
                    word,
                    count,
                    lower_bound: count,
                    stop: None,
                },
                nullity,
            )
        }
        // Swapping did not help, so every line can be odd; that pattern has an odd lit count here.
        None => {
            let all = |count: usize| (0..count).collect::<Vec<_>>();
            let all_odd = least_presses(size, all(size.rows()), all(size.columns()));
            unsolvable(&all_odd.expect("the two sides are both odd or both even"))
        }
    }
}

/// The corners of the rectangle from the first cell to `corner`.
fn rectangle(corner: Position) -> Vec<Position> {
    let Position { row, column } = corner;
    let corners = [(0, 0), (0, column), (row, 0), (row, column)];
    corners
        .map(|(row, column)| Position::new(row, column))
        .into()
}

/// The far corner of a [`rectangle`] with an odd number of lit corners.
fn odd_rectangle(lit: &BitGrid) -> Option<Position> {
    (1..lit.size().rows()).find_map(|row| {
        let flip = 0u64.wrapping_sub((lit.row(0)[0] ^ lit.row(row)[0]) & 1);
        let words = lit.row(0).iter().zip(lit.row(row));
        let mut differences = words.map(|(first, here)| first ^ here ^ flip).enumerate();
        let (word, bits) = differences.find(|&(_, bits)| bits != 0)?;
        let corner = Position::new(row, word * 64 + bits.trailing_zeros() as usize);
        lit.size().contains(corner).then_some(corner)
    })
}

/// The fewest presses that make just these lines odd, each as late as it can be, in reading order.
fn least_presses(size: Size, rows: Vec<usize>, mut columns: Vec<usize>) -> Option<Vec<Position>> {
    if rows.len() % 2 != columns.len() % 2 {
        return None;
    }
    let (last_row, last_column) = (size.rows() - 1, size.columns() - 1);
    let mut presses = Vec::new();
    for (done, &row) in rows.iter().enumerate() {
        let rows_after = rows.len() - done - 1;
        if columns.last() != Some(&last_column) && columns.len() < rows_after {
            // A spare row presses the last column, which a later one must then make even again.
            columns.push(last_column);
            presses.push(Position::new(row, last_column));
        } else {
            presses.extend(columns.pop().map(|column| Position::new(row, column)));
        }
    }
    presses.extend(
        columns
            .into_iter()
            .map(|column| Position::new(last_row, column)),
    );
    presses.sort_unstable();
    Some(presses)
}

fn marked(size: Size, cells: &[Position]) -> Grid {
    let mut bits = BitGrid::new(size);
    cells.iter().for_each(|&cell| bits.set(cell, true));
    Grid::from_bits(bits)
}
