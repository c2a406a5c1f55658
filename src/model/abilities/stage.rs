//! All that abilities can read and change, as one system parameter.

use bevy_ecs::{prelude::*, query::QueryData, system::SystemParam};

use super::{
    ability::Abilities,
    counter::Holder,
    memory::{Account, Firings, GameAccount, Ledger},
    occasion::Occasion,
    perk::Perk,
    rulebook::Rulebook,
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
pub(super) struct Mole {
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
pub(super) struct Stage<'w, 's> {
    moles: Query<'w, 's, Mole>,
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
    pub queue: ResMut<'w, Queue>,
    pub log: Log<'w>,
    pub commands: Commands<'w, 's>,
}

impl<'s> Stage<'_, 's> {
    pub fn mole(&self, mole: Entity) -> MoleReadOnlyItem<'_, 's> {
        self.moles.get(mole).expect(A_MOLE)
    }

    pub fn mole_mut(&mut self, mole: Entity) -> MoleItem<'_, 's> {
        self.moles.get_mut(mole).expect(A_MOLE)
    }

    pub fn state(&self, mole: Entity) -> State {
        *self.states.get(mole).expect(A_MOLE)
    }

    /// The ledger that has `value` for `mole`, and the hole's number that it is kept under.
    pub fn ledger(&mut self, value: Value, mole: Option<Entity>) -> (&mut Ledger, usize) {
        match (value.holder(), mole) {
            (Holder::Mole, Some(mole)) => (&mut self.mole_mut(mole).account.into_inner().ledger, 0),
            (Holder::Hole, Some(mole)) => (&mut self.account.ledger, self.ring.seat_of(mole)),
            _ => (&mut self.account.ledger, 0),
        }
    }
}
