//! Trains an evaluator in rounds of playing and learning. A prediction costs far less than a
//! what-if, so each round learns again from all the games so far.

use std::collections::VecDeque;

use rand::seq::SliceRandom;

use super::{
    episode::{Episode, Exploration, Update},
    evaluator::Evaluator,
};
use crate::{
    ChaCha8Rng, ModelError, RngExt,
    coach::{
        budget::{Budget, Work},
        lanes::Lanes,
        plan::{Horizon, Plan},
    },
    game::Seed,
};

const ROUNDS: usize = 16;
/// For each of the first rounds, the share of its games that follow a plan. Random moves alone
/// would never wear down a tough mole, or leave one in peace for long enough to see it grow.
const PLANNED: [f64; 8] = [1.0, 0.7, 0.5, 0.4, 0.3, 0.3, 0.2, 0.2];
/// More games than this in a round teach nothing new, however short they are.
const MOST_GAMES_A_ROUND: u64 = 300;
/// The learning rate starts at `FIRST_RATE`, and each pass over the games multiplies it by
/// `SLOWDOWN`.
const FIRST_RATE: f64 = 0.45;
const SLOWDOWN: f64 = 0.92;
/// The most features that the replay buffer keeps, at 8 bytes each. The oldest games are dropped
/// first.
const MOST_FEATURES: usize = 8_000_000;

pub struct Trainer<'a> {
    pub lanes: &'a Lanes,
    pub plan: &'a Plan,
    pub horizon: &'a Horizon,
    /// What a turn is expected to cost.
    pub turn_work: Work,
}

impl Trainer<'_> {
    pub fn train(&self, evaluator: &mut Evaluator, budget: &mut Budget) -> Result<(), ModelError> {
        let mut buffer = ReplayBuffer { episodes: VecDeque::new(), rng: Seed(3).rng() };
        let (mut rate, mut games_played, mut game_work) =
            (FIRST_RATE, 0, self.turn_work * self.horizon.turns);
        let (whole, spent_before) = (budget.left(), budget.spent());
        for round in 0..ROUNDS {
            // Rounds that can't afford a game save up for one.
            let allowed = whole / ROUNDS as Work * (round as Work + 1);
            let games = allowed.saturating_sub(budget.spent() - spent_before) / game_work;
            let games = games.clamp((round == 0).into(), MOST_GAMES_A_ROUND);
            let planned = PLANNED.get(round).copied().unwrap_or(0.0);
            // Each game has a stream to itself, so the order of playing changes nothing.
            let episodes = self.lanes.play(games, budget, |number, pool, budget| {
                let model = pool.start(Seed(4).stream(games_played + number))?;
                let exploration = self.exploration(planned, Seed(5).stream(games_played + number));
                Episode::play(model, evaluator, exploration, budget).map(Some)
            })?;
            games_played += games;
            game_work = ((budget.spent() - spent_before) / games_played).max(1);
            buffer.keep(episodes);
            for _ in 0..2 {
                buffer.teach(evaluator, rate, self.horizon.turns, budget);
                rate *= SLOWDOWN;
            }
        }
        // A few last passes at a low rate let the noise of the earlier passes settle.
        for divisor in [2.0, 4.0, 8.0] {
            buffer.teach(evaluator, rate / divisor, self.horizon.turns, budget);
        }
        Ok(())
    }

    /// How to play one training game. With the chance `planned`, the game follows the plan or a
    /// variation of it.
    fn exploration(&self, planned: f64, mut rng: ChaCha8Rng) -> Exploration {
        let plan = rng.random_bool(planned).then(|| match rng.random_bool(0.5) {
            true => self.plan.clone(),
            false => self.horizon.varied(self.plan, &mut rng),
        });
        // Random moves spoil a long plan, so a long game has them less often.
        let random_share = (1.6 / self.horizon.turns as f64).clamp(0.05, 0.08);
        let random_share = if plan.is_some() { random_share / 2.0 } else { random_share };
        Exploration { plan, random_share, last_turn: self.horizon.last_turn, rng }
    }
}

/// The training games that are kept, to be learnt from again.
struct ReplayBuffer {
    episodes: VecDeque<Episode>,
    rng: ChaCha8Rng,
}

impl ReplayBuffer {
    fn keep(&mut self, new: Vec<Episode>) {
        self.episodes.extend(new);
        let mut features: usize = self.episodes.iter().map(Episode::features).sum();
        while let Some(oldest) = self.episodes.pop_front_if(|_| features > MOST_FEATURES) {
            features -= oldest.features();
        }
    }

    /// Makes one pass of learning over all the games. Its work was paid for as the games were
    /// played.
    fn teach(&mut self, evaluator: &mut Evaluator, rate: f64, usual_turns: u64, budget: &Budget) {
        // In a long game, what a move is good for may show only much later.
        let trace = (1.0 - 20.0 / usual_turns as f64).clamp(0.2, 0.7);
        let mut episodes = Vec::from_iter(&self.episodes);
        let turns: u64 = episodes.iter().map(|episode| episode.turns()).sum();
        let changes: f64 = episodes.iter().map(|episode| episode.squared_changes(evaluator)).sum();
        let usual_change = (changes / turns.max(1) as f64).sqrt();
        // The later the round, the fewer boards are still unknown, and so the more an untried
        // move's value can be trusted.
        let optimism = usual_change * (FIRST_RATE / rate).min(10.0);
        episodes.shuffle(&mut self.rng);
        for episode in episodes.into_iter().take_while(|_| budget.is_wanted()) {
            episode.teach(evaluator, Update { rate, trace, optimism });
        }
    }
}
