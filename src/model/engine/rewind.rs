//! Saving a position, and the two ways back to it.
//!
//! | The game has | To go back |
//! |---|---|
//! | only this crate's behaviours, whose state is all in plain components | a snapshot is put back |
//! | any other, which might keep state anywhere | a new world is built, and the calls are made again |
//!
//! The second way is right whatever a hook does, but it is slow. So a bot's estimates, and nothing
//! else, use snapshots in such a game too, if an experiment has shown that snapshots work there.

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
    rules::plan::SimpleMolePopupPlan, systems::ActivePlan,
};

/// The size of the experiment that shows whether snapshots work: a number of games, and the most
/// turns in each.
const EXPERIMENT: (u64, usize) = (4, 20);

/// A position in a game.
#[derive(Clone)]
pub struct Saved(WayBack);

#[derive(Clone)]
enum WayBack {
    Snapshot(Arc<Snapshot>, Arc<Blueprint>),
    Replay { history: CallHistory, stopped: bool },
}

/// How a game came to be where it is.
#[derive(Clone)]
pub(super) struct CallHistory {
    first_rng: Arc<ChaCha8Rng>,
    /// A snapshot from before the first turn. Only a game without another crate's hooks has one.
    start: Option<Arc<Snapshot>>,
    /// Every call so far. Only a game with another crate's hooks keeps them.
    calls: Vec<Call>,
}

impl CallHistory {
    pub fn starting_with(rng: ChaCha8Rng) -> Self {
        Self { first_rng: rng.into(), start: None, calls: Vec::new() }
    }

    pub fn first_rng(&self) -> ChaCha8Rng {
        ChaCha8Rng::clone(&self.first_rng)
    }
}

impl Saved {
    /// Whether the position is a snapshot, so that going back to it is as quick on a late turn as
    /// on an early one.
    pub fn is_snapshot(&self) -> bool {
        matches!(self.0, WayBack::Snapshot(..))
    }

    /// A hash that is equal for two positions that play alike. A game with another crate's
    /// behaviour has none, since that behaviour's state can't be read.
    pub fn digest(&self) -> Option<u64> {
        let WayBack::Snapshot(snapshot, blueprint) = &self.0 else { return None };
        let reads = |value| blueprint.rulebook.reads(value);
        let has_ages = reads(Value::Age) || reads(Value::FirstTurn);
        let mut hasher = DefaultHasher::new();
        (snapshot.digest(has_ages, reads(Value::Streak)), snapshot.turn()).hash(&mut hasher);
        Some(hasher.finish())
    }

    /// A hash that is equal for two positions that play alike, even if they come on different turns
    /// after the first. A game in which an ability reads the turn has none.
    pub fn digest_without_turn(&self) -> Option<u64> {
        let WayBack::Snapshot(snapshot, blueprint) = &self.0 else { return None };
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

    /// Another engine for the same game, to restore positions in. It never starts a turn, so any
    /// plan will do.
    pub fn twin(&self) -> Self {
        self.fresh(Dice::default().rng, ActivePlan(Box::new(SimpleMolePopupPlan)))
    }

    fn fresh(&self, rng: ChaCha8Rng, plan: ActivePlan) -> Self {
        Self::build(self.blueprint.clone(), rng, plan).expect("it has been built before")
    }

    pub fn save(&self) -> Saved {
        Saved(match self.has_foreign_hooks() {
            true => WayBack::Replay { history: self.history.clone(), stopped: self.stopped },
            false => WayBack::Snapshot(Snapshot::of(self).into(), self.blueprint.clone()),
        })
    }

    pub fn restore(&mut self, saved: &Saved) {
        match &saved.0 {
            WayBack::Snapshot(snapshot, _) => snapshot.put_in(self),
            WayBack::Replay { history, stopped } => {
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
            None => self.replay(&CallHistory::starting_with(rng)),
        }
    }

    /// Becomes a new world on which the calls of `history` have been made.
    pub(super) fn replay(&mut self, history: &CallHistory) {
        let plan = self.take_plan();
        let mut fresh = self.fresh(history.first_rng(), plan);
        fresh.inherit_work(self);
        *self = fresh;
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

    /// Undoes the call that is under way, by replaying all the calls before it.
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
        let mut game = self.fresh(rng, ActivePlan(Box::new(SimpleMolePopupPlan)));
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
            // The copy plays the turn twice, since the second time shows any state that the first
            // time left behind.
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
