//! Every game but the plain one.

use super::{Aim, Board, Error, Outcome, Rules};

pub(crate) fn solve(_: &Board, _: &Rules, _: Aim, _: &crate::Budget) -> Result<Outcome, Error> {
    Ok(Outcome::Stopped)
}
