//! Shielding the neighbours.

use bevy_ecs::prelude::*;

use crate::{Colour, ecs::*, events::*};

/// While it is up, hits on its neighbours are blocked. Once knocked out it guards nobody.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Guardian;

impl Behaviour for Guardian {
    const NAME: &str = "guardian";

    fn describe(&self) -> String {
        "blocks hits on its neighbours".into()
    }

    fn note(&self, aim: &Aim) -> Option<String> {
        Some(if aim.at_neighbour { "blocks the hit".into() } else { self.describe() })
    }

    fn install(hooks: &mut Hooks) {
        hooks.before(Verb::Hit, block);
    }
}

fn block(
    mut targets: ResMut<Targets>,
    standing: StandingMoles,
    guardians: Query<&Guardian>,
    mut log: Log,
) {
    targets.retain(|mole| {
        let blocked = standing.beside(mole).any(|neighbour| guardians.contains(neighbour));
        if blocked {
            log.push(mole, Blocked);
        }
        !blocked
    });
}

/// A hit on a mole was stopped by the [`Guardian`] next to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocked;

impl GameEvent for Blocked {
    const NAME: &str = "blocked";

    fn text(&self, mole: &str) -> String {
        format!("{mole} is guarded: the hit is blocked.")
    }

    fn flash(&self) -> Option<Flash> {
        Some(Flash::new("blocked", '|', Colour::Purple))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, testing::Scene};

    fn guard() -> Kind {
        Kind::new("guard").with(Guardian)
    }

    #[test]
    fn it_guards_its_neighbours_but_not_itself() {
        let moles = [guard(), Kind::simple(), Kind::simple(), Kind::simple()];
        let mut scene = Scene::new(moles).up(0..4);
        assert_eq!(scene.run_system(block, 0..4), [Blocked.at(1), Blocked.at(3)]);
        assert_eq!(scene.targets(), [0, 2]);
    }

    #[test]
    fn hidden_or_knocked_out_it_guards_nobody() {
        let mut scene = Scene::new([guard(), Kind::simple(), guard()]).up([0, 1]);
        scene.hit(0);
        assert_eq!(scene.hit(1), [KnockedOut { points: 1 }.at(1)]);
    }

    #[test]
    fn wounded_it_guards_on_and_nobody_needs_to_dodge() {
        let moles = [Kind::lucky(), guard().with_hit_points(2)];
        let mut scene = Scene::new(moles).up([0, 1]).rolls([true]);
        scene.hit(1);
        assert_eq!(scene.hit(0), [Blocked.at(0)]);
    }
}
