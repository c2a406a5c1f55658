//! Seeded properties that span several layers, and need more than the public API.

mod damaged_input;
#[path = "../../tests/support/generated.rs"]
pub mod generated;
mod going_back;
mod random_game;
mod reading_back;
mod receipts;
mod round_trip;
mod truth;

use crate::model::seeded;
