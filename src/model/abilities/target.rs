//! Whom an ability acts on.

use bevy_ecs::prelude::*;

use crate::{Kind, ecs::*};

/// Whom an ability acts on. Those that its effect can't act on are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// The mole that has the ability.
    #[default]
    Itself,
    /// The moles on both sides.
    Neighbours,
    /// The next mole clockwise.
    Next,
    /// The next mole anticlockwise.
    Previous,
    /// The mole half the ring further clockwise, rounded down.
    Opposite,
    /// Every other mole, clockwise from this one.
    Others,
    /// One of the others.
    Random,
}

impl Target {
    /// The moles to choose from. Only [`Itself`](Self::Itself) is ever `mole`.
    pub(super) fn candidates(self, ring: &Ring, mole: Entity) -> Vec<Entity> {
        let (holes, own) = (ring.moles().len(), ring.hole_of(mole));
        let steps = match self {
            Self::Itself => return vec![mole],
            Self::Neighbours => return ring.neighbours(mole).collect(),
            Self::Next => 1..=1,
            Self::Previous => holes - 1..=holes - 1,
            Self::Opposite => holes / 2..=holes / 2,
            Self::Others | Self::Random => 1..=holes - 1,
        };
        let moles = steps.map(|steps| ring.moles()[(own + steps) % holes]);
        moles.filter(|&other| other != mole).collect()
    }

    /// Narrows `moles` to those that are acted on.
    pub(super) fn choose(self, moles: &mut Vec<Entity>, dice: &mut Dice) {
        // Halving by rolls keeps the odds in plain sight of a what-if.
        while self == Self::Random && moles.len() > 1 {
            let half = moles.len() / 2;
            if dice.roll(half as f64 / moles.len() as f64) {
                moles.truncate(half);
            } else {
                moles.drain(..half);
            }
        }
    }

    /// As the object of a verb, unless it is the mole itself.
    pub(super) fn phrase(self, kind: Option<&str>) -> Option<String> {
        let mole = kind.map_or("mole".into(), title);
        Some(match self {
            Self::Itself => return None,
            Self::Neighbours if kind.is_none() => "its neighbours".into(),
            Self::Neighbours => format!("each {mole} beside it"),
            Self::Next => format!("the {mole} after it"),
            Self::Previous => format!("the {mole} before it"),
            Self::Opposite => format!("the {mole} opposite"),
            Self::Others => format!("every other {mole}"),
            Self::Random => format!("a random {mole}"),
        })
    }
}

pub(super) fn is_standing(world: &World, mole: Entity) -> bool {
    world.get(mole).is_some_and(State::is_standing)
}

pub(super) fn is_hidden(world: &World, mole: Entity) -> bool {
    !world.get(mole).is_some_and(State::is_up)
}

pub(super) fn is_a(world: &World, mole: Entity, name: &str) -> bool {
    world.get(mole).is_some_and(|kind: &Kind| kind.name() == name)
}

/// A kind's name as it is shown.
pub(super) fn title(name: &str) -> String {
    Kind::new(name).to_string()
}
