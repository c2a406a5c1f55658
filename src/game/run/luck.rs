//! What a run's seed decides. Stored runs depend on all of it, so never change it.
//!
//! Each matter has a stream of the seed to itself, so no move or choice changes later luck.

use rand::Rng;

use super::rules::{BOSS_EVERY, RunRules};
use crate::game::Seed;

const BOSS_STREAM: u64 = 0;

/// The seed of the dice of round `number`.
pub fn dice(seed: Seed, number: usize) -> Seed {
    seed.offshoot(2 * number as u64 - 1)
}

/// Every offer, in the order in which they come up after round `number`.
pub fn offers(rules: &RunRules, seed: Seed, number: usize) -> Vec<&str> {
    shuffled(&rules.offers, seed, 2 * number as u64)
}

/// The boss of round `number`. None comes twice until all have come.
pub fn boss(rules: &RunRules, seed: Seed, number: usize) -> Option<&str> {
    let place = number.is_multiple_of(BOSS_EVERY).then(|| number / BOSS_EVERY - 1)?;
    shuffled(&rules.bosses, seed, BOSS_STREAM).into_iter().cycle().nth(place)
}

/// Sorts by a number drawn for each, since a library's shuffle may change in a later release.
fn shuffled(names: &[String], seed: Seed, stream: u64) -> Vec<&str> {
    let mut rng = seed.stream(stream);
    let mut drawn = Vec::from_iter(names.iter().map(|name| (rng.next_u64(), name.as_str())));
    drawn.sort_unstable();
    drawn.into_iter().map(|(_, name)| name).collect()
}
