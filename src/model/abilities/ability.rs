//! An ability as data.

use super::{
    condition::{Check, Condition},
    effect::{Effect, Form},
    formula::{Expr, Formula, Subject},
    scope::Scope,
    target::Target,
    trigger::Trigger,
    value::Value,
};
use crate::{Kind, Rank};

/// One trick: when it fires, what it does and to whom. It displays as a sentence about itself.
#[derive(Clone, Debug)]
pub struct Ability {
    pub(crate) when: Trigger,
    pub(crate) of: Target,
    pub(crate) works_hidden: bool,
    pub(crate) effect: Effect,
    pub(crate) amount: Formula,
    pub(crate) to: Target,
    /// Whether the targets need not be standing.
    pub(crate) reaches_hidden: bool,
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
    pub(crate) scope: Scope,
}

/// Who has an ability.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Mole,
    Perk,
}

impl Ability {
    /// An ability that acts on the mole itself, whenever it is triggered.
    pub fn new(when: Trigger, effect: Effect) -> Self {
        Self {
            when,
            of: Target::Itself,
            works_hidden: false,
            amount: effect.first_amount().into(),
            effect,
            to: Target::Itself,
            reaches_hidden: false,
            filters: Vec::new(),
            ranking: None,
            count: 1,
            checks: Vec::new(),
            chance: 1.0,
            times: None,
            lasts: None,
            lasts_until_it_hides: false,
            scope: Scope::Game,
        }
    }

    /// Sets whose event sets the ability off. In formulas, that mole is `it`.
    #[must_use]
    pub fn of(self, of: Target) -> Self {
        Self { of, ..self }
    }

    /// Has the ability watch while its owner is hidden too.
    #[must_use]
    pub fn even_if_hidden(self) -> Self {
        Self { works_hidden: true, ..self }
    }

    /// Sets the effect's amount, in place of the number that the effect came with.
    #[must_use]
    pub fn amount(self, amount: impl Into<Formula>) -> Self {
        Self { amount: amount.into(), ..self }
    }

    /// Sets whom the ability acts on.
    #[must_use]
    pub fn to(self, to: Target) -> Self {
        Self { to, ..self }
    }

    /// Has an effect on a mole's lasting values, such as [`Worth`](Effect::Worth), act on targets
    /// that are hidden too. It changes nothing for any other effect.
    #[must_use]
    pub fn hidden_too(self) -> Self {
        Self { reaches_hidden: self.effect.can_reach_hidden(), ..self }
    }

    /// Narrows the targets to the kind with this name.
    #[must_use]
    pub fn of_kind(mut self, name: &str) -> Self {
        self.filters.retain(|filter| filter.kind_of_target().is_none());
        self.filters.insert(0, Expr::Is(Subject::Target, name.to_lowercase().into()).into());
        self
    }

    /// Narrows the targets to those for which `filter` holds.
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

    /// Has the ability fire only if `condition` holds.
    #[must_use]
    pub fn only_if(mut self, condition: Condition) -> Self {
        self.checks.push(condition.check(true));
        self
    }

    /// Has the ability fire only if `condition` does not hold.
    #[must_use]
    pub fn unless(mut self, condition: Condition) -> Self {
        self.checks.push(condition.check(false));
        self
    }

    /// Has the ability fire by chance. After a failure it does not try again in that turn, but none
    /// of its [`times`](Self::times) is used up.
    #[must_use]
    pub fn chance(self, chance: f64) -> Self {
        Self { chance, ..self }
    }

    /// Limits the ability to this many firings until its owner next pops up. For a perk, the limit
    /// is for the whole game.
    #[must_use]
    pub fn times(self, times: u32) -> Self {
        Self { times: Some(times), ..self }
    }

    /// Has what the ability [adds](Effect::Add) taken back after this many more turns.
    #[must_use]
    pub fn for_turns(self, turns: u32) -> Self {
        Self { lasts: Some(turns), ..self }
    }

    /// Has a change of kind end when the changed mole next hides.
    #[must_use]
    pub fn until_it_hides(self) -> Self {
        Self { lasts_until_it_hides: true, ..self }
    }

    /// Whether the ability keeps only some of the moles that it could act on.
    pub(crate) fn picks(&self) -> bool {
        self.ranking.is_some() || self.to == Target::Random
    }

    /// The formulas that are worked out once for each target.
    pub(crate) fn formulas_of_targets(&self) -> impl Iterator<Item = &Formula> {
        let ranking = self.ranking.iter().map(|(figure, _)| figure);
        self.filters.iter().chain(ranking).chain([&self.amount]).chain(self.formula_of_the_form())
    }

    /// The formula that says which kind a target turns into, if a formula says so.
    pub(crate) fn formula_of_the_form(&self) -> Option<&Formula> {
        if let Some(Form::Numbered(formula)) = self.effect.form() { Some(formula) } else { None }
    }

    /// The names of the kinds that this ability may bring into a game: the kind that it turns moles
    /// into, and any that its formulas have as a value.
    pub(crate) fn kinds_it_brings(&self) -> Vec<&str> {
        let form = if let Some(Form::Kind(kind)) = self.effect.form() { Some(kind) } else { None };
        let values = self.formulas().flat_map(Formula::kinds_as_values);
        form.map(Kind::name).into_iter().chain(values).collect()
    }

    /// This ability with all that follows from its owner's `rank` worked out, for its sentence.
    pub(super) fn at_rank(&self, rank: Rank) -> Self {
        let mut ability = self.clone();
        let Self { amount, filters, ranking, checks, .. } = &mut ability;
        let ranking = ranking.iter_mut().map(|(figure, _)| figure);
        let checks = checks.iter_mut().map(|check| &mut check.formula);
        for formula in checks.chain(filters).chain(ranking).chain([amount]) {
            *formula = formula.at_rank(rank);
        }
        ability
    }

    pub(crate) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.checks.iter().map(|check| &check.formula).chain(self.formulas_of_targets())
    }

    /// Every value that the ability reads, watches or changes.
    pub(crate) fn values(&self) -> impl Iterator<Item = Value> {
        let read = self.formulas().flat_map(Formula::values);
        read.chain(self.watched_value()).chain(self.effect.value())
    }

    /// The value whose changes set the ability off, if that is the trigger.
    pub(crate) fn watched_value(&self) -> Option<Value> {
        if let Trigger::Changes(value) = self.when { Some(value) } else { None }
    }

    /// Whether anything but the events of its own mole may set the ability off.
    pub(crate) fn watches(&self) -> bool {
        self.of != Target::Itself || self.works_hidden || self.when.is_about_the_game()
    }
}
