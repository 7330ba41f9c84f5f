//! A new puzzle of a chosen difficulty.

use gridmend_core::lights::{self, Board, Generated, Rules, Target};
use gridmend_core::{Grid, Position, Random, Size};
use serde::Deserialize;

use crate::convert::position_of;
use crate::message::Message;
use crate::puzzle::{Lights, Sheet};
use crate::search::{Difficulty, budget};

/// The fewest presses at each difficulty, in percent of the most that could ever be made.
const PRESSES: [u64; 3] = [14, 28, 44];
const SECONDS: u32 = 2;
const SCRAMBLES: usize = 20;

#[derive(Deserialize)]
pub(crate) struct Request {
    puzzle: Lights,
    difficulty: Difficulty,
    seed: u32,
}

/// A solvable board with the size, the holes and the rules of the given one.
pub(crate) fn generate(request: Request) -> Result<Sheet<Option<u8>>, Message> {
    let (board, rules) = request.puzzle.to_core()?;
    let size = board.size();
    let mut random = Random::new(request.seed.into());
    let mut switches: Vec<Position> = rules.switches(size).positions().collect();
    switches.retain(|&at| rules.wiring().is_some() || board.light(at).is_some());
    let most = switches.len() as u64 * u64::from(rules.colors() - 1);
    let presses = request.difficulty.share(most, PRESSES);

    let goal = |cell| rules.target().light(position_of(size, cell));
    let goal = request.puzzle.board.to_board_with(goal)?;
    // The generator takes the holes from a target that is a board.
    let rules = if board.has_holes() {
        rules.with_target(Target::Board(goal.clone()))
    } else {
        rules
    };
    if let Some(board) = with_fewest(size, &rules, presses, &mut random) {
        return Ok(Sheet::of_board(&board));
    }
    for _ in 0..SCRAMBLES {
        let board = scrambled(&goal, &rules, &mut switches, presses, &mut random)?;
        if board != goal {
            return Ok(Sheet::of_board(&board));
        }
    }
    Err(Message::new("not-generated", &[]))
}

/// A board whose proven fewest is `presses`, or the most that these rules can need.
fn with_fewest(size: Size, rules: &Rules, mut presses: u64, random: &mut Random) -> Option<Board> {
    let budget = budget(SECONDS);
    while presses > 0 {
        match lights::generate(size, rules, Some(presses), random, &budget).ok()? {
            Generated::Board(board) => return Some(board),
            Generated::Impossible { at_most } => presses = at_most.min(presses - 1),
            Generated::NotFound => break,
        }
    }
    None
}

/// A board that `presses` presses take to the goal. Fewer may do.
fn scrambled(
    goal: &Board,
    rules: &Rules,
    switches: &mut [Position],
    mut presses: u64,
    random: &mut Random,
) -> Result<Board, Message> {
    let mut backwards = Grid::filled(rules.switches(goal.size()), 0)?;
    let colors = usize::from(rules.colors());
    random.shuffle(switches);
    for &switch in switches.iter() {
        let times = presses.min(random.between(1, colors - 1) as u64);
        backwards.set(switch, ((colors - times as usize) % colors) as u8);
        presses -= times;
    }
    Ok(lights::verify(goal, rules, &backwards)?.left)
}
