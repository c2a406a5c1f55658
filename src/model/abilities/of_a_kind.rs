//! The component that holds a mole's abilities, and how a kind is given them.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{ability::Ability, effect::Form, scope::Scope, target::Target, voice::Called};
use crate::{Kind, Rank, behaviours::Rich};

/// The behaviour that carries out abilities, in the order given. See
/// [`Kind::with_ability`](crate::Kind::with_ability).
#[derive(Component, Clone, Debug, Default)]
pub struct Abilities {
    pub(super) list: Arc<[Ability]>,
    /// Whether any ability [watches](Ability::watches). If none does, other moles' events skip this mole.
    pub(super) watches: bool,
    /// The place of the mole whose abilities the owner has too.
    pub(super) copies: Option<Target>,
}

impl Abilities {
    /// The abilities of `kind`, which may be none.
    pub(crate) fn of(kind: &Kind) -> &[Ability] {
        kind.behaviour().map_or(&[], |own: &Self| &own.list)
    }

    /// The sentence of each ability, and then one for whatever is copied. A firing is credited by
    /// its index among these.
    pub(crate) fn sentences(&self) -> impl Iterator<Item = String> {
        let copies = self.copies.map(|place| {
            format!("also has the abilities of {} while both stand", Called::in_place(place).name)
        });
        self.list.iter().map(Ability::to_string).chain(copies)
    }
}

impl FromIterator<Ability> for Abilities {
    fn from_iter<I: IntoIterator<Item = Ability>>(abilities: I) -> Self {
        let list: Arc<[_]> = abilities.into_iter().collect();
        Self { watches: list.iter().any(Ability::watches), list, copies: None }
    }
}

impl Kind {
    /// Adds an ability, after any that the kind has.
    #[must_use]
    pub fn with_ability(self, ability: Ability) -> Self {
        let earlier = Abilities::of(&self).to_vec();
        let kind = match ability.effect.form() {
            Some(Form::Kind(form)) => self.with_form(form.clone()),
            Some(Form::OfIt | Form::Numbered(_)) | None => self,
        };
        kind.with_abilities(earlier.into_iter().chain([ability]))
    }

    /// Replaces the kind's abilities. What it [copies](Self::copying) stays as it is.
    pub(crate) fn with_abilities(self, abilities: impl IntoIterator<Item = Ability>) -> Self {
        let copies = self.copies();
        self.with(Abilities { copies, ..Abilities::from_iter(abilities) })
    }

    /// This kind with rules that speak of a round, since nothing that they change outlasts one.
    pub(crate) fn in_a_run(&self) -> Self {
        let mut kind = self.clone();
        if let Some(&rich) = self.behaviour::<Rich>() {
            kind = kind.with(Rich { scope: Scope::Round, ..rich });
        }
        let reworded = |ability: &Ability| Ability { scope: Scope::Round, ..ability.clone() };
        match Abilities::of(self) {
            [] => kind,
            abilities => kind.with_abilities(abilities.iter().map(reworded)),
        }
    }

    /// The kind's [rules](Self::descriptions), with the numbers that they have for a mole of `rank`.
    pub fn descriptions_at(&self, rank: Rank) -> Vec<String> {
        let trained = Abilities::of(self).iter().map(|ability| ability.at_rank(rank));
        match Abilities::of(self) {
            [] => self.descriptions().collect(),
            _ => self.clone().with_abilities(trained).descriptions().collect(),
        }
    }
}
