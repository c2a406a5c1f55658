//! The turn is over, and the next one is counted.

use bevy_ecs::prelude::*;

use crate::model::resources::{Hammer, KnockoutCount, Swing, Turn};

pub(in crate::model) fn next_turn(
    mut turn: ResMut<Turn>,
    mut knockouts: ResMut<KnockoutCount>,
    mut hammer: ResMut<Hammer>,
    mut swing: ResMut<Swing>,
) {
    turn.number = turn.number.saturating_add(1);
    knockouts.streak = if knockouts.in_turn > 0 { knockouts.streak + 1 } else { 0 };
    knockouts.in_turn = 0;
    hammer.set_if_neq(Hammer::new(hammer.next));
    swing.set_if_neq(Swing::default());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, testing::Scene};

    #[test]
    fn a_streak_lasts_until_a_turn_has_no_knockout() {
        let mut scene = Scene::new(vec![Kind::simple(); 2]).up([0, 1]);
        let streaks = [0, 1, 1].map(|hole| {
            scene.hit(hole);
            scene.run_system(next_turn, []);
            scene.world().resource::<KnockoutCount>().streak
        });
        assert_eq!(streaks, [1, 2, 0]);
    }
}
