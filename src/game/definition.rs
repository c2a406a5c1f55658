//! A game as data: its moles, its hammer, its start and its end.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

use super::{end::End, limits::MOLES, puzzle::Puzzle, result::Medals, run::OwnedMole};
use crate::{
    ChaCha8Rng, Damage, GameOverCondition, Kind, ModelError, SimpleMolePopupPlan, WhacAMoleModel,
    abilities::{Abilities, Ability, Counter, Formula, Perk},
    model::{
        components::Rank,
        engine::setup::{MoleUpAtStart, Setup},
        rules::plan::PopUps,
    },
    text,
};

/// Each behaviour of a kind by name, with the value of every parameter.
pub type BehaviourSettings = BTreeMap<String, Map<String, Value>>;

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub description: String,
    pub hammer_damage: Damage,
    pub end: End,
    /// Where its file sets the end.
    pub end_line: Option<usize>,
    /// Like names and looks, the medals and the puzzle's number are no part of the rules.
    pub medals: Option<Medals>,
    /// Set for one of the program's own puzzles.
    pub puzzle: Option<Puzzle>,
    /// How many moles pop up each turn, if the game does not use the simple plan.
    pub pop_ups: Option<PopUps>,
    /// What turn 1 shows in each hole.
    pub start: Option<Vec<Option<Placed>>>,
    /// Set if the ring is never shuffled: the kind that lives in each hole.
    pub seats: Option<Vec<String>>,
    /// Every kind that the game knows, by name, with or without moles. A ring with no seats starts in
    /// this order.
    pub kinds: BTreeMap<String, KindEntry>,
    /// The kinds that no mole is at first, and that a run may bring in: as an offer or a boss, or
    /// through a kept counter that holds a kind.
    pub reserves: Vec<String>,
    /// In the order in which they answer.
    pub perks: Vec<PerkEntry>,
    /// The counters that the file declares. A kind from the bestiary may bring more.
    pub counters: Vec<Counter>,
    /// Set for a round of a run.
    pub opening: Option<Opening>,
    /// Set for a recording that replays only under the timing of the second release. No file can ask
    /// for this, and it is not stored.
    pub has_old_timing: bool,
}

/// What a round of a run takes over from the rounds before it.
#[derive(Clone, Debug)]
pub struct Opening {
    /// The round's number, from 1.
    pub round: usize,
    /// Set in a run with a shop.
    pub tickets: Option<i64>,
    /// Every counter that the round shows, with the number that it opens at.
    pub counters: Vec<(Counter, i64)>,
    /// From hole 0 on.
    pub moles: Vec<OwnedMole>,
}

#[derive(Clone, Debug)]
pub struct PerkEntry {
    pub perk: Perk,
    pub stored_abilities: Vec<Value>,
}

#[derive(Clone, Debug)]
pub struct KindEntry {
    pub kind: Kind,
    pub settings: BehaviourSettings,
    pub stored_abilities: Vec<Value>,
    pub count: usize,
    /// Whether the game file has a table for it.
    pub is_own: bool,
}

/// A mole that is up from the start.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Placed {
    pub kind: String,
    pub hit_points: u32,
    pub turns_left: u32,
}

/// A kind's name as it is compared, in a file and in `--moles`.
pub fn kind_name(given: &str) -> String {
    given.trim().to_lowercase()
}

/// The one of `names` that is `given`, however an accent in it is typed.
///
/// A kind keeps the spelling of its own table, since the order of the ring and the checks in a
/// recording depend on that.
pub fn find_kind<'a>(
    names: impl IntoIterator<Item = &'a String>,
    given: &str,
) -> Option<&'a String> {
    let given = kind_name(given);
    // Composing letters is slow, and changes nothing in ASCII.
    let is_alike = |name: &&String| match name.is_ascii() && given.is_ascii() {
        true => **name == given,
        false => name.nfc().eq(given.nfc()),
    };
    names.into_iter().filter(is_alike).min_by_key(|&name| *name != given)
}

impl Definition {
    pub fn start(&self, rng: ChaCha8Rng) -> Result<WhacAMoleModel, ModelError> {
        self.start_with_end(self.end, rng)
    }

    /// Starts the game with another `end` than its own.
    pub fn start_with_end(
        &self,
        end: impl GameOverCondition,
        rng: ChaCha8Rng,
    ) -> Result<WhacAMoleModel, ModelError> {
        let mut setup = Setup::new(self.ring(), self.hammer_damage, end);
        setup.forms = self.kinds_in_play().cloned().collect();
        setup.perks = self.perks.iter().map(|entry| entry.perk.clone()).collect();
        setup.has_old_timing = self.has_old_timing;
        setup.has_seats = self.seats.is_some();
        if let Some(Opening { round, tickets, counters, moles }) = &self.opening {
            setup.round = (*round).try_into().unwrap_or(u32::MAX);
            setup.tickets = tickets.unwrap_or(0);
            for (index, mole) in moles.iter().enumerate() {
                setup.ranks.push(Rank(mole.rank));
                let kept = |&(counter, _): &(Counter, i64)| {
                    Some((index, counter, mole.counters.get(counter.name())?.number))
                };
                setup.mole_counters.extend(counters.iter().filter_map(kept));
            }
        }
        let at_start = || self.all_counters().into_iter().map(|one| (one, one.start)).collect();
        setup.counters = self.opening.as_ref().map_or_else(at_start, |it| it.counters.clone());
        let standing = |(hole, placed): (usize, &Option<Placed>)| {
            let &Placed { hit_points, turns_left, .. } = placed.as_ref()?;
            Some(MoleUpAtStart { hole, hit_points, turns_left })
        };
        setup.start =
            self.start.as_ref().map(|all| all.iter().enumerate().filter_map(standing).collect());
        match self.pop_ups {
            Some(plan) => WhacAMoleModel::set_up(setup, rng, plan),
            None => WhacAMoleModel::set_up(setup, rng, SimpleMolePopupPlan),
        }
    }

    /// The kind in each hole as the game starts. With no seats, the moles of `start` are in their
    /// holes, and the others in the order of their names.
    pub(super) fn ring(&self) -> Vec<Kind> {
        if let Some(seats) = &self.seats {
            return seats.iter().map(|name| self.kinds[name].kind.clone()).collect();
        }
        let start = self.start.as_deref().unwrap_or_default();
        let mut hidden = self.roster().flat_map(|(kind, count)| {
            let placed = start.iter().flatten().filter(|placed| placed.kind == kind.name());
            std::iter::repeat_n(kind, count - placed.count())
        });
        let moles = (0..self.holes()).filter_map(|hole| match start.get(hole) {
            Some(Some(placed)) => Some(&self.kinds[&placed.kind].kind),
            _ => hidden.next(),
        });
        moles.cloned().collect()
    }

    /// Each kind that is in the game, with its number of moles.
    pub fn roster(&self) -> impl Iterator<Item = (&Kind, usize)> {
        let counts = self.kinds.values().map(|entry| (&entry.kind, entry.count));
        counts.filter(|&(_, count)| count > 0)
    }

    /// Every kind that can appear: in the ring, as an offer or a boss, or by transformation.
    pub fn kinds_in_play(&self) -> impl Iterator<Item = &Kind> {
        self.reached(Ability::kinds_it_brings).map(|entry| &entry.kind)
    }

    /// The kinds in play, but for those that only come with a mole that a run adds.
    pub(super) fn kinds_at_first(&self) -> impl Iterator<Item = &Kind> {
        let roster = self.roster().map(|(kind, _)| kind.name());
        let first =
            roster.chain(self.abilities_of_perks().flat_map(Ability::kinds_it_brings)).collect();
        self.reached_from(first, Ability::kinds_it_brings).map(|entry| &entry.kind)
    }

    pub fn holes(&self) -> usize {
        self.roster().fold(0, |holes, (_, count)| holes.saturating_add(count))
    }

    /// The kinds that the file defines, and that no mole ever is.
    pub fn idle_kinds(&self) -> impl Iterator<Item = &Kind> {
        let in_play: BTreeSet<_> = self.kinds_in_play().map(Kind::name).collect();
        let own = self.kinds.values().filter(|entry| entry.is_own).map(|entry| &entry.kind);
        own.filter(move |kind| !in_play.contains(kind.name()))
    }

    /// The game as `change` leaves it. If it plays differently, it has no medals and is no puzzle.
    pub fn changed(
        &self,
        change: impl FnOnce(&mut Self) -> Result<(), String>,
    ) -> Result<Self, String> {
        let mut game = self.clone();
        change(&mut game)?;
        if game.rules_key() != self.rules_key() {
            (game.medals, game.puzzle) = (None, None);
        }
        Ok(game)
    }

    /// Replaces the moles with `seats`, which are the names of kinds that the game has.
    pub fn seat(&mut self, seats: Vec<String>) {
        for (name, entry) in &mut self.kinds {
            entry.count = seats.iter().filter(|&seated| seated == name).count();
        }
        self.seats = Some(seats);
    }

    /// Replaces the moles, and with them any start. A game with seats has them in the order given.
    pub fn set_moles(&mut self, counts: &[(String, usize)]) -> Result<(), String> {
        self.kinds.values_mut().for_each(|entry| entry.count = 0);
        self.start = None;
        self.seats.iter_mut().for_each(Vec::clear);
        counts.iter().try_for_each(|(name, count)| self.add_moles(name, *count))?;
        self.check_size()
    }

    /// Adds Simple moles, or takes away from the commonest kind, until there are `holes`.
    pub fn resize(&mut self, holes: usize) -> Result<(), String> {
        if let Some(seats) = self.seats.as_ref().filter(|seats| seats.len() > holes) {
            self.seat(seats[..holes].to_vec());
            self.start = None;
        }
        while self.holes() > holes {
            self.kinds
                .values_mut()
                .max_by_key(|entry| entry.count)
                .into_iter()
                .for_each(|e| e.count -= 1);
            self.start = None;
        }
        if self.holes() < holes {
            self.add_moles("simple", holes - self.holes())?;
            self.start = None;
        }
        self.check_size()
    }

    pub fn add_moles(&mut self, name: &str, count: usize) -> Result<(), String> {
        let known = find_kind(self.kinds.keys(), name).cloned();
        let Some(entry) = known.and_then(|known| self.kinds.get_mut(&known)) else {
            return Err(text::unknown("kind", name, self.kinds.keys().map(String::as_str)));
        };
        entry.count = entry.count.saturating_add(count);
        // More moles than this are refused anyway, and must not be spelt out first.
        let seated = std::iter::repeat_n(entry.kind.name().to_owned(), count.min(*MOLES.end()));
        self.seats.iter_mut().for_each(|seats| seats.extend(seated.clone()));
        Ok(())
    }

    pub fn check_size(&self) -> Result<(), String> {
        let (holes, least, most) = (self.holes(), MOLES.start(), MOLES.end());
        if MOLES.contains(&holes) {
            return Ok(());
        }
        Err(format!("a game has {least} to {most} moles, and this has {holes}: change the counts"))
    }

    /// A copy whose kinds share no reference count with these, for another thread to use.
    pub fn unshared(&self) -> Self {
        let mut copy = self.clone();
        for entry in copy.kinds.values_mut() {
            // Editing a shared kind copies it.
            entry.kind = entry.kind.clone().with_points(entry.kind.points());
        }
        copy
    }

    /// The abilities of the kinds in play, and of the perks.
    pub fn abilities(&self) -> impl Iterator<Item = &Ability> {
        self.kinds_in_play().flat_map(Abilities::of).chain(self.abilities_of_perks())
    }

    pub fn abilities_of_perks(&self) -> impl Iterator<Item = &Ability> {
        self.perks.iter().flat_map(|entry| entry.perk.abilities())
    }

    /// `kind`, and all that its own abilities may turn a mole into.
    pub fn forms_of<'a>(&'a self, kind: &'a Kind) -> impl Iterator<Item = &'a Kind> {
        self.reached_from(vec![kind.name()], Ability::kinds_it_brings).map(|entry| &entry.kind)
    }

    /// The kinds that have moles or that a run may add, and all that `links` leads to from their
    /// abilities and the perks'.
    pub(super) fn reached(
        &self,
        links: fn(&Ability) -> Vec<&str>,
    ) -> impl Iterator<Item = &KindEntry> {
        let reserves = self.reserves.iter().map(String::as_str);
        let roster = self.roster().map(|(kind, _)| kind.name()).chain(reserves);
        self.reached_from(roster.chain(self.abilities_of_perks().flat_map(links)).collect(), links)
    }

    /// The kinds that are `waiting`, and all that `links` leads to, in the order of their names.
    pub(super) fn reached_from<'a>(
        &'a self,
        mut waiting: Vec<&'a str>,
        links: fn(&Ability) -> Vec<&str>,
    ) -> impl Iterator<Item = &'a KindEntry> {
        let mut names = BTreeSet::new();
        while let Some(name) = waiting.pop() {
            if names.insert(name) {
                waiting.extend(Abilities::of(&self.kinds[name].kind).iter().flat_map(links));
            }
        }
        names.into_iter().map(|name| &self.kinds[name])
    }
}

/// Every kind that `ability` names. A recording has to hold them all, to be read again.
pub fn named_in(ability: &Ability) -> Vec<&str> {
    ability
        .kinds_it_brings()
        .into_iter()
        .chain(ability.formulas().flat_map(Formula::kinds))
        .collect()
}
