//! The most that a game's turns can still bring, so that no medal is offered that is out of reach.
//!
//! The ceiling errs upward. A game whose [`Powers`] have no known limit has no ceiling.

use super::{definition::Definition, powers::Powers};
use crate::{Board, Progress};

impl Definition {
    /// Whether it may be possible to have `wanted` by the end of `last_turn`, from `board` as it
    /// awaits a move. `label` says what is counted: points or knockouts.
    pub(super) fn may_reach(
        &self,
        board: &Board,
        label: &str,
        wanted: i64,
        last_turn: u64,
    ) -> bool {
        let turns = i128::from((last_turn + 1).saturating_sub(board.turn));
        let pace = self.kinds_in_play().try_fold((false, 0), |(has_chains, growth), kind| {
            let powers = Powers::of(kind)?;
            Some((has_chains || powers.starts_chains, powers.steady_growth?.max(growth)))
        });
        let Some((has_chains, growth_a_turn)) = pace.filter(|_| self.perks.is_empty()) else {
            return turns > 0;
        };
        let knockouts_a_turn = if has_chains { self.holes() as i128 } else { 1 };
        let ceiling = if label == Progress::POINTS {
            let worths = board.moles().map(|mole| i128::from(mole.points.max(0)));
            let worth_a_turn = if has_chains { worths.sum() } else { worths.max().unwrap_or(0) };
            let growth = knockouts_a_turn * growth_a_turn * turns * (turns + 1) / 2;
            i128::from(board.points) + turns * worth_a_turn + growth
        } else {
            i128::from(board.knockouts()) + turns * knockouts_a_turn
        };
        turns > 0 && ceiling >= wanted.into()
    }
}
