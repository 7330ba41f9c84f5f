//! Decoding and splitting what people type, shared by both puzzles.
