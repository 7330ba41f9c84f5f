//! A solution to the pipe problem that relies on the statement's promises, and its mistakes.

use std::collections::HashSet;

use super::*;
use crate::cases::Cases;
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    Forgets(char),
    /// Looks past the edge on this side of the gap.
    NoBoundsCheck(usize),
    /// Goes wrong when the gap is in the corner between this side and the next.
    CornerCase(usize),
    StartsIntoZ,
    JoinsGapTo(char),
    JoinsGapToAnyBlock,
    /// Takes this mark on this side of the gap for joined.
    JoinsGapOnSide(char, usize),
    VisitsEachCellOnce,
    RecursionLimit(usize),
    ArrayIsOneShort,
}

/// Clockwise from the top.
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const BLOCKS: [(char, u8); 7] = [
    ('|', 5),
    ('-', 10),
    ('+', 15),
    ('1', 6),
    ('2', 3),
    ('3', 9),
    ('4', 12),
];

type Place = (isize, isize);

struct Solver<'a> {
    rows: Vec<&'a str>,
    mistake: Option<Mistake>,
}

impl Solver<'_> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    fn beside(&self, (row, column): Place, side: usize) -> Option<(Place, char)> {
        let (row, column) = (row + STEPS[side].0, column + STEPS[side].1);
        let mark = self
            .rows
            .get(row as usize)?
            .as_bytes()
            .get(column as usize)?;
        let fits = !self.makes(ArrayIsOneShort) || row.min(column) < 24;
        fits.then_some(((row, column), char::from(*mark)))
    }

    /// Follows the flow from M.
    fn gap(&self) -> Option<Place> {
        let find = |(row, line): (isize, &&str)| Some((row, line.find('M')? as isize));
        let mut place = (0..).zip(&self.rows).find_map(find)?;
        let is_way = |mark| openings(mark) != 0 || (mark == 'Z' && self.makes(StartsIntoZ));
        let mut side = (0..4).find(|&side| {
            self.beside(place, side)
                .is_some_and(|(_, mark)| is_way(mark))
        })?;
        let mut visited = Vec::new();
        loop {
            let (next, mark) = self.beside(place, side)?;
            if mark == '.' {
                return Some(next);
            } else if openings(mark) == 0
                || self.makes(RecursionLimit(visited.len()))
                || (self.makes(VisitsEachCellOnce) && visited.contains(&next))
            {
                return None;
            } else if mark != '+' {
                side = (0..4).find(|&exit| openings(mark) ^ 1 << (side ^ 2) == 1 << exit)?;
            }
            visited.push(next);
            place = next;
        }
    }

    fn answer(&self) -> Option<String> {
        let gap = self.gap()?;
        let mut joined = 0;
        for side in 0..4 {
            match self.beside(gap, side) {
                None if self.makes(NoBoundsCheck(side)) => return None,
                None if self.makes(CornerCase(side)) => drop(self.beside(gap, (side + 1) % 4)?),
                None => {}
                Some((_, mark)) => {
                    let by_mistake = self.makes(JoinsGapTo(mark))
                        || self.makes(JoinsGapOnSide(mark, side))
                        || (self.makes(JoinsGapToAnyBlock) && openings(mark) != 0);
                    joined |= u8::from(by_mistake || openings(mark) >> (side ^ 2) & 1 == 1) << side;
                }
            }
        }
        let (block, _) = BLOCKS
            .into_iter()
            .find(|&(block, sides)| sides == joined && !self.makes(Forgets(block)))?;
        Some(format!("{} {} {block}\n", gap.0 + 1, gap.1 + 1))
    }
}

fn openings(mark: char) -> u8 {
    BLOCKS
        .iter()
        .find(|block| block.0 == mark)
        .map_or(0, |block| block.1)
}

fn solution(input: &str, mistake: Option<Mistake>) -> String {
    let rows = input.lines().skip(1).collect();
    Solver { rows, mistake }.answer().unwrap_or_default()
}

fn blocks(input: &str) -> usize {
    count(input.split_once('\n').unwrap().1, "|-+1234")
}

#[test]
fn every_mistake_is_caught_within_100_cases_for_every_seed() {
    let by_block = BLOCKS.map(|(block, _)| Forgets(block));
    let by_side = (0..4).flat_map(|side| [NoBoundsCheck(side), CornerCase(side)]);
    let others = [
        StartsIntoZ,
        JoinsGapTo('M'),
        JoinsGapTo('Z'),
        JoinsGapToAnyBlock,
        VisitsEachCellOnce,
        RecursionLimit(1000),
        ArrayIsOneShort,
    ];
    for mistake in by_block.into_iter().chain(by_side).chain(others) {
        let caught = times_caught("boj-2931", |input| solution(input, Some(mistake)));
        assert_eq!(caught, SEEDS.count(), "{mistake:?}");
    }
}

#[test]
fn a_solution_that_relies_on_the_promises_is_blamed_only_with_wide() {
    assert_eq!(times_caught("boj-2931", |input| solution(input, None)), 0);
    let found = shrunk("boj-2931", 0, Scope::Wide, |input| solution(input, None));
    assert!(
        found.caveat == Caveat::NeedsWide && blocks(&found.input) == 0,
        "{}",
        found.input
    );
}

#[test]
fn wide_prefers_a_counterexample_that_the_statement_allows() {
    let wrong = |input: &str| solution(input, Some(Mistake::JoinsGapToAnyBlock));
    assert_eq!(
        shrunk("boj-2931", 0, Scope::Wide, wrong).caveat,
        Caveat::None
    );
}

/// The small edge cases would leave the shrinker nothing to do, so these pass until a large plan
/// has failed.
fn shrunk_from_large(seed: u64, mistake: Mistake) -> Counterexample {
    let has_failed = std::sync::OnceLock::new();
    let settings = Settings {
        seed,
        cases: 20_000,
        ..Settings::default()
    };
    let report = judge("boj-2931", &settings, |input, _| {
        let (wrong, right) = (solution(input, Some(mistake)), solution(input, None));
        if blocks(input) > 40 && wrong != right {
            has_failed.get_or_init(|| ());
        }
        printing(if has_failed.get().is_some() {
            wrong
        } else {
            right
        })
    });
    assert!(blocks(&report.first_failure.unwrap().0) > 40);
    report.counterexample.unwrap()
}

#[test]
fn a_large_plan_shrinks_to_the_fewest_blocks_that_fail() {
    for (mistake, fewest) in [
        (Forgets('3'), 2),
        (Forgets('+'), 5),
        (JoinsGapTo('Z'), 3),
        (VisitsEachCellOnce, 7),
        (RecursionLimit(30), 32),
    ] {
        for seed in 0..2 {
            let found = shrunk_from_large(seed, mistake);
            assert!(found.fully_shrunk && found.caveat != Caveat::NeedsWide);
            assert!(
                blocks(&found.input) <= fewest,
                "{mistake:?}\n{}",
                found.input
            );
        }
    }
}

#[test]
fn a_failure_that_needs_the_largest_size_keeps_it_and_loses_its_blocks() {
    let found = shrunk_from_large(0, ArrayIsOneShort);
    assert!(
        found.input.starts_with("25 25\n") && blocks(&found.input) == 2,
        "{}",
        found.input
    );
}

#[test]
fn the_report_names_the_feature_of_each_mistake() {
    for (mistake, feature) in [
        (Forgets('+'), "erased block is `+`"),
        (Forgets('3'), "erased block is `3`"),
        (NoBoundsCheck(1), "in the last column"),
        (CornerCase(2), "bottom left corner"),
        (StartsIntoZ, "cities touch"),
        (JoinsGapTo('Z'), "beside `Z`"),
        (JoinsGapToAnyBlock, "a block that it does not join"),
        (
            JoinsGapOnSide('2', 0),
            "touches a `2` above that does not open toward it",
        ),
        (VisitsEachCellOnce, "the same `+` twice"),
        (RecursionLimit(30), "at least 31 steps"),
        (ArrayIsOneShort, "row and column are both 25"),
    ] {
        for seed in 0..2 {
            let named = blamed("boj-2931", seed, |input| solution(input, Some(mistake)));
            assert!(named.contains(feature), "{mistake:?}, seed {seed}: {named}");
        }
    }
}

#[test]
fn two_blocks_beside_a_city_are_shown_only_if_nothing_else_fails() {
    let beside_city = |input: &str| solution(input, Some(JoinsGapTo('M')));
    assert_eq!(
        shrunk("boj-2931", 0, Scope::Stated, beside_city).caveat,
        Caveat::Doubtful
    );
    let large_too = |input: &str| {
        if input.starts_with("25 25") {
            String::new()
        } else {
            beside_city(input)
        }
    };
    let found = shrunk("boj-2931", 0, Scope::Stated, large_too);
    assert!(
        found.caveat == Caveat::None && found.input.starts_with("25 25"),
        "{}",
        found.input
    );
}

#[test]
fn the_first_60_cases_of_any_seed_show_each_gap_with_each_thing_on_each_side() {
    let mut wanted = HashSet::new();
    for ((block, open), side) in BLOCKS
        .into_iter()
        .flat_map(|it| (0..4).map(move |side| (it, side)))
    {
        // A space stands for the edge.
        let fits = |&mark: &char| openings(mark) >> (side ^ 2) & 1 == open >> side & 1;
        wanted.extend(
            " .MZ|-+1234"
                .chars()
                .filter(fits)
                .map(|mark| (block, side, mark)),
        );
    }
    for seed in SEEDS {
        let (cases, mut seen) = (
            Cases::new(problem("2931"), seed, Scope::Stated),
            HashSet::new(),
        );
        for input in (0..60).map(|index| cases.get(index)) {
            let solver = Solver {
                rows: input.lines().skip(1).collect(),
                mistake: None,
            };
            let (gap, block) = (
                solver.gap().unwrap(),
                solver.answer().unwrap().trim().chars().last().unwrap(),
            );
            let is_sure = problem("2931").puzzle().caveat(&input) == Caveat::None;
            let around =
                (0..4).map(|side| (block, side, solver.beside(gap, side).map_or(' ', |it| it.1)));
            seen.extend(around.filter(|&(.., mark)| is_sure || "MZ".contains(mark)));
        }
        assert_eq!(seen, wanted);
    }
}

#[test]
fn a_wrong_verdict_points_to_the_step_that_fits() {
    for (mistake, title) in [
        (JoinsGapToAnyBlock, "Or read the neighbours"),
        (VisitsEachCellOnce, "Crossings"),
        (StartsIntoZ, "Cities"),
        (NoBoundsCheck(1), "The usual mistakes"),
    ] {
        let report = report_on("2931", 0, Scope::Stated, |input| {
            solution(input, Some(mistake))
        });
        assert_eq!(step_title("2931", &report), title, "{mistake:?}");
    }
}
