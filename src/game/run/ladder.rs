//! The starting rings, the levels and the twists of a run's file, and which of them a run has.

use serde::{Deserialize, Serialize};

/// What a player can choose from before a run starts. Each list may be empty.
#[derive(Clone, Debug, Default)]
pub struct Ladder {
    pub rings: Vec<StartingRing>,
    /// The levels, from level 1 on. A level has the changes of all the levels before it too.
    pub levels: Vec<RunLevel>,
    /// The names of the perks from which the date picks one for the daily run.
    pub twists: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct StartingRing {
    /// The ring's name in lower case, as `--ring` takes it.
    pub name: String,
    pub description: String,
    /// What opens the ring. A ring with no feat is open from the start.
    pub feat: Option<Feat>,
}

#[derive(Clone, Debug)]
pub struct RunLevel {
    pub name: String,
    pub description: String,
}

/// Something to achieve over any number of runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    pub measure: FeatMeasure,
    pub needed: u32,
}

/// What a feat counts. All but the best swing add up from run to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FeatMeasure {
    Wins,
    Rounds,
    Bosses,
    Knockouts,
    Purchases,
    Trainings,
    BestSwing,
}

impl FeatMeasure {
    pub const WORDS: [(&str, Self); 7] = [
        ("wins", Self::Wins),
        ("rounds", Self::Rounds),
        ("bosses", Self::Bosses),
        ("knockouts", Self::Knockouts),
        ("purchases", Self::Purchases),
        ("trainings", Self::Trainings),
        ("best_swing", Self::BestSwing),
    ];
}

/// A place on the [`Ladder`]. The default is the first ring at level 1, with no twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    /// The index of the ring.
    pub ring: usize,
    /// The level's number, from 1.
    pub level: usize,
    /// The index of the twist.
    pub twist: Option<usize>,
}

impl Default for Rung {
    fn default() -> Self {
        Self { ring: 0, level: 1, twist: None }
    }
}

/// What a recording says of a run besides its rules. The record of wins goes by this label, and so
/// outlasts a change of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunLabel {
    pub source: RunSource,
    /// The name of the starting ring, if the file has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ring: Option<String>,
    /// The level's number, if the file has levels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<String>,
    /// Set if the command line changed the rules, or chose a ring or a level that was not open.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// Set if the player asked beforehand to go on after a win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub encore: bool,
}

/// Which file a run comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunSource {
    /// A built-in run, by its name on the command line.
    BuiltIn(String),
    /// A run of the player's own, by its title.
    File(String),
    /// A file that extends a built-in run. It has no record, so all its rings and levels are open.
    Mod,
}

impl RunLabel {
    pub fn of(source: RunSource) -> Self {
        Self { source, ring: None, level: None, twist: None, practice: false, encore: false }
    }
}

impl Ladder {
    /// The number of the last level, which is 1 in a file that has no levels.
    pub fn top_level(&self) -> usize {
        self.levels.len().max(1)
    }

    /// How many rings there are to choose from, which is 1 in a file that has no rings.
    pub fn ring_count(&self) -> usize {
        self.rings.len().max(1)
    }
}
