//! The problems, in the order in which to learn them.

use gridmend_messages::{Message, message};

use crate::lights::{Answers, Boards, InputFormat, Lights, Marks, Sizes};
use crate::pipes::Pipes;
use crate::puzzle::TextPuzzle;
use crate::row::Row;
use crate::solutions::{self, Solution};
use crate::topic::Topic::{self, *};

pub(crate) struct Definition {
    pub(crate) name: &'static str,
    pub(crate) puzzle: &'static dyn TextPuzzle,
    /// The limits of the original judge, the memory in bytes.
    pub(crate) seconds: u64,
    pub(crate) memory: u64,
    /// An input that shows what is asked.
    pub(crate) sample: &'static str,
    /// A line each: the title; what it teaches; the input and the output in a few words; and the
    /// goal, the input and the output as the statement gives them.
    pub(crate) text: fn() -> Message,
    /// The steps of the editorial. The last is for a verdict that no other step answers.
    pub(crate) topics: &'static [Topic],
    pub(crate) solutions: &'static [Solution],
}

macro_rules! ten_by_ten {
    () => {
        "OO########\nO#########\n#####O####\n####O#O###\n####O#O###\n\
         #####O####\n##########\n##########\n##########\n##########\n"
    };
}

pub(crate) static LADDER: [Definition; 9] = [
    Definition {
        name: "boj-10472",
        puzzle: &Lights {
            format: InputFormat {
                sizes: Sizes::Fixed(3, 3),
                boards: Boards::Counted {
                    most: 50,
                    generated: 50,
                },
                marks: Marks::packed(".*"),
            },
            answers: Answers::count("-1"),
        },
        seconds: 1,
        memory: 256 << 20,
        sample: "2\n**.\n*..\n...\n.*.\n.*.\n*..\n",
        text: || message!("problem-boj-10472"),
        topics: &[
            Order,
            SetOfSwitches,
            EverySet,
            Example,
            EverySetCost,
            SeveralBoards,
            LightsMistakes,
        ],
        solutions: solutions::BOJ_10472,
    },
    Definition {
        name: "boj-2138",
        puzzle: &Row,
        seconds: 2,
        memory: 128 << 20,
        sample: "5\n01001\n11111\n",
        text: || message!("problem-boj-2138"),
        topics: &[
            Order,
            SetOfSwitches,
            FirstSwitch,
            Example,
            FirstSwitchCost,
            RowMistakes,
        ],
        solutions: solutions::BOJ_2138,
    },
    Definition {
        name: "boj-14939",
        puzzle: &Lights {
            format: InputFormat {
                sizes: Sizes::Fixed(10, 10),
                boards: Boards::One,
                marks: Marks::packed("#O"),
            },
            answers: Answers::count("-1"),
        },
        seconds: 1,
        memory: 128 << 20,
        sample: ten_by_ten!(),
        text: || message!("problem-boj-14939"),
        topics: &[
            Order,
            SetOfSwitches,
            FirstRow,
            Example,
            FirstRowCost(10, 10),
            Algebra(10),
            LightsMistakes,
        ],
        solutions: solutions::BOJ_14939,
    },
    Definition {
        name: "boj-2931",
        puzzle: &Pipes,
        seconds: 1,
        memory: 128 << 20,
        sample: "4 6\nM--4..\n..1.-Z\n..23..\n......\n",
        text: || message!("problem-boj-2931"),
        topics: &[
            OpenEnds,
            FollowTheFlow,
            Neighbours,
            Crossings,
            Cities,
            Example,
            PipesCost,
            PipesMistakes,
        ],
        solutions: solutions::BOJ_2931,
    },
    Definition {
        name: "poj-1222",
        puzzle: &Lights {
            format: InputFormat {
                sizes: Sizes::Fixed(5, 6),
                // The statement sets no upper limit; this one is past what fits in an input.
                boards: Boards::Counted {
                    most: 1_000_000,
                    generated: 20,
                },
                marks: Marks::DIGITS,
            },
            answers: Answers::grid("").under(|number, _| format!("PUZZLE #{number}\n")),
        },
        seconds: 1,
        memory: 10_000 << 10,
        sample: "1\n1 1 0 0 0 0\n1 0 0 1 0 0\n0 0 1 1 1 0\n0 0 0 1 0 0\n0 0 0 0 0 0\n",
        text: || message!("problem-poj-1222"),
        topics: &[
            Order,
            SetOfSwitches,
            FirstRow,
            Example,
            FirstRowCost(5, 6),
            Algebra(6),
            SeveralBoards,
            LightsMistakes,
        ],
        solutions: solutions::POJ_1222,
    },
    Definition {
        name: "uva-10309",
        puzzle: &Lights {
            format: InputFormat {
                sizes: Sizes::Fixed(10, 10),
                boards: Boards::Named { generated: 12 },
                marks: Marks::packed("#O"),
            },
            answers: Answers::count("-1").under(|_, board| format!("{} ", board.name)),
        },
        seconds: 3,
        memory: 128 << 20,
        sample: concat!("hall\n", ten_by_ten!(), "end\n"),
        text: || message!("problem-uva-10309"),
        topics: &[
            Order,
            SetOfSwitches,
            FirstRow,
            Example,
            FirstRowCost(10, 10),
            Algebra(10),
            SeveralBoards,
            LightsMistakes,
        ],
        solutions: solutions::UVA_10309,
    },
    Definition {
        name: "poj-3279",
        puzzle: &Lights {
            format: InputFormat {
                sizes: Sizes::Rectangles(1..=15),
                boards: Boards::One,
                marks: Marks::DIGITS,
            },
            answers: Answers::grid("IMPOSSIBLE"),
        },
        seconds: 2,
        memory: 64 << 20,
        sample: "3 4\n1 1 0 0\n1 0 1 0\n0 1 1 1\n",
        text: || message!("problem-poj-3279"),
        topics: &[
            Order,
            SetOfSwitches,
            FirstRow,
            SeveralSolutions,
            Ties,
            Example,
            FirstRowCost(15, 15),
            LightsMistakes,
        ],
        solutions: solutions::POJ_3279,
    },
    Definition {
        name: "boj-14927",
        puzzle: &Lights {
            format: InputFormat {
                sizes: Sizes::Squares("N", 2..=18),
                boards: Boards::One,
                marks: Marks::DIGITS,
            },
            answers: Answers::count("-1"),
        },
        seconds: 4,
        memory: 512 << 20,
        sample: "3\n1 1 0\n1 0 1\n0 1 1\n",
        text: || message!("problem-boj-14927"),
        topics: &[
            Order,
            SetOfSwitches,
            FirstRow,
            SeveralSolutions,
            Example,
            FirstRowCost(18, 18),
            Algebra(18),
            LightsMistakes,
        ],
        solutions: solutions::BOJ_14927,
    },
    Definition {
        name: "poj-1681",
        puzzle: &Lights {
            format: InputFormat {
                sizes: Sizes::Squares("n", 1..=15),
                boards: Boards::Counted {
                    most: 20,
                    generated: 20,
                },
                marks: Marks::packed("yw"),
            },
            answers: Answers::count("inf"),
        },
        seconds: 1,
        memory: 10_000 << 10,
        sample: "2\n3\nwwy\nwyw\nyww\n4\nwyyy\nyyyy\nyyyy\nyyyy\n",
        text: || message!("problem-poj-1681"),
        topics: &[
            Order,
            SetOfSwitches,
            FirstRow,
            SeveralSolutions,
            Example,
            FirstRowCost(15, 15),
            Algebra(15),
            SeveralBoards,
            LightsMistakes,
        ],
        solutions: solutions::POJ_1681,
    },
];
