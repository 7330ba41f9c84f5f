//! Baekjoon 14927: the fewest presses on a square board, if it can be solved.

use std::ops::RangeInclusive;

use crate::InputError;
use crate::definition::{About, Definition};
use crate::lights::{Lights, Marks, Panel, Sizes};
use crate::reader::Reader;

const SIDES: RangeInclusive<usize> = 2..=18;

pub(super) struct Boj14927;

impl Definition for Boj14927 {
    type Puzzle = Lights;

    const PUZZLE: Lights = Lights {
        sizes: Sizes::Squares(SIDES),
        boards: 1,
        named: false,
    };

    const ABOUT: About = About {
        name: "boj-14927",
        title: "A Square of Lights",
        input: "N (2 to 18), then N rows of spaced 0/1",
        output: "the fewest presses, or -1",
        statement: r"\section*{Input}
The first line holds the side $N$ of a square board ($2 \le N \le 18$). Each of the next $N$ lines
holds $N$ numbers: 1 for a light that is on, and 0 for one that is off.

\section*{Output}
Print the fewest presses that reach the goal, or $-1$ if no presses do.
",
        validator: r#"
    int side = number(2, 18, '\n');
    grid(side, side, "01", true);
"#,
        solution: r#"
    int side = read_number();
    std::printf("%d\n", solve(read_grid(side, side, '1')).count);
"#,
    };

    fn read(input: &mut Reader<'_>) -> Result<Vec<Panel>, InputError> {
        let [side] = input.numbers([("N", SIDES)])?;
        Ok(vec![Marks::DIGITS.read(input, side, side)?.into()])
    }

    fn write(panels: &Vec<Panel>) -> String {
        let lights = &panels[0].lights;
        format!("{}\n{}", lights.size().rows(), Marks::DIGITS.write(lights))
    }

    fn answer(panels: &Vec<Panel>) -> Result<String, InputError> {
        Ok(panels[0].count_line("-1"))
    }
}
