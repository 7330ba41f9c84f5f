//! Whole packs: puzzles that rise in difficulty, differ, and have one completion.

use std::collections::BTreeSet;

use gridmend_messages::{Diagnostic, message};

use super::at_random::{erase_at_random, tries};
use super::options::GenerateOptions;
use super::puzzle::{Failure, Pack, Puzzle};
use super::thin::Thinning;
use crate::grid::Motion;
use crate::pipes::audit::failed_check;
use crate::pipes::deduce::Effort;
use crate::pipes::{Cell, Level, Outcome, Plan, Side, check, fill};
use crate::search::{Budget, Stop};
use crate::{Position, Random, Size};

/// The puzzles in a row that may be turned down.
const MOST_TRIES: u64 = 2_000;
/// After this many, a level that nobody asked for is given up for an easier one.
const TRIES_FOR_A_WISH: u64 = 40;
/// The places that are tried for the cities of a plan to fill.
const MOST_PLACINGS: usize = 1_000;

/// Makes puzzles from dense, winding plans. `budget` is asked for each in turn, by its number from 0.
///
/// A seed gives the same puzzles on every machine.
///
/// ```
/// use gridmend_core::pipes::{self, GenerateOptions, Level};
/// let mut options = GenerateOptions::default();
/// (options.count, options.fill, options.seed) = (Some(3), true, 1);
/// let pack = pipes::generate("7x7".parse()?, &options, |_| Default::default())?;
/// let levels: Vec<_> = pack.levels.iter().filter_map(|puzzle| puzzle.level).collect();
/// assert_eq!(levels, [Level::Easy, Level::Medium, Level::Hard]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(
    size: Size,
    options: &GenerateOptions,
    budget: impl Fn(usize) -> Budget,
) -> Result<Pack, Diagnostic> {
    options.check(size)?;
    let mut maker = Maker {
        size,
        options,
        random: &mut Random::new(options.seed),
        seen: BTreeSet::new(),
    };
    let (mut made, mut stop) = (Vec::new(), None);
    while made.len() < options.puzzles() && stop.is_none() {
        match maker.next(made.len(), &budget(made.len())) {
            Ok(puzzle) => made.push(puzzle),
            Err(Failure::Refused(refusal)) => return Err(refusal),
            Err(Failure::Stopped(reason)) => stop = Some(reason),
        }
    }
    made.sort_by_key(|(puzzle, effort)| {
        let blocks = puzzle.blocks.as_ref().unwrap_or(&puzzle.erased).len();
        (options.erase.is_some().then_some(blocks), *effort, blocks)
    });
    let seed = options.seed;
    let levels = made
        .into_iter()
        .map(|(puzzle, _)| Puzzle { seed, ..puzzle });
    Ok(Pack {
        levels: levels.collect(),
        stop,
    })
}

struct Maker<'a> {
    size: Size,
    options: &'a GenerateOptions,
    random: &'a mut Random,
    seen: BTreeSet<Vec<u8>>,
}

impl Maker<'_> {
    fn next(&mut self, index: usize, budget: &Budget) -> Result<(Puzzle, Effort), Failure> {
        let (options, count) = (self.options, self.options.puzzles());
        let wish = match count {
            1 => Level::Medium,
            _ => Level::ALL[(index * 3 / count).max(2 * usize::from(index + 1 == count))],
        };
        for attempt in 0..tries(self.size, MOST_TRIES) {
            let made = match options.erased_in(index) {
                Some(erase) if !options.is_reasoned() => {
                    Some((self.erased_at_random(erase, budget)?, Effort::default()))
                }
                None if options.level.is_none() && attempt < TRIES_FOR_A_WISH => {
                    self.reasoned(Some(wish), None, budget)?
                }
                erase => self.reasoned(options.level, erase, budget)?,
            };
            if let Some(made) =
                made.filter(|(puzzle, _)| count == 1 || self.seen.insert(form(&puzzle.plan)))
            {
                return Ok(made);
            }
        }
        Err(Stop::GaveUp.into())
    }

    fn erased_at_random(&mut self, erase: u64, budget: &Budget) -> Result<Puzzle, Failure> {
        let options = self.options;
        let puzzle = erase_at_random(self.size, erase, options.unique, self.random, budget)?;
        let needs_answer = options.solved || options.count.is_some();
        if !needs_answer || puzzle.blocks.is_some() {
            return Ok(puzzle);
        }
        let answer = puzzle.plan.solve(budget)?;
        match answer.outcome {
            Outcome::Repaired(repair) if repair.is_proven() => {
                Ok(puzzle.with_fewest(repair.blocks))
            }
            _ => Err(answer.stop.map_or(failed_check().into(), Failure::from)),
        }
    }

    fn whole_plan(&mut self, budget: &Budget) -> Result<Plan, Failure> {
        let (size, has_cities) = (self.size, self.options.cities);
        if !self.options.fill {
            return Ok(erase_at_random(size, 0, false, self.random, budget)?.plan);
        }
        for _ in 0..if has_cities { MOST_PLACINGS } else { 1 } {
            let mut cells = vec![Cell::Empty; size.cells() as usize];
            if has_cities {
                let last = cells.len() - 1;
                (cells[0], cells[last]) = (Cell::Source, Cell::Sink);
                // In a single row or column, only the two ends will do.
                if size.rows().min(size.columns()) > 1 {
                    self.random.shuffle(&mut cells);
                }
            }
            let blank = Plan::to_fill(size, cells)?;
            if let Some(blocks) = fill::random_completion(&blank, self.random, budget)? {
                return Ok(blank.with_blocks(&blocks)?);
            }
        }
        Err(Failure::Refused(match has_cities {
            true => message!("no-full-flow", size = size).into(),
            false => message!("no-loop", size = size).into(),
        }))
    }

    /// One try at a puzzle with one completion. Without a `level`, it is as easy as `erase` allows.
    fn reasoned(
        &mut self,
        level: Option<Level>,
        erase: Option<u64>,
        budget: &Budget,
    ) -> Result<Option<(Puzzle, Effort)>, Failure> {
        let whole = self.whole_plan(budget)?;
        if !check(&whole).is_empty() {
            return Err(failed_check().into());
        }
        let mut thinning = Thinning::new(whole, budget);
        let count = erase.map(|erase| erase as usize);
        // Trying cases is slow, so it is kept for the few blocks that the other rules leave.
        let (stages, most): (&[Level], _) = match level {
            None => (&Level::ALL, count),
            Some(Level::Easy) => (&[Level::Easy], count),
            Some(Level::Medium) => (&[Level::Medium], None),
            Some(Level::Hard) => (&[Level::Medium, Level::Hard], None),
        };
        for &stage in stages {
            thinning.erase(stage, most.unwrap_or(usize::MAX), self.random)?;
        }
        if let (Some(level), Some(count)) = (level, count) {
            thinning.restore(level, count, self.random)?;
        }
        let is_as_asked = |effort: &Effort| {
            level.is_none_or(|level| level == effort.level())
                && count.map_or(!thinning.erased.is_empty(), |count| {
                    count == thinning.erased.len()
                })
        };
        let effort = thinning.effort()?.filter(is_as_asked);
        let Thinning {
            plan, mut erased, ..
        } = thinning;
        erased.sort_unstable();
        Ok(effort.map(|effort| {
            let mut puzzle = Puzzle::new(plan, erased.clone()).with_fewest(erased);
            puzzle.level = Some(effort.level());
            (puzzle, effort)
        }))
    }
}

/// The least of a plan's images under turning and mirroring, with both cities alike.
fn form(plan: &Plan) -> Vec<u8> {
    const CITY: u8 = 0b1_0000;
    let size = plan.size();
    let image = |motion: Motion| {
        let mut cells = vec![0; plan.cells().len()];
        for (at, cell) in size.positions().zip(plan.cells()) {
            let moved = motion.cell(size, at);
            let towards = |next: Position| {
                Side::ALL
                    .into_iter()
                    .find(|side| side.neighbour(moved, size) == Some(motion.cell(size, next)))
            };
            let sides =
                Side::among(cell.openings()).filter_map(|side| towards(side.neighbour(at, size)?));
            cells[size.index(moved)] =
                sides.map(Side::bit).sum::<u8>() + CITY * u8::from(cell.city().is_some());
        }
        cells
    };
    Motion::all(size).map(image).min().unwrap_or_default()
}
