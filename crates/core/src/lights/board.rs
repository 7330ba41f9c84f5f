//! The lights of a puzzle.

use std::sync::Arc;

use gridmend_messages::Diagnostic;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::lists::{deserialize_rows, serialize_rows};
use crate::grid::{BitGrid, Grid, Position, Size};

/// A rectangle of lights, some of which may be holes. A light is 0 when it is off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Always 0 at a hole.
    lights: Grid,
    /// `None` when there is no hole.
    holes: Option<Arc<BitGrid>>,
}

impl Board {
    /// A board with these lights and no holes.
    pub fn new(lights: Grid) -> Self {
        Self {
            lights,
            holes: None,
        }
    }

    /// A board with every light off.
    pub fn all_off(size: Size) -> Result<Self, Diagnostic> {
        Grid::filled(size, 0).map(Self::new)
    }

    /// A board with every light on. It takes no memory, whatever its size.
    pub fn all_on(size: Size) -> Result<Self, Diagnostic> {
        Grid::filled(size, 1).map(Self::new)
    }

    /// `lights` must be 0 wherever `holes` is set.
    pub(crate) fn with_holes(lights: Grid, holes: BitGrid) -> Self {
        Self {
            lights,
            holes: (holes.count_ones() > 0).then(|| Arc::new(holes)),
        }
    }

    /// The same holes, with every light at `value`.
    pub(crate) fn with_every_light(&self, value: u8) -> Self {
        let lights = match &self.holes {
            Some(holes) if value > 0 => {
                let values = self
                    .size()
                    .positions()
                    .map(|at| if holes.get(at) { 0 } else { value });
                Grid::from_values(self.size(), values.collect())
            }
            _ => Grid::uniform_of(self.size(), value),
        };
        self.with_lights(lights)
    }

    /// The same holes with other lights, which must be 0 at the holes.
    pub(crate) fn with_lights(&self, lights: Grid) -> Self {
        Self {
            lights,
            holes: self.holes.clone(),
        }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.lights.size()
    }

    /// The value of every light, with 0 at the holes.
    pub fn lights(&self) -> &Grid {
        &self.lights
    }

    /// The value of a light, or `None` at a hole or outside the board.
    pub fn light(&self, position: Position) -> Option<u8> {
        let present = self.size().contains(position)
            && !self.holes.as_ref().is_some_and(|holes| holes.get(position));
        present.then(|| self.lights.get(position))
    }

    /// Sets one light alone, or makes a hole with `None`.
    ///
    /// # Panics
    /// If `position` is outside the board.
    pub fn set_light(&mut self, position: Position, light: Option<u8>) {
        self.lights.set(position, light.unwrap_or(0));
        if self.light(position).is_none() != light.is_none() {
            let size = self.size();
            let holes = self
                .holes
                .get_or_insert_with(|| Arc::new(BitGrid::new(size)));
            Arc::make_mut(holes).set(position, light.is_none());
            if light.is_some() && holes.count_ones() == 0 {
                self.holes = None;
            }
        }
    }

    /// The number of cells that are not holes.
    pub fn light_count(&self) -> u64 {
        self.size().cells() - self.holes().map_or(0, |holes| holes.count_ones())
    }

    /// Whether any cell is a hole.
    pub fn has_holes(&self) -> bool {
        self.holes.is_some()
    }

    pub(crate) fn holes(&self) -> Option<&BitGrid> {
        self.holes.as_deref()
    }
}

/// A list of rows, with `null` for a hole.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size = self.size();
        let row = |row| {
            (0..size.columns())
                .map(|column| self.light(Position::new(row, column)))
                .collect()
        };
        serialize_rows(size, (0..size.rows()).map(row), serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (size, lights): (_, Vec<Option<u8>>) = deserialize_rows(deserializer)?;
        let holes = BitGrid::from_fn(size, |at| lights[size.index(at)].is_none());
        let values = lights.into_iter().map(|light| light.unwrap_or(0));
        Ok(Self::with_holes(
            Grid::from_values(size, values.collect()),
            holes,
        ))
    }
}
