//! What a judge practises, for each sort of end.

use super::{
    judge::{Aim, Judge},
    practice::Practice,
    survey::Survey,
};
use crate::{
    Game, ModelError,
    coach::{budget::Budget, estimate::Estimate, lanes::Lanes, plan::BestPlan},
    game::{EndTarget, Unit},
};

/// A longer game is learnt from its first turns, so that there is time to play it this often.
const FEWEST_GAMES: u64 = 48;
/// On a huge ring this few games do, if they would otherwise be shorter than the next figure.
const FEWEST_SHORT_GAMES: u64 = 8;
const SHORT_GAME_TURNS: u64 = 24;
/// Where a mere plan wins this share of its games, good play wins nearly all. Chances that close to
/// 1 tell moves apart badly, so it learns to win soon.
const SURE_WINS: f64 = 0.85;
/// The share of the practice for a target and a limit that goes to learning to score.
const SCORING_SHARE: f64 = 0.4;

pub fn train(
    game: &Game,
    best: &BestPlan,
    survey: &Survey,
    budget: &mut Budget,
) -> Result<Judge, ModelError> {
    let affordable = budget.left() / survey.turn_work;
    let longest = (affordable / FEWEST_GAMES)
        .max((affordable / FEWEST_SHORT_GAMES).clamp(1, SHORT_GAME_TURNS));
    let course = best.course.shortened(longest);
    let plan = best.plan.stretched(best.course.turns, course.turns);
    let practise = |game: &Game, aim, length: f64, budget: &mut Budget| {
        let (lanes, turn_work) = (&Lanes::new(game), survey.turn_work);
        let mut judge = Judge::new(aim, length, game.unit(), survey);
        Practice { lanes, plan: &plan, course: &course, turn_work }.train(&mut judge, budget)?;
        Ok::<_, ModelError>(judge)
    };
    let limit = game.turn_limit().map_or(f64::INFINITY, |limit| limit as f64);
    let turns = limit.min(course.last_turn as f64);
    let wins = || Estimate::of(best.endings.iter().map(|ending| ending.result)).mean;
    Ok(match game.unit() {
        Unit::Points => practise(game, Aim::Score, turns, budget)?.for_length(limit),
        Unit::Wins if wins() < SURE_WINS => {
            // Wins may be too rare to learn from at first, so it starts by learning to score.
            let (endless, is_whole) = (with_target_out_of_reach(game), course.is_whole());
            let share = if is_whole { SCORING_SHARE } else { 1.0 };
            let scorer = budget.with_share(share, |b| practise(&endless, Aim::Score, turns, b))?;
            let aim = Aim::Win { scorer: scorer.for_length(limit).into() };
            match is_whole {
                true => practise(game, aim, limit, budget)?,
                false => Judge::new(aim, limit, game.unit(), survey),
            }
        }
        Unit::Turns | Unit::Wins => {
            let reach = (survey.forward_pace() * longest as f64).ceil().max(1.0);
            let target = survey.target as f64;
            practise(game, Aim::Race, target.min(reach), budget)?.for_length(target)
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
