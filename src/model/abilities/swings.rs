//! What formulas can read of the player's swings.
//!
//! Each fact is noted only in a game that reads it. In any other game it would make positions that
//! play alike look different to the coach.

use bevy_ecs::prelude::*;

use super::{memory::GameAccount, rulebook::Rulebook, value::Value};
use crate::ecs::{Hooks, Ring, Score, Swing, Verb};

#[derive(Clone, Default, Hash)]
pub struct Swings {
    /// The hole of the last swing that has finished.
    pub last_hole: Option<usize>,
    /// The score as the hammer came down, for as long as that swing is being played out.
    score_before: Option<i64>,
    /// What this turn's swing has scored, once it has finished.
    points: i64,
}

impl Swings {
    /// What this turn's swing has scored so far, if the player has `score` now.
    pub fn points(&self, score: i64) -> i64 {
        self.score_before.map_or(self.points, |before| score.saturating_sub(before))
    }
}

/// These hooks have to be installed before those that answer triggers, so that they run first.
pub(super) fn install(hooks: &mut Hooks) {
    let is_read = |value| hooks.rulebook.as_ref().is_none_or(|book| book.reads(value));
    if is_read(Value::SwingPoints) || is_read(Value::FromLastSwing) {
        hooks.before(Verb::Swing, note_start);
        hooks.after(Verb::Affect, note_finish);
        hooks.after(Verb::End, forget_points);
    }
}

fn forget_points(mut account: ResMut<GameAccount>) {
    account.swings.points = 0;
}

fn note_start(
    mut account: ResMut<GameAccount>,
    rulebook: Res<Rulebook>,
    swing: Res<Swing>,
    score: Res<Score>,
) {
    let is_counted = swing.hole.is_some() && rulebook.reads(Value::SwingPoints);
    account.swings.score_before = is_counted.then_some(score.get());
}

fn note_finish(
    mut account: ResMut<GameAccount>,
    rulebook: Res<Rulebook>,
    swing: Res<Swing>,
    score: Res<Score>,
    ring: Res<Ring>,
) {
    let hole = swing.hole.filter(|_| rulebook.reads(Value::FromLastSwing));
    let swings = &mut account.swings;
    swings.last_hole = hole.map(|hole| hole % ring.peek_moles().len()).or(swings.last_hole);
    swings.points = swings.points(score.get());
    swings.score_before = None;
}
