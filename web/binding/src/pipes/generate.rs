//! A new puzzle of a chosen difficulty.

use gridmend_core::{Random, pipes};
use serde::Deserialize;

use crate::convert::page_size;
use crate::message::Message;
use crate::puzzle::Sheet;
use crate::search::{Difficulty, budget};

/// The blocks erased at each difficulty, in percent of the cells.
const ERASED: [u64; 3] = [8, 20, 34];
const SECONDS_A_TRY: u32 = 3;

#[derive(Deserialize)]
pub(crate) struct Request {
    size: Sides,
    difficulty: Difficulty,
    seed: u32,
}

#[derive(Deserialize)]
struct Sides {
    rows: usize,
    columns: usize,
}

/// A plan with one smallest repair if such a plan is found soon, and otherwise any.
pub(crate) fn generate(request: Request) -> Result<Sheet<char>, Message> {
    let size = page_size(request.size.rows, request.size.columns)?;
    let erase = request
        .difficulty
        .share(size.cells().saturating_sub(2), ERASED);
    let mut random = Random::new(request.seed.into());
    for unique in [true, false] {
        let budget = budget(SECONDS_A_TRY);
        if let Some(puzzle) = pipes::generate(size, erase, unique, &mut random, &budget)? {
            return Ok(Sheet::of_plan(&puzzle.plan));
        }
    }
    Err(Message::new("not-generated", &[]))
}
