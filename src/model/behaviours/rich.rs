//! Growing in value.

use bevy_ecs::prelude::*;

use crate::{Colour, ecs::*, events::*, model::abilities::Scope};

/// Gains points, 1 by default, each time it hides without having been hit. It never loses them.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rich {
    pub(crate) step: i64,
    pub(crate) scope: Scope,
}

impl Rich {
    /// Gains `step` points at a time.
    pub fn new(step: i64) -> Self {
        Self { step, scope: Scope::Game }
    }

    /// The points that it gains at a time.
    pub fn step(&self) -> i64 {
        self.step
    }
}

impl Default for Rich {
    fn default() -> Self {
        Self::new(1)
    }
}

impl Behaviour for Rich {
    const NAME: &str = "rich";

    fn describe(&self) -> String {
        let change = if self.step < 0 { "loses" } else { "gains" };
        format!(
            "{change} {}{} if it hides unhit",
            self.step.unsigned_abs(),
            self.scope.for_the_rest()
        )
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::Hide, grow);
    }
}

fn grow(targets: Res<Targets>, mut moles: Query<(&Rich, &State, &mut Points)>, mut log: Log) {
    for mole in targets.iter() {
        if let Ok((rich, state, mut points)) = moles.get_mut(mole)
            && !state.was_hit()
        {
            points.add(rich.step);
            let points = points.get();
            log.push(mole, Grew { points });
        }
    }
}

/// A [`Rich`] mole hid without having been hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grew {
    /// What it is worth now.
    pub points: i64,
}

impl GameEvent for Grew {
    const NAME: &str = "grew";

    fn text(&self, mole: &str) -> String {
        format!("{mole} hid unhit and is now worth {}.", self.points)
    }

    fn flash(&self) -> Option<Flash> {
        let word = format!("now {:+}", self.points);
        Some(Flash::new(word, '$', Colour::Yellow))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, behaviours::Scared, testing::Scene};

    #[test]
    fn a_negative_step_is_described_as_a_loss() {
        assert_eq!(Rich::new(-2).step(), -2);
        let starts = [(-2, "loses 2 for"), (0, "gains 0 for"), (3, "gains 3 for")];
        assert!(starts.iter().all(|&(step, start)| Rich::new(step).describe().starts_with(start)));
    }

    #[test]
    fn it_gains_its_step() {
        let mut scene = Scene::new([Kind::simple(), Kind::simple().with(Rich::new(3))]);
        assert_eq!(scene.run_system(grow, [0, 1]), [Grew { points: 4 }.at(1)]);
        assert_eq!([0, 1].map(|hole| scene.mole(hole).points()), [1, 4]);
    }

    #[test]
    fn it_gains_when_its_time_runs_out_but_not_while_hidden() {
        let mut scene = Scene::new([Kind::rich()]).up([0]);
        assert_eq!(scene.finish_turn(), []);
        assert_eq!(scene.finish_turn(), [Hid.at(0), Grew { points: 2 }.at(0)]);
        assert_eq!(scene.finish_turn(), []);
        assert_eq!(scene.run(Verb::Hide, [0]), []);
    }

    #[test]
    fn a_scare_on_its_last_turn_is_one_gain() {
        let rich = Kind::rich().with_active_turns(1);
        let mut scene = Scene::new([rich, Kind::scaredy()]).up([0, 1]);
        scene.hit(1);
        let grew = Grew { points: 2 }.at(0);
        assert_eq!(scene.finish_turn(), [Scared.at(0), Hid.at(0), grew, Hid.at(1)]);
    }

    #[test]
    fn a_wound_from_an_earlier_turn_spoils_only_that_stay() {
        let mut scene = Scene::new([Kind::rich().with_hit_points(2)]).up([0]);
        scene.hit(0);
        scene.finish_turn();
        assert_eq!(scene.finish_turn(), [Hid.at(0)]);

        scene.run(Verb::PopUp, [0]);
        scene.run(Verb::Hide, [0]);
        assert_eq!(scene.mole(0).points(), 2);
    }

    #[test]
    fn a_dodge_does_not_spoil_the_gain() {
        let mole = Kind::lucky().with(Rich::default());
        let mut scene = Scene::new([mole]).up([0]).rolls([true]);
        scene.hit(0);
        scene.run(Verb::Hide, [0]);
        assert_eq!(scene.mole(0).points(), 3);
    }

    #[test]
    fn its_value_outlasts_a_knockout_and_prepare() {
        let mut scene = Scene::new([Kind::rich()]).up([0]);
        scene.run(Verb::Hide, [0]);
        scene.run(Verb::PopUp, [0]);
        assert_eq!(scene.hit(0), [KnockedOut { points: 2 }.at(0)]);
        assert_eq!(scene.finish_turn(), [Hid.at(0)]);

        scene.run(Verb::PopUp, [0]);
        assert_eq!(scene.run(Verb::Prepare, [0]), []);
        assert_eq!(scene.mole(0).points(), 2);
    }
}
