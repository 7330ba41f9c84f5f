//! POJ 3279: the least press grid among the fewest, on a rectangle.

use std::ops::RangeInclusive;

use crate::InputError;
use crate::definition::{About, Definition};
use crate::lights::{Lights, Marks, Panel, Sizes};
use crate::reader::Reader;

const SIDES: RangeInclusive<usize> = 1..=15;

pub(super) struct Poj3279;

impl Definition for Poj3279 {
    type Puzzle = Lights;

    const PUZZLE: Lights = Lights {
        sizes: Sizes::Rectangles(SIDES),
        boards: 1,
        named: false,
    };

    const ABOUT: About = About {
        name: "poj-3279",
        title: "The First of the Fewest",
        input: "M N (1 to 15), then M rows of N spaced 0/1",
        output: "the least press grid among the fewest, or IMPOSSIBLE",
        statement: r"\section*{Input}
The first line holds the numbers of rows and columns, $M$ and $N$ ($1 \le M, N \le 15$). Each of the
next $M$ lines holds $N$ numbers: 1 for a light that is on, and 0 for one that is off.

\section*{Output}
Print $M$ lines of $N$ numbers that say how often each switch is pressed, with the fewest presses in
all. If several grids have the fewest, print the one that has a 0 where they first differ, reading
row by row. If no presses reach the goal, print \texttt{IMPOSSIBLE}.
",
        validator: r#"
    int rows = number(1, 15, ' '), columns = number(1, 15, '\n');
    grid(rows, columns, "01", true);
"#,
        solution: r#"
    int rows = read_number(), columns = read_number();
    Answer answer = solve(read_grid(rows, columns, '1'));
    if (answer.count < 0) std::puts("IMPOSSIBLE");
    else print_grid(answer.presses);
"#,
    };

    fn read(input: &mut Reader<'_>) -> Result<Vec<Panel>, InputError> {
        let [rows, columns] = input.numbers([("M", SIDES), ("N", SIDES)])?;
        Ok(vec![Marks::DIGITS.read(input, rows, columns)?.into()])
    }

    fn write(panels: &Vec<Panel>) -> String {
        let (lights, size) = (&panels[0].lights, panels[0].lights.size());
        format!(
            "{} {}\n{}",
            size.rows(),
            size.columns(),
            Marks::DIGITS.write(lights)
        )
    }

    fn answer(panels: &Vec<Panel>) -> Result<String, InputError> {
        Ok(panels[0].press_lines("IMPOSSIBLE"))
    }
}
