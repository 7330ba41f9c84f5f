//! Baekjoon 2931: one block was erased from a gas pipeline.

use gridmend_core::Size;
use gridmend_core::pipes::{Block, Cell, Plan};
use gridmend_messages::{Message, ToMessage, message};

use crate::definition::{About, Definition};
use crate::pipes::{Pipes, where_written};
use crate::reader::Reader;
use crate::{InputError, Rule};

const SIDE: usize = 25;

pub(super) struct Boj2931;

impl Definition for Boj2931 {
    type Puzzle = Pipes;

    const PUZZLE: Pipes = Pipes { side: SIDE };

    const ABOUT: About = About {
        name: "boj-2931",
        title: "The Missing Pipe Block",
        input: "R C (1 to 25), then the plan with one block erased",
        output: "ROW COLUMN BLOCK",
        seconds: 1,
        memory: 128 << 20,
        sample: "4 6\nM--4..\n..1.-Z\n..23..\n......\n",
        validator: r#"
    int rows = number(1, 25, ' '), columns = number(1, 25, '\n');
    Plan plan = grid(rows, columns, BLOCKS + ".MZ", false);
    for (char city : {'M', 'Z'}) {
        require(appears_once(plan, city), "each city appears once");
        require(WIDE || has_one_block(plan, city), "each city is joined to its only neighbour");
    }
    require(repairs(plan).size() == 1, "exactly one block completes the plan");
"#,
        solution: r#"
    int rows = 0;
    if (std::scanf("%d %*d", &rows) != 1) return 1;
    Plan plan;
    for (char row[26]; rows-- > 0 && std::scanf("%25s", row) == 1;) plan.push_back(row);
    Repair only = repairs(plan).at(0);
    std::printf("%d %d %c\n", only.row + 1, only.column + 1, only.block);
"#,
    };

    fn wording() -> [Message; 3] {
        [
            message!("title-boj-2931"),
            message!("input-boj-2931"),
            message!("output-boj-2931"),
        ]
    }

    fn read(input: &mut Reader<'_>) -> Result<Plan, InputError> {
        let [rows, columns] = input.numbers([("R".into(), 1..=SIDE), ("C".into(), 1..=SIDE)])?;
        let mut known = vec![Cell::Empty, Cell::Source, Cell::Sink];
        known.extend(Block::ALL.map(Cell::Block));
        let marks: String = known.iter().map(|cell| cell.symbol()).collect();
        let cells = input
            .grid(rows, columns, &marks)?
            .into_iter()
            .map(|index| known[index]);
        let size = Size::new(rows, columns)
            .map_err(|error| InputError::new(Rule::Limit, error.to_message()))?;
        let cells: Vec<Cell> = cells.collect();
        for (index, (at, cell)) in size.positions().zip(&cells).enumerate() {
            if let Some(city) = cell.city().filter(|_| cells[..index].contains(cell)) {
                let message = message!("promise-second-city", city = city.to_string());
                return Err(where_written(InputError::new(Rule::Promise, message), at));
            }
        }
        Plan::new(size, cells).map_err(|error| InputError::new(Rule::Promise, error.message))
    }

    fn write(plan: &Plan) -> String {
        format!("{} {}\n{plan}", plan.size().rows(), plan.size().columns())
    }
}
