//! The `[run]` table of a file.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    Kind,
    abilities::{Abilities, Perk},
    game::{Definition, MOLES, definition::becomes},
};

/// A boss joins each round whose number is a multiple of this.
pub const BOSS_EVERY: usize = 3;

#[derive(Clone, Debug)]
pub struct RunRules {
    /// The points that win each round.
    pub goals: Vec<u32>,
    /// Both lists have names of kinds and of perks.
    pub offers: Vec<String>,
    pub bosses: Vec<String>,
    /// The most spare turns that a round hands on to the next.
    pub carry_turns: u32,
    /// The counters that go on from round to round.
    pub kept: BTreeSet<String>,
    /// Where its file has the table.
    pub line: Option<usize>,
}

/// What an offer or a boss is.
#[derive(Clone, Debug)]
pub enum Piece {
    Kind(Kind),
    Perk(Perk),
}

impl RunRules {
    /// The kinds and perks that are no part of a round until they are taken, or come as its boss.
    pub fn newcomers(&self) -> impl Iterator<Item = &str> {
        self.offers.iter().chain(&self.bosses).map(String::as_str)
    }

    /// The most offers that one run can take.
    pub fn choices(&self) -> usize {
        self.goals.len() - 1
    }

    pub fn has_boss_rounds(&self) -> bool {
        !self.bosses.is_empty() && self.goals.len() >= BOSS_EVERY
    }

    pub fn to_json(&self) -> Value {
        let Self { goals, offers, bosses, carry_turns, .. } = self;
        json!({ "goals": goals, "offers": offers, "bosses": bosses, "carry_turns": carry_turns })
    }
}

impl Definition {
    /// The offer or the boss of that name.
    pub fn piece(&self, name: &str) -> Piece {
        match self.perks.iter().find(|entry| entry.perk.name() == name) {
            Some(entry) => Piece::Perk(entry.perk.clone()),
            None => Piece::Kind(self.kinds[name].kind.clone()),
        }
    }

    /// The kinds that `piece` turns moles into, and that a player meets in no other way.
    pub fn strangers_made_by<'a>(&'a self, piece: &'a Piece) -> impl Iterator<Item = &'a Kind> {
        let abilities = match piece {
            Piece::Kind(kind) => Vec::from_iter(Abilities::of(kind)),
            Piece::Perk(perk) => Vec::from_iter(perk.abilities()),
        };
        let names = BTreeSet::from_iter(abilities.into_iter().flat_map(becomes));
        let entries = names.into_iter().filter(|name| !self.is_newcomer(name));
        let entries = entries.filter_map(|name| self.kinds.get(name));
        entries.filter(|entry| entry.count == 0).map(|entry| &entry.kind)
    }

    /// Whether `name` is one of the [newcomers](RunRules::newcomers) of a run.
    pub fn is_newcomer(&self, name: &str) -> bool {
        self.run.iter().flat_map(RunRules::newcomers).any(|newcomer| newcomer == name)
    }

    /// The holes of the largest ring, which in a run is one that a boss has joined.
    pub fn most_holes(&self) -> usize {
        let run = self.run.iter().filter(|run| run.has_boss_rounds());
        let needs_a_hole =
            run.flat_map(|run| &run.bosses).any(|boss| self.kinds.contains_key(boss));
        self.holes() + usize::from(needs_a_hole)
    }

    /// Refuses a run whose rounds would not be games. Any other game passes.
    pub fn check_run(&self) -> Result<(), String> {
        if self.run.is_none() {
            Ok(())
        } else if self.end.target.is_some() {
            Err("a run's rounds have their targets in `goals`: end by turns alone".into())
        } else if !MOLES.contains(&self.most_holes()) {
            let most = MOLES.end();
            Err(format!("a ring has at most {most} holes, and a boss needs one: remove a mole"))
        } else {
            Ok(())
        }
    }
}

impl Piece {
    pub fn name(&self) -> &str {
        match self {
            Self::Kind(kind) => kind.name(),
            Self::Perk(perk) => perk.name(),
        }
    }
}

impl std::fmt::Display for Piece {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Kind(kind) => kind.fmt(f),
            Self::Perk(perk) => perk.fmt(f),
        }
    }
}
