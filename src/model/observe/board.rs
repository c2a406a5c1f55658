//! All that a player can know of a game. Views and bots get this, never the `World`.

use super::former_kinds::FormerKinds;
use crate::model::{components::MoleState, kind::Kind, rules::condition::Progress};

/// A game as a player sees it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Board {
    /// The turn under way, or the next one.
    pub turn: u64,
    /// The player's points.
    pub points: i64,
    /// How near the end is. In a game with a target, that is the target.
    pub progress: Option<Progress>,
    /// Whether the game has ended.
    pub is_over: bool,
    /// From hole 0 on, with `None` where the mole is hidden.
    pub holes: Vec<Option<MoleView>>,
    /// The hidden moles, sorted so that their order tells nothing of their holes.
    pub hidden: Vec<MoleView>,
    pub(crate) former_kinds: FormerKinds,
}

/// What a player knows of one mole. Two are equal if all of that is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MoleView {
    /// What it is.
    pub kind: Kind,
    /// Active, inactive or hit.
    pub state: MoleState,
    /// Whether it is knocked out and has yet to hide.
    pub is_knocked_out: bool,
    /// The damage that it can still take.
    pub hit_points: u32,
    /// The turns that it will stay up, the current one included.
    pub turns_left: u32,
    /// What knocking it out would score now.
    pub points: i64,
    /// How often it has been knocked out in this game.
    pub knockouts: u64,
    /// The hits that were tried on it since it popped up.
    pub(crate) attacks: u32,
    /// The first turn in which it could be swung at since it last popped up.
    pub(crate) first_turn: u64,
}

impl Board {
    /// The moles that are up, with their holes.
    pub fn up(&self) -> impl Iterator<Item = (usize, &MoleView)> {
        self.holes.iter().enumerate().filter_map(|(hole, mole)| Some((hole, mole.as_ref()?)))
    }

    /// Every mole: those that are up, then the hidden ones.
    pub fn moles(&self) -> impl Iterator<Item = &MoleView> {
        self.holes.iter().flatten().chain(&self.hidden)
    }

    /// Whether a player could not tell them apart, but by counting what each mole has been through.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        fn looks(board: &Board) -> impl Iterator<Item = impl PartialEq> {
            let holes = board.holes.iter().map(Option::as_ref);
            holes.chain(board.hidden.iter().map(Some)).map(|mole| mole.map(MoleView::looks))
        }
        let figures = |board: &Self| (board.points, board.progress, board.is_over);
        figures(self) == figures(other) && looks(self).eq(looks(other))
    }
}

impl MoleView {
    pub(crate) fn looks(&self) -> impl PartialEq {
        let Self { state, is_knocked_out, hit_points, turns_left, .. } = *self;
        let in_sight = (state != MoleState::Inactive).then_some((
            state,
            is_knocked_out,
            hit_points,
            turns_left,
        ));
        (self.kind.name(), self.points, in_sight)
    }

    pub(crate) fn sort_key(&self) -> impl Ord {
        let Self { hit_points, turns_left, points, knockouts, attacks, first_turn, .. } = *self;
        (self.kind.name(), points, knockouts, hit_points, turns_left, attacks, first_turn)
    }
}

impl PartialEq for MoleView {
    fn eq(&self, other: &Self) -> bool {
        self.looks() == other.looks() && self.sort_key() == other.sort_key()
    }
}
