//! The formats, line by line. Released files must open for good, so never change them.
//!
//! Readers ignore a field that they don't know. A new type of line needs a new format.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    MoleState, WhacAMoleModel,
    game::{
        Choice, GameOrRun, GameResult, Level, Medals, Move, Pick, RunLabel, Seed, daily::Daily,
    },
};

pub const GAME_FORMAT: u64 = 1;
/// Format 2 adds the `choice` line, and is for runs alone.
pub const FIRST_RUN_FORMAT: u64 = 2;
/// Format 3 adds a run's label, and the `back` and `encore` lines. Every new run is written in it.
pub const RUN_FORMAT: u64 = 3;
/// The [`rules_id`] of the one Fair that there was while runs had no label.
pub const UNLABELLED_FAIR: &str = "6a609218";

pub fn format_of(whole: &GameOrRun) -> u64 {
    if whole.run().is_some() { RUN_FORMAT } else { GAME_FORMAT }
}

/// The first line of a recording.
#[derive(Serialize, Deserialize)]
pub struct Header<G> {
    pub format: u64,
    pub seed: Seed,
    pub seed_source: SeedSource,
    /// When the game began, in RFC 3339 and in UTC.
    pub started: String,
    /// Orders games that start in the same second. It is a field of its own, since many programs
    /// that might read `started` accept no fraction of a second.
    #[serde(default)]
    pub started_nanos: u32,
    /// The date of a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    /// Set for a daily game that is not the first try on its day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<usize>,
    /// The level of a random puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medals: Option<Medals>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<RunLabel>,
    pub game: G,
}

/// Whether the player could have known the game's luck in advance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeedSource {
    Drawn,
    Chosen,
    Repeated,
}

impl SeedSource {
    /// The mark that a game gets in the scores, if the player may have known its luck.
    pub fn mark(self) -> Option<&'static str> {
        match self {
            Self::Drawn => None,
            Self::Chosen => Some("chosen seed"),
            Self::Repeated => Some("repeated seed"),
        }
    }
}

/// Where a game's seed comes from.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub seed: Seed,
    pub source: SeedSource,
    pub daily: Option<Daily>,
}

impl Origin {
    /// `seed` if the player has chosen one, and else a new one.
    pub fn new(seed: Option<Seed>) -> Self {
        let source = if seed.is_some() { SeedSource::Chosen } else { SeedSource::Drawn };
        Self { seed: seed.unwrap_or_else(Seed::draw), source, daily: None }
    }

    /// The origin of another game with the same seed. Repeating a daily game makes it practice.
    pub fn repeated(self) -> Self {
        let daily = self.daily.map(|daily| Daily { is_practice: true, ..daily });
        Self { source: SeedSource::Repeated, daily, ..self }
    }

    /// The date of a daily game that counts.
    pub fn counted_date(self) -> Option<Date> {
        self.daily.filter(|daily| !daily.is_practice).map(|daily| daily.date)
    }

    fn is_practice(self) -> bool {
        self.daily.is_some_and(|daily| daily.is_practice)
    }
}

/// Any line of a recording after the first.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Line {
    Move {
        turn: u64,
        hole: Move,
        points: i64,
        check: u32,
    },
    Choice {
        /// The option's number, or `None` if the player went on to the next round.
        option: Option<usize>,
        check: u32,
    },
    Back,
    /// An `encore` line follows the `over` line of a win. The encore ends in a second `over` line.
    Encore,
    Hint {
        turn: u64,
    },
    Over {
        turns: u64,
        points: i64,
        knockouts: u64,
        #[serde(flatten)]
        amendment: Amendment,
    },
}

/// What has changed about a game's [`Origin`] between its first line and its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amendment {
    /// Set for a daily game that was finished too late to count.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
    /// Set for a daily game whose seed was played elsewhere in the meantime.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed_source: Option<SeedSource>,
}

impl Amendment {
    pub fn between(first: Origin, last: Origin) -> Self {
        Self {
            practice: last.is_practice() && !first.is_practice(),
            seed_source: (last.source != first.source).then_some(last.source),
        }
    }

    pub fn apply_to(self, origin: &mut Origin) {
        origin.source = self.seed_source.unwrap_or(origin.source);
        if let Some(daily) = &mut origin.daily {
            daily.is_practice |= self.practice;
        }
    }
}

impl Line {
    /// The line for the turn that `model` has just finished.
    pub fn after(hole: Move, model: &WhacAMoleModel) -> Self {
        let (turn, points) = (model.current_turn() - 1, model.total_points());
        Self::Move { turn, hole, points, check: check(model) }
    }

    /// The line for an answer to `choice`, with a digest of the names of its options.
    pub fn picked(pick: Pick, choice: &Choice) -> Self {
        let names = String::from_iter(choice.options.iter().map(|one| format!("{}\n", one.name)));
        let Digest(check) = Digest::of(names.as_bytes());
        match pick {
            Pick::Option(number) => Self::Choice { option: Some(number), check },
            Pick::GoOn => Self::Choice { option: None, check },
            Pick::Back => Self::Back,
        }
    }

    pub fn result(result: GameResult, amendment: Amendment) -> Self {
        let GameResult { turns, points, knockouts, .. } = result;
        Self::Over { turns, points, knockouts, amendment }
    }
}

/// 32-bit FNV-1a. It is written out here, since no hasher of the standard library promises to give
/// the same result in a later release.
pub struct Digest(pub u32);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        let mut digest = Self(0x811c_9dc5);
        digest.feed(bytes);
        digest
    }

    fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }
}

/// A short name for the [`rules_key`](crate::game::Definition::rules_key) of a game.
pub fn rules_id(rules: &str) -> String {
    format!("{:08x}", Digest::of(rules.as_bytes()).0)
}

/// A digest of the generator's position and the ring.
fn check(model: &WhacAMoleModel) -> u32 {
    let mut digest = Digest::of(&(model.rng().get_word_pos() as u64).to_le_bytes());
    for mole in model.moles_info() {
        digest.feed(mole.kind().name().as_bytes());
        digest.feed(&mole.points().to_le_bytes());
        if mole.state() != MoleState::Inactive {
            digest.feed(&mole.hit_points().to_le_bytes());
            digest.feed(&mole.turns_left().to_le_bytes());
        }
    }
    digest.0
}
