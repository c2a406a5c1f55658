//! What a run's seed decides. Stored runs depend on all of it, so never change it.
//!
//! The dice, the offers and the bosses each draw from their own stream of the seed, so no move or
//! choice changes the numbers that are drawn later.

use std::collections::BTreeSet;

use rand::Rng;

use super::{
    rules::{Offer, RunRules},
    shop::Shop,
};
use crate::game::Seed;

const BOSS_STREAM: u64 = 0;
const WAY_STREAM: u64 = u64::MAX - 1;

/// The seed of the dice of round `number`.
pub fn dice(seed: Seed, number: usize) -> Seed {
    seed.offshoot(2 * number as u64 - 1)
}

/// In a run with no shop: every offer, in the order in which they come up after round `number`.
pub fn offers(rules: &RunRules, seed: Seed, number: usize) -> Vec<&str> {
    shuffled(rules.offer_names(), seed, 2 * number as u64)
}

/// The ways of building whose offers the shop stocks in this run.
pub fn ways<'a>(rules: &'a RunRules, shop: &Shop, seed: Seed) -> Vec<&'a str> {
    let all = BTreeSet::from_iter(rules.offers.iter().filter_map(|offer| offer.way.as_deref()));
    let mut ways = shuffled(all, seed, WAY_STREAM);
    ways.sort_by_key(|&way| Some(way) != shop.way.as_deref());
    ways.truncate(shop.ways.unwrap_or(usize::MAX));
    ways
}

/// The stock after round `number` and so many `rerolls`, drawn from `pool` by the tiers' weights.
pub fn stock<'a>(
    mut pool: Vec<&'a Offer>,
    shop: &Shop,
    seed: Seed,
    (number, rerolls): (usize, usize),
) -> Vec<&'a Offer> {
    let mut rng = seed.offshoot(2 * number as u64).stream(rerolls as u64);
    let weight = |offer: &&Offer| u64::from(shop.tiers[offer.tier - 1].weight);
    let draw = || {
        let lot = rng.next_u64().checked_rem(pool.iter().map(weight).sum())?;
        let mut so_far = 0;
        let place = pool.iter().position(|offer| {
            so_far += weight(offer);
            lot < so_far
        });
        Some(pool.remove(place?))
    };
    std::iter::from_fn(draw).take(shop.stock).collect()
}

/// The boss of round `number`. None comes twice until all have come.
pub fn boss(rules: &RunRules, seed: Seed, number: usize) -> Option<&str> {
    let place = number.is_multiple_of(rules.boss_every).then(|| number / rules.boss_every - 1)?;
    let bosses = rules.bosses.iter().map(String::as_str);
    shuffled(bosses, seed, BOSS_STREAM).into_iter().cycle().nth(place)
}

/// The hole that the boss of round `number` digs, if it is a mole, in a ring of so many `seats`.
/// The moles from that seat on are one hole further clockwise in that round.
pub fn boss_hole(seed: Seed, number: usize, seats: usize) -> usize {
    1 + (dice(seed, number).stream(1).next_u64() % seats as u64) as usize
}

/// Sorts by a number drawn for each, since a library's shuffle may change in a later release.
fn shuffled<'a>(names: impl IntoIterator<Item = &'a str>, seed: Seed, stream: u64) -> Vec<&'a str> {
    let mut rng = seed.stream(stream);
    let mut drawn = Vec::from_iter(names.into_iter().map(|name| (rng.next_u64(), name)));
    drawn.sort_unstable();
    drawn.into_iter().map(|(_, name)| name).collect()
}
