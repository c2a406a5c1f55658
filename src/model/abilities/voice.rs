//! What a sentence calls each of the moles in it.
//!
//! The word "it" is kept for the owner of an ability, or for the mole that acts in a perk's rule.
//! Where a sentence has two moles that could be meant, they are "this mole" and "that mole".

use super::{formula::Subject, target::Target};

/// What a mole is called, and the form that goes before something that the mole has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Called {
    pub name: &'static str,
    pub possessive: &'static str,
}

impl Called {
    pub const IT: Self = Self::new("it", "its");
    pub const THIS_MOLE: Self = Self::new("this mole", "this mole's");
    pub const THAT_MOLE: Self = Self::new("that mole", "that mole's");
    /// The mole in the hole that the player swings at.
    pub const MOLE_THERE: Self = Self::new("the mole there", "that mole's");
    pub const THAT_ONE: Self = Self::new("that one", "that one's");
    /// The start of a clause that narrows the targets, as in `every mole whose worth is above 2`.
    pub const WHOSE: Self = Self::new("that", "whose");

    const fn new(name: &'static str, possessive: &'static str) -> Self {
        Self { name, possessive }
    }

    /// The mole in `place`, which is one of [`Target::PLACES`].
    pub fn in_place(place: Target) -> Self {
        match place {
            Target::Next => Self::new("the next mole", "the next mole's"),
            Target::Previous => Self::new("the previous mole", "the previous mole's"),
            _ => Self::new("the opposite mole", "the opposite mole's"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Voice {
    /// The mole that places are reckoned from: the owner, or the mole that a perk watches.
    pub origin: Called,
    /// The mole whose event has set the ability off.
    pub watched: Called,
    pub target: Called,
    /// A perk is no mole, so its sentence speaks of "each mole" and not of "each other mole".
    pub is_of_a_perk: bool,
}

impl Voice {
    pub fn of(self, subject: Subject) -> Called {
        match subject {
            Subject::Owner => self.origin,
            Subject::It => self.watched,
            Subject::Target => self.target,
        }
    }

    /// The voice for the words that follow the origin as their subject. There, "it" is clear.
    pub fn after_the_origin(self) -> Self {
        let watched = if self.watched == self.origin { Called::IT } else { self.watched };
        Self { origin: Called::IT, watched, ..self }
    }

    pub fn with_target(self, target: Called) -> Self {
        Self { target, ..self }
    }

    /// The word that sets the other moles apart from the owner, with its space.
    pub fn other(self) -> &'static str {
        if self.is_of_a_perk { "" } else { "other " }
    }
}
