//! Abilities. A word is a variant, its rule and its sentence, all in the file of its sort.

mod ability;
mod condition;
mod effect;
mod fire;
mod hooks;
mod memory;
mod target;
mod trigger;

pub use {
    ability::{Abilities, Ability, Fired},
    condition::Condition,
    effect::Effect,
    target::Target,
    trigger::Trigger,
};
