//! A plan in a book: pipe repair, or Pipelink.

use gridmend_messages::{Diagnostic, message};

use super::diagram::Diagram;
use super::{Entry, check_size};
use crate::grid::Position;
use crate::pipes::{Block, Cell, Placement, Plan, Side};
use crate::render::picture::Form;

#[derive(Clone, Debug)]
pub(super) struct PipesPuzzle {
    pub(super) plan: Plan,
    pub(super) blocks: Vec<Placement>,
}

impl PipesPuzzle {
    pub(super) fn entry(&self) -> Result<Entry, Diagnostic> {
        check_size(self.plan.size())?;
        let (game, aim) = match self.plan.cities().is_some() {
            true => (message!("book-pipes"), message!("book-join-cities")),
            false => (message!("book-pipelink"), message!("book-one-loop")),
        };
        let (amount, task) = match self.plan.is_to_fill() {
            true => (message!("book-fill-all"), message!("book-fill")),
            false => (
                message!("book-add-so-many"),
                message!("book-add", count = self.blocks.len()),
            ),
        };
        Ok(Entry {
            game,
            rules: vec![
                aim,
                amount,
                message!("book-given-blocks"),
                message!("book-crossing"),
            ],
            examples: vec![(message!("book-blocks"), all_blocks())],
            table: Vec::new(),
            task,
            question: self.draw(&[]),
            answer: self.draw(&self.blocks),
            answer_note: None,
        })
    }

    fn draw(&self, added: &[Placement]) -> Diagram {
        let size = self.plan.size();
        let (width, height) = (size.columns(), size.rows());
        let mut diagram = Diagram::new([width as f32, height as f32]);
        for row in 1..height {
            diagram.path([0.0, row as f32], &format!("h{width}"), "faint");
        }
        for column in 1..width {
            diagram.path([column as f32, 0.0], &format!("v{height}"), "faint");
        }
        diagram.path([0.0, 0.0], &format!("h{width}v{height}H0z"), "bold");
        for placement in added {
            draw_block(
                &mut diagram,
                centre(placement.position),
                placement.block,
                "added",
            );
        }
        for at in size.positions() {
            match self.plan.get(at) {
                Cell::Empty => {}
                Cell::Block(block) => draw_block(&mut diagram, centre(at), block, "pipe"),
                city => {
                    diagram.circle(centre(at), 0.47, "ink");
                    diagram.text(centre(at), 0.56, &city.symbol().to_string(), "paper");
                }
            }
        }
        diagram
    }
}

fn centre(at: Position) -> [f32; 2] {
    [at.column as f32 + 0.5, at.row as f32 + 0.5]
}

fn draw_block(diagram: &mut Diagram, [x, y]: [f32; 2], block: Block, class: &str) {
    let edge = |side| match side {
        Side::Up => [x, y - 0.5],
        Side::Right => [x + 0.5, y],
        Side::Down => [x, y + 0.5],
        Side::Left => [x - 0.5, y],
    };
    for from in Side::ALL {
        if let Some(to) = block.exit(from).filter(|&to| (from as u8) < to as u8) {
            let [end_x, end_y] = edge(to);
            diagram.path(edge(from), &format!("L{x} {y}L{end_x} {end_y}"), class);
        }
    }
}

fn all_blocks() -> Diagram {
    let mut diagram = Diagram::new([4.9, 2.3]);
    for (place, block) in (0_u8..).zip(Block::ALL) {
        let centre = [place % 4, place / 4].map(|steps| f32::from(steps) * 1.3 + 0.5);
        diagram.polygon(&Form::Square.outline(centre, 1.0), "faint");
        draw_block(&mut diagram, centre, block, "pipe");
    }
    diagram
}
