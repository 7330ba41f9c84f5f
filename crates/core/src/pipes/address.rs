//! The addresses under which puzz.link and other pzpr sites hold a Pipelink.
//!
//! After `pipelink/COLUMNS/ROWS/` come the cells in reading order: `a` to `g` for a block, and `h` to
//! `z` for 1 to 19 empty cells.

use super::{Block, Cell, Plan};

const SITE: &str = "https://puzz.link/p?";
pub(crate) const NAME: &str = "pipelink/";
/// From `a`.
pub(crate) const BLOCKS: [Block; 7] = [
    Block::Cross,
    Block::Vertical,
    Block::Horizontal,
    Block::UpRight,
    Block::UpLeft,
    Block::DownLeft,
    Block::DownRight,
];
const LONGEST_RUN: usize = 19;

impl Plan {
    /// The address at which a Pipelink can be played. A plan with cities has none.
    ///
    /// ```
    /// use gridmend_core::pipes::{Cell, Plan};
    /// let plan = Plan::to_fill("2x3".parse()?, vec![Cell::Empty; 6])?;
    /// assert_eq!(plan.puzz_link().unwrap(), "https://puzz.link/p?pipelink/3/2/m");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn puzz_link(&self) -> Option<String> {
        if self.cities().is_some() {
            return None;
        }
        let runs = self
            .cells()
            .chunk_by(|one, next| (*one, *next) == (Cell::Empty, Cell::Empty));
        let letter = |run: &[Cell]| {
            let block = BLOCKS
                .iter()
                .position(|&block| run[0] == Cell::Block(block));
            char::from(b'a' + block.unwrap_or(BLOCKS.len() - 1 + run.len()) as u8)
        };
        let cells: String = runs
            .flat_map(|run| run.chunks(LONGEST_RUN))
            .map(letter)
            .collect();
        Some(format!(
            "{SITE}{NAME}{}/{}/{cells}",
            self.size().columns(),
            self.size().rows()
        ))
    }
}
