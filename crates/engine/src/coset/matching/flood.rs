//! Moves time on by half an edge, and finds the clusters that have come to touch.
//!
//! Only the nodes on the rim of a cluster are looked at. Those of a growing cluster are queued for
//! each time, and those of any other wait until it grows.

use super::state::{EDGE_LENGTH, Edge, Flood, Link, NONE, Node};
use crate::search::{Budget, Stop};

impl Flood<'_> {
    /// Floods until every cluster is matched. There must be a solution.
    pub(super) fn run(&mut self, budget: &Budget) -> Result<(), Stop> {
        let mut step = 0;
        while self.trees > 0 {
            step += 1;
            budget.pace(step)?;
            // Shrinking comes last, because a tree that finds a mate first needs no blossom.
            if let Some(node) = self.growing[0].pop_front() {
                self.look_around(node);
            } else if let Some(cluster) = self.shrinking[0].pop_front() {
                self.shrink(cluster);
            } else if self.growing[1].is_empty() {
                return Err(Stop::GaveUp);
            } else {
                // A tree has one more growing cluster than shrinking ones.
                self.widths += self.trees as u64;
                self.time += 1;
                self.growing.swap(0, 1);
                self.shrinking.swap(0, 1);
            }
        }
        Ok(())
    }

    /// Deals with whatever a node's cluster has reached along the node's edges.
    fn look_around(&mut self, id: u32) {
        if self.nodes[id as usize].cluster == NONE || self.waits(id) {
            return;
        }
        let (reach, mut is_on_rim) = (self.reach(&self.nodes[id as usize]), false);
        for &edge in self.graph.edges_of(id) {
            while let Some(link) = self.follow(id, reach, edge, &mut is_on_rim) {
                self.collide(link);
                if self.waits(id) {
                    return;
                }
            }
        }
        let node = &mut self.nodes[id as usize];
        if is_on_rim && node.due <= self.time {
            node.due = self.time + 1;
            self.growing[1].push_back(id);
        }
    }

    /// Unless a covered node's cluster grows, the node is left to wait until it does.
    fn waits(&mut self, id: u32) -> bool {
        let node = &mut self.nodes[id as usize];
        let waits = self.clusters[node.cluster as usize].slope <= 0;
        if waits && node.waits_for != node.cluster {
            node.waits_for = node.cluster;
            self.waiting.push(node.cluster, id);
        }
        waits
    }

    /// Covers the far end of an edge if it is reached and free. The result is a link to the
    /// boundary or to another cluster, if one is reached and does not give way.
    fn follow(&mut self, id: u32, reach: i32, edge: Edge, is_on_rim: &mut bool) -> Option<Link> {
        let near = self.nodes[id as usize];
        let far = self.nodes.get(edge.to as usize);
        let far = far.copied().filter(|far| far.cluster != NONE);
        if far.is_some_and(|far| far.cluster == near.cluster) {
            return None;
        }
        let gap = EDGE_LENGTH - reach - far.map_or(0, |far| self.reach(&far));
        debug_assert!(gap >= 0, "two regions overlap");
        if gap > 0 {
            *is_on_rim = true;
            return None;
        }
        let (to, far_path) = match far {
            Some(far) if self.cluster(far.cluster).slope < 0 => {
                *is_on_rim = true;
                self.waiting.push(far.cluster, id);
                return None;
            }
            Some(far) => (far.source, far.path),
            None if edge.to == NONE => (NONE, NONE),
            None => {
                self.cover(near, edge);
                return None;
            }
        };
        Some(Link {
            from: near.source,
            to,
            path: self.new_path(edge.cell, [near.path, far_path]),
        })
    }

    fn cover(&mut self, near: Node, edge: Edge) {
        let region = self.cluster(near.cluster).region;
        let earlier = std::mem::replace(&mut self.regions[region as usize].last, edge.to);
        let path = self.new_path(edge.cell, [near.path, NONE]);
        let far = &mut self.nodes[edge.to as usize];
        (far.cluster, far.source, far.path) = (near.cluster, near.source, path);
        (far.offset, far.earlier) = (near.offset - EDGE_LENGTH, earlier);
        self.growing[0].push_back(edge.to);
    }

    /// Uncovers the nodes that a shrinking cluster is about to leave, and undoes its outermost
    /// region if that has no width left.
    fn shrink(&mut self, id: u32) {
        if self.cluster(id).slope >= 0 {
            return;
        }
        let region = self.cluster(id).region as usize;
        loop {
            let last = self.regions[region].last;
            match self.nodes.get(last as usize).copied() {
                Some(node) if self.reach(&node) > 0 => break,
                Some(node) if node.path == NONE => return self.enclose_source(id),
                Some(node) => {
                    self.regions[region].last = node.earlier;
                    self.nodes[last as usize].cluster = NONE;
                    self.queue_around(last);
                }
                None if self.level(id) > self.regions[region].first_level => break,
                None => return self.open_blossom(id),
            }
        }
        let next = self.time + 1;
        if std::mem::replace(&mut self.cluster(id).due, next) < next {
            self.shrinking[1].push_back(id);
        }
    }
}
