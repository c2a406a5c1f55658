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
use crate::{Kind, Rank, behaviours::Rich};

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
    pub(crate) span: Span,
}

/// What the player calls one game of the model. It changes the words of a rule, and nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Span {
    #[default]
    Game,
    /// One round of a run, after which the moles start afresh.
    Round,
}

impl Span {
    pub(super) fn noun(self) -> &'static str {
        self.choose("game", "round")
    }

    /// The words for a change that lasts, to follow a verb and its object.
    pub(crate) fn for_the_rest(self) -> &'static str {
        self.choose(" for good", " for this round")
    }

    /// The words that follow a limit such as `once`.
    pub(super) fn in_the_whole(self) -> &'static str {
        self.choose("a game", "this round")
    }

    fn choose(self, of_a_game: &'static str, of_a_round: &'static str) -> &'static str {
        if self == Self::Game { of_a_game } else { of_a_round }
    }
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
            span: Span::Game,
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
        self.filters.iter().chain(ranking).chain([&self.amount]).chain(self.formula_of_the_form())
    }

    /// The formula that says which kind a target turns into, if a formula says so.
    pub(crate) fn formula_of_the_form(&self) -> Option<&Formula> {
        if let Some(Form::Numbered(formula)) = self.deed.form() { Some(formula) } else { None }
    }

    /// The names of the kinds that this ability may bring into a game: the kind that it turns moles
    /// into, and any that its formulas have as a value.
    pub(crate) fn kinds_it_brings(&self) -> Vec<&str> {
        let form = if let Some(Form::Kind(kind)) = self.deed.form() { Some(kind) } else { None };
        let values = self.formulas().flat_map(Formula::kinds_as_values);
        form.map(Kind::name).into_iter().chain(values).collect()
    }

    /// This ability with all that follows from its owner's `rank` worked out, for its sentence.
    fn at_rank(&self, rank: Rank) -> Self {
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
    /// The place of the mole whose abilities the owner has too.
    pub(super) copies: Option<Target>,
}

impl Abilities {
    /// Those of `kind`, which may be none.
    pub(crate) fn of(kind: &Kind) -> &[Ability] {
        kind.behaviour().map_or(&[], |own: &Self| &own.list)
    }

    /// The sentence of each ability, and then one for whatever is copied. A firing is credited by
    /// its index among these.
    pub(crate) fn sentences(&self) -> impl Iterator<Item = String> {
        let copies = self.copies.map(|place| {
            format!("also has the abilities of {} while both stand", place.phrase("mole", ""))
        });
        self.list.iter().map(Ability::to_string).chain(copies)
    }
}

impl FromIterator<Ability> for Abilities {
    fn from_iter<I: IntoIterator<Item = Ability>>(abilities: I) -> Self {
        let list: Arc<[_]> = abilities.into_iter().collect();
        Self { watches: list.iter().any(Ability::watches), list, copies: None }
    }
}

impl Kind {
    /// Adds an ability, after any that it has.
    #[must_use]
    pub fn with_ability(self, ability: Ability) -> Self {
        let earlier = Abilities::of(&self).to_vec();
        let kind = match ability.deed.form() {
            Some(Form::Kind(form)) => self.with_form(form.clone()),
            Some(Form::OfIt | Form::Numbered(_)) | None => self,
        };
        kind.with_abilities(earlier.into_iter().chain([ability]))
    }

    /// Replaces the kind's abilities. What it [copies](Self::copying) stays as it is.
    pub(crate) fn with_abilities(self, abilities: impl IntoIterator<Item = Ability>) -> Self {
        let copies = self.copies();
        self.with(Abilities { copies, ..Abilities::from_iter(abilities) })
    }

    /// This kind with rules that speak of a round, since nothing that they change outlasts one.
    pub(crate) fn in_a_run(&self) -> Self {
        let mut kind = self.clone();
        if let Some(&rich) = self.behaviour::<Rich>() {
            kind = kind.with(Rich { span: Span::Round, ..rich });
        }
        let reworded = |ability: &Ability| Ability { span: Span::Round, ..ability.clone() };
        match Abilities::of(self) {
            [] => kind,
            abilities => kind.with_abilities(abilities.iter().map(reworded)),
        }
    }

    /// The kind's [rules](Self::descriptions), with the numbers that they have for a mole of `rank`.
    pub fn descriptions_at(&self, rank: Rank) -> Vec<String> {
        let trained = Abilities::of(self).iter().map(|ability| ability.at_rank(rank));
        match Abilities::of(self) {
            [] => self.descriptions().collect(),
            _ => self.clone().with_abilities(trained).descriptions().collect(),
        }
    }
}
