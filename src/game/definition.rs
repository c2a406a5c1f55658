//! A game as data: its moles, its hammer and its end.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

use serde_json::{Map, Value, json};

use super::catalogue::{Settings, is_built_in};
use crate::{
    ChaCha8Rng, Colour, Damage, GameOverCondition, GoalPoints, Kind, ModelError,
    SimpleGameOverCondition, SimpleMolePopupPlan, ThreeNPlusOne, WhacAMoleModel, text,
};

/// The most that any stat, turn limit or goal may be.
pub const LIMIT: u32 = 1_000_000;
pub(super) const POINTS: RangeInclusive<i64> = -(LIMIT as i64)..=LIMIT as i64;
/// A lone mole would never pop up again after turn 1.
pub(super) const MOLES: RangeInclusive<usize> = 2..=1_000;

pub(super) const COLOURS: [(&str, Colour); 10] = [
    ("blue", Colour::Blue),
    ("brown", Colour::Brown),
    ("cyan", Colour::Cyan),
    ("green", Colour::Green),
    ("grey", Colour::Grey),
    ("orange", Colour::Orange),
    ("pink", Colour::Pink),
    ("purple", Colour::Purple),
    ("red", Colour::Red),
    ("yellow", Colour::Yellow),
];

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub description: String,
    pub hammer_damage: Damage,
    pub end: End,
    /// Where its file sets the end.
    pub end_line: Option<usize>,
    /// By name, which also orders the ring at the start. It has kinds with no moles too.
    pub(super) kinds: BTreeMap<String, Entry>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub kind: Kind,
    pub settings: Settings,
    pub count: usize,
    /// Whether the game file has a table for it.
    pub is_own: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Turns(u32),
    Goal(u32),
    ThreeNPlusOne,
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turns(turns) => f.pad(&text::count(turns, "turn")),
            Self::Goal(points) => f.pad(&format!("goal {points}")),
            Self::ThreeNPlusOne => f.pad("3n+1"),
        }
    }
}

/// A kind's name as it is compared, in a file and in `--moles`.
pub(super) fn kind_name(given: &str) -> String {
    given.trim().to_lowercase()
}

impl Definition {
    pub fn start(&self, rng: ChaCha8Rng) -> Result<WhacAMoleModel, ModelError> {
        let moles =
            self.roster().flat_map(|(kind, count)| std::iter::repeat_n(kind.clone(), count));
        let end: Box<dyn GameOverCondition> = match self.end {
            End::Turns(turns) => Box::new(SimpleGameOverCondition::new(turns.into())),
            End::Goal(goal) => Box::new(GoalPoints(goal.into())),
            End::ThreeNPlusOne => Box::new(ThreeNPlusOne),
        };
        WhacAMoleModel::new(moles, rng, self.hammer_damage, SimpleMolePopupPlan, end)
    }

    /// Each kind that is in the game, with its number of moles.
    pub fn roster(&self) -> impl Iterator<Item = (&Kind, usize)> {
        self.in_play().map(|entry| (&entry.kind, entry.count))
    }

    pub fn holes(&self) -> usize {
        self.roster().fold(0, |holes, (_, count)| holes.saturating_add(count))
    }

    /// The kinds that the file defines and then has no moles of.
    pub fn idle_kinds(&self) -> impl Iterator<Item = &Kind> {
        let idle = self.kinds.values().filter(|entry| entry.is_own && entry.count == 0);
        idle.map(|entry| &entry.kind)
    }

    /// Replaces the roster.
    pub fn set_moles(&mut self, counts: &[(String, usize)]) -> Result<(), String> {
        self.kinds.values_mut().for_each(|entry| entry.count = 0);
        counts.iter().try_for_each(|(name, count)| self.add_moles(name, *count))?;
        self.check_size()
    }

    pub(super) fn add_moles(&mut self, name: &str, count: usize) -> Result<(), String> {
        let Some(entry) = self.kinds.get_mut(&kind_name(name)) else {
            return Err(text::unknown("kind", name, self.kinds.keys().map(String::as_str)));
        };
        entry.count = entry.count.saturating_add(count);
        Ok(())
    }

    pub(super) fn check_size(&self) -> Result<(), String> {
        let (holes, least, most) = (self.holes(), MOLES.start(), MOLES.end());
        if MOLES.contains(&holes) {
            return Ok(());
        }
        Err(format!("a game has {least} to {most} moles, and this has {holes}: change the counts"))
    }

    pub(super) fn has_only_built_in_behaviours(&self) -> bool {
        self.roster().all(|(kind, _)| is_built_in(kind))
    }

    /// A copy whose kinds share no reference count with these, for another thread to use.
    pub(super) fn unshared(&self) -> Self {
        let mut copy = self.clone();
        for entry in copy.kinds.values_mut() {
            // Editing a shared kind copies it.
            entry.kind = entry.kind.clone().with_points(entry.kind.points());
        }
        copy
    }

    /// The whole game in the shape of a game file, with nothing left to a default.
    pub fn to_json(&self) -> Value {
        let mut json = self.rules_json();
        json["name"] = self.name.as_str().into();
        for Entry { kind, .. } in self.in_play() {
            let look = &mut json["kinds"][kind.name()];
            let colour = COLOURS.iter().find(|&&(_, colour)| Some(colour) == kind.colour());
            let parts =
                [("face", kind.face()), ("hat", kind.hat()), ("colour", colour.map(|c| c.0))];
            for (key, text) in parts.into_iter().filter(|(_, text)| text.is_some()) {
                look[key] = text.into();
            }
        }
        json
    }

    /// The same text for any two games that play alike, whatever their titles and looks.
    pub fn rules_key(&self) -> String {
        self.rules_json().to_string()
    }

    fn rules_json(&self) -> Value {
        let (mut moles, mut kinds) = (Map::new(), Map::new());
        for Entry { kind, settings, count, .. } in self.in_play() {
            let behaviours: Vec<_> =
                settings.iter().map(|(name, set)| json!({ name: set })).collect();
            let stats = json!({
                "hit_points": kind.hit_points(),
                "active_turns": kind.active_turns(),
                "points": kind.points(),
                "behaviours": behaviours,
            });
            moles.insert(kind.name().into(), (*count).into());
            kinds.insert(kind.name().into(), stats);
        }
        let end = match self.end {
            End::Turns(turns) => json!({ "turns": turns }),
            End::Goal(goal) => json!({ "goal": goal }),
            End::ThreeNPlusOne => json!({ "three_n_plus_one": true }),
        };
        json!({ "hammer_damage": self.hammer_damage.0, "end": end, "moles": moles, "kinds": kinds })
    }

    fn in_play(&self) -> impl Iterator<Item = &Entry> {
        self.kinds.values().filter(|entry| entry.count > 0)
    }
}
