//! How a game ends, and what that makes the player's aim.

use std::fmt;

use serde_json::{Map, Value};

use crate::{
    GameOverCondition, GoalPoints, MoleInfo, Progress, SimpleGameOverCondition, ThreeNPlusOne,
    model::rules::condition::Knockouts, text::count,
};

/// A turn limit, a target or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub turns: Option<u32>,
    pub target: Option<EndTarget>,
}

/// What has to be reached to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndTarget {
    Goal(i64),
    Knockouts(u32),
    ThreeNPlusOne,
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    /// A game with no target is played for the most points.
    Points,
    /// A race has a target and no turn limit, and is played for the fewest turns.
    Turns,
    /// A game with a target and a turn limit is played for the best chance to win.
    Wins,
}

impl End {
    /// Returns `None` if there is neither a turn limit nor a target.
    pub fn new(turns: Option<u32>, target: Option<EndTarget>) -> Option<Self> {
        (turns.is_some() || target.is_some()).then_some(Self { turns, target })
    }

    pub fn unit(self) -> Unit {
        match (self.turns, self.target) {
            (_, None) => Unit::Points,
            (None, Some(_)) => Unit::Turns,
            (Some(_), Some(_)) => Unit::Wins,
        }
    }

    pub(super) fn to_json(self) -> Value {
        let target = self.target.map(|target| match target {
            EndTarget::Goal(points) => ("goal", points.into()),
            EndTarget::Knockouts(knockouts) => ("knockouts", knockouts.into()),
            EndTarget::ThreeNPlusOne => ("three_n_plus_one", true.into()),
        });
        let entries = self.turns.map(|turns| ("turns", turns.into())).into_iter().chain(target);
        Map::from_iter(entries.map(|(key, value)| (key.into(), value))).into()
    }

    fn limit(self) -> Option<SimpleGameOverCondition> {
        self.turns.map(|turns| SimpleGameOverCondition::new(turns.into()))
    }
}

impl EndTarget {
    fn ask<T>(self, question: impl FnOnce(&dyn GameOverCondition) -> T) -> T {
        match self {
            Self::Goal(points) => question(&GoalPoints(points)),
            Self::Knockouts(knockouts) => question(&Knockouts(knockouts.into())),
            Self::ThreeNPlusOne => question(&ThreeNPlusOne),
        }
    }
}

impl GameOverCondition for End {
    fn is_game_over(&self, moles: &[MoleInfo], turn: u64, points: i64) -> bool {
        let is_over = |end: &dyn GameOverCondition| end.is_game_over(moles, turn, points);
        self.limit().is_some_and(|limit| is_over(&limit))
            || self.target.is_some_and(|target| target.ask(is_over))
    }

    fn progress(&self, moles: &[MoleInfo], turn: u64, points: i64) -> Option<Progress> {
        let progress = |end: &dyn GameOverCondition| end.progress(moles, turn, points);
        self.target.map_or_else(|| progress(&self.limit()?), |target| target.ask(progress))
    }

    fn turn_limit(&self) -> Option<u64> {
        self.turns.map(u64::from)
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let target = self.target.map(|target| match target {
            EndTarget::Goal(points) => format!("goal {points}"),
            EndTarget::Knockouts(knockouts) => count(knockouts, "knockout"),
            EndTarget::ThreeNPlusOne => "3n+1".into(),
        });
        let parts = target.into_iter().chain(self.turns.map(|turns| count(turns, "turn")));
        f.pad(&parts.collect::<Vec<_>>().join(" in "))
    }
}
