//! Boards for the game in which only lit lights may be pressed, made by playing it backwards.

use crate::lights::abort::Abort;
use crate::lights::answer::Aim;
use crate::lights::{Board, Game, Target};
use crate::random::Random;
use crate::search::{Budget, Stop};

/// The walks that are tried for a board that needs enough presses.
const WALKS: u64 = 2_000;

/// The end of a shortest sequence is itself a shortest one, so any board that needs `count` presses
/// or more leads to one that needs exactly so many.
pub(super) fn generate(
    game: &Game,
    count: Option<u64>,
    random: &mut Random,
    budget: &Budget,
) -> Result<Board, Abort> {
    let longest = 8 * game.switches().cells();
    let start = match game.rules().target() {
        Target::Same if !game.rules().includes_self() => game.dark_board().with_every_light(1),
        _ => game.goal(),
    };
    let Some(count) = count else {
        return Ok(walk(game, start, longest, random, budget)?);
    };
    for attempt in 0..WALKS {
        let tries = count.saturating_mul(2 + attempt % 8).min(longest);
        let mut board = walk(game, start.clone(), tries, random, budget)?;
        let answer = game.solve_checked(&board, Aim::Least, &budget.silent())?;
        answer.stop.map_or(Ok(()), Err)?;
        let sequence = answer
            .outcome
            .solution()
            .and_then(|found| found.sequence.as_deref());
        let sequence = game.positions(sequence.unwrap_or_default())?;
        if let Some(surplus) = (sequence.len() as u64).checked_sub(count) {
            let surplus = sequence[..surplus as usize].iter();
            surplus.for_each(|&switch| game.apply(&mut board, switch, 1));
            return Ok(board);
        }
    }
    Err(Stop::GaveUp.into())
}

/// Tries so many times to take back a press at random.
pub(super) fn walk(
    game: &Game,
    mut board: Board,
    tries: u64,
    random: &mut Random,
    budget: &Budget,
) -> Result<Board, Stop> {
    let size = game.switches();
    for step in 0..tries {
        budget.pace(step as usize)?;
        let switch = size.position(random.below(size.cells() as usize));
        game.apply(&mut board, switch, 1);
        if board.light(switch) == Some(0) {
            game.apply(&mut board, switch, 1);
        }
    }
    Ok(board)
}
