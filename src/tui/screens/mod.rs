//! One file for each screen, with its keys, its update and its drawing.
//!
//! A new screen is a file here that implements [`Screen`](super::screen::Screen), a line below, and
//! a `Transition::Open` in the screen that leads to it. `unfinished.rs` is a short one to start from.

pub mod calendar;
pub mod help;
pub mod next_puzzle;
pub mod picker;
pub mod play;
pub mod puzzles;
pub mod replay;
pub mod scores;
pub mod unfinished;
