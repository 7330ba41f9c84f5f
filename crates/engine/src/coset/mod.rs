//! The lightest solution of a linear system. It knows no grid.
//!
//! A *word* has a value in each *cell*, and weighs their total. The equations are called *checks*.
//!
//! A [`Decoder`] searches by the checks, where they are sparse, and gives any lightest word.
//!
//! The other methods search a *coset*: one solution, plus any member of the kernel. Of the lightest
//! words they give the one that is least at the first cell where they differ. `driver` shares the
//! time among parts of the kernel that have no cell in common. A part's method is chosen in
//! [`binary`] for two colours, and in [`modular`] for more. A new method is a file in one of the two.

pub mod binary;
mod cover;
mod decoder;
mod driver;
mod listing;
mod matching;
pub mod modular;
mod structure;
pub mod ties;
mod trellis;

pub use cover::Cover;
pub use decoder::{Decoded, Decoder};
pub use driver::Lightest;
pub use listing::all_as_light;
pub use structure::Structure;
pub use trellis::is_narrow;
