//! Figures that are only estimated, each with its standard error.

/// A figure counts as surely positive once it is this many standard errors above 0. A figure that
/// is really 0 gets that far one time in twenty.
const SURE: f64 = 1.65;

/// Whether `figure` is so large that an `f64` may have rounded it to another whole number.
pub fn has_lost_digits(figure: f64) -> bool {
    figure.abs() >= (1_u64 << f64::MANTISSA_DIGITS) as f64
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// The square of the mean's standard error.
    variance: f64,
}

impl Estimate {
    pub fn new(mean: f64, error: f64) -> Self {
        Self { mean, variance: error * error }
    }

    /// The mean of `samples`, which is 0 if there are none.
    pub fn of(samples: impl IntoIterator<Item = f64>) -> Self {
        let (mut count, mut mean, mut squares) = (0.0, 0.0, 0.0);
        for sample in samples {
            count += 1.0;
            let surprise = sample - mean;
            mean += surprise / count;
            squares += surprise * (sample - mean);
        }
        Self { mean, variance: if count > 1.0 { squares / (count * (count - 1.0)) } else { 0.0 } }
    }

    pub fn error(self) -> f64 {
        self.variance.sqrt()
    }

    pub fn negated(self) -> Self {
        Self { mean: -self.mean, ..self }
    }

    /// The difference between two independent estimates.
    pub fn minus(self, other: Self) -> Self {
        Self { mean: self.mean - other.mean, variance: self.variance + other.variance }
    }

    /// Combines two estimates of one figure, giving more weight to the more precise one. If both
    /// are exact, the result is `self`.
    pub fn joined(self, other: Self) -> Self {
        let sum = self.variance + other.variance;
        if sum == 0.0 {
            return self;
        }
        let mean = (self.mean * other.variance + other.mean * self.variance) / sum;
        Self { mean, variance: self.variance * other.variance / sum }
    }

    pub fn is_above_zero_by(self, errors: f64) -> bool {
        self.mean > errors * self.error()
    }

    pub fn is_surely_positive(self) -> bool {
        self.is_above_zero_by(SURE)
    }

    pub fn is_surely_negative(self) -> bool {
        self.negated().is_surely_positive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_give_their_mean_and_its_standard_error() {
        assert_eq!(Estimate::of([1.0, 5.0]), Estimate::new(3.0, 2.0));
        assert_eq!(Estimate::of([1e12 + 1.0, 1e12 + 5.0]).error(), 2.0);
    }

    #[test]
    fn the_more_exact_of_two_estimates_counts_for_more() {
        let (rough, fine) = (Estimate::new(10.0, 2.0), Estimate::new(0.0, 1.0));
        assert_eq!(rough.joined(fine), Estimate { mean: 2.0, variance: 0.8 });
        assert_eq!(rough.joined(Estimate::new(7.0, 0.0)), Estimate::new(7.0, 0.0));
    }
}
