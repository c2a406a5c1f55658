//! A mole changes holes with another.

use bevy_ecs::{entity::EntityHashSet, prelude::*};

use crate::model::{
    components::State,
    observe::{
        event::GameEvent,
        journal::Log,
        look::{Colour, Flash},
    },
    ring::Ring,
    verb::{Targets, VerbTarget},
};

pub(in crate::model) fn relocate(
    mut targets: ResMut<Targets>,
    states: Query<&State>,
    // The log reads the ring, so the two can't be held at once.
    mut ring_or_log: ParamSet<(ResMut<Ring>, Log)>,
) {
    // Each mole that left a hole, with that hole. One mole may be pushed aside many times.
    let mut departures = Vec::new();
    let mut ring = ring_or_log.p0();
    targets.list.retain(|&VerbTarget { mole, destination, .. }| {
        ring.note_where(mole);
        let from = ring.peek_hole_of(mole);
        let to = destination.unwrap_or(from + 1) % ring.peek_moles().len();
        if from == to {
            return false;
        }
        let other = ring.peek_moles()[to];
        ring.place(to, mole);
        ring.place(from, other);
        departures.extend([(mole, from), (other, to)]);
        true
    });

    // The player sees only where each mole was at first, and where it has ended up.
    let mut seen = EntityHashSet::new();
    departures.retain(|&(mole, from)| {
        seen.insert(mole)
            && ring.peek_hole_of(mole) != from
            && states.get(mole).is_ok_and(State::is_up)
    });
    let mut log = ring_or_log.p1();
    departures.into_iter().for_each(|(mole, from)| log.push(mole, Moved { from }));
}

/// A mole that is up came to this hole from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moved {
    /// The hole that it left.
    pub from: usize,
}

impl GameEvent for Moved {
    const NAME: &str = "moved";

    fn text(&self, mole: &str) -> String {
        format!("{mole} has moved there from {}.", self.from)
    }

    fn flash(&self) -> Option<Flash> {
        Some(Flash::new(format!("from {}", self.from), '=', Colour::Blue))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kind, testing::Scene};

    fn order(scene: &Scene) -> String {
        scene.moles_info().iter().map(|mole| mole.kind().name()).collect()
    }

    #[test]
    fn moles_go_clockwise_one_after_another_and_hidden_ones_unseen() {
        let mut scene = Scene::new(["a", "b", "c", "d"].map(Kind::new)).up([0, 3]);
        let events = scene.run_system(relocate, [0, 3]);
        assert_eq!(events, [Moved { from: 0 }.at(1), Moved { from: 3 }.at(0)]);
        assert_eq!((order(&scene).as_str(), scene.targets()), ("dacb", vec![1, 0]));
    }

    #[test]
    fn a_mole_that_is_pushed_aside_has_moved_too() {
        let mut scene = Scene::new(["a", "b"].map(Kind::new)).up([1]);
        assert_eq!(scene.run_system(relocate, [0]), [Moved { from: 1 }.at(0)]);
    }

    #[test]
    fn each_moles_whole_move_is_told_once_and_one_that_ends_where_it_began_not_at_all() {
        let mut scene = Scene::new(["a", "b", "c"].map(Kind::new)).up(0..3);
        let events = scene.run_system(relocate, [0, 0]);
        assert_eq!(order(&scene), "bca");
        let expected = [Moved { from: 0 }.at(2), Moved { from: 1 }.at(0), Moved { from: 2 }.at(1)];
        assert_eq!(events, expected);

        let mut pair = Scene::new(["a", "b"].map(Kind::new)).up(0..2);
        assert_eq!((pair.run_system(relocate, [0, 1]), order(&pair).as_str()), (vec![], "ab"));
    }

    #[test]
    fn going_nowhere_is_no_move() {
        let mut scene = Scene::new([Kind::simple()]).up([0]);
        assert_eq!((scene.run_system(relocate, [0]), scene.targets()), (vec![], vec![]));
    }
}
