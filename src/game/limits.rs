//! How large the parts of a game may be.

use std::ops::RangeInclusive;

/// The most that any stat, turn limit or target may be.
pub const LIMIT: u32 = 1_000_000;
pub const POINTS: RangeInclusive<i64> = -(LIMIT as i64)..=LIMIT as i64;
/// A lone mole would never pop up again after turn 1.
pub const MOLES: RangeInclusive<usize> = 2..=1_000;
pub const ABILITIES: usize = 8;
pub const PERKS: usize = 64;
pub const COUNTERS: usize = 32;
pub const ROUNDS: usize = 100;
/// The most rings, levels or twists of one run.
pub const LADDER_ENTRIES: usize = 12;
/// The most moles in a run with a shop, where each pair of seats is an action.
pub const SHOP_MOLES: usize = 32;
/// The most offers that are on sale at once.
pub const STOCK: usize = 6;
/// The most rerolls of one visit to a shop.
pub const REROLLS: usize = 20;
pub const TIERS: usize = 9;
/// The highest rank that a mole can be trained to.
pub const RANKS: usize = 3;
/// The most turns that an `add` may be lent for, since each turn's loan has to be remembered.
pub const LOAN_TURNS: u32 = 100;
/// The most effects that one turn of a new game may be able to set off.
pub const TURN_LOAD: u64 = 50_000;

pub const NAME_COLUMNS: usize = 40;
pub const DESCRIPTION_COLUMNS: usize = 80;
pub const KIND_COLUMNS: usize = 16;
/// The widest face or hat.
pub const LOOK_COLUMNS: usize = 7;
