//! The marks of a plan, and collecting its cells.

use gridmend_messages::{Diagnostic, message};

use super::puzz_link;
use crate::format::place::{Result, quoted, refusal};
use crate::format::text::sheet::Sheet;
use crate::format::text::source::make_room;
use crate::format::text::words::Mark;
use crate::pipes::{Block, Cell};
use crate::simd::{Alphabet, Cpu};

const fn cell_of(symbol: char) -> Option<Cell> {
    Some(Cell::Block(match symbol {
        '.' => return Some(Cell::Empty),
        'M' | 'm' => return Some(Cell::Source),
        'Z' | 'z' => return Some(Cell::Sink),
        '|' | '│' | '┃' | '║' => Block::Vertical,
        '-' | '─' | '━' | '═' => Block::Horizontal,
        '+' | '┼' | '╋' | '╬' => Block::Cross,
        '1' | 'F' | 'f' | '┌' | '┏' | '╔' | '╭' => Block::DownRight,
        '2' | 'L' | 'l' | '└' | '┗' | '╚' | '╰' => Block::UpRight,
        '3' | 'J' | 'j' | '┘' | '┛' | '╝' | '╯' => Block::UpLeft,
        '4' | '7' | '┐' | '┓' | '╗' | '╮' => Block::DownLeft,
        _ => return None,
    }))
}

/// What the fast path takes, with the judge's marks first. A city needs the slow path's check.
static CLEAN: Alphabet<Cell> = {
    const SYMBOLS: &[u8] = b".|-+1234FLJ7flj";
    let mut entries = [(0, Cell::Empty); SYMBOLS.len()];
    let mut index = 0;
    while index < SYMBOLS.len() {
        entries[index] = (SYMBOLS[index], cell_of(SYMBOLS[index] as char).unwrap());
        index += 1;
    }
    Alphabet::new(&entries)
};

/// A plan that is being read.
pub(super) struct PlanSheet {
    pub(super) cells: Vec<Cell>,
    /// Whether each city has been seen.
    cities: [bool; 2],
    cpu: Cpu,
}

impl PlanSheet {
    pub(super) fn new() -> Self {
        Self {
            cells: Vec::new(),
            cities: [false; 2],
            cpu: Cpu::detect(),
        }
    }
}

impl Sheet for PlanSheet {
    fn knows(&self, mark: Mark) -> bool {
        matches!(mark, Mark::Symbol(symbol) if cell_of(symbol).is_some())
    }

    fn is_other_format(&self, line: &str) -> bool {
        puzz_link::is_address(line)
    }

    fn not_a_cell(&self, text: &str) -> Diagnostic {
        refusal(
            message!("read-unknown-block", text = quoted(text)),
            message!("hint-blocks"),
        )
    }

    #[inline]
    fn push(&mut self, mark: Mark) -> Result<()> {
        let cell = match mark {
            Mark::Symbol(symbol) => cell_of(symbol),
            _ => None,
        };
        let cell = cell.ok_or_else(|| self.not_a_cell(&mark.to_string()))?;
        if let Some(city) = cell.city()
            && std::mem::replace(&mut self.cities[city as usize], true)
        {
            let cause = message!("read-repeated-city", city = cell.symbol());
            return Err(refusal(cause, message!("hint-one-plan", option = "each")));
        }
        make_room(&mut self.cells, 1)?;
        self.cells.push(cell);
        Ok(())
    }

    fn push_clean(&mut self, row: &[u8]) -> bool {
        make_room(&mut self.cells, row.len()).is_ok()
            && CLEAN.translate(self.cpu, row, &mut self.cells)
    }
}
