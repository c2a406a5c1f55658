//! Decides which games an evaluator is trained on, for each way in which a game can end.

use super::{
    evaluator::{Evaluator, Objective},
    survey::Survey,
    training::Trainer,
};
use crate::{
    Game, ModelError,
    coach::{budget::Budget, estimate::Estimate, lanes::Lanes, plan::BestPlan},
    game::{EndTarget, Unit},
};

/// Training wants at least this many games. If whole games are too long for that, it uses only
/// their first turns.
const FEWEST_GAMES: u64 = 48;
/// On a huge ring, training makes do with this few games rather than cut them to less than
/// `SHORT_GAME_TURNS`.
const FEWEST_SHORT_GAMES: u64 = 8;
const SHORT_GAME_TURNS: u64 = 24;
/// Where a mere plan wins this share of its games, good play wins nearly all. Chances that close to
/// 1 tell moves apart badly, so the evaluator learns to win soon instead.
const SURE_WINS: f64 = 0.85;
/// In a game with a target and a limit, the share of the training that goes to learning to score.
const SCORING_SHARE: f64 = 0.4;

pub fn train(
    game: &Game,
    best: &BestPlan,
    survey: &Survey,
    budget: &mut Budget,
) -> Result<Evaluator, ModelError> {
    let affordable = budget.left() / survey.turn_work;
    let longest = (affordable / FEWEST_GAMES)
        .max((affordable / FEWEST_SHORT_GAMES).clamp(1, SHORT_GAME_TURNS));
    let horizon = best.horizon.shortened(longest);
    let plan = best.plan.stretched(best.horizon.turns, horizon.turns);
    let train_on = |game: &Game, objective, length: f64, budget: &mut Budget| {
        let (lanes, turn_work) = (&Lanes::new(game), survey.turn_work);
        let mut evaluator = Evaluator::new(objective, length, game.unit(), survey);
        Trainer { lanes, plan: &plan, horizon: &horizon, turn_work }
            .train(&mut evaluator, budget)?;
        Ok::<_, ModelError>(evaluator)
    };
    let limit = game.turn_limit().map_or(f64::INFINITY, |limit| limit as f64);
    let turns = limit.min(horizon.last_turn as f64);
    let wins = || Estimate::of(best.endings.iter().map(|ending| ending.result)).mean;
    Ok(match game.unit() {
        Unit::Points => train_on(game, Objective::Score, turns, budget)?.for_length(limit),
        Unit::Wins if wins() < SURE_WINS => {
            // Wins may be too rare to learn from at first, so training starts with learning to
            // score.
            let (endless, is_whole) = (with_target_out_of_reach(game), horizon.is_whole());
            let share = if is_whole { SCORING_SHARE } else { 1.0 };
            let scorer =
                budget.with_share(share, |b| train_on(&endless, Objective::Score, turns, b))?;
            let objective = Objective::Win { scorer: scorer.for_length(limit).into() };
            match is_whole {
                true => train_on(game, objective, limit, budget)?,
                false => Evaluator::new(objective, limit, game.unit(), survey),
            }
        }
        Unit::Turns | Unit::Wins => {
            let reach = (survey.forward_pace() * longest as f64).ceil().max(1.0);
            let target = survey.target as f64;
            train_on(game, Objective::Race, target.min(reach), budget)?.for_length(target)
        }
    })
}

/// The same game, played to its turn limit whatever the score.
fn with_target_out_of_reach(game: &Game) -> Game {
    let Some(mut definition) = game.definition().cloned() else { return game.clone() };
    definition.end.target = Some(match definition.end.target {
        Some(EndTarget::Goal(_)) => EndTarget::Goal(u32::MAX.into()),
        _ => EndTarget::Knockouts(u32::MAX),
    });
    definition.into()
}
