//! Players that need no person.

use std::{
    fmt,
    sync::atomic::{AtomicU64, Ordering},
};

use super::{
    budget::Budget, comparison::Comparison, par::Par, position::Position, strategy::Strategy,
};
use crate::{ChaCha8Rng, Game, ModelError, RngExt};

/// A turn counts as a decision if the greedy move's estimated cost is this many standard errors
/// above 0. With this margin the count is near the solver's, in games that the solver can handle.
const DECISION_MARGIN: f64 = 0.3;

/// A way to play. See [`Simulation`](crate::bots::Simulation).
///
/// ```
/// use whacamole::{bots::*, *};
///
/// /// Takes the swing that scores most at once, chains and dodges included.
/// struct Hasty;
///
/// impl Bot for Hasty {
///     fn choose(&self, position: &Position, _: &mut ChaCha8Rng) -> Result<Option<usize>, ModelError> {
///         let mut best = (0.0, None);
///         for (hole, _) in position.board().up() {
///             let outcomes = position.what_if(Some(hole))?;
///             let mean: f64 = outcomes.iter().map(|o| o.chance * o.swing_points as f64).sum();
///             if mean > best.0 {
///                 best = (mean, Some(hole));
///             }
///         }
///         Ok(best.1)
///     }
/// }
///
/// let game = Game::load("powder-keg", &Catalogue::default())?;
/// let simulation = Simulation::new(&game).games(200);
/// assert!(simulation.run(&Hasty)?.mean_points() > simulation.run(&Greedy)?.mean_points());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Bot: Sync {
    /// The hole to swing at, or `None` to wait. `rng` is the bot's own, never the game's.
    ///
    /// # Errors
    /// Any error of a what-if. An error ends the simulation.
    fn choose(
        &self,
        position: &Position,
        rng: &mut ChaCha8Rng,
    ) -> Result<Option<usize>, ModelError>;
}

/// Swings at any hole, uniformly.
#[derive(Clone, Copy, Debug, Default)]
pub struct Random;

impl Bot for Random {
    fn choose(
        &self,
        position: &Position,
        rng: &mut ChaCha8Rng,
    ) -> Result<Option<usize>, ModelError> {
        Ok(Some(rng.random_range(0..position.board.holes.len())))
    }
}

/// Takes the most points if positive, then the fewest turns left, then the lowest hole; else waits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Bot for Greedy {
    fn choose(&self, position: &Position, _: &mut ChaCha8Rng) -> Result<Option<usize>, ModelError> {
        Ok(position.obvious_move())
    }
}

/// Plays almost perfectly, whatever the moles do, in the one game that it has learnt.
pub struct Strong(pub(super) Strategy);

impl Strong {
    /// Learns `game` by playing it, which takes a second or two and always gives the same bot. A
    /// game with no chance is searched exactly instead.
    ///
    /// # Errors
    /// If the game can't be started, or runs into an endless chain.
    pub fn learn(game: &Game) -> Result<Self, ModelError> {
        Self::learn_with_effort(game, 1.0)
    }

    /// Learns `game` with `effort` times the usual work. An effort of 0.1 takes a tenth of the
    /// time, and the bot plays less well.
    ///
    /// # Errors
    /// As [`learn`](Self::learn).
    pub fn learn_with_effort(game: &Game, effort: f64) -> Result<Self, ModelError> {
        Strategy::without_solver(game, &mut Budget::new(effort, &|| true)).map(Self)
    }

    pub(crate) fn par(&self) -> Par {
        self.0.par()
    }

    /// A bot whose moves are proven best, or the reason why the game has no such proof.
    pub(crate) fn perfect(game: &Game) -> Result<Self, String> {
        let strategy = Strategy::perfect(game, &mut Budget::new(1.0, &|| true));
        strategy.map(Self).map_err(|reason| reason.to_string())
    }
}

impl Bot for Strong {
    fn choose(&self, position: &Position, _: &mut ChaCha8Rng) -> Result<Option<usize>, ModelError> {
        self.0.choose(position, &mut Budget::unlimited())
    }
}

impl fmt::Debug for Strong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Strong").field(&self.par()).finish()
    }
}

/// A strong bot that counts the turns on which the greedy move would have been a mistake.
pub struct DecisionCounter {
    bot: Strong,
    decisions: AtomicU64,
}

impl DecisionCounter {
    pub fn new(bot: Strong) -> Self {
        Self { bot, decisions: AtomicU64::new(0) }
    }

    pub fn decisions(&self) -> u64 {
        self.decisions.load(Ordering::Relaxed)
    }
}

impl Bot for DecisionCounter {
    fn choose(&self, position: &Position, _: &mut ChaCha8Rng) -> Result<Option<usize>, ModelError> {
        let (Strong(strategy), greedy) = (&self.bot, position.obvious_move());
        let ratings = strategy.rate(position, None)?;
        let comparison = Comparison::of_played(strategy.game.unit(), &ratings, greedy);
        let is_decision = comparison.lead.is_above_zero_by(DECISION_MARGIN)
            || comparison.sooner.is_above_zero_by(DECISION_MARGIN)
            || comparison.strands_rival();
        self.decisions.fetch_add(is_decision.into(), Ordering::Relaxed);
        Ok(ratings.best().swing)
    }
}
