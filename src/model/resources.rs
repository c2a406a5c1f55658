//! The resources of a game: the state that belongs to no single mole.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use super::components::Damage;

/// Abilities can make a game at most this many times as long as its first turn limit.
const MOST_STRETCH: u64 = 10;

/// The number of the current turn, and how far it has got. The default is the start of turn 1.
#[derive(Resource, Clone, Copy, Debug)]
pub struct Turn {
    pub(super) number: u64,
    pub(super) part: TurnPart,
    pub(super) limit: Option<TurnLimit>,
}

/// The last turn of a game: as its end condition set it at first, and as abilities have moved it
/// since.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct TurnLimit {
    pub at_first: u64,
    pub now: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TurnPart {
    BeforeSwing,
    Swing,
    Finish,
}

impl Default for Turn {
    fn default() -> Self {
        Self { number: 1, part: TurnPart::BeforeSwing, limit: None }
    }
}

impl Turn {
    /// Turns count from 1.
    pub fn get(&self) -> u64 {
        self.number
    }

    /// The first turn in which a mole that pops up now can be swung at.
    pub fn of_next_swing(&self) -> u64 {
        self.number + u64::from(self.part != TurnPart::BeforeSwing)
    }

    /// Whether the turn is finishing: moles affect each other, or their timers run.
    pub fn is_finishing(&self) -> bool {
        self.part == TurnPart::Finish
    }

    /// How many turns come after this one. A game with no limit has `u64::MAX`.
    pub(super) fn still_to_go(&self) -> u64 {
        self.limit.map_or(u64::MAX, |limit| limit.now.saturating_sub(self.number))
    }

    pub(super) fn set_to_go(&mut self, turns: u64) {
        if let Some(limit) = &mut self.limit {
            let most = limit.at_first.saturating_mul(MOST_STRETCH);
            limit.now = self.number.saturating_add(turns).min(most);
        }
    }

    /// The turn number to give an end condition, which knows only its own limit. Turns that
    /// abilities have added are left out of the count, and turns that they have taken away count as
    /// played.
    pub(super) fn for_the_end(&self) -> u64 {
        let added = self.limit.map_or(0, |limit| limit.now.wrapping_sub(limit.at_first));
        self.number.saturating_sub_signed(added.cast_signed())
    }
}

/// The player's points.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Score(pub(super) i64);

impl Score {
    /// The points so far.
    pub fn get(&self) -> i64 {
        self.0
    }

    /// Gives or takes points, stopping at the ends of `i64`.
    pub fn add(&mut self, points: i64) {
        self.0 = self.0.saturating_add(points);
    }
}

/// The damage of a swing or a blast. The default is 1.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hammer {
    now: Damage,
    /// The damage that the hammer will do from the next turn on.
    pub(super) next: Damage,
}

impl Default for Hammer {
    fn default() -> Self {
        Self::new(Damage(1))
    }
}

impl Hammer {
    /// A hammer that does `damage`.
    pub fn new(damage: Damage) -> Self {
        Self { now: damage, next: damage }
    }

    /// The damage that the hammer does now.
    pub fn damage(&self) -> Damage {
        self.now
    }

    /// Changes the hammer's damage, from the next hit on.
    pub fn set(&mut self, damage: Damage) {
        *self = Self::new(damage);
    }
}

/// The player's move in this turn. A hook on [`Verb::Swing`](crate::ecs::Verb::Swing) may change it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swing {
    /// The hole where the hammer comes down. A number past the last hole wraps around the ring.
    /// This is `None` before the move, and for a wait.
    pub hole: Option<usize>,
}

/// The knockouts so far.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(super) struct KnockoutCount {
    pub in_game: u64,
    pub in_turn: u64,
    /// The turns in a row, before this one, that had a knockout.
    pub streak: u64,
}

/// What is added to the number of moles that the plan draws next.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(super) struct ExtraPopUps(pub i64);

/// The holes in which nobody pops up, each with the turns after this one for which it stays closed.
#[derive(Resource, Clone, Debug, Default, Hash)]
pub(super) struct ClosedHoles(BTreeMap<usize, u32>);

impl ClosedHoles {
    /// Whether `hole` is closed in this turn.
    pub fn has(&self, hole: usize) -> bool {
        self.0.contains_key(&hole)
    }

    /// The turns after this one for which `hole` stays closed.
    pub fn turns(&self, hole: usize) -> u32 {
        self.0.get(&hole).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, u32)> {
        self.0.iter().map(|(&hole, &turns)| (hole, turns))
    }

    /// Closes `hole` now and for `turns` more turns. With 0 turns, it opens the hole at once.
    pub fn close(&mut self, hole: usize, turns: u32) {
        match turns {
            0 => self.0.remove(&hole),
            _ => self.0.insert(hole, turns),
        };
    }

    /// A new turn starts, in which the holes that have no turns left are open again.
    pub fn count_down(&mut self) {
        self.0.retain(|_, turns| turns.checked_sub(1).inspect(|&left| *turns = left).is_some());
    }
}
