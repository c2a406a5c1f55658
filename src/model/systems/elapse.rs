//! A turn passes for the moles that are up. Those knocked out or out of turns will hide.

use bevy_ecs::prelude::*;

use crate::model::{
    components::{A_MOLE, ActiveTurns, State},
    resources::Turn,
    verb::{Queue, Targets, Verb, VerbTarget},
};

pub(in crate::model) fn elapse(
    mut targets: ResMut<Targets>,
    mut moles: Query<(&mut State, &mut ActiveTurns)>,
    turn: Res<Turn>,
    mut queue: ResMut<Queue>,
) {
    targets.list.retain(|&VerbTarget { mole, .. }| {
        let (mut state, mut turns) = moles.get_mut(mole).expect(A_MOLE);
        if !state.is_up() {
            return false;
        }
        if state.is_standing() {
            state.recover();
            // A mole that came up too late for this turn's swing loses none of its turns to it.
            if turns.first <= turn.get() {
                turns.left = turns.left.saturating_sub(1);
            }
        }
        if state.is_knocked_out() || turns.left == 0 {
            queue.push(Verb::Hide, mole);
        }
        true
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, MoleState, testing::Scene};

    #[test]
    fn a_mole_hides_when_its_turns_run_out() {
        let mut scene = Scene::new(vec![Kind::simple(); 2]).up([1]);
        scene.run_system(elapse, [0, 1]);
        assert_eq!((scene.targets(), scene.queued()), (vec![1], vec![]));
        assert_eq!([0, 1].map(|hole| scene.mole(hole).turns_left()), [2, 1]);

        scene.run_system(elapse, [0, 1]);
        assert_eq!(scene.queued(), [(Verb::Hide, 1)]);
    }

    #[test]
    fn a_knocked_out_mole_hides_with_turns_to_spare() {
        let mut scene = Scene::new([Kind::bomb()]).up([0]);
        scene.hit(0);
        scene.run_system(elapse, [0]);
        assert_eq!(scene.queued(), [(Verb::Hide, 0)]);
    }

    #[test]
    fn a_wounded_mole_is_active_again_and_keeps_its_wounds() {
        let mut scene = Scene::new([Kind::simple().with_hit_points(3)]).up([0]);
        scene.hit(0);
        scene.run_system(elapse, [0]);
        let mole = scene.mole(0);
        assert_eq!(mole.state(), MoleState::Active);
        assert_eq!((mole.hit_points(), mole.turns_left()), (2, 1));
    }
}
