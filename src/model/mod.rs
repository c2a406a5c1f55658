//! The rules, as components, resources and systems on a `World`.
//!
//! Start reading at `systems/mod.rs`, which shows a whole turn on one page.

pub mod behaviour;
pub mod behaviours;
pub mod board;
pub mod components;
pub mod condition;
mod engine;
pub mod error;
pub mod event;
pub mod facade;
mod former_kinds;
mod hook_order;
mod installed;
pub mod journal;
pub mod kind;
mod kinds;
pub mod look;
pub mod mole;
pub mod mole_info;
pub mod plan;
pub mod resources;
pub mod ring;
pub mod scene;
pub mod setup;
mod snapshot;
mod stateless;
pub mod systems;
pub mod verb;
pub mod what_if;

pub use engine::Saved;
