//! Judging games and play: bots, simulation, the solver and the coach.

mod bots;
mod coach;
mod histogram;
mod review;
mod simulate;
mod solver;

pub use {
    bots::Bot,
    coach::{Coach, Hint},
    review::{Review, ReviewedTurn},
    simulate::{Simulation, Totals},
    solver::{Solution, Unsolved},
};
