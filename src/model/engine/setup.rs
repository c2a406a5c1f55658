//! What a game starts from. It is kept, so that the game can be built again.

use std::sync::Arc;

use crate::model::{
    abilities::{Counter, Perk},
    components::{Damage, Rank},
    kind::Kind,
    rules::condition::GameOverCondition,
};

#[derive(Clone)]
pub struct Setup {
    /// The kind of each mole, from hole 0 on.
    pub(in crate::model) moles: Vec<Kind>,
    /// The rank of each of `moles`, in the same order. A mole past the end of this list has rank 1.
    pub ranks: Vec<Rank>,
    /// Whether each mole lives in its hole. Nothing is shuffled then, and no hole is a secret.
    pub has_seats: bool,
    pub(super) hammer: Damage,
    pub(super) end: Arc<dyn GameOverCondition>,
    /// The moles that are up from the start. With such a list, the plan is first asked on turn 2.
    pub start: Option<Vec<MoleUpAtStart>>,
    /// Kinds that no mole has at the start, but that a mole may turn into.
    pub forms: Vec<Kind>,
    pub perks: Vec<Perk>,
    /// Counters to show even if no ability names them, each with the number that it opens at.
    /// Only one of the game's can open at another number than its start.
    pub counters: Vec<(Counter, i64)>,
    /// The counters of single moles that do not open at their start. Each has the index of its mole
    /// in `moles`, and the number that it opens at.
    pub mole_counters: Vec<(usize, Counter, i64)>,
    /// Which round of a run the game is, from 1.
    pub round: u32,
    /// The tickets that the player has as the game starts.
    pub tickets: i64,
    /// Whether late events follow the timing of the second release. See `old_timing.rs`.
    pub has_old_timing: bool,
    /// Whether a test may reach into the world, and add anything to it.
    pub is_a_scene: bool,
}

/// A mole that is up without having popped up.
#[derive(Clone, Copy, Debug)]
pub struct MoleUpAtStart {
    pub hole: usize,
    pub hit_points: u32,
    pub turns_left: u32,
}

impl Setup {
    pub fn new(
        moles: impl IntoIterator<Item = Kind>,
        hammer: Damage,
        end: impl GameOverCondition,
    ) -> Self {
        Self {
            moles: moles.into_iter().collect(),
            ranks: Vec::new(),
            has_seats: false,
            hammer,
            end: Arc::new(end),
            start: None,
            forms: Vec::new(),
            perks: Vec::new(),
            counters: Vec::new(),
            mole_counters: Vec::new(),
            round: 1,
            tickets: 0,
            has_old_timing: false,
            is_a_scene: false,
        }
    }
}
