//! Par, hints and reviews for any game, from a strategy that is worked out when first asked for.

use std::{
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    position::Position,
    reason::reason,
    review::Review,
    strategy::{Par, Strategy},
};
use crate::{
    Game, ModelError,
    game::{Move, Seed, Unit},
    model::Saved,
    threads::IsWanted,
};

/// Clones share one strategy.
#[derive(Clone)]
pub struct Coach {
    game: Game,
    strategy: Arc<Mutex<Option<Arc<Strategy>>>>,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub swing: Move,
    /// `whack 3: Rich at 5 is worth more later`
    text: String,
    /// Set unless the move is proven best.
    pub is_guess: bool,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.text, if self.is_guess { " (a good guess)" } else { "" })
    }
}

impl Coach {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), strategy: Arc::default() }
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
        let position = Position::new(&model, moves);
        let (ratings, par) = (strategy.rate(&position, None)?, strategy.par());
        let swing = ratings.best();
        let deed = swing.map_or("wait".into(), |hole| format!("whack {hole}"));
        let text = match (par.exact, par.unit) {
            (true, Unit::Wins) if ratings.top() == 0.0 => "this can no longer be won".into(),
            (true, Unit::Wins) => format!("{deed}: it leads to a win"),
            _ => format!("{deed}: {}", reason(&position, swing)?),
        };
        Ok(Hint { swing, text, is_guess: !par.exact })
    }

    pub fn review(
        &self,
        seed: Seed,
        moves: &[Move],
        is_wanted: IsWanted,
    ) -> Result<Review, ModelError> {
        Review::of(&self.game, seed, moves, &*self.strategy(is_wanted)?, is_wanted)
    }

    /// If the work is given up, what there is of it is not kept.
    fn strategy(&self, is_wanted: IsWanted) -> Result<Arc<Strategy>, ModelError> {
        let mut kept = self.strategy.lock().unwrap_or_else(PoisonError::into_inner);
        let strategy = match kept.clone() {
            Some(strategy) => return Ok(strategy),
            None => Arc::new(Strategy::of(&self.game, is_wanted)?),
        };
        *kept = is_wanted().then(|| strategy.clone());
        Ok(strategy)
    }
}
