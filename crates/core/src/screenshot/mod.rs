//! Reads a Lights Out board from a screenshot. It needs the feature `screenshot`.
//!
//! A reading can be wrong, so show it to a person before solving it.
//!
//! ```
//! use gridmend_core::screenshot::{Options, Screenshot};
//!
//! // Nine grey squares on black, with a white one in the middle.
//! let shade = |x: usize, y: usize| match (x / 30, y / 30) {
//!     _ if x % 30 < 4 || y % 30 < 4 => 0,
//!     (1, 1) => 255,
//!     _ => 70,
//! };
//! let pixels: Vec<u8> = (0..94 * 94).map(|at| shade(at % 94, at / 94)).collect();
//! let reading = Screenshot::from_pixels(94, 94, pixels)?.read(&Options::default())?;
//! assert_eq!(reading.board.lights().row(1), [0, 1, 0]);
//! # Ok::<(), gridmend_messages::Diagnostic>(())
//! ```
//!
//! Shapes that repeat suggest lattices. On each lattice, the board is the rectangle of cells that look
//! like one another. The largest one whose cells fall into a few clear colours is taken, unless
//! another is nearly as good. `docs/screenshots.md` says more.

mod canvas;
mod colors;
mod extent;
mod find;
mod lattice;
mod overlay;
mod pixels;
mod reading;
mod shapes;
#[cfg(test)]
mod tests;
mod tile;

pub use pixels::{Crop, Screenshot};
pub use reading::{Options, Reading};
