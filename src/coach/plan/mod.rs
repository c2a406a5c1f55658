//! Simple plans: an order of kinds to whack or spare, which may change once in a game.
//!
//! A plan needs no what-if, so thousands of games can be played to find a good one. That finds
//! lines that cost several times before they pay, which no run of random moves would stumble on.

mod course;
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
    course::{Course, patience},
    search::{BestPlan, appraise},
};

/// How much a plan wants a swing. The highest rank that is on offer is played.
type Rank = i8;

/// Never whacked.
const SPARED: Rank = Rank::MIN;
/// Whacked only while it is worth points. At any other rank a kind is whacked whatever it costs.
const USUAL: Rank = 0;

/// The default is greed: every kind has the usual rank.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    early: Order,
    late: Order,
    /// The last turn of the early order.
    switch: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Order {
    /// By the name of the kind. Those of the usual rank are left out.
    kinds: BTreeMap<String, Rank>,
    /// That of a swing at an empty hole, which is worth no points.
    miss: Rank,
}

impl Plan {
    pub fn choose(&self, position: &Position) -> Move {
        let order = if position.board.turn <= self.switch { &self.early } else { &self.late };
        let wanted = position.board.up().filter(|(_, mole)| !mole.is_knocked_out);
        let wanted = wanted.filter_map(|(hole, mole)| Some((order.wish(mole)?, hole)));
        let miss = (order.miss != USUAL && order.miss != SPARED).then(|| position.misses().next());
        let miss = miss.flatten().map(|hole| (Wish::new(order.miss, 0, 0, 0), hole));
        wanted.chain(miss).min().map(|(_, hole)| hole)
    }

    /// As [`Budget::play_until`].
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

/// What a plan makes of one swing. The most wanted sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Wish {
    rank: Reverse<Rank>,
    points: Reverse<i64>,
    hit_points: u32,
    turns_left: u32,
}

impl Wish {
    fn new(rank: Rank, points: i64, hit_points: u32, turns_left: u32) -> Self {
        Self { rank: Reverse(rank), points: Reverse(points), hit_points, turns_left }
    }
}

impl Order {
    fn wish(&self, mole: &MoleView) -> Option<Wish> {
        let rank = self.kinds.get(mole.kind.name()).copied().unwrap_or(USUAL);
        let is_wanted = if rank == USUAL { mole.points > 0 } else { rank != SPARED };
        is_wanted.then(|| Wish::new(rank, mole.points, mole.hit_points, mole.turns_left))
    }
}
