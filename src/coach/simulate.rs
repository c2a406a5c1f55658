//! Many games by a bot, on the real model.

use std::{collections::BTreeMap, num::NonZeroUsize};

use super::{bots::Bot, histogram::Histogram, position::Position};
use crate::{
    ChaCha8Rng, Game, ModelError, WhacAMoleModel,
    events::{KnockedOut, PoppedUp},
    game::{GameResult, Moment, Pool, Seed, turn},
    threads,
};

/// Many games by one bot. The report depends on the seed alone, not on the threads that play them.
#[derive(Clone, Debug)]
pub struct Simulation {
    pub(crate) game: Game,
    pub(crate) games: u64,
    pub(crate) seed: Seed,
    pub(crate) max_turns: u64,
}

/// What came of a [`Simulation`].
// The sums are whole numbers, so the order of adding changes nothing.
#[derive(Debug, Default)]
pub struct Report {
    pub(crate) games: u64,
    pub(crate) unfinished: u64,
    pub(crate) wins: u64,
    turns: u128,
    points: i128,
    /// Modulo 2^128, which is enough to work out their spread exactly.
    squares: i128,
    pub(crate) histogram: Histogram<24>,
    pub(crate) winning_turns: Histogram<24>,
    merits: Histogram<4_096>,
    pub(crate) kinds: BTreeMap<String, KindTotals>,
}

#[derive(Debug, Default)]
pub struct KindTotals {
    pub pop_ups: u64,
    pub knockouts: u64,
    pub points: i128,
}

impl Simulation {
    /// 10,000 games on seed 0, of at most 1,000 turns each.
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), games: 10_000, seed: Seed(0), max_turns: 1_000 }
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

    /// Calls `tick` with the number of each game that is done.
    pub(crate) fn run_on(
        &self,
        bot: &dyn Bot,
        threads: NonZeroUsize,
        tick: impl Fn(u64) + Sync,
    ) -> Result<Report, ModelError> {
        let shares = threads::share(self.games, threads, |games| {
            let (mut pool, mut report) = (Pool::new(&self.game), self.no_games());
            // Each game, and its bot, has a stream of the seed to itself.
            for game in games {
                let model = pool.start(self.seed.stream(2 * game))?;
                self.play(model, bot, self.seed.stream(2 * game + 1), &mut report)?;
                tick(game);
            }
            Ok(report)
        });
        shares.into_iter().try_fold(self.no_games(), |sum, share| Ok(sum.merge(share?)))
    }

    fn no_games(&self) -> Report {
        let kinds = self.game.definition().into_iter().flat_map(|game| game.kinds_in_play());
        let kinds = kinds.map(|kind| (kind.name().into(), KindTotals::default()));
        Report { kinds: kinds.collect(), ..Report::default() }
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
            let swing = turn::play(model, choose, |moment, model| {
                if moment != Moment::Swing(None) {
                    report.count_events(model);
                }
            })?;
            moves.push(swing);
        }
        report.count_game(self.game.result(&model.board()), model.is_game_over());
        Ok(())
    }
}

impl Report {
    /// The mean of the final scores.
    pub fn mean_points(&self) -> f64 {
        self.per_game(self.points as f64)
    }

    /// Their sample standard deviation; 0 for one game.
    pub fn sd_points(&self) -> f64 {
        // Measured from a whole number near the mean, nothing is lost to cancellation.
        let games = i128::from(self.games);
        let (near, rest) = (self.points / games, self.points % games);
        let squares = self.squares.wrapping_sub(near.wrapping_mul(self.points + rest));
        let spread = squares.cast_unsigned() as f64 - self.per_game((rest * rest) as f64);
        (spread.max(0.0) / (self.games - 1).max(1) as f64).sqrt()
    }

    /// The standard error of their mean.
    pub fn se_points(&self) -> f64 {
        self.sd_points() / (self.games as f64).sqrt()
    }

    /// The mean length of a game.
    pub fn mean_turns(&self) -> f64 {
        self.per_game(self.turns as f64)
    }

    /// The share of games that reached the target; 0 where there is none.
    pub fn win_rate(&self) -> f64 {
        self.per_game(self.wins as f64)
    }

    /// What behaviours gave or took outside of knockouts.
    pub(crate) fn other_points(&self) -> i128 {
        self.points - self.kinds.values().map(|kind| kind.points).sum::<i128>()
    }

    pub(crate) fn per_game(&self, total: f64) -> f64 {
        total / self.games as f64
    }

    /// The share of games with at least this [merit](GameResult::merit).
    pub(super) fn share_reaching(&self, merit: i64) -> f64 {
        let bins = self.merits.bins().filter(|(merits, _)| *merits.start() >= merit);
        self.per_game(bins.map(|(_, games)| games).sum::<u64>() as f64)
    }

    /// The merit that nearest to `share` of the games reached, if enough did.
    pub(super) fn merit_reached_by(&self, share: f64) -> Option<i64> {
        let merits =
            self.merits.bins().filter(|&(_, games)| games > 0).map(|(merits, _)| *merits.start());
        let merits: Vec<_> = merits.collect();
        let first_below = merits.partition_point(|&merit| self.share_reaching(merit) >= share);
        let nearest = merits[first_below.checked_sub(1)?..].iter().take(2).copied();
        let miss = |merit: &i64| (self.share_reaching(*merit) - share).abs();
        nearest.min_by(|a, b| miss(a).total_cmp(&miss(b)))
    }

    fn count_events(&mut self, model: &WhacAMoleModel) {
        for event in model.events() {
            let Some(kind) = event.kind().and_then(|kind| self.kinds.get_mut(kind.name())) else {
                continue;
            };
            if let Some(&KnockedOut { points }) = event.get() {
                kind.knockouts += 1;
                kind.points += i128::from(points);
            } else if let Some(PoppedUp) = event.get() {
                kind.pop_ups += 1;
            }
        }
    }

    fn count_game(&mut self, result: GameResult, is_over: bool) {
        let points = i128::from(result.points);
        self.games += 1;
        self.unfinished += u64::from(!is_over);
        if result.won == Some(true) {
            self.wins += 1;
            self.winning_turns.add(result.turns.cast_signed(), 1);
        }
        self.turns += u128::from(result.turns);
        self.points += points;
        self.squares = self.squares.wrapping_add(points * points);
        self.histogram.add(result.points, 1);
        result.merit().into_iter().for_each(|merit| self.merits.add(merit, 1));
    }

    fn merge(mut self, other: Self) -> Self {
        self.games += other.games;
        self.unfinished += other.unfinished;
        self.turns += other.turns;
        self.points += other.points;
        self.squares = self.squares.wrapping_add(other.squares);
        self.wins += other.wins;
        self.winning_turns.merge(other.winning_turns);
        self.merits.merge(other.merits);
        self.histogram.merge(other.histogram);
        for (sum, more) in self.kinds.values_mut().zip(other.kinds.values()) {
            sum.pop_ups += more.pop_ups;
            sum.knockouts += more.knockouts;
            sum.points += more.points;
        }
        self
    }
}
