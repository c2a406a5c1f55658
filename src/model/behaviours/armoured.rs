//! Taking less damage.

use bevy_ecs::prelude::*;

use super::{guardian::Guardian, lucky::Lucky};
use crate::{Colour, ecs::*, events::*};

/// Takes an amount, 1 by default, off each hit. A hit that is brought to 0 is blocked.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Armoured {
    amount: u32,
}

impl Armoured {
    /// Takes `amount` off each hit.
    pub fn new(amount: u32) -> Self {
        Self { amount }
    }

    /// What it takes off each hit.
    pub fn amount(&self) -> u32 {
        self.amount
    }
}

impl Default for Armoured {
    fn default() -> Self {
        Self::new(1)
    }
}

impl Behaviour for Armoured {
    const NAME: &str = "armoured";

    fn describe(&self) -> String {
        format!("its armour takes {} off each hit", self.amount)
    }

    fn install(hooks: &mut Hooks) {
        // Nobody needs to dodge a hit that can't hurt.
        hooks.before(Verb::Hit, absorb.after(Hooks::of::<Guardian>()).before(Hooks::of::<Lucky>()));
    }
}

fn absorb(mut targets: ResMut<Targets>, armours: Query<&Armoured>, mut log: Log) {
    targets.retain_hits(|mole, damage| {
        let Ok(armour) = armours.get(mole) else { return true };
        damage.0 = damage.0.saturating_sub(armour.amount);
        if damage.0 == 0 {
            log.push(mole, Repelled);
        }
        damage.0 > 0
    });
}

/// A mole stopped a hit by itself, with its armour or an ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repelled;

impl GameEvent for Repelled {
    const NAME: &str = "blocked";

    fn text(&self, mole: &str) -> String {
        format!("{mole} blocks the hit.")
    }

    fn flash(&self) -> Option<Flash> {
        Some(Flash::new("clang!", '|', Colour::Purple))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Damage, Kind, behaviours::*, testing::Scene};

    fn vault(amount: u32) -> Kind {
        Kind::new("vault").with_hit_points(9).with(Armoured::new(amount))
    }

    #[test]
    fn it_weakens_each_hit_and_blocks_what_is_left_at_nothing() {
        let moles = [vault(1), vault(3), vault(4), Kind::simple().with_hit_points(9)];
        let events = Scene::new(moles).up(0..4).hammer(Damage(3)).run(Verb::Hit, 0..4);
        let wounded = |hit_points, hole| Wounded { hit_points }.at(hole);
        assert_eq!(events, [Repelled.at(1), Repelled.at(2), wounded(7, 0), wounded(6, 3)]);
    }

    #[test]
    fn a_guard_comes_before_the_armour_and_a_dodge_after() {
        let moles = [Kind::lucky().with(Armoured::default()), Kind::simple().with(Guardian)];
        assert_eq!(Scene::new(moles.clone()).up([0, 1]).hit(0), [Blocked.at(0)]);
        assert_eq!(Scene::new(moles).up([0]).rolls([true]).hit(0), [Repelled.at(0)]);
    }

    #[test]
    fn it_is_described_and_shown() {
        assert_eq!(Armoured::default().amount(), 1);
        assert_eq!(Armoured::new(2).describe(), "its armour takes 2 off each hit");
        assert_eq!(Repelled.text("Vault at 1"), "Vault at 1 blocks the hit.");
        assert_eq!(Repelled.flash().unwrap().word, "clang!");
    }
}
