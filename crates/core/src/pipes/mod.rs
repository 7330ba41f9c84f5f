//! Pipe repair: restore the erased blocks of a gas pipeline.
