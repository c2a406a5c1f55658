//! An ability as data, the component that holds a mole's abilities, and the event of a firing.

use std::{fmt, sync::Arc};

use bevy_ecs::prelude::*;

use super::{condition::Condition, effect::Effect, target::Target, trigger::Trigger};
use crate::events::*;

/// One trick: when it fires, what it does and to whom. It displays as a sentence about itself.
#[derive(Clone, Debug)]
pub struct Ability {
    pub(crate) when: Trigger,
    pub(crate) effect: Effect,
    pub(crate) to: Target,
    pub(crate) kind: Option<String>,
    /// Each with the answer that it has to give.
    pub(crate) conditions: Vec<(Condition, bool)>,
    pub(crate) chance: f64,
    pub(crate) times: Option<u32>,
}

impl Ability {
    /// An ability that acts on the mole itself, whenever it is triggered.
    pub fn new(when: Trigger, effect: Effect) -> Self {
        let (to, kind, conditions, times) = Default::default();
        Self { when, effect, to, kind, conditions, chance: 1.0, times }
    }

    /// Sets whom it acts on.
    #[must_use]
    pub fn to(self, to: Target) -> Self {
        Self { to, ..self }
    }

    /// Narrows its targets to the kind with this name.
    #[must_use]
    pub fn of_kind(self, name: &str) -> Self {
        Self { kind: Some(name.to_lowercase()), ..self }
    }

    /// Has it fire only if `condition` holds.
    #[must_use]
    pub fn only_if(mut self, condition: Condition) -> Self {
        self.conditions.push((condition.in_lower_case(), true));
        self
    }

    /// Has it fire only if `condition` does not hold.
    #[must_use]
    pub fn unless(mut self, condition: Condition) -> Self {
        self.conditions.push((condition.in_lower_case(), false));
        self
    }

    /// Has it fire by chance. A failure uses up the turn, but none of its [`times`](Self::times).
    #[must_use]
    pub fn chance(self, chance: f64) -> Self {
        Self { chance, ..self }
    }

    /// Limits it to this many firings until the mole next pops up.
    #[must_use]
    pub fn times(self, times: u32) -> Self {
        Self { times: Some(times), ..self }
    }

    pub(super) fn is_block(&self) -> bool {
        matches!(self.effect, Effect::Block)
    }

    fn deed(&self) -> String {
        self.effect.phrase(self.to.phrase(self.kind.as_deref()).as_deref())
    }
}

impl fmt::Display for Ability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let when = self.when.phrase();
        let gist = match self.effect {
            Effect::Block => self.deed(),
            Effect::Score(points @ ..0) => format!("{when}, you lose {}", points.unsigned_abs()),
            Effect::Score(points) => format!("{when}, you gain {points}"),
            _ => format!("{when}, it {}", self.deed()),
        };
        let clauses = self.conditions.iter().map(|(condition, holds)| {
            format!(" {} {}", if *holds { "if" } else { "unless" }, condition.phrase())
        });
        let percent = (self.chance * 10_000.0).round() / 100.0;
        let chance = (self.chance < 1.0).then(|| format!(" ({percent}% chance)"));
        let times = self.times.map(|times| match times {
            1 => ", once each time it is up".into(),
            _ => format!(", {times} times each time it is up"),
        });
        write!(f, "{gist}{}", clauses.chain(chance).chain(times).collect::<String>())
    }
}

/// The behaviour that carries out abilities, in the order given. See
/// [`Kind::with_ability`](crate::Kind::with_ability).
#[derive(Component, Clone, Debug, Default)]
pub struct Abilities(pub(crate) Arc<[Ability]>);

impl FromIterator<Ability> for Abilities {
    fn from_iter<I: IntoIterator<Item = Ability>>(abilities: I) -> Self {
        Self(abilities.into_iter().collect())
    }
}

/// An ability fired. A block reports [`Repelled`](crate::behaviours::Repelled) instead.
#[derive(Clone, Debug)]
pub struct Fired {
    pub(super) abilities: Abilities,
    pub(super) index: usize,
}

impl Fired {
    /// The ability that fired.
    pub fn ability(&self) -> &Ability {
        &self.abilities.0[self.index]
    }
}

/// Two firings are equal if they do the same.
impl PartialEq for Fired {
    fn eq(&self, other: &Self) -> bool {
        self.ability().deed() == other.ability().deed()
    }
}

impl GameEvent for Fired {
    const NAME: &str = "ability";

    fn text(&self, mole: &str) -> String {
        format!("{mole} {}.", self.ability().deed())
    }

    fn flash(&self) -> Option<Flash> {
        Some(self.ability().effect.flash())
    }
}
