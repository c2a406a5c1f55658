//! Many games by a bot, on the real model.

use std::{collections::BTreeMap, num::NonZeroUsize};

use super::{Bot, histogram::Histogram};
use crate::{
    ChaCha8Rng, ModelError, WhacAMoleModel,
    events::{KnockedOut, PoppedUp},
    game::{Board, Dealer, Definition, Seed},
    threads,
};

pub struct Simulation<'a> {
    pub definition: &'a Definition,
    pub bot: Bot,
    pub games: u64,
    pub seed: Seed,
    pub max_turns: u64,
}

/// Sums over games. They are whole numbers, so the order of adding, and with it the number of
/// threads, changes nothing.
#[derive(Debug, Default)]
pub struct Totals {
    pub games: u64,
    pub unfinished: u64,
    turns: u128,
    points: i128,
    squares: u128,
    pub histogram: Histogram,
    pub kinds: BTreeMap<String, KindTotals>,
}

#[derive(Debug, Default)]
pub struct KindTotals {
    pub pop_ups: u64,
    pub knockouts: u64,
    pub points: i128,
}

impl Simulation<'_> {
    /// Plays all the games, and calls `tick` with the number of each that is done.
    pub fn run(
        &self,
        threads: NonZeroUsize,
        tick: impl Fn(u64) + Sync,
    ) -> Result<Totals, ModelError> {
        let shares = threads::share(self.games, threads, |games| {
            let (mut dealer, mut totals) = (Dealer::new(self.definition), self.no_games());
            for game in games {
                let model = dealer.deal(self.stream(2 * game))?;
                self.play(model, self.stream(2 * game + 1), &mut totals)?;
                tick(game);
            }
            Ok(totals)
        });
        shares.into_iter().try_fold(self.no_games(), |sum, share| Ok(sum.merge(share?)))
    }

    fn no_games(&self) -> Totals {
        let kinds = self.definition.roster().map(|(kind, _)| (kind.name().into(), <_>::default()));
        Totals { kinds: kinds.collect(), ..Totals::default() }
    }

    /// Each game, and its bot, has a stream of the seed to itself.
    fn stream(&self, number: u64) -> ChaCha8Rng {
        let mut rng = self.seed.rng();
        rng.set_stream(number);
        rng
    }

    fn play(
        &self,
        model: &mut WhacAMoleModel,
        mut whims: ChaCha8Rng,
        totals: &mut Totals,
    ) -> Result<(), ModelError> {
        while !model.is_game_over() && model.current_turn() <= self.max_turns {
            model.start_turn()?;
            totals.count_events(model);
            if let Some(hole) = self.bot.choose(&Board::of(model), &mut whims) {
                model.process_hit(hole)?;
                totals.count_events(model);
            }
            model.finish_turn()?;
            totals.count_events(model);
        }
        totals.count_game(model);
        Ok(())
    }
}

impl Totals {
    pub fn mean_points(&self) -> f64 {
        self.per_game(self.points as f64)
    }

    /// The sample standard deviation; 0 for one game.
    pub fn sd_points(&self) -> f64 {
        let spread = self.squares as f64 - self.points as f64 * self.mean_points();
        (spread.max(0.0) / (self.games - 1).max(1) as f64).sqrt()
    }

    /// The standard error of the mean.
    pub fn se_points(&self) -> f64 {
        self.sd_points() / (self.games as f64).sqrt()
    }

    pub fn mean_turns(&self) -> f64 {
        self.per_game(self.turns as f64)
    }

    /// What behaviours gave or took outside of knockouts.
    pub fn other_points(&self) -> i128 {
        self.points - self.kinds.values().map(|kind| kind.points).sum::<i128>()
    }

    pub fn per_game(&self, total: f64) -> f64 {
        total / self.games as f64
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

    fn count_game(&mut self, model: &WhacAMoleModel) {
        let points = model.total_points();
        self.games += 1;
        self.unfinished += u64::from(!model.is_game_over());
        self.turns += u128::from(model.current_turn() - 1);
        self.points += i128::from(points);
        self.squares = self.squares.saturating_add(u128::from(points.unsigned_abs()).pow(2));
        self.histogram.add(points, 1);
    }

    fn merge(mut self, other: Self) -> Self {
        self.games += other.games;
        self.unfinished += other.unfinished;
        self.turns += other.turns;
        self.points += other.points;
        self.squares = self.squares.saturating_add(other.squares);
        self.histogram.merge(other.histogram);
        for (sum, more) in self.kinds.values_mut().zip(other.kinds.values()) {
            sum.pop_ups += more.pop_ups;
            sum.knockouts += more.knockouts;
            sum.points += more.points;
        }
        self
    }
}
