//! All that abilities can read and change, as one system parameter.
//!
//! A preview is certain only if nothing in the turn depended on which hidden mole is in which hole.
//! So the moles and the queue are private to this file, and every way to them notes the look. The
//! only thing that a rule can learn without a note is whether a mole is up, which the player sees.

use bevy_ecs::{prelude::*, query::QueryData, system::SystemParam};

use super::{
    counter::Holder,
    memory::{Account, Firings, GameAccount, Ledger},
    occasion::Occasion,
    of_a_kind::Abilities,
    perk::Perk,
    rulebook::Rulebook,
    target::Target,
    value::Value,
};
use crate::{
    Kind,
    ecs::*,
    model::{
        components::{A_MOLE, Sleep, Tally},
        engine::memory::Cast,
        resources::{ClosedHoles, ExtraPopUps, KnockoutCount},
    },
};

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct MoleParts {
    pub kind: &'static Kind,
    pub rank: &'static Rank,
    pub state: &'static State,
    pub tally: &'static Tally,
    pub hit_points: &'static mut HitPoints,
    pub turns: &'static mut ActiveTurns,
    pub points: &'static mut Points,
    pub sleep: &'static mut Sleep,
    pub account: &'static mut Account,
}

#[derive(SystemParam)]
pub(super) struct Playfield<'w, 's> {
    moles: Query<'w, 's, MoleParts>,
    states: Query<'w, 's, &'static State>,
    pub owners: Query<'w, 's, (Entity, &'static Abilities)>,
    pub perks: Query<'w, 's, &'static Perk>,
    pub firings: Query<'w, 's, &'static mut Firings>,
    pub cast: Res<'w, Cast>,
    pub ring: Res<'w, Ring>,
    pub kinds: Res<'w, Kinds>,
    pub rulebook: Res<'w, Rulebook>,
    pub occasion: Res<'w, Occasion>,
    pub targets: Res<'w, Targets>,
    pub knockouts: Res<'w, KnockoutCount>,
    pub turn: ResMut<'w, Turn>,
    pub score: ResMut<'w, Score>,
    pub hammer: ResMut<'w, Hammer>,
    pub extra_pop_ups: ResMut<'w, ExtraPopUps>,
    pub closed_holes: ResMut<'w, ClosedHoles>,
    pub account: ResMut<'w, GameAccount>,
    pub dice: ResMut<'w, Dice>,
    queue: ResMut<'w, Queue>,
    pub log: Log<'w>,
    pub commands: Commands<'w, 's>,
    /// Set during [`for_every_mole`](Self::for_every_mole).
    treats_all_alike: Local<'s, bool>,
}

impl<'s> Playfield<'_, 's> {
    /// Notes that the turn depends on who `mole` is. For a hidden mole, that is a secret.
    pub fn look_at(&self, mole: Entity) {
        if !*self.treats_all_alike {
            self.ring.note_who(mole);
        }
    }

    /// Notes that the turn depends on which hole `mole` is in, for a mole that acts while hidden.
    pub fn look_for(&self, mole: Entity) {
        self.ring.note_where(mole);
    }

    pub fn mole(&self, mole: Entity) -> MolePartsReadOnlyItem<'_, 's> {
        self.look_at(mole);
        self.moles.get(mole).expect(A_MOLE)
    }

    pub fn mole_mut(&mut self, mole: Entity) -> MolePartsItem<'_, 's> {
        self.look_at(mole);
        self.moles.get_mut(mole).expect(A_MOLE)
    }

    /// The queue, for an order that is about `mole`.
    pub fn queue_for(&mut self, mole: Entity) -> &mut Queue {
        self.look_at(mole);
        &mut self.queue
    }

    /// Does the same bookkeeping for every mole. It comes out alike wherever the hidden moles are,
    /// so no look is noted.
    pub fn for_every_mole(&mut self, mut keep_books: impl FnMut(&mut Self, Entity)) {
        *self.treats_all_alike = true;
        (0..self.ring.peek_moles().len())
            .for_each(|hole| keep_books(self, self.ring.peek_moles()[hole]));
        *self.treats_all_alike = false;
    }

    pub fn is_up(&self, mole: Entity) -> bool {
        self.states.get(mole).expect(A_MOLE).is_up()
    }

    pub fn is_standing(&self, mole: Entity) -> bool {
        self.states.get(mole).expect(A_MOLE).is_standing()
    }

    /// The moles of `group` in any state, reckoned from `origin`. `it` is the mole that is watched.
    pub fn group(
        &mut self,
        group: Target,
        origin: Option<Entity>,
        it: Option<Entity>,
    ) -> Vec<Entity> {
        let moles = group.candidates(&self.ring, origin, it);
        self.count_work(moles.len() as u64 / 2);
        moles
    }

    /// Adds to the count of work that the coach's budgets go by, in place of a clock.
    pub fn count_work(&mut self, work: u64) {
        self.queue.work += work;
    }

    /// See [`Queue::allow`].
    pub fn allow(&mut self, targets: usize) {
        self.queue.allow(targets);
    }

    /// The ledger that has `value` for `mole`, and the hole's number under which the value is kept.
    pub fn ledger(&mut self, value: Value, mole: Option<Entity>) -> (&mut Ledger, usize) {
        match (value.holder(), mole) {
            (Holder::Mole, Some(mole)) => (&mut self.mole_mut(mole).account.into_inner().ledger, 0),
            (Holder::Hole, Some(mole)) => (&mut self.account.ledger, self.ring.peek_hole_of(mole)),
            _ => (&mut self.account.ledger, 0),
        }
    }
}
