//! Improves an answer that cannot be proven, by weighing every solution in a random subspace.

use super::Minimum;
use super::code::Code;
use super::information_sets::systematic;
use super::walsh_hadamard::{self, Scope};

use crate::random::Random;
use crate::search::{Budget, Stop};

/// The dimension of a subspace: a few hundredths of a second on a small board.
const DIMENSION: usize = 27;

/// A rough number of nanoseconds for one sample.
pub(super) fn cost(code: &Code) -> f64 {
    (1 << DIMENSION) as f64 * 0.2 + code.words() as f64 * 4000.0
}

/// Tries one subspace. It keeps many random cells unpressed, and every other time these are cells
/// that the best solution leaves unpressed too, so the subspace lies close to it.
pub(super) fn sample(
    code: &Code,
    random: &mut Random,
    least: &mut Minimum,
    budget: &Budget,
) -> Result<(), Stop> {
    let (cells, dimension) = (code.start.capacity(), code.dimension());
    let mut subspace = if code.is_quick_to_eliminate() {
        let close = random.chance(1, 2);
        let draw = |_| random.below(cells);
        let mut cells: Vec<_> = (0..16 * dimension).map(draw).collect();
        cells.sort_by_key(|&cell| close && least.word.get(cell));
        systematic(code.clone(), &cells, budget)?
    } else {
        let basis = (0..DIMENSION).map(|_| code.basis[random.below(dimension)].clone());
        Code {
            start: least.word.clone(),
            basis: basis.collect(),
        }
    };
    random.shuffle(&mut subspace.basis);
    // Fewer dimensions mean fewer distinct columns, which a very large board needs to fit.
    subspace
        .basis
        .truncate(if cells > 1 << 22 { 20 } else { DIMENSION });
    walsh_hadamard::search(&subspace, Scope::Sample, least, budget)
}
