//! The steps of which editorials are made, and which of them answers which reason for a verdict.

use gridmend_messages::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The sample, worked by the solver.
    Example,
    Order,
    SetOfSwitches,
    EverySet,
    EverySetCost,
    FirstSwitch,
    FirstSwitchCost,
    RowMistakes,
    FirstRow,
    /// With the rows and columns of the largest board.
    FirstRowCost(usize, usize),
    /// With the columns of the largest board.
    Algebra(usize),
    SeveralSolutions,
    Ties,
    SeveralBoards,
    LightsMistakes,
    OpenEnds,
    FollowTheFlow,
    Neighbours,
    Crossings,
    Cities,
    PipesCost,
    PipesMistakes,
}

use Topic::*;

impl Topic {
    /// The title and the paragraphs, with blank lines between them.
    pub(crate) fn text(self) -> Message {
        match self {
            Example => message!("lesson-example"),
            Order => message!("lesson-order"),
            SetOfSwitches => message!("lesson-set"),
            EverySet => message!("lesson-every-set"),
            EverySetCost => message!("lesson-every-set-cost"),
            FirstSwitch => message!("lesson-first-switch"),
            FirstSwitchCost => message!("lesson-first-switch-cost"),
            RowMistakes => message!("lesson-row-mistakes"),
            FirstRow => message!("lesson-first-row"),
            FirstRowCost(rows, columns) => message!(
                "lesson-first-row-cost",
                columns = columns,
                choices = 1 << columns,
                cells = rows * columns,
                steps = (rows * columns) << columns
            ),
            Algebra(columns) => {
                message!("lesson-algebra", columns = columns, choices = 1 << columns)
            }
            SeveralSolutions => message!("lesson-several-solutions"),
            Ties => message!("lesson-ties"),
            SeveralBoards => message!("lesson-several-boards"),
            LightsMistakes => message!("lesson-lights-mistakes"),
            OpenEnds => message!("lesson-open-ends"),
            FollowTheFlow => message!("lesson-follow"),
            Neighbours => message!("lesson-neighbours"),
            Crossings => message!("lesson-crossings"),
            Cities => message!("lesson-cities"),
            PipesCost => message!("lesson-pipes-cost"),
            PipesMistakes => message!("lesson-pipes-mistakes"),
        }
    }

    /// Whether this step deals with a mistake, a feature or a cause that has this code.
    pub(crate) fn answers(self, code: &str) -> bool {
        let beginnings: &[&str] = match self {
            EverySetCost | FirstSwitchCost | FirstRowCost(..) | PipesCost => {
                &["reason-time", "reason-memory", "hint-recursion"]
            }
            EverySet | FirstRow => &[
                "feature-first-row",
                "feature-presses-first-row",
                "wrong-gives-up",
                "wrong-leaves-lights",
            ],
            FirstSwitch => &[
                "feature-first-switch",
                "wrong-gives-up",
                "wrong-count-of-another",
                "wrong-solves-unsolvable",
            ],
            SeveralSolutions => &[
                "wrong-solves-unsolvable",
                "wrong-word-for-unsolvable",
                "wrong-count-of-another",
                "wrong-not-fewest",
                "feature-unsolvable",
                "feature-several-solutions",
                "feature-unequal-solutions",
            ],
            Ties => &["wrong-not-least"],
            SeveralBoards => &[
                "wrong-heading",
                "feature-several-boards",
                "feature-rising-answers",
                "feature-boards",
                "feature-name",
            ],
            FollowTheFlow => &["wrong-cell", "feature-flow-starts"],
            Neighbours => &[
                "wrong-block",
                "feature-gap-touched",
                "feature-gap-joined",
                "feature-gap-beside-stranger",
            ],
            Crossings => &[
                "wrong-unused",
                "feature-shortcut",
                "feature-cross",
                "feature-has-cross",
            ],
            Cities => &[
                "feature-cities-touch",
                "feature-gap-beside-city",
                "feature-gap-joins-city",
            ],
            LightsMistakes | RowMistakes | PipesMistakes => &[
                "hint-index",
                "wrong-swapped",
                "wrong-from-zero",
                "feature-dark",
                "feature-no-press",
                "feature-all-pressed",
                "feature-gap-at",
                "feature-gap-in-corner",
            ],
            Example | Order | SetOfSwitches | Algebra(_) | OpenEnds => &[],
        };
        beginnings.iter().any(|start| code.starts_with(start))
    }
}
