//! Moles that have the abilities of other moles.

use bevy_ecs::prelude::*;

use super::{
    of_a_kind::Abilities, playfield::Playfield, target::Target, trigger::Trigger, wave::Happening,
};
use crate::Kind;

impl Kind {
    /// Gives a mole of this kind the abilities of the mole in `place` too, while both stand. That
    /// includes what the other mole copies, but each kind's abilities are copied only once.
    ///
    /// `place` is [`Next`](Target::Next), [`Previous`](Target::Previous) or
    /// [`Opposite`](Target::Opposite). With any other, nothing is copied.
    #[must_use]
    pub fn copying(self, place: Target) -> Self {
        let own = self.behaviour().cloned().unwrap_or_default();
        self.with(Abilities { copies: Target::PLACES.contains(&place).then_some(place), ..own })
    }

    /// The place of the mole whose abilities it [copies](Self::copying).
    pub(crate) fn copies(&self) -> Option<Target> {
        self.behaviour().and_then(|own: &Abilities| own.copies)
    }
}

impl Playfield<'_, '_> {
    /// One mole of each kind whose abilities `copier` has for `happening`, the nearest first.
    pub fn models_of(&self, copier: Entity, happening: &Happening) -> Vec<Entity> {
        let model_of = |&mole: &Entity| {
            let place = self.owners.get(mole).ok()?.1.copies?;
            let model = place.mole_from(&self.ring, mole)?;
            (model != copier && self.stood_for(model, happening)).then_some(model)
        };
        let first = self.stood_for(copier, happening).then(|| model_of(&copier)).flatten();
        let mut models: Vec<Entity> = Vec::new();
        // A chain may run into a circle that the copier is no part of, so its length is limited.
        for model in std::iter::successors(first, model_of).take(self.ring.peek_moles().len()) {
            let name = self.mole(model).kind.name();
            if models.iter().rev().all(|&known| self.mole(known).kind.name() != name) {
                models.push(model);
            }
        }
        models
    }

    /// Whether `mole` stands, or stood until `happening` itself brought it down.
    fn stood_for(&self, mole: Entity, happening: &Happening) -> bool {
        let is_brought_down = || self.targets.iter().any(|one| one == mole);
        self.is_standing(mole)
            || match happening.trigger {
                Trigger::KnockedOut => is_brought_down(),
                Trigger::Hides => is_brought_down() && !self.mole(mole).state.was_knocked_out(),
                _ => false,
            }
    }
}
