//! Showing a game. Views read frames and decide nothing.

mod json;
mod looks;
mod plain;
pub mod report;
pub mod screen;
pub mod words;

use std::io;

use crate::{
    analysis::Hint,
    events::EventAt,
    game::{Board, Move},
};
pub use {json::Json, plain::Plain};

/// The game at one moment, and what happened since the frame before.
pub struct Frame {
    pub moment: Moment,
    pub board: Board,
    pub events: Vec<EventAt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// Before the first turn that this view will see.
    Start,
    /// A turn has started, and awaits a move.
    Turn,
    Swing(Move),
    /// The turn has finished.
    Settled,
    Over,
}

/// A view that writes lines of text.
pub trait LineView {
    fn show(&mut self, frame: &Frame) -> io::Result<()>;
    fn prompt(&mut self, board: &Board) -> io::Result<()>;
    fn refuse(&mut self, message: &str) -> io::Result<()>;
    fn hint(&mut self, hint: &Hint) -> io::Result<()>;
    fn help(&mut self, board: &Board) -> io::Result<()>;
    /// The game has ended, or the player has quit.
    fn leave(&mut self, farewell: &str) -> io::Result<()>;
}
