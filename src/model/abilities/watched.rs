//! Noticing that a value has changed, for abilities whose trigger is `changes`.

use bevy_ecs::prelude::*;

use super::{playfield::Playfield, trigger::Trigger, value::Value, wave::Happening};

impl Playfield<'_, '_> {
    /// Adds the changes that the core systems and other behaviours have made since the last look.
    /// They can change only these four values.
    pub fn notice_changes(&mut self, happenings: &mut Vec<Happening>) {
        for value in [Value::Score, Value::Points, Value::HitPoints, Value::TurnsLeft] {
            if !self.rulebook.watched.contains(&value) {
                continue;
            }
            let mut changes = Vec::new();
            if value == Value::Score {
                changes.push((None, self.look_again(value, None)));
            } else {
                self.for_every_mole(|field, mole| {
                    changes.push((Some(mole), field.look_again(value, Some(mole))))
                });
            }
            self.count_work(changes.len() as u64);
            let changes = changes.into_iter();
            happenings.extend(changes.filter_map(|(mole, by)| self.change_of(value, mole, by)));
        }
    }

    /// Remembers `value` as it is now, and returns by how much it has changed since the last look.
    /// The answer is 0 for a value that only abilities change, since they report their own changes.
    pub fn look_again(&mut self, value: Value, mole: Option<Entity>) -> i64 {
        let mut now = Some(self.get(value, mole));
        // Coming up with full hit points and turns is no change.
        if value != Value::Points && mole.is_some_and(|mole| !self.is_up(mole)) {
            now = None;
        }
        let seen = match (value, mole) {
            (Value::Score, _) => &mut self.account.seen_score,
            (Value::Points, Some(mole)) => &mut self.mole_mut(mole).account.into_inner().seen[0],
            (Value::HitPoints, Some(mole)) => &mut self.mole_mut(mole).account.into_inner().seen[1],
            (Value::TurnsLeft, Some(mole)) => &mut self.mole_mut(mole).account.into_inner().seen[2],
            _ => return 0,
        };
        let before = std::mem::replace(seen, now);
        now.zip(before).map_or(0, |(now, before)| now.saturating_sub(before))
    }

    /// The happening that `value` has changed by `change`, unless that is 0.
    pub fn change_of(&self, value: Value, mole: Option<Entity>, change: i64) -> Option<Happening> {
        (change != 0).then(|| {
            mole.inspect(|&mole| self.look_at(mole));
            Happening { change, ..Happening::new(Trigger::Changes(value), mole) }
        })
    }
}
