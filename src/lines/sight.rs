//! A board, as the `turn` and `hit` lines of the JSON view have it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Board, MoleState, MoleView, model::abilities::Mark};

#[derive(Serialize)]
pub struct Sight<'a> {
    points: i64,
    hammer: u32,
    #[serde(flatten)]
    state: MarkFields<'a>,
    holes: Vec<Option<MoleInSight<'a>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    seats: Vec<SeatedMole<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    empty_holes: Vec<EmptyHole<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hidden: Vec<HiddenMole<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn_limit: Option<u64>,
}

#[derive(Serialize)]
struct MoleInSight<'a> {
    kind: &'a str,
    state: &'static str,
    hit_points: u32,
    turns_left: u32,
    points: i64,
    #[serde(flatten)]
    kept: MarkFields<'a>,
}

/// The mole that lives in a hole, in a game with seats.
#[derive(Serialize)]
struct SeatedMole<'a> {
    kind: &'a str,
    rank: u32,
    points: i64,
}

/// A hole that has counters of its own, and no mole in sight to list them under.
#[derive(Serialize)]
struct EmptyHole<'a> {
    hole: usize,
    #[serde(flatten)]
    state: MarkFields<'a>,
}

#[derive(Serialize)]
struct HiddenMole<'a> {
    kind: &'a str,
    points: i64,
}

/// What abilities keep for the game, for a mole or for a hole.
#[derive(Default, PartialEq, Serialize)]
struct MarkFields<'a> {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    counters: BTreeMap<&'a str, i64>,
    /// The marks that are not counters, in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<String>,
}

impl<'a> Sight<'a> {
    pub fn of(board: &'a Board) -> Self {
        let (mut holes, mut empty_holes) = (Vec::new(), Vec::new());
        for (hole, mole) in board.holes.iter().enumerate() {
            let state = MarkFields::of(board.marks_at(hole));
            match mole {
                Some(mole) => holes.push(Some(MoleInSight::of(mole, state))),
                None => {
                    holes.push(None);
                    empty_holes.extend(
                        (state != MarkFields::default()).then_some(EmptyHole { hole, state }),
                    );
                }
            }
        }
        let hidden =
            |mole: &'a MoleView| HiddenMole { kind: mole.kind.name(), points: mole.points };
        Self {
            points: board.points,
            hammer: board.hammer.0,
            state: MarkFields::of(board.shown_marks()),
            holes,
            seats: SeatedMole::all(board),
            empty_holes,
            hidden: board.hidden_with_changed_worth().map(hidden).collect(),
            turn_limit: board.turn_limit,
        }
    }
}

impl<'a> SeatedMole<'a> {
    fn all(board: &'a Board) -> Vec<Self> {
        let holes = (0..board.holes.len()).filter(|_| board.has_seats);
        let moles = holes.filter_map(|hole| board.mole_in(hole));
        moles
            .map(|mole| Self { kind: mole.kind.name(), rank: mole.rank.0, points: mole.points })
            .collect()
    }
}

impl<'a> MoleInSight<'a> {
    fn of(mole: &'a MoleView, kept: MarkFields<'a>) -> Self {
        let MoleView { hit_points, turns_left, points, .. } = *mole;
        let state = if mole.state == MoleState::Hit { "hit" } else { "active" };
        Self { kind: mole.kind.name(), state, hit_points, turns_left, points, kept }
    }
}

impl<'a> MarkFields<'a> {
    fn of(marks: impl IntoIterator<Item = &'a Mark>) -> Self {
        let mut state = Self::default();
        for mark in marks {
            state.counters.extend(mark.counter());
            // A kind's number means nothing to a reader, so such a counter is given in words too.
            if mark.counter().is_none() || mark.holds_a_kind() {
                state.marks.push(mark.to_string());
            }
        }
        state
    }
}
