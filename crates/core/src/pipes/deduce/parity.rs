//! The rule that an even number of ends lie in any area, which decides the only way into one.

use super::{Conflict, Reason, Reasoner};
use crate::pipes::bridges::{Bridge, find_bridges};
use crate::pipes::network::{Network, Point};
use crate::search::Stop;

/// The bridges among which the smallest area to show is chosen.
const COMPARED: usize = 16;

impl Reasoner<'_> {
    /// Decides every such border, or only the clearest if there is a log, and says whether there was one.
    pub(super) fn count_ends(&mut self) -> Result<Result<bool, Conflict>, Stop> {
        let network = self.sketch.network();
        let (bridges, odd) = find_bridges(&network, self.budget)?;
        if let Some(&cell) = odd.first() {
            let unpaired = area_behind(&network, cell, None)
                .into_iter()
                .find(|&cell| network.node(cell).ends() % 2 == 1);
            return Ok(Err(Conflict::OddArea(unpaired.unwrap_or(cell))));
        }
        self.effort.rings_and_areas += u32::from(!bridges.is_empty());
        if self.log.is_none() {
            for bridge in &bridges {
                let (open, shut) = result(bridge, bridge.inner);
                self.decide(bridge.inner.node(), open, shut);
            }
            return Ok(Ok(!bridges.is_empty()));
        }
        let views = bridges.iter().take(COMPARED).flat_map(|bridge| {
            [(bridge.inner, bridge.outer), (bridge.outer, bridge.inner)].map(|(within, beyond)| {
                (
                    bridge,
                    within,
                    area_behind(&network, within.node(), Some(beyond.node())),
                )
            })
        });
        if let Some((bridge, within, area)) = views.min_by_key(|(.., area)| area.len()) {
            let ends = area.iter().map(|&cell| self.ends_in(cell)).sum();
            let (open, shut) = result(bridge, within);
            self.deduce(within.node(), open, shut, Reason::Parity { area, ends });
        }
        Ok(Ok(!bridges.is_empty()))
    }

    /// The loose ends that a player sees in a cell with an undecided border.
    fn ends_in(&self, cell: u32) -> u32 {
        self.sketch.loose(cell).count_ones() + u32::from(self.sketch.is_city(cell))
    }
}

/// The side to open and the side to shut, one of which is empty.
fn result(bridge: &Bridge, point: Point) -> (u8, u8) {
    let side = point.side().bit();
    if bridge.is_joined {
        (side, 0)
    } else {
        (0, side)
    }
}

/// The cells that undecided borders join to `start`, without passing `barred`.
fn area_behind(network: &Network, start: u32, barred: Option<u32>) -> Vec<u32> {
    let mut seen = vec![false; network.len()];
    network.spread(start, |cell| {
        Some(cell) != barred && !std::mem::replace(&mut seen[cell as usize], true)
    })
}
