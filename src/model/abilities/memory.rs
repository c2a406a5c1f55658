//! What abilities remember. Every mole has these components, since any mole may be acted on, and
//! they outlast a change of kind.

use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
};

use bevy_ecs::prelude::*;

use super::{
    counter::{Counter, Until},
    score_loans::ScoreLoans,
    swings::Swings,
    value::Value,
};
use crate::Kind;

/// Names one ability among all that a mole may have had, through changes of kind and by copying.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    /// The number of the kind or perk that the ability came with.
    pub source: i64,
    pub index: usize,
    /// A mole that copies another of its own kind has each ability twice.
    pub is_copied: bool,
}

impl Slot {
    pub fn new(source: &Kind, index: usize) -> Self {
        Self { source: source.number(), index, is_copied: false }
    }
}

/// How much a mole or a perk has used its abilities.
#[derive(Component, Clone, Default)]
pub struct Firings {
    /// The turn that `spent` is about.
    turn: u64,
    /// The abilities that have fired in that turn, each with the mole that it watched, in sorted order.
    spent: Vec<(Slot, Option<Entity>)>,
    /// The firings of abilities that have a limit.
    pub counts: BTreeMap<Slot, u32>,
}

impl Firings {
    pub fn spent_in(&self, turn: u64) -> &[(Slot, Option<Entity>)] {
        if self.turn == turn { &self.spent } else { &[] }
    }

    pub fn spend(&mut self, turn: u64, ability: (Slot, Option<Entity>)) {
        self.forget_before(turn);
        let place = self.spent.partition_point(|&other| other < ability);
        self.spent.insert(place, ability);
    }

    pub fn forget_before(&mut self, turn: u64) {
        if self.turn != turn {
            self.turn = turn;
            self.spent.clear();
        }
    }

    pub fn count(&self, slot: Slot) -> u32 {
        self.counts.get(&slot).copied().unwrap_or(0)
    }
}

impl Hash for Firings {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (&self.spent, &self.counts).hash(hasher);
    }
}

/// What abilities have done to a mole, beyond its core components.
#[derive(Component, Clone, Default, Hash)]
pub struct Account {
    pub ledger: Ledger,
    /// What to take off the mole's points when it hides.
    pub bonus: i64,
    pub disguise: Option<Box<Disguise>>,
    /// The mole's points, hit points and turns left, as they were when watchers last looked.
    pub seen: [Option<i64>; 3],
}

/// What abilities have done to the game as a whole, and to its holes.
#[derive(Resource, Clone, Default, Hash)]
pub struct GameAccount {
    pub ledger: Ledger,
    pub tickets: i64,
    pub score_loans: ScoreLoans,
    pub seen_score: Option<i64>,
    pub swings: Swings,
}

/// Counters, and loans: amounts that were added for some turns only. The keys have a hole's number,
/// which is 0 for anything that does not belong to a hole.
#[derive(Clone, Default, Hash)]
pub struct Ledger {
    /// Only the counters that are not at their start, so that equal positions have equal ledgers.
    pub counters: BTreeMap<(Counter, usize), i64>,
    /// The amount of each loan, by its value, its hole and the turns that it lasts after this one.
    pub loans: BTreeMap<(Value, usize, u32), i64>,
}

impl Ledger {
    pub fn get(&self, counter: Counter, hole: usize) -> i64 {
        self.counters.get(&(counter, hole)).copied().unwrap_or(counter.start)
    }

    pub fn set(&mut self, counter: Counter, hole: usize, number: i64) {
        if number == counter.start {
            self.counters.remove(&(counter, hole));
        } else {
            self.counters.insert((counter, hole), number);
        }
    }

    /// Puts the counters that last `until` this moment back to their start, and cancels their loans.
    pub fn reset(&mut self, until: Until) {
        self.counters.retain(|(counter, _), _| counter.until != Some(until));
        self.cancel_loans(|value| value.counter().is_some_and(|one| one.until == Some(until)));
    }

    pub fn cancel_loans(&mut self, is_void: impl Fn(Value) -> bool) {
        self.loans.retain(|&(value, ..), _| !is_void(value));
    }

    pub fn lent(&self, value: Value) -> i64 {
        let loans = self.loans.iter().filter(|((lent, ..), _)| *lent == value);
        loans.map(|(_, &amount)| amount).fold(0, i64::saturating_add)
    }

    /// Lets a turn pass, and returns the loans that are due: each value, hole and amount.
    pub fn collect_loans(&mut self) -> Vec<(Value, usize, i64)> {
        let mut due = Vec::new();
        for ((value, hole, turns), amount) in std::mem::take(&mut self.loans) {
            match turns.checked_sub(1) {
                Some(turns) => _ = self.loans.insert((value, hole, turns), amount),
                None => due.push((value, hole, amount)),
            }
        }
        due
    }
}

/// What a mole was before it became another kind, and will be again once it has hidden.
#[derive(Clone)]
pub struct Disguise {
    pub kind: Kind,
    /// The mole's numbers for each of [`Value::OF_A_KIND`].
    pub stats: [i64; 3],
    /// A mole that is disguised while it is hidden stays so until it has been up.
    pub has_been_up: bool,
}

impl Hash for Disguise {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.kind.name(), self.stats, self.has_been_up).hash(hasher);
    }
}
