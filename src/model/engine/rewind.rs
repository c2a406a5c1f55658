//! Saving a position, and the two ways back to it.
//!
//! | The game has | To go back |
//! |---|---|
//! | only this crate's behaviours, whose state is all in plain components | a snapshot is put back |
//! | any other, which might keep state anywhere | a new world is built, and the calls are made again |
//!
//! The second way is right whatever a hook does, and slow. So a bot's estimates, and nothing else,
//! use snapshots in such a game too, if an experiment has shown that they work there.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use bevy_ecs::{prelude::*, resource::IsResource};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Call, Engine, build::Blueprint, snapshot::Snapshot};
use crate::model::{
    abilities::Value, chance::Dice, error::ModelError, observe::journal::Journal,
    rules::plan::SimpleMolePopupPlan, systems::Plan,
};

/// The games, and the most turns in each, that show whether snapshots work.
const EXPERIMENT: (u64, usize) = (4, 20);

/// A position in a game.
#[derive(Clone)]
pub struct Saved(Way);

#[derive(Clone)]
enum Way {
    Snapshot(Arc<Snapshot>, Arc<Blueprint>),
    Replay { history: History, stopped: bool },
}

/// How a game came to be where it is.
#[derive(Clone)]
pub(super) struct History {
    first_rng: Arc<ChaCha8Rng>,
    /// Without another crate's hooks, the game before its first turn.
    start: Option<Arc<Snapshot>>,
    /// With them, every call since then.
    calls: Vec<Call>,
}

impl History {
    pub fn starting_with(rng: ChaCha8Rng) -> Self {
        Self { first_rng: rng.into(), start: None, calls: Vec::new() }
    }

    pub fn first_rng(&self) -> ChaCha8Rng {
        ChaCha8Rng::clone(&self.first_rng)
    }
}

impl Saved {
    /// Whether going back to it takes the same time on any turn.
    pub fn is_snapshot(&self) -> bool {
        matches!(self.0, Way::Snapshot(..))
    }

    /// Equal for two positions that play alike. What another crate's behaviour holds can't be told.
    pub fn digest(&self) -> Option<u64> {
        let Way::Snapshot(snapshot, blueprint) = &self.0 else { return None };
        let reads = |value| blueprint.rulebook.reads(value);
        let has_ages = reads(Value::Age) || reads(Value::FirstTurn);
        let mut hasher = DefaultHasher::new();
        (snapshot.digest(has_ages, reads(Value::Streak)), snapshot.turn()).hash(&mut hasher);
        Some(hasher.finish())
    }

    /// Equal for two positions that play alike on whichever turn after the first they come, unless
    /// an ability reads the turn.
    pub fn digest_without_turn(&self) -> Option<u64> {
        let Way::Snapshot(snapshot, blueprint) = &self.0 else { return None };
        let reads = |value| blueprint.rulebook.reads(value);
        let has_ages = reads(Value::Age) || reads(Value::FirstTurn);
        let digest = snapshot.digest(has_ages, reads(Value::Streak));
        (!reads(Value::Turn) && !reads(Value::TurnsToGo)).then_some(digest)
    }
}

impl Engine {
    pub fn has_foreign_hooks(&self) -> bool {
        self.blueprint.has_foreign_hooks
    }

    /// Another engine for the same game, to restore positions in. It has no use for the plan.
    pub fn twin(&self) -> Self {
        self.fresh(Dice::default().rng, Plan(Box::new(SimpleMolePopupPlan)))
    }

    fn fresh(&self, rng: ChaCha8Rng, plan: Plan) -> Self {
        Self::build(self.blueprint.clone(), rng, plan).expect("it has been built before")
    }

    pub fn save(&self) -> Saved {
        Saved(match self.has_foreign_hooks() {
            true => Way::Replay { history: self.history.clone(), stopped: self.stopped },
            false => Way::Snapshot(Snapshot::of(self).into(), self.blueprint.clone()),
        })
    }

    pub fn restore(&mut self, saved: &Saved) {
        match &saved.0 {
            Way::Snapshot(snapshot, _) => snapshot.put_in(self),
            Way::Replay { history, stopped } => {
                self.replay(history);
                self.stopped = *stopped;
            }
        }
    }

    pub fn restart(&mut self, rng: ChaCha8Rng) {
        match self.history.start.clone() {
            Some(start) => {
                start.put_in(self);
                self.world.resource_mut::<Dice>().rng = rng;
            }
            None => self.replay(&History::starting_with(rng)),
        }
    }

    /// Becomes a new world on which the calls of `history` have been made.
    pub(super) fn replay(&mut self, history: &History) {
        let (plan, work) = (self.take_plan(), self.work);
        *self = self.fresh(history.first_rng(), plan);
        self.work += work;
        for call in &history.calls {
            if let Call::Start(_, position) = call {
                // The plan is not asked again, since it may have state of its own.
                self.systems.shuffle.run(&mut self.world);
                self.world.resource_mut::<Dice>().rng.set_word_pos(*position);
            }
            // An endless chain ends the game again, as it did the first time.
            let _ = self.call(call.clone());
        }
        self.world.resource_mut::<Journal>().clear();
    }

    pub(super) fn keep_the_start(&mut self) {
        self.history.start = (!self.has_foreign_hooks()).then(|| Snapshot::of(self).into());
    }

    pub(super) fn remember(&mut self, call: Call) {
        if self.has_foreign_hooks() {
            self.history.calls.push(call);
        }
    }

    /// Goes back to before the call under way, which has not been remembered.
    pub(super) fn take_back_the_call(&mut self) {
        self.replay(&self.history.clone());
    }

    /// Whether the world has no component, resource or entity that a snapshot would miss.
    pub(super) fn fits_a_snapshot(&self) -> bool {
        let resource = self.world.component_id::<IsResource>();
        let archetypes = self.world.archetypes().iter();
        let entities = archetypes.filter(|one| !resource.is_some_and(|id| one.contains(id)));
        !self.systems.has_unknown_data
            && entities.map(|one| one.len() as usize).sum::<usize>() == self.cast.len()
    }

    /// Whether snapshots are good enough for estimates. Only an experiment can show that no system
    /// keeps state of its own, such as a `Local`: turns are played both ways, and compared.
    pub(super) fn snapshots_agree(&self) -> bool {
        let agree = |seed| self.agree_in_a_game(ChaCha8Rng::seed_from_u64(seed)).unwrap_or(false);
        *self.blueprint.snapshots_agree.get_or_init(|| (0..EXPERIMENT.0).all(agree))
    }

    fn agree_in_a_game(&self, rng: ChaCha8Rng) -> Result<bool, ModelError> {
        let mut game = self.fresh(rng, Plan(Box::new(SimpleMolePopupPlan)));
        let mut copy = self.twin();
        for turn in 0..EXPERIMENT.1 {
            if game.stopped {
                break;
            }
            game.start_turn()?;
            let (snapshot, moves) = (Snapshot::of(&game), Vec::from_iter(game.board().moves()));
            let play = |engine: &mut Engine| -> Result<_, ModelError> {
                let swing = moves[turn % moves.len()];
                swing.map_or(Ok(()), |hole| engine.call(Call::Swing(hole)))?;
                let events = swing.map(|_| Journal::read(&engine.world));
                engine.call(Call::Finish)?;
                Ok((events, Journal::read(&engine.world), engine.board()))
            };
            let could_be_copied = game.fits_a_snapshot();
            let real = play(&mut game)?;
            // The second time shows what the first has left behind.
            for _ in 0..2 {
                if !could_be_copied || !copy.fits_a_snapshot() {
                    return Ok(false);
                }
                snapshot.put_in(&mut copy);
                if play(&mut copy)? != real {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
