//! All that a player can know of a game. Views and bots get this, never the model.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{Kind, MoleInfo, MoleState, Progress, WhacAMoleModel, ecs::State, model::ring::beside};

#[derive(Clone, Debug)]
pub struct Board {
    pub turn: u64,
    pub points: i64,
    pub progress: Option<Progress>,
    /// `None` where the mole is hidden.
    pub holes: Vec<Option<Seen>>,
    /// The hidden moles, sorted so that their order tells nothing of their holes.
    pub hidden: Vec<Seen>,
}

#[derive(Clone, Debug)]
pub struct Seen {
    pub kind: Kind,
    pub state: MoleState,
    pub is_knocked_out: bool,
    pub hit_points: u32,
    pub turns_left: u32,
    pub points: i64,
    pub knockouts: u64,
}

/// The moles of one kind, taken together.
pub struct KindSummary<'a> {
    pub kind: &'a Kind,
    pub count: usize,
    /// From the least to the most that one of them is worth now.
    pub worth: RangeInclusive<i64>,
    pub knockouts: u64,
}

impl Board {
    pub fn of(model: &WhacAMoleModel) -> Self {
        let mut hidden = Vec::new();
        let mut in_sight = |mole: Seen| {
            if mole.state != MoleState::Inactive {
                return Some(mole);
            }
            hidden.push(mole);
            None
        };
        let holes = model.moles_info().iter().map(|mole| in_sight(Seen::of(mole))).collect();
        hidden.sort_by(|a, b| (a.kind.name(), a.points).cmp(&(b.kind.name(), b.points)));
        Self {
            turn: model.current_turn(),
            points: model.total_points(),
            progress: model.progress(),
            holes,
            hidden,
        }
    }

    pub fn last_hole(&self) -> usize {
        self.holes.len() - 1
    }

    /// Between turns: how many have been played.
    pub fn turns_played(&self) -> u64 {
        self.turn - 1
    }

    /// The moles that are up, with their holes.
    pub fn up(&self) -> impl Iterator<Item = (usize, &Seen)> {
        self.holes.iter().enumerate().filter_map(|(hole, mole)| Some((hole, mole.as_ref()?)))
    }

    /// The moles next to `hole` that are up and not knocked out.
    pub fn standing_beside(&self, hole: usize) -> impl Iterator<Item = (usize, &Seen)> {
        let moles = beside(hole, self.holes.len());
        let up = moles.filter_map(|hole| Some((hole, self.holes[hole].as_ref()?)));
        up.filter(|(_, mole)| !mole.is_knocked_out)
    }

    pub fn knockouts(&self) -> u64 {
        self.moles().map(|mole| mole.knockouts).sum()
    }

    /// The kinds in the game, plainest first.
    pub fn kinds(&self) -> Vec<KindSummary<'_>> {
        let mut by_name = BTreeMap::new();
        for Seen { kind, points, knockouts, .. } in self.moles() {
            let first = KindSummary { kind, count: 0, worth: *points..=*points, knockouts: 0 };
            let summary = by_name.entry(kind.name()).or_insert(first);
            summary.count += 1;
            summary.knockouts += knockouts;
            summary.worth = *points.min(summary.worth.start())..=*points.max(summary.worth.end());
        }
        let mut kinds: Vec<_> = by_name.into_values().collect();
        kinds.sort_by_key(|summary| intricacy(summary.kind));
        kinds
    }

    fn moles(&self) -> impl Iterator<Item = &Seen> {
        self.holes.iter().flatten().chain(&self.hidden)
    }
}

/// Sorts the kinds that take least explaining first.
pub fn intricacy(kind: &Kind) -> impl Ord + use<> {
    (kind.behaviour_names().count(), kind.hit_points(), kind.points() < 0)
}

impl Seen {
    /// A mole of `kind` as it first pops up.
    pub fn fresh(kind: &Kind) -> Self {
        Self {
            kind: kind.clone(),
            state: MoleState::Active,
            is_knocked_out: false,
            hit_points: kind.hit_points(),
            turns_left: kind.active_turns(),
            points: kind.points(),
            knockouts: 0,
        }
    }

    fn of(mole: &MoleInfo) -> Self {
        let state = mole.get::<State>().copied().unwrap_or_default();
        Self {
            kind: mole.kind().clone(),
            state: state.get(),
            is_knocked_out: state.is_knocked_out(),
            hit_points: mole.hit_points(),
            turns_left: mole.turns_left(),
            points: mole.points(),
            knockouts: mole.knockouts(),
        }
    }
}
