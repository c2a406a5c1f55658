//! A new behaviour, with the whole command line around it:
//!
//! ```sh
//! cargo run --example healer -- play docs/examples/healer.toml
//! ```

use std::process::ExitCode;

use bevy_ecs::prelude::*;
use whacamole::{Catalogue, ecs::*, events::GameEvent};

#[derive(Component, Clone)]
struct Healer {
    amount: u32,
}

impl Behaviour for Healer {
    const NAME: &str = "healer";

    fn describe(&self) -> String {
        format!("heals its neighbours by {} a turn", self.amount)
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::Affect, heal);
    }
}

fn heal(
    targets: Res<Targets>,
    standing: StandingMoles,
    healers: Query<&Healer>,
    mut patients: Query<&mut HitPoints>,
    mut log: Log,
) {
    for mole in targets.iter().filter(|&mole| standing.contains(mole)) {
        let Ok(healer) = healers.get(mole) else { continue };
        for neighbour in standing.beside(mole) {
            let Ok(mut hit_points) = patients.get_mut(neighbour) else { continue };
            if hit_points.heal(healer.amount) > 0 {
                log.push(neighbour, Healed);
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Healed;

impl GameEvent for Healed {
    const NAME: &str = "healed";

    fn text(&self, mole: &str) -> String {
        format!("{mole} is healed.")
    }
}

fn main() -> ExitCode {
    let catalogue = Catalogue::default();
    whacamole::run(catalogue.with(|params| Healer { amount: params.whole("amount", 1, 1..=100) }))
}

#[cfg(test)]
mod tests {
    use whacamole::{Damage, Kind, testing::Scene};

    use super::*;

    /// A medic in hole 0, with three wounded moles round the ring.
    fn ward() -> Scene {
        let medic = Kind::new("medic").with(Healer { amount: 2 });
        let brute = Kind::new("brute").with_hit_points(5);
        let moles = [medic, brute.clone(), brute.clone(), brute];
        let mut scene = Scene::new(moles).up(0..4).hammer(Damage(3));
        scene.run(Verb::Hit, 1..4);
        scene
    }

    #[test]
    fn it_heals_its_neighbours_and_nobody_else() {
        let mut scene = ward();
        assert_eq!(scene.run_system(heal, 0..4), [Healed.at(3), Healed.at(1)]);
        assert_eq!([1, 2, 3].map(|hole| scene.mole(hole).hit_points()), [4, 2, 4]);
    }

    #[test]
    fn the_knocked_out_neither_heal_nor_are_healed() {
        let mut scene = ward();
        scene.hit(1);
        assert_eq!(scene.run_system(heal, 0..4), [Healed.at(3)]);
        scene.hit(0);
        assert_eq!(scene.run_system(heal, 0..4), []);
    }
}
