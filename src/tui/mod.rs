//! The full screen.

pub mod screens;
pub mod terminal;
pub mod widgets;
