//! Seeded properties that span several layers, and need more than the public API.

mod damaged_input;
mod random_game;
mod round_trip;
#[path = "../../tests/support/seeded.rs"]
mod seeded;
mod truth;
