//! A quick lower bound from rings of empty cells that the flow has to cross.
//!
//! Nodes that take a block anyway form islands. An island with no way out of the network, or with
//! an odd number of them, must send a strand over the layer of optional cells around it. That layer
//! then joins the island, so the layers are disjoint and each costs a block.

use std::collections::VecDeque;

use crate::Budget;
use crate::algebra::Partition;
use crate::pipes::Side;
use crate::pipes::network::{Network, Point};
use crate::search::Stop;

/// Disjoint sets of optional nodes, each of which holds a block in every filling.
pub(super) struct Moats {
    pub(super) layers: Vec<Vec<u32>>,
    /// Whether an island stopped growing only because the network ends.
    pub(super) reaches_rim: bool,
}

#[derive(Clone, Default)]
struct Island {
    /// Cities, and pipes that leave the network.
    exits: u32,
    on_rim: bool,
    /// The nodes beside it, some of which may have joined it since.
    shore: Vec<u32>,
}

impl Island {
    fn needs_way_out(&self) -> bool {
        self.exits == 0 || self.exits % 2 == 1
    }
}

pub(super) fn moats(network: &Network, budget: &Budget) -> Result<Moats, Stop> {
    let mut growth = Growth {
        network,
        partition: Partition::new(network.len()),
        islands: vec![None; network.len()],
    };
    let is_required = |&node: &u32| !network.node(node).is_optional();
    let mut waiting: VecDeque<u32> = network.numbers().filter(is_required).collect();
    for &node in &waiting {
        if node % 1024 == 0 {
            budget.check()?;
        }
        growth.settle(node);
    }
    waiting.retain(|&node| growth.partition.find(node) == node as usize);
    let (mut layers, mut reaches_rim) = (Vec::new(), false);
    while let Some(node) = waiting.pop_front() {
        budget.check()?;
        let name = growth.partition.find(node);
        let island = growth.islands[name].as_mut();
        let Some(island) = island.filter(|island| island.needs_way_out()) else {
            continue;
        };
        reaches_rim |= island.on_rim;
        if !island.on_rim && !island.shore.is_empty() {
            let shore = std::mem::take(&mut island.shore);
            layers.push(growth.absorb(shore));
            waiting.push_back(node);
        }
    }
    layers.retain(|layer| !layer.is_empty());
    Ok(Moats {
        layers,
        reaches_rim,
    })
}

struct Growth<'a> {
    network: &'a Network,
    partition: Partition,
    /// Set for every node in an island, and up to date for the node that names it.
    islands: Vec<Option<Island>>,
}

impl Growth<'_> {
    /// Settles the nodes of a shore that are in no island yet, and returns them.
    fn absorb(&mut self, mut shore: Vec<u32>) -> Vec<u32> {
        shore.retain(|&node| {
            let is_new = self.islands[node as usize].is_none();
            if is_new {
                self.settle(node);
            }
            is_new
        });
        shore
    }

    fn settle(&mut self, number: u32) {
        let node = self.network.node(number);
        self.islands[number as usize] = Some(Island {
            exits: node.exits(),
            on_rim: node.on_rim(),
            shore: Vec::new(),
        });
        for side in Side::ALL {
            let Some(next) = self.network.across(Point::new(number, side)) else {
                continue;
            };
            if self.islands[next.node() as usize].is_some() {
                self.merge(number, next.node());
            } else if let Some(island) = &mut self.islands[self.partition.find(number)] {
                island.shore.push(next.node());
            }
        }
    }

    fn merge(&mut self, one: u32, other: u32) {
        let Some((stays, goes)) = self.partition.merge(one, other) else {
            return;
        };
        if let Ok([Some(kept), Some(gone)]) = self.islands.get_disjoint_mut([stays, goes]) {
            kept.exits += gone.exits;
            kept.on_rim |= gone.on_rim;
            if kept.shore.len() < gone.shore.len() {
                std::mem::swap(&mut kept.shore, &mut gone.shore);
            }
            kept.shore.extend(std::mem::take(&mut gone.shore));
        }
    }
}
