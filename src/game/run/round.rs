//! One round of a run, and the ordinary game that is made of it.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    definition::{Piece, RunDefinition},
    kit::{Kit, OwnedMole, Seat},
};
use crate::{
    abilities::{Ability, Counter},
    game::{
        Definition, End, EndTarget, Game, Seed,
        definition::{KindEntry, Opening, PerkEntry, named_in},
    },
};

#[derive(Clone, Debug)]
pub struct Round {
    /// The round's number, from 1.
    pub number: usize,
    pub goal: i64,
    /// The turn limit, which includes the kit's carried turns.
    pub turns: u32,
    pub boss: Option<Boss>,
    /// What the player brings to the round.
    pub kit: Kit,
    /// The seed of this round's dice.
    pub seed: Seed,
    /// The run that the round is a part of.
    pub run: Arc<RunDefinition>,
}

#[derive(Clone, Debug)]
pub struct Boss {
    /// The number of the round that the boss joins.
    pub round: usize,
    pub piece: Piece,
    /// The hole that a mole digs in a ring with seats. The moles from that seat on are one hole
    /// further clockwise in its round.
    pub hole: Option<usize>,
}

impl Round {
    /// How many rounds the run has, with no encore.
    pub fn rounds(&self) -> usize {
        self.run.rules.goals.len()
    }

    pub fn is_encore(&self) -> bool {
        self.number > self.rounds()
    }

    pub fn game(&self) -> Game {
        self.definition().into()
    }

    /// Who starts in each hole, with the seat that it has come from. The boss has no seat.
    pub fn lineup(&self) -> Vec<(Option<Seat>, OwnedMole)> {
        let own = self.kit.seats().map(Some).zip(self.kit.moles.iter().cloned());
        let mut lineup = Vec::from_iter(own);
        if let Some(Boss { piece: Piece::Kind(kind), hole, .. }) = &self.boss {
            let by_name = || lineup.partition_point(|(_, mole)| *mole.kind <= *kind.name());
            lineup.insert(hole.unwrap_or_else(by_name), (None, OwnedMole::new(kind.name())));
        }
        lineup
    }

    /// The game that has just this round's moles and perks, and only the counters that they use.
    pub fn definition(&self) -> Definition {
        let base = &self.run.base;
        let moles = Vec::from_iter(self.lineup().into_iter().map(|(_, mole)| mole));
        let perks = Vec::from_iter(base.perks.iter().filter(|entry| self.has_perk(entry)).cloned());
        let named_by_perks =
            perks.iter().flat_map(|entry| entry.perk.abilities()).flat_map(named_in);

        let needed = moles.iter().map(|mole| mole.kind.as_str()).chain(named_by_perks);
        let needed = needed.chain(self.kit.remembered_kinds()).collect();
        let counted = |entry: &KindEntry| {
            let count = moles.iter().filter(|mole| mole.kind == entry.kind.name()).count();
            (entry.kind.name().to_owned(), KindEntry { count, ..entry.clone() })
        };
        let mut game = Definition {
            name: base.name.clone(),
            description: base.description.clone(),
            hammer_damage: base.hammer_damage,
            end: End { turns: Some(self.turns), target: Some(EndTarget::Goal(self.goal)) },
            end_line: None,
            medals: None,
            puzzle: None,
            pop_ups: base.pop_ups,
            start: None,
            seats: self.run.has_seats().then(|| moles.iter().map(|one| one.kind.clone()).collect()),
            kinds: base.reached_from(needed, named_in).map(counted).collect(),
            reserves: self.kit.remembered_kinds().map(String::from).collect(),
            perks,
            counters: Vec::new(),
            opening: None,
            has_old_timing: false,
        };
        let values = game.abilities().flat_map(Ability::values);
        let used: BTreeSet<Counter> = values.filter_map(|value| value.counter().copied()).collect();
        let kept = |one: Counter| {
            (one, self.kit.counters.get(one.name()).map_or(one.start, |kept| kept.number))
        };
        game.opening = Some(Opening {
            round: self.number,
            tickets: self.run.rules.shop.as_ref().map(|_| self.kit.tickets),
            counters: used.into_iter().map(kept).collect(),
            moles,
        });
        game
    }

    fn has_perk(&self, entry: &PerkEntry) -> bool {
        let name = entry.perk.name();
        self.kit.perks.iter().any(|taken| taken == name)
            || self.boss.as_ref().is_some_and(|boss| boss.piece.name() == name)
            || !self.run.is_newcomer(name)
    }
}
