//! Turning input into moves, and the one turn loop that every view shares.

mod lines;
pub mod screen;
mod session;

pub use {
    lines::{LinePlayer, Moves},
    session::{PlayError, Session},
};
