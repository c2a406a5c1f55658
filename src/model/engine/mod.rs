//! A `World` of moles, and the one loop that runs verbs on it.

mod board;
mod build;
pub(super) mod faults;
pub(super) mod hook_order;
pub(super) mod installed;
pub(super) mod memory;
mod odds;
mod old_timing;
mod rewind;
pub mod setup;
mod snapshot;
#[cfg(test)]
mod tests;
pub mod what_if;
mod work;

use std::sync::Arc;

use bevy_ecs::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::{
    chance::{Dice, Trail},
    components::{Damage, State},
    error::ModelError,
    observe::journal::Journal,
    resources::{Hammer, Score, Swing, Turn, TurnPart},
    ring::Ring,
    verb::{Queue, Targets, Verb, VerbTarget},
};
pub use rewind::Saved;
use {build::Blueprint, installed::Installed, snapshot::CoreQueries, work::WorkItem};

/// How many targets one call may work through, for each mole in the game, before its chain counts
/// as endless.
const CHAIN_LIMIT: usize = 1_000;

/// Runs a game on a `World`. The facade, a `Mole`, a `Scene` and a what-if all drive an engine, so
/// each rule exists once.
pub(super) struct Engine {
    pub world: World,
    pub systems: Installed,
    pub phase: Phase,
    /// Set when the game has ended, or a behaviour has wrecked it.
    pub stopped: bool,
    /// The work done so far. See `work.rs`.
    work: u64,
    /// What the latest call depended on that a player can't know.
    pub trail: Trail,
    blueprint: Arc<Blueprint>,
    /// The moles as they were spawned, and then the perks.
    cast: Vec<Entity>,
    queries: CoreQueries,
    history: rewind::CallHistory,
    /// The targets of the next verb. This list trades places with the one in `Targets`, so that
    /// neither has to be allocated again.
    batch: Vec<VerbTarget>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    BetweenTurns,
    Aiming,
    Swung,
}

/// One change to a game. It is kept as data, so that a replay can make the change again.
#[derive(Clone)]
pub(super) enum Call {
    /// A turn starts, with the moles that the plan chose and the generator's position after it.
    Start(Vec<Entity>, u128),
    Swing(usize),
    Finish,
    Verb(Verb, Vec<Entity>),
    Hit(Entity, Damage),
    /// The hidden moles take the empty holes in this order, and the dice are replaced.
    Deal(Vec<Entity>, Box<ChaCha8Rng>),
}

impl Engine {
    /// Shuffles, asks the plan and pops up its choice. If the plan is at fault, nothing changes.
    pub fn start_turn(&mut self) -> Result<(), ModelError> {
        let (rng, moles) = (self.world.resource::<Dice>().rng.clone(), self.peek_moles().to_vec());
        self.systems.shuffle.run(&mut self.world);
        self.count(WorkItem::StartTurn);
        let chosen = match self.is_at_a_given_start() {
            true => Ok(Vec::new()),
            false => self.systems.choose.run(&mut self.world),
        };
        let chosen = chosen.inspect_err(|_| {
            let mut ring = self.world.resource_mut::<Ring>();
            moles.iter().enumerate().for_each(|(hole, &mole)| ring.place(hole, mole));
            self.world.resource_mut::<Dice>().rng = rng;
        })?;
        let position = self.world.resource::<Dice>().rng.get_word_pos();
        self.call(Call::Start(chosen, position))
    }

    /// Makes `call`, and does all that follows from it.
    pub fn call(&mut self, call: Call) -> Result<(), ModelError> {
        self.ensure_running()?;
        let score = self.world.resource::<Score>().get();
        let journal = self.world.resource_mut::<Journal>().into_inner();
        journal.clear();
        journal.score_before = Some(score);
        self.trail.doubts().clear();
        self.catch_up();
        let result = match &call {
            Call::Start(chosen, _) => {
                // The player sees the chosen moles come up, so their holes are no secret.
                let ring = self.world.resource::<Ring>();
                chosen.iter().for_each(|&mole| _ = ring.reveal(mole));
                self.begin_turn(chosen)
            }
            Call::Swing(hole) => self.swing(Some(*hole)),
            Call::Finish => self.finish_turn(),
            Call::Verb(verb, moles) => self.run(*verb, moles),
            Call::Hit(mole, damage) => {
                self.world.resource_mut::<Queue>().hit(*mole, *damage);
                self.work_through_the_queue()
            }
            Call::Deal(hidden, rng) => {
                self.deal(hidden, ChaCha8Rng::clone(rng));
                Ok(())
            }
        };
        match result {
            Ok(()) | Err(ModelError::EndlessChain(_)) => self.remember(call),
            // The world may have lost a mole, and then can't even be looked at.
            Err(_) => self.take_back_the_call(),
        }
        self.stopped |= result.is_err();
        result
    }

    /// Does `verb` to `moles`, and all that follows from it.
    pub fn run(&mut self, verb: Verb, moles: &[Entity]) -> Result<(), ModelError> {
        let mut queue = self.world.resource_mut::<Queue>();
        moles.iter().for_each(|&mole| queue.push(verb, mole));
        self.work_through_the_queue()
    }

    /// Does `verb` to the whole ring, and all that follows from it.
    pub fn run_on_all(&mut self, verb: Verb) -> Result<(), ModelError> {
        if self.systems.has_nothing_for(verb) {
            return Ok(());
        }
        let (world, ring) = (&self.world, self.world.resource::<Ring>());
        if matches!(verb, Verb::Affect | Verb::Elapse) {
            // A hook before these verbs sees the hidden moles too, in the order of their holes.
            // Asking for `moles` notes that the hook may depend on that order.
            let all =
                if self.systems.has_hooks_before(verb) { ring.moles() } else { ring.peek_moles() };
            self.batch.extend(all.iter().copied().map(VerbTarget::new));
        } else {
            let is_up = |&mole: &Entity| world.get(mole).is_some_and(State::is_up);
            self.batch.extend(ring.peek_moles().iter().copied().filter(is_up).map(VerbTarget::new));
        }
        self.run_batch(verb, true)?;
        self.work_through_the_queue()
    }

    pub fn work_through_the_queue(&mut self) -> Result<(), ModelError> {
        let mut targets = 0;
        loop {
            let mut queue = self.world.resource_mut::<Queue>();
            let Some(verb) = queue.take_run(&mut self.batch) else {
                let work_of_abilities = queue.work;
                queue.clear();
                self.count(WorkItem::Abilities(work_of_abilities));
                return Ok(());
            };
            targets += self.batch.len();
            if targets > queue.allowed.saturating_add(CHAIN_LIMIT * self.blueprint.holes()) {
                queue.clear();
                self.batch.clear();
                return Err(ModelError::EndlessChain(verb));
            }
            for hit in self.batch.iter_mut().filter(|hit| hit.takes_the_hammers_damage) {
                hit.damage = self.world.resource::<Hammer>().damage();
                hit.takes_the_hammers_damage = false;
            }
            self.run_batch(verb, false)?;
        }
    }

    fn run_batch(&mut self, verb: Verb, is_round: bool) -> Result<(), ModelError> {
        self.count(WorkItem::RunVerb { targets: self.batch.len() });
        let targets = self.world.resource_mut::<Targets>().into_inner();
        std::mem::swap(&mut targets.list, &mut self.batch);
        targets.cancelled.clear();
        targets.is_round = is_round;
        self.batch.clear();
        self.systems.run(verb, &mut self.world)?;
        self.catch_up();
        Ok(())
    }

    /// Does `work` while systems see `part` as the present part of the turn.
    pub fn during<T>(&mut self, part: TurnPart, work: impl FnOnce(&mut Self) -> T) -> T {
        self.world.resource_mut::<Turn>().part = part;
        let result = work(self);
        self.world.resource_mut::<Turn>().part = TurnPart::BeforeSwing;
        result
    }

    /// Installs the systems of any built-in behaviour that a mole has just been given, and brings
    /// the cached queries up to date.
    fn catch_up(&mut self) {
        while self.systems.catch_up(&mut self.world) {
            self.queries.update(&self.world);
        }
    }

    pub fn ensure_running(&self) -> Result<(), ModelError> {
        if self.stopped {
            return Err(ModelError::GameOver);
        }
        Ok(())
    }

    /// Whether this is turn 1 of a game whose setup says which moles are up at the start.
    pub fn is_at_a_given_start(&self) -> bool {
        self.blueprint.setup.start.is_some() && self.world.resource::<Turn>().get() == 1
    }

    pub fn mole_under_the_hammer(&self) -> Option<Entity> {
        let (hole, moles) = (self.world.resource::<Swing>().hole?, self.peek_moles());
        Some(moles[hole % moles.len()])
    }

    pub fn mole_at(&self, hole: usize) -> Result<Entity, ModelError> {
        let last = self.blueprint.holes() - 1;
        self.peek_moles().get(hole).copied().ok_or(ModelError::NoSuchHole { hole, last })
    }

    /// The moles from hole 0 on. See [`Ring::peek_moles`].
    pub fn peek_moles(&self) -> &[Entity] {
        self.world.resource::<Ring>().peek_moles()
    }
}
