//! When a game ends.

use crate::model::observe::mole_info::MoleInfo;

/// Decides when a game is over. It is asked once at the start, and after every turn.
///
/// ```
/// use whacamole::{GameOverCondition, MoleInfo};
///
/// /// Over as soon as the player is in debt.
/// struct Bankrupt;
///
/// impl GameOverCondition for Bankrupt {
///     fn is_game_over(&self, _moles: &[MoleInfo], _current_turn: u64, points: i64) -> bool {
///         points < 0
///     }
/// }
/// ```
pub trait GameOverCondition: Send + Sync + 'static {
    /// `current_turn` is the turn that would be played next: 21 after 20 turns.
    fn is_game_over(&self, moles: &[MoleInfo], current_turn: u64, points: i64) -> bool;

    /// How near the end is, for the views to show. By default they show nothing.
    fn progress(&self, moles: &[MoleInfo], current_turn: u64, points: i64) -> Option<Progress> {
        let _ = (moles, current_turn, points);
        None
    }

    /// The number of turns after which the game ends in any case. Abilities can then add or take
    /// turns, and `current_turn` is shifted to match. By default there is no such limit.
    fn turn_limit(&self) -> Option<u64> {
        None
    }
}

/// A condition that is chosen at run time.
impl GameOverCondition for Box<dyn GameOverCondition> {
    fn is_game_over(&self, moles: &[MoleInfo], current_turn: u64, points: i64) -> bool {
        self.as_ref().is_game_over(moles, current_turn, points)
    }

    fn progress(&self, moles: &[MoleInfo], current_turn: u64, points: i64) -> Option<Progress> {
        self.as_ref().progress(moles, current_turn, points)
    }

    fn turn_limit(&self) -> Option<u64> {
        self.as_ref().turn_limit()
    }
}

/// How near a game is to its end, such as `Knockouts 7/22`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is counted.
    pub label: &'static str,
    /// The count so far.
    pub done: i64,
    /// The count that ends the game.
    pub target: i64,
}

impl Progress {
    /// The label of a count of turns, which the views merge with their own.
    pub const TURN: &'static str = "Turn";
    /// The label of a count of points, which the views merge with their own.
    pub const POINTS: &'static str = "Points";

    /// `done` out of `target` of whatever `label` names.
    pub fn new(label: &'static str, done: i64, target: i64) -> Self {
        Self { label, done, target }
    }

    pub(crate) fn counted(label: &'static str, done: u64, target: u64) -> Self {
        let [done, target] = [done, target].map(|count| count.try_into().unwrap_or(i64::MAX));
        Self::new(label, done, target)
    }
}

/// Over when a number of turns have been played: 20 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SimpleGameOverCondition {
    turns: u64,
}

impl SimpleGameOverCondition {
    /// Over after `turns` turns.
    pub fn new(turns: u64) -> Self {
        Self { turns }
    }
}

impl Default for SimpleGameOverCondition {
    fn default() -> Self {
        Self::new(20)
    }
}

impl GameOverCondition for SimpleGameOverCondition {
    fn is_game_over(&self, _: &[MoleInfo], current_turn: u64, _: i64) -> bool {
        current_turn > self.turns
    }

    fn progress(&self, _: &[MoleInfo], current_turn: u64, _: i64) -> Option<Progress> {
        let turn = current_turn.min(self.turns);
        Some(Progress::counted(Progress::TURN, turn, self.turns))
    }

    fn turn_limit(&self) -> Option<u64> {
        Some(self.turns)
    }
}

/// Over at this many points or more, however long that takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalPoints(pub i64);

impl GameOverCondition for GoalPoints {
    fn is_game_over(&self, _: &[MoleInfo], _: u64, points: i64) -> bool {
        points >= self.0
    }

    fn progress(&self, _: &[MoleInfo], _: u64, points: i64) -> Option<Progress> {
        Some(Progress::new(Progress::POINTS, points, self.0))
    }
}

/// With `n` moles, over at `n/2` knockouts if `n` is even and at `3n+1` if it is odd.
///
/// Every knockout counts: a Bomb's, and the same mole's again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThreeNPlusOne;

impl ThreeNPlusOne {
    pub(crate) fn for_ring(moles: usize) -> Knockouts {
        let n = moles as u64;
        Knockouts(if n.is_multiple_of(2) { n / 2 } else { 3 * n + 1 })
    }
}

impl GameOverCondition for ThreeNPlusOne {
    fn is_game_over(&self, moles: &[MoleInfo], current_turn: u64, points: i64) -> bool {
        Self::for_ring(moles.len()).is_game_over(moles, current_turn, points)
    }

    fn progress(&self, moles: &[MoleInfo], current_turn: u64, points: i64) -> Option<Progress> {
        Self::for_ring(moles.len()).progress(moles, current_turn, points)
    }
}

/// Over at this many knockouts.
pub struct Knockouts(pub u64);

impl GameOverCondition for Knockouts {
    fn is_game_over(&self, moles: &[MoleInfo], _: u64, _: i64) -> bool {
        knockouts(moles) >= self.0
    }

    fn progress(&self, moles: &[MoleInfo], _: u64, _: i64) -> Option<Progress> {
        Some(Progress::counted("Knockouts", knockouts(moles), self.0))
    }
}

fn knockouts(moles: &[MoleInfo]) -> u64 {
    moles.iter().map(MoleInfo::knockouts).fold(0, u64::saturating_add)
}
