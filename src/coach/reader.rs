//! The bot that stands in for a newcomer.

use super::{bots::Bot, position::Position};
use crate::{
    ChaCha8Rng, ModelError, MoleView, Outcome,
    events::{KnockedOut, Wounded},
    game::Move,
    model::engine::what_if::Effort,
};

/// The most work that goes into the odds of one swing. It is enough for a few dozen trials.
const SWING_WORK: u64 = 10_000;

/// Takes the swing with the largest total that the board shows, and counts a wound as its share of
/// the mole. It waits if no swing gains anything, and never thinks of a later turn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader;

impl Bot for Reader {
    fn choose(&self, position: &Position, _: &mut ChaCha8Rng) -> Result<Move, ModelError> {
        position.model.in_sandbox(|sandbox| {
            let mut best = (0.0, None);
            for hole in position.board.moves().flatten() {
                let mole = position.board.holes[hole].as_ref();
                let outcomes = sandbox.try_move(Some(hole), Effort::Within(SWING_WORK))?;
                let gain = |outcome: &Outcome| {
                    let wound = mole.zip(hit_points_after_wound(outcome, hole));
                    let share = wound.map_or(0.0, |(mole, left)| worth_of_wound(mole, left));
                    outcome.chance * (outcome.swing_points as f64 + share)
                };
                let total: f64 = outcomes.iter().map(gain).sum();
                if total > best.0 {
                    best = (total, Some(hole));
                }
            }
            Ok(best.1)
        })
    }
}

/// The hit points of the mole in `hole`, if the swing has wounded it and left it standing.
fn hit_points_after_wound(outcome: &Outcome, hole: usize) -> Option<u32> {
    let events = || outcome.swing_events.iter().filter(|event| event.hole() == hole);
    let has_fallen = events().any(|event| event.get::<KnockedOut>().is_some());
    let last_wound = events().filter_map(|event| event.get::<Wounded>()).next_back()?;
    (!has_fallen).then_some(last_wound.hit_points)
}

/// The share of the worth of `mole` that a swing earns by leaving it so many hit points.
pub(super) fn worth_of_wound(mole: &MoleView, hit_points_left: u32) -> f64 {
    let lost = mole.hit_points.saturating_sub(hit_points_left);
    mole.points as f64 * f64::from(lost) / f64::from(mole.hit_points.max(1))
}
