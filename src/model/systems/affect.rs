//! The moles that are up get to act on the others. What they do is up to their behaviours.

use bevy_ecs::prelude::*;

use crate::model::{components::State, verb::Targets};

pub(in crate::model) fn affect(mut targets: ResMut<Targets>, states: Query<&State>) {
    targets.list.retain(|target| states.get(target.mole).is_ok_and(State::is_up));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, testing::Scene};

    #[test]
    fn moles_that_are_up_act_even_if_knocked_out() {
        let mut scene = Scene::new(vec![Kind::simple(); 3]).up([0, 2]);
        scene.hit(2);
        assert_eq!(scene.run_system(affect, 0..3), []);
        assert_eq!(scene.targets(), [0, 2]);
    }
}
