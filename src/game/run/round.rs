//! Making an ordinary game of what a player has built.

use std::collections::{BTreeMap, BTreeSet};

use super::Piece;
use crate::{
    ModelError, WhacAMoleModel,
    abilities::{Ability, Counter},
    game::{Definition, End, EndTarget, Game, Seed, definition::named_in},
};

/// What a player takes from one round into the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kit {
    /// The count of each kind that has any moles.
    pub moles: BTreeMap<String, usize>,
    pub perks: BTreeSet<String>,
    /// The kept counters that have been in a round.
    pub counters: BTreeMap<String, i64>,
    pub carried_turns: u32,
}

/// One round of a run. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Round {
    /// From 1.
    pub number: usize,
    /// How many the run has.
    pub rounds: usize,
    pub goal: u32,
    /// The turn limit, of which `carried_turns` were left over from the round before.
    pub turns: u32,
    pub carried_turns: u32,
    pub boss: Option<Piece>,
    pub game: Game,
    /// That of its own dice.
    pub seed: Seed,
    /// The run that it is a part of.
    pub whole: Game,
}

impl Round {
    pub fn start(&self) -> Result<WhacAMoleModel, ModelError> {
        self.game.start(self.seed.rng())
    }

    pub fn definition(&self) -> &Definition {
        self.game.definition().expect("a round is made from a definition")
    }
}

impl Kit {
    pub fn add(&mut self, piece: &Piece) {
        match piece {
            Piece::Kind(kind) => *self.moles.entry(kind.name().into()).or_default() += 1,
            Piece::Perk(perk) => _ = self.perks.insert(perk.name().into()),
        }
    }

    pub fn remove_mole(&mut self, kind: &str) {
        self.moles.entry(kind.into()).and_modify(|count| *count -= 1);
        self.moles.retain(|_, count| *count > 0);
    }

    /// The game that has just these moles and perks of `run`, and only the counters that they use.
    pub fn game(&self, run: &Definition, goal: u32, turns: u32) -> Definition {
        let end = End { turns: Some(turns), target: Some(EndTarget::Goal(goal)) };
        let mut game = Definition { end, run: None, counters: Vec::new(), ..run.clone() };
        game.perks.retain(|entry| self.perks.contains(entry.perk.name()));
        for (name, entry) in &mut game.kinds {
            entry.count = self.moles.get(name).copied().unwrap_or(0);
        }
        let needed = game.reached(named_in).map(|entry| entry.kind.name().to_owned());
        let needed: BTreeSet<_> = needed.collect();
        game.kinds.retain(|name, _| needed.contains(name));

        let values = game.abilities().flat_map(Ability::values);
        let used: BTreeSet<Counter> = values.filter_map(|value| value.counter().copied()).collect();
        let opening = |one: Counter| (one, *self.counters.get(one.name()).unwrap_or(&one.start));
        Definition { openings: Some(used.into_iter().map(opening).collect()), ..game }
    }
}
