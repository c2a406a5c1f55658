//! The two rules that a game chooses for itself: who pops up, and when it ends.

pub mod condition;
pub mod plan;
