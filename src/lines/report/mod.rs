//! What the commands that play no game print, as text and as JSON.

pub mod check;
pub mod games;
pub mod review;
pub mod run;
pub mod scores;
pub mod simulation;
pub mod stats;
