//! UVa 10309: the fewest presses for each of several named 10 x 10 boards.

use crate::InputError;
use crate::definition::{About, Definition};
use crate::lights::{Lights, Marks, Panel, Sizes};
use crate::reader::Reader;

const SIDE: usize = 10;

pub(super) struct Uva10309;

impl Definition for Uva10309 {
    type Puzzle = Lights;

    const PUZZLE: Lights = Lights {
        sizes: Sizes::Fixed(SIDE, SIDE),
        boards: 12,
        named: true,
    };

    const ABOUT: About = About {
        name: "uva-10309",
        title: "Named Boards",
        input: "a one-word name and 10 lines of 10 O/#, repeated until the name end",
        output: "NAME COUNT, for each board",
        statement: r"\section*{Input}
Each board is a line with its name, which is one word, then ten lines of ten marks: \texttt{O} for a
light that is on, and \texttt{\#} for one that is off. The line \texttt{end} follows the last board.

\section*{Output}
For each board, print a line with its name and the fewest presses that reach the goal. Every board
of this size can be solved.
",
        validator: r##"
    while (word('\n') != "end") grid(10, 10, "#O", false);
"##,
        solution: r#"
    for (std::string name; std::cin >> name && name != "end";)
        std::printf("%s %d\n", name.c_str(), solve(read_grid(10, 10, 'O')).count);
"#,
    };

    fn read(input: &mut Reader<'_>) -> Result<Vec<Panel>, InputError> {
        let mut panels = Vec::new();
        loop {
            let name = input.word("a name or the closing `end`")?.to_owned();
            if name == "end" {
                return Ok(panels);
            }
            let lights = Marks::BULBS.read(input, SIDE, SIDE)?;
            panels.push(Panel { name, lights });
        }
    }

    fn write(panels: &Vec<Panel>) -> String {
        let board =
            |Panel { name, lights }: &Panel| format!("{name}\n{}", Marks::BULBS.write(lights));
        String::from_iter(panels.iter().map(board)) + "end\n"
    }

    fn answer(panels: &Vec<Panel>) -> Result<String, InputError> {
        let line = |panel: &Panel| format!("{} {}", panel.name, panel.count_line("-1"));
        Ok(panels.iter().map(line).collect())
    }
}
