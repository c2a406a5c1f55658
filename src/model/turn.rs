//! One turn, from top to bottom.
//!
//! To run a verb is to run its hooks and its core system, and then all that those have queued:
//!
//! ```text
//! start_turn    shuffle, choose, count_down ─▶ PopUp, then Start
//! process_hit   Swing, then Hit ─▶ KnockOut
//! finish_turn   Affect, then Elapse ─▶ Hide, then End, GameOver if the game ends, and next_turn
//! ```

use bevy_ecs::prelude::*;

use super::{
    engine::{Engine, Phase, installed::Core},
    error::ModelError,
    resources::{Swing, TurnPart},
    systems::*,
    verb::{Queue, Verb},
};

impl Engine {
    /// The hidden moles have been shuffled, and the plan has `chosen` some of them.
    pub(super) fn begin_turn(&mut self, chosen: &[Entity]) -> Result<(), ModelError> {
        self.phase = Phase::Aiming;
        if self.is_at_a_given_start() {
            return self.work_through_the_queue();
        }
        self.systems.count_down.run(&mut self.world);
        self.run(Verb::PopUp, chosen)?;
        self.run_on_all(Verb::Start)
    }

    /// The player swings at `hole`, or waits. Hooks may change that before it lands.
    pub(super) fn swing(&mut self, hole: Option<usize>) -> Result<(), ModelError> {
        self.phase = Phase::Swung;
        self.world.resource_mut::<Swing>().hole = hole;
        self.during(TurnPart::Swing, |engine| {
            engine.run_on_all(Verb::Swing)?;
            if let Some(mole) = engine.mole_under_the_hammer() {
                engine.world.resource_mut::<Queue>().swing(mole);
            }
            engine.work_through_the_queue()
        })
    }

    /// Moles affect each other, their timers run, and the next turn is counted.
    pub(super) fn finish_turn(&mut self) -> Result<(), ModelError> {
        if self.phase != Phase::Swung {
            self.swing(None)?;
        }
        self.phase = Phase::BetweenTurns;
        self.during(TurnPart::Finish, |engine| {
            engine.run_on_all(Verb::Affect)?;
            engine.run_on_all(Verb::Elapse)?;
            engine.run_on_all(Verb::End)
        })?;
        let is_last_turn = self.is_over_after(1);
        if is_last_turn {
            self.during(TurnPart::Finish, |engine| engine.run_on_all(Verb::GameOver))?;
        }
        self.systems.next_turn.run(&mut self.world);
        // Without `bevy_app` nothing else does this, and records of removals would pile up.
        self.world.clear_trackers();
        self.stopped = is_last_turn;
        Ok(())
    }
}

/// The system that runs for `verb` before any of its hooks do.
pub(super) fn first_system(verb: Verb, world: &mut World) -> Option<Core> {
    (verb == Verb::Hit).then(|| Core::new(world, miss))
}

/// The system that does `verb`, between its hooks.
pub(super) fn core_system(verb: Verb, world: &mut World) -> Option<Core> {
    Some(match verb {
        Verb::PopUp => Core::new(world, pop_up),
        Verb::Hit => Core::new(world, hit),
        Verb::KnockOut => Core::new(world, knock_out),
        Verb::Affect => Core::new(world, affect),
        Verb::Elapse => Core::new(world, elapse),
        Verb::Hide => Core::new(world, hide),
        Verb::Move => Core::new(world, relocate),
        Verb::Prepare => Core::new(world, prepare),
        // These are moments of the turn, at which only hooks act.
        Verb::Start | Verb::Swing | Verb::End | Verb::GameOver => return None,
    })
}
