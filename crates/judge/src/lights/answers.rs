//! How a problem wants its answers written, and what is wrong with one that is not right.

use gridmend_messages::{Message, message};

use super::bitmap::{Bitmap, Marks};
use super::format::NamedBoard;
use super::kinds::solutions;
use crate::reader::quoted;

/// What is printed for each board.
pub(crate) struct Answers {
    /// What comes before it, from the board's number.
    heading: fn(usize, &NamedBoard) -> String,
    /// Whether the presses are shown, or only counted.
    as_grid: bool,
    /// The line for a board that cannot be solved.
    impossible: &'static str,
}

impl Answers {
    /// The fewest presses, as a number.
    pub(crate) const fn count(impossible: &'static str) -> Self {
        Self {
            heading: |_, _| String::new(),
            as_grid: false,
            impossible,
        }
    }

    /// The presses as spaced rows of 0 and 1.
    pub(crate) const fn grid(impossible: &'static str) -> Self {
        Self {
            as_grid: true,
            ..Self::count(impossible)
        }
    }

    pub(crate) const fn under(self, heading: fn(usize, &NamedBoard) -> String) -> Self {
        Self { heading, ..self }
    }

    pub(super) fn write(&self, named_boards: &[NamedBoard]) -> String {
        let answer = |(number, named)| (self.heading)(number, named) + &self.body(&named.lights);
        (1..).zip(named_boards).map(answer).collect()
    }

    fn body(&self, lights: &Bitmap) -> String {
        match lights.fewest_presses() {
            None => format!("{}\n", self.impossible),
            Some(presses) if self.as_grid => Marks::DIGITS.write(&presses),
            Some(presses) => format!("{}\n", presses.count()),
        }
    }

    /// What is wrong with the answer to the first board that has a wrong one.
    pub(super) fn mistakes(&self, boards: &[NamedBoard], output: &str) -> Vec<Message> {
        let words = Vec::from_iter(output.split_whitespace());
        let mut rest = &words[..];
        for (number, board) in (1..).zip(boards) {
            let heading = (self.heading)(number, board);
            let mistake = if !take(&mut rest, &heading) {
                Some(message!("wrong-heading", heading = heading.trim()))
            } else if take(&mut rest, &self.body(&board.lights)) {
                continue;
            } else {
                self.board_mistake(&board.lights, rest)
            };
            let which = (mistake.is_some() && boards.len() > 1)
                .then(|| message!("wrong-on-board", number = number));
            return which.into_iter().chain(mistake).collect();
        }
        Vec::new()
    }

    fn board_mistake(&self, lights: &Bitmap, words: &[&str]) -> Option<Message> {
        let counts = Vec::from_iter(solutions(lights).iter().map(Bitmap::count));
        let (first, switches) = (*words.first()?, lights.size().cells() as usize);
        match counts.iter().min() {
            Some(&fewest) if self.as_grid && ["0", "1"].contains(&first) => {
                grid_mistake(lights, fewest, words)
            }
            Some(_) if self.as_grid && first.parse::<usize>().is_ok() => None,
            _ => count_mistake(&counts, switches, self.impossible, first),
        }
    }
}

/// What is wrong with a word that was given for the least of `counts`, the lengths of all solutions.
pub(crate) fn count_mistake(
    counts: &[usize],
    switches: usize,
    impossible: &str,
    given: &str,
) -> Option<Message> {
    let Some(&fewest) = counts.iter().min() else {
        return Some(match given.parse::<usize>() {
            Ok(_) => message!("wrong-solves-unsolvable", word = impossible),
            Err(_) => message!(
                "wrong-word-for-unsolvable",
                word = impossible,
                given = quoted(given)
            ),
        });
    };
    if given == impossible || given == "-1" {
        return Some(message!("wrong-gives-up", fewest = fewest));
    }
    let count = given
        .parse()
        .ok()
        .filter(|&count: &usize| count != fewest)?;
    Some(if count < fewest {
        message!("wrong-too-few", count = count, fewest = fewest)
    } else if counts.contains(&count) {
        message!("wrong-count-of-another", count = count, fewest = fewest)
    } else if count > switches {
        message!("wrong-more-than-switches", count = count, fewest = fewest)
    } else {
        message!("wrong-too-many", count = count, fewest = fewest)
    })
}

/// Moves past the words of `text`, if they come next.
fn take(rest: &mut &[&str], text: &str) -> bool {
    let words = Vec::from_iter(text.split_whitespace());
    let is_next = rest.get(..words.len()).is_some_and(|next| next == words);
    if is_next {
        *rest = &rest[words.len()..];
    }
    is_next
}

fn grid_mistake(lights: &Bitmap, fewest: usize, words: &[&str]) -> Option<Message> {
    let size = lights.size();
    let cells = words.get(..size.cells() as usize)?;
    if !cells.iter().all(|cell| ["0", "1"].contains(cell)) {
        return None;
    }
    let pressed = size
        .positions()
        .zip(cells)
        .filter(|&(_, &cell)| cell == "1");
    let presses = Bitmap::with_cells(size, pressed.map(|(cell, _)| cell));
    let left_on = (lights ^ &presses.pressed()).cells();
    Some(match left_on.first() {
        Some(cell) => message!(
            "wrong-leaves-lights",
            count = left_on.len(),
            row = cell.row + 1,
            column = cell.column + 1
        ),
        None if presses.count() > fewest => {
            message!("wrong-not-fewest", count = presses.count(), fewest = fewest)
        }
        None => {
            let cell = *(&presses ^ &lights.fewest_presses()?).cells().first()?;
            message!(
                "wrong-not-least",
                fewest = fewest,
                row = cell.row + 1,
                column = cell.column + 1
            )
        }
    })
}
