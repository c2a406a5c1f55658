//! What every view shares: the frames that they show, and the words for them.

mod forecast;
mod frame;
pub mod looks;
pub mod numbers;
pub mod receipt;
mod rule;
pub mod run;
pub mod story;
pub mod verdict;
pub mod words;

pub use {
    frame::{Best, Ending, Frame, Practice, Setting},
    rule::Rule,
};
