//! A weighted sum of features, and how it learns.

/// Features are hashed into this many weights. Far fewer are in use, so few share one.
const BITS: u32 = 18;
/// A board with few features takes no larger a step for each than one with this many.
const LEAST_LEVERAGE: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Feature {
    index: u32,
    value: f32,
}

/// The name of a feature, built up from numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub u64);

impl Key {
    pub fn of_text(text: &str) -> Self {
        text.bytes().fold(Self(1), |key, byte| key.and(byte.into()))
    }

    pub fn and(self, number: u64) -> Self {
        Self((self.0.rotate_left(29) ^ number).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1))
    }

    pub fn with(self, value: f32) -> Feature {
        Feature { index: (self.and(0).0 >> (u64::BITS - BITS)) as u32, value }
    }
}

#[derive(Clone)]
pub struct Weights(Box<[f32]>);

impl Default for Weights {
    fn default() -> Self {
        Self(vec![0.0; 1 << BITS].into())
    }
}

impl Weights {
    pub fn sum(&self, features: &[Feature]) -> f32 {
        features.iter().map(|feature| self.0[feature.index as usize] * feature.value).sum()
    }

    /// Adds `step` to each weight, times its feature.
    pub fn nudge(&mut self, features: &[Feature], step: f32) {
        for feature in features {
            self.0[feature.index as usize] += step * feature.value;
        }
    }
}

/// How much a nudge by 1 changes the sum of `features`. Dividing by it makes learning work alike
/// on a ring of any size.
pub fn leverage(features: &[Feature]) -> f32 {
    let mut features = features.to_vec();
    features.sort_unstable_by_key(|feature| feature.index);
    let alike = features.chunk_by(|a, b| a.index == b.index);
    let values = alike.map(|same| same.iter().map(|feature| feature.value).sum::<f32>());
    values.map(|value| value * value).sum::<f32>().max(LEAST_LEVERAGE)
}
