//! What is wrong with an answer about the missing block.

use gridmend_core::Position;
use gridmend_core::pipes::{Block, Cell, Placement, Plan};
use gridmend_messages::{Message, all_of, message};

use super::features::{neighbours, side_name};
use super::shortcut::blocks_left_unused;
use crate::reader::quoted;

/// Gives `None` if the output does not have the form of an answer.
pub(super) fn of(plan: &Plan, right: Placement, output: &str) -> Option<Vec<Message>> {
    let (given, mark) = match Vec::from_iter(output.split_whitespace())[..] {
        [row, column, mark] => ([row.parse::<i64>().ok()?, column.parse().ok()?], mark),
        _ => return None,
    };
    let [row, column] = [right.position.row, right.position.column].map(|index| index as i64 + 1);
    let block = right.block.to_string();
    let index = |number: i64| usize::try_from(number.checked_sub(1)?).ok();
    let cell = index(given[0])
        .zip(index(given[1]))
        .map(|(row, column)| Position::new(row, column))
        .filter(|&cell| plan.size().contains(cell));
    let tried = Block::ALL.into_iter().find(|it| it.to_string() == mark);
    let unused = cell
        .zip(tried)
        .and_then(|(position, block)| blocks_left_unused(plan, Placement { position, block }))
        .map(|count| message!("wrong-unused", count = count));
    Some(if given == [row, column] && mark == block {
        return None;
    } else if given == [row, column] {
        let wrong_block = message!("wrong-block", given = quoted(mark), block = block);
        let sentences = unused.into_iter().chain([wrong_block]);
        sentences.chain(surroundings(plan, right)).collect()
    } else if given == [column, row] && mark == block {
        vec![message!("wrong-swapped")]
    } else if given == [row - 1, column - 1] && mark == block {
        vec![message!("wrong-from-zero")]
    } else {
        let there = match cell.map(|cell| plan.get(cell)) {
            None => "outside",
            Some(Cell::Empty) => "empty",
            Some(_) => "taken",
        };
        let wrong_cell = message!("wrong-cell", there = there, row = row, column = column);
        unused.into_iter().chain([wrong_cell]).collect()
    })
}

/// Which neighbours the erased block was joined to, and which only touch it.
fn surroundings(plan: &Plan, right: Placement) -> Vec<Message> {
    let those = |are_joined: bool| {
        let chosen = neighbours(plan, right.position)
            .filter(|&(side, cell)| cell != Cell::Empty && right.block.opens(side) == are_joined);
        Vec::from_iter(chosen.map(|(side, cell)| {
            message!("neighbour", mark = cell.symbol(), side = side_name(side))
        }))
    };
    let (joined, touching) = (those(true), those(false));
    let mut sentences = vec![message!("gap-joined-to", neighbours = all_of(joined, 4))];
    if !touching.is_empty() {
        sentences.push(message!("gap-touched-by", neighbours = all_of(touching, 4)));
    }
    sentences
}
