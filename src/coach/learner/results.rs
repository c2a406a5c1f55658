//! How one way of playing did in some games.

use super::record::Record;

#[derive(Default)]
pub struct Results(pub Vec<f64>);

impl Results {
    /// Games that were played by a habit say nothing of the judge.
    pub fn of(records: &[Record]) -> Self {
        Self(records.iter().filter(|record| !record.by_habit).map(|record| record.result).collect())
    }

    /// With no games, it is as bad as can be.
    pub fn mean(&self) -> f64 {
        if self.0.is_empty() { f64::MIN } else { self.0.iter().sum::<f64>() / self.0.len() as f64 }
    }

    /// Whether these are better than `others` by more than `errors` standard errors.
    pub fn beat(&self, others: &Self, errors: f64) -> bool {
        self.mean() - others.mean() > errors * (self.doubt() + others.doubt()).sqrt()
    }

    /// The variance of the mean.
    fn doubt(&self) -> f64 {
        let (mean, games) = (self.mean(), self.0.len() as f64);
        self.0.iter().map(|result| (result - mean) * (result - mean) / (games * games)).sum()
    }
}
