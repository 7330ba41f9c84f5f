use gridmend_core::Random;

use super::*;
use crate::puzzle::{Goal, Lights, MARKS, Rules, Sheet, Wrap};

fn sheet<T>(rows: usize, columns: usize, cells: impl IntoIterator<Item = T>) -> Sheet<T> {
    Sheet {
        rows,
        columns,
        cells: cells.into_iter().take(rows * columns).collect(),
    }
}

fn pinned() -> [(Puzzle, &'static str); 3] {
    let plain = Lights {
        board: sheet(3, 3, [0, 1, 0, 1, 1, 1, 0, 1, 0].map(Some)),
        rules: Rules::default(),
    };
    let unusual = Lights {
        board: sheet(2, 2, [Some(2), None, Some(0), Some(1)]),
        rules: Rules {
            wrap: Wrap::Columns,
            pattern: "010/101/010".into(),
            includes_self: false,
            colors: 3,
            goal: Goal::Picture(vec![1, 0, 2, 2]),
            wiring: Some(vec![vec![0, 2], vec![], vec![3]]),
        },
    };
    let plan = sheet(3, 5, "..1-M1-+..Z.23.".chars());
    [
        (Puzzle::Lights(plain), "v1.AAEAAQAQBOGzrzLoAN3Yj0E"),
        (
            Puzzle::Lights(unusual),
            "v1.AACAAIDAC2DFgvYsGK9gxYVBkqAABzHAQkkgJw",
        ),
        (Puzzle::Pipes(plan), "v1.gAEAAgAhQhGASCsAZxDung"),
    ]
}

#[test]
fn shared_links_keep_their_meaning() {
    let written = pinned().map(|(puzzle, _)| encode(&puzzle).unwrap());
    assert_eq!(written, pinned().map(|(_, link)| link));
    for (puzzle, link) in pinned() {
        assert_eq!(decode(link), Ok(puzzle));
    }
}

#[test]
fn a_link_cut_anywhere_is_damaged() {
    for (_, link) in pinned() {
        for length in 0..link.len() {
            assert_eq!(decode(&link[..length]), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn a_changed_character_never_gives_a_puzzle() {
    let mut random = Random::new(1);
    for (_, link) in pinned() {
        for _ in 0..2000 {
            let mut changed: Vec<char> = link.chars().collect();
            changed[random.below(link.len())] = char::from(random.below(256) as u8);
            let changed = String::from_iter(changed);
            assert!(changed == link || decode(&changed).is_err(), "{changed}");
        }
    }
}

#[test]
fn mutated_bits_behind_a_right_checksum_are_refused_or_read_consistently() {
    let mut random = Random::new(2);
    let mut accepted = 0;
    for (puzzle, _) in pinned() {
        for _ in 0..5000 {
            let mut payload = version1::write(&puzzle).unwrap();
            for _ in 0..random.between(1, 3) {
                let place = random.below(payload.len());
                payload[place] ^= 1 << random.below(8);
            }
            if random.chance(1, 4) {
                payload.resize(random.below(40), random.below(256) as u8);
            }
            if let Ok(mutant) = decode(&seal(payload)) {
                assert_eq!(decode(&encode(&mutant).unwrap()), Ok(mutant));
                accepted += 1;
            }
        }
    }
    assert!(accepted > 1000, "only {accepted} mutants were read");
}

#[test]
fn the_largest_200_by_200_puzzle_fits() {
    let lights = (0..=255).cycle();
    let puzzle = Puzzle::Lights(Lights {
        board: sheet(200, 200, [None].into_iter().chain(lights.clone().map(Some))),
        rules: Rules {
            colors: 256,
            goal: Goal::Picture(lights.take(40_000).collect()),
            ..Rules::default()
        },
    });
    assert_eq!(decode(&encode(&puzzle).unwrap()), Ok(puzzle));
}

#[test]
fn oversized_and_newer_links_are_told_apart_from_damaged_ones() {
    let huge = Puzzle::Pipes(sheet(500, 500, MARKS.into_iter().cycle()));
    assert_eq!(encode(&huge), Err(LinkError::TooLarge));
    let long = format!("v1.{}", "A".repeat(MOST_CHARACTERS));
    assert_eq!(decode(&long), Err(LinkError::TooLarge));
    assert_eq!(decode(&seal(vec![0xff; 9])), Err(LinkError::TooLarge));
    assert_eq!(decode("v2.AAAA"), Err(LinkError::Newer));
}
