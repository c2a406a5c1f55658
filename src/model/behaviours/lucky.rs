//! Dodging.

use bevy_ecs::prelude::*;

use crate::{Colour, ecs::*, events::*};

/// Dodges hits by chance: half of them by default. A dodge does not count as being hit.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Lucky {
    pub(crate) chance: f64,
}

impl Lucky {
    /// Dodges with `chance`, which is clamped to the range from 0 to 1. NaN counts as 0.
    pub fn new(chance: f64) -> Self {
        let chance = 0.0_f64.max(chance).min(1.0);
        Self { chance }
    }

    /// The chance of a dodge.
    pub fn chance(&self) -> f64 {
        self.chance
    }
}

impl Default for Lucky {
    fn default() -> Self {
        Self::new(0.5)
    }
}

impl Behaviour for Lucky {
    const NAME: &str = "lucky";

    fn describe(&self) -> String {
        let percent = (self.chance * 10_000.0).round() / 100.0;
        format!("dodges {percent}% of hits")
    }

    fn install(hooks: &mut Hooks) {
        hooks.before(Verb::Hit, dodge);
    }
}

fn dodge(mut targets: ResMut<Targets>, lucky: Query<&Lucky>, mut dice: ResMut<Dice>, mut log: Log) {
    targets.retain(|mole| {
        let dodges = lucky.get(mole).is_ok_and(|lucky| dice.roll(lucky.chance));
        if dodges {
            log.push(mole, Dodged);
        }
        !dodges
    });
}

/// A [`Lucky`] mole got out of the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dodged;

impl GameEvent for Dodged {
    const NAME: &str = "dodged";

    fn text(&self, mole: &str) -> String {
        format!("{mole} dodges.")
    }

    fn flash(&self) -> Option<Flash> {
        Some(Flash::new("dodged!", '~', Colour::Blue))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, MoleState, testing::Scene};

    #[test]
    fn a_dodge_cancels_the_hit() {
        let moles = [Kind::simple(), Kind::lucky(), Kind::lucky()];
        let mut scene = Scene::new(moles).up(0..3).rolls([true, false]);
        assert_eq!(scene.run_system(dodge, 0..3), [Dodged.at(1)]);
        assert_eq!(scene.targets(), [0, 2]);
    }

    #[test]
    fn after_a_dodge_it_is_active_and_unharmed() {
        let mut scene = Scene::new([Kind::lucky()]).up([0]).rolls([true]);
        assert_eq!(scene.hit(0), [Dodged.at(0)]);
        let mole = scene.mole(0);
        assert_eq!((mole.state(), mole.hit_points()), (MoleState::Active, 1));
    }

    #[test]
    fn it_draws_only_when_it_is_up_and_swung_at() {
        let draws = |scene: &Scene| scene.world().resource::<Dice>().rng.get_word_pos();
        let mut scene = Scene::new([Kind::lucky(), Kind::simple(), Kind::lucky()]).up([1, 2]);
        scene.hit(0);
        scene.hit(1);
        scene.finish_turn();
        assert_eq!(draws(&scene), 0);
        scene.hit(2);
        assert!(draws(&scene) > 0);
    }

    #[test]
    fn its_chance_is_kept_in_range_and_described() {
        let chances = [-1.0, f64::NAN, 0.25, 7.0].map(|chance| Lucky::new(chance).chance());
        assert_eq!(chances, [0.0, 0.0, 0.25, 1.0]);
        assert_eq!(Lucky::new(1.0 / 3.0).describe(), "dodges 33.33% of hits");
    }
}
