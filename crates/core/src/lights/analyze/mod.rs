//! What is true of all the boards of one game.

mod census;
mod dimensions;
mod groups;
mod polynomials;
mod table;
#[cfg(test)]
mod tests;
mod worst_case;

use gridmend_messages::{Diagnostic, message};
use serde::{Deserialize, Serialize};

pub(super) use census::{Census, Table};
pub(super) use dimensions::{Dimensions, dimensions};

use super::abort::Abort;
use super::game::Method;
use super::lit_only::{self, Moves};
use super::{Board, Game, Target, Wrap, chasing, elimination, rooks};
use crate::grid::Grid;
use crate::limits;
use crate::search::{Budget, Stop};

/// Up to so many cells, every board is visited when only lit lights may be pressed.
const MOST_LIT_ONLY_CELLS: u64 = 25;

/// What is wanted of [`Game::analyze`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AnalyzeOptions {
    /// Also give up to so many independent press patterns that change nothing.
    pub quiet_patterns: Option<usize>,
}

/// Facts about all the boards of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Analyzed"))]
#[non_exhaustive]
pub struct Analysis {
    /// The number of independent press patterns that change nothing.
    pub nullity: usize,
    /// The share of boards that can be solved, such as `1/4` or `1/2^9086`.
    pub solvable_share: String,
    /// The most presses that a solvable board needs, if its two bounds meet.
    pub worst_case: Option<u64>,
    /// Some board needs this many presses or more.
    pub worst_case_at_least: u64,
    /// No board needs more presses than this.
    pub worst_case_at_most: u64,
    /// For small games, a board that needs exactly `worst_case_at_least` presses.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Vec<Option<u8>>>>"))]
    pub hardest: Option<Board>,
    /// For small games, the number of boards that need just 0, 1, 2, ... presses.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<f64>>"))]
    pub distribution: Option<Vec<u128>>,
    /// The patterns that were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, as = "Option<Vec<Vec<Vec<u8>>>>"))]
    pub quiet_patterns: Option<Vec<Grid>>,
    /// Why the bounds are apart or something is missing, if more time or memory might mend that.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub stop: Option<Stop>,
    /// Whether it stopped in the middle of counting the boards, and not just in narrowing the bounds.
    #[serde(skip)]
    pub is_cut_short: bool,
}

impl Analysis {
    fn of(dimensions: &Dimensions) -> Self {
        let (at_least, at_most) = dimensions.worst_case_bounds();
        Self {
            nullity: dimensions.nullity,
            solvable_share: dimensions.one_in.reciprocal(),
            worst_case: (at_least == at_most).then_some(at_most),
            worst_case_at_least: at_least,
            worst_case_at_most: at_most,
            hardest: None,
            distribution: None,
            quiet_patterns: None,
            stop: None,
            is_cut_short: false,
        }
    }

    fn set_worst_case(&mut self, at_least: u64, at_most: u64, hardest: Option<Board>) {
        self.hardest = hardest.filter(|_| at_least >= self.worst_case_at_least);
        self.worst_case_at_least = at_least.max(self.worst_case_at_least);
        self.worst_case_at_most = at_most;
        self.worst_case = (self.worst_case_at_least == at_most).then_some(at_most);
    }
}

impl Game {
    /// Works out what is true of all the game's boards. The plain game may be larger than any board.
    ///
    /// If the budget ends before the nullity is known there is nothing to tell, and the error is the
    /// [`Stop`].
    ///
    /// ```
    /// use gridmend_core::lights::{Game, Rules};
    /// let game = Game::new("5x5".parse()?, Rules::default())?;
    /// let analysis = game.analyze(&Default::default(), &Default::default())?;
    /// assert_eq!((&*analysis.solvable_share, analysis.worst_case), ("1/4", Some(15)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze(
        &self,
        options: &AnalyzeOptions,
        budget: &Budget,
    ) -> Result<Analysis, Diagnostic> {
        let moves = (self.rules().is_lit_only())
            .then(|| Moves::of(self, self.dark_board(), budget))
            .transpose()?;
        if moves
            .as_ref()
            .is_some_and(|moves| !moves.is_usual() || *self.rules().target() == Target::Same)
        {
            return Err(message!("lit-only-analysis").into());
        }
        let mut analysis = Analysis::of(&dimensions(self, budget)?);
        // The patterns come first, since the worst case may take all the time that it is given.
        match options
            .quiet_patterns
            .map(|most| self.find_quiet_patterns(most, budget))
        {
            Some(Err(Abort::Stopped(stop))) => analysis.stop = Some(stop),
            patterns => analysis.quiet_patterns = patterns.transpose()?,
        }
        let mut counted = self.count_boards(&mut analysis, budget);
        if let Some(moves) = moves {
            (analysis.distribution, analysis.hardest) = (None, None);
            analysis.set_worst_case(0, 3 * analysis.worst_case_at_most, None);
            counted =
                counted.and_then(|()| self.count_lit_only_boards(&mut analysis, &moves, budget));
        }
        match counted {
            Err(Abort::Stopped(stop)) => {
                (analysis.stop, analysis.is_cut_short) = (Some(stop), true)
            }
            counted => counted?,
        }
        if analysis.distribution.is_none() {
            analysis.stop = analysis.stop.or(budget.check().err());
        }
        Ok(analysis)
    }

    fn count_boards(&self, analysis: &mut Analysis, budget: &Budget) -> Result<(), Abort> {
        let Some(census) = Census::new(self, analysis.nullity, budget)? else {
            return Ok(());
        };
        let parts = match census.tables(budget)? {
            Some(tables) => census
                .parts
                .iter()
                .zip(tables)
                .map(|(part, table)| worst_case::of_table(part, table))
                .collect(),
            None => worst_case::of_parts(&census.parts, budget),
        };
        let mut presses = vec![0; self.switches().cells() as usize];
        census
            .lone
            .iter()
            .for_each(|&switch| presses[switch] = (self.rules().colors() - 1) as u8);
        for (part, worst) in census.parts.iter().zip(&parts) {
            part.columns
                .iter()
                .zip(&worst.presses)
                .for_each(|(&switch, &times)| presses[switch] = times);
        }
        let at_least = census.lone_presses() + parts.iter().map(|part| part.at_least).sum::<u64>();
        let at_most = census.lone_presses() + parts.iter().map(|part| part.at_most).sum::<u64>();
        analysis.set_worst_case(
            at_least,
            at_most.min(analysis.worst_case_at_most),
            Some(self.solved_by(&presses)),
        );
        let boards: Option<Vec<_>> = parts.into_iter().map(|part| part.boards).collect();
        analysis.distribution = boards.and_then(|boards| census.distribution(boards));
        Ok(())
    }

    fn count_lit_only_boards(
        &self,
        analysis: &mut Analysis,
        moves: &Moves,
        budget: &Budget,
    ) -> Result<(), Abort> {
        let size = self.size();
        if let Some(moves) = moves
            .small()
            .filter(|_| size.cells() <= MOST_LIT_ONLY_CELLS)
        {
            let (boards, lit) = lit_only::depths(&moves, budget)?;
            let mut hardest = self.goal();
            crate::algebra::set_bits(lit)
                .for_each(|cell| hardest.set_light(size.position(cell), Some(1)));
            analysis.set_worst_case(
                boards.len() as u64 - 1,
                boards.len() as u64 - 1,
                Some(hardest),
            );
            analysis.distribution = Some(boards);
        }
        Ok(())
    }

    /// Up to `most` independent press patterns that change nothing. With `most` at the nullity or
    /// above, every such pattern is a sum of these.
    pub fn quiet_patterns(&self, most: usize, budget: &Budget) -> Result<Vec<Grid>, Diagnostic> {
        Ok(self.find_quiet_patterns(most, budget)?)
    }

    /// All the independent patterns that change nothing, each as a row with an entry for every column
    /// of the [`matrix`](Self::matrix).
    pub fn kernel(&self, budget: &Budget) -> Result<Vec<Vec<u8>>, Diagnostic> {
        let patterns = self.find_quiet_patterns(usize::MAX, budget)?;
        Abort::check_memory(
            self.switch_count().saturating_mul(patterns.len() as u64),
            budget,
        )?;
        let row = |values: Vec<u8>| self.switch_places().map(|place| values[place]).collect();
        Ok(patterns.iter().map(Grid::values).map(row).collect())
    }

    fn find_quiet_patterns(&self, most: usize, budget: &Budget) -> Result<Vec<Grid>, Abort> {
        let (size, shape) = (self.size(), self.switches());
        limits::CELLS.check(size.cells())?;
        let fits = |nullity: usize| {
            let bytes = shape.rows() as u64 * shape.columns().div_ceil(64) as u64 * 8;
            Abort::check_memory(bytes.saturating_mul(most.min(nullity) as u64), budget)
        };
        match self.method() {
            Method::Chasing => {
                fits(polynomials::nullity(size, Wrap::None, budget)?)?;
                Ok(chasing::quiet_patterns(size, most, budget)?
                    .into_iter()
                    .map(Grid::from_bits)
                    .collect())
            }
            Method::Rooks => {
                fits(rooks::nullity(size))?;
                rooks::quiet_patterns(size)
                    .take(most)
                    .map(|pattern| Ok(budget.check().map(|()| pattern)?))
                    .collect()
            }
            _ => {
                let space = elimination::kernel(self, budget)?;
                let held = match space.generator_count() {
                    redundant if redundant > space.nullity() => redundant,
                    nullity => nullity.min(most),
                };
                Abort::check_memory(shape.cells().saturating_mul(held as u64), budget)?;
                Ok(space
                    .basis(most, budget)?
                    .into_iter()
                    .map(|pattern| Grid::from_values(shape, pattern))
                    .collect())
            }
        }
    }
}
