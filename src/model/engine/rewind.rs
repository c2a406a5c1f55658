//! Saving a position, and going back to it in the quickest way that is right.
//!
//! | The game has | To go back |
//! |---|---|
//! | only behaviours and memories, which are `Clone` | a snapshot is put back |
//! | any other component, resource or entity | the world is wiped, and the calls are made again |
//! | a system with state, such as a `Local` | the world and its systems are built anew first |

use std::sync::Arc;

use bevy_ecs::{prelude::*, resource::IsResource};
use rand_chacha::ChaCha8Rng;

use super::{Call, Engine, Phase, snapshot::Snapshot};
use crate::model::{
    components::{ActiveTurns, HitPoints, State, Tally},
    observe::{former_kinds::FormerKinds, journal::Journal},
    resources::{Dice, Score, Turn},
    ring::Ring,
    rules::plan::SimpleMolePopupPlan,
    systems::choose::Plan,
};

/// What building a world and its systems costs, in targets.
const BUILD_WORK: u64 = 8_000;
/// The calls after which a history starts afresh from a snapshot, if one will do.
const LONG_HISTORY: usize = 256;

/// A position in a game.
#[derive(Clone)]
pub struct Saved {
    history: History,
    has_foreign_hooks: bool,
}

/// A position as a starting point and the calls since.
#[derive(Clone)]
pub(super) struct History {
    origin: Origin,
    /// Kept only with another crate's behaviours. Without them, a snapshot always does.
    pub(super) calls: Vec<Call>,
}

#[derive(Clone)]
enum Origin {
    Start(Arc<ChaCha8Rng>),
    Snapshot { snapshot: Arc<Snapshot>, phase: Phase, stopped: bool },
}

impl Default for History {
    fn default() -> Self {
        Self { origin: Origin::Start(Dice::default().rng.into()), calls: Vec::new() }
    }
}

impl Saved {
    /// Whether going back to it takes the same time on any turn.
    pub fn is_snapshot(&self) -> bool {
        self.history.calls.is_empty()
    }

    /// Whether the game has a behaviour of another crate's, which might do anything.
    pub fn has_foreign_hooks(&self) -> bool {
        self.has_foreign_hooks
    }

    /// Equal for two positions that play alike. What another crate's behaviour holds can't be told.
    pub fn digest(&self) -> Option<u64> {
        match &self.history.origin {
            Origin::Snapshot { snapshot, .. } if !self.has_foreign_hooks => Some(snapshot.digest()),
            _ => None,
        }
    }
}

impl Engine {
    /// Another engine for the same game, to restore positions in. It has no use for the plan.
    pub fn twin(&self) -> Self {
        let mut twin = Self::build(self.setup.clone(), Plan::new(SimpleMolePopupPlan));
        twin.reset(Dice::default().rng);
        twin
    }

    pub fn save(&self) -> Saved {
        let Self { world, installed, queries, phase, stopped, .. } = self;
        let history = if self.fits_a_snapshot() {
            let snapshot = Snapshot::of(world, installed, queries).into();
            let origin = Origin::Snapshot { snapshot, phase: *phase, stopped: *stopped };
            History { origin, calls: Vec::new() }
        } else {
            self.history.clone()
        };
        Saved { history, has_foreign_hooks: installed.has_foreign_hooks }
    }

    pub fn restore(&mut self, saved: &Saved) {
        let History { origin, calls } = &saved.history;
        match origin {
            Origin::Start(rng) => self.restart(ChaCha8Rng::clone(rng)),
            Origin::Snapshot { snapshot, phase, stopped } => {
                self.wipe();
                snapshot.put_in(&mut self.world, &self.installed, &mut self.queries);
                (self.phase, self.stopped) = (*phase, *stopped);
                self.begin_history(origin.clone());
            }
        }
        for call in calls {
            // An endless chain ends the game again, as it did the first time.
            let _ = self.call(call.clone());
        }
    }

    pub fn restart(&mut self, rng: ChaCha8Rng) {
        if self.installed.has_stateful_hooks {
            let plan = self.world.remove_resource().expect("the engine has a plan");
            *self = Self { work: self.work + BUILD_WORK, ..Self::build(self.setup.clone(), plan) };
        }
        self.wipe();
        self.reset(rng);
    }

    /// Sets the moles and the resources as they are before turn 1.
    pub(super) fn reset(&mut self, rng: ChaCha8Rng) {
        let behaviours: Vec<_> = self.installed.behaviours.iter().map(|&(_, id)| id).collect();
        let world = &mut self.world;
        for (&mole, kind) in self.moles.iter().zip(&self.setup.moles) {
            let mut mole = world.entity_mut(mole);
            mole.remove_by_ids(&behaviours).insert((State::default(), Tally::default()));
            kind.assign_to(&mut mole);
        }
        for standing in self.setup.start.iter().flatten() {
            let mut mole = world.entity_mut(self.moles[standing.hole]);
            mole.insert(State::ACTIVE);
            mole.modify_component(|left: &mut HitPoints| left.left = standing.hit_points);
            mole.modify_component(|left: &mut ActiveTurns| left.left = standing.turns_left);
        }
        for memory in &self.installed.memories {
            let id = (memory.register)(world);
            world.remove_resource_by_id(id);
        }
        world.insert_resource(Ring::new(self.moles.clone()));
        world.insert_resource(Dice::new(rng.clone()));
        world.insert_resource(Turn::default());
        world.insert_resource(Score::default());
        world.insert_resource(FormerKinds::default());
        self.installed.init_resources(world);
        self.phase = Phase::BetweenTurns;
        self.ask_for_the_end();
        self.work += 8 * self.moles.len() as u64;
        self.begin_history(Origin::Start(rng.into()));
    }

    pub(super) fn remember(&mut self, call: impl FnOnce(&World) -> Call) {
        if self.installed.has_foreign_hooks {
            self.history.calls.push(call(&self.world));
        }
    }

    /// Keeps a long game from holding on to every call that it has had.
    pub(super) fn shorten_history(&mut self) {
        if self.history.calls.len() >= LONG_HISTORY && self.fits_a_snapshot() {
            self.history = self.save().history;
        }
    }

    fn fits_a_snapshot(&self) -> bool {
        !self.installed.has_stateful_hooks && !self.has_unknown_data()
    }

    fn has_unknown_data(&self) -> bool {
        let has_spawned = || self.world.iter_entities().any(|entity| self.is_spawned(entity));
        self.installed.has_unknown_data || self.installed.has_foreign_hooks && has_spawned()
    }

    /// Whether a behaviour made it.
    fn is_spawned(&self, entity: EntityRef) -> bool {
        !entity.contains::<IsResource>() && !self.world.resource::<Ring>().has(entity.id())
    }

    fn begin_history(&mut self, origin: Origin) {
        self.history.origin = origin;
        self.history.calls.clear();
        self.world.resource_mut::<Journal>().clear();
        self.work += 2 * self.moles.len() as u64;
        self.catch_up();
    }

    /// Removes the entities, components and resources that no snapshot holds.
    fn wipe(&mut self) {
        if !self.has_unknown_data() {
            return;
        }
        let survey = |entity: EntityRef| {
            (entity.id(), (!self.is_spawned(entity)).then(|| self.installed.unknown_on(entity)))
        };
        for (entity, unknown) in Vec::from_iter(self.world.iter_entities().map(survey)) {
            match unknown {
                Some(components) => _ = self.world.entity_mut(entity).remove_by_ids(&components),
                None => _ = self.world.try_despawn(entity),
            }
        }
    }
}
