//! A copy of all that this crate keeps in a game's `World`.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use bevy_ecs::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::{Engine, Phase, memory::Memory, work::WorkItem};
use crate::model::{
    behaviour::AnyBehaviour,
    chance::Dice,
    components::{A_MOLE, ActiveTurns, HitPoints, MoleId, Points, Rank, Sleep, State, Tally},
    kind::Kind,
    observe::{former_kinds::FormerKinds, journal::Journal},
    resources::{ClosedHoles, ExtraPopUps, Hammer, KnockoutCount, Score, Swing, Turn},
    ring::Ring,
    verb::Queue,
};

/// Who a mole is. Of these, only the kind can change during a game.
type WhoItIs<'w> = (&'w Kind, &'w Rank, &'w MoleId);
type Stats = (State, HitPoints, ActiveTurns, Points, Tally, Sleep);
type ReadStats<'w> = (&'w State, &'w HitPoints, &'w ActiveTurns, &'w Points, &'w Tally, &'w Sleep);
type WriteStats<'w> = (
    &'w mut State,
    &'w mut HitPoints,
    &'w mut ActiveTurns,
    &'w mut Points,
    &'w mut Tally,
    &'w mut Sleep,
);

/// Cached queries for the core components, which are much quicker than looking each one up.
pub(super) struct CoreQueries {
    read: QueryState<(WhoItIs<'static>, ReadStats<'static>)>,
    write: QueryState<WriteStats<'static>>,
}

impl CoreQueries {
    pub fn new(world: &mut World) -> Self {
        Self { read: world.query(), write: world.query() }
    }

    /// Must be called after any change to the world's archetypes.
    pub fn update(&mut self, world: &World) {
        self.read.update_archetypes(world);
    }

    pub fn get<'w>(&self, world: &'w World, mole: Entity) -> (WhoItIs<'w>, Stats) {
        let (who, (a, b, c, d, e, f)) = self.read.get_manual(world, mole).expect(A_MOLE);
        (who, (*a, *b, *c, *d, *e, *f))
    }

    fn set(&mut self, world: &mut World, mole: Entity, stats: Stats) {
        let (mut a, mut b, mut c, mut d, mut e, mut f) =
            self.write.get_mut(world, mole).expect(A_MOLE);
        (*a, *b, *c, *d, *e, *f) = stats;
    }
}

pub(super) struct Snapshot {
    /// Each mole with its kind and its stats, from hole 0 on.
    moles: Vec<(Entity, Kind, Stats)>,
    /// Each mole's behaviours, in a game with another crate's hooks. In any other game a mole's
    /// behaviours are always those of its kind.
    behaviours: Option<Vec<Vec<Arc<dyn AnyBehaviour>>>>,
    memories: Vec<Box<dyn Memory>>,
    resources: (Turn, Score, Hammer, Swing, KnockoutCount, ExtraPopUps, FormerKinds),
    closed_holes: ClosedHoles,
    rng: ChaCha8Rng,
    has_seats: bool,
    phase: Phase,
    stopped: bool,
}

impl Snapshot {
    pub fn of(engine: &Engine) -> Self {
        let Engine { world, systems, queries, cast, .. } = engine;
        let copy = |&mole: &Entity| {
            let ((kind, ..), stats) = queries.get(world, mole);
            (mole, kind.clone(), stats)
        };
        let copy_behaviours = |&mole: &Entity| {
            let types = systems.behaviours.iter();
            types.filter_map(|(of_type, _)| (of_type.copy)(world.entity(mole))).collect()
        };
        Self {
            moles: engine.peek_moles().iter().map(copy).collect(),
            behaviours: (engine.blueprint.has_foreign_hooks)
                .then(|| engine.peek_moles().iter().map(copy_behaviours).collect()),
            memories: systems.memories.iter().map(|memory| (memory.copy)(world, cast)).collect(),
            resources: (
                *world.resource(),
                *world.resource(),
                *world.resource(),
                *world.resource(),
                *world.resource(),
                *world.resource(),
                world.resource::<FormerKinds>().clone(),
            ),
            closed_holes: world.resource::<ClosedHoles>().clone(),
            rng: world.resource::<Dice>().rng.clone(),
            has_seats: world.resource::<Ring>().has_seats(),
            phase: engine.phase,
            stopped: engine.stopped,
        }
    }

    pub fn put_in(&self, engine: &mut Engine) {
        engine.count(WorkItem::RestoreSnapshot { memories: self.memories.len() });
        self.put_kinds_in(engine);
        let Engine { world, queries, cast, trail, .. } = engine;
        // The stats go in after the kinds, to undo whatever a component's own hooks did as it was
        // inserted.
        self.moles.iter().for_each(|&(mole, _, stats)| queries.set(world, mole, stats));
        self.memories.iter().for_each(|memory| memory.put_in(world, cast));
        let mut ring = world.resource_mut::<Ring>();
        for (hole, &(mole, _, (state, ..))) in self.moles.iter().enumerate() {
            ring.place(hole, mole);
            ring.set_secret(mole, !state.is_up());
        }
        let (turn, score, hammer, swing, knockouts, extra, former_kinds) = self.resources.clone();
        *world.resource_mut() = turn;
        *world.resource_mut() = score;
        *world.resource_mut() = hammer;
        *world.resource_mut() = swing;
        *world.resource_mut() = knockouts;
        *world.resource_mut() = extra;
        *world.resource_mut() = former_kinds;
        *world.resource_mut() = self.closed_holes.clone();
        *world.resource_mut() = Dice::new(self.rng.clone(), trail.clone());
        world.resource_mut::<Queue>().clear();
        world.resource_mut::<Journal>().clear();
        (engine.phase, engine.stopped) = (self.phase, self.stopped);
    }

    fn put_kinds_in(&self, engine: &mut Engine) {
        for (hole, &(mole, ref kind, _)) in self.moles.iter().enumerate() {
            let ((present_kind, ..), _) = engine.queries.get(&engine.world, mole);
            if !present_kind.is(kind) {
                kind.assign_to(&mut engine.world.entity_mut(mole));
            }
            let Some(all) = &self.behaviours else { continue };
            let mut mole = engine.world.entity_mut(mole);
            all[hole].iter().for_each(|behaviour| behaviour.attach_to(&mut mole));
            for &(of_type, id) in &engine.systems.behaviours {
                let is_own =
                    |own: &Arc<dyn AnyBehaviour>| own.of_type().identity == of_type.identity;
                if mole.contains_id(id) && !all[hole].iter().any(is_own) {
                    mole.remove_by_id(id);
                }
            }
        }
        engine.catch_up();
    }

    pub fn turn(&self) -> u64 {
        self.resources.0.get()
    }

    /// A hash that is equal for two positions that play alike. It leaves out the turn's number and
    /// the generator. It also leaves out the moles' ages unless `has_ages`, and the streak unless
    /// `has_streak`.
    pub fn digest(&self, has_ages: bool, has_streak: bool) -> u64 {
        let (turn, score, hammer, _, knockouts, extra, _) = &self.resources;
        let hash = |(hole, (mole, kind, stats)): (usize, &(Entity, Kind, Stats))| {
            let (state, hit_points, turns, points, tally, sleep) = stats;
            let age = has_ages.then(|| turn.get().wrapping_sub(turns.first));
            let sight = state.is_up().then_some((hole, state, hit_points.left, turns.left, age));
            let stats = (hit_points.base, turns.base, points, tally.knockouts, sleep.0);
            let scored = state.is_knocked_out().then_some(tally.scored);
            let seat = self.has_seats.then_some(hole);
            let mut hasher = DefaultHasher::new();
            (mole, kind.name(), seat, sight, stats, scored).hash(&mut hasher);
            hasher.finish()
        };
        let moles = self.moles.iter().enumerate().map(hash).fold(0, u64::wrapping_add);
        let mut hasher = DefaultHasher::new();
        (moles, score.get(), turn.limit, hammer.damage().0, hammer.next.0).hash(&mut hasher);
        (extra.0, knockouts.in_turn, has_streak.then_some(knockouts.streak)).hash(&mut hasher);
        self.closed_holes.hash(&mut hasher);
        self.memories.iter().for_each(|memory| memory.digest(&mut hasher));
        hasher.finish()
    }
}
