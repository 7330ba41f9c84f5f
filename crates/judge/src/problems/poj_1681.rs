//! POJ 1681: the fewest presses that turn each of several square walls yellow.

use std::ops::RangeInclusive;

use crate::InputError;
use crate::definition::{About, Definition};
use crate::lights::{Lights, Marks, Panel, Sizes};
use crate::reader::Reader;

const BOARDS: RangeInclusive<usize> = 1..=20;
const SIDES: RangeInclusive<usize> = 1..=15;
const PAINT: Marks = Marks {
    off_on: "yw",
    spaced: false,
};

pub(super) struct Poj1681;

impl Definition for Poj1681 {
    type Puzzle = Lights;

    const PUZZLE: Lights = Lights {
        sizes: Sizes::Squares(SIDES),
        boards: *BOARDS.end(),
        named: false,
    };

    const ABOUT: About = About {
        name: "poj-1681",
        title: "White to Yellow",
        input: "a count (1 to 20); each board has n (1 to 15) and n lines of w/y",
        output: "the fewest presses that make all y, or inf, for each board",
        statement: r"\section*{Input}
The first line holds the number of boards, from 1 to 20. Each board is a line with its side $n$
($1 \le n \le 15$), then $n$ lines of $n$ letters: \texttt{w} for a light that is on, and \texttt{y}
for one that is off.

\section*{Output}
For each board, print a line with the fewest presses that reach the goal, or \texttt{inf} if no
presses do.
",
        validator: r#"
    for (int boards = number(1, 20, '\n'); boards > 0; boards--) {
        int side = number(1, 15, '\n');
        grid(side, side, "yw", false);
    }
"#,
        solution: r#"
    for (int boards = read_number(); boards > 0; boards--) {
        int side = read_number(), count = solve(read_grid(side, side, 'w')).count;
        if (count < 0) std::puts("inf");
        else std::printf("%d\n", count);
    }
"#,
    };

    fn read(input: &mut Reader<'_>) -> Result<Vec<Panel>, InputError> {
        let [count] = input.numbers([("the number of boards", BOARDS)])?;
        let board = |_| {
            let [side] = input.numbers([("n", SIDES)])?;
            Ok(PAINT.read(input, side, side)?.into())
        };
        (0..count).map(board).collect()
    }

    fn write(panels: &Vec<Panel>) -> String {
        let board = |Panel { lights, .. }: &Panel| {
            format!("{}\n{}", lights.size().rows(), PAINT.write(lights))
        };
        format!(
            "{}\n{}",
            panels.len(),
            String::from_iter(panels.iter().map(board))
        )
    }

    fn answer(panels: &Vec<Panel>) -> Result<String, InputError> {
        Ok(panels.iter().map(|panel| panel.count_line("inf")).collect())
    }
}
