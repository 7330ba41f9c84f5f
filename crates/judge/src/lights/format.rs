//! How a problem writes its boards.

use std::ops::RangeInclusive;

use gridmend_core::Size;
use gridmend_messages::{Diagnostic, message};

use super::bitmap::{Bitmap, Marks};
use crate::reader::Reader;

/// The most characters in a board's name.
pub(super) const LONGEST_NAME: usize = 100;

pub(crate) struct InputFormat {
    pub(crate) sizes: Sizes,
    pub(crate) boards: Boards,
    pub(crate) marks: Marks,
}

/// No side may pass 32, the width of a [`Bitmap`]'s row.
pub(crate) enum Sizes {
    /// Rows and columns, which the input does not state.
    Fixed(usize, usize),
    /// Each board follows its side, which the statement calls by this letter.
    Squares(&'static str, RangeInclusive<usize>),
    /// Each board follows its rows `M` and its columns `N`.
    Rectangles(RangeInclusive<usize>),
}

/// How many boards an input has. `generated` is the most in one of the judge's own.
pub(crate) enum Boards {
    One,
    /// Their number comes first.
    Counted {
        most: usize,
        generated: usize,
    },
    /// Each follows its name, until the name `end`.
    Named {
        generated: usize,
    },
}

/// One board of an input. The name is empty in a problem that has none.
#[derive(Clone)]
pub(crate) struct NamedBoard {
    pub(crate) name: String,
    pub(super) lights: Bitmap,
}

impl Sizes {
    /// Every size, the fewest cells first.
    pub(super) fn all(&self) -> Vec<Size> {
        let sides: Vec<(usize, usize)> = match self {
            Self::Fixed(rows, columns) => vec![(*rows, *columns)],
            Self::Squares(_, sides) => sides.clone().zip(sides.clone()).collect(),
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

impl InputFormat {
    pub(super) fn is_named(&self) -> bool {
        matches!(self.boards, Boards::Named { .. })
    }

    pub(super) fn most_generated(&self) -> usize {
        match self.boards {
            Boards::One => 1,
            Boards::Counted { generated, .. } | Boards::Named { generated } => generated,
        }
    }

    pub(super) fn read(&self, input: &mut Reader<'_>) -> Result<Vec<NamedBoard>, Diagnostic> {
        let [count] = match self.boards {
            Boards::One => [1],
            Boards::Counted { most, .. } => {
                input.numbers([(message!("input-board-count").into(), 1..=most)])?
            }
            Boards::Named { .. } => [usize::MAX],
        };
        let mut boards = Vec::new();
        while boards.len() < count {
            let name = match self.is_named() {
                true => input.name(LONGEST_NAME)?.to_owned(),
                false => String::new(),
            };
            if name == "end" {
                break;
            }
            let [rows, columns] = match &self.sizes {
                Sizes::Fixed(rows, columns) => [*rows, *columns],
                Sizes::Squares(letter, sides) => {
                    [input.numbers([((*letter).into(), sides.clone())])?[0]; 2]
                }
                Sizes::Rectangles(sides) => {
                    input.numbers(["M", "N"].map(|letter| (letter.into(), sides.clone())))?
                }
            };
            let lights = self.marks.read(input, Size::new(rows, columns)?)?;
            boards.push(NamedBoard { name, lights });
        }
        Ok(boards)
    }

    pub(super) fn write(&self, boards: &[NamedBoard]) -> String {
        let written = boards.iter().map(|NamedBoard { name, lights }| {
            let (rows, columns) = (lights.size().rows(), lights.size().columns());
            let size = match self.sizes {
                Sizes::Fixed(..) => String::new(),
                Sizes::Squares(..) => format!("{rows}\n"),
                Sizes::Rectangles(_) => format!("{rows} {columns}\n"),
            };
            let after_name = if self.is_named() { "\n" } else { "" };
            format!("{name}{after_name}{size}{}", self.marks.write(lights))
        });
        let written = String::from_iter(written);
        match self.boards {
            Boards::One => written,
            Boards::Counted { .. } => format!("{}\n{written}", boards.len()),
            Boards::Named { .. } => written + "end\n",
        }
    }

    /// C++ that accepts what [`Self::write`] can give.
    pub(super) fn validator(&self) -> String {
        let each_board = match self.boards {
            Boards::One => String::new(),
            Boards::Counted { most, .. } => {
                format!("for (int boards = number(1, {most}, '\\n'); boards > 0; boards--) ")
            }
            Boards::Named { .. } => format!("while (name({LONGEST_NAME}) != \"end\") "),
        };
        let number = |sides: &RangeInclusive<usize>, end: char| {
            format!("number({}, {}, {end:?})", sides.start(), sides.end())
        };
        let (rows, columns) = match &self.sizes {
            Sizes::Fixed(rows, columns) => (rows.to_string(), columns.to_string()),
            Sizes::Squares(_, sides) => (number(sides, '\n'), "rows".into()),
            Sizes::Rectangles(sides) => (number(sides, ' '), number(sides, '\n')),
        };
        let Marks { off_on, spaced } = self.marks;
        format!(
            "void validate() {{
    {each_board}{{
        int rows = {rows}, columns = {columns};
        grid(rows, columns, {off_on:?}, {spaced});
    }}
}}
"
        )
    }
}
