//! The rules, as components, resources and systems on a `World`.
//!
//! Start reading at `systems/mod.rs`, which shows a whole turn on one page.

pub mod behaviour;
pub mod behaviours;
pub mod components;
pub mod condition;
mod engine;
pub mod error;
pub mod event;
pub mod facade;
pub mod kind;
mod kinds;
pub mod look;
pub mod mole;
pub mod plan;
pub mod resources;
pub mod ring;
pub mod scene;
pub mod systems;
pub mod verb;
