//! Playing full-screen: a stack of screens, and one loop that runs them.
//!
//! A new screen is a file here, and a `Transition` in the screen that leads to it.

mod base;
mod event_loop;
mod help;
mod keys;
mod parting;
mod picker;
mod play;
mod puzzles;
mod replay;
mod scores;
mod stack;
#[cfg(test)]
mod tests;

pub use {event_loop::run, stack::Start};
