//! The problems, one file each. A new one is a file here and an entry in [`ALL`].

mod boj_14927;
mod boj_14939;
mod boj_2931;
mod poj_1222;
mod poj_1681;
mod poj_3279;
mod uva_10309;

use crate::problem::Textual;

pub(crate) const ALL: &[&dyn Textual] = &[
    &boj_2931::Boj2931,
    &boj_14939::Boj14939,
    &boj_14927::Boj14927,
    &uva_10309::Uva10309,
    &poj_3279::Poj3279,
    &poj_1222::Poj1222,
    &poj_1681::Poj1681,
];
