//! What a game has one of.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The number of the current turn, and how far it has got. The default is the start of turn 1.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Turn {
    pub(super) number: u64,
    pub(super) step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    BeforeSwing,
    Swing,
    Finish,
}

impl Default for Turn {
    fn default() -> Self {
        Self { number: 1, step: Step::BeforeSwing }
    }
}

impl Turn {
    /// Turns count from 1.
    pub fn get(&self) -> u64 {
        self.number
    }

    /// The first turn in which a mole that pops up now can be swung at.
    pub fn of_next_swing(&self) -> u64 {
        self.number + u64::from(self.step != Step::BeforeSwing)
    }

    /// Whether the turn is finishing: moles affect each other, or their timers run.
    pub fn is_finishing(&self) -> bool {
        self.step == Step::Finish
    }
}

/// The player's points.
#[derive(Resource, Debug, Default)]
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

/// The game's one source of chance. The default has a fixed seed.
#[derive(Resource, Debug)]
pub struct Dice {
    pub(super) rng: ChaCha8Rng,
    /// Outcomes that a test has fixed in advance.
    pub(super) rigged: VecDeque<bool>,
    /// Set in a what-if, which goes through the outcomes one by one.
    pub(super) path: Option<Path>,
}

impl Default for Dice {
    fn default() -> Self {
        Self::new(ChaCha8Rng::seed_from_u64(0))
    }
}

impl Dice {
    pub(super) fn new(rng: ChaCha8Rng) -> Self {
        Self { rng, rigged: VecDeque::new(), path: None }
    }

    /// Fixes how the next [`roll`](Self::roll)s fall, for a test.
    pub fn rig(&mut self, outcomes: impl IntoIterator<Item = bool>) {
        self.rigged.extend(outcomes);
    }

    /// True with the given chance: never at 0 or less, always at 1 or more.
    ///
    /// A what-if knows the exact odds of a roll. Other draws it can only sample.
    pub fn roll(&mut self, chance: f64) -> bool {
        let fixed = self.rigged.pop_front().or_else(|| self.path.as_mut()?.roll(chance));
        fixed.unwrap_or_else(|| self.rng.random::<f64>() < chance)
    }

    /// The generator, for any other kind of draw.
    pub fn rng(&mut self) -> &mut ChaCha8Rng {
        &mut self.rng
    }
}

/// One way for the first rolls of a move to fall. It starts with all of them false.
#[derive(Debug)]
pub(super) struct Path {
    /// Each roll's outcome, and the chance of that outcome.
    rolls: Vec<(bool, f64)>,
    rolled: usize,
    most_rolls: usize,
}

impl Path {
    pub fn new(most_rolls: usize) -> Self {
        Self { rolls: Vec::new(), rolled: 0, most_rolls }
    }

    pub fn chance(&self) -> f64 {
        self.rolls.iter().map(|&(_, chance)| chance).product()
    }

    pub fn has_rolled(&self) -> bool {
        self.rolled > 0
    }

    /// The next way for the rolls to fall, unless this was the last.
    pub fn next(mut self) -> Option<Self> {
        while self.rolls.pop_if(|(outcome, _)| *outcome).is_some() {}
        let last = self.rolls.last_mut()?;
        *last = (true, 1.0 - last.1);
        Some(Self { rolled: 0, ..self })
    }

    /// `None` leaves the roll to the generator.
    fn roll(&mut self, chance: f64) -> Option<bool> {
        if !(chance > 0.0 && chance < 1.0) {
            return Some(chance >= 1.0);
        }
        if self.rolled == self.rolls.len() && self.rolled < self.most_rolls {
            self.rolls.push((false, 1.0 - chance));
        }
        self.rolled += 1;
        Some(self.rolls.get(self.rolled - 1)?.0)
    }
}

#[cfg(test)]
mod tests {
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
        dice.rig([true, false]);
        assert_eq!([dice.roll(0.0), dice.roll(1.0)], [true, false]);
        assert_eq!(dice.rng().get_word_pos(), 0);
        assert!(dice.roll(1.0));
    }
}
