//! Scaring the neighbours away.

use bevy_ecs::prelude::*;

use crate::{Colour, ecs::*, events::*};

/// When it is knocked out, its neighbours hide as the turn ends.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scaredy;

impl Behaviour for Scaredy {
    const NAME: &str = "scaredy";

    fn describe(&self) -> String {
        "scares its neighbours when knocked out".into()
    }

    fn note(&self, aim: &Aim) -> Option<String> {
        aim.on_knockout("scares")
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::Affect, scare);
    }
}

fn scare(
    targets: Res<Targets>,
    standing: StandingMoles,
    scaredies: Query<&State, With<Scaredy>>,
    mut queue: ResMut<Queue>,
    mut log: Log,
) {
    let screams = |&mole: &Entity| scaredies.get(mole).is_ok_and(State::is_knocked_out);
    for scaredy in targets.iter().filter(screams) {
        for neighbour in standing.beside(scaredy) {
            log.push(neighbour, Scared);
            queue.push(Verb::Hide, neighbour);
        }
    }
}

/// A mole saw its [`Scaredy`] neighbour knocked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scared;

impl GameEvent for Scared {
    const NAME: &str = "scared";

    fn text(&self, mole: &str) -> String {
        format!("{mole} is scared away.")
    }

    fn flash(&self) -> Option<Flash> {
        Some(Flash::new("eek!", '!', Colour::Cyan))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, MoleState, testing::Scene};

    fn scaredies(holes: usize) -> Scene {
        Scene::new(vec![Kind::scaredy(); holes]).up(0..holes)
    }

    #[test]
    fn its_knockout_scares_both_neighbours_round_the_ring() {
        let mut scene = scaredies(5);
        scene.hit(0);
        assert_eq!(scene.run_system(scare, 0..5), [Scared.at(4), Scared.at(1)]);
        assert_eq!(scene.queued(), [(Verb::Hide, 4), (Verb::Hide, 1)]);
    }

    #[test]
    fn the_scared_score_nothing_and_scare_nobody() {
        let mut scene = scaredies(5);
        scene.hit(0);
        scene.finish_turn();
        let up = [1, 2, 3, 4].map(|hole| scene.mole(hole).state() == MoleState::Active);
        assert_eq!(up, [false, true, true, false]);
        assert_eq!((scene.total_points(), scene.mole(1).knockouts()), (1, 0));
    }

    #[test]
    fn a_wound_or_a_timeout_scares_nobody() {
        let scaredy = Kind::scaredy().with_hit_points(2).with_active_turns(1);
        let mut scene = Scene::new([scaredy, Kind::bomb()]).up([0, 1]);
        scene.hit(0);
        assert_eq!(scene.finish_turn(), [Hid.at(0)]);
    }

    #[test]
    fn hidden_and_knocked_out_neighbours_are_left_alone() {
        let mut scene = Scene::new([Kind::rich(), Kind::scaredy(), Kind::simple()]).up([1, 2]);
        scene.run(Verb::Hit, [1, 2]);
        assert_eq!(scene.run_system(scare, 0..3), []);
    }

    #[test]
    fn on_a_ring_of_two_it_scares_once_and_alone_never() {
        for (holes, expected) in [(2, vec![Scared.at(1)]), (1, vec![])] {
            let mut scene = scaredies(holes);
            scene.hit(0);
            assert_eq!(scene.run_system(scare, [0]), expected);
        }
    }
}
