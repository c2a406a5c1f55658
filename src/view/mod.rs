//! What every view shares: the frames that they show, and the words for them.

mod forecast;
mod frame;
pub mod looks;
pub mod receipt;
pub mod run;
pub mod verdict;
pub mod words;

pub use frame::{Best, Ending, Frame, Practice, Setting};
