//! A hit lands: the mole loses hit points, and is knocked out if that was all it had.

use bevy_ecs::prelude::*;

use crate::model::{
    components::{A_MOLE, HitPoints, MoleState, State},
    observe::{
        event::GameEvent,
        journal::Log,
        look::{Colour, Flash},
    },
    resources::Turn,
    verb::{Queue, Targets},
};

pub(in crate::model) fn hit(
    mut targets: ResMut<Targets>,
    mut moles: Query<(&mut State, &mut HitPoints)>,
    turn: Res<Turn>,
    mut queue: ResMut<Queue>,
    mut log: Log,
) {
    for hit in &mut targets.list {
        let (mut state, mut hit_points) = moles.get_mut(hit.mole).expect(A_MOLE);
        // `elapse` makes wounded moles active again, but it may have run already. The next turn
        // must not start with a mole that looks hit.
        state.now = if turn.is_finishing() { MoleState::Active } else { MoleState::Hit };
        state.was_hit = true;
        hit.overkill = hit.damage.0.saturating_sub(hit_points.left);
        hit_points.left = hit_points.left.saturating_sub(hit.damage.0);
        match hit_points.left {
            0 => queue.knock_out(*hit),
            hit_points => log.push(hit.mole, Wounded { hit_points }),
        }
    }
}

/// A mole was hit and is still standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wounded {
    /// The hit points that the mole has left.
    pub hit_points: u32,
}

impl GameEvent for Wounded {
    const NAME: &str = "wounded";

    fn text(&self, mole: &str) -> String {
        match self.hit_points {
            1 => format!("{mole} is hit and has 1 hit point left."),
            left => format!("{mole} is hit and has {left} hit points left."),
        }
    }

    fn flash(&self) -> Option<Flash> {
        Some(Flash::new("ouch!", '\'', Colour::Orange))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Damage, Kind, ecs::Verb, testing::Scene};

    fn scene(hit_points: u32) -> Scene {
        let mole = Kind::simple().with_hit_points(hit_points);
        Scene::new([mole]).up([0]).hammer(Damage(2))
    }

    #[test]
    fn a_tough_mole_is_wounded() {
        let mut scene = scene(5);
        let events = scene.run_system(hit, [0]);
        assert_eq!(events, [Wounded { hit_points: 3 }.at(0)]);
        assert_eq!(scene.mole(0).state(), MoleState::Hit);
        assert_eq!(scene.queued(), []);
    }

    #[test]
    fn hit_points_stop_at_zero_where_the_mole_is_knocked_out() {
        for mut scene in [scene(1), scene(2)] {
            assert_eq!(scene.run_system(hit, [0]), []);
            assert_eq!(scene.mole(0).hit_points(), 0);
            assert_eq!(scene.queued(), [(Verb::KnockOut, 0)]);
        }
    }
}
