//! How much the coach may do for one answer. It counts work and not seconds, so that every machine
//! gives the same answers.

use crate::{
    ModelError, WhacAMoleModel,
    game::{Move, turn},
    threads::IsWanted,
};

/// An amount of computation, in the unit in which the model counts its own steps. The coach adds
/// estimates of its own steps to the model's count.
pub type Work = u64;

/// The work that may go into finding a strategy for one game: about two seconds of one core.
pub const FULL: Work = 80_000_000;

/// The work that is left for a task. It drops to nothing once nobody is waiting for the answer.
#[derive(Clone)]
pub struct Budget<'a> {
    left: Work,
    spent: Work,
    is_wanted: IsWanted<'a>,
}

impl<'a> Budget<'a> {
    /// A budget of `share` times the [`FULL`] amount of work.
    pub fn new(share: f64, is_wanted: IsWanted<'a>) -> Self {
        Self { left: (FULL as f64 * share) as Work, spent: 0, is_wanted }
    }

    pub fn unlimited() -> Self {
        Self { left: Work::MAX, spent: 0, is_wanted: &|| true }
    }

    pub fn left(&self) -> Work {
        if self.is_wanted() { self.left } else { 0 }
    }

    pub fn is_wanted(&self) -> bool {
        (self.is_wanted)()
    }

    pub fn spent(&self) -> Work {
        self.spent
    }

    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }

    pub fn spend(&mut self, work: Work) {
        self.left = self.left.saturating_sub(work);
        self.spent += work;
    }

    /// Runs `task` on `share` of the work that is left. Whatever the task does not use stays in
    /// this budget.
    pub fn with_share<T>(&mut self, share: f64, task: impl FnOnce(&mut Self) -> T) -> T {
        let mut part = self.part(share);
        let result = task(&mut part);
        self.spend(part.spent);
        result
    }

    /// A separate budget of `share` of the work that is left. The caller has to
    /// [`spend`](Self::spend) here whatever it uses there.
    pub fn part(&self, share: f64) -> Self {
        Self { left: (self.left as f64 * share) as Work, spent: 0, is_wanted: self.is_wanted }
    }

    /// Runs `step`, and pays for the work that the model and its what-ifs do during it.
    pub fn pay_for<T>(
        &mut self,
        model: &mut WhacAMoleModel,
        step: impl FnOnce(&mut WhacAMoleModel, &mut Self) -> T,
    ) -> T {
        let before = model.work();
        let result = step(model, self);
        self.spend(model.work() - before);
        result
    }

    /// Plays until the game ends or `last_turn` has been played. Returns false if the budget ran
    /// out first.
    pub fn play_until(
        &mut self,
        last_turn: u64,
        model: &mut WhacAMoleModel,
        mut choose: impl FnMut(&WhacAMoleModel, &mut Self) -> Result<Move, ModelError>,
        mut watch: impl FnMut(turn::Moment, &WhacAMoleModel),
    ) -> Result<bool, ModelError> {
        while !model.is_game_over() && model.current_turn() <= last_turn {
            if self.is_spent() {
                return Ok(false);
            }
            self.pay_for(model, |model, budget| {
                turn::play(model, |model| choose(model, budget), &mut watch)
            })?;
        }
        Ok(true)
    }
}

/// What it costs to look at the board of a ring of so many `holes`.
pub fn board_work(holes: usize) -> Work {
    8 + 3 * holes as Work
}
