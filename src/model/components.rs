//! What every mole is made of. A behaviour may change these, but must not remove them.

use bevy_ecs::prelude::*;

/// The message for an `expect` on a target's core components.
pub(super) const A_MOLE: &str = "a target is a mole, with all its core components";

/// The hit points that a hit takes away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Damage(pub u32);

/// Where a mole is, as a player sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MoleState {
    /// Up, and not hit this turn.
    Active,
    /// Hidden in its hole.
    #[default]
    Inactive,
    /// Up, and wounded or knocked out this turn.
    Hit,
}

/// A mole's [`MoleState`], and whether it has been hit or knocked out since it popped up.
///
/// To have a mole pop up, fall or hide, [queue](crate::ecs::Queue) a verb. The default is hidden.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) now: MoleState,
    pub(super) was_hit: bool,
    pub(super) knocked_out: bool,
}

impl State {
    /// Up and not yet hit, for a test to start from.
    pub const ACTIVE: Self = Self { now: MoleState::Active, was_hit: false, knocked_out: false };

    /// Active, inactive or hit.
    pub fn get(&self) -> MoleState {
        self.now
    }

    /// Whether the mole is out of its hole, knocked out or not.
    pub fn is_up(&self) -> bool {
        self.now != MoleState::Inactive
    }

    /// Whether the mole is up and not knocked out, so that it can be hit.
    pub fn is_standing(&self) -> bool {
        self.is_up() && !self.knocked_out
    }

    /// Whether the mole is knocked out and has yet to hide.
    pub fn is_knocked_out(&self) -> bool {
        self.is_up() && self.knocked_out
    }

    /// Whether a hit has landed since the mole last popped up.
    pub fn was_hit(&self) -> bool {
        self.was_hit
    }

    /// Whether the mole has been knocked out since it last popped up, even if it has hidden since.
    pub fn was_knocked_out(&self) -> bool {
        self.knocked_out
    }

    /// Makes a wounded mole active again, as the end of a turn does.
    pub fn recover(&mut self) {
        if self.is_standing() {
            self.now = MoleState::Active;
        }
    }
}

/// The damage that a mole can still take.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HitPoints {
    pub(super) left: u32,
    pub(super) base: u32,
}

impl HitPoints {
    pub(super) fn full(base: u32) -> Self {
        Self { left: base, base }
    }

    /// What the mole has now.
    pub fn left(&self) -> u32 {
        self.left
    }

    /// What the mole pops up with.
    pub fn base(&self) -> u32 {
        self.base
    }

    /// Gives back up to `amount`, never past the base, and returns what was given.
    ///
    /// To take hit points away, [queue a hit](crate::ecs::Queue::hit).
    pub fn heal(&mut self, amount: u32) -> u32 {
        let given = amount.min(self.base.saturating_sub(self.left));
        self.left += given;
        given
    }
}

/// The turns that a mole will stay up, the current one included.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ActiveTurns {
    pub(super) left: u32,
    pub(super) base: u32,
    /// The first turn in which the mole can be swung at. Its timer runs from that turn on.
    pub(super) first: u64,
}

impl ActiveTurns {
    pub(super) fn full(base: u32, first: u64) -> Self {
        Self { left: base, base, first }
    }

    /// What the mole has now.
    pub fn left(&self) -> u32 {
        self.left
    }

    /// What the mole pops up with.
    pub fn base(&self) -> u32 {
        self.base
    }

    /// Lengthens or shortens the mole's stay. With 0 or 1 it hides when the turn elapses.
    pub fn set_left(&mut self, turns: u32) {
        self.left = turns;
    }
}

/// What knocking a mole out adds to the score.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Points(pub(super) i64);

impl Points {
    /// The mole's worth now.
    pub fn get(&self) -> i64 {
        self.0
    }

    /// Changes the mole's worth for the rest of the game, stopping at the ends of `i64`.
    pub fn add(&mut self, points: i64) {
        self.0 = self.0.saturating_add(points);
    }
}

/// How far a mole has been trained. The rank multiplies the mole's starting worth, whatever kind
/// the mole becomes. It is 1 by default, and never changes during a game.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[component(immutable)]
pub struct Rank(pub u32);

impl Default for Rank {
    fn default() -> Self {
        Self(1)
    }
}

/// A mole's index in the list that its game was set up with. The index stays the same when the
/// mole moves or becomes another kind.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[component(immutable)]
pub struct MoleId(pub usize);

/// Counts of what has happened to a mole. A player who watched the game could know them all.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct Tally {
    /// How often the mole has been knocked out in this game.
    pub knockouts: u64,
    /// The hits that were tried on the mole since it popped up, whether or not they landed.
    pub attacks: u32,
    /// The first turn in which the mole could be swung at since it last popped up.
    pub first_turn: u64,
    /// What the mole's latest knockout added to the score.
    pub scored: i64,
}

/// For how many more turns the pop-up plan can't bring this hidden mole up.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct Sleep(pub u32);

/// Makes a mole as good as new, apart from its worth.
pub(super) fn refresh(state: &mut State, hit_points: &mut HitPoints, turns: &mut ActiveTurns) {
    *state = State::default();
    hit_points.left = hit_points.base;
    turns.left = turns.base;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn healing_stops_at_the_base() {
        let mut hit_points = HitPoints { left: 2, base: 6 };
        assert_eq!((hit_points.heal(1), hit_points.left()), (1, 3));
        assert_eq!((hit_points.heal(u32::MAX), hit_points.left()), (3, 6));
        assert_eq!((hit_points.heal(1), hit_points.base()), (0, 6));
    }

    #[test]
    fn a_stay_can_outgrow_its_base() {
        let mut turns = ActiveTurns::full(2, 1);
        turns.set_left(5);
        assert_eq!((turns.left(), turns.base()), (5, 2));
    }

    #[test]
    fn points_stop_at_the_ends_of_their_range() {
        for (start, change) in [(i64::MAX, 1), (i64::MIN, -1)] {
            let mut points = Points(start);
            points.add(change);
            assert_eq!(points.get(), start);
        }
    }
}
