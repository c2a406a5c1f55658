//! Where each value is kept in the `World`, and how it is read and set there.

use bevy_ecs::prelude::*;

use super::{
    counter::Holder,
    firing::Firing,
    playfield::{MolePartsReadOnlyItem, Playfield},
    trigger::Trigger,
    value::Value,
};
use crate::{Damage, ecs::Verb};

fn signed(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

fn at_least(least: u32, number: i64) -> u32 {
    number.clamp(least.into(), u32::MAX.into()) as u32
}

impl Playfield<'_, '_> {
    /// The number that is stored for `value`. A value that depends on the event at hand, such as
    /// `damage`, is 0 here, and [`Firing::read`] knows it.
    pub fn get(&self, value: Value, mole: Option<Entity>) -> i64 {
        let turn = self.turn.get();
        let of_mole = |read: fn(MolePartsReadOnlyItem, u64) -> i64| {
            mole.map_or(0, |mole| read(self.mole(mole), turn))
        };
        let hole = || mole.map_or(0, |mole| self.ring.peek_hole_of(mole));
        match value {
            Value::Score => self.score.get(),
            Value::Turn => signed(turn),
            Value::Holes => signed(self.ring.peek_moles().len()),
            Value::TurnsToGo => signed(self.turn.still_to_go()),
            Value::Knockouts => signed(self.knockouts.in_game),
            Value::Chain => signed(self.knockouts.in_turn),
            Value::Streak => signed(self.knockouts.streak),
            Value::Hammer => self.hammer.next.0.into(),
            Value::PopUps => self.extra_pop_ups.0,
            Value::Round => self.occasion.round.into(),
            Value::Goal => self.occasion.goal,
            Value::Tickets => self.account.tickets,
            Value::Closed => self.closed_holes.turns(hole()).into(),
            Value::SwingPoints => self.account.swings.points(self.score.get()),
            Value::FromLastSwing => {
                signed(self.account.swings.last_hole.map_or(0, |last| self.distance(last, hole())))
            }
            Value::Rank => of_mole(|mole, _| mole.rank.0.into()),
            Value::Kind => of_mole(|mole, _| mole.kind.number()),
            Value::Damage | Value::ByHammer | Value::Overkill | Value::Change | Value::Distance => {
                0
            }
            Value::Points => of_mole(|mole, _| mole.points.get()),
            Value::TurnsLeft => of_mole(|mole, _| mole.turns.left.into()),
            Value::Hole => signed(hole()),
            Value::HitPoints => of_mole(|mole, _| mole.hit_points.left.into()),
            Value::FullHitPoints => of_mole(|mole, _| mole.hit_points.base.into()),
            Value::ActiveTurns => of_mole(|mole, _| mole.turns.base.into()),
            Value::Sleep => of_mole(|mole, _| mole.sleep.0.into()),
            Value::Up => mole.is_some_and(|mole| self.is_standing(mole)).into(),
            Value::Age => of_mole(|mole, turn| signed(turn.saturating_sub(mole.turns.first))),
            Value::Falls => of_mole(|mole, _| signed(mole.tally.knockouts)),
            Value::FirstTurn => of_mole(|mole, turn| (mole.turns.first == turn).into()),
            Value::LastTurn => of_mole(|mole, _| (mole.turns.left <= 1).into()),
            Value::Unhurt => {
                of_mole(|mole, _| (mole.hit_points.left >= mole.hit_points.base).into())
            }
            Value::Counter(counter) => match (counter.holder, mole) {
                (Holder::Mole, Some(mole)) => self.mole(mole).account.ledger.get(counter, 0),
                (Holder::Hole, _) => self.account.ledger.get(counter, hole()),
                _ => self.account.ledger.get(counter, 0),
            },
        }
    }

    /// How far two holes are apart, the short way round.
    fn distance(&self, one: usize, other: usize) -> usize {
        let steps = one.abs_diff(other);
        steps.min(self.ring.peek_moles().len() - steps)
    }

    /// Sets `value` as near to `number` as its range allows. A value that can't be changed is left.
    pub fn set(&mut self, value: Value, mole: Option<Entity>, number: i64) {
        match (value, mole) {
            (Value::Score, _) => self.score.0 = number,
            (Value::TurnsToGo, _) => self.turn.set_to_go(number.max(0).unsigned_abs()),
            (Value::Hammer, _) => self.hammer.next = Damage(at_least(0, number)),
            (Value::PopUps, _) => self.extra_pop_ups.0 = number,
            (Value::Tickets, _) => self.account.tickets = number.max(0),
            (Value::Closed, Some(mole)) => {
                self.closed_holes.close(self.ring.peek_hole_of(mole), at_least(0, number));
            }
            (Value::Points, Some(mole)) => self.mole_mut(mole).points.0 = number,
            (Value::TurnsLeft, Some(mole)) => self.mole_mut(mole).turns.left = at_least(1, number),
            // A mole that has run out of hit points is about to fall, and nothing saves it.
            (Value::HitPoints, Some(mole)) if self.mole(mole).hit_points.left > 0 => {
                self.mole_mut(mole).hit_points.left = at_least(0, number);
                if number <= 0 {
                    self.queue_for(mole).push(Verb::KnockOut, mole);
                }
            }
            (Value::FullHitPoints, Some(mole)) => {
                self.mole_mut(mole).hit_points.base = at_least(1, number);
            }
            (Value::ActiveTurns, Some(mole)) => {
                self.mole_mut(mole).turns.base = at_least(1, number)
            }
            (Value::Sleep, Some(mole)) => self.mole_mut(mole).sleep.0 = at_least(0, number),
            (Value::Counter(counter), _) => {
                let (ledger, hole) = self.ledger(value, mole);
                ledger.set(counter, hole, number);
            }
            _ => {}
        }
    }
}

impl Firing<'_, '_, '_> {
    /// `value` as a formula sees it.
    pub fn read(&self, value: Value, mole: Option<Entity>) -> i64 {
        let (field, happening) = (&self.field, self.happening());
        let hit = happening.hit.as_ref();
        let Some(mole) = mole.filter(|_| value.holder() != Holder::Game) else {
            return match value {
                Value::Damage => hit.map_or(0, |hit| hit.damage),
                Value::ByHammer => hit.is_some_and(|hit| hit.target.is_swing).into(),
                Value::Overkill if happening.trigger == Trigger::Attacked => {
                    let hit_points = field.get(Value::HitPoints, happening.it);
                    hit.map_or(0, |hit| hit.damage.saturating_sub(hit_points).max(0))
                }
                Value::Overkill => hit.map_or(0, |hit| hit.target.overkill.into()),
                Value::Change => happening.change,
                _ => field.get(value, None),
            };
        };
        // A mole that has just gone down is read as it went. Any other hidden one is as good as new.
        let is_in_sight = field.is_up(mole)
            || happening.it == Some(mole)
                && (happening.trigger.is_about_hiding() || happening.trigger == Trigger::Struck);
        match value {
            Value::Distance => {
                let hole = |mole| field.ring.peek_hole_of(mole);
                signed(self.origin().map_or(0, |origin| field.distance(hole(origin), hole(mole))))
            }
            Value::Points if is_in_sight && field.mole(mole).state.was_knocked_out() => {
                field.mole(mole).tally.scored
            }
            Value::HitPoints if !is_in_sight => field.get(Value::FullHitPoints, Some(mole)),
            Value::TurnsLeft if !is_in_sight => field.get(Value::ActiveTurns, Some(mole)),
            Value::Age | Value::FirstTurn | Value::LastTurn if !is_in_sight => 0,
            Value::Unhurt if !is_in_sight => 1,
            _ => field.get(value, Some(mole)),
        }
    }
}
