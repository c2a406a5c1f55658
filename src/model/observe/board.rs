//! All that a player can know of a game. Views and bots get this, never the `World`.

use std::sync::Arc;

use super::former_kinds::FormerKinds;
use crate::model::{
    abilities::{Mark, Marked, Perk, Value},
    components::{Damage, MoleId, MoleState, Rank},
    kind::Kind,
    rules::condition::Progress,
};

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
    /// The mole that is up in each hole, from hole 0 on, with `None` where the mole is hidden.
    pub holes: Vec<Option<MoleView>>,
    /// The hidden moles, sorted so that their order tells nothing of their holes. With seats,
    /// they are in the order of their holes: see [`underground`](Self::underground).
    pub hidden: Vec<MoleView>,
    /// Whether each mole lives in its hole, so that the player knows who is underground there.
    pub has_seats: bool,
    /// What a swing does now.
    pub hammer: Damage,
    /// What the player has to spend in the shop of a run.
    pub tickets: i64,
    /// The last turn of the game, as it stands now that abilities may have moved it.
    pub turn_limit: Option<u64>,
    /// The game's counters, and whatever else of the game as a whole decides a move.
    pub(crate) marks: Vec<Mark>,
    /// The counters of holes that are not at their start, each with its hole.
    pub(crate) hole_marks: Vec<(usize, Mark)>,
    pub(crate) perks: Arc<[Perk]>,
    pub(crate) extra_pop_ups: i64,
    /// Whether a swing at an empty hole may differ from waiting.
    pub(crate) misses_matter: bool,
    pub(crate) former_kinds: FormerKinds,
}

/// What a player knows of one mole. Two views are equal if the player knows the same of both.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MoleView {
    /// The mole's kind.
    pub kind: Kind,
    /// Active, inactive or hit.
    pub state: MoleState,
    /// Whether the mole is knocked out and has yet to hide.
    pub is_knocked_out: bool,
    /// The damage that it can still take.
    pub hit_points: u32,
    /// The turns that it will stay up, the current one included.
    pub turns_left: u32,
    /// What knocking it out would score now.
    pub points: i64,
    /// How often the mole has been knocked out in this game.
    pub knockouts: u64,
    /// How far the mole has been trained.
    pub rank: Rank,
    /// Which of the game's moles it is. Two views that differ only in this are equal.
    pub(crate) id: MoleId,
    /// The hole of a hidden mole in a game with seats. Any other mole has `None`.
    pub(crate) underground_at: Option<usize>,
    /// The hits that were tried on it since it popped up.
    pub(crate) attacks: u32,
    /// The first turn in which it could be swung at since it last popped up.
    pub(crate) first_turn: u64,
    /// The mole's counters, and any other state of it that can decide a move. Views must not show
    /// the marks of a hidden mole.
    pub(crate) marks: Vec<Mark>,
    /// A hash of whatever else the mole's abilities remember, or 0 if they remember nothing. It may
    /// differ between builds, so nothing may be ordered by it.
    pub(crate) memory: u64,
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

    /// The mole that is hidden in `hole`. Without seats that is a secret, so the answer is `None`.
    pub fn underground(&self, hole: usize) -> Option<&MoleView> {
        let index = self.hidden.binary_search_by_key(&Some(hole), |mole| mole.underground_at);
        index.ok().map(|index| &self.hidden[index])
    }

    /// The mole that the player knows to be in `hole`, whether it is up or underground.
    pub fn mole_in(&self, hole: usize) -> Option<&MoleView> {
        self.holes.get(hole)?.as_ref().or_else(|| self.underground(hole))
    }

    /// The player's perks.
    pub fn perks(&self) -> &[Perk] {
        &self.perks
    }

    /// The game's [counters](crate::abilities::Counter) by name.
    pub fn counters(&self) -> impl Iterator<Item = (&str, i64)> {
        self.shown_marks().filter_map(Mark::counter)
    }

    /// The counters of `hole`, and of the mole that is up in it, that are not at their start.
    pub fn counters_at(&self, hole: usize) -> impl Iterator<Item = (&str, i64)> {
        self.marks_at(hole).filter_map(Mark::counter)
    }

    /// Whether nobody pops up in `hole` now. If so, this is the number of turns after this one for
    /// which the hole stays closed.
    pub fn closed_for(&self, hole: usize) -> Option<u64> {
        let mark = self.marks_at(hole).find(|mark| mark.what == Marked::Value(Value::Closed));
        mark.map(|mark| mark.number.unsigned_abs())
    }

    /// The marks of the game as a whole that are to be shown.
    pub(crate) fn shown_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.is_shown())
    }

    /// All the marks that are to be shown at `hole`.
    pub(crate) fn marks_at(&self, hole: usize) -> impl Iterator<Item = &Mark> {
        let of_mole = self.holes.get(hole).into_iter().flatten().flat_map(|mole| &mole.marks);
        let of_hole = self.hole_marks.iter().filter(move |&&(at, _)| at == hole);
        of_mole.chain(of_hole.map(|(_, mark)| mark)).filter(|mark| mark.is_shown())
    }

    /// The moves that may differ: waiting, and then the swings from hole 0 on. A swing at an empty
    /// hole is among them only in a game in which something answers it.
    pub fn moves(&self) -> impl Iterator<Item = Option<usize>> {
        let holes = 0..self.holes.len();
        let swings = holes.filter(|&hole| self.misses_matter || self.holes[hole].is_some());
        [None].into_iter().chain(swings.map(Some))
    }

    /// Whether the player loses nothing by not seeing the hidden moles: the game has seats, or no
    /// built-in behaviour could tell one hidden mole from another.
    pub(crate) fn hidden_are_alike(&self) -> bool {
        self.has_seats || self.hidden.array_windows().all(|[one, next]| one.plays_like(next))
    }

    /// Whether the two boards look the same to a player who has not counted each mole's knockouts
    /// and hits.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        fn looks(board: &Board) -> impl Iterator<Item = impl PartialEq> {
            let holes = board.holes.iter().map(Option::as_ref);
            holes.chain(board.hidden.iter().map(Some)).map(|mole| mole.map(MoleView::looks))
        }
        let figures =
            |board: &Self| (board.points, board.progress, board.is_over, board.turn_limit);
        figures(self) == figures(other)
            && (&self.marks, &self.hole_marks) == (&other.marks, &other.hole_marks)
            && looks(self).eq(looks(other))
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
        (self.underground_at, self.kind.name(), self.rank, self.points, in_sight, &self.marks)
    }

    /// Whether it makes no difference to a built-in behaviour which of two hidden moles is where.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        self.looks() == other.looks() && self.memory == other.memory
    }

    pub(crate) fn is_asleep(&self) -> bool {
        self.marks.iter().any(|mark| mark.what == Marked::Value(Value::Sleep))
    }

    pub(crate) fn sort_key(&self) -> impl Ord {
        let Self { hit_points, turns_left, points, knockouts, attacks, first_turn, .. } = *self;
        let looks = (self.underground_at, self.kind.name(), self.rank, points, &self.marks);
        (looks, knockouts, hit_points, turns_left, attacks, first_turn)
    }
}

impl PartialEq for MoleView {
    fn eq(&self, other: &Self) -> bool {
        self.looks() == other.looks() && self.sort_key() == other.sort_key()
    }
}
