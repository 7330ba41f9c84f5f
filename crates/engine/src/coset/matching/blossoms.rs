//! Forms blossoms, opens them again, and reads the matching out of those that are left.
//!
//! Whichever region of a blossom is matched outside, the others pair up along its cycle. A blossom
//! takes over the cluster of its largest region, so that only the nodes of the others are relabelled.

use super::state::{Flood, Link, NONE, Path, Region};

impl Flood<'_> {
    /// Joins the cycle that `link`, between two growing clusters of one tree, closes.
    pub(super) fn form_blossom(&mut self, link: Link) {
        let blossom = self.regions.len() as u32;
        let ends = [self.cluster_of(link.from), self.cluster_of(link.to)];
        let ancestor = self.common_ancestor(ends, blossom);
        let [near, far] = ends.map(|mut growing| {
            let mut links = Vec::new();
            while let Some(way) = self.way_up(growing).filter(|_| growing != ancestor) {
                links.extend(way);
                growing = self.cluster_of(way[1].to);
            }
            links
        });
        let down = near.into_iter().rev().map(Link::reversed);
        let with_region = |link: Link| {
            let cluster = self.cluster_of(link.from);
            (self.clusters[cluster as usize].region, link)
        };
        let cycle: Vec<_> = down.chain([link]).chain(far).map(with_region).collect();

        let clusters = cycle.iter().map(|(_, link)| self.cluster_of(link.from));
        let largest = clusters.max_by_key(|&id| self.clusters[id as usize].sources);
        let (largest, old) = (largest.unwrap_or(ancestor), *self.cluster(ancestor));
        for &(region, _) in &cycle {
            self.regions[region as usize].blossom = blossom;
            let id = self.regions[region as usize].cluster;
            if id != largest {
                self.set_slope(id, 0, NONE);
                self.wake(id);
                self.cluster(largest).sources += self.cluster(id).sources;
                self.relabel(region, id, largest, |_, _| ());
            }
        }
        self.regions.push(Region {
            cluster: largest,
            first_level: self.level(largest),
            blossom: NONE,
            last: NONE,
            cycle,
        });
        let cluster = self.cluster(largest);
        (cluster.region, cluster.mate) = (blossom, old.mate);
        self.set_slope(largest, 1, old.tree);
    }

    /// Climbs from both ends in turn, so that the work is in proportion to the cycle.
    fn common_ancestor(&mut self, ends: [u32; 2], blossom: u32) -> u32 {
        let mut climbers = ends.map(Some);
        loop {
            if let Some(id) = climbers[0] {
                if std::mem::replace(&mut self.cluster(id).visited_by, blossom) == blossom {
                    return id;
                }
                climbers[0] = self.way_up(id).map(|[_, up]| self.cluster_of(up.to));
            }
            climbers.swap(0, 1);
        }
    }

    /// A source's own region has shrunk to nothing, so its two neighbours in the tree touch there.
    pub(super) fn enclose_source(&mut self, id: u32) {
        let (parent, mate) = self.links_of_shrinking(id);
        let path = self.new_path(NONE, [parent.path, mate.path]);
        let (from, to) = (parent.to, mate.to);
        self.form_blossom(Link { from, to, path });
    }

    /// Replaces a blossom that has shrunk to nothing by its regions. Those on the even way round
    /// from its parent to its mate stay in the tree, and the others leave it in pairs.
    pub(super) fn open_blossom(&mut self, largest: u32) {
        let (mut parent, mate) = self.links_of_shrinking(largest);
        let old = *self.cluster(largest);
        let cycle = std::mem::take(&mut self.regions[old.region as usize].cycle);
        for &(region, _) in &cycle {
            self.regions[region as usize].blossom = NONE;
            let id = self.regions[region as usize].cluster;
            self.cluster(id).region = region;
            if id != largest {
                self.cluster(largest).sources -= self.cluster(id).sources;
                self.relabel(region, largest, id, Self::queue_around);
            }
        }
        let mut links: Vec<Link> = cycle.into_iter().map(|(_, link)| link).collect();
        let place = |links: &[Link], source: u32| {
            let holds = |link: &Link| self.cluster_of(link.from) == self.cluster_of(source);
            links.iter().position(holds).unwrap_or(0)
        };
        let entry = place(&links, parent.from);
        links.rotate_left(entry);
        if place(&links, mate.from) % 2 == 1 {
            links = links.into_iter().rev().map(Link::reversed).collect();
        }
        let (staying, leaving) = links.split_at(place(&links, mate.from));
        for &[paired, onward] in staying.as_chunks().0 {
            let (shrinking, growing) = self.pair(paired);
            self.cluster(shrinking).parent = Some(parent);
            self.set_slope(shrinking, -1, old.tree);
            self.set_slope(growing, 1, old.tree);
            parent = onward.reversed();
        }
        let exit = self.cluster_of(mate.from);
        let cluster = self.cluster(exit);
        (cluster.parent, cluster.mate) = (Some(parent), Some(mate));
        self.set_slope(exit, -1, old.tree);
        for &[_, paired] in leaving.as_chunks().0 {
            let (one, other) = self.pair(paired);
            self.set_slope(one, 0, NONE);
            self.set_slope(other, 0, NONE);
        }
    }

    fn links_of_shrinking(&self, id: u32) -> (Link, Link) {
        let cluster = &self.clusters[id as usize];
        let links = cluster.parent.zip(cluster.mate);
        links.expect("a shrinking cluster has a parent and a mate")
    }

    fn pair(&mut self, link: Link) -> (u32, u32) {
        let (one, other) = (self.cluster_of(link.from), self.cluster_of(link.to));
        self.cluster(one).mate = Some(link);
        self.cluster(other).mate = Some(link.reversed());
        (one, other)
    }

    /// Moves the nodes in and inside a region to another cluster, without changing their reach.
    fn relabel(&mut self, region: u32, from: u32, to: u32, then: impl Fn(&mut Self, u32)) {
        let shift = self.level(from) - self.level(to);
        let (mut next, mut inside) = (Some(region), Vec::new());
        while let Some(region) = next {
            let region = &self.regions[region as usize];
            inside.extend(region.cycle.iter().map(|&(region, _)| region));
            let mut id = region.last;
            while let Some(node) = self.nodes.get_mut(id as usize) {
                (node.cluster, node.offset) = (to, node.offset + shift);
                let moved = std::mem::replace(&mut id, node.earlier);
                then(self, moved);
            }
            next = inside.pop();
        }
    }

    /// The cells on the paths between matched sources, once every cluster has a mate.
    pub(super) fn matched_cells(&self, cells: usize) -> Vec<u8> {
        // Each entry is a region, and the source by which it is matched outside.
        let (mut entries, mut paths) = (Vec::new(), Vec::new());
        for cluster in &self.clusters {
            let is_outermost = self.regions[cluster.region as usize].blossom == NONE;
            if let Some(mate) = cluster.mate.filter(|_| is_outermost) {
                entries.push((cluster.region, mate.from));
                paths.extend((mate.from < mate.to).then_some(mate.path));
            }
        }
        while let Some((outermost, mut region)) = entries.pop() {
            while region != outermost {
                let blossom = self.regions[region as usize].blossom;
                let cycle = &self.regions[blossom as usize].cycle;
                let round = cycle.iter().cycle().skip_while(|(it, _)| *it != region);
                let mut others = round.take(cycle.len()).skip(1);
                while let (Some(&(one, link)), Some(&(other, _))) = (others.next(), others.next()) {
                    entries.extend([(one, link.from), (other, link.to)]);
                    paths.push(link.path);
                }
                region = blossom;
            }
        }
        let mut word = vec![0; cells];
        while let Some(path) = paths.pop() {
            let Path { cell, parts } = self.paths[path as usize];
            paths.extend(parts.into_iter().filter(|&part| part != NONE));
            if let Some(value) = word.get_mut(cell as usize) {
                *value ^= 1;
            }
        }
        word
    }
}
