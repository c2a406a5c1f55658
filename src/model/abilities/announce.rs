//! Reporting a firing, without giving a hidden mole away.

use bevy_ecs::prelude::*;

use super::{
    effect::Effect,
    fired::{Fired, Party, Shielded, Touch},
    firing::Firing,
    of_a_kind::Abilities,
    trigger::Trigger,
};
use crate::{Kind, behaviours::Repelled};

impl Firing<'_, '_, '_> {
    /// `mole` as an event may name it.
    pub fn party(&self, mole: Entity) -> Party {
        let (happening, hole) = (self.happening(), self.field.ring.peek_hole_of(mole));
        let is_it = happening.it == Some(mole);
        if Some(mole) == self.owner() {
            Party::Itself
        } else if self.field.ring.has_seats()
            || self.field.is_up(mole)
            || is_it && happening.trigger.is_about_hiding()
        {
            Party::Mole(self.field.mole(mole).kind.clone(), hole)
        } else if is_it && happening.trigger != Trigger::Swing {
            Party::Hidden
        } else {
            Party::InHole(hole)
        }
    }

    /// Reports what the firing did to each target, and that it `scored` so many points.
    pub fn announce(&mut self, touches: Vec<Touch>, scored: i64) {
        let (due, it) = (self.due, self.happening().it);
        let cause = it.map(|it| self.party(it)).filter(|party| !matches!(party, Party::Itself));
        let is_placed = matches!(cause, Some(Party::Mole(..) | Party::InHole(_)));
        let (abilities, perk) = (due.abilities.clone(), due.is_perk.then(|| due.source.clone()));
        let fired = Fired { abilities, index: due.index, perk, cause, touches, scored };
        let (owner, log) = (self.owner(), &mut self.field.log);
        match (owner, it) {
            (_, Some(it)) if matches!(self.ability.effect, Effect::Block) => {
                match owner == Some(it) {
                    true => log.push(it, Repelled),
                    false => log.push(it, Shielded { by: due.holder.to_string() }),
                }
            }
            (Some(owner), _) => log.push(owner, fired),
            (None, Some(it)) if is_placed => log.push_unnamed(it, fired),
            (None, _) => log.push_nowhere(fired),
        }
        let (holder, index) = self.credit();
        self.field.log.credit(holder, index);
    }

    /// The kind or perk that this firing counts for, and the index of the ability there. Every
    /// copied ability counts as one, which comes after the copier's own.
    pub fn credit(&self) -> (Kind, usize) {
        let due = self.due;
        let index = if due.is_copied { Abilities::of(&due.holder).len() } else { due.index };
        (due.holder.clone(), index)
    }
}
