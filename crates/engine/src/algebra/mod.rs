//! Linear algebra and polynomials over GF(2) and the residues modulo K.

mod echelon;
mod linear_map;
mod partition;
mod polynomial;
mod residues;
mod sparse;
mod sweep;
mod word;

pub use echelon::{Echelon, Pivot, Span, gather};
pub use linear_map::{Basis, LinearMap, overlaps};
pub use partition::Partition;
pub use polynomial::{Argument, Polynomial};
pub use residues::{BLOCK, Modulus, PrimePower, gcd, total};
pub use sparse::Sparse;
pub use sweep::{Halt, Record, reserve, sweep};
pub use word::{Word, reading_order, set_bits};
