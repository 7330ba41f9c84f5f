//! Switches that are wired to any lights.

use gridmend_messages::{Diagnostic, message};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::grid::Ragged;
use crate::limits;

/// For each switch, the lights that it changes, and the amount that it adds to each.
///
/// Lights are numbered from 0 in reading order. A hole is no light, and has no number.
///
/// ```
/// use gridmend_core::lights::Wiring;
/// let lever = Wiring::with_amounts(vec![vec![(2, -1), (0, 1)], vec![(1, 1)]])?;
/// assert_eq!(lever.amounts_of(0), [(0, 1), (2, -1)]);
/// # Ok::<(), gridmend_core::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wiring {
    /// Each list is sorted by its lights.
    switches: Ragged<(usize, i64)>,
    /// The number of lights that a board must have, if the wiring was given as a matrix.
    lights: Option<usize>,
}

/// A light of a switch, with the amount that it gains if that is not 1.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum Wire {
    Light(usize),
    Amount(usize, i64),
}

impl Wiring {
    /// Switches that each add 1 to their lights. A switch may list no light, but none twice.
    pub fn new(switches: Vec<Vec<usize>>) -> Result<Self, Diagnostic> {
        let ones = |lights: Vec<usize>| lights.into_iter().map(|light| (light, 1)).collect();
        Self::with_amounts(switches.into_iter().map(ones).collect())
    }

    /// Switches that each list their lights with an amount, which may be negative.
    pub fn with_amounts(mut switches: Vec<Vec<(usize, i64)>>) -> Result<Self, Diagnostic> {
        limits::SWITCHES.check(switches.len() as u64)?;
        limits::WIRES.check(switches.iter().map(|wires| wires.len() as u64).sum())?;
        if switches.is_empty() {
            return Err(message!("no-switches").into());
        }
        for (switch, wires) in (1_usize..).zip(&mut switches) {
            wires.sort_unstable();
            if let Some(pair) = wires.windows(2).find(|pair| pair[0].0 == pair[1].0) {
                let light = pair[0].0.saturating_add(1);
                return Err(message!("wired-twice", switch = switch, light = light).into());
            }
        }
        Ok(Self {
            switches: switches.into_iter().collect(),
            lights: None,
        })
    }

    /// The A of A x = b: a row for each light, and a column for each switch.
    pub fn from_matrix(rows: &[Vec<i64>]) -> Result<Self, Diagnostic> {
        let columns = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|row| row.len() != columns) {
            let length = rows[row].len();
            let ragged = message!(
                "matrix-ragged",
                row = row + 1,
                length = length,
                first = columns
            );
            return Err(ragged.into());
        }
        let column = |switch: usize| {
            let entries = rows.iter().map(|row| row[switch]).enumerate();
            entries.filter(|&(_, amount)| amount != 0).collect()
        };
        Ok(Self::with_amounts((0..columns).map(column).collect())?.for_lights(rows.len()))
    }

    /// Makes a game refuse this wiring unless it has just so many lights, as a matrix's rows demand.
    #[must_use]
    pub(crate) fn for_lights(mut self, lights: usize) -> Self {
        self.lights = Some(lights);
        self
    }

    /// The number of switches.
    pub fn switch_count(&self) -> usize {
        self.switches.len()
    }

    /// The lights of a switch in rising order, each with its amount.
    ///
    /// # Panics
    /// If there is no such switch.
    pub fn amounts_of(&self, switch: usize) -> &[(usize, i64)] {
        self.switches.list(switch)
    }

    /// Refuses a wiring that does not fit a board of so many lights.
    pub(crate) fn check(&self, lights: u64) -> Result<(), Diagnostic> {
        if let Some(rows) = self.lights.filter(|&rows| rows as u64 != lights) {
            return Err(message!("matrix-size", rows = rows, lights = lights).into());
        }
        for (switch, wires) in (1_usize..).zip(self.switches.lists()) {
            if let Some(&(light, _)) = wires.last().filter(|wire| wire.0 as u64 >= lights) {
                let light = light.saturating_add(1);
                let fault = message!(
                    "no-such-light",
                    switch = switch,
                    light = light,
                    lights = lights
                );
                return Err(fault.into());
            }
        }
        Ok(())
    }
}

impl Serialize for Wiring {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let wire = |&(light, amount): &(usize, i64)| match amount {
            1 => Wire::Light(light),
            _ => Wire::Amount(light, amount),
        };
        let lists = self.switches.lists();
        serializer.collect_seq(lists.map(|wires| Vec::from_iter(wires.iter().map(wire))))
    }
}

impl<'de> Deserialize<'de> for Wiring {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pair = |wire| match wire {
            Wire::Light(light) => (light, 1),
            Wire::Amount(light, amount) => (light, amount),
        };
        let lists = Vec::<Vec<Wire>>::deserialize(deserializer)?.into_iter();
        Self::with_amounts(
            lists
                .map(|wires| wires.into_iter().map(pair).collect())
                .collect(),
        )
        .map_err(|refusal| de::Error::custom(refusal.code()))
    }
}
