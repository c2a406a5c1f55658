//! One mole, to look at.

use std::fmt;

use bevy_ecs::prelude::*;

use crate::model::{
    behaviour::BehaviourType,
    components::{ActiveTurns, HitPoints, MoleState, Points, Rank, Sleep, State, Tally},
    kind::Kind,
};

/// Every type of behaviour that a mole of this game can have, sorted.
#[derive(Resource, Default)]
pub(crate) struct BehaviourTypes(pub(in crate::model) Vec<BehaviourType>);

/// A read-only view of one mole's components. It displays as the name of its kind.
#[derive(Clone, Copy)]
pub struct MoleInfo<'w> {
    pub(crate) entity: EntityRef<'w>,
    pub(crate) types: &'w BehaviourTypes,
    /// The turns for which the mole's hole is closed. Only a plan is told of them.
    pub(crate) turns_shut_in: u32,
}

impl<'w> MoleInfo<'w> {
    /// The mole's kind.
    pub fn kind(&self) -> &'w Kind {
        self.core()
    }

    /// The mole's kind with the behaviours that the mole has now, for their [notes](Kind::notes).
    /// Hooks may have inserted, changed or removed some.
    pub fn current_kind(&self) -> Kind {
        let behaviours = self.types.0.iter().filter_map(|of_type| (of_type.copy)(self.entity));
        self.kind().clone().with_only(behaviours.collect())
    }

    /// The hit points that it pops up with.
    pub fn base_hit_points(&self) -> u32 {
        self.core::<HitPoints>().base()
    }

    /// The turns that it stays up.
    pub fn base_active_turns(&self) -> u32 {
        self.core::<ActiveTurns>().base()
    }

    /// The damage that it can still take. A hidden mole shows what it went down with.
    pub fn hit_points(&self) -> u32 {
        self.core::<HitPoints>().left()
    }

    /// The turns that it will stay up, the current one included.
    pub fn turns_left(&self) -> u32 {
        self.core::<ActiveTurns>().left()
    }

    /// What knocking it out would score now.
    pub fn points(&self) -> i64 {
        self.core::<Points>().get()
    }

    /// How far the mole has been trained.
    pub fn rank(&self) -> Rank {
        *self.core()
    }

    /// Active, inactive or hit.
    pub fn state(&self) -> MoleState {
        self.core::<State>().get()
    }

    /// How often the mole has been knocked out in this game.
    pub fn knockouts(&self) -> u64 {
        self.core::<Tally>().knockouts
    }

    /// The turns for which a plan will still pass it over while it is hidden. As a plan sees the
    /// mole, those include the turns for which its hole is closed.
    pub fn sleep(&self) -> u32 {
        self.core::<Sleep>().0.max(self.turns_shut_in)
    }

    /// Any of its components, such as a behaviour.
    pub fn get<C: Component>(&self) -> Option<&'w C> {
        self.entity.get()
    }

    fn core<C: Component>(&self) -> &'w C {
        self.get().expect("a mole keeps its core components")
    }
}

impl fmt::Display for MoleInfo<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(f)
    }
}

impl fmt::Debug for MoleInfo<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MoleInfo")
            .field("kind", &self.kind().name())
            .field("state", &self.state())
            .field("hit_points", &self.hit_points())
            .field("turns_left", &self.turns_left())
            .field("points", &self.points())
            .field("knockouts", &self.knockouts())
            .finish()
    }
}
