//! A `World` of moles, and the one loop that runs verbs on it.

pub(super) mod hook_order;
mod installed;
mod rewind;
pub mod setup;
mod snapshot;
pub(super) mod stateless;
#[cfg(test)]
mod tests;
pub mod what_if;

use std::sync::Arc;

use bevy_ecs::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::{
    behaviour::AnyBehaviour,
    components::Damage,
    engine::{installed::Installed, setup::Setup, snapshot::CoreQueries},
    error::ModelError,
    kind::{Kind, Kinds},
    observe::{
        board::{Board, MoleView},
        former_kinds::FormerKinds,
        journal::Journal,
        mole_info::MoleInfo,
    },
    resources::{Dice, Score, Step, Turn},
    ring::Ring,
    rules::{condition::Progress, plan::MolePopupPlan},
    systems::{self, Core, choose::Plan},
    verb::{Queue, Target, Targets, Verb},
};
use rewind::History;
pub use rewind::Saved;

/// The targets that one call may run through, for each mole, before it counts as endless.
const CHAIN_LIMIT: usize = 1_000;
/// What running a verb costs before its first target, in targets.
const VERB_WORK: u64 = 8;
/// A hook that asks for a longer chain has been looking for targets, even if it found none.
const ALLOWANCE_A_WORK: usize = 64;

/// What the facade, a `Mole`, a `Scene` and a what-if all drive, so that each rule exists once.
pub(super) struct Engine {
    pub world: World,
    pub phase: Phase,
    /// Set when the game has ended or an endless chain has wrecked it.
    pub stopped: bool,
    /// A count of what has been done, for budgets that don't depend on a clock.
    pub work: u64,
    /// The generator's position when the plan had last been asked.
    pub planned_at: u128,
    setup: Arc<Setup>,
    /// In the order of the setup's.
    moles: Vec<Entity>,
    opening: [Core; 2],
    installed: Installed,
    queries: CoreQueries,
    history: History,
    /// The next targets. It trades places with `Targets`, so that neither allocates again.
    batch: Vec<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    BetweenTurns,
    Aiming,
    Swung,
}

/// One change to a game, as data, so that it can be made again.
#[derive(Clone)]
pub(super) enum Call {
    /// A turn starts, with the moles that the plan chose and the generator's position after it.
    Start(Vec<Entity>, u128),
    Swing(Entity),
    Finish,
    Verb(Verb, Vec<Entity>),
    Hit(Entity, Damage),
}

impl Engine {
    pub fn new(
        setup: Setup,
        rng: ChaCha8Rng,
        plan: impl MolePopupPlan,
    ) -> Result<Self, ModelError> {
        setup.validate()?;
        Kinds::of(&setup.moles).iter().try_for_each(Kind::validate)?;
        let mut engine = Self::build(Arc::new(setup), Plan::new(plan));
        engine.reset(rng);
        Ok(engine)
    }

    /// A world and its systems, whose moles are still to be [reset](Self::reset).
    fn build(setup: Arc<Setup>, plan: Plan) -> Self {
        let mut world = World::new();
        world
            .register_component_hooks::<Kind>()
            .on_discard(|mut world, context| {
                Journal::keep_old_kind(world.reborrow(), context.entity);
                FormerKinds::note(world, context.entity, 1);
            })
            .on_insert(|world, context| FormerKinds::note(world, context.entity, -1));
        let moles: Vec<_> = setup.moles.iter().map(|_| world.spawn_empty().id()).collect();
        let kinds = Kinds::of(&setup.moles);
        world.insert_resource(kinds.clone());
        world.insert_resource(plan);
        world.insert_resource(Ring::new(moles.clone()));
        world.insert_resource(Queue::new(setup.hammer));
        world.init_resource::<Targets>();
        world.init_resource::<Journal>();
        world.init_resource::<FormerKinds>();
        let (opening, queries) = (systems::opening(&mut world), CoreQueries::new(&mut world));
        let behaviours = setup.moles.iter().chain(kinds.iter()).flat_map(Kind::behaviours);
        let installed = Installed::new(&mut world, behaviours.map(AnyBehaviour::of_type));
        Self {
            world,
            phase: Phase::BetweenTurns,
            stopped: false,
            work: 0,
            planned_at: 0,
            setup,
            moles,
            opening,
            installed,
            queries,
            history: History::default(),
            batch: Vec::new(),
        }
    }

    pub fn mole_at(&self, hole: usize) -> Result<Entity, ModelError> {
        let last = self.moles.len() - 1;
        self.ring().get(hole).copied().ok_or(ModelError::NoSuchHole { hole, last })
    }

    pub fn info(&self, mole: Entity) -> MoleInfo<'_> {
        MoleInfo { entity: self.world.entity(mole), types: self.world.resource() }
    }

    pub fn moles_info(&self) -> Vec<MoleInfo<'_>> {
        let types = self.world.resource();
        let info = |&mole| MoleInfo { entity: self.world.entity(mole), types };
        self.ring().iter().map(info).collect()
    }

    pub fn view(&self, mole: Entity) -> MoleView {
        let (kind, (state, hit_points, turns, points, tally)) = self.queries.get(&self.world, mole);
        MoleView {
            kind: kind.clone(),
            state: state.get(),
            is_knocked_out: state.is_knocked_out(),
            hit_points: hit_points.left(),
            turns_left: turns.left(),
            points: points.get(),
            knockouts: tally.knockouts,
            attacks: tally.attacks,
            first_turn: tally.first_turn,
        }
    }

    pub fn board(&self) -> Board {
        let mut holes: Vec<_> = self.ring().iter().map(|&mole| Some(self.view(mole))).collect();
        let is_hidden = |mole: &mut MoleView| mole.state == crate::MoleState::Inactive;
        let mut hidden = Vec::with_capacity(holes.len());
        hidden.extend(holes.iter_mut().filter_map(|hole| hole.take_if(is_hidden)));
        hidden.sort_unstable_by(|a, b| a.sort_key().cmp(&b.sort_key()));
        let (turn, points) = self.turn_and_points();
        let (progress, is_over) = (self.progress(), self.stopped);
        let former_kinds = self.world.resource::<FormerKinds>().clone();
        Board { turn, points, progress, is_over, holes, hidden, former_kinds }
    }

    pub fn progress(&self) -> Option<Progress> {
        let (turn, points) = self.turn_and_points();
        self.setup.end.progress(&self.moles_info(), turn, points)
    }

    pub fn ensure_running(&self) -> Result<(), ModelError> {
        if self.stopped {
            return Err(ModelError::GameOver);
        }
        Ok(())
    }

    /// Shuffles, asks the plan and pops up its choice. If the plan is at fault, nothing changes.
    pub fn start_turn(&mut self) -> Result<(), ModelError> {
        self.shorten_history();
        let (rng, ring) = (self.world.resource::<Dice>().rng.clone(), self.ring().to_vec());
        let [shuffle, choose] = &mut self.opening;
        shuffle.run(&mut self.world);
        if self.setup.start.is_none() || self.world.resource::<Turn>().get() > 1 {
            choose.run(&mut self.world);
        }
        if let Some(fault) = self.world.resource_mut::<Plan>().fault.take() {
            self.world.insert_resource(Ring::new(ring));
            self.world.insert_resource(Dice::new(rng));
            return Err(fault);
        }
        let position = self.world.resource::<Dice>().rng.get_word_pos();
        self.planned_at = position;
        self.remember(|world| {
            Call::Start(world.resource::<Queue>().iter().map(|(_, mole)| mole).collect(), position)
        });
        self.world.resource_mut::<Journal>().clear();
        self.phase = Phase::Aiming;
        self.work += self.moles.len() as u64;
        self.drain()
    }

    /// Makes `call`, and does all that follows from it.
    pub fn call(&mut self, call: Call) -> Result<(), ModelError> {
        self.ensure_running()?;
        // This keeps the journal from growing.
        self.world.resource_mut::<Journal>().clear();
        self.catch_up();
        self.remember(|_| call.clone());
        match call {
            Call::Start(chosen, position) => {
                self.opening[0].run(&mut self.world);
                self.world.resource_mut::<Dice>().rng.set_word_pos(position);
                self.phase = Phase::Aiming;
                self.push(Verb::PopUp, chosen)
            }
            Call::Swing(mole) => {
                self.phase = Phase::Swung;
                self.world.resource_mut::<Queue>().swing(mole);
                self.during(Step::Swing, Self::drain)
            }
            Call::Finish => self.finish_turn(),
            Call::Verb(verb, moles) => self.push(verb, moles),
            Call::Hit(mole, damage) => {
                self.world.resource_mut::<Queue>().hit(mole, damage);
                self.drain()
            }
        }
    }

    /// Moles affect each other, the turn elapses for each, and the next one is counted.
    fn finish_turn(&mut self) -> Result<(), ModelError> {
        self.phase = Phase::BetweenTurns;
        self.during(Step::Finish, |engine| {
            engine.sweep(Verb::Affect)?;
            engine.sweep(Verb::Elapse)
        })?;
        let mut turn = self.world.resource_mut::<Turn>();
        turn.number = turn.number.saturating_add(1);
        // Without `bevy_app` nothing else does this, and records of removals would pile up.
        self.world.clear_trackers();
        self.ask_for_the_end();
        Ok(())
    }

    fn ask_for_the_end(&mut self) {
        let (turn, points) = self.turn_and_points();
        self.stopped = self.setup.end.is_game_over(&self.moles_info(), turn, points);
    }

    fn during<T>(&mut self, step: Step, work: impl FnOnce(&mut Self) -> T) -> T {
        self.world.resource_mut::<Turn>().step = step;
        let result = work(self);
        self.world.resource_mut::<Turn>().step = Step::BeforeSwing;
        result
    }

    fn push(&mut self, verb: Verb, moles: Vec<Entity>) -> Result<(), ModelError> {
        let mut queue = self.world.resource_mut::<Queue>();
        moles.into_iter().for_each(|mole| queue.push(verb, mole));
        self.drain()
    }

    /// Does `verb` to the whole ring, and all that follows from it.
    fn sweep(&mut self, verb: Verb) -> Result<(), ModelError> {
        let moles = self.world.resource::<Ring>().moles().iter();
        self.batch.extend(moles.map(|&mole| Target::new(mole, Damage(0))));
        self.run_batch(verb);
        self.drain()
    }

    /// Works through the queue until it is empty.
    fn drain(&mut self) -> Result<(), ModelError> {
        let (mut targets, limit) = (0, CHAIN_LIMIT * self.moles.len());
        loop {
            let mut queue = self.world.resource_mut::<Queue>();
            let Some(verb) = queue.take_run(&mut self.batch) else {
                self.work += (queue.allowed / ALLOWANCE_A_WORK).min(limit) as u64;
                queue.clear();
                return Ok(());
            };
            targets += self.batch.len();
            if targets > queue.allowed.saturating_add(limit) {
                queue.clear();
                self.batch.clear();
                self.stopped = true;
                return Err(ModelError::EndlessChain(verb));
            }
            self.run_batch(verb);
        }
    }

    fn run_batch(&mut self, verb: Verb) {
        self.work += VERB_WORK + self.batch.len() as u64;
        std::mem::swap(&mut self.world.resource_mut::<Targets>().0, &mut self.batch);
        self.batch.clear();
        self.installed.run(verb, &mut self.world);
        self.catch_up();
    }

    /// Follows up on components that have been inserted.
    fn catch_up(&mut self) {
        while self.installed.catch_up(&mut self.world) {
            self.queries.update(&self.world);
        }
    }

    pub fn ring(&self) -> &[Entity] {
        self.world.resource::<Ring>().moles()
    }

    fn turn_and_points(&self) -> (u64, i64) {
        (self.world.resource::<Turn>().get(), self.world.resource::<Score>().get())
    }
}
