//! What the plain and the JSON view have in common.

use std::io;

use super::frame::{Ending, Frame, Setting};
use crate::{Board, analysis::Hint, game::Preview};

/// A view that writes lines of text.
pub trait LineView {
    /// Whether it tells what swings would do, and how a game compares. Both take time to find out.
    fn is_for_people(&self) -> bool;
    /// `before` is the game between turns: a new one, or one that is resumed.
    fn start(&mut self, setting: &Setting, before: &Frame) -> io::Result<()>;
    /// `previews` are of the moles that are up, on a frame that awaits a move.
    fn show(&mut self, setting: &Setting, frame: &Frame, previews: &[Preview]) -> io::Result<()>;
    fn prompt(&mut self, board: &Board) -> io::Result<()>;
    fn refuse(&mut self, message: &str) -> io::Result<()>;
    fn hint(&mut self, hint: &Hint) -> io::Result<()>;
    fn preview(&mut self, preview: &Preview) -> io::Result<()>;
    fn help(&mut self, setting: &Setting, board: &Board, previews: &[Preview]) -> io::Result<()>;
    fn over(&mut self, ending: Ending) -> io::Result<()>;
    /// A remark for people, such as the last word on a game.
    fn remark(&mut self, text: &str) -> io::Result<()>;
}
