//! A ceiling on what one turn of a game can set off, so that no file can hang it.

use std::ops::Add;

use super::{definition::Definition, limits::TURN_LOAD};
use crate::{
    Kind,
    model::abilities::{Abilities, Ability, Deed, Form, Target, Value},
};

/// How many looks at a mole, or parts of a formula, take as long as one effect.
const LOOKS_AN_EFFECT: u64 = 50;

/// What some abilities can do in a turn, at the very most.
#[derive(Clone, Copy, Default)]
struct Load {
    /// Each on one target.
    effects: u64,
    /// Those of the effects that may set further abilities off.
    happenings: u64,
    /// What is done for every happening: by those who watch it, and by the mole that it is about.
    watching: u64,
    answering: u64,
    looks: u64,
}

impl Definition {
    pub fn check_load(&self) -> Result<(), String> {
        match self.load() {
            ..=TURN_LOAD => Ok(()),
            load => Err(format!(
                "one turn of this game could set off {load} effects, and the limit is {TURN_LOAD}: \
                 use fewer moles, or fewer abilities that watch or act on all the others"
            )),
        }
    }

    fn load(&self) -> u64 {
        let holes = self.holes();
        let answers_changes = self.abilities().any(|ability| ability.watched_value().is_some());
        let of = |abilities: &[Ability]| {
            abilities
                .iter()
                .map(|one| Load::of(one, holes, answers_changes))
                .fold(Load::default(), Load::add)
        };
        let sum = |kinds: &mut dyn Iterator<Item = &Kind>| {
            kinds.map(|kind| of(Abilities::of(kind))).fold(Load::default(), Load::add)
        };
        // Within one turn, a mole may be each of the kinds that it can turn into.
        let is_catching = |ability: &Ability| match ability.deed.form() {
            Some(Form::Kind(_)) => ability.to != Target::Itself,
            form => form.is_some(),
        };
        let moles = match self.abilities().any(is_catching) {
            true => sum(&mut self.kinds_in_play()).times(holes),
            false => {
                let each =
                    self.roster().map(|(kind, count)| sum(&mut self.forms_of(kind)).times(count));
                each.fold(Load::default(), Load::add)
            }
        };
        let perks = self.perks.iter().map(|entry| of(entry.perk.abilities()));
        let all = perks.fold(moles, Load::add);
        let happenings = all.happenings + 3 * holes as u64;
        let looks =
            happenings.saturating_mul(all.watching + all.answering).saturating_add(all.looks);
        all.effects.saturating_add(looks / LOOKS_AN_EFFECT)
    }
}

impl Load {
    fn of(ability: &Ability, holes: usize, answers_changes: bool) -> Self {
        let size = |formula: &crate::abilities::Formula| formula.parts().len() as u64;
        let candidates = ability.to.most_moles(holes);
        let picks = ability.ranking.is_some() || ability.to == Target::Random;
        let targets = if picks { candidates.min(ability.count) } else { candidates } as u64;
        let looks = candidates as u64 * ability.formulas_of_targets().map(size).sum::<u64>();
        let mut each_time =
            1 + ability.checks.iter().map(|check| size(&check.formula)).sum::<u64>();

        let mut load = Self::default();
        if ability.deed.acts_on_the_hit() {
            // It fires on every hit, and a deflected hit is a happening of its own.
            let passed_on =
                if matches!(ability.deed, Deed::Deflect) { targets * targets } else { 1 };
            each_time += looks
                + LOOKS_AN_EFFECT * passed_on * u64::from(!matches!(ability.deed, Deed::Block));
        } else {
            let firings = ability.of.most_moles(holes) as u64;
            let sets_off_more = matches!(ability.deed, Deed::Hit | Deed::Hide | Deed::PopUp(_))
                || ability.deed.value().is_some_and(|value| value == Value::HitPoints)
                || answers_changes;
            (load.effects, load.looks) = (firings * targets, firings * looks);
            load.happenings = if sets_off_more { load.effects } else { 0 };
        }
        *if ability.watches() { &mut load.watching } else { &mut load.answering } = each_time;
        load
    }

    /// For that many moles. A happening is about only one of them.
    fn times(self, moles: usize) -> Self {
        let [effects, happenings, watching, looks] =
            [self.effects, self.happenings, self.watching, self.looks]
                .map(|one| one * moles as u64);
        Self { effects, happenings, watching, looks, answering: self.answering }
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
