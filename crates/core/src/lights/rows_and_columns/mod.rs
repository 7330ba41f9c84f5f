//! Two colours, no holes, and a press that changes its whole row and column.
//!
//! Let r and c tell which rows and columns hold an odd number of presses. Then the press at (i, j)
//! is `lit[i][j] + r[i] + c[j]`. Adding that up along a line fixes its parity if the line's length is
//! even. Otherwise it leaves the parity free, and demands that all such lines have equally odd lit
//! counts. So a solution flips whole rows and columns of the board: the Gale-Berlekamp game.

mod flips;
mod walk;

use flips::Flips;

use super::Answer;
use super::answer::Aim;
use crate::algebra::Word;
use crate::coset::Lightest;
use crate::grid::{BitGrid, Grid};
use crate::random::Random;
use crate::search::{Budget, Stop};

/// The longest lines whose flips are all tried, if the time allows.
const LONGEST_WALK: usize = 49;
/// Longer lines are cut into bands of this length for a bound.
const BAND: usize = 21;

/// The fewest presses that change just the lights of `lit`, or a witness.
pub(super) fn solve(lit: &BitGrid, aim: Aim, budget: &Budget) -> Answer {
    let size = lit.size();
    let (rows_are_free, columns_are_free) = (size.columns() % 2 == 1, size.rows() % 2 == 1);
    let nullity = usize::from(rows_are_free) * (size.rows() - 1)
        + usize::from(columns_are_free) * (size.columns() - 1);
    // The lines that are flipped one by one are free ones, and if there is a choice, the shorter.
    let is_turned = columns_are_free && (!rows_are_free || size.rows() < size.columns());
    let turned = lit.transposed();
    let (lines, crossing) = if is_turned {
        (&turned, lit)
    } else {
        (lit, &turned)
    };
    let (own, across) = (odd_lines(lines), odd_lines(crossing));
    for (lines, odd, is_turned) in [(lines, &own, is_turned), (crossing, &across, !is_turned)] {
        let unlike = (0..lines.size().rows()).find(|&line| odd.get(line) != odd.get(0));
        if let Some(line) = unlike.filter(|_| lines.size().columns() % 2 == 1) {
            let mut marked = BitGrid::new(lines.size());
            [0, line]
                .into_iter()
                .for_each(|line| marked.row_mut(line).fill(u64::MAX));
            marked.clear_padding();
            return Answer::of_witness(
                Grid::from_bits(if is_turned {
                    marked.transposed()
                } else {
                    marked
                }),
                nullity,
            );
        }
    }
    let flips = Flips::new(lines, is_turned, &own, &across);
    let mut best = flips.first();
    best.lower_bound = lit
        .count_ones()
        .div_ceil((size.rows() + size.columns() - 1) as u64);
    if flips.has_choice() && best.count > 0 {
        best.stop = match aim {
            Aim::Any => Some(Stop::GaveUp),
            Aim::Fewest | Aim::Least => search(&flips, &mut best, budget).err(),
        };
    }
    Answer::of_lightest(best.map(Grid::from_bits), nullity)
}

fn odd_lines(lines: &BitGrid) -> Word {
    Word::from_fn(lines.size().rows(), |line| {
        lines
            .row(line)
            .iter()
            .fold(0, |sum, word| sum ^ word)
            .count_ones()
            % 2
            == 1
    })
}

/// Tries the flips across the lines until `best` is proven.
fn search(flips: &Flips, best: &mut Lightest<BitGrid>, budget: &Budget) -> Result<(), Stop> {
    let (count, length) = (flips.lines.size().rows(), flips.lines.size().columns());
    if length > BAND {
        try_sparse(flips, best, budget)?;
        if best.count <= count as u64 {
            return Ok(());
        }
    }
    let mut random = Random::new(0);
    flips.descend(&mut random, best, budget)?;
    let seconds = (length as f64).exp2() * count as f64 * 1e-12 / budget.threads() as f64;
    if length <= LONGEST_WALK
        && budget
            .time_left()
            .is_none_or(|left| length <= BAND || seconds < left.as_secs_f64())
    {
        let (most, shared) = (best.count, std::sync::Mutex::new(&mut *best));
        return walk::walk(&flips.band(0..length), length, most, budget, &|across| {
            let mut best = shared.lock().expect("no thread panics with the lock");
            flips.offer(Word::from_words(vec![across]), &mut best, budget);
            best.count
        });
    }
    let mut bound = 0;
    for first in (0..length).step_by(BAND) {
        let columns = first..length.min(first + BAND);
        bound += walk::least(&flips.band(columns.clone()), columns.len(), budget)?;
        best.lower_bound = best.lower_bound.max(bound.min(best.count));
    }
    loop {
        flips.descend(&mut random, best, budget)?;
    }
}

/// Offers every solution with no more presses than there are lines: it leaves some line empty, or
/// else has exactly one press in the first.
fn try_sparse(flips: &Flips, best: &mut Lightest<BitGrid>, budget: &Budget) -> Result<(), Stop> {
    let (count, length) = (flips.lines.size().rows(), flips.lines.size().columns());
    let line = |line: usize| Word::from_words(flips.lines.row(line).to_vec());
    let with_one_press = (0..length).map(|place| {
        let mut across = line(0);
        across.set(place, !across.get(place));
        across
    });
    let mut seen = std::collections::BTreeSet::new();
    for across in (0..count).map(line).chain(with_one_press) {
        budget.check()?;
        if seen.insert(across.clone()) {
            flips.offer(across, best, budget);
        }
    }
    best.lower_bound = best.lower_bound.max(best.count.min(count as u64 + 1));
    Ok(())
}
