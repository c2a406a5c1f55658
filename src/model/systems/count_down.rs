//! The plan has been asked, which uses up what was meant for it: a turn of each sleep and of
//! each closed hole, and the extra pop-ups.

use bevy_ecs::prelude::*;

use crate::model::{
    components::{Sleep, State},
    resources::{ClosedHoles, ExtraPopUps},
};

pub(in crate::model) fn count_down(
    mut moles: Query<(&State, &mut Sleep)>,
    mut extra: ResMut<ExtraPopUps>,
    mut closed_holes: ResMut<ClosedHoles>,
) {
    extra.0 = 0;
    closed_holes.count_down();
    for (state, mut sleep) in &mut moles {
        if sleep.0 > 0 && !state.is_up() {
            sleep.0 -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, testing::Scene};

    #[test]
    fn only_hidden_moles_sleep_a_turn_off() {
        let mut scene = Scene::new(vec![Kind::simple(); 2]).up([1]);
        let world = scene.world_mut();
        world.query::<&mut Sleep>().iter_mut(world).for_each(|mut sleep| sleep.0 = 2);
        scene.run_system(count_down, []);
        assert_eq!([0, 1].map(|hole| scene.mole(hole).sleep()), [1, 2]);
    }
}
