//! Counts scores in a bounded number of bins. The order in which the scores arrive does not change
//! the result.

use std::{collections::BTreeMap, ops::RangeInclusive};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram<const MOST_BINS: i128> {
    /// A bin holds `2^shift` scores.
    shift: u32,
    counts: BTreeMap<i64, u64>,
}

impl<const MOST_BINS: i128> Histogram<MOST_BINS> {
    pub fn add(&mut self, score: i64, games: u64) {
        *self.counts.entry(score >> self.shift).or_default() += games;
        while self.span().is_some_and(|(low, high)| i128::from(high) - i128::from(low) >= MOST_BINS)
        {
            self.widen();
        }
    }

    pub fn merge(&mut self, other: Self) {
        while self.shift < other.shift {
            self.widen();
        }
        other.counts.into_iter().for_each(|(bin, games)| self.add(bin << other.shift, games));
    }

    /// Every bin from the lowest score to the highest, with the number of games in it.
    pub fn bins(&self) -> impl Iterator<Item = (RangeInclusive<i64>, u64)> {
        self.span().into_iter().flat_map(|(low, high)| low..=high).map(|bin| {
            let from = bin << self.shift;
            (from..=from + ((1 << self.shift) - 1), self.counts.get(&bin).copied().unwrap_or(0))
        })
    }

    fn span(&self) -> Option<(i64, i64)> {
        Some((*self.counts.first_key_value()?.0, *self.counts.last_key_value()?.0))
    }

    fn widen(&mut self) {
        self.shift += 1;
        for (bin, games) in std::mem::take(&mut self.counts) {
            *self.counts.entry(bin >> 1).or_default() += games;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(scores: &[i64]) -> Histogram<24> {
        let mut histogram = Histogram::default();
        scores.iter().for_each(|&score| histogram.add(score, 1));
        histogram
    }

    #[test]
    fn empty_bins_between_scores_are_listed() {
        assert!(of(&[1, -1, 1]).bins().eq([(-1..=-1, 1), (0..=0, 0), (1..=1, 2)]));
    }

    #[test]
    fn any_split_merges_to_the_same_few_bins() {
        let scores = [3, -70, 4, 900, 0, i64::MAX, 5, i64::MIN];
        for end in 1..=scores.len() {
            for split in 0..end {
                let mut merged = of(&scores[..split]);
                merged.merge(of(&scores[split..end]));
                assert_eq!(merged, of(&scores[..end]));
                assert!(merged.bins().count() <= 24);
            }
        }
    }
}
