//! The weights of the features, and how they are updated.

use std::hash::{Hash, Hasher};

/// Features are hashed into `2^BITS` weights. Far fewer features are in use, so few of them share a
/// weight.
const BITS: u32 = 18;
/// The least [`leverage`] of a board, so that a board with few features does not move their weights
/// too far.
const LEAST_LEVERAGE: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Feature {
    index: u32,
    value: f32,
}

/// The identity of a feature: a hash that is built up from the feature's type and whatever it is
/// about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FeatureKey(u64);

impl From<u64> for FeatureKey {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl FeatureKey {
    pub fn of(subject: impl Hash) -> Self {
        let mut key = Self::default();
        subject.hash(&mut key);
        key
    }

    pub fn and(self, part: impl Into<Self>) -> Self {
        Self(
            (self.0.rotate_left(29) ^ part.into().0)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .wrapping_add(1),
        )
    }

    pub fn with(self, value: f32) -> Feature {
        Feature { index: (self.and(Self::default()).0 >> (u64::BITS - BITS)) as u32, value }
    }
}

/// Numbers are taken by value and not by their bytes, so that all machines make the same keys.
impl Hasher for FeatureKey {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(chunk.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)));
        }
    }

    fn write_u64(&mut self, number: u64) {
        *self = self.and(number);
    }

    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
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

    /// Adds to the weight of each feature its value times `step`.
    pub fn nudge(&mut self, features: &[Feature], step: f32) {
        for feature in features {
            self.0[feature.index as usize] += step * feature.value;
        }
    }
}

/// How much a nudge with a step of 1 changes the weighted sum of `features`. Dividing the step by
/// this makes learning work alike on a ring of any size.
pub fn leverage(features: &[Feature]) -> f32 {
    let mut features = features.to_vec();
    features.sort_unstable_by_key(|feature| feature.index);
    let alike = features.chunk_by(|a, b| a.index == b.index);
    let values = alike.map(|same| same.iter().map(|feature| feature.value).sum::<f32>());
    values.map(|value| value * value).sum::<f32>().max(LEAST_LEVERAGE)
}
