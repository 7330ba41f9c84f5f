//! What the problems about Lights Out share: boards, their text, cases and shrinking.

mod bitmap;
mod generate;
mod kinds;
mod shrink;

use std::ops::RangeInclusive;

use gridmend_core::lights::{Board, Outcome, Rules};
use gridmend_core::picture::{Picture, Terminal};
use gridmend_core::{Random, Size};

use crate::definition::Puzzle;
use crate::{InputError, Scope};
pub(crate) use bitmap::{Bitmap, Marks};

/// The boards that a problem admits.
pub(crate) struct Lights {
    pub(crate) sizes: Sizes,
    /// The most boards in a generated input.
    pub(crate) boards: usize,
    /// Whether each board has a name.
    pub(crate) named: bool,
}

/// No side may pass 32, the width of a [`Bitmap`]'s row.
pub(crate) enum Sizes {
    /// Rows and columns.
    Fixed(usize, usize),
    Squares(RangeInclusive<usize>),
    Rectangles(RangeInclusive<usize>),
}

impl Sizes {
    /// Every size, the fewest cells first.
    fn all(&self) -> Vec<Size> {
        let sides: Vec<(usize, usize)> = match self {
            Self::Fixed(rows, columns) => vec![(*rows, *columns)],
            Self::Squares(sides) => sides.clone().zip(sides.clone()).collect(),
            Self::Rectangles(sides) => {
                let with_rows = |rows| sides.clone().map(move |columns| (rows, columns));
                sides.clone().flat_map(with_rows).collect()
            }
        };
        let mut sizes: Vec<_> = sides
            .into_iter()
            .flat_map(|(rows, columns)| Size::new(rows, columns))
            .collect();
        sizes.sort_by_key(|size| size.cells());
        sizes
    }
}

/// One board of an input. The name is empty in a problem that has none.
#[derive(Clone)]
pub(crate) struct Panel {
    pub(crate) name: String,
    pub(crate) lights: Bitmap,
}

impl From<Bitmap> for Panel {
    fn from(lights: Bitmap) -> Self {
        let name = String::new();
        Self { name, lights }
    }
}

impl Panel {
    /// The fewest presses as a line of output, or `otherwise` if the board cannot be solved.
    pub(crate) fn count_line(&self, otherwise: &str) -> String {
        match self.lights.fewest_presses() {
            Some(presses) => format!("{}\n", presses.count()),
            None => format!("{otherwise}\n"),
        }
    }

    /// The presses as spaced rows of 0 and 1, or the line `otherwise`.
    pub(crate) fn press_lines(&self, otherwise: &str) -> String {
        match self.lights.fewest_presses() {
            Some(presses) => Marks::DIGITS.write(&presses),
            None => format!("{otherwise}\n"),
        }
    }

    fn picture(&self, terminal: Terminal) -> String {
        let board: Board = self.lights.to_board();
        let outcome: Outcome = bitmap::solve(&board);
        Picture::lights(&board, &Rules::default(), &outcome).text(terminal)
    }
}

impl Puzzle for Lights {
    type Case = Vec<Panel>;

    const STORY: &'static str = r"Each cell of a grid holds a light, which is on or off, and a
switch. Pressing a switch toggles the light in its own cell and the lights directly above, below,
left and right of it, as far as those exist. The goal is to have every light off.
";

    const LIBRARY: &'static str = include_str!("library.cpp");

    fn edge_cases(&self, random: &mut Random, _scope: Scope) -> Vec<Vec<Panel>> {
        generate::edge_cases(self, random)
    }

    fn random_case(&self, random: &mut Random, _scope: Scope) -> Vec<Panel> {
        generate::random_case(self, random)
    }

    fn simpler(&self, panels: &Vec<Panel>, _scope: Scope) -> Vec<Vec<Panel>> {
        shrink::simpler(&self.sizes.all(), panels)
    }

    fn picture(&self, panels: &Vec<Panel>, terminal: Terminal) -> Result<String, InputError> {
        const SHOWN: usize = 3;
        let mut pictures: Vec<_> = panels
            .iter()
            .take(SHOWN)
            .map(|panel| panel.picture(terminal))
            .collect();
        if panels.len() > SHOWN {
            pictures.push(format!("(the first {SHOWN} of {} boards)\n", panels.len()));
        }
        Ok(pictures.join("\n"))
    }
}
