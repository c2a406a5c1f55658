//! The events of abilities: who fired, who set it off, and what it came to.

use super::{
    ability::Ability,
    effect::{Effect, Reach},
    effect_words::Terms,
    of_a_kind::Abilities,
    quantity::{Quantity, list},
};
use crate::{Colour, Kind, events::*};

/// The most targets that a sentence names one by one.
const MOST_NAMED: usize = 3;

/// An ability fired, and changed something. A block reports
/// [`Repelled`](crate::behaviours::Repelled) or [`Shielded`] instead.
#[derive(Clone, Debug)]
pub struct Fired {
    pub(super) abilities: Abilities,
    pub(super) index: usize,
    pub(super) perk: Option<Kind>,
    /// The other mole whose event set the ability off.
    pub(super) cause: Option<Party>,
    pub(super) touches: Vec<Touch>,
    pub(super) scored: i64,
}

/// What a firing did to one target.
#[derive(Clone, Debug)]
pub(super) struct Touch {
    pub whom: Party,
    pub amount: i64,
    /// The kind that the target was turned into, or whose number a value was set to.
    pub kind: Option<Kind>,
}

/// A mole, as far as a player may be told of it.
#[derive(Clone, Debug)]
pub(super) enum Party {
    /// The owner, or nobody if the effect is on the game.
    Itself,
    Mole(Kind, usize),
    /// Whoever is hidden in this hole.
    InHole(usize),
    /// A hidden mole whose hole is a secret.
    Hidden,
}

impl Touch {
    fn is_like(&self, other: &Self) -> bool {
        self.amount == other.amount
            && self.kind.as_ref().map(Kind::name) == other.kind.as_ref().map(Kind::name)
    }
}

impl Party {
    fn name(&self) -> String {
        match self {
            Self::Itself => "itself".into(),
            Self::Mole(kind, hole) => format!("{kind} at {hole}"),
            Self::InHole(hole) => format!("the mole in hole {hole}"),
            Self::Hidden => "a hidden mole".into(),
        }
    }
}

impl Fired {
    /// The ability that fired.
    pub fn ability(&self) -> &Ability {
        &self.abilities.list[self.index]
    }

    /// The sum of the amounts, or for a `Set` the last amount.
    fn total(&self) -> i64 {
        let amounts = self.touches.iter().map(|touch| touch.amount);
        let is_set = matches!(self.ability().effect, Effect::Set(_));
        amounts.fold(0, |sum, amount| if is_set { amount } else { sum.saturating_add(amount) })
    }

    fn effect(&self) -> String {
        let ability = self.ability();
        let phrase = |touches: &[Touch], amount: i64| {
            let whom = match touches {
                // A pop-up has an event of its own, whose words this one must not repeat.
                [Touch { whom: Party::Itself, .. }] if ability.effect.reach() != Reach::Hidden => {
                    None
                }
                _ if touches.len() > MOST_NAMED => Some(format!("{} moles", touches.len())),
                _ => Some(list(touches.iter().map(|touch| touch.whom.name()))),
            };
            let kind = touches[touches.len() - 1].kind.as_ref().map(Kind::to_string);
            let amount = kind.clone().map_or(amount.into(), Quantity::named);
            let (whom, form) = (whom.as_deref(), kind.as_deref().unwrap_or_default());
            ability.effect.phrase(Terms { whom, amount: &amount, form })
        };
        let mut alike = self.touches.chunk_by(Touch::is_like);
        let effect = if ability.effect.reach() == Reach::Game {
            phrase(&self.touches[self.touches.len() - 1..], self.total())
        } else if alike.clone().nth(MOST_NAMED).is_none() || ability.effect.form().is_some() {
            list(alike.by_ref().map(|touches| phrase(touches, touches[0].amount)))
        } else if let Effect::Set(value) = ability.effect {
            format!("sets the {} of {} moles", value.noun(), self.touches.len())
        } else {
            phrase(&self.touches, self.total()) + " altogether"
        };
        let is_on_others = self.touches.iter().any(|touch| !matches!(touch.whom, Party::Itself));
        effect + &ability.duration(is_on_others)
    }
}

/// Two firings are equal if they read the same.
impl PartialEq for Fired {
    fn eq(&self, other: &Self) -> bool {
        self.text("") == other.text("")
    }
}

impl GameEvent for Fired {
    const NAME: &str = "ability";

    fn text(&self, mole: &str) -> String {
        let (subject, effect) =
            (self.perk.as_ref().map_or(mole.into(), Kind::to_string), self.effect());
        let cause = self.cause.as_ref().map(|cause| match cause {
            Party::InHole(hole) => format!("the miss at {hole}"),
            _ => cause.name(),
        });
        match cause.filter(|cause| !effect.contains(cause)) {
            Some(cause) => format!("{subject} {effect}, set off by {cause}."),
            None => format!("{subject} {effect}."),
        }
    }

    fn scored(&self) -> i64 {
        self.scored
    }

    fn flash(&self) -> Option<Flash> {
        let effect = &self.ability().effect;
        let is_shared = self.touches.iter().all(|touch| touch.amount == self.touches[0].amount);
        let is_total = effect.reach() == Reach::Game || !is_shared;
        let amount = if is_total { self.total() } else { self.touches[0].amount };
        Some(effect.flash(amount, self.touches[self.touches.len() - 1].kind.as_ref()))
    }
}

/// A hit on a mole was stopped by an ability of another mole's, or of a perk's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shielded {
    /// The name of that kind or perk, as it is shown.
    pub by: String,
}

impl GameEvent for Shielded {
    const NAME: &str = "blocked";

    fn text(&self, mole: &str) -> String {
        format!("{mole} is shielded by {}: the hit is blocked.", self.by)
    }

    fn flash(&self) -> Option<Flash> {
        Some(Flash::new("blocked", '|', Colour::Purple))
    }
}
