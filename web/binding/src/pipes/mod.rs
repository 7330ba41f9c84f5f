//! The calls of the pipes tab.

mod answer;
mod generate;
mod lay;
mod review;
mod text;

pub(crate) use answer::{inspect, solve};
pub(crate) use generate::generate;
pub(crate) use lay::lay;
pub(crate) use review::review;
pub(crate) use text::{export, read};
