//! The number that decides the luck of a game or a run.

use std::{
    fmt,
    hash::{BuildHasher, RandomState},
};

use rand::Rng;

use crate::{ChaCha8Rng, SeedableRng};

/// The number that decides all of a game's luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A new seed, short enough to read out.
    pub fn draw() -> Self {
        // The standard library seeds this from the system, and it can't fail.
        Self(RandomState::new().hash_one(()) % 1_000_000)
    }

    pub fn rng(self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.0)
    }

    /// One of the seed's many independent generators.
    pub fn stream(self, number: u64) -> ChaCha8Rng {
        let mut rng = self.rng();
        rng.set_stream(number);
        rng
    }

    /// A further seed, which follows from this one. The seeds of different numbers are unrelated.
    pub fn offshoot(self, number: u64) -> Self {
        Self(self.stream(number).next_u64())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
