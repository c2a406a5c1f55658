//! Many runs by a bot.

use std::num::NonZeroUsize;

use super::{
    tally::{RoundPlay, RunTally},
    trade::Trade,
};
use crate::{
    ChaCha8Rng, ModelError, RngExt, WhacAMoleModel,
    coach::{Bot, DecisionCounter, Greedy, Position, Random, Strong},
    game::{Moment, Run, Seed, Stage, turn},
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
        let (mut run, mut plays) = (self.run.clone(), Vec::new());
        run.seed = seed;
        // The run itself has the streams of its seed from 0 up.
        let rng = &mut seed.stream(u64::MAX);
        loop {
            let picks = match (run.stage(), self.picks) {
                (Stage::Over, _) => break,
                (Stage::Round, _) => {
                    plays.push(self.play_round(&mut run, rng)?);
                    continue;
                }
                (Stage::Choice(choice), Picks::Random) => {
                    vec![Some(rng.random_range(0..choice.options.len()))]
                }
                (Stage::Choice(_), Picks::Coach) => {
                    Trade::ranked(&run, &[], CHOICE_EFFORT, &|| true)?.swap_remove(0).picks
                }
            };
            picks.into_iter().for_each(|pick| run.choose(pick).expect("it is one of the options"));
        }
        tally.count(&run, &plays);
        Ok(())
    }

    fn play_round(&self, run: &mut Run, rng: &mut ChaCha8Rng) -> Result<RoundPlay, ModelError> {
        let round = run.round();
        let learn =
            || Strong::learn_with_effort(&round.game, ROUND_EFFORT).map(DecisionCounter::new);
        let strong = (self.bot == RunBot::Strong).then(learn).transpose()?;
        let bot: &dyn Bot = match (&strong, self.bot) {
            (Some(strong), _) => strong,
            (None, RunBot::Random) => &Random,
            (None, _) => &Greedy,
        };
        let (mut model, mut moves) = (round.start()?, Vec::new());
        let (mut before, mut best_swing) = (0, 0);
        while !model.is_game_over() {
            let choose = |model: &WhacAMoleModel| bot.choose(&Position::new(model, &moves), rng);
            let swing = turn::play(&mut model, choose, |moment, model| {
                if let Moment::Swing(_) = moment {
                    best_swing = model.total_points().saturating_sub(before).max(best_swing);
                }
                before = model.total_points();
            })?;
            moves.push(swing);
        }
        run.finish_round(round, &moves, &model.board());
        Ok(RoundPlay { best_swing, decisions: strong.map_or(0, |bot| bot.decisions()) })
    }
}
