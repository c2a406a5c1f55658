//! What a session does between the rounds of a run, and after the last.

use std::{path::Path, sync::Arc};

use super::{PlayError, Played, Session, Store};
use crate::{
    ModelError,
    coach::ChoiceHint,
    game::{Pick, Previewer, Run, RunAction},
    recording::Recording,
    threads::IsWanted,
    view::{Best, run::Aftermath},
};

impl Session {
    /// The run that the game is a round of. Once that round is over, its stage says what is next.
    pub fn run(&self) -> Option<&Run> {
        self.driver.run()
    }

    /// Whether the game is over, and no round is to follow.
    pub fn is_all_over(&self) -> bool {
        self.driver.is_over()
    }

    fn run_mut(&mut self) -> Result<&mut Run, PlayError> {
        self.driver.run_mut().ok_or(PlayError::Refused("only a run has choices".into()))
    }

    /// Answers the run's menu, and saves the answer.
    pub fn pick(&mut self, pick: Pick) -> Result<(), PlayError> {
        self.note_pick(pick)?;
        self.recorder.save();
        Ok(())
    }

    fn note_pick(&mut self, pick: Pick) -> Result<(), PlayError> {
        let run = self.run_mut()?;
        let choice = run.choice();
        run.pick(pick).map_err(PlayError::Refused)?;
        choice.iter().for_each(|choice| self.recorder.note_pick(pick, choice));
        Ok(())
    }

    /// Takes a whole action at once, and saves it.
    pub fn act(&mut self, action: RunAction) -> Result<(), PlayError> {
        if action == RunAction::Encore {
            self.run_mut()?.apply(action).map_err(PlayError::Refused)?;
            self.recorder.encore();
            return Ok(());
        }
        let deals = |run: &Run| run.played.last().map(|last| last.deals.len());
        let before = deals(self.run_mut()?);
        while deals(self.run_mut()?) == before {
            let pick = self.run_mut()?.pick_toward(action);
            self.note_pick(pick.ok_or(PlayError::Refused("that can't be done now".into()))?)?;
        }
        self.recorder.save();
        Ok(())
    }

    /// Whether the run has been won, and can go on.
    pub fn can_encore(&self) -> bool {
        self.run().is_some_and(|run| run.deal(RunAction::Encore).is_some())
    }

    /// Puts the round that the run awaits in place of the one that is over, to be begun as any game
    /// is. At any other time it does nothing.
    pub fn next_round(&mut self) -> Result<(), PlayError> {
        if self.driver.next_round()? {
            let played = Played::start(&self.driver, self.played.setting.origin);
            self.previewer = Previewer::new(self.driver.game());
            self.played = Played { had_hints: self.played.had_hints, ..played };
        }
        Ok(())
    }

    /// Marks the run, and returns the work of finding a hint for its choice, which any thread can do.
    ///
    /// # Panics
    /// If the game is no round of a run.
    pub fn choice_hint(
        &mut self,
    ) -> impl FnOnce(IsWanted) -> Result<ChoiceHint, ModelError> + Send + use<> {
        let run = self.run().expect("only a run has choices").clone();
        self.mark_as_hinted();
        move |is_wanted| ChoiceHint::of(&run, is_wanted)
    }

    /// Returns the work of finding what the other recordings say of this run, which has ended.
    ///
    /// # Panics
    /// If the game is no round of a run.
    pub fn aftermath(&self) -> impl FnOnce(&Store, IsWanted) -> Aftermath + Send + use<> {
        let run = self.run().expect("only a run has a record").clone();
        let (origin, own) =
            (self.played.setting.origin, self.recorder.path().map(Arc::<Path>::from));
        move |store, is_wanted| {
            let is_own = |other: &Recording| {
                other.origin.seed == origin.seed
                    && own.as_ref().is_some_and(|own| {
                        same_file::is_same_file(own, &other.path).unwrap_or(false)
                    })
            };
            let mut index = store.index(is_wanted);
            // A run that is piped, or recorded outside the data folder, opens nothing.
            let is_stored = index.remove(is_own);
            let before =
                index.record(&run.definition.label.source, &store.ladder_of(&run.definition));
            let mut record = before.clone();
            if is_stored {
                record.add(&run);
            }
            Aftermath {
                best: index.best(&run.definition.rules_key()).map(Best::of),
                streak: super::history::streak(index.daily_dates(), origin),
                opened: record.opened_since(&before),
                record,
            }
        }
    }
}
