//! Who sits in which hole.

use bevy_ecs::prelude::*;

/// The moles in the order of their holes; the last is next to the first.
///
/// Walk this or the [`Targets`](crate::ecs::Targets) whenever order matters: the order of a
/// `Query` depends on how entities are stored. To move moles, see
/// [`Queue::move_to`](crate::ecs::Queue::move_to).
#[derive(Resource, Debug)]
pub struct Ring {
    moles: Vec<Entity>,
    /// Each mole's hole, by the index of its entity.
    holes: Vec<usize>,
}

impl Ring {
    /// A ring of `moles`, from hole 0 on. A game makes its own; this is for tests.
    pub fn new(moles: impl IntoIterator<Item = Entity>) -> Self {
        let moles = Vec::from_iter(moles);
        let mut holes = Vec::new();
        for (hole, &mole) in moles.iter().enumerate() {
            holes.resize(holes.len().max(slot(mole) + 1), 0);
            holes[slot(mole)] = hole;
        }
        Self { moles, holes }
    }

    /// Every mole, hidden ones too, from hole 0 on.
    pub fn moles(&self) -> &[Entity] {
        &self.moles
    }

    /// The hole that `mole` is in.
    ///
    /// # Panics
    /// If the entity is not a mole.
    pub fn hole_of(&self, mole: Entity) -> usize {
        assert!(self.has(mole), "only moles have holes");
        self.holes[slot(mole)]
    }

    pub(super) fn has(&self, entity: Entity) -> bool {
        self.holes.get(slot(entity)).is_some_and(|&hole| self.moles[hole] == entity)
    }

    /// The moles before and after `mole`: one on a ring of two, none on a ring of one.
    pub fn neighbours(&self, mole: Entity) -> impl Iterator<Item = Entity> {
        beside(self.hole_of(mole), self.moles.len()).map(|hole| self.moles[hole])
    }

    /// Puts `mole` in `hole`. The caller finds a place for the mole that was there.
    pub(super) fn seat(&mut self, hole: usize, mole: Entity) {
        self.moles[hole] = mole;
        self.holes[slot(mole)] = hole;
    }
}

fn slot(mole: Entity) -> usize {
    mole.index_u32() as usize
}

/// The holes next to `hole` on a ring of `holes`, each once.
pub(crate) fn beside(hole: usize, holes: usize) -> impl Iterator<Item = usize> {
    let sides = [(hole + holes - 1) % holes, (hole + 1) % holes];
    sides.into_iter().take(holes - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ring_of(holes: usize) -> (World, Ring) {
        let mut world = World::new();
        let ring = Ring::new((0..holes).map(|_| world.spawn_empty().id()));
        (world, ring)
    }

    fn neighbours(holes: usize, hole: usize) -> Vec<usize> {
        let (_, ring) = ring_of(holes);
        let neighbours = ring.neighbours(ring.moles()[hole]);
        neighbours.map(|mole| ring.hole_of(mole)).collect()
    }

    #[test]
    fn the_last_hole_is_next_to_the_first() {
        assert_eq!(neighbours(5, 0), [4, 1]);
        assert_eq!(neighbours(5, 2), [1, 3]);
        assert_eq!(neighbours(5, 4), [3, 0]);
    }

    #[test]
    fn nobody_is_a_neighbour_twice_or_their_own() {
        assert_eq!(neighbours(2, 0), [1]);
        assert_eq!(neighbours(1, 0), [0; 0]);
    }

    #[test]
    fn swapped_moles_know_their_new_holes() {
        let (_, mut ring) = ring_of(3);
        let [a, b, c] = [0, 1, 2].map(|hole| ring.moles()[hole]);
        ring.seat(0, c);
        ring.seat(2, a);
        assert_eq!(ring.moles(), [c, b, a]);
        assert_eq!([a, b, c].map(|mole| ring.hole_of(mole)), [2, 1, 0]);
    }

    #[test]
    #[should_panic(expected = "only moles have holes")]
    fn a_stranger_has_no_hole() {
        let (mut world, ring) = ring_of(3);
        ring.hole_of(world.spawn_empty().id());
    }
}
