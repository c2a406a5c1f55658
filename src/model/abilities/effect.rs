//! What an ability does.

use bevy_ecs::prelude::*;

use super::{
    counter::Holder,
    firing::Firing,
    formula::Formula,
    sentence::Terms,
    value::{Value, Words},
    wave::Fate,
};
use crate::{Colour, Damage, Kind, ecs::Verb, events::Flash};

vocabulary! {
    /// What an ability does. It acts on standing moles, unless it says otherwise.
    #[derive(Clone, Debug)]
    pub enum Effect {
        /// Adds to the player's points: once, or once for each target if it is given any.
        Score(i64 = 1) => "score",
        /// Stops the hit, as a guard does. It goes with [`Attacked`](super::Trigger::Attacked) alone.
        Block => "block",
        /// Adds to the target's points for the rest of the game, and to its own in any state.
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
        /// The same, with the kind of the mole that is watched.
        SummonIt => "",
        /// As [`Become`](Self::Become), with the kind whose [number](Kind::number) the formula comes
        /// to. Nothing happens if the game has no such kind.
        BecomeKindOf(Formula = Formula::from(0)) => "",
        /// As [`Summon`](Self::Summon), with such a kind.
        SummonKindOf(Formula = Formula::from(0)) => "",
    }
}

/// What the rules work with. An [`Effect`] is what users write, and comes to a deed and an amount:
/// `score`, `worth` and `stay` are all cases of `Add`.
#[derive(Clone, Debug)]
pub enum Deed {
    Add(Value),
    Set(Value),
    Bonus,
    Heal,
    Hit,
    Block,
    Deflect,
    Hide,
    Banish,
    PopUp(Option<Form>),
    Become(Form),
    Move,
    Hop,
    Swap,
}

/// The kind that a mole is turned into.
#[derive(Clone, Debug)]
pub enum Form {
    Kind(Kind),
    OfIt,
    /// The kind whose number this comes to, for each target.
    Numbered(Formula),
}

/// Which moles a deed can act on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// It needs none. Given targets, it is done once for each that stands.
    Game,
    Standing,
    /// Standing moles, and `self` and `it` in any state.
    StandingOrNamed,
    Hidden,
    Holes,
}

impl Effect {
    pub(crate) fn into_parts(self) -> (Deed, i64) {
        match self {
            Self::Score(points) => (Deed::Add(Value::Score), points),
            Self::Worth(points) => (Deed::Add(Value::Points), points),
            Self::Stay(turns) => (Deed::Add(Value::TurnsLeft), turns.into()),
            Self::Add(value) => (Deed::Add(value), 1),
            Self::Set(value) => (Deed::Set(value), 1),
            Self::Bonus(points) => (Deed::Bonus, points),
            Self::Heal(amount) => (Deed::Heal, amount.into()),
            Self::Hit(damage) => (Deed::Hit, damage.0.into()),
            Self::Block => (Deed::Block, 1),
            Self::Deflect => (Deed::Deflect, 1),
            Self::Hide => (Deed::Hide, 1),
            Self::Banish => (Deed::Banish, 1),
            Self::BecomeKindOf(kind) => (Deed::Become(Form::Numbered(kind)), 1),
            Self::SummonKindOf(kind) => (Deed::PopUp(Some(Form::Numbered(kind))), 1),
            Self::PopUp => (Deed::PopUp(None), 1),
            Self::Summon(kind) => (Deed::PopUp(Some(Form::Kind(kind))), 1),
            Self::SummonIt => (Deed::PopUp(Some(Form::OfIt)), 1),
            Self::Become(kind) => (Deed::Become(Form::Kind(kind)), 1),
            Self::BecomeIt => (Deed::Become(Form::OfIt), 1),
            Self::Move(steps) => (Deed::Move, steps.try_into().unwrap_or(i64::MAX)),
            Self::Hop => (Deed::Hop, 1),
            Self::Swap => (Deed::Swap, 1),
        }
    }
}

impl Deed {
    pub fn reach(&self) -> Reach {
        match self {
            Self::Add(value) | Self::Set(value) => match value.holder() {
                Holder::Game => Reach::Game,
                Holder::Hole => Reach::Holes,
                Holder::Mole if matches!(value, Value::HitPoints | Value::TurnsLeft) => {
                    Reach::Standing
                }
                Holder::Mole => Reach::StandingOrNamed,
            },
            Self::Block => Reach::Game,
            Self::Become(_) | Self::Swap => Reach::StandingOrNamed,
            Self::PopUp(_) => Reach::Hidden,
            Self::Bonus | Self::Heal | Self::Hit | Self::Deflect => Reach::Standing,
            Self::Hide | Self::Banish | Self::Move | Self::Hop => Reach::Standing,
        }
    }

    /// The least amount that means anything to it, if it takes one. 0 means something only to `Set`.
    pub fn least_amount(&self) -> Option<i64> {
        match self {
            Self::Add(_) | Self::Set(_) | Self::Bonus => Some(i64::MIN),
            Self::Heal | Self::Hit | Self::Move => Some(1),
            Self::Block | Self::Deflect | Self::Hide | Self::Hop | Self::Swap => None,
            Self::Banish | Self::PopUp(_) | Self::Become(_) => None,
        }
    }

    /// The value that it names.
    pub fn value(&self) -> Option<Value> {
        if let Self::Add(value) | Self::Set(value) = self { Some(*value) } else { None }
    }

    pub fn form(&self) -> Option<&Form> {
        if let Self::Become(form) | Self::PopUp(Some(form)) = self { Some(form) } else { None }
    }

    /// Whether it only changes an attack. It then starts nothing, and may fire on every one.
    pub fn acts_on_the_hit(&self) -> bool {
        matches!(self, Self::Block | Self::Deflect) || self.value() == Some(Value::Damage)
    }

    /// Acts, or queues the verb that will. Returns the amount to announce, unless nothing changes.
    pub(super) fn apply(
        &self,
        firing: &mut Firing,
        target: Option<Entity>,
        amount: i64,
        kind: Option<Kind>,
    ) -> Option<i64> {
        let is_void = amount == 0 || self.least_amount().is_some_and(|least| amount < least);
        if is_void && !matches!(self, Self::Set(_)) {
            return None;
        }
        let ring = &firing.stage.ring;
        match self {
            Self::Add(value) => return firing.add(*value, target, amount),
            Self::Set(value) => {
                let (before, after) = firing.change(*value, target, |_| amount);
                return (after != before).then_some(after);
            }
            Self::Bonus => {
                let added = firing.add(Value::Points, target, amount)?;
                let bonus = &mut firing.stage.mole_mut(target?).account.into_inner().bonus;
                *bonus = bonus.saturating_add(added);
                return Some(added);
            }
            Self::Heal => return firing.heal(target?, amount.try_into().unwrap_or(u32::MAX)),
            Self::Hit => {
                firing.stage.queue.hit(target?, Damage(amount.try_into().unwrap_or(u32::MAX)))
            }
            Self::Block => firing.hit()?.fate = Fate::Blocked,
            Self::Deflect => {
                let hit = firing.hit()?;
                hit.fate = Fate::Deflected;
                let hit = hit.aimed_at(target?);
                firing.stage.queue.deflect(hit);
            }
            Self::Hide => firing.stage.queue.push(Verb::Hide, target?),
            Self::Banish => firing.stage.queue.banish(target?),
            Self::PopUp(form) => {
                ring.note_who(target?);
                if form.is_some() {
                    firing.turn_into(target?, kind?);
                }
                firing.stage.queue.push(Verb::PopUp, target?);
            }
            Self::Become(_) => firing.turn_into(target?, kind?),
            Self::Move => {
                let steps = (amount.unsigned_abs() % ring.seats().len() as u64) as usize;
                let hole = ring.seat_of(target?) + steps;
                firing.stage.queue.move_to(target?, hole);
                return (steps > 0).then_some(amount);
            }
            Self::Hop => firing.hop(target?)?,
            Self::Swap => {
                let (mover, hole) =
                    (firing.origin().filter(|&own| Some(own) != target)?, ring.seat_of(target?));
                ring.note_who(mover);
                firing.stage.queue.move_to(mover, hole);
            }
        }
        Some(amount)
    }

    /// To follow a subject: `hits its neighbours for 2`.
    pub(super) fn phrase(&self, Terms { whom, amount, form }: Terms) -> String {
        let (is_itself, whom) = (whom.is_none(), whom.unwrap_or("itself"));
        let either = |own: &str, others: String| if is_itself { own.into() } else { others };
        let number = amount.bare();
        let change = |what: String| match (is_itself, amount.is_loss) {
            (true, false) => format!("gains {what}"),
            (true, true) => format!("loses {what}"),
            (false, false) => format!("adds {what} to {whom}"),
            (false, true) => format!("takes {what} from {whom}"),
        };
        match self {
            Self::Add(Value::Score) if amount.is_loss => format!("takes {number} of your points"),
            Self::Add(Value::Score) => format!("gives you {}", amount.of("point")),
            Self::Add(Value::Tickets) if amount.is_loss => {
                format!("costs you {}", amount.of("ticket"))
            }
            Self::Add(Value::Tickets) => format!("gives you {}", amount.of("ticket")),
            Self::Add(Value::Closed) if !amount.is_loss => {
                format!(
                    "closes {} for {}",
                    either("its hole", format!("the hole of {whom}")),
                    amount.of("more turn")
                )
            }
            Self::Set(Value::Closed) if !amount.is_loss && amount.size != Ok(0) => {
                format!(
                    "closes {} for {}",
                    either("its hole", format!("the hole of {whom}")),
                    amount.of("turn")
                )
            }
            Self::Add(value) if value.holder() == Holder::Game => match amount.is_loss {
                false => format!("adds {number} to {}", value.noun()),
                true => format!("takes {number} from {}", value.noun()),
            },
            Self::Add(value) => match (value.spoken(), value.name().replace('_', " ")) {
                (Words::Amount(_, unit), _) => change(amount.of(unit)),
                (_, name) if value.holder() == Holder::Mole => change(amount.of_stuff(&name)),
                (_, name) => match (amount.of_stuff(&name), amount.is_loss) {
                    (stuff, false) => format!("leaves {stuff} under {whom}"),
                    (stuff, true) => format!("clears {stuff} from under {whom}"),
                },
            },
            Self::Set(value) => match (value.noun(), amount.signed()) {
                (noun, to) if value.holder() == Holder::Game => format!("sets {noun} to {to}"),
                (noun, to) if is_itself => format!("sets its {noun} to {to}"),
                (noun, to) => format!("sets the {noun} of {whom} to {to}"),
            },
            Self::Bonus => change(amount.of("point")),
            Self::Heal => format!("heals {whom} by {number}"),
            Self::Hit => format!("hits {whom} for {number}"),
            Self::Block => either("blocks hits", format!("blocks hits on {whom}")),
            Self::Deflect => either("takes the hit instead", format!("turns the hit on {whom}")),
            Self::Hide => either("ducks", format!("scares {whom} away")),
            Self::Banish => either("vanishes", format!("banishes {whom}")),
            Self::PopUp(into) => {
                let call = either("comes back up", format!("calls up {whom}"));
                if into.is_some() { format!("{call} as {form}") } else { call }
            }
            Self::Become(_) => format!("{} into {form}", either("turns", format!("turns {whom}"))),
            Self::Move => {
                let mover = either("moves", format!("moves {whom}"));
                format!("{mover} clockwise by {}", amount.of("hole"))
            }
            Self::Hop => either("hops", format!("sends {whom}")) + " to the next empty hole",
            Self::Swap => format!("changes places with {whom}"),
        }
    }

    pub(super) fn flash(&self, amount: i64, kind: Option<&Kind>) -> Flash {
        let signed = |word: &str| {
            let colour = if amount < 0 { Colour::Red } else { Colour::Yellow };
            Flash::new(format!("{word} {amount:+}"), '$', colour)
        };
        match self {
            Self::Add(Value::Score) => signed("you"),
            Self::Add(Value::Points) | Self::Bonus => signed("worth"),
            Self::Add(Value::TurnsLeft) => {
                Flash::new(format!("time {amount:+}"), ':', Colour::Blue)
            }
            Self::Add(value) => signed(&value.name().replace('_', " ")),
            Self::Set(value) => {
                let number = kind.map_or(amount.to_string(), Kind::to_string);
                let word = format!("{} {number}", value.name().replace('_', " "));
                Flash::new(word, '=', Colour::Yellow)
            }
            Self::Hit => Flash::new("POW!", '%', Colour::Orange),
            Self::Block | Self::Deflect => Flash::new("clang!", '|', Colour::Purple),
            Self::Heal => Flash::new("heals", '+', Colour::Green),
            Self::Hide => Flash::new("duck!", '!', Colour::Cyan),
            Self::Banish => Flash::new("begone!", '~', Colour::Grey),
            Self::PopUp(_) => Flash::new("come up!", '^', Colour::Purple),
            Self::Move | Self::Hop | Self::Swap => Flash::new("whoosh!", '=', Colour::Blue),
            Self::Become(_) => Flash::new("poof!", '*', Colour::Pink),
        }
    }
}
