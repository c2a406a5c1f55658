//! An ability as data, and the component that holds a mole's abilities.

use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::{
    condition::{Check, Condition},
    effect::{Deed, Effect, Form},
    formula::{Expr, Formula, Subject},
    target::Target,
    trigger::Trigger,
    value::Value,
};
use crate::Kind;

/// One trick: when it fires, what it does and to whom. It displays as a sentence about itself.
#[derive(Clone, Debug)]
pub struct Ability {
    pub(crate) when: Trigger,
    pub(crate) of: Target,
    pub(crate) works_hidden: bool,
    pub(crate) deed: Deed,
    pub(crate) amount: Formula,
    pub(crate) to: Target,
    /// What has to hold of each target.
    pub(crate) filters: Vec<Formula>,
    /// What the targets are ranked by, and whether the highest come first.
    pub(crate) ranking: Option<(Formula, bool)>,
    /// How many targets are kept of a ranking, or drawn at random.
    pub(crate) count: usize,
    pub(crate) checks: Vec<Check>,
    pub(crate) chance: f64,
    pub(crate) times: Option<u32>,
    /// The turns after this one for which an `Add` lasts.
    pub(crate) lasts: Option<u32>,
    pub(crate) lasts_until_it_hides: bool,
}

impl Ability {
    /// An ability that acts on the mole itself, whenever it is triggered.
    pub fn new(when: Trigger, effect: Effect) -> Self {
        let (deed, amount) = effect.into_parts();
        Self {
            when,
            of: Target::Itself,
            works_hidden: false,
            deed,
            amount: amount.into(),
            to: Target::Itself,
            filters: Vec::new(),
            ranking: None,
            count: 1,
            checks: Vec::new(),
            chance: 1.0,
            times: None,
            lasts: None,
            lasts_until_it_hides: false,
        }
    }

    /// Sets whose event sets it off. In formulas, that mole is `it`.
    #[must_use]
    pub fn of(self, of: Target) -> Self {
        Self { of, ..self }
    }

    /// Has it watch while its owner is hidden too.
    #[must_use]
    pub fn even_if_hidden(self) -> Self {
        Self { works_hidden: true, ..self }
    }

    /// Sets the effect's amount, in place of the number that the effect came with.
    #[must_use]
    pub fn amount(self, amount: impl Into<Formula>) -> Self {
        Self { amount: amount.into(), ..self }
    }

    /// Sets whom it acts on.
    #[must_use]
    pub fn to(self, to: Target) -> Self {
        Self { to, ..self }
    }

    /// Narrows its targets to the kind with this name.
    #[must_use]
    pub fn of_kind(mut self, name: &str) -> Self {
        self.filters.retain(|filter| filter.kind_of_target().is_none());
        self.filters.insert(0, Expr::Is(Subject::Target, name.to_lowercase().into()).into());
        self
    }

    /// Narrows its targets to those for which `filter` holds.
    #[must_use]
    pub fn only_where(mut self, filter: Formula) -> Self {
        self.filters.push(filter);
        self
    }

    /// Keeps the target for which `figure` is highest, and of equals the first clockwise.
    #[must_use]
    pub fn most(self, figure: Formula) -> Self {
        Self { ranking: Some((figure, true)), ..self }
    }

    /// Keeps the target for which `figure` is lowest, and of equals the first clockwise.
    #[must_use]
    pub fn least(self, figure: Formula) -> Self {
        Self { ranking: Some((figure, false)), ..self }
    }

    /// Has [`most`](Self::most), [`least`](Self::least) or [`Target::Random`] keep several.
    #[must_use]
    pub fn count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// Has it fire only if `condition` holds.
    #[must_use]
    pub fn only_if(mut self, condition: Condition) -> Self {
        self.checks.push(condition.check(true));
        self
    }

    /// Has it fire only if `condition` does not hold.
    #[must_use]
    pub fn unless(mut self, condition: Condition) -> Self {
        self.checks.push(condition.check(false));
        self
    }

    /// Has it fire by chance. A failure uses up the turn, but none of its [`times`](Self::times).
    #[must_use]
    pub fn chance(self, chance: f64) -> Self {
        Self { chance, ..self }
    }

    /// Limits it to this many firings until the mole next pops up, or for a perk in the whole game.
    #[must_use]
    pub fn times(self, times: u32) -> Self {
        Self { times: Some(times), ..self }
    }

    /// Has what it [adds](Effect::Add) taken back after this many more turns.
    #[must_use]
    pub fn for_turns(self, turns: u32) -> Self {
        Self { lasts: Some(turns), ..self }
    }

    /// Has a mole that it turns into another kind be as it was again, once it has hidden.
    #[must_use]
    pub fn until_it_hides(self) -> Self {
        Self { lasts_until_it_hides: true, ..self }
    }

    /// The formulas that are worked out once for each target.
    pub(crate) fn formulas_of_targets(&self) -> impl Iterator<Item = &Formula> {
        let ranking = self.ranking.iter().map(|(figure, _)| figure);
        self.filters.iter().chain(ranking).chain([&self.amount])
    }

    pub(crate) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.checks.iter().map(|check| &check.formula).chain(self.formulas_of_targets())
    }

    /// Every value that it reads, watches or changes.
    pub(crate) fn values(&self) -> impl Iterator<Item = Value> {
        let read = self.formulas().flat_map(Formula::values);
        read.chain(self.watched_value()).chain(self.deed.value())
    }

    /// The value whose changes set it off, if that is its trigger.
    pub(crate) fn watched_value(&self) -> Option<Value> {
        if let Trigger::Changes(value) = self.when { Some(value) } else { None }
    }

    /// Whether anything but its owner's own events may set it off.
    pub(crate) fn watches(&self) -> bool {
        self.of != Target::Itself || self.works_hidden || self.when.is_about_the_game()
    }
}

/// The behaviour that carries out abilities, in the order given. See
/// [`Kind::with_ability`](crate::Kind::with_ability).
#[derive(Component, Clone, Debug, Default)]
pub struct Abilities {
    pub(super) list: Arc<[Ability]>,
    /// Whether any of them [watches](Ability::watches), so that most moles are quickly passed over.
    pub(super) watches: bool,
}

impl Abilities {
    /// Those of `kind`, which may be none.
    pub(crate) fn of(kind: &Kind) -> &[Ability] {
        kind.behaviour().map_or(&[], |own: &Self| &own.list)
    }
}

impl FromIterator<Ability> for Abilities {
    fn from_iter<I: IntoIterator<Item = Ability>>(abilities: I) -> Self {
        let list: Arc<[_]> = abilities.into_iter().collect();
        Self { watches: list.iter().any(Ability::watches), list }
    }
}

impl Kind {
    /// Adds an ability, after any that it has.
    #[must_use]
    pub fn with_ability(self, ability: Ability) -> Self {
        let earlier = Abilities::of(&self).to_vec();
        let kind = match ability.deed.form() {
            Some(Form::Kind(form)) => self.with_form(form.clone()),
            Some(Form::OfIt) | None => self,
        };
        kind.with(Abilities::from_iter(earlier.into_iter().chain([ability])))
    }
}
