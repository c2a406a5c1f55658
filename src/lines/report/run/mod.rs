//! What `check`, `review` and `simulate` print for a run.

pub mod check;
pub mod review;
pub mod simulation;
