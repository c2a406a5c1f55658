//! The rules, as components, resources and systems on a `World`.
//!
//! Start reading at `systems/mod.rs`, which shows a whole turn on one page.

pub mod abilities;
pub mod behaviour;
pub mod behaviours;
pub mod components;
pub mod engine;
pub mod error;
pub mod facade;
pub mod kind;
pub mod mole;
pub mod observe;
pub mod resources;
pub mod ring;
pub mod rules;
pub mod scene;
pub mod systems;
pub mod verb;

pub use engine::Saved;
