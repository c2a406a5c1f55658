//! A run as data: the moles and perks that it can have, and the rules of its rounds.

use std::{collections::BTreeSet, fmt};

use serde_json::Value;

use super::{
    ladder::{Ladder, RunLabel},
    rules::RunRules,
};
use crate::{
    Kind,
    abilities::{Abilities, Ability, Perk},
    game::{Definition, MOLES, definition::find_kind, limits::SHOP_MOLES},
    text,
};

/// A run with its ring and its level chosen. A recording stores this much.
#[derive(Clone, Debug)]
pub struct RunDefinition {
    /// The first ring, the turns of a round, and every kind, perk and counter of the whole run.
    pub base: Definition,
    pub rules: RunRules,
    pub label: RunLabel,
    /// The rings and levels that its file has. A recording does not store them.
    pub ladder: Ladder,
}

/// What an offer or a boss is.
#[derive(Clone, Debug)]
pub enum Piece {
    Kind(Kind),
    Perk(Perk),
}

impl RunDefinition {
    pub fn name(&self) -> &str {
        &self.base.name
    }

    /// The kind or the perk of that name, which the run has to have.
    pub fn piece(&self, name: &str) -> Piece {
        match self.base.perks.iter().find(|entry| entry.perk.name() == name) {
            Some(entry) => Piece::Perk(entry.perk.clone()),
            None => Piece::Kind(self.kind(name).clone()),
        }
    }

    pub fn kind(&self, name: &str) -> &Kind {
        &self.base.kinds[name].kind
    }

    pub fn has_seats(&self) -> bool {
        self.base.seats.is_some()
    }

    /// The kinds that `piece` turns moles into, and that a player meets in no other way.
    pub fn strangers_made_by<'a>(&'a self, piece: &'a Piece) -> impl Iterator<Item = &'a Kind> {
        let abilities = match piece {
            Piece::Kind(kind) => Vec::from_iter(Abilities::of(kind)),
            Piece::Perk(perk) => Vec::from_iter(perk.abilities()),
        };
        let names = BTreeSet::from_iter(abilities.into_iter().flat_map(Ability::kinds_it_brings));
        let entries = names.into_iter().filter(|name| !self.is_newcomer(name));
        let entries = entries.filter_map(|name| self.base.kinds.get(name));
        entries.filter(|entry| entry.count == 0).map(|entry| &entry.kind)
    }

    /// Whether `name` is an offer or a boss.
    pub fn is_newcomer(&self, name: &str) -> bool {
        self.rules.newcomers().any(|newcomer| newcomer == name)
    }

    /// The perks that are on in every round. They take no slot, and can't be sold.
    pub fn fixed_perks(&self) -> impl Iterator<Item = &Perk> {
        let perks = self.base.perks.iter().map(|entry| &entry.perk);
        perks.filter(|perk| !self.is_newcomer(perk.name()))
    }

    /// The holes of the largest ring, which is one that a boss has joined.
    pub fn most_holes(&self) -> usize {
        let is_mole = |boss: &String| self.base.kinds.contains_key(boss);
        let needs_a_hole = self.rules.has_boss_rounds() && self.rules.bosses.iter().any(is_mole);
        self.base.holes() + usize::from(needs_a_hole)
    }

    /// Refuses a run whose rounds would not be games.
    pub fn check_rounds(&self) -> Result<(), String> {
        if self.base.end.target.is_some() {
            Err("a run's rounds have their targets in `goals`: end by turns alone".into())
        } else if !MOLES.contains(&self.most_holes()) {
            let most = MOLES.end();
            Err(format!("a ring has at most {most} holes, and a boss needs one: remove a mole"))
        } else if self.rules.shop.is_some() && self.base.holes() > SHOP_MOLES {
            Err(format!("a run with a shop has at most {SHOP_MOLES} moles: remove some"))
        } else {
            Ok(())
        }
    }

    /// Has the player start with the offers among `names`, and meet the boss among them at once.
    pub fn start_with(&mut self, names: &[String]) -> Result<(), String> {
        let known = Vec::from_iter(self.rules.newcomers().map(String::from));
        let unknown = |given| text::unknown("name", given, self.rules.newcomers());
        let found =
            names.iter().map(|given| find_kind(&known, given).ok_or_else(|| unknown(given)));
        let with = found.map(Result::<&String, _>::cloned).collect::<Result<Vec<_>, _>>()?;
        let (offers, bosses): (Vec<_>, Vec<_>) =
            with.iter().partition(|name| self.rules.offer(name).is_some());
        let (perks, moles): (Vec<_>, Vec<&String>) =
            offers.into_iter().partition(|name| self.piece(name).is_perk());
        if bosses.len() > 1 {
            Err("a round has one boss: name only one".into())
        } else if moles.len() > self.base.holes() {
            Err(format!("the ring has room for {} moles: name fewer", self.base.holes()))
        } else if BTreeSet::from_iter(&perks).len() < perks.len() {
            Err("a perk can be had only once: name each one once".into())
        } else {
            self.rules.bench.with = with;
            Ok(())
        }
    }

    /// The rules, the name and the looks, in the shape of a file.
    pub fn to_json(&self) -> Value {
        self.added_to(self.base.to_json())
    }

    /// The same text for any two runs that play alike, whatever their titles and looks.
    pub fn rules_key(&self) -> String {
        self.added_to(self.base.rules_json()).to_string()
    }

    fn added_to(&self, mut game: Value) -> Value {
        for name in &self.rules.kept {
            game["counters"][name]["keep"] = true.into();
        }
        game["run"] = self.rules.to_json();
        game
    }
}

impl Piece {
    pub fn name(&self) -> &str {
        match self {
            Self::Kind(kind) => kind.name(),
            Self::Perk(perk) => perk.name(),
        }
    }

    pub fn is_perk(&self) -> bool {
        matches!(self, Self::Perk(_))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Kind(kind) => kind.fmt(f),
            Self::Perk(perk) => perk.fmt(f),
        }
    }
}
