//! Playing full-screen: a stack of screens, and one loop that runs them.
//!
//! A screen is a file here, a [`Route`] that leads to it, and a line in `stack.rs` that makes it.

mod background;
mod base;
mod event_loop;
mod help;
mod keys;
mod picker;
mod play;
mod puzzles;
mod replay;
mod result;
mod scores;
mod settings;
mod stack;
#[cfg(test)]
mod tests;

pub use {base::Route, event_loop::run};
