//! How a game came out: its rank among others, and its medal.

use std::{cmp::Reverse, fmt};

use super::{definition::Definition, end::End};
use crate::{Board, Progress};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameResult {
    pub points: i64,
    pub turns: u64,
    pub knockouts: u64,
    /// Whether the target has been reached, if there is one.
    pub won: Option<bool>,
    /// The rounds that were cleared, if this is the result of a whole run.
    pub rounds: Option<usize>,
}

impl GameResult {
    /// The result of a game with that `end`, whose `board` is between two turns.
    pub fn of(board: &Board, end: Option<End>) -> Self {
        let result = Self::with_target(board);
        Self { won: result.won.filter(|_| end.is_some_and(|end| end.target.is_some())), ..result }
    }

    /// The result of a game that is known to have a target.
    pub fn with_target(board: &Board) -> Self {
        Self {
            points: board.points,
            turns: board.turns_played(),
            knockouts: board.knockouts(),
            won: board.progress.map(|progress| progress.done >= progress.target),
            rounds: None,
        }
    }

    /// A key by which the better result sorts first: wins, then most rounds, then fewest turns, then most points.
    pub fn rank(self) -> impl Ord + use<> {
        (self.won == Some(false), Reverse(self.rounds), self.turns, Reverse(self.points))
    }

    /// What medals measure, so that more is better. A lost game has nothing to measure.
    pub fn merit(self) -> Option<i64> {
        match self.won {
            None => Some(self.points),
            Some(won) => won.then(|| -self.turns.cast_signed()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// What bronze, silver and gold take: points or, with a target, turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Medals(pub [i64; 3]);

impl Medals {
    pub fn each(self) -> impl DoubleEndedIterator<Item = (Medal, i64)> {
        [Medal::Bronze, Medal::Silver, Medal::Gold].into_iter().zip(self.0)
    }

    pub fn earned(self, result: GameResult) -> Option<Medal> {
        let merit = result.merit()?;
        let needed =
            |figure: i64| if result.won.is_some() { figure.saturating_neg() } else { figure };
        self.each().rfind(|&(_, figure)| merit >= needed(figure)).map(|(medal, _)| medal)
    }
}

impl Definition {
    /// What there is to play for on `board`: the next medal up or, with a target, the best one
    /// that there is still time for. One that is plainly out of reach is passed over.
    pub fn next_medal(&self, board: &Board) -> Option<(Medal, i64)> {
        let mut medals = self.medals?.each();
        let limit = board.turn_limit.unwrap_or(u32::MAX.into());
        match board.progress.filter(|_| self.end.target.is_some()) {
            Some(Progress { label, target, .. }) => medals.rfind(|&(_, turns)| {
                self.may_reach(board, label, target, turns.cast_unsigned().min(limit))
            }),
            None => medals
                .find(|&(_, points)| board.points < points)
                .filter(|&(_, points)| self.may_reach(board, Progress::POINTS, points, limit)),
        }
    }
}

impl fmt::Display for Medal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}"))
    }
}
