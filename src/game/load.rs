//! A ceiling on what one turn of a game can set off, so that no file can hang it.

use std::{collections::BTreeMap, iter::Sum, ops::Add};

use super::{RunDefinition, definition::Definition, limits::TURN_LOAD};
use crate::{
    Kind,
    model::abilities::{Abilities, Ability, Effect, Form, Target},
};

/// How many looks at a mole, or parts of a formula, take as long as one effect.
const LOOKS_AN_EFFECT: u64 = 50;

/// How many looks it takes to follow `copies` from one mole to the next.
const LOOKS_A_COPY: u64 = 4;
/// A formula with this many steps is too heavy on its own.
const MOST_STEPS: u64 = 2 * TURN_LOAD * LOOKS_AN_EFFECT;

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

fn check(load: u64, subject: &str, fewer: &str) -> Result<(), String> {
    match load {
        ..=TURN_LOAD => Ok(()),
        load => Err(format!(
            "{subject} set off {load} effects, and the limit is {TURN_LOAD}: use fewer {fewer}, or \
             fewer abilities that watch or act on all the others"
        )),
    }
}

impl RunDefinition {
    /// Refuses a run whose ring could grow too heavy.
    pub fn check_load(&self) -> Result<(), String> {
        let load =
            self.base.load(Some(Growth { run: self, offers: self.rules.most_offers_taken() }));
        check(load, "as the ring of this run changes, one turn could come to", "moles or rounds")
    }

    /// Whether no number of offers could make the ring too heavy.
    pub(super) fn allows_any_ring(&self) -> bool {
        self.base.load(Some(Growth { run: self, offers: usize::MAX })) <= TURN_LOAD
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

impl Definition {
    pub fn check_load(&self) -> Result<(), String> {
        check(self.load(None), "one turn of this game could", "moles")
    }

    /// The most effects that one turn can set off, with the looks counted as effects too.
    fn load(&self, growth: Option<Growth>) -> u64 {
        let holes = growth.map_or(self.holes(), |growth| growth.run.most_holes());
        let added = |copies, places, load_of: &dyn Fn(&str) -> Option<Load>| {
            growth.map_or(Load::default(), |growth| growth.heaviest(copies, places, load_of))
        };
        let answers_changes = self.abilities().any(|ability| ability.watched_value().is_some());
        let of = |abilities: &[Ability]| -> Load {
            abilities.iter().map(|one| Load::of(one, holes, answers_changes)).sum()
        };
        // Within one turn, a mole may be each of the kinds that it can turn into.
        let of_kind = |kind| self.forms_of(kind).map(|form| of(Abilities::of(form))).sum::<Load>();
        let changes_others = |ability: &Ability| match ability.effect.form() {
            Some(Form::Kind(_)) => ability.to != Target::Itself,
            form => form.is_some(),
        };
        let of_name = |name: &str| Some(of_kind(&self.kinds.get(name)?.kind));
        // One mole of each kind that the ring can hold at a time.
        let at_first = self.kinds_at_first().map(|kind| of(Abilities::of(kind))).sum::<Load>();
        let every_kind = at_first + added(1, holes, &of_name);
        // A mole that copies may have each of those kinds' abilities too, and has to search for them.
        let search = LOOKS_A_COPY * holes as u64;
        let copied = every_kind
            + match self.abilities().any(Ability::watches) {
                true => Load { watching: search, ..Load::default() },
                false => Load { answering: search, ..Load::default() },
            };
        let copied_by = |kinds: &mut dyn Iterator<Item = &Kind>| {
            kinds.filter_map(Kind::copies).next().map_or(Load::default(), |_| copied)
        };
        // If moles can turn other moles into new kinds, then any mole may be every kind in one turn.
        let moles = if self.abilities().any(changes_others) {
            (every_kind + copied_by(&mut self.kinds_in_play())).times(holes)
        } else {
            let of_mole = |kind| of_kind(kind) + copied_by(&mut self.forms_of(kind));
            let at_first = self.roster().map(|(kind, count)| of_mole(kind).times(count));
            at_first.sum::<Load>()
                + added(self.holes(), holes, &|name| Some(of_mole(&self.kinds.get(name)?.kind)))
        };
        let perks = self.perks.iter().map(|entry| (entry.perk.name(), of(entry.perk.abilities())));
        let perks: BTreeMap<_, _> = perks.collect();
        let is_fixed = |name: &str| growth.is_none_or(|growth| !growth.run.is_newcomer(name));
        let always_on = perks.iter().filter(|(name, _)| is_fixed(name)).map(|(_, &one)| one);
        let shop =
            growth.and_then(|growth| growth.run.rules.shop.as_ref().zip(Some(&growth.run.rules)));
        let slots =
            shop.map_or(usize::MAX, |(shop, rules)| shop.perk_slots.max(rules.bench.with.len()));
        let all = moles + always_on.sum() + added(1, slots, &|name| perks.get(name).copied());
        // Besides what effects set off, each mole has a few happenings in any turn.
        let happenings = all.happenings + 3 * holes as u64;
        let looks =
            happenings.saturating_mul(all.watching + all.answering).saturating_add(all.looks);
        all.effects.saturating_add(looks / LOOKS_AN_EFFECT)
    }
}

impl Load {
    fn of(ability: &Ability, holes: usize, answers_changes: bool) -> Self {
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
            let sets_off_more = ability.effect.sets_off_more() || answers_changes;
            (load.effects, load.looks) = (firings * targets, (firings * looks).min(MOST_STEPS));
            load.happenings = if sets_off_more { load.effects } else { 0 };
        }
        *if ability.watches() { &mut load.watching } else { &mut load.answering } = each_time;
        load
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
        Self {
            effects: self.effects + other.effects,
            happenings: self.happenings + other.happenings,
            watching: self.watching + other.watching,
            answering: self.answering + other.answering,
            looks: self.looks + other.looks,
        }
    }
}
