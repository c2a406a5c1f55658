//! What a player takes from one round of a run into the next.

use std::collections::BTreeMap;

use super::{
    definition::{Piece, RunDefinition},
    round::Round,
};
use crate::{Kind, WhacAMoleModel};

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

impl RunDefinition {
    /// Each mole that `--with` brings, with the seat that it takes and the kind that sat there. It
    /// takes the first seat of the commonest kind, among the seats that are not taken yet.
    pub fn benched_moles(&self) -> Vec<(&str, Seat, Kind)> {
        let ring = self.base.ring();
        let mut unchanged = Vec::from_iter(ring.iter().map(Kind::name).enumerate());
        let is_a_mole =
            |name: &&String| self.rules.offer(name).is_some() && !self.piece(name).is_perk();
        let moles = self.rules.bench.with.iter().filter(is_a_mole).map_while(|name| {
            let alike = |kind| unchanged.iter().filter(|&&(_, other)| other == kind).count();
            let &(seat, _) = unchanged.iter().rev().max_by_key(|&&(_, kind)| alike(kind))?;
            unchanged.retain(|&(other, _)| other != seat);
            Some((name.as_str(), Seat(seat), ring[seat].clone()))
        });
        moles.collect()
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
        let offers = run.rules.bench.with.iter().filter(|name| run.rules.offer(name).is_some());
        kit.perks.extend(offers.filter(|name| run.piece(name).is_perk()).cloned());
        for (name, Seat(seat), _) in run.benched_moles() {
            kit.moles[seat] = OwnedMole::new(name);
        }
        kit.tidy(run);
        kit
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.moles.len()).map(Seat)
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
