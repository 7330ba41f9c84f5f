//! The calls of the Lights Out tab.

mod answer;
mod generate;
mod play;
mod text;

pub(crate) use answer::solve;
pub(crate) use generate::generate;
pub(crate) use play::{chase, press, reach};
pub(crate) use text::{export, read_board, read_wiring};
