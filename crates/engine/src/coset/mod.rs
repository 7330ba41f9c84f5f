//! The lightest word of a coset: one solution, plus any member of a kernel. It knows no grid.
//!
//! A *word* has a value in each *cell*, and weighs their total. Of the lightest words, the one that
//! is least at the first cell where they differ is wanted. [`driver`] shares the time among parts
//! of the kernel that have no cell in common. A part's method is chosen in [`binary`] for two
//! colours, and in [`modular`] for more. A new method is a file in one of the two.

pub mod binary;
mod cover;
mod driver;
pub mod modular;
mod structure;
pub mod ties;

pub use cover::Cover;
pub use driver::Lightest;
pub use structure::Structure;
