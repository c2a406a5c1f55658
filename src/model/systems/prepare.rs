//! A mole is put back as it started, apart from its worth.

use bevy_ecs::prelude::*;

use crate::model::{
    components::{A_MOLE, ActiveTurns, HitPoints, State, refresh},
    observe::journal::Log,
    verb::Targets,
};

pub(in crate::model) fn prepare(
    targets: Res<Targets>,
    mut moles: Query<(&mut State, &mut HitPoints, &mut ActiveTurns)>,
    mut log: Log,
) {
    for mole in targets.iter() {
        let (mut state, mut hit_points, mut turns) = moles.get_mut(mole).expect(A_MOLE);
        if state.is_up() {
            log.note_state(mole, true);
        }
        refresh(&mut state, &mut hit_points, &mut turns);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, MoleState, testing::Scene};

    #[test]
    fn a_worn_mole_is_hidden_and_whole_again() {
        let mut scene = Scene::new(vec![Kind::simple().with_hit_points(3); 2]).up([0, 1]);
        scene.hit(0);
        scene.finish_turn();

        assert_eq!(scene.run_system(prepare, [0]), []);
        let mole = scene.mole(0);
        assert_eq!(mole.state(), MoleState::Inactive);
        assert_eq!((mole.hit_points(), mole.turns_left()), (3, 2));
        assert_eq!(scene.mole(1).state(), MoleState::Active);
    }
}
