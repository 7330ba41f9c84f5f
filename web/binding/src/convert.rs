//! Between the page's plain data and the core's checked types.

use gridmend_core::lights::{self, Board, Pattern, Target, Wiring};
use gridmend_core::pipes::{Block, Cell, Plan};
use gridmend_core::{Grid, Position, Size};

use crate::message::Message;
use crate::puzzle::{Goal, Lights, MOST_SIDE, Sheet, Wrap};

pub(crate) fn cell_at(size: Size, position: Position) -> usize {
    position.row * size.columns() + position.column
}

pub(crate) fn position_of(size: Size, cell: usize) -> Position {
    Position::new(cell / size.columns(), cell % size.columns())
}

/// Refuses a size that the page does not take.
pub(crate) fn page_size(rows: usize, columns: usize) -> Result<Size, Message> {
    if rows.max(columns) > MOST_SIDE {
        return Err(Message::new("page-size", &[&MOST_SIDE]));
    }
    Size::new(rows, columns).map_err(Message::unworded)
}

impl<T> Sheet<T> {
    pub(crate) fn from_fn(size: Size, cell: impl FnMut(Position) -> T) -> Self {
        Self {
            rows: size.rows(),
            columns: size.columns(),
            cells: size.positions().map(cell).collect(),
        }
    }

    pub(crate) fn size(&self) -> Result<Size, Message> {
        let size = Size::new(self.rows, self.columns).map_err(Message::unworded)?;
        if size.cells() != self.cells.len() as u64 {
            return Err(Message::unworded(format!("the cells do not fill {size}")));
        }
        Ok(size)
    }
}

impl Sheet<u8> {
    pub(crate) fn of_grid(grid: &Grid) -> Self {
        Self::from_fn(grid.size(), |at| grid.get(at))
    }

    pub(crate) fn to_grid(&self) -> Result<Grid, Message> {
        let size = self.size()?;
        Ok(Grid::from_fn(size, |at| self.cells[cell_at(size, at)])?)
    }
}

impl Sheet<Option<u8>> {
    pub(crate) fn of_board(board: &Board) -> Self {
        Self::from_fn(board.size(), |at| board.light(at))
    }

    /// A board with this sheet's holes, and the lights that `light` gives for each cell.
    pub(crate) fn to_board_with(&self, light: impl Fn(usize) -> u8) -> Result<Board, Message> {
        let size = self.size()?;
        let mut board = Board::new(Grid::from_fn(size, |at| light(cell_at(size, at)))?);
        for (position, cell) in size.positions().zip(&self.cells) {
            if cell.is_none() {
                board.set_light(position, None);
            }
        }
        Ok(board)
    }
}

impl Lights {
    pub(crate) fn to_core(&self) -> Result<(Board, lights::Rules), Message> {
        let Self { board, rules } = self;
        let pattern: Pattern = rules.pattern.parse().map_err(Message::unworded)?;
        let mut checked = lights::Rules::default()
            .with_pattern(pattern)
            .with_colors(rules.colors)
            .with_wrap(match rules.wrap {
                Wrap::None => lights::Wrap::None,
                Wrap::Rows => lights::Wrap::Rows,
                Wrap::Columns => lights::Wrap::Columns,
                Wrap::Both => lights::Wrap::Both,
            })
            .with_target(match &rules.goal {
                Goal::Off => Target::Off,
                Goal::On => Target::On,
                Goal::Picture(lights) => Target::Board(
                    board.to_board_with(|cell| lights.get(cell).copied().unwrap_or(0))?,
                ),
            });
        if !rules.includes_self {
            checked = checked.without_self();
        }
        if let Some(switches) = &rules.wiring {
            checked = checked.with_wiring(Wiring::new(switches.clone())?);
        }
        let board = board.to_board_with(|cell| board.cells[cell].unwrap_or(0))?;
        checked.check(&board)?;
        Ok((board, checked))
    }
}

pub(crate) fn block_of(mark: char) -> Option<Block> {
    Block::ALL.into_iter().find(|block| block.symbol() == mark)
}

impl Sheet<char> {
    pub(crate) fn of_plan(plan: &Plan) -> Self {
        Self::from_fn(plan.size(), |at| plan.get(at).symbol())
    }

    pub(crate) fn to_plan(&self) -> Result<Plan, Message> {
        let cells = self.cells.iter().map(|&mark| match mark {
            'M' => Cell::Source,
            'Z' => Cell::Sink,
            _ => block_of(mark).map_or(Cell::Empty, Cell::Block),
        });
        Ok(Plan::new(self.size()?, cells.collect())?)
    }
}
