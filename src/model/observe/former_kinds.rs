//! Crediting each knockout to the kind that the mole was at the time.

use std::collections::BTreeMap;

use bevy_ecs::{prelude::*, world::DeferredWorld};

use crate::model::{components::Tally, kind::Kind};

/// A mole takes its count of knockouts along when it becomes another kind. This resource holds what
/// to add to each kind's count so that every knockout stays with the kind that fell. It is empty
/// unless a mole that has been knocked out changes its kind.
#[derive(Resource, Clone, Debug, Default)]
pub struct FormerKinds(BTreeMap<String, (Kind, i64)>);

impl FormerKinds {
    pub fn corrections(&self) -> impl Iterator<Item = (&Kind, i64)> {
        self.0.values().map(|(kind, knockouts)| (kind, *knockouts))
    }

    /// Runs with a `sign` of 1 before a mole's [`Kind`] is replaced, and of -1 after.
    pub(crate) fn note(mut world: DeferredWorld, mole: Entity, sign: i64) {
        let knockouts = world.get(mole).map_or(0, |tally: &Tally| tally.knockouts);
        if let Some(kind) = world.get::<Kind>(mole).filter(|_| knockouts > 0).cloned() {
            let mut all = world.resource_mut::<Self>();
            all.0.entry(kind.name().into()).or_insert((kind, 0)).1 += sign * knockouts as i64;
        }
    }
}

impl PartialEq for FormerKinds {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|all| all.0.iter().map(|(name, of)| (name, of.1)));
        own.eq(others)
    }
}
