//! Turning input into moves: a session, and the two ways to sit at one.

mod history;
pub mod lines;
pub mod screen;
mod session;

pub use session::{Destination, PlayError, Session};
