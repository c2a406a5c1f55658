//! Hidden moles change holes, so that nobody can know who will pop up where. In a game with
//! seats they stay where they are.

use bevy_ecs::prelude::*;
use rand::seq::SliceRandom;

use crate::model::{chance::Dice, components::State, ring::Ring};

pub(in crate::model) fn shuffle(
    mut ring: ResMut<Ring>,
    mut dice: ResMut<Dice>,
    states: Query<&State>,
    // These are `Local` only to spare two allocations a turn. Both end up empty.
    mut holes: Local<Vec<usize>>,
    mut hidden: Local<Vec<Entity>>,
) {
    if ring.has_seats() {
        return;
    }
    for (hole, &mole) in ring.peek_moles().iter().enumerate() {
        if states.get(mole).is_ok_and(|state| !state.is_up()) {
            holes.push(hole);
            hidden.push(mole);
        }
    }
    hidden.shuffle(&mut dice.rng);
    ring.keep_secret(&hidden);
    for (hole, mole) in holes.drain(..).zip(hidden.drain(..)) {
        ring.place(hole, mole);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use approx::assert_abs_diff_eq;

    use super::*;
    use crate::{Kind, testing::Scene};

    #[test]
    fn with_seats_nobody_changes_holes_and_nothing_is_drawn() {
        let mut scene = Scene::new(["a", "b", "c", "d"].map(Kind::new)).with_seats();
        scene.run_system(shuffle, []);
        assert_eq!([0, 1, 2, 3].map(|hole| scene.mole(hole).kind().name()), ["a", "b", "c", "d"]);
        assert_eq!(scene.world().resource::<Dice>().rng.get_word_pos(), 0);
    }

    #[test]
    fn hidden_moles_take_every_order_equally_often_and_the_others_stay() {
        let mut scene = Scene::new(["a", "b", "c", "d"].map(Kind::new)).up([1]);
        let start = scene.world().resource::<Ring>().moles().to_vec();
        let mut seen = BTreeMap::<String, f64>::new();
        for _ in 0..3_000 {
            scene.world_mut().insert_resource(Ring::new(start.clone()));
            assert_eq!(scene.run_system(shuffle, []), []);
            let order = (0..4).map(|hole| scene.mole(hole).kind().name());
            *seen.entry(order.collect()).or_default() += 1.0;
        }

        let orders: Vec<_> = seen.keys().collect();
        assert_eq!(orders, ["abcd", "abdc", "cbad", "cbda", "dbac", "dbca"]);
        for count in seen.into_values() {
            // Four standard deviations of a count of 1 in 6 out of 3,000.
            assert_abs_diff_eq!(count, 500.0, epsilon = 82.0);
        }
    }
}
