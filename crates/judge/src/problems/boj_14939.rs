//! Baekjoon 14939: the fewest presses on a 10 x 10 board.

use crate::InputError;
use crate::definition::{About, Definition};
use crate::lights::{Lights, Marks, Panel, Sizes};
use crate::reader::Reader;

const SIDE: usize = 10;

pub(super) struct Boj14939;

impl Definition for Boj14939 {
    type Puzzle = Lights;

    const PUZZLE: Lights = Lights {
        sizes: Sizes::Fixed(SIDE, SIDE),
        boards: 1,
        named: false,
    };

    const ABOUT: About = About {
        name: "boj-14939",
        title: "A Hundred Lights",
        input: "10 lines of 10 marks, O (on) or # (off)",
        output: "the fewest presses",
        statement: r"\section*{Input}
Ten lines hold ten marks each: \texttt{O} for a light that is on, and \texttt{\#} for one that is off.

\section*{Output}
Print the fewest presses that reach the goal. Every board of this size can be solved.
",
        validator: r##"
    grid(10, 10, "#O", false);
"##,
        solution: r#"
    std::printf("%d\n", solve(read_grid(10, 10, 'O')).count);
"#,
    };

    fn read(input: &mut Reader<'_>) -> Result<Vec<Panel>, InputError> {
        Ok(vec![Marks::BULBS.read(input, SIDE, SIDE)?.into()])
    }

    fn write(panels: &Vec<Panel>) -> String {
        Marks::BULBS.write(&panels[0].lights)
    }

    fn answer(panels: &Vec<Panel>) -> Result<String, InputError> {
        Ok(panels[0].count_line("-1"))
    }
}
