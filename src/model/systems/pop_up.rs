//! A hidden mole comes up, with full hit points and turns, unless its hole is closed.

use bevy_ecs::prelude::*;

use crate::model::{
    components::{A_MOLE, ActiveTurns, HitPoints, MoleState, Sleep, State, Tally, refresh},
    observe::{event::GameEvent, journal::Log, look::Flash},
    resources::{ClosedHoles, Turn},
    ring::Ring,
    verb::Targets,
};

pub(in crate::model) fn pop_up(
    mut targets: ResMut<Targets>,
    mut moles: Query<(&mut State, &mut HitPoints, &mut ActiveTurns, &mut Tally, &mut Sleep)>,
    ring: Res<Ring>,
    closed_holes: Res<ClosedHoles>,
    turn: Res<Turn>,
    mut log: Log,
) {
    targets.retain(|mole| {
        let (mut state, mut hit_points, mut turns, mut tally, mut sleep) =
            moles.get_mut(mole).expect(A_MOLE);
        if state.is_up() {
            return false;
        }
        ring.note_where(mole);
        if closed_holes.has(ring.peek_hole_of(mole)) {
            return false;
        }
        refresh(&mut state, &mut hit_points, &mut turns);
        state.now = MoleState::Active;
        turns.first = turn.of_next_swing();
        (tally.attacks, tally.first_turn) = (0, turns.first);
        sleep.0 = 0;
        log.note_state(mole, false);
        log.push(mole, PoppedUp);
        true
    });
}

/// A mole came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PoppedUp;

impl GameEvent for PoppedUp {
    const NAME: &str = "popped_up";

    fn text(&self, mole: &str) -> String {
        format!("{mole} pops up.")
    }

    fn flash(&self) -> Option<Flash> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, testing::Scene};

    #[test]
    fn only_hidden_moles_pop_up_and_only_once() {
        let mut scene = Scene::new(vec![Kind::simple(); 3]).up([1]);
        assert_eq!(scene.run_system(pop_up, [2, 1, 2]), [PoppedUp.at(2)]);
        assert_eq!(scene.targets(), [2]);
        assert_eq!(scene.mole(2).state(), MoleState::Active);
        assert_eq!(scene.mole(0).state(), MoleState::Inactive);
    }

    #[test]
    fn a_mole_comes_back_whole() {
        let mut scene = Scene::new([Kind::simple().with_hit_points(2)]).up([0]);
        for _ in 0..2 {
            scene.hit(0);
            scene.finish_turn();
        }
        scene.run_system(pop_up, [0]);
        let mole = scene.mole(0);
        assert_eq!((mole.hit_points(), mole.turns_left()), (2, 2));
        let state = mole.get::<State>().unwrap();
        assert!(state.is_standing() && !state.was_hit());
    }
}
