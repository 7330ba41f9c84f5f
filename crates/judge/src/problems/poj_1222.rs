//! POJ 1222: the presses for each of several 5 x 6 boards.

use std::ops::RangeInclusive;

use crate::InputError;
use crate::definition::{About, Definition};
use crate::lights::{Lights, Marks, Panel, Sizes};
use crate::reader::Reader;

const ROWS: usize = 5;
const COLUMNS: usize = 6;
/// The statement sets no upper limit; this one is past what fits in an input.
const BOARDS: RangeInclusive<usize> = 1..=1_000_000;

pub(super) struct Poj1222;

impl Definition for Poj1222 {
    type Puzzle = Lights;

    const PUZZLE: Lights = Lights {
        sizes: Sizes::Fixed(ROWS, COLUMNS),
        boards: 20,
        named: false,
    };

    const ABOUT: About = About {
        name: "poj-1222",
        title: "Five by Six",
        input: "a count, then that many 5 x 6 boards of spaced 0/1",
        output: "PUZZLE #k and its press grid, for each board",
        statement: r"\section*{Input}
The first line holds the number of boards, at least 1. Each board is five lines of six numbers: 1
for a light that is on, and 0 for one that is off.

\section*{Output}
For board $k$, counted from 1, print the line \texttt{PUZZLE \#}$k$. Then print five lines of six
numbers: 1 for a switch that is pressed once, and 0 for one that is left alone. Exactly one such
grid reaches the goal.
",
        validator: r#"
    for (int boards = number(1, 1000000, '\n'); boards > 0; boards--) grid(5, 6, "01", true);
"#,
        solution: r#"
    for (int board = 1, boards = read_number(); board <= boards; board++) {
        std::printf("PUZZLE #%d\n", board);
        print_grid(solve(read_grid(5, 6, '1')).presses);
    }
"#,
    };

    fn read(input: &mut Reader<'_>) -> Result<Vec<Panel>, InputError> {
        let [count] = input.numbers([("the number of boards", BOARDS)])?;
        (0..count)
            .map(|_| Ok(Marks::DIGITS.read(input, ROWS, COLUMNS)?.into()))
            .collect()
    }

    fn write(panels: &Vec<Panel>) -> String {
        let boards = panels
            .iter()
            .map(|panel| Marks::DIGITS.write(&panel.lights));
        format!("{}\n{}", panels.len(), String::from_iter(boards))
    }

    fn answer(panels: &Vec<Panel>) -> Result<String, InputError> {
        // Every board of this size can be solved.
        let answer = |(number, panel): (usize, &Panel)| {
            format!("PUZZLE #{number}\n{}", panel.press_lines(""))
        };
        Ok((1..).zip(panels).map(answer).collect())
    }
}
