//! An order of the cells that keeps few checks open at once.

use super::check::Check;

/// The starts that are tried: checks of few cells lie on the rim.
const STARTS: usize = 6;
/// An order this wide is of no use, so it is not finished.
const HOPELESS: usize = 160;

pub(super) struct Order {
    pub(super) cells: Vec<usize>,
    /// For each cell, its place in `cells`.
    pub(super) steps: Vec<usize>,
    /// The most checks that are open at once.
    pub(super) width: usize,
}

impl Order {
    /// The narrowest of the given order and a few greedy ones.
    pub(super) fn find(checks: &[Check], cells: usize) -> Self {
        let mut checks_of = vec![Vec::new(); cells];
        for (index, check) in checks.iter().enumerate() {
            check
                .cells
                .iter()
                .for_each(|&cell| checks_of[cell].push(index));
        }
        let mut starts: Vec<usize> = (0..checks.len()).collect();
        starts.sort_by_key(|&check| checks[check].cells.len());
        let greedy = (0..STARTS.min(starts.len()))
            .filter_map(|first| greedy(checks, &checks_of, &starts, first));
        let orders = greedy
            .chain([(0..cells).collect()])
            .map(|cells| Self::of(cells, checks));
        let cost = |order: &Self| {
            order
                .open_counts(checks)
                .iter()
                .map(|&open| (open as f64 / 3.0).exp2())
                .sum::<f64>()
        };
        orders
            .map(|order| (cost(&order), order))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .expect("the given order is one")
            .1
    }

    fn of(cells: Vec<usize>, checks: &[Check]) -> Self {
        let mut steps = vec![0; cells.len()];
        cells
            .iter()
            .enumerate()
            .for_each(|(step, &cell)| steps[cell] = step);
        let mut order = Self {
            cells,
            steps,
            width: 0,
        };
        order.width = order.open_counts(checks).into_iter().max().unwrap_or(0);
        order
    }

    /// The steps at which a check is open, its first and last included.
    pub(super) fn span(&self, check: &Check) -> std::ops::Range<usize> {
        let steps = check.cells.iter().map(|&cell| self.steps[cell]);
        steps.clone().min().unwrap_or(0)..steps.max().map_or(0, |last| last + 1)
    }

    pub(super) fn open_counts(&self, checks: &[Check]) -> Vec<usize> {
        let mut changes = vec![0_isize; self.cells.len() + 1];
        for span in checks.iter().map(|check| self.span(check)) {
            changes[span.start] += 1;
            changes[span.end] -= 1;
        }
        let running = changes.into_iter().scan(0, |open, change| {
            *open += change;
            Some(*open as usize)
        });
        running.collect()
    }
}

/// Finishes next the open check that opens the fewest others, and of those the oldest.
fn greedy(
    checks: &[Check],
    checks_of: &[Vec<usize>],
    starts: &[usize],
    first: usize,
) -> Option<Vec<usize>> {
    let (mut placed, mut begun) = (vec![false; checks_of.len()], vec![false; checks.len()]);
    let (mut order, mut open, mut fresh) = (Vec::new(), Vec::<usize>::new(), Vec::new());
    let mut starts = starts[first..].iter().chain(starts).copied();
    loop {
        let opened_by = |&&check: &&usize| {
            fresh.clear();
            let cells = checks[check].cells.iter().filter(|&&cell| !placed[cell]);
            fresh.extend(
                cells
                    .flat_map(|&cell| &checks_of[cell])
                    .filter(|&&other| !begun[other]),
            );
            fresh.sort_unstable();
            fresh.chunk_by(|a: &usize, b| a == b).count()
        };
        let next = open.iter().min_by_key(opened_by).copied();
        let Some(next) = next.or_else(|| starts.find(|&check| !begun[check])) else {
            order.extend((0..placed.len()).filter(|&cell| !placed[cell]));
            return Some(order);
        };
        for &cell in &checks[next].cells {
            if !std::mem::replace(&mut placed[cell], true) {
                order.push(cell);
                open.extend(
                    checks_of[cell]
                        .iter()
                        .filter(|&&other| !std::mem::replace(&mut begun[other], true)),
                );
            }
        }
        open.retain(|&check| checks[check].cells.iter().any(|&cell| !placed[cell]));
        if open.len() > HOPELESS {
            return None;
        }
    }
}
