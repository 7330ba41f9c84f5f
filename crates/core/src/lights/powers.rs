//! Counts of boards and of solutions, which can be far too large to write out.

use std::fmt;

/// A positive number, as its primes in rising order, each with its exponent.
///
/// It displays in decimal up to 2^128, and beyond that as `2^200 * 3^5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Powers(Vec<(u16, u64)>);

impl Powers {
    /// `factors` must hold every prime by which the number will be multiplied.
    pub(super) fn new(factors: impl IntoIterator<Item = (u16, u64)>) -> Self {
        Self(factors.into_iter().collect())
    }

    /// Multiplies by `factor` to the power `sign`, which is 1 or -1.
    pub(super) fn scaled(mut self, mut factor: u16, sign: i64) -> Self {
        for (prime, power) in &mut self.0 {
            while factor.is_multiple_of(*prime) {
                (factor, *power) = (factor / *prime, power.saturating_add_signed(sign));
            }
        }
        self
    }

    /// The number, if it fits.
    pub(super) fn get(&self) -> Option<u128> {
        self.0.iter().try_fold(1_u128, |product, &(prime, power)| {
            product.checked_mul(u128::from(prime).checked_pow(power.try_into().ok()?)?)
        })
    }

    /// One divided by the number, as in `1/4` or `1/2^9086`.
    pub(super) fn reciprocal(&self) -> String {
        let small = self.get().and_then(|number| u64::try_from(number).ok());
        match (small, &self.written()[..]) {
            (Some(1), _) => "1".into(),
            (Some(number), _) => format!("1/{number}"),
            (None, [power]) => format!("1/{power}"),
            (None, powers) => format!("1/({})", powers.join(" * ")),
        }
    }

    fn written(&self) -> Vec<String> {
        let factors = self.0.iter().filter(|&&(_, power)| power > 0);
        Vec::from_iter(factors.map(|(prime, power)| format!("{prime}^{power}")))
    }
}

impl fmt::Display for Powers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.get() {
            Some(number) => write!(f, "{number}"),
            // This is one more than the largest number that fits.
            None if self.written() == ["2^128"] => {
                write!(f, "{}{}", u128::MAX / 10, u128::MAX % 10 + 1)
            }
            None => f.write_str(&self.written().join(" * ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_written_out_up_to_two_to_the_128() {
        let shown = |twos, threes| Powers::new([(2, twos), (3, threes)]).to_string();
        assert_eq!(shown(2, 1), "12");
        assert_eq!(shown(128, 0), "340282366920938463463374607431768211456");
        assert_eq!(shown(129, 0), "2^129");
        assert_eq!(shown(128, 1), "2^128 * 3^1");
    }
}
