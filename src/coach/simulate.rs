//! Many games by a bot, on the real model.

use std::num::NonZeroUsize;

use super::{bots::Bot, position::Position, report::Report};
use crate::{
    ChaCha8Rng, Game, ModelError, WhacAMoleModel,
    game::{Pool, Seed, turn},
    threads,
};

/// The turns after which a race is given up by default.
const RACE_TURNS: u64 = 1_000;
/// Abilities may extend a game. It is cut off at this many times its first turn limit.
const MOST_GROWTH: u64 = 10;

/// Many games by one bot. The report depends on the seed alone, not on the threads that play them.
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(crate) game: Game,
    pub(crate) games: u64,
    pub(crate) seed: Seed,
    pub(crate) max_turns: u64,
}

impl Simulation {
    /// 10,000 games on seed 0. Each is played to its turn limit, and a race for at most 1,000 turns.
    pub fn new(game: &Game) -> Self {
        let max_turns = RACE_TURNS.max(game.turn_limit().unwrap_or(0).saturating_mul(MOST_GROWTH));
        Self { game: game.clone(), games: 10_000, seed: Seed(0), max_turns }
    }

    /// Sets the number of games: at least 1.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games: games.max(1), ..self }
    }

    /// Sets the seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Seed(seed), ..self }
    }

    /// Sets the turns after which a game is counted as it stands.
    #[must_use]
    pub fn max_turns(self, max_turns: u64) -> Self {
        Self { max_turns, ..self }
    }

    /// Has `bot` play all the games, on every core.
    ///
    /// # Errors
    /// If the bot swings outside the ring, or a game runs into an endless chain.
    pub fn run(&self, bot: &dyn Bot) -> Result<Report, ModelError> {
        self.run_on(bot, threads::cores(), drop)
    }

    /// Plays the games on so many `threads`, and calls `tick` with the number of each game that is
    /// done.
    pub(crate) fn run_on(
        &self,
        bot: &dyn Bot,
        threads: NonZeroUsize,
        tick: impl Fn(u64) + Sync,
    ) -> Result<Report, ModelError> {
        let shares = threads::share(self.games, threads, |games| {
            let (mut pool, mut report) = (Pool::new(&self.game), Report::empty(&self.game));
            // Each game and each game's bot has its own stream of the seed.
            for game in games {
                let model = pool.start(self.seed.stream(2 * game))?;
                self.play(model, bot, self.seed.stream(2 * game + 1), &mut report)?;
                tick(game);
            }
            Ok(report)
        });
        shares.into_iter().try_fold(Report::empty(&self.game), |sum, share| Ok(sum.merge(share?)))
    }

    fn play(
        &self,
        model: &mut WhacAMoleModel,
        bot: &dyn Bot,
        mut rng: ChaCha8Rng,
        report: &mut Report,
    ) -> Result<(), ModelError> {
        let mut moves = Vec::new();
        while !model.is_game_over() && model.current_turn() <= self.max_turns {
            let choose =
                |model: &WhacAMoleModel| bot.choose(&Position::new(model, &moves), &mut rng);
            let swing = turn::play(model, choose, |moment, model| report.watch(moment, model))?;
            moves.push(swing);
        }
        report.count_game(self.game.result(&model.board()), model.is_game_over());
        Ok(())
    }
}
