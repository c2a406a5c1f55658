//! The coach in a run: what to do in the shop, how a run went, and how runs go for a bot.
//!
//! | File | Job |
//! |---|---|
//! | `sketch.rs` | a very quick player for the rounds that the coach tries out |
//! | `rehearsal.rs` | what one ring promises, from rounds that are played with the coach's own dice |
//! | `thrift.rs` | what a ticket is worth |
//! | `candidates.rs`, `shortlist.rs` | the purchases and swaps to try, and finding the best of them |
//! | `shopper.rs` | the next action in the shop, and the reason for it |
//! | `hint.rs` | that advice as an answer to the menu |
//! | `review.rs`, `choices.rs` | a run gone over, and the player's choices held against the coach's |
//! | `simulate.rs`, `picks.rs`, `tally.rs` | many runs by a bot, who shops for it, and the sums |
//! | `blind.rs` | whether a winning build plays itself |

mod blind;
mod candidates;
mod choices;
mod hint;
mod picks;
mod rehearsal;
mod review;
mod shopper;
mod shortlist;
mod simulate;
mod sketch;
mod tally;
#[cfg(test)]
mod tests;
mod thrift;

use super::Coach;
use crate::Game;
pub use {
    blind::BlindWin,
    choices::{Matter, ReviewedChoice},
    hint::ChoiceHint,
    picks::Picks,
    rehearsal::RoughScore,
    review::{ReviewPart, RunReview},
    shopper::{Advice, Reason},
    simulate::{RunBot, RunSimulation},
    tally::{Difference, RunOutcome, RunTally},
};

/// The coach learns each round afresh, and a round is short, so it gets a part of the usual work.
const ROUND_EFFORT: f64 = 0.25;

impl Coach {
    pub fn of_round(round: &Game) -> Self {
        Self::with_effort(round, ROUND_EFFORT)
    }
}
