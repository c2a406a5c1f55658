//! Many runs by a bot.

use std::num::NonZeroUsize;

use super::{tally::RunTally, trade::Trade};
use crate::{
    ChaCha8Rng, ModelError, RngExt,
    coach::{Bot, DecisionCounter, Greedy, Position, Random, Strong},
    game::{Driver, Pick, Run, Seed, turn},
    threads,
};

/// The work that a bot puts into learning a round, and into a choice, as shares of that of learning
/// a game. A run has some ten of each, and a designer needs a hundred runs.
const ROUND_EFFORT: f64 = 0.1;
const CHOICE_EFFORT: f64 = 0.1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunBot {
    Random,
    Greedy,
    Strong,
}

/// Who makes a bot's choices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picks {
    Coach,
    /// Any option alike, and never a pass.
    Random,
}

/// The tally depends on the seed alone, not on the threads that play the runs.
pub struct RunSimulation {
    /// Before its first round. Its seed is that of the whole simulation.
    pub run: Run,
    pub runs: u64,
    pub bot: RunBot,
    pub picks: Picks,
}

impl RunSimulation {
    /// Calls `tick` with the number of each run that is done.
    pub fn play(
        &self,
        threads: NonZeroUsize,
        tick: impl Fn(u64) + Sync,
    ) -> Result<RunTally, ModelError> {
        let shares = threads::share(self.runs, threads, |numbers| {
            let mut tally = RunTally::empty(&self.run);
            for number in numbers {
                self.play_one(self.run.seed.offshoot(number), &mut tally)?;
                tick(number);
            }
            Ok(tally)
        });
        shares.into_iter().try_fold(RunTally::empty(&self.run), |sum, share| Ok(sum.merge(share?)))
    }

    fn play_one(&self, seed: Seed, tally: &mut RunTally) -> Result<(), ModelError> {
        let mut driver = Driver::of_run(Run::new(self.run.definition.clone(), seed))?;
        // The run itself has the streams of its seed from 0 up.
        let (rng, mut decisions) = (&mut seed.stream(u64::MAX), Vec::new());
        while let Some(run) = driver.run_mut().filter(|run| !run.is_over()) {
            match (run.choice(), self.picks) {
                (None, _) => decisions.push(self.play_round(&mut driver, rng)?),
                (Some(choice), Picks::Random) => {
                    let option = rng.random_range(0..choice.options.len());
                    run.pick(Pick::Option(option)).expect("it is one of the options");
                }
                (Some(_), Picks::Coach) => {
                    let best = Trade::ranked(run, CHOICE_EFFORT, &|| true)?.swap_remove(0);
                    run.apply(best.deal.action).expect("the action is open");
                }
            }
        }
        driver.run().into_iter().for_each(|run| tally.count(run, &decisions));
        Ok(())
    }

    /// Returns the number of turns on which the greedy move would have been a mistake.
    fn play_round(&self, driver: &mut Driver, rng: &mut ChaCha8Rng) -> Result<u64, ModelError> {
        driver.next_round()?;
        let learn =
            || Strong::learn_with_effort(driver.game(), ROUND_EFFORT).map(DecisionCounter::new);
        let strong = (self.bot == RunBot::Strong).then(learn).transpose()?;
        let bot: &dyn Bot = match (&strong, self.bot) {
            (Some(strong), _) => strong,
            (None, RunBot::Random) => &Random,
            (None, _) => &Greedy,
        };
        let mut moves = Vec::new();
        while !driver.model().is_game_over() {
            driver.open_turn(turn::unwatched)?;
            let swing = bot.choose(&Position::new(driver.model(), &moves), rng)?;
            driver.close_turn(swing, turn::unwatched)?;
            moves.push(swing);
        }
        Ok(strong.map_or(0, |bot| bot.decisions()))
    }
}
