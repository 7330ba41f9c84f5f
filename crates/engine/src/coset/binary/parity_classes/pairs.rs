//! The pairs of halves of two classes, as the lightest half of a word and the second lightest.
//!
//! A half *saves* what it weighs less than the depth of its tail, and "lighter" means "saves more".
//! If the first half saves `a` and the second `b`, then the other two save at most `b` each. So the
//! word weighs at least its *floor*: the four depths together, less `a + 3b`.

use std::ops::Range;

use super::side::{Partners, Side};
use super::tables::Tables;
use super::visit::{PAIRS_PER_CHECK, Pairing, Rectangle, Visit};
use crate::algebra::LinearMap;
use crate::coset::binary::leader::Leader;
use crate::search::{Budget, Pieces, Stop, collect_tasks, key};

/// With this many first halves, sorting the second ones costs next to nothing.
const FIRSTS_PER_RECTANGLE: usize = 1024;

pub(super) struct Pairs<'a> {
    /// The class of the lightest half, and that of the second lightest.
    order: [usize; 2],
    pairing: Pairing<'a>,
}

impl<'a> Pairs<'a> {
    pub(super) fn new(tables: &'a Tables<'a>, order: [usize; 2]) -> Self {
        let [first, second] = order.map(|class| &tables.classes[class]);
        let mut others = (0..4).filter(|class| !order.contains(class));
        let others = [0, 1].map(|_| others.next().expect("two classes are left"));
        // Coordinates for `z`: the first half, what the second adds, and what is still free.
        let mut basis = first.basis.clone();
        basis.extend(second.basis.vectors().iter().copied());
        let dual = basis.clone().dual(tables.dimension);
        let own = first.rank()..basis.len();
        let lift_of = |functional: &u128| {
            let place = own
                .clone()
                .find(|&place| basis.vectors()[place] == *functional);
            place.map_or(0, |place| dual[place])
        };
        let second_images: Vec<_> = second.basis.vectors().iter().map(lift_of).collect();
        let hash = |class: usize, z| {
            tables.filters[class]
                .hash
                .apply(tables.classes[class].half_of.apply(z))
        };
        let hashes = |z| hash(others[0], z) | hash(others[1], z) << 64;
        // The two lifts add up to a `z` with the second half exactly when their `shared` are equal.
        let side = |images: &[u128], own_bits: u128| {
            let lift = LinearMap::new(images);
            let shared = |bits| second.half_of.apply(lift.apply(bits)) ^ (bits & own_bits);
            Side {
                shared: LinearMap::from_fn(images.len(), shared),
                hashes: LinearMap::from_fn(images.len(), |bits| hashes(lift.apply(bits))),
                lift,
            }
        };
        let free = LinearMap::new(&dual[own.end..]);
        let completions = (0..1 << (tables.dimension - own.end)).map(|bits| free.apply(bits));
        let pairing = Pairing {
            tables,
            others,
            sides: [side(&dual[..own.start], 0), side(&second_images, u128::MAX)],
            completions: completions.map(|z| (z, hashes(z))).collect(),
        };
        Self { order, pairing }
    }

    /// The floor of a pair is this, plus its first weight and three times its second.
    fn base(&self) -> i64 {
        let tables = self.pairing.tables;
        let [first, second] = self.order.map(|class| tables.tails[class].depth as i64);
        tables.total_depth() as i64 - first - 3 * second
    }

    /// The second half weighs at least the first plus this. A tie goes to the lower class.
    fn lead(&self) -> i64 {
        let [first, second] = self
            .order
            .map(|class| self.pairing.tables.tails[class].depth as i64);
        second - first + i64::from(self.order[0] > self.order[1])
    }

    /// The least second weight that brings a pair's floor up to `floor`.
    fn second_weight(&self, first_weight: u64, floor: u64) -> i64 {
        (floor as i64 - self.base() - first_weight as i64 + 2).div_euclid(3)
    }

    pub(super) fn lowest_floor(&self) -> u64 {
        let [first, second] = self
            .order
            .map(|class| self.pairing.tables.tails[class].lightest() as i64);
        (self.base() + first + 3 * second).max(0) as u64
    }

    /// Visits the pairs of listed halves whose floor is in `floors`. A floor below 0 counts as 0.
    pub(super) fn visit(
        &self,
        floors: &Range<u64>,
        name: u64,
        leader: &Leader<'_>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let Pairing { tables, sides, .. } = &self.pairing;
        let [first, second] = self.order.map(|class| &tables.tails[class]);
        let heaviest_first = (floors.end as i64 - self.base() - 3 * self.lead()).div_euclid(4);
        let firsts = first.below(heaviest_first.max(0) as u64 + 1);
        let seconds = second.below(self.second_weight(first.lightest(), floors.end).max(0) as u64);
        let threads = if firsts.len() as u64 * seconds.len() as u64 > 16 * PAIRS_PER_CHECK as u64 {
            budget.threads()
        } else {
            1
        };
        let budget = &budget.clone().with_threads(threads);
        // Mirroring a word keeps its weight, so of a first half and its images, one will do.
        let firsts = sides[0].partners(
            firsts
                .iter()
                .filter(|half| tables.classes[self.order[0]].is_leading(half.bits)),
            budget,
        )?;
        // The heavy seconds go with few firsts, so they are made ready a stretch at a time, by any thread.
        let (light, heavy) = seconds.split_at(
            seconds
                .len()
                .min(16 * first.below(heaviest_first.max(0) as u64 + 1).len()),
        );
        let heavy: Vec<_> = heavy.chunks(light.len().max(1 << 14)).collect();
        let stretches = [&[light][..], &heavy].concat();
        let seconds = collect_tasks(stretches.len(), budget, |stretch| {
            sides[1].partners(stretches[stretch].iter(), budget)
        })?;
        let rectangles: Vec<_> = seconds
            .iter()
            .flat_map(|seconds| self.rectangles(&firsts, seconds, floors))
            .collect();
        let task = |visit: &mut Visit<'_>, task: u64| visit.rectangle(&rectangles[task as usize]);
        let pieces = Pieces::resume(key((name, self.order, floors)), budget);
        pieces.run(
            rectangles.len() as u64,
            budget,
            || Visit::new(&self.pairing, leader, budget),
            task,
            Vec::new,
        )
    }

    fn rectangles<'b>(
        &self,
        firsts: &'b [Partners],
        seconds: &'b [Partners],
        floors: &Range<u64>,
    ) -> Vec<Rectangle<'b>> {
        let mut rectangles = Vec::new();
        for (first, second) in firsts.iter().filter_map(|first| {
            Some((
                first,
                seconds
                    .iter()
                    .find(|second| second.shared == first.shared)?,
            ))
        }) {
            for (weight, run) in first.runs() {
                let visited = if floors.start == 0 {
                    0
                } else {
                    self.second_weight(weight, floors.start)
                };
                let places = second.count_below(visited.max(weight as i64 + self.lead()))
                    ..second.count_below(self.second_weight(weight, floors.end));
                for start in run
                    .clone()
                    .step_by(FIRSTS_PER_RECTANGLE)
                    .filter(|_| !places.is_empty())
                {
                    rectangles.push(Rectangle {
                        first: (first, start..run.end.min(start + FIRSTS_PER_RECTANGLE)),
                        second: (second, places.clone()),
                    });
                }
            }
        }
        rectangles
    }
}
