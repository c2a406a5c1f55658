//! Figures that views work out from a board.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{
    Board, Kind, MoleState, MoleView, Rank,
    model::{components::MoleId, ring::beside},
};

/// The moles of one kind, taken together.
pub struct KindSummary<'a> {
    pub kind: &'a Kind,
    pub count: usize,
    /// From the least to the most that one of them is worth now.
    pub worth: RangeInclusive<i64>,
    pub knockouts: u64,
}

impl Board {
    pub(crate) fn last_hole(&self) -> usize {
        self.holes.len() - 1
    }

    /// How many turns have been played, on a board between turns.
    pub(crate) fn turns_played(&self) -> u64 {
        self.turn - 1
    }

    /// The moles next to `hole` that are up and not knocked out.
    pub(crate) fn standing_beside(&self, hole: usize) -> impl Iterator<Item = (usize, &MoleView)> {
        let moles = beside(hole, self.holes.len());
        let up = moles.filter_map(|hole| Some((hole, self.holes[hole].as_ref()?)));
        up.filter(|(_, mole)| !mole.is_knocked_out)
    }

    /// Whether `mole` has popped up since the player last had a move.
    pub(crate) fn is_new(&self, mole: &MoleView) -> bool {
        mole.first_turn >= self.turn
    }

    /// The hidden moles that are worth more or less than a new one of their kind and rank.
    pub(crate) fn hidden_with_changed_worth(&self) -> impl Iterator<Item = &MoleView> {
        self.hidden.iter().filter(|mole| mole.points != mole.kind.points_at(mole.rank))
    }

    pub(crate) fn knockouts(&self) -> u64 {
        self.moles().map(|mole| mole.knockouts).sum()
    }

    /// The kinds on the board, and any of `others` that are not, plainest first.
    pub(crate) fn kinds<'a>(&'a self, others: &'a [Kind]) -> Vec<KindSummary<'a>> {
        let none =
            |kind, points| KindSummary { kind, count: 0, worth: points..=points, knockouts: 0 };
        let mut by_name = BTreeMap::new();
        for MoleView { kind, points, knockouts, .. } in self.moles() {
            let summary = by_name.entry(kind.name()).or_insert(none(kind, *points));
            summary.count += 1;
            summary.knockouts += knockouts;
            summary.worth = *points.min(summary.worth.start())..=*points.max(summary.worth.end());
        }
        for (kind, correction) in self.former_kinds.corrections() {
            let summary = by_name.entry(kind.name()).or_insert(none(kind, kind.points()));
            summary.knockouts = summary.knockouts.saturating_add_signed(correction);
        }
        for kind in others {
            by_name.entry(kind.name()).or_insert(none(kind, kind.points()));
        }
        let mut kinds: Vec<_> = by_name.into_values().collect();
        kinds.sort_by_key(|summary| plainest_first(summary.kind));
        kinds
    }
}

/// A key that sorts the kinds that take least explaining first.
pub fn plainest_first(kind: &Kind) -> impl Ord + use<> {
    (kind.behaviour_names().count(), kind.hit_points(), kind.points() < 0)
}

impl MoleView {
    /// A mole of `kind` as it first pops up.
    pub(crate) fn fresh(kind: &Kind) -> Self {
        Self {
            kind: kind.clone(),
            state: MoleState::Active,
            is_knocked_out: false,
            hit_points: kind.hit_points(),
            turns_left: kind.active_turns(),
            points: kind.points(),
            knockouts: 0,
            rank: Rank::default(),
            id: MoleId::default(),
            underground_at: None,
            attacks: 0,
            first_turn: 0,
            marks: Vec::new(),
            memory: 0,
        }
    }
}
