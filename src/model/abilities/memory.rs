//! What abilities remember. It is a resource, since it has to outlast a mole's change of kind, and
//! also concerns moles that have no abilities.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

#[derive(Resource, Clone, Default, Hash)]
pub(super) struct Memory {
    /// The last turn in which each ability came up, while that turn lasts.
    spent: BTreeMap<Slot, u64>,
    /// The firings of abilities with a limit, since their moles popped up.
    firings: BTreeMap<Slot, u32>,
    /// The first turn in which a mole that is up could be swung at, unless that was turn 1.
    first_turns: BTreeMap<Entity, u64>,
    /// What to take off a mole's points when it hides.
    pub bonuses: BTreeMap<Entity, i64>,
    /// The mole that the hammer has left with no hit points, until it has been knocked out.
    pub struck: Option<Entity>,
}

/// One ability of one mole.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Slot {
    pub mole: Entity,
    /// A hash of the name of the kind that the ability came with.
    pub kind: u64,
    pub index: usize,
}

impl Memory {
    pub fn is_spent(&self, slot: Slot, turn: u64) -> bool {
        self.spent.get(&slot) == Some(&turn)
    }

    pub fn has_spent_any(&self, turn: u64) -> bool {
        self.spent.values().any(|&spent| spent == turn)
    }

    pub fn spend(&mut self, slot: Slot, turn: u64) {
        self.spent.insert(slot, turn);
    }

    pub fn forget_before(&mut self, turn: u64) {
        self.spent.retain(|_, spent| *spent == turn);
    }

    pub fn firings(&self, slot: Slot) -> u32 {
        self.firings.get(&slot).copied().unwrap_or(0)
    }

    pub fn count_firing(&mut self, slot: Slot) {
        *self.firings.entry(slot).or_default() += 1;
    }

    pub fn forget_firings(&mut self, mole: Entity) {
        let slots =
            Slot { mole, kind: 0, index: 0 }..=Slot { mole, kind: u64::MAX, index: usize::MAX };
        self.firings.extract_if(slots, |_, _| true).for_each(drop);
    }

    pub fn first_turn(&self, mole: Entity) -> u64 {
        self.first_turns.get(&mole).copied().unwrap_or(1)
    }

    pub fn set_first_turn(&mut self, mole: Entity, turn: u64) {
        self.first_turns.insert(mole, turn);
    }
}
