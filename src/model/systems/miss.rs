//! Only a standing mole can be hit. This runs before every hook, so none of them has to check.

use bevy_ecs::prelude::*;

use crate::model::{
    components::{A_MOLE, State, Tally},
    observe::{
        event::GameEvent,
        journal::Log,
        look::{Colour, Flash},
    },
    ring::Ring,
    verb::{Targets, VerbTarget},
};

pub(in crate::model) fn miss(
    mut targets: ResMut<Targets>,
    mut moles: Query<(&State, &mut Tally)>,
    ring: Res<Ring>,
    mut log: Log,
) {
    log.note_link();
    targets.list.retain(|&VerbTarget { mole, is_swing, .. }| {
        let (state, mut tally) = moles.get_mut(mole).expect(A_MOLE);
        tally.attacks = tally.attacks.saturating_add(state.is_standing().into());
        if !state.is_up() {
            // A swing is aimed at a hole. Any other hit is aimed at a mole, so its miss shows which
            // hole that hidden mole is in.
            if !is_swing {
                ring.note_where(mole);
            }
            log.push_unnamed(mole, Missed);
        }
        state.is_standing()
    });
}

/// A hit found its mole hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missed;

impl GameEvent for Missed {
    const NAME: &str = "missed";

    fn text(&self, hole: &str) -> String {
        format!("{hole} is empty: a miss.")
    }

    fn flash(&self) -> Option<Flash> {
        Some(Flash::new("miss", '.', Colour::Grey))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, testing::Scene};

    #[test]
    fn hidden_and_knocked_out_moles_are_out_of_reach() {
        let mut scene = Scene::new(vec![Kind::simple(); 3]).up([1, 2]);
        scene.hit(1);
        assert_eq!(scene.run_system(miss, [0, 1, 2]), [Missed.at(0)]);
        assert_eq!(scene.targets(), [2]);
    }

    #[test]
    fn a_miss_does_not_tell_who_is_in_the_hole() {
        let events = Scene::new([Kind::bomb()]).run_system(miss, [0]);
        assert!(events[0].kind().is_none());
        assert_eq!(events[0].to_string(), "Hole 0 is empty: a miss.");
    }
}
