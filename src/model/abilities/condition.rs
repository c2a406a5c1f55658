//! What has to hold for an ability to fire.

use std::{cell::OnceCell, collections::HashMap};

use bevy_ecs::prelude::*;

use super::{
    memory::Memory,
    target::{is_a, is_standing, title},
};
use crate::{Kind, ecs::*};

/// Something that is asked of a mole as the trigger finds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// This is the first turn in which it can be swung at. For a mole that code gives its first
    /// abilities to while it is up, this holds only from its next pop-up on.
    FirstTurn,
    /// It has one turn left, or its timer has just hidden it.
    LastTurn,
    /// It has its full hit points.
    Unhurt,
    /// Another mole of the kind with this name is standing.
    Standing(String),
    /// Such a mole is its neighbour.
    Beside(String),
}

/// The world as a trigger found it.
pub(super) struct Found<'w> {
    world: &'w World,
    /// Counted once, since a thousand moles may ask.
    standing: OnceCell<HashMap<&'w str, usize>>,
}

impl<'w> Found<'w> {
    pub fn new(world: &'w World) -> Self {
        Self { world, standing: OnceCell::new() }
    }

    pub fn holds(&self, condition: &Condition, mole: Entity) -> bool {
        let world = self.world;
        let is_standing_as = |mole, name| is_standing(world, mole) && is_a(world, mole, name);
        match condition {
            Condition::FirstTurn => {
                world.resource::<Memory>().first_turn(mole) == world.resource::<Turn>().get()
            }
            Condition::LastTurn => world.get(mole).is_some_and(|t: &ActiveTurns| t.left() <= 1),
            Condition::Unhurt => world.get(mole).is_some_and(|h: &HitPoints| h.left() == h.base()),
            Condition::Standing(name) => self.count(name) > is_standing_as(mole, name).into(),
            Condition::Beside(name) => {
                world.resource::<Ring>().neighbours(mole).any(|next| is_standing_as(next, name))
            }
        }
    }

    fn count(&self, name: &str) -> usize {
        let counts = self.standing.get_or_init(|| {
            let moles = self.world.resource::<Ring>().moles().iter();
            let standing = moles.filter(|&&mole| is_standing(self.world, mole));
            let mut counts = HashMap::new();
            for kind in standing.filter_map(|&mole| self.world.get::<Kind>(mole)) {
                *counts.entry(kind.name()).or_default() += 1;
            }
            counts
        });
        counts.get(name).copied().unwrap_or(0)
    }
}

impl Condition {
    /// To follow `if` or `unless`.
    pub(super) fn phrase(&self) -> String {
        match self {
            Self::FirstTurn => "it is its first turn".into(),
            Self::LastTurn => "it is its last turn".into(),
            Self::Unhurt => "it is unhurt".into(),
            Self::Standing(name) => format!("any {} stands", title(name)),
            Self::Beside(name) => format!("any {} stands beside it", title(name)),
        }
    }

    /// The same, with a kind's name in the letter case that kinds have.
    pub(super) fn in_lower_case(mut self) -> Self {
        if let Self::Standing(name) | Self::Beside(name) = &mut self {
            *name = name.to_lowercase();
        }
        self
    }
}
