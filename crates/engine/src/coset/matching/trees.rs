//! Edmonds' alternating trees, and what happens when one of their clusters touches something.
//!
//! The root of a tree is unmatched, and grows. A matched pair joins when a growing cluster touches
//! it: the one that was touched shrinks, and its mate grows, so that all their links stay tight.

use super::state::{Flood, Link, NONE};

impl Flood<'_> {
    /// A growing cluster has touched the boundary, or a cluster that is not shrinking.
    pub(super) fn collide(&mut self, link: Link) {
        if link.to == NONE {
            return self.augment(link);
        }
        let (near, far) = (self.cluster_of(link.from), self.cluster_of(link.to));
        let (tree, other) = (self.cluster(near).tree, *self.cluster(far));
        if other.tree == tree {
            self.form_blossom(link);
        } else if other.tree != NONE {
            self.augment(link);
            self.augment(link.reversed());
        } else if let Some(mate) = other.mate.filter(|mate| mate.to != NONE) {
            self.cluster(far).parent = Some(link.reversed());
            self.set_slope(far, -1, tree);
            self.set_slope(self.cluster_of(mate.to), 1, tree);
        } else {
            // The boundary needs no mate, so the cluster that was matched to it is free to leave.
            self.cluster(far).mate = Some(link.reversed());
            self.augment(link);
        }
    }

    /// The two links from a growing cluster to the next one towards the root, unless it is the root.
    pub(super) fn way_up(&self, growing: u32) -> Option<[Link; 2]> {
        let mate = self.clusters[growing as usize].mate?;
        let parent = self.clusters[self.cluster_of(mate.to) as usize].parent?;
        Some([mate, parent])
    }

    /// Matches a growing cluster along `link`, pairs the way to its root anew, and ends the tree.
    fn augment(&mut self, mut link: Link) {
        let mut growing = self.cluster_of(link.from);
        let tree = self.cluster(growing).tree;
        while let Some([mate, parent]) = self.way_up(growing) {
            self.cluster(growing).mate = Some(link);
            self.cluster(self.cluster_of(mate.to)).mate = Some(parent);
            (growing, link) = (self.cluster_of(parent.to), parent.reversed());
        }
        self.cluster(growing).mate = Some(link);
        while let Some(member) = self.members.pop(tree) {
            if self.cluster(member).tree == tree {
                self.set_slope(member, 0, NONE);
            }
        }
        self.trees -= 1;
    }
}
