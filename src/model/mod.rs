//! The rules, as components, resources and systems on a `World`.
//!
//! Start reading at `turn.rs`, which is a whole turn on one page.

// What a game is made of.
pub mod behaviour;
pub mod chance;
pub mod components;
pub mod kind;
pub mod resources;
pub mod ring;
pub mod verb;

// The rules.
pub mod abilities;
pub mod behaviours;
pub mod rules;
pub mod systems;
mod turn;

// Running a game, and looking at it.
pub mod engine;
pub mod error;
pub mod facade;
pub mod observe;

#[cfg(test)]
#[path = "../../tests/support/seeded.rs"]
pub mod seeded;

pub use engine::Saved;
