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
    fn party(&self, mole: Entity) -> Party {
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

    /// A target as an event may name it. An ability that reaches hidden moles may choose them, and
    /// work out their amounts, by who they are. So the event does not say in which holes they are.
    pub fn party_acted_on(&self, mole: Entity) -> Party {
        match self.party(mole) {
            Party::InHole(_) if self.ability.reaches_hidden => Party::Hidden,
            party => party,
        }
    }

    /// The mole that has set the ability off, or the hole of a miss. The owner goes without saying.
    fn cause(&self) -> Option<Party> {
        let it = self.happening().it.filter(|&it| Some(it) != self.owner())?;
        let is_a_miss = self.happening().trigger == Trigger::Swing && !self.field.is_up(it);
        Some(if is_a_miss {
            Party::InHole(self.field.ring.peek_hole_of(it))
        } else {
            self.party(it)
        })
    }

    /// Reports what the firing did to each target, and that it `scored` so many points.
    pub fn announce(&mut self, touches: Vec<Touch>, scored: i64) {
        let (due, it) = (self.due, self.happening().it);
        let cause = self.cause();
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
