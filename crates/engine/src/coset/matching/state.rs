//! The graph, and the regions that flood it.
//!
//! Distances are in half edges, so that two regions always meet at a whole number. The odd nodes
//! are the *sources*, numbered from 0. Region `i` and cluster `i` both start as source `i` alone.

use std::collections::VecDeque;

use super::lists::Lists;
use crate::algebra::Sparse;

/// No node, region, cluster or path. As the far end of an edge or a link, it is the boundary.
pub(super) const NONE: u32 = u32::MAX;
pub(super) const EDGE_LENGTH: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: u32,
    pub(super) cell: u32,
}

pub(super) struct Graph {
    /// Where each node's edges start, and then where the last one's end.
    starts: Vec<u32>,
    edges: Vec<Edge>,
}

impl Graph {
    pub(super) fn new(system: &Sparse) -> Option<Self> {
        if (0..system.unknowns() as u32).any(|cell| system.equations_of(cell).len() > 2) {
            return None;
        }
        let (members, mut starts, mut edges) = (system.transposed(), vec![0], Vec::new());
        for node in 0..system.equations() as u32 {
            edges.extend(members.equations_of(node).iter().map(|&cell| {
                let other = system.equations_of(cell).iter().find(|&&end| end != node);
                let to = other.copied().unwrap_or(NONE);
                Edge { to, cell }
            }));
            starts.push(edges.len() as u32);
        }
        Some(Self { starts, edges })
    }

    pub(super) fn edges_of(&self, node: u32) -> &[Edge] {
        let node = node as usize;
        &self.edges[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}

/// A shortest path between two sources whose regions touch.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) path: u32,
}

impl Link {
    pub(super) fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            ..self
        }
    }
}

/// A cell and two shorter paths, of which any may be missing.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub(super) cell: u32,
    pub(super) parts: [u32; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The cluster that covers it, the source that it was reached from, and the way from there.
    pub(super) cluster: u32,
    pub(super) source: u32,
    pub(super) path: u32,
    /// Added to its cluster's level, this is how far the cluster reaches past it.
    pub(super) offset: i32,
    /// The node that the same region covered before it.
    pub(super) earlier: u32,
    /// The last time for which it was queued, and the cluster whose waiting list holds it.
    pub(super) due: i32,
    pub(super) waits_for: u32,
}

/// The area around one source, or a *blossom*: the area around an odd cycle of touching regions.
pub(super) struct Region {
    /// The cluster that it is or was the outermost region of, and that cluster's level at its birth.
    pub(super) cluster: u32,
    pub(super) first_level: i32,
    pub(super) blossom: u32,
    /// The last node that it covered itself.
    pub(super) last: u32,
    /// The regions of a blossom, each with its link to the next.
    pub(super) cycle: Vec<(u32, Link)>,
}

/// An outermost region with all that is inside it. It grows, stands or shrinks as one.
#[derive(Clone, Copy)]
pub(super) struct Cluster {
    pub(super) region: u32,
    pub(super) sources: u32,
    /// Its level is `base + slope * time`. The slope is 1 or -1 in a tree, and otherwise 0.
    pub(super) base: i32,
    pub(super) slope: i32,
    pub(super) mate: Option<Link>,
    /// The alternating tree that it is in, and while it shrinks, the link towards the root.
    pub(super) tree: u32,
    pub(super) parent: Option<Link>,
    /// The last time for which it was queued to shrink.
    pub(super) due: i32,
    /// The last blossom whose search for a common ancestor came by.
    pub(super) visited_by: u32,
}

pub(super) struct Flood<'a> {
    pub(super) graph: &'a Graph,
    pub(super) nodes: Vec<Node>,
    /// The node of each source.
    pub(super) sources: Vec<u32>,
    pub(super) regions: Vec<Region>,
    pub(super) clusters: Vec<Cluster>,
    pub(super) paths: Vec<Path>,
    /// For each tree, the clusters that have joined it. Some may have left again.
    pub(super) members: Lists,
    /// For each cluster, the nodes to look at again when its slope rises.
    pub(super) waiting: Lists,
    /// The nodes to look at, and the clusters to shrink: at this time, and at the next.
    pub(super) growing: [VecDeque<u32>; 2],
    pub(super) shrinking: [VecDeque<u32>; 2],
    pub(super) time: i32,
    /// The number of trees, which is that of the unmatched clusters.
    pub(super) trees: usize,
    /// The sum of all regions' widths.
    pub(super) widths: u64,
}

impl<'a> Flood<'a> {
    pub(super) fn new(graph: &'a Graph, parities: &[u8]) -> Self {
        let odd = (0..).zip(parities).filter(|&(_, &parity)| parity == 1);
        let sources: Vec<u32> = odd.map(|(node, _)| node).collect();
        let uncovered = Node {
            cluster: NONE,
            source: NONE,
            path: NONE,
            offset: 0,
            earlier: NONE,
            due: 0,
            waits_for: NONE,
        };
        let (mut nodes, mut members) = (vec![uncovered; parities.len()], Lists::new(sources.len()));
        for (source, &node) in (0..).zip(&sources) {
            let node = &mut nodes[node as usize];
            (node.cluster, node.source) = (source, source);
            members.push(source, source);
        }
        let region = |(cluster, &last)| Region {
            cluster,
            first_level: 0,
            blossom: NONE,
            last,
            cycle: Vec::new(),
        };
        let cluster = |source| Cluster {
            region: source,
            sources: 1,
            base: 0,
            slope: 1,
            mate: None,
            tree: source,
            parent: None,
            due: 0,
            visited_by: NONE,
        };
        Self {
            graph,
            nodes,
            regions: (0..).zip(&sources).map(region).collect(),
            clusters: (0..sources.len() as u32).map(cluster).collect(),
            paths: Vec::with_capacity(4 * sources.len()),
            members,
            waiting: Lists::new(sources.len()),
            growing: [VecDeque::new(), sources.clone().into()],
            shrinking: Default::default(),
            time: 0,
            trees: sources.len(),
            widths: 0,
            sources,
        }
    }

    /// No solution is lighter, even if the flood was stopped.
    pub(super) fn lower_bound(&self) -> u64 {
        self.widths.div_ceil(EDGE_LENGTH as u64)
    }

    pub(super) fn cluster(&mut self, cluster: u32) -> &mut Cluster {
        &mut self.clusters[cluster as usize]
    }

    pub(super) fn cluster_of(&self, source: u32) -> u32 {
        self.nodes[self.sources[source as usize] as usize].cluster
    }

    pub(super) fn level(&self, cluster: u32) -> i32 {
        let Cluster { base, slope, .. } = self.clusters[cluster as usize];
        base + slope * self.time
    }

    /// How far past a covered node its cluster reaches.
    pub(super) fn reach(&self, node: &Node) -> i32 {
        self.level(node.cluster) + node.offset
    }

    pub(super) fn new_path(&mut self, cell: u32, parts: [u32; 2]) -> u32 {
        self.paths.push(Path { cell, parts });
        self.paths.len() as u32 - 1
    }

    /// Makes a cluster grow, stand or shrink from now on, as a member of `tree` or of none.
    pub(super) fn set_slope(&mut self, id: u32, slope: i32, tree: u32) {
        let (base, cluster) = (self.level(id) - slope * self.time, self.cluster(id));
        let (rises, joins) = (slope > cluster.slope, tree != cluster.tree);
        (cluster.base, cluster.slope, cluster.tree) = (base, slope, tree);
        if joins && tree != NONE {
            self.members.push(tree, id);
        }
        if slope < 0 {
            self.shrinking[0].push_back(id);
        }
        if rises {
            self.wake(id);
        }
    }

    /// Queues the nodes that wait for a cluster.
    pub(super) fn wake(&mut self, cluster: u32) {
        while let Some(id) = self.waiting.pop(cluster) {
            let node = &mut self.nodes[id as usize];
            if node.waits_for == cluster {
                node.waits_for = NONE;
            }
            self.growing[0].push_back(id);
        }
    }

    /// Queues a node and its neighbours, after a change of the cluster that covers it.
    pub(super) fn queue_around(&mut self, node: u32) {
        let ends = self.graph.edges_of(node).iter().map(|edge| edge.to);
        self.growing[0].extend(ends.filter(|&end| end != NONE).chain([node]));
    }
}
