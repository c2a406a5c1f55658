//! The points that a part of a turn may add, each with its chance.

use std::collections::BTreeMap;

use crate::Outcome;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Each number of points, most first, with its chance.
    pub each: Vec<(i64, f64)>,
    /// False if the chances come from samples, which may have missed a number altogether.
    pub is_exact: bool,
}

impl Odds {
    pub(super) fn of(
        outcomes: &[Outcome],
        points: impl Fn(&Outcome) -> i64,
        is_exact: bool,
    ) -> Self {
        let mut chances = BTreeMap::new();
        for outcome in outcomes {
            *chances.entry(points(outcome)).or_default() += outcome.chance;
        }
        Self { each: chances.into_iter().rev().collect(), is_exact }
    }

    /// The points, if it is known that they can be no others.
    pub fn sure(&self) -> Option<i64> {
        match self.each[..] {
            [(points, _)] if self.is_exact => Some(points),
            _ => None,
        }
    }

    pub fn mean(&self) -> f64 {
        match self.each[..] {
            // The chance of the only number is a sum, which can fall just short of 1.
            [(points, _)] => points as f64,
            _ => self.each.iter().map(|&(points, chance)| points as f64 * chance).sum(),
        }
    }
}
