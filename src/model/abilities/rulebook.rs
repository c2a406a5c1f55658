//! What the abilities of one game are made of, taken together.

use std::{collections::BTreeSet, ops::Deref, sync::Arc};

use bevy_ecs::prelude::*;

use super::{
    ability::Ability,
    counter::Counter,
    effect::Effect,
    formula::{Expr, Subject},
    of_a_kind::Abilities,
    perk::Perk,
    trigger::Trigger,
    value::Value,
};
use crate::{Kind, ecs::Verb, model::engine::setup::Setup};

/// A summary of all the abilities in a game. It says which hooks the game needs, and which values can
/// matter to the player's move.
#[derive(Resource, Clone)]
pub struct Rulebook(Arc<Contents>);

pub struct Contents {
    pub perks: Arc<[Perk]>,
    pub(super) counters: BTreeSet<Counter>,
    /// The values whose changes set off an ability.
    pub(super) watched: BTreeSet<Value>,
    /// Whether the game has counters, bonuses, or abilities with limited uses or duration, which
    /// need hooks to reset or end them.
    pub(super) keeps_accounts: bool,
    /// Whether any ability can be triggered by something other than an event of its own mole.
    pub(super) has_watchers: bool,
    read: BTreeSet<Value>,
    /// The values that may be read of any mole, and not only of one whose own kind reads them.
    read_of_any: BTreeSet<Value>,
    changed: BTreeSet<Value>,
    triggers: Vec<Trigger>,
}

impl Rulebook {
    /// `kinds` has to include every kind that a mole starts as or can turn into.
    pub fn of<'a>(kinds: impl Iterator<Item = &'a Kind>, setup: &'a Setup) -> Self {
        let perks = &setup.perks[..];
        let declared = setup.counters.iter().map(|(counter, _)| counter);
        let declared = declared.chain(setup.mole_counters.iter().map(|(_, counter, _)| counter));
        let kinds = Vec::from_iter(kinds);
        let abilities = kinds
            .iter()
            .copied()
            .flat_map(Abilities::of)
            .chain(perks.iter().flat_map(Perk::abilities));
        let abilities: Vec<_> = abilities.collect();
        let formulas = abilities.iter().flat_map(|ability| ability.formulas());
        // An ability that fires as the round ends makes the turns to go matter, as if it read them.
        let awaits_the_end = abilities.iter().any(|ability| ability.when == Trigger::RoundEnds);
        let read = formulas.flat_map(|formula| formula.values());
        let read: BTreeSet<_> = read.chain(awaits_the_end.then_some(Value::TurnsToGo)).collect();
        // A mole that changes its kind, or copies another, may come to read what it does not read now.
        let shares_abilities = abilities.iter().any(|ability| ability.effect.form().is_some())
            || kinds.iter().any(|kind| kind.copies().is_some());
        let parts = abilities.iter().flat_map(|one| one.formulas()).flat_map(|one| one.parts());
        let read_of_any = parts.filter_map(|part| match part {
            &Expr::Read(subject, value) if shares_abilities || subject != Subject::Owner => {
                Some(value)
            }
            _ => None,
        });
        let read_of_any = read_of_any.collect();
        let watched: BTreeSet<_> = abilities.iter().filter_map(|one| one.watched_value()).collect();
        let changed: BTreeSet<_> = abilities.iter().filter_map(|one| one.effect.value()).collect();
        let counters = read.iter().chain(&watched).chain(&changed).filter_map(Value::counter);
        let counters: BTreeSet<_> = counters.chain(declared).copied().collect();

        let mut triggers = Vec::new();
        // An ability may lower the hammer's damage to 0. The hook for attacks cancels such hits, so
        // the game needs that hook.
        let implied = changed.contains(&Value::Hammer).then_some(Trigger::Attacked);
        for trigger in abilities.iter().map(|ability| ability.when).chain(implied) {
            triggers.extend((!triggers.contains(&trigger)).then_some(trigger));
        }
        let needs_accounts = |ability: &&Ability| {
            ability.times.is_some()
                || ability.lasts.is_some()
                || ability.lasts_until_it_hides
                || matches!(ability.effect, Effect::Bonus(_))
        };
        let keeps_accounts = !counters.is_empty() || abilities.iter().any(needs_accounts);
        let has_watchers = abilities.iter().any(|ability| ability.watches());
        let perks = perks.into();
        Self(
            Contents {
                perks,
                counters,
                watched,
                keeps_accounts,
                has_watchers,
                read,
                read_of_any,
                changed,
                triggers,
            }
            .into(),
        )
    }

    pub fn is_empty(&self) -> bool {
        self.triggers.is_empty() && self.counters.is_empty()
    }

    /// Whether any formula or condition reads `value`.
    pub fn reads(&self, value: Value) -> bool {
        self.read.contains(&value)
    }

    /// Whether any formula or condition may read `value` of a mole that is now of `kind`.
    pub(super) fn reads_of(&self, value: Value, kind: &Kind) -> bool {
        let mut formulas = Abilities::of(kind).iter().flat_map(Ability::formulas);
        self.read_of_any.contains(&value)
            || self.reads(value) && formulas.any(|formula| formula.values().any(|own| own == value))
    }

    /// Whether any ability reads or changes `value`.
    pub fn uses(&self, value: Value) -> bool {
        self.reads(value) || self.changed.contains(&value)
    }

    pub(super) fn has_trigger(&self, trigger: Trigger) -> bool {
        self.triggers.contains(&trigger)
    }

    /// Whether a swing at an empty hole may have other results than a wait.
    pub fn tells_misses_from_waits(&self) -> bool {
        self.reads(Value::FromLastSwing)
            || self.triggers.iter().any(|trigger| matches!(trigger, Trigger::Swing | Trigger::Wait))
    }

    /// Whether anything that happens in `verb` may set off an ability.
    pub(super) fn answers(&self, verb: Verb) -> bool {
        self.triggers.iter().any(|trigger| trigger.verbs().contains(&verb))
    }
}

impl Deref for Rulebook {
    type Target = Contents;

    fn deref(&self) -> &Contents {
        &self.0
    }
}
