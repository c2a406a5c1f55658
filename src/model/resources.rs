//! What a game has one of.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// The number of the current turn.
#[derive(Resource, Debug)]
pub struct Turn(pub(super) u64);

impl Turn {
    /// Turns count from 1.
    pub fn get(&self) -> u64 {
        self.0
    }
}

/// The player's points.
#[derive(Resource, Debug)]
pub struct Score(pub(super) i64);

impl Score {
    /// The points so far.
    pub fn get(&self) -> i64 {
        self.0
    }

    /// Gives or takes points, stopping at the ends of `i64`.
    pub fn add(&mut self, points: i64) {
        self.0 = self.0.saturating_add(points);
    }
}

/// The game's one source of chance.
#[derive(Resource, Debug)]
pub struct Dice {
    pub(super) rng: ChaCha8Rng,
    /// Outcomes that a test has fixed in advance.
    pub(super) rigged: VecDeque<bool>,
}

impl Dice {
    pub(super) fn new(rng: ChaCha8Rng) -> Self {
        let rigged = VecDeque::new();
        Self { rng, rigged }
    }

    /// True with the given chance: never at 0 or less, always at 1 or more.
    ///
    /// A test decides the outcome with [`Scene::rolls`](crate::testing::Scene::rolls).
    pub fn roll(&mut self, chance: f64) -> bool {
        let rigged = self.rigged.pop_front();
        rigged.unwrap_or_else(|| self.rng.random::<f64>() < chance)
    }

    /// The generator, for any other kind of draw.
    pub fn rng(&mut self) -> &mut ChaCha8Rng {
        &mut self.rng
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    fn dice() -> Dice {
        Dice::new(ChaCha8Rng::seed_from_u64(1))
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
        dice.rigged.extend([true, false]);
        assert_eq!([dice.roll(0.0), dice.roll(1.0)], [true, false]);
        assert_eq!(dice.rng().get_word_pos(), 0);
        assert!(dice.roll(1.0));
    }
}
