//! What presses do: the matrix of a game.

use gridmend_messages::Diagnostic;

use super::{Game, Stencil};
use crate::grid::{BitGrid, Grid, Position, Ragged};
use crate::lights::{Board, Rules};
use crate::limits;

/// The matrix of a game. Two regular kinds are not written out, so that huge boards stay quick.
#[derive(Clone, Debug)]
pub(crate) enum Reach {
    /// A press adds 1 to the cells at fixed offsets from the switch.
    Local(Stencil),
    /// A press adds 1 to its whole row and column, across any holes.
    Lines,
    /// For each place of a press grid, the cells that it changes in rising order, each with an
    /// amount from 1 to the last colour. A locked switch has none.
    Wired(Ragged<(u32, u8)>),
}

impl Reach {
    /// The rules must have been checked for the shape of `board`.
    pub(super) fn new(rules: &Rules, board: &Board) -> Self {
        let size = board.size();
        let is_free = |switch| rules.locked().is_none() || !rules.is_locked(size.position(switch));
        if let Some(wiring) = rules.wiring() {
            // For each hole, the number of lights before it.
            let holes = size.positions().filter(|&at| board.light(at).is_none());
            let holes = holes.take((size.cells() - board.light_count()) as usize);
            let holes = Vec::from_iter(holes.zip(0..).map(|(at, rank)| size.index(at) - rank));
            let entry = |&(light, amount): &(usize, i64)| {
                let cell = light + holes.partition_point(|&before| before <= light);
                (cell as u32, amount.rem_euclid(rules.colors().into()) as u8)
            };
            let column = |switch| {
                let (entries, is_free) = (wiring.amounts_of(switch).iter(), is_free(switch));
                entries
                    .map(entry)
                    .filter(move |entry| is_free && entry.1 > 0)
            };
            Self::Wired((0..wiring.switch_count()).map(column).collect())
        } else if let Some(graph) = rules.graph() {
            let column = |vertex| {
                let (others, is_free) = (graph.changed_by(vertex), is_free(vertex));
                let lights = (others.clone().filter(move |&other| other < vertex))
                    .chain(rules.includes_self().then_some(vertex))
                    .chain(others.filter(move |&other| other > vertex));
                lights
                    .filter(move |_| is_free)
                    .map(|light| (light as u32, 1))
            };
            Self::Wired((0..graph.vertex_count()).map(column).collect())
        } else {
            rules.pattern().offsets().map_or(Self::Lines, |offsets| {
                Self::Local(Stencil::new(
                    offsets,
                    size,
                    rules.wrap(),
                    rules.includes_self(),
                ))
            })
        }
    }
}

impl Game {
    /// What one press of each switch adds to each light: a row for each light, and a column for
    /// each switch, both in reading order.
    pub fn matrix(&self) -> Result<Vec<Vec<u8>>, Diagnostic> {
        let (size, switches) = (self.size(), self.switch_count());
        limits::CELLS.check(
            size.cells()
                .saturating_mul(switches.max(size_of::<Vec<u8>>() as u64)),
        )?;
        let mut rows = vec![vec![0; switches as usize]; size.cells() as usize];
        for (column, place) in self.switch_places().enumerate() {
            for (light, amount) in self.effect(self.switches().position(place)) {
                rows[size.index(light)][column] = amount;
            }
        }
        let mut cells = size.positions();
        rows.retain(|_| cells.next().and_then(|at| self.0.dark.light(at)).is_some());
        Ok(rows)
    }

    pub(in crate::lights) fn reach(&self) -> &Reach {
        &self.0.reach
    }

    /// Whether some press adds more than 1 to a light.
    pub(crate) fn has_amounts(&self) -> bool {
        matches!(&self.0.reach, Reach::Wired(wires) if wires.items().iter().any(|wire| wire.1 > 1))
    }

    /// The lights that one press changes, in reading order, each with the amount that it gains. A
    /// place that has no switch changes none.
    pub(crate) fn effect(&self, switch: Position) -> Vec<(Position, u8)> {
        let (size, switches) = (self.size(), self.switches());
        if !switches.contains(switch) || !self.has_switch(switches.index(switch)) {
            return Vec::new();
        }
        let mut effect: Vec<(Position, u8)> = match &self.0.reach {
            Reach::Local(stencil) => stencil.lights_of(switch).map(|at| (at, 1)).collect(),
            Reach::Lines => {
                let across = (0..size.columns()).map(|column| Position::new(switch.row, column));
                let down = (0..size.rows()).map(|row| Position::new(row, switch.column));
                let others = across.chain(down).filter(|&light| light != switch);
                let own = self.0.rules.includes_self().then_some(switch);
                others.chain(own).map(|at| (at, 1)).collect()
            }
            Reach::Wired(wires) => {
                let wires = wires.list(switches.index(switch)).iter();
                Vec::from_iter(wires.map(|&(cell, amount)| (size.position(cell as usize), amount)))
            }
        };
        effect.retain(|&(light, _)| self.0.dark.light(light).is_some());
        effect.sort_unstable();
        effect
    }

    /// Presses a switch so many times, whether or not its light is lit.
    pub(crate) fn apply(&self, board: &mut Board, switch: Position, times: u8) {
        for (light, amount) in self.effect(switch) {
            let sum = u16::from(board.lights().get(light)) + u16::from(amount) * u16::from(times);
            board.set_light(light, Some((sum % self.0.rules.colors()) as u8));
        }
    }

    /// The board after `presses`, which has the shape of the switches and is 0 where there is no
    /// switch. The board must fit in memory.
    pub(crate) fn after(&self, board: &Board, presses: &Grid) -> Board {
        board.with_lights(self.lights_after(&self.0.reach, board, presses))
    }

    /// Whether no press changes the weighted sum of the lights, modulo the colours.
    pub(crate) fn keeps_sum(&self, weights: &Grid) -> bool {
        let backwards = match &self.0.reach {
            Reach::Local(stencil) => Reach::Local(stencil.mirrored()),
            Reach::Lines => Reach::Lines,
            Reach::Wired(wires) => {
                let (weights, colors) = (weights.values(), u64::from(self.0.rules.colors()));
                let change = |&(cell, amount): &(u32, u8)| {
                    u64::from(weights[cell as usize]) * u64::from(amount)
                };
                let mut switches = wires.lists();
                return switches.all(|wires| wires.iter().map(change).sum::<u64>() % colors == 0);
            }
        };
        // Pressing each light as often as it weighs, under mirrored rules, leaves each switch its total.
        let totals = self.lights_after(&backwards, &self.0.dark, weights);
        let mut switches = self.size().positions();
        totals.sum() == 0 || switches.all(|at| totals.get(at) == 0 || self.0.rules.is_locked(at))
    }

    fn lights_after(&self, reach: &Reach, board: &Board, presses: &Grid) -> Grid {
        match reach {
            Reach::Local(stencil) if self.0.rules.colors() == 2 && presses.is_below(2) => {
                let mut bits = BitGrid::clone(&board.lights().nonzero());
                toggle(&mut bits, stencil, &presses.nonzero());
                board
                    .holes()
                    .into_iter()
                    .for_each(|holes| bits.clear(holes));
                Grid::from_bits(bits)
            }
            _ => Grid::from_values(self.size(), self.values_after(reach, board, presses)),
        }
    }

    fn values_after(&self, reach: &Reach, board: &Board, presses: &Grid) -> Vec<u8> {
        let (size, colors) = (self.size(), u32::from(self.0.rules.colors()));
        let mut values = board.lights().values();
        let mut add = |cell: usize, amount: u32| {
            values[cell] = ((u32::from(values[cell]) + amount) % colors) as u8;
        };
        let counts = presses.values();
        let pressed = (presses.size().positions()).zip(counts.iter().map(|&it| u32::from(it)));
        match reach {
            Reach::Local(stencil) => {
                for (switch, times) in pressed.filter(|&(_, times)| times > 0) {
                    let lights = stencil.lights_of(switch);
                    lights.for_each(|light| add(size.index(light), times));
                }
            }
            Reach::Lines => {
                let (mut rows, mut columns) = (vec![0; size.rows()], vec![0; size.columns()]);
                for (switch, times) in pressed.clone() {
                    rows[switch.row] += times;
                    columns[switch.column] += times;
                }
                for (at, times) in pressed {
                    let own = if self.0.rules.includes_self() {
                        times
                    } else {
                        0
                    };
                    let others = (rows[at.row] - times) % colors + (columns[at.column] - times);
                    add(size.index(at), own + others);
                }
            }
            Reach::Wired(wires) => {
                for (switch, &times) in counts.iter().enumerate().filter(|(_, times)| **times > 0) {
                    for &(cell, amount) in wires.list(switch) {
                        add(cell as usize, u32::from(times) * u32::from(amount));
                    }
                }
            }
        }
        if board.has_holes() {
            let holes = size.positions().filter(|&at| board.light(at).is_none());
            holes.for_each(|hole| values[size.index(hole)] = 0);
        }
        values
    }
}

/// Adds one shifted copy of the presses for each offset of the stencil.
fn toggle(lights: &mut BitGrid, stencil: &Stencil, presses: &BitGrid) {
    let size = lights.size();
    for row in 0..size.rows() {
        for &(down, right) in stencil.offsets() {
            if let Some(changed) = stencil.row_after(row, down) {
                for shift in stencil.shifts(right) {
                    xor_shifted(lights.row_mut(changed), presses.row(row), shift);
                }
            }
        }
    }
    lights.clear_padding();
}

/// Adds bit `i` of `from` to bit `i + shift` of `to`.
fn xor_shifted(to: &mut [u64], from: &[u64], shift: isize) {
    let (words, bits) = (shift.div_euclid(64), shift.rem_euclid(64));
    let word = |index: isize| from.get(index as usize).copied().unwrap_or(0);
    for (index, to) in (-words..).zip(to) {
        *to ^= word(index) << bits | word(index - 1) >> 1 >> (63 - bits);
    }
}
