//! What ends by itself: bonuses, loans, disguises, limits on firings, and counters with an `until`.

use bevy_ecs::prelude::*;

use super::{
    counter::{Holder, Until},
    memory::{Account, Firings},
    playfield::Playfield,
    value::Value,
};
use crate::{Kind, ecs::*, model::components::Points};

/// A mole that pops up has all its firings again.
pub(super) fn renew(targets: Res<Targets>, mut moles: Query<(&mut Firings, &mut Account)>) {
    for mole in targets.iter() {
        let Ok((mut firings, mut account)) = moles.get_mut(mole) else { continue };
        firings.counts.clear();
        account.disguise.iter_mut().for_each(|disguise| disguise.has_been_up = true);
    }
}

/// No rule depends on the firings of past turns, so they must not make two positions look different
/// to the coach.
pub(super) fn forget_past_turns(turn: Res<Turn>, mut all: Query<&mut Firings>) {
    all.iter_mut().for_each(|mut firings| firings.forget_before(turn.get()));
}

pub(super) fn end_bonuses(targets: Res<Targets>, mut moles: Query<(&mut Points, &mut Account)>) {
    for mole in targets.iter() {
        if let Ok((mut points, mut account)) = moles.get_mut(mole)
            && account.bonus != 0
        {
            points.add(std::mem::take(&mut account.bonus).saturating_neg());
        }
    }
}

/// Ends all that lasted until a mole hid. This runs after abilities have answered the hiding.
pub(super) fn end_the_stay(mut field: Playfield) {
    for mole in Vec::from_iter(field.targets.iter()) {
        let mut account = field.mole_mut(mole).account;
        account.ledger.reset(Until::Hides);
        account.ledger.cancel_loans(|value| matches!(value, Value::HitPoints | Value::TurnsLeft));
        let Some(was) = account.disguise.take_if(|disguise| disguise.has_been_up) else { continue };
        field.give_kind(mole, was.kind);
        let [points, hit_points, turns] = was.stats;
        let at_least_one = |number: i64| number.clamp(1, u32::MAX.into()) as u32;
        field.commands.entity(mole).insert((
            Points(points),
            HitPoints::full(at_least_one(hit_points)),
            ActiveTurns::full(at_least_one(turns), field.turn.get()),
        ));
    }
}

/// Takes back the loans that are due and resets counters. This comes last in a turn, and sets no
/// ability off.
pub(super) fn end_the_turn(mut field: Playfield) {
    for (value, hole, amount) in field.account.ledger.collect_loans() {
        let mole = (value.holder() == Holder::Hole).then_some(field.ring.peek_moles()[hole]);
        field.take_back(value, mole, amount);
    }
    field.account.score_loans.report_due(field.turn.get(), &mut field.log);
    field.account.ledger.reset(Until::TurnEnds);
    field.for_every_mole(|field, mole| {
        for (value, _, amount) in field.mole_mut(mole).account.ledger.collect_loans() {
            field.take_back(value, Some(mole), amount);
        }
        field.mole_mut(mole).account.ledger.reset(Until::TurnEnds);
    });
}

impl Playfield<'_, '_> {
    /// Has `mole` be of `kind` once the commands are applied, with nothing left of its old stats.
    pub fn give_kind(&mut self, mole: Entity, kind: Kind) {
        let mut account = self.mole_mut(mole).account;
        account.bonus = 0;
        account.seen = Default::default();
        account.ledger.cancel_loans(|value| value != Value::Sleep && value.counter().is_none());
        self.commands.entity(mole).queue(move |mut mole: EntityWorldMut| kind.assign_to(&mut mole));
    }

    /// Takes back a loan. That never takes the last hit point, and is no change for watchers.
    fn take_back(&mut self, value: Value, mole: Option<Entity>, amount: i64) {
        let least = if value == Value::HitPoints { 1 } else { i64::MIN };
        self.set(value, mole, self.get(value, mole).saturating_sub(amount).max(least));
        if self.rulebook.watched.contains(&value) {
            self.look_again(value, mole);
        }
    }
}
