//! A ceiling on what one turn of a game can set off, so that no file can hang it.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    iter::Sum,
    ops::Add,
};

use super::{RunDefinition, definition::Definition, limits::TURN_LOAD};
use crate::{
    Kind,
    model::abilities::{Abilities, Ability, Effect, Form, Target, Value},
    text,
};

/// How many looks at a mole, or parts of a formula, take as long as one effect.
const LOOKS_AN_EFFECT: u64 = 50;

/// How many looks it takes to follow `copies` from one mole to the next.
const LOOKS_A_COPY: u64 = 4;
/// A formula with this many steps is too heavy on its own.
const MOST_STEPS: u64 = 2 * TURN_LOAD * LOOKS_AN_EFFECT;
/// The most kinds and perks that a refusal names.
const MOST_BLAMED: usize = 3;

/// What some abilities can do in a turn, at the very most.
#[derive(Clone, Copy, Default)]
struct Load {
    /// The effects, counting one for each target.
    effects: u64,
    /// How many of the effects may set further abilities off.
    happenings: u64,
    /// The looks that the watchers take at every happening.
    watching: u64,
    /// The looks that a mole takes at every happening of its own.
    answering: u64,
    /// The looks that the firings take to choose their targets and work out their amounts.
    looks: u64,
}

/// What a run can add to the moles and perks that it starts with.
#[derive(Clone, Copy)]
struct Growth<'a> {
    run: &'a RunDefinition,
    /// The most offers that the player can take.
    offers: usize,
}

/// Weighs the abilities of one game or run.
struct Scales<'a> {
    game: &'a Definition,
    growth: Option<Growth<'a>>,
    holes: usize,
    /// The values whose changes set an ability off.
    watched: BTreeSet<Value>,
    /// What it takes a copier to find the moles that it copies.
    search: Load,
    /// One mole of each kind that the ring can hold at a time.
    every_kind: Load,
}

impl RunDefinition {
    /// Refuses a run whose ring could grow too heavy.
    pub fn check_load(&self) -> Result<(), String> {
        let growth = Growth { run: self, offers: self.rules.most_offers_taken() };
        let subject = "as the ring of this run changes, one turn could come to";
        Scales::new(&self.base, Some(growth)).check(subject, "moles or rounds")
    }

    /// Whether no number of offers could make the ring too heavy.
    pub(super) fn allows_any_ring(&self) -> bool {
        let growth = Growth { run: self, offers: usize::MAX };
        Scales::new(&self.base, Some(growth)).whole_turn() <= TURN_LOAD
    }
}

impl Definition {
    pub fn check_load(&self) -> Result<(), String> {
        Scales::new(self, None).check("one turn of this game could", "moles")
    }
}

impl Growth<'_> {
    /// The most that the offers and one boss can add, with up to so many `copies` of each offer, and
    /// up to so many `places` for them. A name that `load_of` has no load for is left out.
    fn heaviest(
        self,
        copies: usize,
        places: usize,
        load_of: impl Fn(&str) -> Option<Load>,
    ) -> Load {
        let rules = &self.run.rules;
        let offers = Vec::from_iter(rules.offer_names().filter_map(&load_of));
        let bosses = Vec::from_iter(rules.bosses.iter().filter_map(|name| load_of(name)));
        Load::heaviest(&offers.repeat(copies.min(self.offers)), self.offers.min(places))
            + Load::heaviest(&bosses, rules.has_boss_rounds().into())
    }
}

impl<'a> Scales<'a> {
    fn new(game: &'a Definition, growth: Option<Growth<'a>>) -> Self {
        let holes = growth.map_or(game.holes(), |growth| growth.run.most_holes());
        let watched = game.abilities().filter_map(Ability::watched_value).collect();
        let search = LOOKS_A_COPY * holes as u64;
        let search = match game.abilities().any(Ability::watches) {
            true => Load { watching: search, ..Load::default() },
            false => Load { answering: search, ..Load::default() },
        };
        let mut scales = Self { game, growth, holes, watched, search, every_kind: Load::default() };
        let at_first: Load = game.kinds_at_first().map(|kind| scales.one_kind(kind)).sum();
        let offer = |name: &str| Some(scales.all_forms(&game.kinds.get(name)?.kind));
        scales.every_kind = at_first + scales.added(1, holes, offer);
        scales
    }

    /// Refuses a game that is too heavy. `fewer` names what the designer could do with fewer of.
    fn check(&self, subject: &str, fewer: &str) -> Result<(), String> {
        match self.whole_turn() {
            ..=TURN_LOAD => Ok(()),
            load => Err(format!(
                "{subject} set off {load} effects, and the limit is {TURN_LOAD}: use fewer {fewer}, \
                 or fewer abilities that watch or act on all the others. The most come from {}",
                self.heaviest_names().join(", ")
            )),
        }
    }

    /// The most effects that one turn can set off, with the looks counted as effects too.
    fn whole_turn(&self) -> u64 {
        (self.all_moles() + self.all_perks()).total(self.holes)
    }

    /// The few kinds and perks that weigh the most, each kind with as many moles as it can have.
    fn heaviest_names(&self) -> Vec<String> {
        let Self { game, growth, holes, .. } = *self;
        let kinds = game.kinds_in_play().map(|kind| {
            let is_on_offer = growth.is_some_and(|one| one.run.rules.offer(kind.name()).is_some());
            let moles = if is_on_offer { game.holes() } else { game.kinds[kind.name()].count };
            (kind.name(), self.one_mole(kind).times(moles.max(1)))
        });
        let perks = game.perks.iter().map(|entry| &entry.perk);
        let all = kinds.chain(perks.map(|perk| (perk.name(), self.abilities(perk.abilities()))));
        let mut all = Vec::from_iter(all.map(|(name, load)| (Reverse(load.total(holes)), name)));
        all.retain(|&(Reverse(load), _)| load > 0);
        all.sort_unstable();
        all.iter().take(MOST_BLAMED).map(|(_, name)| text::quoted(name).to_string()).collect()
    }

    /// Each of three ways to reckon gives a ceiling, so the least of them is one too.
    fn all_moles(&self) -> Load {
        let Self { game, holes, .. } = *self;
        let as_every_kind = (self.every_kind + self.copied_by(game.kinds_in_play())).times(holes);
        let as_their_own_kinds = self.kinds_of_any_mole().map_or(as_every_kind, |names| {
            let of_name = |name: &str| Some(self.one_mole(&game.kinds.get(name)?.kind));
            let at_first = game.roster().map(|(kind, count)| self.one_mole(kind).times(count));
            at_first.sum::<Load>()
                + self.added(game.holes(), holes, of_name)
                + names.into_iter().filter_map(of_name).sum::<Load>().times(holes)
        });
        let in_a_turn = as_every_kind.least(as_their_own_kinds);
        let Load { watching, answering, .. } = self.one_mole_at_a_time().times(holes);
        in_a_turn.least(Load { watching, answering, ..in_a_turn })
    }

    fn all_perks(&self) -> Load {
        let perks = self.game.perks.iter().map(|entry| &entry.perk);
        let perks: BTreeMap<_, _> =
            perks.map(|perk| (perk.name(), self.abilities(perk.abilities()))).collect();
        let is_fixed = |name: &str| self.growth.is_none_or(|growth| !growth.run.is_newcomer(name));
        let always_on = perks.iter().filter(|(name, _)| is_fixed(name)).map(|(_, &one)| one);
        let slots = self.growth.and_then(|Growth { run, .. }| {
            Some(run.rules.shop.as_ref()?.perk_slots.max(run.rules.bench.with.len()))
        });
        let offer = |name: &str| perks.get(name).copied();
        always_on.sum::<Load>() + self.added(1, slots.unwrap_or(usize::MAX), offer)
    }

    /// The names of the kinds that a mole of any kind may be turned into, or `None` if that may be
    /// every kind.
    fn kinds_of_any_mole(&self) -> Option<BTreeSet<&'a str>> {
        let forms = || self.game.abilities().filter_map(|one| Some((one.effect.form()?, one.to)));
        if forms().all(|form| matches!(form, (Form::Kind(_), Target::Itself))) {
            return Some(BTreeSet::new());
        }
        let name = |(form, _)| if let Form::Kind(kind) = form { Some(kind.name()) } else { None };
        forms().map(name).collect()
    }

    /// The most that one mole has at any one happening. It is of a single kind then. If that kind
    /// copies, the mole also has the abilities of a row of copiers, and of the mole at the row's end.
    fn one_mole_at_a_time(&self) -> Load {
        let (copiers, others): (Vec<_>, Vec<_>) =
            self.game.kinds_in_play().partition(|kind| kind.copies().is_some());
        let [copiers, others] =
            [copiers, others].map(|kinds| Vec::from_iter(kinds.iter().map(|k| self.one_kind(k))));
        let search = if copiers.is_empty() { Load::default() } else { self.search };
        let row = copiers.iter().copied().sum::<Load>() + Load::heaviest(&others, 1);
        Load::heaviest(&copiers, 1) + search + row
    }

    /// What a mole of `kind` can do in a turn, with all that it may copy.
    fn one_mole(&self, kind: &'a Kind) -> Load {
        self.all_forms(kind) + self.copied_by(self.game.forms_of(kind))
    }

    /// If any of `kinds` copies, its mole may have the abilities of every kind within one turn.
    fn copied_by(&self, mut kinds: impl Iterator<Item = &'a Kind>) -> Load {
        kinds.find_map(Kind::copies).map_or(Load::default(), |_| self.every_kind + self.search)
    }

    /// Within one turn, a mole may be each of the kinds that it can turn into.
    fn all_forms(&self, kind: &'a Kind) -> Load {
        self.game.forms_of(kind).map(|form| self.one_kind(form)).sum()
    }

    fn one_kind(&self, kind: &Kind) -> Load {
        self.abilities(Abilities::of(kind))
    }

    fn abilities(&self, abilities: &[Ability]) -> Load {
        abilities.iter().map(|one| Load::of(one, self.holes, &self.watched)).sum()
    }

    /// See [`Growth::heaviest`]. Nothing is added to a single game.
    fn added(&self, copies: usize, places: usize, load_of: impl Fn(&str) -> Option<Load>) -> Load {
        self.growth.map_or(Load::default(), |growth| growth.heaviest(copies, places, load_of))
    }
}

impl Load {
    fn of(ability: &Ability, holes: usize, watched: &BTreeSet<Value>) -> Self {
        // Formulas within formulas can have any number of steps, and the sums here must not overflow.
        let size = |formula: &crate::abilities::Formula| formula.most_steps(holes).min(MOST_STEPS);
        let candidates = ability.to.most_moles(holes);
        let targets =
            if ability.picks() { candidates.min(ability.count) } else { candidates } as u64;
        let looks = candidates as u64 * ability.formulas_of_targets().map(size).sum::<u64>();
        let mut each_time =
            1 + ability.checks.iter().map(|check| size(&check.formula)).sum::<u64>();

        let mut load = Self::default();
        if ability.effect.acts_on_the_hit() {
            // Such an ability fires on every hit, and a deflected hit is a happening of its own.
            let passed_on =
                if matches!(ability.effect, Effect::Deflect) { targets * targets } else { 1 };
            each_time += looks
                + LOOKS_AN_EFFECT * passed_on * u64::from(!matches!(ability.effect, Effect::Block));
        } else {
            let firings = ability.of.most_moles(holes) as u64;
            let is_watched = match &ability.effect {
                Effect::Bonus(_) => watched.contains(&Value::Points),
                effect => effect.value().map_or(!watched.is_empty(), |one| watched.contains(&one)),
            };
            let sets_off_more = ability.effect.sets_off_more() || is_watched;
            (load.effects, load.looks) = (firings * targets, (firings * looks).min(MOST_STEPS));
            load.happenings = if sets_off_more { load.effects } else { 0 };
        }
        *if ability.watches() { &mut load.watching } else { &mut load.answering } = each_time;
        load
    }

    /// The effects on a ring of `holes`, with the looks counted as effects too.
    fn total(self, holes: usize) -> u64 {
        // Besides what effects set off, each mole has a few happenings in any turn.
        let happenings = self.happenings + 3 * holes as u64;
        let looks =
            happenings.saturating_mul(self.watching + self.answering).saturating_add(self.looks);
        self.effects.saturating_add(looks / LOOKS_AN_EFFECT)
    }

    /// The lesser of two loads, in each respect.
    fn least(self, other: Self) -> Self {
        self.combine(other, u64::min)
    }

    fn combine(self, other: Self, join: fn(u64, u64) -> u64) -> Self {
        Self {
            effects: join(self.effects, other.effects),
            happenings: join(self.happenings, other.happenings),
            watching: join(self.watching, other.watching),
            answering: join(self.answering, other.answering),
            looks: join(self.looks, other.looks),
        }
    }

    /// No `count` of `loads` add up to more than this, in any respect.
    fn heaviest(loads: &[Self], count: usize) -> Self {
        let most = |part: fn(&Self) -> u64| {
            let mut parts = Vec::from_iter(loads.iter().map(part));
            parts.sort_unstable();
            parts.iter().rev().take(count).sum()
        };
        Self {
            effects: most(|load| load.effects),
            happenings: most(|load| load.happenings),
            watching: most(|load| load.watching),
            answering: most(|load| load.answering),
            looks: most(|load| load.looks),
        }
    }

    /// The load of that many moles. A happening is about only one of them, so `answering` stays.
    fn times(self, moles: usize) -> Self {
        let [effects, happenings, watching, looks] =
            [self.effects, self.happenings, self.watching, self.looks]
                .map(|one| one * moles as u64);
        Self { effects, happenings, watching, looks, answering: self.answering }
    }
}

impl Sum for Load {
    fn sum<I: Iterator<Item = Self>>(loads: I) -> Self {
        loads.fold(Self::default(), Self::add)
    }
}

impl Add for Load {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u64::saturating_add)
    }
}
