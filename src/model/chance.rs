//! The dice, and a trail of the points at which the game depended on something that a player can't
//! know.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy_ecs::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The game's one source of chance. The default has a fixed seed.
#[derive(Resource, Debug)]
pub struct Dice {
    pub(super) rng: ChaCha8Rng,
    /// Outcomes that a test has fixed in advance.
    rigged: VecDeque<bool>,
    /// Outcomes that a what-if has fixed, for the next rolls that could fall either way.
    pub(super) fixed: VecDeque<bool>,
    trail: Trail,
}

impl Default for Dice {
    fn default() -> Self {
        Self::new(ChaCha8Rng::seed_from_u64(0), Trail::default())
    }
}

impl Dice {
    pub(super) fn new(rng: ChaCha8Rng, trail: Trail) -> Self {
        Self { rng, rigged: VecDeque::new(), fixed: VecDeque::new(), trail }
    }

    /// Fixes how the next [`roll`](Self::roll)s fall, for a test.
    pub fn rig(&mut self, outcomes: impl IntoIterator<Item = bool>) {
        self.rigged.extend(outcomes);
    }

    /// True with the given chance: never at 0 or less, always at 1 or more.
    ///
    /// A what-if knows the exact odds of a roll. Other draws it can only sample.
    pub fn roll(&mut self, chance: f64) -> bool {
        if let Some(rigged) = self.rigged.pop_front() {
            return rigged;
        }
        let mut fell = self.rng.random::<f64>() < chance;
        if chance > 0.0 && chance < 1.0 {
            fell = self.fixed.pop_front().unwrap_or(fell);
            self.trail.push(Doubt::Roll { chance, fell });
        }
        fell
    }

    /// The generator, for any other kind of draw.
    pub fn rng(&mut self) -> &mut ChaCha8Rng {
        self.trail.push(Doubt::Draw);
        &mut self.rng
    }

    /// Any number below `count`, uniformly. Each roll halves the range, so a what-if knows the
    /// exact odds of the result.
    pub(super) fn pick(&mut self, mut count: u64) -> u64 {
        let mut first = 0;
        while count > 1 {
            let half = count / 2;
            if self.roll(half as f64 / count as f64) {
                count = half;
            } else {
                (first, count) = (first + half, count - half);
            }
        }
        first
    }
}

/// A point at which the game depended on something that the player can't know.
#[derive(Clone, Copy, Debug)]
pub(super) enum Doubt {
    /// A roll that could fall either way.
    Roll { chance: f64, fell: bool },
    /// Any other use of the generator.
    Draw,
    /// A hole was looked into, and this hidden mole was found there.
    Who(Entity),
    /// This hidden mole's hole was asked for.
    Where(Entity),
}

/// The doubts of the latest call, in order. A call with none could not have gone any other way.
///
/// The dice and the ring share one trail, since a what-if needs the order between them.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail(Arc<Mutex<Vec<Doubt>>>);

impl Trail {
    pub fn push(&self, doubt: Doubt) {
        self.doubts().push(doubt);
    }

    pub fn doubts(&self) -> MutexGuard<'_, Vec<Doubt>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice() -> Dice {
        Dice::new(ChaCha8Rng::seed_from_u64(1), Trail::default())
    }

    #[test]
    fn a_roll_succeeds_only_below_its_chance() {
        let draw: f64 = dice().rng().random();
        assert!(!dice().roll(draw));
        assert!(dice().roll(draw.next_up()));
    }

    #[test]
    fn any_number_is_a_chance() {
        let rolls = [-1.0, 0.0, f64::NAN, 1.0, 2.0].map(|chance| dice().roll(chance));
        assert_eq!(rolls, [false, false, false, true, true]);
    }

    #[test]
    fn rigged_rolls_come_first_and_draw_nothing() {
        let mut dice = dice();
        dice.rig([true, false]);
        assert_eq!([dice.roll(0.0), dice.roll(1.0)], [true, false]);
        assert_eq!(dice.rng().get_word_pos(), 0);
        assert!(dice.roll(1.0));
    }
}
