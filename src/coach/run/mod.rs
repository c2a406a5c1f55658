//! The coach in a run: which offer to take, how a run went, and how many go for a bot.

mod review;
mod simulate;
mod tally;
mod trade;

use super::Coach;
use crate::Game;
pub use {
    review::{ReviewedChoice, RunReview},
    simulate::{Picks, RunBot, RunSimulation},
    tally::RunTally,
    trade::ChoiceHint,
};

/// The coach learns each round afresh, and a round is short, so it gets a part of the usual work.
const ROUND_EFFORT: f64 = 0.25;

impl Coach {
    pub fn of_round(round: &Game) -> Self {
        Self::with_effort(round, ROUND_EFFORT)
    }
}
