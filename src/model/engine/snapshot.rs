//! A copy of a game's `World`, as far as it can be copied.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use bevy_ecs::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::installed::Installed;
use crate::model::{
    behaviour::{AnyBehaviour, AnyMemory},
    components::{A_MOLE, ActiveTurns, HitPoints, Points, State, Tally},
    kind::Kind,
    observe::former_kinds::FormerKinds,
    resources::{Dice, Score, Turn},
    ring::Ring,
};

type Stats = (State, HitPoints, ActiveTurns, Points, Tally);
type ReadStats<'w> = (&'w State, &'w HitPoints, &'w ActiveTurns, &'w Points, &'w Tally);
type WriteStats<'w> =
    (&'w mut State, &'w mut HitPoints, &'w mut ActiveTurns, &'w mut Points, &'w mut Tally);

/// Cached queries for the core components, which are much quicker than looking each one up.
pub(crate) struct CoreQueries {
    read: QueryState<(&'static Kind, ReadStats<'static>)>,
    write: QueryState<WriteStats<'static>>,
}

impl CoreQueries {
    pub fn new(world: &mut World) -> Self {
        Self { read: world.query(), write: world.query() }
    }

    /// Has to follow any change to the world's archetypes.
    pub fn update(&mut self, world: &World) {
        self.read.update_archetypes(world);
    }

    pub fn get<'w>(&self, world: &'w World, mole: Entity) -> (&'w Kind, Stats) {
        let (kind, (a, b, c, d, e)) = self.read.get_manual(world, mole).expect(A_MOLE);
        (kind, (*a, *b, *c, *d, *e))
    }

    fn set(&mut self, world: &mut World, mole: Entity, stats: Stats) {
        let (mut a, mut b, mut c, mut d, mut e) = self.write.get_mut(world, mole).expect(A_MOLE);
        (*a, *b, *c, *d, *e) = stats;
    }
}

/// It fits any `World` that was built from the same setup, since those number their moles alike.
pub(crate) struct Snapshot {
    /// From hole 0 on.
    moles: Vec<(Entity, Kind, Stats)>,
    /// For each installed behaviour, in order, the holes whose moles have it.
    behaviours: Vec<(usize, Arc<dyn AnyBehaviour>)>,
    memories: Vec<Box<dyn AnyMemory>>,
    rng: ChaCha8Rng,
    turn: Turn,
    score: i64,
    former_kinds: FormerKinds,
}

impl Snapshot {
    pub fn of(world: &World, installed: &Installed, queries: &CoreQueries) -> Self {
        let ring = world.resource::<Ring>().moles();
        let mut behaviours = Vec::new();
        for (hole, &mole) in ring.iter().enumerate() {
            let mole = world.entity(mole);
            let own = installed.behaviours.iter().filter(|&&(_, id)| mole.contains_id(id));
            behaviours.extend(own.filter_map(|(of_type, _)| Some((hole, (of_type.copy)(mole)?))));
        }
        let copy = |&mole: &Entity| {
            let (kind, stats) = queries.get(world, mole);
            (mole, kind.clone(), stats)
        };
        Self {
            moles: ring.iter().map(copy).collect(),
            behaviours,
            memories: installed.memories.iter().map(|memory| (memory.copy)(world)).collect(),
            rng: world.resource::<Dice>().rng.clone(),
            turn: *world.resource(),
            score: world.resource::<Score>().get(),
            former_kinds: world.resource::<FormerKinds>().clone(),
        }
    }

    pub fn put_in(&self, world: &mut World, installed: &Installed, queries: &mut CoreQueries) {
        let mut rest = &self.behaviours[..];
        for (hole, (entity, kind, _)) in self.moles.iter().enumerate() {
            let own;
            (own, rest) = rest.split_at(rest.iter().take_while(|&&(at, _)| at == hole).count());
            let mut mole = world.entity_mut(*entity);
            own.iter().for_each(|(_, behaviour)| behaviour.attach_to(&mut mole));
            let present = installed.behaviours.iter().filter(|&&(_, id)| mole.contains_id(id));
            if present.count() > own.len() {
                let is_own = |identity| own.iter().any(|(_, b)| b.of_type().identity == identity);
                for (_, id) in installed.behaviours.iter().filter(|(t, _)| !is_own(t.identity)) {
                    mole.remove_by_id(*id);
                }
            }
            if !mole.get::<Kind>().is_some_and(|now| now.is(kind)) {
                mole.insert(kind.clone());
            }
        }
        // These come last, to undo whatever a component's own hooks did on its insertion.
        self.moles.iter().for_each(|&(mole, _, stats)| queries.set(world, mole, stats));
        self.memories.iter().for_each(|memory| memory.put_in(world));
        let mut ring = world.resource_mut::<Ring>();
        self.moles.iter().enumerate().for_each(|(hole, &(mole, ..))| ring.seat(hole, mole));
        *world.resource_mut() = Dice::new(self.rng.clone());
        *world.resource_mut() = self.turn;
        *world.resource_mut() = Score(self.score);
        *world.resource_mut() = self.former_kinds.clone();
    }

    /// Equal for two positions that play alike, if each mole has just the behaviours of its kind.
    /// The generator and the holes of hidden moles are left out.
    pub fn digest(&self) -> u64 {
        let hash = |(hole, (mole, kind, stats)): (usize, &(Entity, Kind, Stats))| {
            let (state, hit_points, turns, points, tally) = stats;
            let sight = state.is_up().then_some((hole, state, hit_points, turns));
            let mut hasher = DefaultHasher::new();
            (mole, kind.name(), sight, points, tally.knockouts).hash(&mut hasher);
            hasher.finish()
        };
        let moles = self.moles.iter().enumerate().map(hash).fold(0, u64::wrapping_add);
        let mut hasher = DefaultHasher::new();
        (moles, self.turn.get(), self.score).hash(&mut hasher);
        self.memories.iter().for_each(|memory| memory.digest(&mut hasher));
        hasher.finish()
    }
}
