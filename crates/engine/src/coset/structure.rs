//! What a caller can tell about a code beyond its words. It changes only how long a search takes.

use crate::algebra::{Partition, Sparse, Word};

/// Guesses at the build of a binary code. Each is tested before a proof rests on it.
pub trait Structure: Sync {
    /// Sparse parity checks whose kernel is exactly the code, with an unknown for each cell.
    fn checks(&self) -> Option<&Sparse> {
        None
    }

    /// Sets of cells that may each depend on few of the code's dimensions, and together are all.
    fn classes(&self) -> Vec<Word> {
        Vec::new()
    }

    /// Ever coarser partitions of the cells into blocks of low rank, as a label for each cell.
    fn partitions(&self) -> Vec<Vec<u32>> {
        Vec::new()
    }

    /// The size of a group of permutations of the cells. Number 0 is the identity.
    fn motions(&self) -> usize {
        1
    }

    fn moved(&self, _motion: usize, word: &Word) -> Word {
        word.clone()
    }
}

/// Knows nothing.
impl Structure for () {}

/// The sets of `support` that the Gram matrix AᵀA of the checks connects, if there are few.
///
/// A word of the code is in the kernel of AᵀA too, and so is its piece in each set. A set therefore
/// has no more rank than its own block of that matrix has nullity.
pub(super) fn gram_components(checks: &Sparse, support: &Word, most: usize) -> Vec<Word> {
    const MOST_WORK: usize = 1 << 26;
    let members = checks.transposed();
    let sizes = (0..checks.equations() as u32).map(|check| members.equations_of(check).len());
    if sizes
        .map(|size| size.saturating_mul(size))
        .fold(0, usize::saturating_add)
        > MOST_WORK
    {
        return Vec::new();
    }
    let (mut partition, mut met) = (Partition::new(checks.unknowns()), Vec::<u32>::new());
    for cell in 0..checks.unknowns() as u32 {
        met.clear();
        met.extend(
            checks
                .equations_of(cell)
                .iter()
                .flat_map(|&check| members.equations_of(check)),
        );
        met.sort_unstable();
        for same in met.chunk_by(u32::eq).filter(|same| same.len() % 2 == 1) {
            partition.merge(cell, same[0]);
        }
    }
    let mut sets = std::collections::BTreeMap::new();
    for cell in support.ones() {
        let set = sets.entry(partition.find(cell as u32));
        set.or_insert_with(|| Word::zeros(support.capacity()))
            .set(cell, true);
        if sets.len() > most {
            return Vec::new();
        }
    }
    sets.into_values().collect()
}
