//! A plain solution to the lights problems, which shares no code with the judge's, and its mistakes.

use super::*;
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    ZeroMeansUnsolvable,
    AllOnMeansPressAll,
    SkipsEmptyFirstRow,
    SkipsFullFirstRow,
    InfinityIsTheCellCount,
    AssumesSolvable,
    TakesTheFirstFound,
    TakesTheLastOfTies,
    /// Leaves the first row out of the count, and so also picks the wrong one of a tie.
    Miscounts,
    ReadsTiesFromTheRight,
    NeedsTwoRows,
    NeedsTwoColumns,
    ArrayIsOneShort(usize),
    KeepsBestOfEarlierBoard,
    StopsAtNamesLikeEnd,
    NameBufferHolds(usize),
}

const ALL: [&str; 6] = [
    "boj-14939",
    "boj-14927",
    "uva-10309",
    "poj-3279",
    "poj-1222",
    "poj-1681",
];
const WITH_KERNELS: [&str; 3] = ["boj-14927", "poj-3279", "poj-1681"];

/// In a row, the first column is the highest bit.
struct Board {
    rows: Vec<u32>,
    width: usize,
}

impl Board {
    fn read(marks: &mut dyn Iterator<Item = &str>, height: usize, width: usize) -> Self {
        let mut lights = marks
            .flat_map(str::chars)
            .map(|mark| u32::from("O1w".contains(mark)));
        let mut row = || {
            lights
                .by_ref()
                .take(width)
                .fold(0, |row, light| row << 1 | light)
        };
        let rows = (0..height).map(|_| row()).collect();
        Self { rows, width }
    }

    fn full(&self) -> u32 {
        (1 << self.width) - 1
    }

    /// The presses that follow from a first row, and the lights that they leave in the last.
    fn chase(&self, first: u32) -> (Vec<u32>, u32) {
        let (mut presses, mut above, mut here) = (Vec::new(), 0, first);
        for row in &self.rows {
            presses.push(here);
            (above, here) = (
                here,
                (row ^ above ^ here ^ here << 1 ^ here >> 1) & self.full(),
            );
        }
        (presses, here)
    }

    /// The first rows that solve the board, in reading order. What is left lit is linear in them.
    fn first_rows(&self) -> Vec<u32> {
        let mut left = vec![self.chase(0).1];
        for bit in 0..self.width {
            let change = self.chase(1 << bit).1 ^ left[0];
            left.extend_from_within(..);
            left[1 << bit..]
                .iter_mut()
                .for_each(|lights| *lights ^= change);
        }
        (0..=self.full())
            .filter(|&first| left[first as usize] == 0)
            .collect()
    }

    fn solve(&self, mistake: Option<Mistake>) -> Option<Vec<u32>> {
        let (height, cells) = (self.rows.len(), self.rows.len() * self.width);
        let all_are = |lights| self.rows.iter().all(|&row| row == lights);
        let mut firsts = self.first_rows();
        match mistake {
            Some(ZeroMeansUnsolvable) if all_are(0) => return None,
            Some(AllOnMeansPressAll) if all_are(self.full()) => return Some(self.rows.clone()),
            Some(SkipsEmptyFirstRow) if !all_are(0) => firsts.retain(|&first| first != 0),
            Some(SkipsFullFirstRow) => firsts.retain(|&first| first != self.full()),
            Some(InfinityIsTheCellCount) if cells > 25 => {
                firsts.retain(|&first| total(&self.chase(first).0) < cells)
            }
            Some(AssumesSolvable) if firsts.is_empty() => firsts.push(0),
            Some(TakesTheFirstFound) => firsts.truncate(1),
            Some(TakesTheLastOfTies | Miscounts) => firsts.reverse(),
            Some(ReadsTiesFromTheRight) if height > 1 => {
                firsts.sort_by_key(|first| first.reverse_bits())
            }
            Some(NeedsTwoRows) if height == 1 && self.width > 2 => return None,
            Some(NeedsTwoColumns) if self.width == 1 && height > 2 => return None,
            Some(ArrayIsOneShort(side)) if height.min(self.width) == side => return None,
            _ => {}
        }
        let solutions = firsts.into_iter().map(|first| self.chase(first).0);
        let uncounted = usize::from(mistake == Some(Miscounts));
        solutions.min_by_key(|presses| total(&presses[uncounted..]))
    }

    fn spaced(&self, presses: &[u32]) -> String {
        let cell = |row: u32, bit| format!("{} ", row >> bit & 1);
        let line =
            |&row| String::from_iter((0..self.width).rev().map(|bit| cell(row, bit))) + "\r\n";
        presses.iter().map(line).collect()
    }
}

fn total(presses: &[u32]) -> usize {
    presses.iter().map(|row| row.count_ones() as usize).sum()
}

fn solution(name: &str, input: &str, mistake: Option<Mistake>) -> String {
    let words = &mut input.split_whitespace();
    let number =
        |words: &mut dyn Iterator<Item = &str>| words.next().unwrap().parse::<usize>().unwrap();
    let boards = match name {
        "poj-1222" | "poj-1681" => number(words),
        "uva-10309" => usize::MAX,
        _ => 1,
    };
    let (mut output, mut best) = (String::new(), usize::MAX);
    for index in 1..=boards {
        let (height, width) = match name {
            "boj-14927" | "poj-1681" => [number(words); 2].into(),
            "poj-3279" => (number(words), number(words)),
            "poj-1222" => (5, 6),
            _ => (10, 10),
        };
        match name {
            "poj-1222" => output += &format!("PUZZLE #{index}\n"),
            "uva-10309" => match words.next().unwrap() {
                "end" => break,
                name if name.starts_with("end") && mistake == Some(StopsAtNamesLikeEnd) => break,
                name if matches!(mistake, Some(NameBufferHolds(most)) if name.len() > most) => {
                    break;
                }
                name => output += &format!("{name} "),
            },
            _ => {}
        }
        let board = Board::read(words, height, width);
        let presses = board.solve(mistake);
        let earlier = if mistake == Some(KeepsBestOfEarlierBoard) {
            best
        } else {
            usize::MAX
        };
        best = presses
            .as_ref()
            .map_or(earlier, |presses| total(presses).min(earlier));
        output += &match (name, presses) {
            ("poj-3279" | "poj-1222", Some(presses)) => board.spaced(&presses),
            ("poj-3279", None) => "IMPOSSIBLE\n".into(),
            ("poj-1681", None) => "inf\n".into(),
            (_, None) => "-1\n".into(),
            (_, Some(_)) => format!("{best}\n"),
        };
    }
    output
}

#[test]
fn a_right_solution_is_never_blamed() {
    for name in ALL {
        assert_eq!(
            times_caught(name, |input| solution(name, input, None)),
            0,
            "{name}"
        );
    }
}

#[test]
fn every_mistake_is_caught_within_100_cases_for_every_seed() {
    let mistakes: [(Mistake, &[&str]); 16] = [
        (NameBufferHolds(99), &["uva-10309"]),
        (ZeroMeansUnsolvable, &ALL),
        (AllOnMeansPressAll, &ALL),
        (SkipsEmptyFirstRow, &ALL),
        (SkipsFullFirstRow, &ALL),
        (InfinityIsTheCellCount, &ALL),
        (AssumesSolvable, &WITH_KERNELS),
        (TakesTheFirstFound, &WITH_KERNELS),
        (TakesTheLastOfTies, &["poj-3279"]),
        (ReadsTiesFromTheRight, &["poj-3279"]),
        (NeedsTwoRows, &["poj-3279"]),
        (NeedsTwoColumns, &["poj-3279"]),
        (ArrayIsOneShort(15), &["poj-3279", "poj-1681"]),
        (ArrayIsOneShort(18), &["boj-14927"]),
        (KeepsBestOfEarlierBoard, &["uva-10309", "poj-1681"]),
        (StopsAtNamesLikeEnd, &["uva-10309"]),
    ];
    for (mistake, names) in mistakes {
        for name in names {
            let caught = times_caught(name, |input| solution(name, input, Some(mistake)));
            assert_eq!(caught, SEEDS.count(), "{mistake:?} in {name}");
        }
    }
}

fn smallest(name: &str, seed: u64, mistake: Mistake) -> String {
    shrunk(name, seed, Scope::Stated, |input| {
        solution(name, input, Some(mistake))
    })
    .input
}

#[test]
fn a_board_shrinks_to_the_fewest_presses_and_the_least_size_that_fail() {
    for seed in 0..2 {
        let unsolvable = smallest("boj-14927", seed, AssumesSolvable);
        assert!(
            unsolvable.starts_with("4\n") && count(&unsolvable, "1") == 1,
            "{unsolvable}"
        );
        assert_eq!(smallest("poj-3279", seed, TakesTheLastOfTies), "1 2\n1 1\n");
        assert_eq!(
            smallest("poj-3279", seed, NeedsTwoColumns),
            "3 1\n0\n0\n0\n"
        );
        assert_eq!(
            count(&smallest("poj-1681", seed, ArrayIsOneShort(15)), "w"),
            0
        );
        for (mistake, presses) in [(SkipsEmptyFirstRow, "1\n"), (SkipsFullFirstRow, "10\n")] {
            assert_eq!(
                solution("boj-14939", &smallest("boj-14939", seed, mistake), None),
                presses
            );
        }
    }
}

#[test]
fn several_boards_shrink_to_the_few_that_matter() {
    for seed in 0..2 {
        assert_eq!(
            smallest("poj-1681", seed, KeepsBestOfEarlierBoard),
            "2\n1\ny\n1\nw\n"
        );
        let dark = "##########\n".repeat(10);
        assert_eq!(
            smallest("uva-10309", seed, StopsAtNamesLikeEnd),
            format!("endl\n{dark}end\n")
        );
    }
}

#[test]
fn a_failure_that_needs_a_large_answer_shrinks_to_the_least_such_answer() {
    let capped = |input: &str| {
        let count: usize = solution("boj-14939", input, None).trim().parse().unwrap();
        count.min(59).to_string()
    };
    let found = shrunk("boj-14939", 0, Scope::Stated, capped);
    assert_eq!(found.expected, "60\n");
    assert!(blamed("boj-14939", 0, capped).contains("that need at least 60 presses"));
}

#[test]
fn the_report_names_the_feature_of_each_mistake() {
    for (name, mistake, feature) in [
        ("boj-14939", ZeroMeansUnsolvable, "already dark"),
        ("boj-14927", AllOnMeansPressAll, "every light on"),
        ("boj-14939", SkipsEmptyFirstRow, "nothing in the first row"),
        ("poj-1222", SkipsFullFirstRow, "the whole first row"),
        ("boj-14939", InfinityIsTheCellCount, "every switch"),
        ("poj-1681", AssumesSolvable, "cannot be solved"),
        (
            "boj-14927",
            TakesTheFirstFound,
            "solutions of different lengths",
        ),
        ("poj-3279", TakesTheLastOfTies, "a tie"),
        ("poj-3279", NeedsTwoRows, "a single row"),
        ("poj-3279", NeedsTwoColumns, "a single column"),
        ("boj-14927", ArrayIsOneShort(18), "at least 18 x 18"),
        (
            "uva-10309",
            KeepsBestOfEarlierBoard,
            "more presses than an earlier one",
        ),
        ("uva-10309", StopsAtNamesLikeEnd, "starts with `end`"),
        ("uva-10309", NameBufferHolds(31), "at least 32 characters"),
    ] {
        for seed in 0..2 {
            let named = blamed(name, seed, |input| solution(name, input, Some(mistake)));
            assert!(named.contains(feature), "{mistake:?}, seed {seed}: {named}");
        }
    }
}

#[test]
fn the_tie_break_is_blamed_only_if_the_count_is_always_right() {
    for (mistake, reason, step) in [
        (
            Miscounts,
            "valid but not the fewest",
            "No solution, or several",
        ),
        (
            TakesTheLastOfTies,
            "equally short",
            "Choosing among equally short answers",
        ),
    ] {
        let report = report_on("poj-3279", 0, Scope::Stated, |input| {
            solution("poj-3279", input, Some(mistake))
        });
        assert!(reasons(&report).contains(reason), "{}", reasons(&report));
        assert_eq!(step_title("poj-3279", &report), step);
    }
}

#[test]
fn a_dark_board_comes_with_the_smallest_ordinary_failure_if_there_is_one() {
    let ordinary = |wrong: &(dyn Fn(&str) -> String + Sync)| {
        let report = report_on("boj-14939", 0, Scope::Stated, wrong);
        assert_eq!(report.counterexample.unwrap().expected, "0\n");
        report.ordinary.map(|found| found.expected)
    };
    assert_eq!(ordinary(&|_| "-1".into()).as_deref(), Some("1\n"));
    assert_eq!(
        ordinary(&|input| solution("boj-14939", input, Some(ZeroMeansUnsolvable))),
        None
    );
}
