//! A mole is knocked out and scored at once. It stays up until the turn ends.

use bevy_ecs::prelude::*;

use crate::model::{
    components::{A_MOLE, HitPoints, MoleState, Points, State, Tally},
    observe::{
        event::GameEvent,
        journal::Log,
        look::{Colour, Flash},
    },
    resources::{KnockoutCount, Score, Turn},
    verb::{Queue, Targets, Verb},
};

pub(in crate::model) fn knock_out(
    mut targets: ResMut<Targets>,
    mut moles: Query<(&mut State, &mut HitPoints, &mut Tally, &Points)>,
    mut score: ResMut<Score>,
    mut knockouts: ResMut<KnockoutCount>,
    turn: Res<Turn>,
    mut queue: ResMut<Queue>,
    mut log: Log,
) {
    targets.retain(|mole| {
        let (mut state, mut hit_points, mut tally, &Points(points)) =
            moles.get_mut(mole).expect(A_MOLE);
        if !state.is_standing() {
            return false;
        }
        // A behaviour may ask for a knockout with no hit before it.
        *state = State { now: MoleState::Hit, was_hit: true, knocked_out: true };
        hit_points.left = 0;
        tally.knockouts = tally.knockouts.saturating_add(1);
        tally.scored = points;
        knockouts.in_game += 1;
        knockouts.in_turn += 1;
        score.add(points);
        log.push(mole, KnockedOut { points });
        // The turn's own `Affect` and `Elapse` may be over already. So the mole is queued to affect
        // others and to hide, and is gone before the next turn.
        if turn.is_finishing() {
            queue.defer(Verb::Affect, mole);
            queue.defer(Verb::Hide, mole);
        }
        true
    });
}

/// A mole lost its last hit point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnockedOut {
    /// What it added to the score.
    pub points: i64,
}

impl GameEvent for KnockedOut {
    const NAME: &str = "knocked_out";

    fn text(&self, mole: &str) -> String {
        format!("{mole} is knocked out: {:+}.", self.points)
    }

    fn scored(&self) -> i64 {
        self.points
    }

    fn flash(&self) -> Option<Flash> {
        Some(match self.points {
            points @ ..0 => Flash::new(format!("BOOM {points}"), '#', Colour::Red),
            points => Flash::new(format!("WHACK +{points}"), '*', Colour::Green),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, testing::Scene};

    #[test]
    fn a_standing_mole_is_scored_once() {
        let mut scene = Scene::new([Kind::bomb(), Kind::simple()]).up([0]);
        let events = scene.run_system(knock_out, [0, 1, 0]);
        assert_eq!(events, [KnockedOut { points: -5 }.at(0)]);
        assert_eq!((scene.targets(), scene.total_points()), (vec![0], -5));

        let bomb = scene.mole(0);
        assert_eq!(bomb.state(), MoleState::Hit);
        assert_eq!((bomb.hit_points(), bomb.knockouts()), (0, 1));
    }

    #[test]
    fn the_score_stops_at_the_ends_of_its_range() {
        for points in [i64::MAX, i64::MIN] {
            let mut scene = Scene::new(vec![Kind::simple().with_points(points); 2]).up([0, 1]);
            scene.run_system(knock_out, [0, 1]);
            assert_eq!(scene.total_points(), points);
        }
    }
}
