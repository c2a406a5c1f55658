//! Judging games and play: bots, simulation, and the coach with its three ways to rate a move.

mod bots;
mod coach;
mod histogram;
mod learner;
mod medals;
mod position;
mod ratings;
mod reason;
mod review;
mod search;
mod simulate;
mod solver;
mod strategy;

pub use {
    bots::{Bot, Greedy, Random, Strong},
    coach::{Coach, Hint},
    medals::suggest_medals,
    position::Position,
    review::{Review, ReviewedTurn},
    simulate::{Report, Simulation},
    strategy::Par,
};
