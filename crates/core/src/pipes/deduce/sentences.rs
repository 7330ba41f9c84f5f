//! Putting a step of reasoning into messages.

use gridmend_messages::{Message, Value, all_of, message};

use super::{Conflict, Deduction, Reason};
use crate::Position;
use crate::pipes::{Block, Certainty, Plan, Side};

/// The cells of an area that are named.
const MOST_NAMED: usize = 6;

impl From<Block> for Value {
    fn from(block: Block) -> Self {
        match block {
            Block::Vertical | Block::Horizontal | Block::Cross => block.glyph().into(),
            corner => format!("{} ({corner})", corner.glyph()).into(),
        }
    }
}

fn places(sides: u8) -> Value {
    let place = |side| match side {
        Side::Up => message!("place-above"),
        Side::Right => message!("place-right"),
        Side::Down => message!("place-below"),
        Side::Left => message!("place-left"),
    };
    all_of(Side::among(sides).map(place), Side::ALL.len())
}

/// A cell as `(row, column)`, for lists.
fn pair(at: Position) -> String {
    format!("({}, {})", at.row + 1, at.column + 1)
}

impl Deduction {
    /// What was decided in `plan`, and why. `certainty` is that of a block from the solver's answer.
    pub(crate) fn sentences(&self, plan: &Plan, certainty: Certainty) -> Vec<Message> {
        let position = |cell: u32| plan.size().position(cell as usize);
        let (at, sides) = (position(self.cell), places(self.decided()));
        let opens = self.after.open != self.before.open;
        let conclusion = || match opens {
            true => message!("so-opens", sides = places(self.decided())),
            false => message!("so-shut", sides = places(self.decided())),
        };
        let block = Block::from_openings(self.after.open).unwrap_or(Block::Cross);
        match &self.reason {
            Reason::Cell => vec![self.single_cell(plan, at)],
            Reason::Ring { other } if *other == self.cell => {
                vec![message!("step-crossing", at = at, closing = closing(plan))]
            }
            Reason::Ring { .. } => vec![message!(
                "step-ring",
                at = at,
                sides = sides,
                closing = closing(plan)
            )],
            Reason::Parity { area, ends } => {
                let cells = all_of(area.iter().map(|&cell| pair(position(cell))), MOST_NAMED);
                vec![
                    message!(
                        "step-parity",
                        at = at,
                        sides = sides,
                        cells = cells,
                        ends = *ends
                    ),
                    conclusion(),
                ]
            }
            Reason::Case { chain, conflict } => {
                let supposition = match opens {
                    true => message!("suppose-shut", at = at, sides = sides),
                    false => message!("suppose-opens", at = at, sides = sides),
                };
                let links: Vec<Value> = chain
                    .iter()
                    .map(|step| step.in_short(plan).into())
                    .collect();
                let chain = (!links.is_empty()).then(|| message!("case-chain", links = links));
                let at = position(conflict.cell());
                let failure = match conflict {
                    Conflict::Ring(_) => message!("case-closes", at = at, closing = closing(plan)),
                    Conflict::NoBlock(_) | Conflict::OddArea(_) => {
                        message!("case-no-block", at = at)
                    }
                };
                [supposition]
                    .into_iter()
                    .chain(chain)
                    .chain([failure, conclusion()])
                    .collect()
            }
            Reason::Complete => vec![message!("step-complete", at = at, block = block)],
            Reason::Search => vec![match (certainty, plan.is_to_fill()) {
                (Certainty::Chosen, _) => message!("step-chosen", at = at, block = block),
                (Certainty::Forced, true) => message!("step-deep-case", at = at, block = block),
                (Certainty::Forced, false) => message!("step-fewest", at = at, block = block),
                (Certainty::Undecided, _) => message!("step-search", at = at, block = block),
            }],
        }
    }

    fn single_cell(&self, plan: &Plan, at: Position) -> Message {
        if let Some(city) = plan.get(at).city() {
            let (city, sides) = (city.to_string(), places(self.after.open));
            return match self.before.open {
                0 => message!("step-city-way", at = at, city = city, sides = sides),
                _ => message!("step-city-joined", at = at, city = city, sides = sides),
            };
        }
        let (open, shut) = (places(self.before.open), places(self.before.shut));
        match (
            Block::from_openings(self.after.open),
            self.before.open,
            self.before.shut,
        ) {
            (None, ..) => message!("step-empty", at = at, shut = shut),
            (Some(block), 0, _) => message!("step-must-fill", at = at, shut = shut, block = block),
            (Some(block), _, 0) => message!("step-entered", at = at, open = open, block = block),
            (Some(block), ..) => message!(
                "step-fits",
                at = at,
                open = open,
                shut = shut,
                block = block
            ),
        }
    }

    /// A link in the chain of a case.
    fn in_short(&self, plan: &Plan) -> Message {
        let position = plan.size().position(self.cell as usize);
        let at = pair(position);
        match (Block::from_openings(self.after.open), &self.reason) {
            (_, Reason::Ring { other }) if *other == self.cell => {
                message!("link-crossing", at = at)
            }
            (_, Reason::Ring { .. }) => {
                message!("link-ring", at = at, sides = places(self.decided()))
            }
            (Some(block), _) => message!("link-block", at = at, block = block.glyph()),
            (None, _) if self.after.open == 0 => message!("link-empty", at = at),
            (None, _) => message!("link-city", at = at, sides = places(self.after.open)),
        }
    }
}

fn closing(plan: &Plan) -> Message {
    match plan.cities() {
        Some(_) => message!("closing-flow"),
        None => message!("closing-loop"),
    }
}
