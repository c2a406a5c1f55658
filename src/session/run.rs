//! Going on from one round of a run to the next.

use super::{PlayError, Played, Session};
use crate::{
    ModelError,
    coach::Hint,
    game::{Pick, Previewer, Run, Stage},
    threads::IsWanted,
};

impl Session {
    /// The run that the game is a round of. Once that round is over, its stage says what is next.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// Whether the game is over, and no round is to follow.
    pub fn is_all_over(&self) -> bool {
        self.run().map_or(self.is_over(), Run::is_over)
    }

    /// Answers the run's choice, and saves that.
    pub fn choose(&mut self, pick: Pick) -> Result<(), PlayError> {
        let run = self.run.as_mut().ok_or(PlayError::Refused("only a run has choices".into()))?;
        let choice = run.choice().cloned();
        run.choose(pick).map_err(PlayError::Refused)?;
        choice.iter().for_each(|choice| self.recorder.choice(pick, choice));
        Ok(())
    }

    /// Puts the round that the run awaits in place of the one that is over, to be begun as any game
    /// is. At any other time it does nothing.
    pub fn next_round(&mut self) -> Result<(), PlayError> {
        if let Some(run) = self.run().filter(|_| self.is_over())
            && let Stage::Round = run.stage()
        {
            let (played, model) = Played::start_round(run.round(), self.played.setting.origin)?;
            (self.model, self.previewer) = (model, Previewer::new(&played.setting.game));
            self.played = Played { had_hints: self.played.had_hints, ..played };
        }
        Ok(())
    }

    /// As [`hint`](Self::hint), for the run's choice. The hint's `swing` is the pick.
    ///
    /// # Panics
    /// If the game is no round of a run.
    pub fn choice_hint(
        &mut self,
    ) -> impl FnOnce(IsWanted) -> Result<Hint, ModelError> + Send + use<> {
        let run = self.run.clone().expect("only a run has choices");
        self.mark_as_hinted();
        move |is_wanted| Hint::at_choice(&run, is_wanted)
    }

    /// Tells the run, if there is one, that its round has ended.
    pub(super) fn finish_round(&mut self) {
        if let (Some(run), Some(round)) = (&mut self.run, &self.played.setting.round) {
            run.finish_round(round.clone(), &self.played.moves, &self.model.board());
        }
    }
}
