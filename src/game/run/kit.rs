//! What a player takes from one round of a run into the next.

use std::collections::BTreeMap;

use super::{
    definition::{Piece, RunDefinition},
    round::Round,
};
use crate::WhacAMoleModel;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kit {
    /// In the order of their seats. A ring with no seats has them in the order of their names.
    pub moles: Vec<OwnedMole>,
    /// The names of the perks that have been taken, in the order of taking.
    pub perks: Vec<String>,
    /// The game's kept counters that have been in a round.
    pub counters: BTreeMap<String, KeptValue>,
    pub carried_turns: u32,
    pub tickets: i64,
}

/// One of the player's moles.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OwnedMole {
    pub kind: String,
    pub rank: u32,
    /// The mole's kept counters that are not at their start.
    pub counters: BTreeMap<String, KeptValue>,
}

/// What a counter with `keep = true` stood at as a round ended.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeptValue {
    pub number: i64,
    /// The name of the kind that the number stands for, if the counter holds a kind.
    pub kind: Option<String>,
    /// False for a counter that its file keeps out of the player's sight.
    pub is_shown: bool,
}

/// A place in the player's ring. It is the mole's hole too, unless a boss has dug one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub usize);

impl OwnedMole {
    pub fn new(kind: &str) -> Self {
        Self { kind: kind.into(), rank: 1, counters: BTreeMap::new() }
    }
}

impl Kit {
    /// What the player has before the first round.
    pub(super) fn at_start(run: &RunDefinition) -> Self {
        let mut kit = Self {
            moles: run.base.ring().iter().map(|kind| OwnedMole::new(kind.name())).collect(),
            perks: Vec::new(),
            counters: BTreeMap::new(),
            carried_turns: 0,
            tickets: run.rules.shop.as_ref().map_or(0, |shop| shop.tickets.into()),
        };
        let mut unchanged = Vec::from_iter(kit.seats());
        for name in run.rules.bench.with.iter().filter(|name| run.rules.offer(name).is_some()) {
            if run.piece(name).is_perk() {
                kit.perks.push(name.clone());
            } else if let Some(seat) = kit.commonest(&unchanged) {
                unchanged.retain(|&other| other != seat);
                kit.moles[seat.0] = OwnedMole::new(name);
            }
        }
        kit.tidy(run);
        kit
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.moles.len()).map(Seat)
    }

    /// The first of `seats` whose kind is the commonest among them.
    fn commonest(&self, seats: &[Seat]) -> Option<Seat> {
        let kind = |seat: &Seat| &self.moles[seat.0].kind;
        let alike = |one: &&Seat| seats.iter().filter(|other| kind(other) == kind(one)).count();
        seats.iter().rev().max_by_key(alike).copied()
    }

    /// Adds a perk, or puts a new mole in `seat`.
    pub(super) fn add(&mut self, piece: &Piece, seat: Option<Seat>, run: &RunDefinition) {
        match seat {
            Some(Seat(seat)) => self.moles[seat] = OwnedMole::new(piece.name()),
            None => self.perks.push(piece.name().into()),
        }
        self.tidy(run);
    }

    /// Takes over the kept counters from `model`, on which `round` has ended.
    pub fn keep_counters(&mut self, round: &Round, model: &WhacAMoleModel) {
        let lineup = round.lineup();
        for (holder, counter, number) in model.counters() {
            let kept = match holder.map(|index| lineup[index].0) {
                _ if !round.run.rules.kept.contains(counter.name()) => continue,
                None => &mut self.counters,
                Some(Some(Seat(seat))) => &mut self.moles[seat].counters,
                // The boss leaves with its counters.
                Some(None) => continue,
            };
            if holder.is_some() && number == counter.start {
                kept.remove(counter.name());
            } else {
                let kind = model.kinds().numbered(number).map(|kind| kind.name().into());
                kept.insert(
                    counter.name().into(),
                    KeptValue { number, kind, is_shown: counter.is_shown },
                );
            }
        }
    }

    /// The names of the kinds that kept counters hold.
    pub(super) fn remembered_kinds(&self) -> impl Iterator<Item = &str> {
        let of_moles = self.moles.iter().flat_map(|mole| mole.counters.values());
        self.counters.values().chain(of_moles).filter_map(|kept| kept.kind.as_deref())
    }

    /// A game with no seats starts with its moles in the order of their names.
    fn tidy(&mut self, run: &RunDefinition) {
        if !run.has_seats() {
            self.moles.sort_by(|one, other| one.kind.cmp(&other.kind));
        }
    }
}
