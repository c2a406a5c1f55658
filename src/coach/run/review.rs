//! A run gone over: each round as a game of its own, and each choice.

use super::trade::{ADVICE_EFFORT, Trade};
use crate::{
    ModelError,
    coach::{Coach, Review},
    game::Run,
    threads::IsWanted,
};

/// A pick is a mistake if it gives up this share of the best one's points. The estimates are too
/// rough to tell less from nothing.
const MISTAKE_SHARE: f64 = 0.1;

#[derive(Clone, Debug)]
pub struct RunReview {
    /// One for each round that has ended.
    pub rounds: Vec<Review>,
    pub choices: Vec<ReviewedChoice>,
    /// The mean of the rounds', in which each turn counts alike.
    pub accuracy: u8,
}

#[derive(Clone, Debug)]
pub struct ReviewedChoice {
    /// The number of the round that it followed.
    pub round: usize,
    pub played: Trade,
    /// The trade that was made, unless it was a mistake.
    pub best: Trade,
}

impl RunReview {
    pub fn of(run: &Run, is_wanted: IsWanted) -> Result<Self, ModelError> {
        let (mut rounds, mut choices) = (Vec::new(), Vec::new());
        for played in run.played.iter().take_while(|_| is_wanted()) {
            let round = &played.round;
            rounds.push(Coach::of_round(&round.game()).review(
                round.seed,
                &played.moves,
                is_wanted,
            )?);
            choices.extend(ReviewedChoice::after(round.number, run, is_wanted)?);
        }
        let turns: usize = rounds.iter().map(|round| round.turns.len()).sum();
        let sum: usize = rounds.iter().map(|one| usize::from(one.accuracy) * one.turns.len()).sum();
        Ok(Self { rounds, choices, accuracy: sum.checked_div(turns).unwrap_or(100) as u8 })
    }
}

impl ReviewedChoice {
    /// `None` unless `run` has made a whole choice after that `round`.
    pub fn after(round: usize, run: &Run, is_wanted: IsWanted) -> Result<Option<Self>, ModelError> {
        let Some(then) = run.at_choice_after(round) else { return Ok(None) };
        let first = run.played[round - 1].deals.first().map(|deal| deal.action);
        let trades = Trade::ranked(&then, ADVICE_EFFORT, is_wanted)?;
        Ok(trades.iter().find(|trade| Some(trade.deal.action) == first).map(|played| {
            let least_cost = (MISTAKE_SHARE * trades[0].points.abs()).max(0.5);
            let best =
                if trades[0].points - played.points < least_cost { played } else { &trades[0] };
            Self { round, played: played.clone(), best: best.clone() }
        }))
    }

    /// In points of the next round.
    pub fn cost(&self) -> f64 {
        self.best.points - self.played.points
    }
}
