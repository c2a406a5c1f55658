//! Turning input into moves: a session, and the two ways to sit at one.

mod command;
mod history;
mod lines;
mod played;
pub mod screen;
mod session;

pub use session::{Destination, PlayError, Session};
pub use {history::Store, lines::Lines};
