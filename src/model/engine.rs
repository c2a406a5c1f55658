//! A `World` of moles, and the one loop that runs verbs on it.

use bevy_ecs::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::{
    behaviour::Hooks,
    components::Damage,
    error::ModelError,
    event::Journal,
    kind::Kind,
    mole::MoleInfo,
    resources::{Dice, Score, Turn},
    ring::Ring,
    systems,
    verb::{Queue, Target, Targets, Verb},
};

/// The targets that one call may run through, for each mole, before it counts as endless.
const CHAIN_LIMIT: usize = 1_000;

/// What the facade, a `Mole` and a `Scene` all drive, so that each rule exists once.
pub(super) struct Engine {
    pub world: World,
    /// Set when the game has ended or an endless chain has wrecked it.
    pub stopped: bool,
    /// The moles in the order they were given in.
    roster: Vec<(Entity, Kind)>,
    verbs: [Schedule; Verb::ALL.len()],
    /// The next targets. It trades places with `Targets`, so that neither allocates again.
    batch: Vec<Target>,
}

impl Engine {
    pub fn new(kinds: Vec<Kind>, rng: ChaCha8Rng, hammer: Damage) -> Result<Self, ModelError> {
        if kinds.is_empty() {
            return Err(ModelError::NoMoles);
        }
        if hammer == Damage(0) {
            return Err(ModelError::NoDamage);
        }
        kinds.iter().try_for_each(Kind::validate)?;

        let mut hooks = Hooks::of(kinds.iter().flat_map(Kind::behaviours));
        let mut world = World::new();
        world.insert_resource(Queue::new(hammer));
        world.init_resource::<Targets>();
        let spawn = |kind| (world.spawn_empty().id(), kind);
        let mut engine = Self {
            roster: kinds.into_iter().map(spawn).collect(),
            world,
            stopped: false,
            verbs: Verb::ALL.map(|verb| systems::verb(verb, &mut hooks)),
            batch: Vec::new(),
        };
        engine.reset(rng);
        hooks.resources.iter().for_each(|init| init(&mut engine.world));
        Ok(engine)
    }

    /// Sets the moles and the resources as they are before turn 1.
    pub fn reset(&mut self, rng: ChaCha8Rng) {
        for (mole, kind) in &self.roster {
            kind.outfit(&mut self.world.entity_mut(*mole));
        }
        let moles = self.roster.iter().map(|&(mole, _)| mole).collect();
        self.world.insert_resource(Ring::new(moles));
        self.world.insert_resource(Dice::new(rng));
        self.world.insert_resource(Turn(1));
        self.world.insert_resource(Score(0));
        self.world.insert_resource(Journal::default());
        self.stopped = false;
    }

    pub fn mole_at(&self, hole: usize) -> Result<Entity, ModelError> {
        let last = self.roster.len() - 1;
        let mole = self.world.resource::<Ring>().moles().get(hole).copied();
        mole.ok_or(ModelError::NoSuchHole { hole, last })
    }

    pub fn moles_info(&self) -> Vec<MoleInfo<'_>> {
        let moles = self.world.resource::<Ring>().moles().iter();
        moles.map(|&mole| MoleInfo(self.world.entity(mole))).collect()
    }

    pub fn ensure_running(&self) -> Result<(), ModelError> {
        if self.stopped {
            return Err(ModelError::GameOver);
        }
        Ok(())
    }

    /// Forgets the events of the call before, which keeps the journal from growing.
    pub fn forget_events(&mut self) {
        self.world.resource_mut::<Journal>().clear();
    }

    /// One whole call: does what `ask` queues, and all that follows from it.
    pub fn perform(&mut self, ask: impl FnOnce(&mut Queue)) -> Result<(), ModelError> {
        self.ensure_running()?;
        self.forget_events();
        ask(&mut self.world.resource_mut::<Queue>());
        self.drain()
    }

    /// Moles affect each other, the turn elapses for each, and the next one is counted.
    pub fn finish_turn(&mut self) -> Result<(), ModelError> {
        self.forget_events();
        self.sweep(Verb::Affect)?;
        self.sweep(Verb::Elapse)?;
        let mut turn = self.world.resource_mut::<Turn>();
        turn.0 = turn.0.saturating_add(1);
        // Without `bevy_app` nothing else does this, and records of removals would pile up.
        self.world.clear_trackers();
        Ok(())
    }

    /// Does `verb` to the whole ring, and all that follows from it.
    fn sweep(&mut self, verb: Verb) -> Result<(), ModelError> {
        let moles = self.world.resource::<Ring>().moles().iter();
        self.batch.extend(moles.map(|&mole| Target::new(mole, Damage(0))));
        self.run_batch(verb);
        self.drain()
    }

    /// Works through the queue until it is empty.
    pub fn drain(&mut self) -> Result<(), ModelError> {
        let mut allowance = CHAIN_LIMIT * self.roster.len();
        loop {
            let mut queue = self.world.resource_mut::<Queue>();
            let Some(verb) = queue.take_run(&mut self.batch) else { return Ok(()) };
            let Some(left) = allowance.checked_sub(self.batch.len()) else {
                queue.orders.clear();
                self.batch.clear();
                self.stopped = true;
                return Err(ModelError::EndlessChain(verb));
            };
            allowance = left;
            self.run_batch(verb);
        }
    }

    fn run_batch(&mut self, verb: Verb) {
        std::mem::swap(&mut self.world.resource_mut::<Targets>().0, &mut self.batch);
        self.batch.clear();
        self.verbs[verb as usize].run(&mut self.world);
    }
}
