//! What an ability does. The words for each effect are in `effect_words.rs`.

use bevy_ecs::prelude::*;

use super::{
    counter::Holder, firing::Firing, formula::Formula, trigger::Trigger, value::Value,
    wave::HitStatus,
};
use crate::{Damage, Kind, ecs::Verb};

vocabulary! {
    /// What an ability does. An effect acts on standing moles, unless its description says otherwise.
    ///
    /// A number in an effect is the ability's amount, until [`amount`](super::Ability::amount)
    /// replaces it.
    #[derive(Clone, Debug)]
    pub enum Effect {
        /// Adds to the player's points: once, or once for each target if it is given any.
        Score(i64 = 1) => "score",
        /// Stops the hit, as a guard does. It goes with [`Attacked`](super::Trigger::Attacked), or with
        /// [`Rises`](super::Trigger::Rises) to stop a pop-up.
        Block => "block",
        /// Adds to the target's points for the rest of the game. The owner need not be standing.
        Worth(i64 = 1) => "worth",
        /// Adds to the target's points until it next hides.
        Bonus(i64 = 1) => "bonus",
        /// Hits under the full rules: guards, armour, dodges, knockouts and points.
        Hit(Damage = Damage(1)) => "hit",
        /// Gives back up to this many hit points.
        Heal(u32 = 1) => "heal",
        /// Adds to the turns left, which stay at least 1.
        Stay(i32 = 1) => "stay",
        /// The target hides, as if scared.
        Hide => "hide",
        /// A hidden target pops up. Its timer starts with the first turn in which it can be swung at.
        PopUp => "pop_up",
        /// The target changes places with the hole this much further clockwise.
        Move(usize = 1) => "move",
        /// The target changes places with the next hidden mole clockwise, if there is one.
        Hop => "hop",
        /// The target, or the mole itself in any state, is of this kind from now on. It keeps its
        /// state, and its timer starts as after [`PopUp`](Self::PopUp).
        ///
        /// If the game [has a kind](crate::ecs::Kinds) of the same name, that one is meant.
        Become(Kind = Kind::new("")) => "become",
        /// Adds the ability's [amount](super::Ability::amount), 1 by default, to this value.
        Add(Value = Value::Score) => "add",
        /// Sets this value to the ability's [amount](super::Ability::amount).
        Set(Value = Value::Score) => "set",
        /// The hit goes to the target instead. It goes with an attack that is not deflected already.
        Deflect => "deflect",
        /// The owner and the target change places.
        Swap => "swap",
        /// The target goes down with no knockout and no escape.
        Banish => "banish",
        /// As [`Become`](Self::Become), with the kind of the mole that is watched.
        BecomeIt => "",
        /// A hidden target becomes this kind, and pops up.
        Summon(Kind = Kind::new("")) => "",
        /// As [`Summon`](Self::Summon), with the kind of the mole that is watched.
        SummonIt => "",
        /// As [`Become`](Self::Become), with the kind whose [number](Kind::number) the formula comes
        /// to. Nothing happens if the game has no such kind.
        BecomeKindOf(Formula = Formula::from(0)) => "",
        /// As [`Summon`](Self::Summon), with such a kind.
        SummonKindOf(Formula = Formula::from(0)) => "",
    }
}

/// How an effect says which kind a mole is turned into.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Kind(&'a Kind),
    /// The kind of the mole that is watched.
    OfIt,
    /// The kind whose number the formula comes to. It is worked out for each target.
    Numbered(&'a Formula),
}

/// Which moles an effect can act on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// The effect needs no mole. If it is given targets, it is done once for each that stands.
    Game,
    Standing,
    /// Standing moles, and also `self` and `it` in any state.
    StandingOrNamed,
    Hidden,
    /// The hole of any mole, whether that mole is up or hidden.
    Holes,
}

impl Effect {
    /// The number that the effect came with, or 1 if it has none.
    pub(super) fn first_amount(&self) -> i64 {
        match *self {
            Self::Score(points) | Self::Worth(points) | Self::Bonus(points) => points,
            Self::Stay(turns) => turns.into(),
            Self::Heal(amount) | Self::Hit(Damage(amount)) => amount.into(),
            Self::Move(steps) => steps.try_into().unwrap_or(i64::MAX),
            _ => 1,
        }
    }

    /// The value that the effect adds to. `score`, `worth` and `stay` are short for an `add`.
    pub(crate) fn added_value(&self) -> Option<Value> {
        match *self {
            Self::Score(_) => Some(Value::Score),
            Self::Worth(_) => Some(Value::Points),
            Self::Stay(_) => Some(Value::TurnsLeft),
            Self::Add(value) => Some(value),
            _ => None,
        }
    }

    /// The value that the effect adds to or sets.
    pub(crate) fn value(&self) -> Option<Value> {
        if let Self::Set(value) = *self { Some(value) } else { self.added_value() }
    }

    /// The kind that the effect turns its targets into.
    pub(crate) fn form(&self) -> Option<Form<'_>> {
        match self {
            Self::Become(kind) | Self::Summon(kind) => Some(Form::Kind(kind)),
            Self::BecomeIt | Self::SummonIt => Some(Form::OfIt),
            Self::BecomeKindOf(kind) | Self::SummonKindOf(kind) => Some(Form::Numbered(kind)),
            _ => None,
        }
    }

    pub(crate) fn reach(&self) -> Reach {
        self.facts().0
    }

    /// Whether the effect changes a value that a mole keeps while it is hidden.
    pub(crate) fn can_reach_hidden(&self) -> bool {
        self.reach() == Reach::StandingOrNamed && self.value().is_some()
    }

    /// The least amount that means anything to the effect, if the effect takes an amount. An amount
    /// of 0 means something only to `Set`.
    pub(crate) fn least_amount(&self) -> Option<i64> {
        self.facts().1
    }

    /// Whether the effect can hit, knock out, hide or raise a mole, which further abilities answer.
    pub(crate) fn sets_off_more(&self) -> bool {
        self.facts().2
    }

    /// The effect's reach, its least amount, and whether it sets off more. Whatever judges a game by
    /// its file goes by this table, so that a new effect has to be described only here.
    fn facts(&self) -> (Reach, Option<i64>, bool) {
        use {Effect::*, Reach::*};
        let (any_amount, positive) = (Some(i64::MIN), Some(1));
        match self {
            Score(_) | Worth(_) | Stay(_) | Add(_) | Set(_) => match self.value() {
                Some(Value::HitPoints) => (Standing, any_amount, true),
                Some(Value::TurnsLeft) => (Standing, any_amount, false),
                value => match value.map(Value::holder) {
                    Some(Holder::Mole) => (StandingOrNamed, any_amount, false),
                    Some(Holder::Hole) => (Holes, any_amount, false),
                    _ => (Game, any_amount, false),
                },
            },
            Bonus(_) => (Standing, any_amount, false),
            Hit(_) => (Standing, positive, true),
            Heal(_) | Move(_) => (Standing, positive, false),
            Block => (Game, None, false),
            Deflect | Hop => (Standing, None, false),
            Hide | Banish => (Standing, None, true),
            PopUp | Summon(_) | SummonIt | SummonKindOf(_) => (Hidden, None, true),
            Become(_) | BecomeIt | BecomeKindOf(_) | Swap => (StandingOrNamed, None, false),
        }
    }

    /// Whether the effect only changes an attack. Such an effect starts nothing new, so it may fire
    /// on every attack.
    pub(crate) fn acts_on_the_hit(&self) -> bool {
        matches!(self, Self::Block | Self::Deflect) || self.value() == Some(Value::Damage)
    }

    /// Acts on `target`, or queues the verb that will. `kind` is the effect's form as worked out for
    /// that target. Returns the amount to announce, unless nothing changes.
    pub(super) fn apply(
        &self,
        firing: &mut Firing,
        target: Option<Entity>,
        amount: i64,
        kind: Option<Kind>,
    ) -> Option<i64> {
        use Effect::*;
        let is_void = amount == 0 || self.least_amount().is_some_and(|least| amount < least);
        if is_void && !matches!(self, Set(_)) {
            return None;
        }
        let as_u32 = amount.try_into().unwrap_or(u32::MAX);
        match self {
            Score(_) | Worth(_) | Stay(_) | Add(_) => {
                return firing.add(self.value()?, target, amount);
            }
            Set(value) => {
                let (before, after) = firing.change(*value, target, |_| amount);
                return (after != before).then_some(after);
            }
            Bonus(_) => return firing.add_bonus(target?, amount),
            Heal(_) => return firing.heal(target?, as_u32),
            Hit(_) => firing.field.queue_for(target?).hit(target?, Damage(as_u32)),
            Block if firing.happening().trigger == Trigger::Rises => {
                firing.hit()?.status = HitStatus::Blocked;
                // An event would tell the player that the hidden mole was drawn, and where it is.
                return None;
            }
            Block => firing.hit()?.status = HitStatus::Blocked,
            Deflect => {
                let hit = firing.hit()?;
                hit.status = HitStatus::Deflected;
                let hit = hit.aimed_at(target?);
                firing.field.queue_for(target?).deflect(hit);
            }
            Hide => firing.field.queue_for(target?).push(Verb::Hide, target?),
            Banish => firing.field.queue_for(target?).banish(target?),
            PopUp => firing.field.queue_for(target?).push(Verb::PopUp, target?),
            Summon(_) | SummonIt | SummonKindOf(_) => {
                firing.turn_into(target?, kind?);
                firing.field.queue_for(target?).push(Verb::PopUp, target?);
            }
            Become(_) | BecomeIt | BecomeKindOf(_) => firing.turn_into(target?, kind?),
            Move(_) => {
                let ring = &firing.field.ring;
                let steps = (amount.unsigned_abs() % ring.peek_moles().len() as u64) as usize;
                let hole = ring.peek_hole_of(target?) + steps;
                firing.field.queue_for(target?).move_to(target?, hole);
                return (steps > 0).then_some(amount);
            }
            Hop => firing.hop(target?)?,
            Swap => {
                let mover = firing.origin().filter(|&own| Some(own) != target)?;
                let hole = firing.field.ring.peek_hole_of(target?);
                firing.field.queue_for(mover).move_to(mover, hole);
            }
        }
        Some(amount)
    }
}
