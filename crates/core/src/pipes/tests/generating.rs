use gridmend_messages::Diagnostic;

use super::reference::{flow_length, random_size, smallest_repairs, whole_plan};
use super::{listed, plan};
use crate::pipes::generate::erase_at_random;
use crate::pipes::{Block, Cell, EraseRange, GenerateOptions, Puzzle, generate};
use crate::{Budget, Random, Size};

fn puzzle(size: &str, erase: u64, unique: bool, seed: u64) -> Result<Option<Puzzle>, Diagnostic> {
    let erase = Some(EraseRange::Exactly(erase));
    let options = GenerateOptions {
        erase,
        unique,
        seed,
        ..Default::default()
    };
    let mut pack = generate(size.parse().unwrap(), &options, |_| Budget::default())?;
    assert_eq!(pack.levels.is_empty(), pack.stop.is_some());
    Ok(pack.levels.pop())
}

#[test]
fn plans_of_every_shape_are_complete_and_dense_and_have_crossings() {
    let mut random = Random::new(7);
    let small = (1..=9).flat_map(|rows| (1..=9).map(move |columns| (rows, columns)));
    let large = [(1, 500), (500, 2), (3, 2_000), (40, 40), (300, 200)];
    for (rows, columns) in small
        .chain(large)
        .filter(|&(rows, columns)| rows * columns >= 3)
    {
        let plan = whole_plan(Size::new(rows, columns).unwrap(), &mut random);
        assert!(flow_length(&plan).is_some(), "\n{plan}");
        let filled = plan
            .cells()
            .iter()
            .filter(|&&cell| cell != Cell::Empty)
            .count();
        assert!(100 * filled >= 70 * rows * columns, "\n{plan}");
        let has_crossing = plan.cells().contains(&Cell::Block(Block::Cross));
        assert_eq!(has_crossing, rows.min(columns) >= 3, "\n{plan}");
    }
}

#[test]
fn the_erased_blocks_complete_the_plan() {
    for erase in [0, 1, 50, 100] {
        let Puzzle { plan, erased, .. } = puzzle("12x12", erase, false, erase).unwrap().unwrap();
        assert!(erased.is_sorted() && erased.len() as u64 == erase);
        assert!(flow_length(&plan.with_blocks(&erased).unwrap()).is_some());
    }
}

#[test]
fn a_unique_puzzle_has_no_other_smallest_repair() {
    let mut random = Random::new(8);
    let mut made = 0;
    for _ in 0..150 {
        let size = random_size(6, &mut random);
        let erase = size.cells() / 3;
        if let Ok(puzzle) = erase_at_random(size, erase, true, &mut random, &Budget::default()) {
            assert_eq!(puzzle.erased.len() as u64, erase);
            assert_eq!(
                smallest_repairs(&puzzle.plan),
                [puzzle.erased],
                "\n{}",
                puzzle.plan
            );
            made += 1;
        }
    }
    assert!(made > 140);
}

#[test]
fn a_unique_puzzle_can_lack_hundreds_of_blocks() {
    let puzzle = puzzle("40x40", 400, true, 9).unwrap().unwrap();
    let all = listed(&puzzle.plan, 1, &Budget::default());
    assert_eq!(all, (vec![puzzle.erased], true));
}

#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let made = |erase, unique| puzzle("6x8", erase, unique, 1).unwrap().unwrap().plan;
    assert_eq!(
        made(4, false),
        plan("...14M14/..1.23||/..2--4||/..Z-..3|/1----3.|/2-.----3")
    );
    assert_eq!(
        made(12, true),
        plan("...14M.4/...3.3||/...--4||/..Z--+3./.----..|/...-.-.3")
    );
}

#[test]
fn what_cannot_be_made_is_refused() {
    for (size, erase, words) in [
        ("1x2", 0, "too small"),
        ("5x5", 24, "cannot erase"),
        ("30x30", 890, "cannot erase"),
        ("100000x100000", 1, "1,000,000,000"),
    ] {
        let refusal = puzzle(size, erase, false, 0).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
    assert_eq!(puzzle("4x4", 13, true, 0), Ok(None));
}
