//! Many runs by a bot.

use std::{num::NonZeroUsize, sync::Arc};

use super::{blind::BlindWin, picks::Picks, shopper::Shopper, sketch::Style, tally::RunTally};
use crate::{
    ChaCha8Rng, ModelError,
    coach::{Bot, DecisionCounter, Greedy, Position, Random, Reader, Report, Strong},
    game::{Driver, Run, RunDefinition, Seed},
    threads,
};

/// The work that the strong bot puts into learning a round, as a share of that of learning a game.
/// A run has some ten rounds, and a designer needs a hundred runs.
const ROUND_EFFORT: f64 = 0.1;
/// The games that go into one decision in the shop, for the strong bot and for the quick ones.
const STRONG_SHOPPING: u64 = 300;
const QUICK_SHOPPING: u64 = 80;
/// A visit to a shop takes about so many decisions. With no shop, its one decision gets all their games.
const DECISIONS_A_VISIT: u64 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunBot {
    Random,
    Greedy,
    Reader,
    Strong,
}

/// The tally depends on the seed alone, not on the threads that play the runs.
pub struct RunSimulation {
    pub definition: Arc<RunDefinition>,
    /// Each run has a seed of its own, which follows from this one.
    pub seed: Seed,
    pub runs: u64,
    pub bot: RunBot,
    pub picks: Picks,
    /// Whether the last round of each win is also played blind.
    pub tries_blind_play: bool,
    /// Whether the tally keeps what it takes to list every run.
    pub lists_runs: bool,
}

impl RunSimulation {
    /// The same runs without the offers and the boss of `--with`, if there are any.
    pub fn without(&self) -> Option<Self> {
        let mut definition = RunDefinition::clone(&self.definition);
        let with = std::mem::take(&mut definition.rules.bench.with);
        let plain = Self { definition: definition.into(), tries_blind_play: false, ..*self };
        (!with.is_empty()).then_some(plain)
    }

    /// The rounds of all runs together, if none were lost.
    pub fn rounds(&self) -> u64 {
        self.runs.saturating_mul(self.definition.rules.rounds().count() as u64)
    }

    /// Tells `tick` of each number of [`rounds`](Self::rounds) that is played or never reached.
    pub fn play(
        &self,
        threads: NonZeroUsize,
        tick: impl Fn(u64) + Sync,
    ) -> Result<RunTally, ModelError> {
        let shares = threads::share(self.runs, threads, |numbers| {
            let mut tally = RunTally::empty(&self.definition);
            for number in numbers {
                self.play_one(number, &mut tally, &tick)?;
            }
            Ok(tally)
        });
        let empty = RunTally::empty(&self.definition);
        shares.into_iter().try_fold(empty, |sum, share| Ok(sum.merge(share?)))
    }

    fn play_one(
        &self,
        number: u64,
        tally: &mut RunTally,
        tick: impl Fn(u64),
    ) -> Result<(), ModelError> {
        let seed = self.seed.offshoot(number);
        let mut driver = Driver::of_run(Run::new(self.definition.clone(), seed))?;
        // The run itself has the streams of its seed from 0 up.
        let (rng, mut decisions) = (&mut seed.stream(u64::MAX), Vec::new());
        let (games, style) = match self.bot {
            RunBot::Strong => (STRONG_SHOPPING, Style::Patient),
            _ => (QUICK_SHOPPING, Style::Hasty),
        };
        let games =
            games * if self.definition.rules.shop.is_some() { 1 } else { DECISIONS_A_VISIT };
        let shopper = &mut Shopper::new(games, style, NonZeroUsize::MIN, &|| true);
        while let Some(run) = driver.run_mut().filter(|run| !run.is_over()) {
            if run.choice().is_some() {
                self.picks.choose(run, shopper, rng)?;
            }
            decisions.push(self.play_round(&mut driver, rng, &mut tally.totals)?);
            tick(1);
        }
        let run = driver.run().expect("the driver was given a run");
        if self.tries_blind_play && run.is_won() {
            tally.blind_wins.extend(BlindWin::of(&run.round())?.map(|win| (number, win)));
        }
        tally.last_kits.extend(self.lists_runs.then(|| (number, run.round().kit)));
        tally.count(number, run, &decisions);
        tick((run.rules().rounds().count() - run.played.len()) as u64);
        Ok(())
    }

    /// Returns the number of turns on which the greedy move would have been a mistake.
    fn play_round(
        &self,
        driver: &mut Driver,
        rng: &mut ChaCha8Rng,
        totals: &mut Report,
    ) -> Result<u64, ModelError> {
        driver.next_round()?;
        let learn =
            || Strong::learn_with_effort(driver.game(), ROUND_EFFORT).map(DecisionCounter::new);
        let strong = (self.bot == RunBot::Strong).then(learn).transpose()?;
        let bot: &dyn Bot = match (&strong, self.bot) {
            (Some(strong), _) => strong,
            (None, RunBot::Random) => &Random,
            (None, RunBot::Reader) => &Reader,
            (None, _) => &Greedy,
        };
        let mut moves = Vec::new();
        while !driver.model().is_game_over() {
            driver.open_turn(|moment, model| totals.watch(moment, model))?;
            let swing = bot.choose(&Position::new(driver.model(), &moves), rng)?;
            driver.close_turn(swing, |moment, model| totals.watch(moment, model))?;
            moves.push(swing);
        }
        Ok(strong.map_or(0, |bot| bot.decisions()))
    }
}
