//! The binding between gridmend's core and its web page.

pub mod link;
pub mod puzzle;
