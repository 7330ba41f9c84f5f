//! Linear algebra and polynomials over GF(2) and the residues modulo K.

mod polynomial;

pub(crate) use polynomial::{Argument, Polynomial, pace};
