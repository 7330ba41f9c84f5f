//! The `gridmend` command.

fn main() {}
