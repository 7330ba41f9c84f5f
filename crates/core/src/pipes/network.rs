//! The empty cells of a plan as a graph, in which every existing pipe is a single link.

use crate::Size;
use crate::pipes::{Block, Placement, Side};

/// One side of one node, packed as `4 * node + side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point(u32);

impl Point {
    pub(super) fn new(node: u32, side: Side) -> Self {
        Self(node * 4 + side as u32)
    }

    pub(super) fn node(self) -> u32 {
        self.0 / 4
    }

    pub(super) fn side(self) -> Side {
        Side::ALL[self.0 as usize % 4]
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    /// Another side of the same node.
    pub(super) fn on(self, side: Side) -> Self {
        Self::new(self.node(), side)
    }
}

/// What lies on one side of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Port {
    /// Nothing can join here.
    Closed,
    /// The neighbouring node, which may be joined or not.
    Free(u32),
    /// A pipe that must be joined, and whose other end is at this point.
    Pipe(Point),
    /// A pipe that must be joined, and that leaves the network.
    Exit,
    /// An empty cell outside the network, which may be joined or not.
    Rim,
}

impl Port {
    pub(super) fn is_joined(self) -> bool {
        matches!(self, Self::Pipe(_) | Self::Exit)
    }
}

/// An empty cell or a city.
#[derive(Clone, Debug)]
pub(super) struct Node {
    /// Its number in the plan's reading order.
    pub(super) cell: u32,
    pub(super) is_city: bool,
    pub(super) ports: [Port; 4],
}

impl Node {
    /// The sides that must be joined, as a set of openings.
    pub(super) fn joined(&self) -> u8 {
        let sides = Side::ALL.into_iter().zip(self.ports);
        sides.fold(0, |set, (side, port)| {
            set | if port.is_joined() { side.bit() } else { 0 }
        })
    }

    /// How many strands must end here: one for each pipe, and one for a city.
    pub(super) fn ends(&self) -> u32 {
        self.joined().count_ones() + u32::from(self.is_city)
    }

    /// Whether it takes a block in every repair.
    pub(super) fn is_paid(&self) -> bool {
        !self.is_city && self.joined() != 0
    }

    /// Whether it may be left empty.
    pub(super) fn is_optional(&self) -> bool {
        self.ends() == 0
    }

    /// The ends here that do not lead to another node: a city, and pipes that leave the network.
    pub(super) fn exits(&self) -> u32 {
        let pipes_out = self.ports.iter().filter(|&&port| port == Port::Exit);
        pipes_out.count() as u32 + u32::from(self.is_city)
    }

    pub(super) fn on_rim(&self) -> bool {
        self.ports.contains(&Port::Rim)
    }

    pub(super) fn free_neighbours(&self) -> impl Iterator<Item = (Side, u32)> + use<> {
        let sides = Side::ALL.into_iter().zip(self.ports);
        sides.filter_map(|(side, port)| match port {
            Port::Free(next) => Some((side, next)),
            _ => None,
        })
    }
}

/// How a node outside a carved part is seen from within it.
#[derive(Clone, Copy)]
pub(super) enum Outside {
    /// It has these openings.
    Fixed(u8),
    /// Nothing is assumed, so a strand that enters it may lead anywhere.
    Unknown,
}

/// A repair problem, or a part of one.
///
/// A *filling* gives each node a set of openings. It is valid when neighbours agree, a city has one
/// opening and every other node an even number, and no strand closes into a ring.
#[derive(Clone, Debug)]
pub(super) struct Network {
    pub(super) nodes: Vec<Node>,
}

impl Network {
    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn numbers(&self) -> std::ops::Range<u32> {
        0..self.nodes.len() as u32
    }

    /// Every side of every node, in the order of their indexes.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        (0..4 * self.nodes.len() as u32).map(Point)
    }

    pub(super) fn node(&self, node: u32) -> &Node {
        &self.nodes[node as usize]
    }

    pub(super) fn port(&self, point: Point) -> Port {
        self.node(point.node()).ports[point.side() as usize]
    }

    pub(super) fn set(&mut self, point: Point, port: Port) {
        self.nodes[point.node() as usize].ports[point.side() as usize] = port;
    }

    /// Where a strand that leaves by `point` enters its next node, if that is in the network.
    pub(super) fn across(&self, point: Point) -> Option<Point> {
        match self.port(point) {
            Port::Free(next) => Some(Point::new(next, point.side().opposite())),
            Port::Pipe(far) => Some(far),
            Port::Closed | Port::Exit | Port::Rim => None,
        }
    }

    /// The four borders within the square below and right of `node`, clockwise, if all are free.
    pub(super) fn square(&self, mut node: u32) -> Option<[Point; 4]> {
        let mut borders =
            [Side::Right, Side::Down, Side::Left, Side::Up].map(|side| Point::new(node, side));
        for border in &mut borders {
            *border = Point::new(node, border.side());
            let Port::Free(next) = self.port(*border) else {
                return None;
            };
            node = next;
        }
        Some(borders)
    }

    /// The blocks that every filling has.
    pub(super) fn paid(&self) -> u64 {
        self.nodes.iter().filter(|node| node.is_paid()).count() as u64
    }

    pub(super) fn exits(&self) -> u32 {
        self.nodes.iter().map(Node::exits).sum()
    }

    /// The blocks in a filling.
    pub(super) fn cost(&self, filling: &[u8]) -> u64 {
        let pairs = self.nodes.iter().zip(filling);
        pairs
            .filter(|&(node, &set)| set != 0 && !node.is_city)
            .count() as u64
    }

    /// Whether a filling leans on cells outside the network.
    pub(super) fn uses_rim(&self, filling: &[u8]) -> bool {
        self.nodes.iter().zip(filling).any(|(node, &set)| {
            let leaves =
                |side: Side| set & side.bit() != 0 && node.ports[side as usize] == Port::Rim;
            Side::ALL.into_iter().any(leaves)
        })
    }

    /// The same network with no way out over the rim, so that its fillings are real repairs.
    pub(super) fn without_rim(mut self) -> Self {
        let ports = self.nodes.iter_mut().flat_map(|node| &mut node.ports);
        ports
            .filter(|port| **port == Port::Rim)
            .for_each(|port| *port = Port::Closed);
        self
    }

    /// The blocks of a filling, in reading order.
    pub(super) fn placements(&self, filling: &[u8], size: Size) -> Vec<Placement> {
        let placement = |(node, &set): (&Node, &u8)| {
            let block = Block::from_openings(set)?;
            let position = size.position(node.cell as usize);
            Some(Placement { position, block })
        };
        let mut blocks: Vec<_> = self
            .nodes
            .iter()
            .zip(filling)
            .filter_map(placement)
            .collect();
        blocks.sort_unstable();
        blocks
    }

    /// The filling of a repair, whose `blocks` are in reading order and all within the network.
    pub(super) fn filling(&self, blocks: &[Placement], size: Size) -> Vec<u8> {
        let openings = |node: &Node| {
            let position = size.position(node.cell as usize);
            let found = blocks.binary_search_by_key(&position, |added| added.position);
            found.map_or(0, |index| blocks[index].block as u8)
        };
        let with_city = |node: &Node| {
            let towards = |&(side, next): &(Side, u32)| {
                openings(self.node(next)) & side.opposite().bit() != 0
            };
            match node.is_city {
                true => (node.free_neighbours().find(towards))
                    .map_or(node.joined(), |(side, _)| side.bit()),
                false => openings(node),
            }
        };
        self.nodes.iter().map(with_city).collect()
    }

    /// The network of `members` alone, which are sorted and keep their order.
    pub(super) fn carve(&self, members: &[u32], outside: impl Fn(u32) -> Outside) -> Self {
        let span =
            members.first().map_or(0, |&first| first)..members.last().map_or(0, |last| last + 1);
        let inner = |node: u32| {
            // Most nodes along a long pipe are far from a small part.
            let found = span.contains(&node).then(|| members.binary_search(&node));
            found?.ok().map(|at| at as u32)
        };
        let follow = |mut point: Point| loop {
            let Some(entry) = self.across(point) else {
                return Port::Exit;
            };
            point = match (inner(entry.node()), outside(entry.node())) {
                (Some(node), _) => return Port::Pipe(Point::new(node, entry.side())),
                (None, Outside::Fixed(set)) if !self.node(entry.node()).is_city => {
                    entry.on(entry.side().exit(set))
                }
                (None, _) => return Port::Exit,
            };
        };
        let port = |point: Point| match self.port(point) {
            Port::Free(next) => match (inner(next), outside(next)) {
                (Some(next), _) => Port::Free(next),
                (None, Outside::Unknown) => Port::Rim,
                (None, Outside::Fixed(set)) if set & point.side().opposite().bit() == 0 => {
                    Port::Closed
                }
                (None, Outside::Fixed(_)) => follow(point),
            },
            Port::Pipe(_) => follow(point),
            other => other,
        };
        let carved = |&member: &u32| Node {
            ports: Side::ALL.map(|side| port(Point::new(member, side))),
            ..self.node(member).clone()
        };
        let nodes = members.iter().map(carved).collect();
        Self { nodes }
    }

    /// The nodes of each ring in a filling that is valid in every other way.
    pub(super) fn rings(&self, filling: &[u8]) -> Vec<Vec<u32>> {
        let mut unvisited = filling.to_vec();
        let mut walk = |start: Point| {
            let (mut point, mut nodes) = (start, Vec::new());
            while unvisited[point.node() as usize] & point.side().bit() != 0 {
                unvisited[point.node() as usize] &= !point.side().bit();
                let entry = self.across(point)?;
                unvisited[entry.node() as usize] &= !entry.side().bit();
                if self.node(entry.node()).is_city {
                    return None;
                }
                nodes.push(entry.node());
                point = entry.on(entry.side().exit(filling[entry.node() as usize]));
            }
            (point == start && !nodes.is_empty()).then_some(nodes)
        };
        self.points().filter_map(&mut walk).collect()
    }

    /// The nodes that `start` reaches over free borders, nearest first, while `admit` takes them.
    pub(super) fn spread(&self, start: u32, mut admit: impl FnMut(u32) -> bool) -> Vec<u32> {
        let mut reached = Vec::from_iter(admit(start).then_some(start));
        let mut done = 0;
        while let Some(&node) = reached.get(done) {
            done += 1;
            let neighbours = self.node(node).free_neighbours().map(|(_, next)| next);
            reached.extend(neighbours.filter(|&next| admit(next)));
        }
        reached
    }

    /// The sets of nodes that free borders connect, each sorted.
    pub(super) fn regions(&self) -> impl Iterator<Item = Vec<u32>> {
        let mut seen = vec![false; self.len()];
        self.numbers().filter_map(move |start| {
            let mut region = self.spread(start, |node| {
                !std::mem::replace(&mut seen[node as usize], true)
            });
            region.sort_unstable();
            (!region.is_empty()).then_some(region)
        })
    }
}

/// The part of a filling that belongs to `members`.
pub(super) fn select(filling: &[u8], members: &[u32]) -> Vec<u8> {
    members.iter().map(|&node| filling[node as usize]).collect()
}

/// Replaces the part of a filling that belongs to `members`.
pub(super) fn overwrite(filling: &mut [u8], members: &[u32], part: &[u8]) {
    for (&node, &openings) in members.iter().zip(part) {
        filling[node as usize] = openings;
    }
}
