//! The features of boards on which a solution's failures may hang.

use gridmend_messages::{Message, message};

use super::bitmap::Bitmap;
use super::format::NamedBoard;
use super::kinds::solutions;
use crate::features::Features;

struct Facts<'a> {
    name: &'a str,
    lights: &'a Bitmap,
    rows: usize,
    columns: usize,
    answer: Option<Bitmap>,
    /// The number of presses in each solution, the least first.
    counts: Vec<usize>,
}

impl<'a> Facts<'a> {
    fn of(NamedBoard { name, lights }: &'a NamedBoard) -> Self {
        let mut counts = Vec::from_iter(solutions(lights).iter().map(Bitmap::count));
        counts.sort_unstable();
        let (rows, columns) = (lights.size().rows(), lights.size().columns());
        Self {
            name,
            lights,
            rows,
            columns,
            answer: lights.fewest_presses(),
            counts,
        }
    }

    fn presses(&self) -> usize {
        self.counts.first().copied().unwrap_or(0)
    }

    /// How many switches of a row the answer presses.
    fn in_row(&self, row: usize) -> Option<usize> {
        Some(self.answer.as_ref()?.row(row).count_ones() as usize)
    }

    fn presses_column(&self, column: usize) -> bool {
        let is_pressed =
            |answer: &Bitmap| (0..self.rows).any(|row| answer.row(row) >> column & 1 == 1);
        self.answer.as_ref().is_some_and(is_pressed)
    }
}

pub(super) fn of(named_boards: &[NamedBoard]) -> Features {
    let boards = Vec::from_iter(named_boards.iter().map(Facts::of));
    let mut features = Features::default();
    let mut any = |feature: Message, holds: fn(&Facts) -> bool| {
        features.note(boards.iter().any(holds), feature)
    };
    any(message!("feature-dark"), |it| it.lights.count() == 0);
    any(message!("feature-all-lit"), |it| {
        it.lights.count() == it.rows * it.columns
    });
    any(message!("feature-unsolvable"), |it| it.answer.is_none());
    any(message!("feature-solvable"), |it| it.answer.is_some());
    any(message!("feature-several-solutions"), |it| {
        it.counts.len() > 1
    });
    any(message!("feature-unequal-solutions"), |it| {
        it.counts.first() != it.counts.last()
    });
    any(message!("feature-tie"), |it| {
        it.counts.get(1) == Some(&it.presses())
    });
    any(message!("feature-all-pressed"), |it| {
        it.presses() == it.rows * it.columns
    });
    any(message!("feature-first-row-empty"), |it| {
        it.in_row(0) == Some(0)
    });
    any(message!("feature-first-row-full"), |it| {
        it.in_row(0) == Some(it.columns)
    });
    any(message!("feature-presses-first-row"), |it| {
        it.in_row(0) > Some(0)
    });
    any(message!("feature-presses-last-row"), |it| {
        it.in_row(it.rows - 1) > Some(0)
    });
    any(message!("feature-presses-first-column"), |it| {
        it.presses_column(0)
    });
    any(message!("feature-presses-last-column"), |it| {
        it.presses_column(it.columns - 1)
    });
    any(message!("feature-lit-last-row"), |it| {
        it.lights.row(it.rows - 1) != 0
    });
    any(message!("feature-one-row"), |it| it.rows == 1);
    any(message!("feature-one-column"), |it| it.columns == 1);
    any(message!("feature-tall"), |it| it.rows > it.columns);
    any(message!("feature-wide"), |it| it.rows < it.columns);
    any(message!("feature-oblong"), |it| it.rows != it.columns);
    any(message!("feature-name-starts-with-end"), |it| {
        it.name.starts_with("end")
    });
    any(message!("feature-name-holds-end"), |it| {
        it.name.to_lowercase().contains("end")
    });
    features.note(boards.len() > 1, message!("feature-several-boards"));
    let follows_cheaper = |(index, board): (usize, &Facts)| {
        boards[..index]
            .iter()
            .any(|earlier| earlier.answer.is_some() && earlier.presses() < board.presses())
    };
    features.note(
        boards.iter().enumerate().any(follows_cheaper),
        message!("feature-rising-answers"),
    );

    let most = |measure: fn(&Facts) -> usize| boards.iter().map(measure).max().unwrap_or(0);
    features.measure(most(|it| it.rows.min(it.columns)), |least| {
        message!("feature-sides", least = least)
    });
    features.measure(most(|it| it.rows), |least| {
        message!("feature-rows", least = least)
    });
    features.measure(most(|it| it.columns), |least| {
        message!("feature-columns", least = least)
    });
    features.measure(most(|it| it.presses()), |least| {
        message!("feature-presses", least = least)
    });
    features.measure(most(|it| it.name.chars().count()), |least| {
        message!("feature-name-length", least = least)
    });
    features.measure(boards.len(), |least| {
        message!("feature-boards", least = least)
    });
    features
}
