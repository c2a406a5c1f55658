//! The effects that change a mole or the game at once, and not through the queue.

use bevy_ecs::prelude::*;

use super::{
    counter::Holder,
    effect::{Effect, Form},
    firing::Firing,
    memory::Disguise,
    score_loans::ScoreLoan,
    value::Value,
    wave::{Happening, Wave},
};
use crate::{
    Kind,
    model::observe::event::{Gift, Lasts},
};

impl Firing<'_, '_, '_> {
    /// Sets `value` to what `change` makes of its number, and returns the number before and after.
    pub fn change(
        &mut self,
        value: Value,
        mole: Option<Entity>,
        change: impl FnOnce(i64) -> i64,
    ) -> (i64, i64) {
        let mole = mole.filter(|_| value.holder() != Holder::Game);
        let (before, after) = match self.hit().filter(|_| value == Value::Damage) {
            Some(hit) => {
                let before = hit.damage;
                hit.damage = change(before);
                (before, hit.damage)
            }
            None => {
                let before = self.field.get(value, mole);
                self.field.set(value, mole, change(before));
                (before, self.field.get(value, mole))
            }
        };
        if let Some(mole) = mole.filter(|_| value == Value::Points && after != before) {
            self.note_gift(mole, after.saturating_sub(before));
        }
        self.tell_watchers(value, mole, after.saturating_sub(before));
        (before, after)
    }

    /// Notes the worth that `mole` has been given, so that a game's story can credit the giver.
    fn note_gift(&mut self, mole: Entity, points: i64) {
        let lasts = match self.ability.effect {
            Effect::Bonus(_) => Lasts::UntilItHides,
            _ => self.ability.lasts.map_or(Lasts::WholeGame, Lasts::MoreTurns),
        };
        let kind = self.field.mole(mole).kind.clone();
        self.field.log.note_gift(Gift { to: mole, kind, points, lasts });
    }

    fn tell_watchers(&mut self, value: Value, mole: Option<Entity>, change: i64) {
        if self.field.rulebook.watched.contains(&value) {
            self.field.look_again(value, mole);
            let hit = self.happening().hit.filter(|_| value == Value::Damage);
            let happening = self.field.change_of(value, mole, change);
            self.wave.happenings.extend(happening.map(|happening| Happening { hit, ..happening }));
        }
    }

    /// Adds `amount` to `value`, and returns what was really added, if anything was.
    pub fn add(&mut self, value: Value, mole: Option<Entity>, amount: i64) -> Option<i64> {
        let (before, after) = self.change(value, mole, |now| now.saturating_add(amount));
        let added = Some(after.saturating_sub(before)).filter(|&added| added != 0)?;
        if let (Some(turns), Some(_)) = (self.ability.lasts, self.ability.effect.added_value()) {
            let (ledger, hole) = self.field.ledger(value, mole);
            let lent = ledger.loans.entry((value, hole, turns)).or_default();
            *lent = lent.saturating_add(added);
            if value == Value::Score {
                let last_turn = self.field.turn.get().saturating_add(turns.into());
                let loan = ScoreLoan { lender: self.credit(), points: added, last_turn };
                self.field.account.score_loans.add(loan);
            }
        }
        Some(added)
    }

    /// Adds to the worth of `mole` until the mole hides, and returns what was really added.
    pub fn add_bonus(&mut self, mole: Entity, amount: i64) -> Option<i64> {
        let added = self.add(Value::Points, Some(mole), amount)?;
        let bonus = &mut self.field.mole_mut(mole).account.into_inner().bonus;
        *bonus = bonus.saturating_add(added);
        Some(added)
    }

    /// Returns the hit points that were given back, if any were.
    pub fn heal(&mut self, mole: Entity, amount: u32) -> Option<i64> {
        let mut hit_points = self.field.mole_mut(mole).hit_points;
        // The knockout of a mole with no hit points is queued already, so healing can't help it.
        let is_falling = hit_points.left() == 0;
        let given = hit_points.heal(amount).into();
        self.tell_watchers(Value::HitPoints, Some(mole), if is_falling { 0 } else { given });
        (given > 0 && !is_falling).then_some(given)
    }

    /// Queues a move of `mole` to the next hole that will be empty by then, if there is one.
    pub fn hop(&mut self, mole: Entity) -> Option<()> {
        let Wave { empty_holes, landings, .. } = &mut *self.wave;
        let ring = &self.field.ring;
        if empty_holes.is_empty() {
            empty_holes.extend(ring.peek_moles().iter().map(|&mole| !self.field.is_up(mole)));
        }
        let from = landings.get(&mole).copied().unwrap_or_else(|| ring.peek_hole_of(mole));
        let to = (from + 1..empty_holes.len()).chain(0..from).find(|&hole| empty_holes[hole])?;
        empty_holes.swap(from, to);
        landings.insert(mole, to);
        self.field.queue_for(mole).move_to(mole, to);
        Some(())
    }

    /// The kind that `form` means for `target`, if there is one.
    pub fn kind_of(&mut self, form: Form, target: Option<Entity>) -> Option<Kind> {
        Some(match form {
            Form::Numbered(formula) => {
                let number = self.work_out(formula, target);
                self.field.kinds.numbered(number)?.clone()
            }
            Form::Kind(kind) => self.field.kinds.get(kind.name()).unwrap_or(kind).clone(),
            Form::OfIt => self.field.mole(self.it()?).kind.clone(),
        })
    }

    /// Makes `entity` a mole of `kind`. If that is to last only until it hides, its old kind and
    /// numbers are remembered.
    pub fn turn_into(&mut self, entity: Entity, kind: Kind) {
        let mole = self.field.mole(entity);
        let lasting = |value| {
            let bonus = if value == Value::Points { mole.account.bonus } else { 0 };
            let passing = mole.account.ledger.lent(value).saturating_add(bonus);
            self.field.get(value, Some(entity)).saturating_sub(passing)
        };
        let as_it_is = || Disguise {
            kind: mole.kind.clone(),
            stats: Value::OF_A_KIND.map(lasting),
            has_been_up: mole.state.is_up(),
        };
        let disguise = (self.ability.lasts_until_it_hides)
            .then(|| mole.account.disguise.clone().unwrap_or_else(|| as_it_is().into()));
        self.field.give_kind(entity, kind);
        self.field.mole_mut(entity).account.disguise = disguise;
        self.wave.has_commands = true;
    }
}
