//! Says why a program fails: what is amiss in one run, what the failing inputs share, and how its
//! time grows.

pub(crate) mod correlation;
pub(crate) mod crash;
pub(crate) mod growth;
pub(crate) mod output;
