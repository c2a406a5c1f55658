//! Blowing up.

use bevy_ecs::prelude::*;

use crate::{Colour, ecs::*, events::*};

/// When it is knocked out, it hits its neighbours at once, as the hammer would.
///
/// They may dodge, be guarded or explode in turn, and the player scores every knockout.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Explosive;

impl Behaviour for Explosive {
    const NAME: &str = "explosive";

    fn describe(&self) -> String {
        "hits its neighbours when knocked out".into()
    }

    fn note(&self, aim: &Aim) -> Option<String> {
        aim.on_knockout("hits")
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::KnockOut, explode);
    }
}

fn explode(
    targets: Res<Targets>,
    standing: StandingMoles,
    explosives: Query<&Explosive>,
    mut queue: ResMut<Queue>,
    mut log: Log,
) {
    for mole in targets.iter().filter(|&mole| explosives.contains(mole)) {
        log.push(mole, Exploded);
        for neighbour in standing.beside(mole) {
            queue.push(Verb::Hit, neighbour);
        }
    }
}

/// An [`Explosive`] mole went off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exploded;

impl GameEvent for Exploded {
    const NAME: &str = "exploded";

    fn text(&self, mole: &str) -> String {
        format!("{mole} explodes.")
    }

    fn flash(&self) -> Option<Flash> {
        Some(Flash::new("KABLAM!", '%', Colour::Orange))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Damage, Kind, behaviours::Dodged, testing::Scene};

    fn keg() -> Kind {
        Kind::new("keg").with(Explosive)
    }

    #[test]
    fn it_hits_the_neighbours_that_are_standing() {
        let mut scene = Scene::new([keg(), Kind::simple(), Kind::simple()]).up([0, 2]);
        assert_eq!(scene.run_system(explode, [0, 2]), [Exploded.at(0)]);
        assert_eq!(scene.queued(), [(Verb::Hit, 2)]);
    }

    #[test]
    fn a_chain_runs_under_the_full_rules_and_every_knockout_is_scored() {
        let moles = [Kind::lucky(), keg(), keg(), Kind::bomb(), Kind::simple()];
        let mut scene = Scene::new(moles).up(0..5).rolls([true]);
        let expected = [
            KnockedOut { points: 1 }.at(1),
            Exploded.at(1),
            Dodged.at(0),
            KnockedOut { points: 1 }.at(2),
            Exploded.at(2),
            KnockedOut { points: -5 }.at(3),
        ];
        assert_eq!(scene.hit(1), expected);
        assert_eq!(scene.total_points(), -3);
    }

    #[test]
    fn a_blast_does_the_hammers_damage() {
        let moles = [keg(), Kind::simple().with_hit_points(5)];
        let mut scene = Scene::new(moles).up([0, 1]).hammer(Damage(2));
        assert_eq!(scene.hit(0)[2..], [Wounded { hit_points: 3 }.at(1)]);
    }

    #[test]
    fn a_ring_of_them_goes_off_once_each() {
        for holes in [1, 2, 3, 4, 1_000] {
            let mut scene = Scene::new(vec![keg(); holes]).up(0..holes);
            assert_eq!(scene.hit(0).len(), 2 * holes);
            assert_eq!(scene.total_points(), holes as i64);
        }
    }
}
