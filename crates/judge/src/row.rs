//! The problem about one long row of bulbs, which must be changed from one state to another.

use std::iter::successors;

use gridmend_core::lights::{Board, Game, Rules, Target};
use gridmend_core::picture::Picture;
use gridmend_core::{Budget, Grid, Random, Size};
use gridmend_messages::{Diagnostic, Message, Wording, message};

use crate::features::Features;
use crate::lights::{count_mistake, without_chunks};
use crate::puzzle::{Caveat, Puzzle, Scope};
use crate::reader::Reader;

const SHORTEST: usize = 2;
const LONGEST: usize = 100_000;
/// A longer row is not drawn, and its worked solution shows only the start of it.
const SHOWN: usize = 25;

pub(crate) struct Row;

pub(crate) struct Bulbs {
    start: Vec<bool>,
    goal: Vec<bool>,
}

impl Bulbs {
    /// The case in which these presses lead from `start` to the goal.
    fn after(start: Vec<bool>, presses: &[bool]) -> Self {
        let is_toggled = |bulb: usize| {
            count(&presses[bulb.saturating_sub(1)..presses.len().min(bulb + 2)]) % 2 == 1
        };
        let goal = (0..start.len()).map(|bulb| start[bulb] ^ is_toggled(bulb));
        let goal = goal.collect();
        Self { start, goal }
    }

    /// The presses that a choice for the first switch forces, and whether they reach the goal.
    fn attempt(&self, first: bool) -> (Vec<bool>, bool) {
        let (mut presses, mut before, mut here) = (Vec::new(), false, first);
        for (now, wanted) in self.start.iter().zip(&self.goal) {
            presses.push(here);
            (before, here) = (here, before ^ here ^ now ^ wanted);
        }
        (presses, !here)
    }

    /// Every solution, the shortest first.
    fn solutions(&self) -> Vec<Vec<bool>> {
        let attempts = [false, true].map(|first| self.attempt(first)).into_iter();
        let mut solutions =
            Vec::from_iter(attempts.filter_map(|(presses, works)| works.then_some(presses)));
        solutions.sort_by_key(|presses| count(presses));
        solutions
    }

    /// Fewer bulbs is simpler, then fewer presses, and then fewer that are lit.
    fn weight(&self) -> [usize; 4] {
        let presses = self.solutions().first().map_or(usize::MAX, |it| count(it));
        [
            self.start.len(),
            presses,
            count(&self.start),
            count(&self.goal),
        ]
    }
}

fn count(bits: &[bool]) -> usize {
    bits.iter().filter(|&&bit| bit).count()
}

fn digits(bits: &[bool]) -> String {
    String::from_iter(bits.iter().map(|&bit| if bit { '1' } else { '0' }))
}

fn bits(number: usize, length: usize) -> Vec<bool> {
    (0..length).map(|bit| number >> bit & 1 == 1).collect()
}

fn noise(length: usize, random: &mut Random) -> Vec<bool> {
    (0..length).map(|_| random.chance(1, 2)).collect()
}

fn solvable(length: usize, random: &mut Random) -> Bulbs {
    Bulbs::after(noise(length, random), &noise(length, random))
}

fn any_bulbs(length: usize, random: &mut Random) -> Bulbs {
    let [start, goal] = [(); 2].map(|()| noise(length, random));
    Bulbs { start, goal }
}

/// Every goal of a row that starts dark.
fn from_dark(length: usize) -> impl Iterator<Item = Bulbs> {
    (0..1 << length).map(move |goal| Bulbs {
        start: vec![false; length],
        goal: bits(goal, length),
    })
}

impl Puzzle for Row {
    type Case = Bulbs;

    fn story(&self, _: Scope) -> Vec<Message> {
        vec![message!("story-row")]
    }

    fn read(&self, input: &mut Reader<'_>) -> Result<Bulbs, Diagnostic> {
        let [length] = input.numbers([("N".into(), SHORTEST..=LONGEST)])?;
        let marks = input.grid(2, length, "01")?;
        let mut start = Vec::from_iter(marks.into_iter().map(|mark| mark == 1));
        let goal = start.split_off(length);
        Ok(Bulbs { start, goal })
    }

    fn write(&self, Bulbs { start, goal }: &Bulbs) -> String {
        format!("{}\n{}\n{}\n", start.len(), digits(start), digits(goal))
    }

    fn validator(&self, _: Scope) -> String {
        format!(
            "void validate() {{ grid(2, number({SHORTEST}, {LONGEST}, '\\n'), \"01\", false); }}\n"
        )
    }

    fn answer(&self, bulbs: &Bulbs) -> Result<String, Diagnostic> {
        let fewest = bulbs.solutions().first().map(|presses| count(presses));
        Ok(fewest.map_or("-1\n".into(), |fewest| format!("{fewest}\n")))
    }

    /// A row has two solutions or none exactly when its length leaves 2 on division by 3.
    fn edge_cases(&self, random: &mut Random, _: Scope) -> Vec<Bulbs> {
        let mut cases = Vec::from_iter(from_dark(2));
        cases.extend((0..8).map(|presses| Bulbs::after(noise(3, random), &bits(presses, 3))));
        // Each of two solutions is the shorter one in turn, by one press and by many.
        for presses in [0b00001, 0b00010, 0b10000, 0b00011, 0b00100, 0b10001] {
            cases.push(Bulbs::after(noise(5, random), &bits(presses, 5)));
        }
        for length in [4, 5, 8, LONGEST - 2, LONGEST] {
            let all = vec![true; length];
            cases.push(Bulbs::after(all.clone(), &all));
            cases.push(solvable(length, random));
            // With the last bulb wrong, a row that had two solutions has none.
            let mut spoiled = solvable(length, random);
            spoiled.goal[length - 1] ^= true;
            cases.push(spoiled);
        }
        cases.push(Bulbs::after(vec![true; 6], &[false; 6]));
        cases.sort_by_key(|bulbs| bulbs.start.len());
        cases
    }

    fn random_case(&self, random: &mut Random, _: Scope) -> Bulbs {
        let most = match random.below(32) {
            0 => LONGEST,
            1..=8 => 1_000,
            _ => 20,
        };
        let length = random.between(SHORTEST, most);
        match random.chance(1, 2) {
            true => solvable(length, random),
            false => any_bulbs(length, random),
        }
    }

    fn growing_cases(&self) -> Vec<(usize, Bulbs)> {
        let lengths = (0..15).rev().map(|halvings| LONGEST >> halvings);
        Vec::from_iter(lengths.map(|length| (length, solvable(length, &mut Random::new(0)))))
    }

    fn simpler(&self, bulbs: &Bulbs, _: Scope) -> Vec<Bulbs> {
        let (Bulbs { start, goal }, solutions) = (bulbs, bulbs.solutions());
        let length = start.len();
        let mut cases = Vec::from_iter((SHORTEST..=5).flat_map(from_dark));
        // A cut of three keeps the number of solutions.
        let cuts = successors(Some(length / 2), |&cut| (cut > 1).then_some(cut / 2)).chain([3]);
        for cut in cuts.filter(|cut| cut + SHORTEST <= length) {
            for kept in [0..length - cut, cut..length] {
                let [start, goal] = [start, goal].map(|row| row[kept.clone()].to_vec());
                let same_presses = solutions.first().map(|presses| &presses[kept]);
                cases.extend(same_presses.map(|presses| Bulbs::after(start.clone(), presses)));
                cases.push(Bulbs { start, goal });
            }
        }
        if let Some(presses) = solutions.first() {
            let pressed = Vec::from_iter((0..length).filter(|&switch| presses[switch]));
            for kept in without_chunks(&pressed).take(SHOWN) {
                let mut fewer = vec![false; length];
                kept.into_iter().for_each(|switch| fewer[switch] = true);
                cases.push(Bulbs::after(start.clone(), &fewer));
            }
        }
        cases.push(Bulbs {
            start: vec![false; length],
            goal: start
                .iter()
                .zip(goal)
                .map(|(now, wanted)| now ^ wanted)
                .collect(),
        });
        let limit = bulbs.weight();
        cases.retain(|other| other.weight() < limit);
        cases.sort_by_cached_key(Bulbs::weight);
        cases
    }

    fn caveat(&self, bulbs: &Bulbs) -> Caveat {
        match bulbs.start == bulbs.goal {
            true => Caveat::Degenerate,
            false => Caveat::None,
        }
    }

    fn features(&self, bulbs: &Bulbs) -> Features {
        let (solutions, length) = (bulbs.solutions(), bulbs.start.len());
        let mut features = Features::default();
        features.note(bulbs.start == bulbs.goal, message!("feature-no-press"));
        features.note(solutions.is_empty(), message!("feature-unsolvable"));
        features.note(solutions.len() > 1, message!("feature-several-solutions"));
        if let Some(answer) = solutions.first() {
            let is_forced = solutions
                .iter()
                .all(|it| it == answer || count(it) > count(answer));
            features.note(
                is_forced,
                message!("feature-first-switch", pressed = answer[0]),
            );
            features.note(answer[length - 1], message!("feature-last-switch"));
            features.note(count(answer) == length, message!("feature-all-pressed"));
            features.note(true, message!("feature-solvable"));
        }
        features.note(count(&bulbs.start) > 0, message!("feature-starts-lit"));
        features.measure(length, |least| message!("feature-bulbs", least = least));
        let fewest = solutions.first().map_or(0, |presses| count(presses));
        features.measure(fewest, |least| message!("feature-presses", least = least));
        features
    }

    fn mistakes(&self, bulbs: &Bulbs, output: &str) -> Vec<Message> {
        let counts = Vec::from_iter(bulbs.solutions().iter().map(|presses| count(presses)));
        let given = output.split_whitespace().next().unwrap_or_default();
        Vec::from_iter(count_mistake(&counts, bulbs.start.len(), "-1", given))
    }

    fn draw(&self, bulbs: &Bulbs, show: &mut dyn FnMut(Picture)) -> Result<usize, Diagnostic> {
        if bulbs.start.len() <= SHOWN {
            let size = Size::new(1, bulbs.start.len())?;
            let board =
                |row: &[bool]| Grid::from_fn(size, |cell| row[cell.column].into()).map(Board::new);
            let (start, goal) = (board(&bulbs.start)?, Target::Board(board(&bulbs.goal)?));
            let game = Game::new(size, Rules::default().with_target(goal))?;
            show(Picture::of_outcome(
                &game,
                &start,
                &game.solve(&start, &Budget::default())?.outcome,
            ));
        }
        Ok(1)
    }

    fn explain(&self, bulbs: &Bulbs, wording: Wording) -> Result<String, Diagnostic> {
        let shown = |row: &[bool]| match row.get(..SHOWN) {
            Some(start) if row.len() > SHOWN => digits(start) + "...",
            _ => digits(row),
        };
        let attempt = |first: bool| {
            let (presses, works) = bulbs.attempt(first);
            message!(
                "worked-row-attempt",
                first = first,
                start = shown(&bulbs.start),
                presses = shown(&presses),
                result = shown(&Bulbs::after(bulbs.start.clone(), &presses).goal),
                goal = shown(&bulbs.goal),
                works = works,
                count = count(&presses)
            )
        };
        let answer = message!("worked-row-answer", answer = self.answer(bulbs)?.trim());
        let parts = [
            message!("worked-row"),
            attempt(false),
            attempt(true),
            answer,
        ];
        Ok(parts.map(|part| wording.word(&part)).join("\n\n") + "\n")
    }
}
