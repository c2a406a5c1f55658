//! Simple plans: an order of kinds to whack or spare, which may change once in a game.
//!
//! A plan needs no what-if, so thousands of games can be played to find a good one. That finds
//! lines that cost several times before they pay, which no run of random moves would stumble on.

mod horizon;
mod search;
mod variation;

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    budget::{Budget, board_work},
    position::Position,
};
use crate::{
    ModelError, MoleView, WhacAMoleModel,
    game::{Move, turn},
};
pub use {
    horizon::{Horizon, patience},
    search::BestPlan,
};

/// How much a plan wants a swing. The highest rank that is on offer is played.
type Priority = i8;

/// A kind of this rank is never whacked.
const SPARED: Priority = Priority::MIN;
/// A kind of this rank is whacked only while it is worth points. At any other rank, a kind is
/// whacked whatever that costs.
const USUAL: Priority = 0;

/// One order of kinds for the early turns, and one for the late turns. The default plan is greedy:
/// every kind has the usual rank.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    early: Order,
    late: Order,
    /// The last turn of the early order.
    switch: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Order {
    /// The rank of each kind by its name. Kinds of the usual rank are left out.
    kinds: BTreeMap<String, Priority>,
    /// The rank of a swing at an empty hole, which counts as worth no points.
    miss: Priority,
}

impl Plan {
    pub fn choose(&self, position: &Position) -> Move {
        let order = if position.board.turn <= self.switch { &self.early } else { &self.late };
        let wanted = position.board.up().filter(|(_, mole)| !mole.is_knocked_out);
        let wanted = wanted.filter_map(|(hole, mole)| Some((order.preference(mole)?, hole)));
        let miss = (order.miss != USUAL && order.miss != SPARED).then(|| position.misses().next());
        let miss = miss.flatten().map(|hole| (Preference::new(order.miss, 0, 0, 0), hole));
        wanted.chain(miss).min().map(|(_, hole)| hole)
    }

    /// Plays by this plan, as [`Budget::play_until`] does.
    pub fn play_until(
        &self,
        last_turn: u64,
        model: &mut WhacAMoleModel,
        budget: &mut Budget,
    ) -> Result<bool, ModelError> {
        let choose = |model: &_, budget: &mut Budget| {
            let position = Position::new(model, &[]);
            budget.spend(board_work(position.board.holes.len()));
            Ok(self.choose(&position))
        };
        budget.play_until(last_turn, model, choose, turn::unwatched)
    }

    /// The same plan for a game of `to` turns in place of `from`.
    pub fn stretched(&self, from: u64, to: u64) -> Self {
        Self { switch: self.switch.saturating_mul(to) / from.max(1), ..self.clone() }
    }
}

/// How much a plan wants one swing. The most wanted swing sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    rank: Reverse<Priority>,
    points: Reverse<i64>,
    hit_points: u32,
    turns_left: u32,
}

impl Preference {
    fn new(rank: Priority, points: i64, hit_points: u32, turns_left: u32) -> Self {
        Self { rank: Reverse(rank), points: Reverse(points), hit_points, turns_left }
    }
}

impl Order {
    fn preference(&self, mole: &MoleView) -> Option<Preference> {
        let rank = self.kinds.get(mole.kind.name()).copied().unwrap_or(USUAL);
        let is_wanted = if rank == USUAL { mole.points > 0 } else { rank != SPARED };
        is_wanted.then(|| Preference::new(rank, mole.points, mole.hit_points, mole.turns_left))
    }
}
