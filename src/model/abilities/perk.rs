//! Abilities that belong to the player.

use std::fmt;

use bevy_ecs::prelude::*;

use super::{ability::Ability, ability::Owner, description::Description, of_a_kind::Abilities};
use crate::Kind;

/// A rule of the game, which has no hole and is always on. It displays as its name with a capital.
///
/// Its abilities watch every mole if they are [`of`](Ability::of) all. They act on the mole that
/// they watch, and places are reckoned from that one.
///
/// ```
/// use whacamole::{Kind, abilities::*, testing::Scene};
///
/// let tip = Ability::new(Trigger::KnockedOut, Effect::Score(2)).of(Target::All);
/// let mut scene = Scene::with_perks([Kind::simple()], [Perk::new("tips").with_ability(tip)]).up([0]);
/// assert_eq!(scene.hit(0)[1].to_string(), "Tips gives you 2 points, set off by Simple at 0.");
/// ```
#[derive(Component, Clone, Debug)]
pub struct Perk {
    /// A kind holds the perk's name, face, description and abilities. The kind's stats are unused.
    recipe: Kind,
}

impl Perk {
    /// A perk that does nothing yet.
    pub fn new(name: &str) -> Self {
        Self { recipe: Kind::new(name) }
    }

    /// Adds an ability, after any that the perk has.
    #[must_use]
    pub fn with_ability(self, ability: Ability) -> Self {
        Self { recipe: self.recipe.with_ability(ability) }
    }

    /// Sets a few words of your own, which the views show in place of the perk's [rules](Self::rules).
    #[must_use]
    pub fn with_description(self, description: &str) -> Self {
        self.described(Description::plain(description))
    }

    pub(crate) fn described(self, description: Description) -> Self {
        Self { recipe: self.recipe.described(description) }
    }

    /// Sets the little picture that stands for the perk, such as `\*|*/`. Up to 7 columns are shown.
    #[must_use]
    pub fn with_face(self, face: &str) -> Self {
        Self { recipe: self.recipe.with_face(face) }
    }

    /// The perk's name, in lower case.
    pub fn name(&self) -> &str {
        self.recipe.name()
    }

    /// See [`with_description`](Self::with_description).
    pub fn description(&self) -> Option<&str> {
        self.recipe.description()
    }

    /// See [`with_face`](Self::with_face).
    pub fn face(&self) -> Option<&str> {
        self.recipe.face()
    }

    /// One sentence for each of the perk's abilities.
    pub fn rules(&self) -> impl Iterator<Item = String> {
        self.abilities().iter().map(|ability| ability.sentence(Owner::Perk))
    }

    pub(crate) fn abilities(&self) -> &[Ability] {
        Abilities::of(&self.recipe)
    }

    /// See [`Kind::in_a_run`].
    pub(crate) fn in_a_run(&self) -> Self {
        Self { recipe: self.recipe.in_a_run() }
    }

    pub(crate) fn as_kind(&self) -> &Kind {
        &self.recipe
    }
}

/// Views tell perks apart by name, as they do kinds.
impl PartialEq for Perk {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Display for Perk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.recipe.fmt(f)
    }
}
