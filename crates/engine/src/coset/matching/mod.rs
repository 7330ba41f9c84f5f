//! The lightest solution modulo 2 when each cell is in at most two checks, by minimum-weight matching.
//!
//! Draw each check as a node and each cell as an edge; a cell in one check leads to the *boundary*.
//! A solution is a set of edges that meets just the *odd* nodes an odd number of times, so the
//! lightest one joins the odd nodes in pairs, or to the boundary, by shortest paths (Edmonds and
//! Johnson, "Matching, Euler tours and the Chinese postman", 1973).
//!
//! Edmonds' blossom algorithm finds the pairs. As in Higgott and Gidney's "Sparse Blossom" (2023),
//! it runs on the graph itself: a region floods outwards from each odd node until the regions
//! touch, so the work follows the odd nodes and not the size of the graph.
//!
//! The regions are also the proof. Each surrounds an odd number of odd nodes, so every solution
//! crosses it from the inside out, and no two overlap. Their widths therefore add up to a lower
//! bound, and the paths that are returned weigh exactly that.

mod blossoms;
mod flood;
mod lists;
mod state;
mod trees;

use state::{Edge, Flood, Graph, NONE};

use super::driver::Lightest;
use crate::algebra::{Sparse, total};
use crate::search::{Budget, Stop};

/// About the memory that a flood takes.
const BYTES_PER_NODE: u64 = 64;
const BYTES_PER_SOURCE: u64 = 256;

/// A system whose cells are the edges of a graph, ready for any right-hand side.
pub(super) struct Matching {
    graph: Graph,
    cells: usize,
    /// A spanning forest, breadth first: each node with the edge to its parent. The root of a
    /// component that does not reach the boundary has no edge, and its nodes follow it.
    forest: Vec<(u32, Option<Edge>)>,
}

impl Matching {
    /// `None` if some cell is in more than two checks. No cell may list a check twice.
    pub(super) fn new(system: &Sparse) -> Option<Self> {
        let graph = Graph::new(system)?;
        let nodes = 0..system.equations() as u32;
        let to_boundary = |node| {
            let edge = graph.edges_of(node).iter().find(|edge| edge.to == NONE)?;
            Some((node, Some(*edge)))
        };
        let mut forest: Vec<_> = nodes.clone().filter_map(to_boundary).collect();
        let mut seen = vec![false; system.equations()];
        for &(node, _) in &forest {
            seen[node as usize] = true;
        }
        let mut roots = nodes;
        for next in 0..system.equations() {
            if next == forest.len() {
                let root = roots.find(|&node| !seen[node as usize])?;
                seen[root as usize] = true;
                forest.push((root, None));
            }
            let (node, _) = forest[next];
            for &Edge { to, cell } in graph.edges_of(node) {
                if to != NONE && !std::mem::replace(&mut seen[to as usize], true) {
                    forest.push((to, Some(Edge { to: node, cell })));
                }
            }
        }
        Some(Self {
            graph,
            cells: system.unknowns(),
            forest,
        })
    }

    /// The rank of the system: the number of edges in the spanning forest.
    pub(super) fn rank(&self) -> usize {
        self.forest.iter().filter_map(|&(_, edge)| edge).count()
    }

    /// The solution that uses only the forest. If there is none, the error marks the checks of a
    /// component that has an odd number of odd nodes and no boundary.
    pub(super) fn any(&self, parities: &[u8]) -> Result<Vec<u8>, Vec<u8>> {
        let (mut left, mut word) = (parities.to_vec(), vec![0; self.cells]);
        let mut component_end = self.forest.len();
        for (place, &(node, edge)) in self.forest.iter().enumerate().rev() {
            let parity = left[node as usize];
            match edge {
                Some(Edge { to, cell }) => {
                    word[cell as usize] = parity;
                    if let Some(parent) = left.get_mut(to as usize) {
                        *parent ^= parity;
                    }
                }
                None if parity == 0 => component_end = place,
                None => {
                    let mut marked = vec![0; parities.len()];
                    for &(member, _) in &self.forest[place..component_end] {
                        marked[member as usize] = 1;
                    }
                    return Err(marked);
                }
            }
        }
        Ok(word)
    }

    /// The lightest solution. `any` is some solution, which stands if the budget runs out.
    pub(super) fn lightest(
        &self,
        parities: &[u8],
        any: Vec<u8>,
        budget: &Budget,
    ) -> Lightest<Vec<u8>> {
        let (nodes, sources) = (parities.len() as u64, total(parities));
        if let Err(stop) = budget.check_memory(BYTES_PER_NODE * nodes + BYTES_PER_SOURCE * sources)
        {
            let count = total(&any);
            return Lightest::unproven(any, count, sources.div_ceil(2), stop).proven_by_its_bound();
        }
        let mut flood = Flood::new(&self.graph, parities);
        let (word, stop) = match flood.run(budget) {
            Ok(()) => (flood.matched_cells(self.cells), Stop::GaveUp),
            Err(stop) => (any, stop),
        };
        let count = total(&word);
        Lightest::unproven(word, count, flood.lower_bound(), stop).proven_by_its_bound()
    }
}
