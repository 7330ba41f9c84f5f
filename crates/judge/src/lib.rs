//! An offline judge for grid puzzle problems.
