//! Who sits in which hole.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy_ecs::{prelude::*, system::SystemParam};

use super::{
    chance::{Doubt, Trail},
    components::State,
};

/// The moles in the order of their holes; the last is next to the first.
///
/// Walk this or the [`Targets`](crate::ecs::Targets) whenever order matters: the order of a
/// `Query` depends on how entities are stored. To move moles, see
/// [`Queue::move_to`](crate::ecs::Queue::move_to).
///
/// Without seats, the ring also tells which hidden mole is where. A player can't know that, so a
/// what-if has to try each possibility for a system that reads the ring. A system that cares only
/// for standing moles saves that work by using [`StandingMoles`].
#[derive(Resource, Debug)]
pub struct Ring {
    moles: Vec<Entity>,
    /// Each mole's hole, by the index of its entity.
    holes: Vec<usize>,
    /// For each mole, by the index of its entity, whether its hole is a secret that nothing has
    /// depended on yet.
    secrets: Vec<AtomicBool>,
    /// Whether each mole lives in its hole. Nothing is shuffled then, and no hole is a secret.
    pub(super) has_seats: bool,
    pub(super) trail: Trail,
    /// Whether the public methods note every hidden mole that they give away. Another crate's hooks
    /// use those methods. This crate's systems peek instead, and note just what they depend on.
    pub(super) notes_every_look: bool,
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
        let secrets = holes.iter().map(|_| AtomicBool::new(false)).collect();
        let trail = Trail::default();
        Self { moles, holes, secrets, has_seats: false, trail, notes_every_look: false }
    }

    /// Whether the game has seats: hidden moles stay in their holes, where the player knows them.
    pub fn has_seats(&self) -> bool {
        self.has_seats
    }

    /// Every mole, hidden ones too, from hole 0 on.
    pub fn moles(&self) -> &[Entity] {
        if self.notes_every_look {
            self.moles.iter().for_each(|&mole| self.note_who(mole));
        }
        &self.moles
    }

    /// The hole that `mole` is in.
    ///
    /// # Panics
    /// If the entity is not a mole.
    pub fn hole_of(&self, mole: Entity) -> usize {
        let hole = self.peek_hole_of(mole);
        if self.notes_every_look {
            self.note_where(mole);
        }
        hole
    }

    /// The moles before and after `mole`: one on a ring of two, none on a ring of one.
    pub fn neighbours(&self, mole: Entity) -> impl Iterator<Item = Entity> {
        self.around(self.hole_of(mole)).inspect(|&neighbour| {
            if self.notes_every_look {
                self.note_who(neighbour);
            }
        })
    }

    /// Like [`moles`](Self::moles), but with no note that a hidden mole was looked at. If the game
    /// comes to depend on one, the caller has to [note](Self::note_who) that.
    pub(super) fn peek_moles(&self) -> &[Entity] {
        &self.moles
    }

    /// Like [`hole_of`](Self::hole_of), but with no note. If the game comes to depend on the hole of
    /// a hidden mole, the caller has to [note](Self::note_where) that.
    pub(super) fn peek_hole_of(&self, mole: Entity) -> usize {
        assert!(self.has(mole), "only moles have holes");
        self.holes[slot(mole)]
    }

    /// The moles next to `hole`.
    pub(super) fn around(&self, hole: usize) -> impl Iterator<Item = Entity> {
        beside(hole, self.moles.len()).map(|hole| self.moles[hole])
    }

    /// How many holes clockwise `to` is from `from`.
    pub(super) fn steps(&self, from: Entity, to: Entity) -> usize {
        (self.peek_hole_of(to) + self.moles.len() - self.peek_hole_of(from)) % self.moles.len()
    }

    pub(super) fn has(&self, entity: Entity) -> bool {
        self.holes.get(slot(entity)).is_some_and(|&hole| self.moles[hole] == entity)
    }

    /// Puts `mole` in `hole`. The caller finds a place for the mole that was there.
    pub(super) fn place(&mut self, hole: usize, mole: Entity) {
        self.moles[hole] = mole;
        self.holes[slot(mole)] = hole;
    }

    /// Makes `moles` the only ones whose holes the player does not know.
    pub(super) fn keep_secret(&mut self, moles: &[Entity]) {
        self.secrets.iter_mut().for_each(|secret| *secret.get_mut() = false);
        moles.iter().for_each(|&mole| self.set_secret(mole, true));
    }

    pub(super) fn set_secret(&mut self, mole: Entity, is_secret: bool) {
        *self.secrets[slot(mole)].get_mut() = is_secret && !self.has_seats;
    }

    /// Notes that the game depends on which mole is in a hole, and that `mole` was found there.
    pub(super) fn note_who(&self, mole: Entity) {
        if self.reveal(mole) {
            self.trail.push(Doubt::Who(mole));
        }
    }

    /// Notes that the game depends on which hole `mole` is in.
    pub(super) fn note_where(&self, mole: Entity) {
        if self.reveal(mole) {
            self.trail.push(Doubt::Where(mole));
        }
    }

    /// Ends the secret of a mole's hole, and says whether there was one.
    pub(super) fn reveal(&self, mole: Entity) -> bool {
        let secret = &self.secrets[slot(mole)];
        let was_secret = secret.load(Relaxed);
        secret.store(false, Relaxed);
        was_secret
    }
}

/// The system parameter that finds the moles that are up and not knocked out.
#[derive(SystemParam)]
pub struct StandingMoles<'w, 's> {
    ring: Res<'w, Ring>,
    states: Query<'w, 's, &'static State>,
}

impl StandingMoles<'_, '_> {
    /// All the standing moles, from hole 0 on.
    pub fn iter(&self) -> impl Iterator<Item = Entity> {
        self.ring.peek_moles().iter().copied().filter(|&mole| self.contains(mole))
    }

    /// The standing moles next to `mole`: the one before it, and then the one after.
    pub fn beside(&self, mole: Entity) -> impl Iterator<Item = Entity> {
        self.ring.around(self.ring.hole_of(mole)).filter(|&neighbour| self.contains(neighbour))
    }

    /// Whether `mole` is standing.
    pub fn contains(&self, mole: Entity) -> bool {
        self.states.get(mole).is_ok_and(State::is_standing)
    }
}

/// A mole's index in the ring's tables.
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
        ring.place(0, c);
        ring.place(2, a);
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
