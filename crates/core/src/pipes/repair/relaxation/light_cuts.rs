//! Finding sets of vertices that are only lightly tied to the rest of a weighted graph.
//!
//! A set grows from a seed by the vertex that is tied to it most heavily, as in Stoer and Wagner's
//! search for a minimum cut. It may miss a light cut, which costs only some of the bound.

use std::collections::BinaryHeap;

use crate::search::{Budget, Stop};

/// A vertex that is in no set.
pub(super) const OUTSIDE: u32 = u32::MAX;
/// The weight of an edge that is wholly there.
const WHOLE: i32 = 1 << 10;
/// A cut must be lighter than its limit by this much to be worth a constraint.
const MARGIN: i32 = WHOLE / 16;
/// Larger sets are slow to find, and add little.
const LARGEST_SET: usize = 120;

pub(super) struct Graph {
    /// For each vertex, its neighbours and the weights of the edges to them.
    edges: Vec<Vec<(u32, i32)>>,
}

impl Graph {
    pub(super) fn new(vertices: usize) -> Self {
        Self {
            edges: vec![Vec::new(); vertices],
        }
    }

    pub(super) fn join(&mut self, one: u32, other: u32, weight: f32) {
        let weight = (weight * WHOLE as f32) as i32;
        for (from, to) in [(one, other), (other, one)] {
            if weight > 0 && from != to && from != OUTSIDE {
                self.edges[from as usize].push((to, weight));
            }
        }
    }

    /// Sorted sets whose edges to the rest weigh less than `limit`. With `is_odd`, each has an odd
    /// number of odd vertices.
    pub(super) fn light_sets(
        &self,
        seeds: impl Iterator<Item = u32>,
        limit: i32,
        is_odd: Option<&[bool]>,
        budget: &Budget,
    ) -> Result<Vec<Vec<u32>>, Stop> {
        const INSIDE: i32 = -1;
        let mut ties = vec![0; self.edges.len()];
        let (mut is_covered, mut sets) = (vec![false; self.edges.len()], Vec::new());
        for seed in seeds {
            if is_covered[seed as usize] {
                continue;
            }
            budget.check()?;
            let (mut set, mut queue) = (Vec::new(), BinaryHeap::from([(0, seed)]));
            let (mut cut, mut is_set_odd) = (0, false);
            let (mut lightest, mut length) = (limit * WHOLE - MARGIN, 0);
            while let Some((tie, vertex)) = queue.pop()
                && set.len() < LARGEST_SET
            {
                if tie != ties[vertex as usize] {
                    continue;
                }
                ties[vertex as usize] = INSIDE;
                set.push(vertex);
                cut -= 2 * tie;
                for &(next, weight) in &self.edges[vertex as usize] {
                    cut += weight;
                    if let Some(tie) = ties.get_mut(next as usize).filter(|tie| **tie != INSIDE) {
                        *tie += weight;
                        queue.push((*tie, next));
                    }
                }
                is_set_odd = is_odd.is_none_or(|is_odd| is_set_odd != is_odd[vertex as usize]);
                if is_set_odd && cut < lightest {
                    (lightest, length) = (cut - MARGIN, set.len());
                }
            }
            for &vertex in &set {
                ties[vertex as usize] = 0;
                let neighbours = self.edges[vertex as usize].iter();
                for &(next, _) in neighbours.filter(|&&(next, _)| next != OUTSIDE) {
                    ties[next as usize] = 0;
                }
            }
            set.truncate(length);
            set.sort_unstable();
            for &vertex in &set {
                is_covered[vertex as usize] = true;
            }
            sets.push(set);
        }
        sets.retain(|set| !set.is_empty());
        sets.sort_unstable();
        sets.dedup();
        Ok(sets)
    }
}
