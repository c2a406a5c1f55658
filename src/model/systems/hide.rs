//! A mole that is up goes down.

use bevy_ecs::prelude::*;

use crate::model::{
    components::{A_MOLE, MoleState, State},
    observe::{event::GameEvent, journal::Log, look::Flash},
    verb::Targets,
};

pub(in crate::model) fn hide(
    mut targets: ResMut<Targets>,
    mut states: Query<&mut State>,
    mut log: Log,
) {
    targets.retain(|mole| {
        let mut state = states.get_mut(mole).expect(A_MOLE);
        if !state.is_up() {
            return false;
        }
        state.now = MoleState::Inactive;
        log.push(mole, Hid);
        log.note_state(mole, true);
        true
    });
}

/// A mole went down, for whatever reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hid;

impl GameEvent for Hid {
    const NAME: &str = "hid";

    fn text(&self, mole: &str) -> String {
        format!("{mole} hides.")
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
    fn only_moles_that_are_up_hide_and_only_once() {
        let mut scene = Scene::new(vec![Kind::simple(); 3]).up([1, 2]);
        assert_eq!(scene.run_system(hide, [0, 1, 1]), [Hid.at(1)]);
        assert_eq!(scene.targets(), [1]);
        assert_eq!(scene.mole(1).state(), MoleState::Inactive);
        assert_eq!(scene.mole(2).state(), MoleState::Active);
    }

    #[test]
    fn a_hidden_mole_is_no_longer_knocked_out_but_was_still_hit() {
        let mut scene = Scene::new([Kind::simple()]).up([0]);
        scene.hit(0);
        scene.run_system(hide, [0]);
        let state = scene.mole(0).get::<State>().unwrap();
        assert!(!state.is_knocked_out() && !state.is_standing() && state.was_hit());
    }
}
