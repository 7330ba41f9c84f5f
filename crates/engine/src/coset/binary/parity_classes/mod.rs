//! The lightest word of a code that splits into four classes of cells, in about the square root of
//! the transform's time. It is a meet-in-the-middle search: the argument of Brouwer and Zimmermann
//! for disjoint information sets, with the weight of whole classes in place of single cells.
//! `docs/lights-algorithms.md` works through an example.
//!
//! On a plain board, take the cells by (row mod 2, column mod 2). The presses in one class depend
//! on only about half of `z`, and are called a *half*. Any two classes together all but fix `z`.
//!
//! The plain method, and why it is right:
//!
//! 1. Sort the weights of a word's four halves: `a <= b <= c <= d`. It weighs at least `a + 3b`.
//! 2. Visit every pair of halves, of any two classes, with `a <= b` and `a + 3b` below a bar, and
//!    weigh the words that it fixes.
//! 3. An unseen word weighs at least the bar. Raise the bar until it passes the best seen.
//!
//! Classes differ in size, so each weight is measured from a level of its own class: see [`pairs`].
//! What each file adds:
//!
//! | File | Saves |
//! |---|---|
//! | [`class`], [`tail`] | One transform weighs all halves of a class, and only the light ones are kept |
//! | [`filter`] | A light word is light in one of the other two classes too, which a Bloom filter tests |
//! | [`side`] | The filter's hash is linear, so that of a pair is the sum of two stored ones |
//! | [`symmetry`] | Of a half and its mirror images, one is visited |

mod class;
mod filter;
mod grouping;
mod pairs;
mod side;
mod symmetry;
mod tables;
mod tail;
mod visit;
mod weigher;

use class::Class;
use filter::Filters;
use pairs::Pairs;
use symmetry::Symmetry;
use tables::Tables;
use tail::Tail;
use weigher::Weigher;

use super::Minimum;
use super::code::Code;
use super::leader::Leader;
use crate::coset::Structure;
use crate::coset::structure::gram_components;
use crate::search::{Budget, Stop, collect_tasks, key};
use crate::simd::Transform;

/// A listed half in each class, with its share of the filters and of the sides that are in use.
const BYTES_PER_HALF: u64 = 220;

/// Longer tails are slow to sort and to store, so they wait until they are known to be needed.
const MOST_GUESSED_HALVES: u64 = 1 << 25;

/// Moving a longer tail would keep the search from the clock for too long.
const MOST_HALVES: u64 = 1 << 27;

/// A code that splits.
pub(super) struct ParityClasses<'a> {
    code: &'a Code,
    classes: Vec<Class>,
    symmetries: Vec<Symmetry>,
}

impl<'a> ParityClasses<'a> {
    /// The split of a reduced code, if its ranks allow one within the memory budget.
    ///
    /// The code must press nothing outside its support, as holds for each of its parts.
    pub(super) fn new(
        code: &'a Code,
        structure: &dyn Structure,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let dimension = code.dimension();
        let fits = 4 * Weigher::bytes(dimension / 2, code.words()) <= budget.memory() / 4;
        if dimension > 2 * grouping::MOST_RANK || !fits {
            return Ok(None);
        }
        let support = code.support();
        let mut pieces = grouping::into_four(code, &support, structure.classes(), budget)?;
        if let (None, Some(checks)) = (&pieces, structure.checks()) {
            let sets = gram_components(checks, &support, grouping::MOST_SETS);
            pieces = grouping::into_four(code, &support, sets, budget)?;
        }
        let Some(pieces) = pieces else {
            return Ok(None);
        };
        let cells: Vec<_> = pieces.iter().map(|piece| &piece.cells).collect();
        let symmetries = Symmetry::all(code, structure, &cells, budget)?;
        let classes = collect_tasks(4, budget, |class| {
            let piece = &pieces[class];
            let keeping: Vec<_> = symmetries
                .iter()
                .filter(|symmetry| symmetry.classes[class] == class)
                .collect();
            let weigher = |lift: &_| Weigher::new(code, &piece.cells, piece.span.len(), lift);
            Ok(Class::new(
                piece.spectrum.clone(),
                &piece.span,
                &keeping,
                dimension,
                weigher,
            ))
        })?;
        Ok(Some(Self {
            code,
            classes,
            symmetries,
        }))
    }

    /// A rough number of nanoseconds until the search gives good bounds: one scan of each class.
    pub(super) fn cost(&self) -> f64 {
        let scanned = |class: &Class| (class.rank() as f64).exp2() * class.leading_share();
        1e6 + Transform::NANOSECONDS_PER_SCORE * self.classes.iter().map(scanned).sum::<f64>()
    }

    /// Proves `least`, unless the tails that this needs would outgrow the memory budget.
    pub(super) fn search(&self, least: &mut Minimum, budget: &Budget) -> Result<(), Stop> {
        // By the normal distribution, this is about twice what a random code needs.
        let typical = (0.3 * self.code.dimension() as f64 - 0.3).exp2() as u64;
        // With longer tails than this, visiting their pairs is slower than the plain transform.
        let worthwhile = 1 << (self.code.dimension() / 2 - 1);
        let most = (budget.memory() / BYTES_PER_HALF)
            .min(MOST_HALVES)
            .min(worthwhile);
        self.search_from(typical.min(MOST_GUESSED_HALVES), most, least, budget)
    }

    /// Starts with tails of `halves`, and lengthens them up to `most` while they are too short.
    ///
    /// They are deepened all alike, and only as far as a proof needs. That leaves every pair's floor
    /// as it was, and a new pair's floor is at least the old reach, so no pair is visited twice.
    pub(super) fn search_from(
        &self,
        mut halves: u64,
        most: u64,
        least: &mut Minimum,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let mut depths = std::array::from_fn(|class| self.classes[class].spectrum.cells + 1);
        let mut visited_below = None;
        loop {
            let tables = self.tables(halves.min(most) as usize, depths, budget)?;
            // A tail that had no room for its depth has moved the floors.
            let bar = visited_below.filter(|_| tables.depths() == depths);
            let leader = Leader::after(self.code, least, budget);
            let finished = self.raise_bar(&tables, bar, &leader, least, budget);
            leader.settle(self.code, 0, least);
            finished?;
            if least.proven || halves >= most {
                return Ok(());
            }
            let deeper = (least.count + 1).saturating_sub(tables.reach()).div_ceil(3);
            depths = tables.depths().map(|depth| depth + deeper);
            visited_below = Some(tables.reach());
            halves *= 8;
        }
    }

    /// An earlier class, and a symmetry that carries it onto this one.
    fn source_of(&self, class: usize) -> Option<(usize, &Symmetry)> {
        self.symmetries.iter().find_map(|symmetry| {
            Some((
                (0..class).find(|&from| symmetry.classes[from] == class)?,
                symmetry,
            ))
        })
    }

    fn tables(&self, halves: usize, depths: [u64; 4], budget: &Budget) -> Result<Tables<'_>, Stop> {
        let mut tails: Vec<Tail> = Vec::new();
        for (number, class) in self.classes.iter().enumerate() {
            let tail = match self.source_of(number) {
                Some((from, symmetry)) => tails[from].carried(&self.classes[from], symmetry, class),
                None => Tail::scan(
                    class,
                    halves,
                    depths[number],
                    key(("tail", self.code, number, class.basis.vectors(), halves)),
                    budget,
                )?,
            };
            budget.check()?;
            tails.push(tail);
        }
        let filters = collect_tasks(4, budget, |class| {
            Filters::new(&self.classes[class], &tails[class], budget)
        })?;
        Ok(Tables {
            dimension: self.code.dimension(),
            classes: &self.classes,
            symmetries: &self.symmetries,
            tails,
            filters,
        })
    }

    /// Visits pairs until `least` is proven, or the tails turn out to be too short for that.
    fn raise_bar(
        &self,
        tables: &Tables<'_>,
        visited_below: Option<u64>,
        leader: &Leader<'_>,
        least: &mut Minimum,
        budget: &Budget,
    ) -> Result<(), Stop> {
        // A word has an image whose lightest half lies in the first class of its orbit.
        let firsts = (0..4).filter(|&class| self.source_of(class).is_none());
        let orders: Vec<_> = firsts
            .flat_map(|first| (1..4).map(move |flip| [first, first ^ flip]))
            .collect();
        let all_pairs = collect_tasks(orders.len(), budget, |order| {
            Ok(Pairs::new(tables, orders[order]))
        })?;
        let (name, reach) = (key((leader.key, tables.key())), tables.reach());
        let step = self.classes[0].spectrum.deviation().ceil() as u64;
        let lowest = || all_pairs.iter().map(Pairs::lowest_floor).min().unwrap_or(0);
        let noted = budget.recall(name).map(|noted| noted[0]);
        let mut bar = noted.or(visited_below).unwrap_or_else(lowest);
        loop {
            leader.settle(self.code, bar.min(reach), least);
            let next = (bar + step).min(leader.weight() + 1).min(reach);
            if next <= bar {
                return Ok(());
            }
            all_pairs
                .iter()
                .try_for_each(|pairs| pairs.visit(&(bar..next), name, leader, budget))?;
            bar = next;
            budget.note(name, || vec![bar]);
        }
    }
}
