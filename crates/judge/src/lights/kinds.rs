//! The kinds of board on which solutions go wrong.

use std::collections::BTreeMap;
use std::iter::repeat_with;
use std::sync::{Arc, Mutex, PoisonError};

use gridmend_core::{Budget, Position, Random, Size};

use super::bitmap::{Bitmap, plain_game};

#[derive(Clone, Copy)]
pub(super) enum Kind {
    AllOff,
    AllOn,
    OneLight,
    OnePress,
    CornerPresses,
    FewPresses,
    /// No switch of the first row is pressed.
    EmptyFirstRow,
    /// Every switch of the first row is pressed.
    FullFirstRow,
    DarkFirstRow,
    LitFirstRow,
    /// The largest answer there is, on a size without a kernel.
    AllPressed,
    Solvable,
    AnyLights,
    /// On a size without a kernel, where there is no such board, this is `AnyLights`.
    Unsolvable,
    /// Two solutions have the fewest presses. On a size without a kernel this is `Solvable`.
    Tie,
}

impl Kind {
    pub(super) const ALL: [Self; 15] = [
        Self::AllOff,
        Self::AllOn,
        Self::OneLight,
        Self::OnePress,
        Self::CornerPresses,
        Self::FewPresses,
        Self::EmptyFirstRow,
        Self::FullFirstRow,
        Self::DarkFirstRow,
        Self::LitFirstRow,
        Self::AllPressed,
        Self::Solvable,
        Self::AnyLights,
        Self::Unsolvable,
        Self::Tie,
    ];

    pub(super) fn board(self, size: Size, random: &mut Random) -> Bitmap {
        match self {
            Self::AllOff => Bitmap::from_rows(size, |_| 0),
            Self::AllOn => Bitmap::from_rows(size, |_| u32::MAX),
            Self::OneLight => scattered(size, 1, random),
            Self::OnePress => scattered(size, 1, random).pressed(),
            Self::CornerPresses => corners(size).pressed(),
            Self::FewPresses => scattered(size, random.between(2, 8), random).pressed(),
            Self::EmptyFirstRow => noise(size, Some(0), random).pressed(),
            Self::FullFirstRow => noise(size, Some(u32::MAX), random).pressed(),
            Self::DarkFirstRow => noise(size, Some(0), random),
            Self::LitFirstRow => noise(size, Some(u32::MAX), random),
            Self::AllPressed => Self::AllOn.board(size, random).pressed(),
            Self::Solvable => noise(size, None, random).pressed(),
            Self::AnyLights => noise(size, None, random),
            Self::Unsolvable => unsolvable(size, random),
            Self::Tie => tie(size, random),
        }
    }
}

/// Whether some presses change nothing, so that boards can be unsolvable or have several solutions.
pub(super) fn has_kernel(size: Size) -> bool {
    lightest_quiet_pattern(size).is_some()
}

/// Every board of a very small size.
pub(super) fn every_board(size: Size) -> impl Iterator<Item = Bitmap> {
    let board = move |bits: u32| Bitmap::from_rows(size, |row| bits >> (row * size.columns()));
    (0..1 << size.cells()).map(board)
}

fn noise(size: Size, first_row: Option<u32>, random: &mut Random) -> Bitmap {
    Bitmap::from_rows(size, |row| {
        first_row
            .filter(|_| row == 0)
            .unwrap_or(random.word() as u32)
    })
}

pub(super) fn scattered(size: Size, count: usize, random: &mut Random) -> Bitmap {
    let cell = || Position::new(random.below(size.rows()), random.below(size.columns()));
    Bitmap::with_cells(size, repeat_with(cell).take(count))
}

fn corners(size: Size) -> Bitmap {
    let ends = |row| [0, size.columns() - 1].map(|column| Position::new(row, column));
    Bitmap::with_cells(size, [0, size.rows() - 1].into_iter().flat_map(ends))
}

/// Every press toggles an even number of a quiet pattern's cells, so an odd number stays lit.
fn unsolvable(size: Size, random: &mut Random) -> Bitmap {
    let Some(quiet) = lightest_quiet_pattern(size).map(|pattern| pattern.cells()) else {
        return noise(size, None, random);
    };
    let odd_one = Bitmap::with_cells(size, [quiet[random.below(quiet.len())]]);
    &noise(size, None, random).pressed() ^ &odd_one
}

/// Either half of a quiet pattern lights the same board. If the pattern is the lightest, no
/// solution has fewer presses than they have.
fn tie(size: Size, random: &mut Random) -> Bitmap {
    let Some(mut quiet) = lightest_quiet_pattern(size).map(|pattern| pattern.cells()) else {
        return noise(size, None, random).pressed();
    };
    random.shuffle(&mut quiet);
    quiet.truncate(quiet.len() / 2);
    Bitmap::with_cells(size, quiet).pressed()
}

/// Every way to switch these lights off.
pub(super) fn solutions(lights: &Bitmap) -> Vec<Bitmap> {
    let Some(one) = lights.fewest_presses() else {
        return Vec::new();
    };
    quiet_patterns(lights.size())
        .iter()
        .map(|quiet| &one ^ quiet)
        .collect()
}

fn lightest_quiet_pattern(size: Size) -> Option<Bitmap> {
    quiet_patterns(size).get(1).cloned()
}

/// All presses that change nothing, the lightest first, and so none at all before the rest.
fn quiet_patterns(size: Size) -> Arc<[Bitmap]> {
    type Known = BTreeMap<(usize, usize), Arc<[Bitmap]>>;
    static KNOWN: Mutex<Known> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = known.entry((size.rows(), size.columns()));
    Arc::clone(entry.or_insert_with(|| span_quiet_patterns(size)))
}

/// The whole span is sorted, so that seeds do not depend on which basis the core gives.
fn span_quiet_patterns(size: Size) -> Arc<[Bitmap]> {
    let basis = plain_game(size).quiet_patterns(size.columns(), &Budget::default());
    let mut span = vec![Bitmap::from_rows(size, |_| 0)];
    for pattern in &basis.expect("a small size is analysed, given no deadline") {
        let pattern = Bitmap::from_grid(pattern);
        span.extend(Vec::from_iter(span.iter().map(|other| other ^ &pattern)));
    }
    span.sort_by_cached_key(|pattern| (pattern.count(), pattern.clone()));
    span.into()
}
