//! A first filling for a network that is too large to hand to the SAT solver whole.
//!
//! [`pair_ends`] gives every node an even number of openings, and [`join_rings`] then splices the
//! rings that this leaves. Both take about linear time, and neither proves anything. [`random_cover`]
//! does the same for a network in which no node may stay empty.

mod circuits;
mod flips;
mod rings;
mod tree;

pub(in crate::pipes) use flips::random_cover;
pub(super) use rings::join_rings;

use crate::Budget;
use crate::pipes::network::{Network, Point};
use crate::search::Stop;
use tree::Tree;

/// Fills `members`, which are whole regions, by joining each odd node to a near one.
///
/// The result may have rings. It says whether every node found a partner.
pub(super) fn pair_ends(
    network: &Network,
    members: &[u32],
    filling: &mut [u8],
    budget: &Budget,
) -> Result<bool, Stop> {
    for &node in members {
        filling[node as usize] = network.node(node).joined();
    }
    let is_odd = |node: u32, filling: &[u8]| {
        (filling[node as usize].count_ones() % 2 == 1) != network.node(node).is_city
    };
    let (mut tree, mut waiting) = (Tree::new(network), members.to_vec());
    // Near pairs go first, so that a far one does not take their partners.
    for reach in (0..).map(|round| 1 << round) {
        waiting.retain(|&node| is_odd(node, filling));
        if waiting.is_empty() {
            break;
        }
        for (step, &node) in waiting.iter().enumerate() {
            budget.pace(step)?;
            if !is_odd(node, filling) {
                continue;
            }
            let is_last = |tree: &Tree, other| tree.depth(other) > reach || is_odd(other, filling);
            let Some(last) = tree.grow(node, is_last, budget)? else {
                return Ok(false);
            };
            if tree.depth(last) <= reach {
                toggle(network, tree.way_back(last), filling);
            }
        }
    }
    Ok(true)
}

/// Joins those of these free borders that are not joined, and parts the others.
fn toggle(network: &Network, borders: impl IntoIterator<Item = Point>, sets: &mut [u8]) {
    for border in borders {
        for point in [border].into_iter().chain(network.across(border)) {
            sets[point.node() as usize] ^= point.side().bit();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pipes::check;
    use crate::pipes::pipe_ends::PipeEnds;
    use crate::pipes::repair::build::network_around;
    use crate::pipes::tests::winding;

    #[test]
    fn pairing_and_splicing_repair_most_plans() {
        let (budget, size) = (Budget::default(), "20x20".parse().unwrap());
        let (mut ringed, mut repaired) = (0, 0);
        for seed in 0..100 {
            let plan = winding(20, 150 + seed, seed);
            let pipes = PipeEnds::of(&plan, &budget).ok().unwrap();
            let network = network_around(&pipes, &[], usize::MAX, &budget).unwrap();
            let (all, mut filling) = (Vec::from_iter(network.numbers()), vec![0; network.len()]);
            if !pair_ends(&network, &all, &mut filling, &budget).unwrap() {
                continue;
            }
            let before = network.rings(&filling).len();
            let is_done = join_rings(&network, &mut filling, &budget).unwrap();
            let after = network.rings(&filling).len();
            assert_eq!(is_done, after == 0, "\n{plan}");
            let filled = plan.with_blocks(&network.placements(&filling, size));
            assert_eq!(check(&filled.unwrap()).is_empty(), is_done, "\n{plan}");
            ringed += u32::from(before > 0);
            repaired += u32::from(is_done);
        }
        assert!(ringed >= 80 && repaired >= 80, "{ringed}, {repaired}");
    }
}
