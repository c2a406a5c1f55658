//! Par, hints and reviews for any game. The coach works out a strategy when it is first asked for
//! one of these, and caches it.

use std::sync::{Arc, Mutex, PoisonError};

use super::{budget::Budget, hint::Hint, par::Par, review::Review, strategy::Strategy};
use crate::{
    Game, ModelError,
    game::{Move, Seed},
    model::Saved,
    threads::IsWanted,
};

/// The shares of the full budget that the rollouts of one hint, and of one review, may take. They
/// come on top of the work of finding the strategy.
const HINT_SHARE: f64 = 0.12;
const REVIEW_SHARE: f64 = 0.4;

/// A coach for one game. Its clones share one cached strategy.
#[derive(Clone)]
pub struct Coach {
    game: Game,
    /// The share of the full budget that this coach works with.
    effort: f64,
    strategy: Arc<Mutex<Option<Arc<Strategy>>>>,
}

impl Coach {
    pub fn new(game: &Game) -> Self {
        Self::with_effort(game, 1.0)
    }

    /// A coach that does `effort` times the usual work for each answer.
    pub fn with_effort(game: &Game, effort: f64) -> Self {
        Self { game: game.clone(), effort, strategy: Arc::default() }
    }

    pub fn par(&self) -> Result<Par, ModelError> {
        Ok(self.strategy(&|| true)?.par())
    }

    /// The best move at `position`, which `moves` have led to.
    pub fn hint(
        &self,
        position: &Saved,
        moves: &[Move],
        is_wanted: IsWanted,
    ) -> Result<Hint, ModelError> {
        let strategy = self.strategy(is_wanted)?;
        let mut model = self.game.start(Seed(0).rng())?;
        model.restore(position);
        Hint::of(
            &strategy,
            &mut model,
            moves,
            &mut Budget::new(HINT_SHARE * self.effort, is_wanted),
        )
    }

    pub fn review(
        &self,
        seed: Seed,
        moves: &[Move],
        is_wanted: IsWanted,
    ) -> Result<Review, ModelError> {
        let budget = &mut Budget::new(REVIEW_SHARE * self.effort, is_wanted);
        Review::of(&*self.strategy(is_wanted)?, seed, moves, budget)
    }

    /// The cached strategy, which is worked out if there is none yet. A strategy that was cut short
    /// because nobody wanted it any more is not cached.
    fn strategy(&self, is_wanted: IsWanted) -> Result<Arc<Strategy>, ModelError> {
        let mut kept = self.strategy.lock().unwrap_or_else(PoisonError::into_inner);
        let strategy = match kept.clone() {
            Some(strategy) => return Ok(strategy),
            None => Arc::new(Strategy::of(&self.game, &mut Budget::new(self.effort, is_wanted))?),
        };
        *kept = is_wanted().then(|| strategy.clone());
        Ok(strategy)
    }
}
