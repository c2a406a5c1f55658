//! The mean of whole numbers, which stays true however large the numbers are.

use std::fmt;

use serde::{Serialize, Serializer};

/// From this size on, an `f64` no longer holds a mean's decimals reliably.
const LARGE: u128 = 1_000_000_000_000;

/// A mean to show or to store. A large one is given as a whole number, since the nearest `f64`
/// may lie above every score that went into it.
#[derive(Clone, Copy, Debug)]
pub struct Mean {
    pub sum: i128,
    pub count: u64,
}

impl Mean {
    pub fn as_f64(self) -> f64 {
        self.sum as f64 / self.count as f64
    }

    fn whole_if_large(self) -> Option<i128> {
        self.sum.checked_div(self.count.into()).filter(|whole| whole.unsigned_abs() >= LARGE)
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.whole_if_large() {
            Some(whole) => whole.fmt(f),
            None => self.as_f64().fmt(f),
        }
    }
}

impl Serialize for Mean {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole_if_large().and_then(|whole| i64::try_from(whole).ok()) {
            Some(whole) => whole.serialize(serializer),
            None => self.as_f64().serialize(serializer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mean_is_never_above_the_scores_that_went_into_it() {
        let shown = |mean: Mean| [format!("{mean:>6.2}"), serde_json::json!(mean).to_string()];
        assert_eq!(shown(Mean { sum: -7, count: 2 }), [" -3.50", "-3.5"]);
        let top = Mean { sum: 3 * i128::from(i64::MAX), count: 3 };
        assert_eq!(shown(top), ["9223372036854775807"; 2]);
    }
}
