//! Why a hint is what it is. The reason is a rule of thumb, from trying things on the real rules.

use std::cmp::Ordering;

use super::position::Position;
use crate::{
    Damage, GoalPoints, Kind, ModelError, SimpleMolePopupPlan, WhacAMoleModel,
    game::{Move, Preview, Seed},
};

/// Long enough to see most moles go.
const TURNS_ALONE: u32 = 12;

/// Puts into words what sets `swing` apart from taking the best mole in sight.
pub fn reason(position: &Position, swing: Move) -> Result<String, ModelError> {
    let look = |swing: Move| -> Result<_, ModelError> {
        let Some((hole, mole)) = position.board.up().find(|&(hole, _)| Some(hole) == swing) else {
            return Ok(None);
        };
        Ok(Some((mole, Preview::of(position.model, Some(hole))?)))
    };
    let obvious = position.obvious_move();
    let (chosen, passed_over) = (look(swing)?, look(obvious.filter(|_| obvious != swing))?);
    // A hint starts with one hole, so any other mole is named with its own.
    let passed_over = passed_over.map(|(mole, tried)| {
        (format!("{} at {}", mole.kind, tried.swing.unwrap_or_default()), mole, tried)
    });

    if let Some((name, other, _)) = &passed_over
        && left_alone(&other.kind)?.worth.is_gt()
    {
        return Ok(format!("{name} is worth more later"));
    }
    let Some((mole, preview)) = chosen else {
        let is_anybody_up = position.board.up().next().is_some();
        return Ok(if is_anybody_up { "no swing would pay" } else { "nobody is up" }.into());
    };
    let kind = &mole.kind;
    Ok(match passed_over {
        _ if preview.odds.mean() > mole.points.max(0) as f64 && preview.is_certain => {
            format!("it scores {} in all", preview.odds.mean())
        }
        _ if left_alone(kind)?.score.is_lt() => format!("{kind} costs you if it is left alone"),
        None if obvious.is_some() => format!("{kind} is the best in sight"),
        None => "it pays off in later turns".into(),
        Some((name, _, tried)) if !tried.can_hurt => format!("{name} can't be hurt now"),
        Some((name, _, tried)) if tried.odds.mean() < 0.0 => format!("{name} would cost you"),
        Some((name, other, _)) if mole.turns_left < other.turns_left => {
            format!("{name} can wait a turn")
        }
        Some((name, _, tried)) if preview.is_certain && !tried.is_certain => {
            format!("{name} is a gamble")
        }
        Some((_, other, _)) if other.kind.name() == kind.name() => {
            format!("this {kind} leaves the better board")
        }
        Some((name, ..)) => format!("{kind} pays better than {name} in the long run"),
    })
}

/// Which way things go.
struct Drift {
    worth: Ordering,
    score: Ordering,
}

/// What comes of a lone mole of `kind` that nobody swings at.
fn left_alone(kind: &Kind) -> Result<Drift, ModelError> {
    let (rng, end) = (Seed(0).rng(), GoalPoints(i64::MAX));
    let mut model = WhacAMoleModel::new([kind.clone()], rng, Damage(1), SimpleMolePopupPlan, end)?;
    let mut mole = model.mole(0)?;
    mole.pop_up()?;
    for _ in 0..kind.active_turns().min(TURNS_ALONE) {
        mole.affect_moles()?;
        mole.elapse_turn()?;
    }
    let worth = mole.points().cmp(&kind.points());
    Ok(Drift { worth, score: model.total_points().cmp(&0) })
}
