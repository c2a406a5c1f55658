//! A player that learns any game by playing it against the dice. It names no behaviour.
//!
//! It guesses how a game will end from the board between two turns. A move is worth the mean guess
//! over the boards that it may leave, which a what-if supplies. The guess is a weighted sum of
//! features, and the weights are learnt by temporal differences, as TD-Gammon's were.
//!
//! | File | Job |
//! |---|---|
//! | `candidates.rs` | the moves that are tried |
//! | `features.rs` | what there is to notice on a board |
//! | `weights.rs` | the sum, and a step of learning |
//! | `judge.rs` | from a board to a guess, for each sort of end |
//! | `record.rs` | one practice game, and what it teaches |
//! | `habit.rs` | fixed ideas for such a game |
//! | `practice.rs` | rounds of playing and learning |
//! | `results.rs` | telling whether one way of playing is better than another |
//! | `survey.rs` | a first look at a game, for its scale and its cost |

mod candidates;
mod features;
mod habit;
mod judge;
mod practice;
mod record;
mod results;
mod survey;
#[cfg(test)]
mod tests;
mod weights;

use super::{position::Position, ratings::Ratings};
use crate::{
    Game, ModelError,
    game::{End, EndTarget, Move, Unit},
    threads::IsWanted,
};
use judge::{Aim, Judge};
use practice::Practice;
use survey::Survey;

pub struct Learner {
    pub unit: Unit,
    judge: Judge,
    outlook: f64,
}

impl Learner {
    pub fn of(game: &Game, is_wanted: IsWanted) -> Result<Self, ModelError> {
        let (unit, survey) = (game.unit(), Survey::of(game, is_wanted)?);
        let practise = |game, judge: &mut Judge, share: f64| {
            let turns = (survey.affordable_turns as f64 * share) as u64;
            Practice::new(game, turns, is_wanted).train(judge)
        };
        let limit = game.turn_limit();
        let turns = limit.unwrap_or(u64::MAX).min(survey.longest_game());
        let scoring = Aim::Score { turns, counts_progress: unit != Unit::Points };
        let (judge, outlook) = match (unit, limit) {
            (Unit::Turns, _) => {
                let target = survey.target.min((survey.rate * turns as f64).ceil() as i64).max(1);
                let mut judge = Judge::new(Aim::Race { target, rate: survey.rate, turns }, &survey);
                let outlook = practise(game, &mut judge, 1.0)?;
                let outlook = judge.extend_to_target(survey.target, outlook);
                (judge, outlook)
            }
            (Unit::Wins, Some(limit)) => {
                // Wins may be too rare to learn from at first, so it starts by learning to score.
                let (mut scorer, endless) =
                    (Judge::new(scoring, &survey), with_target_out_of_reach(game));
                let score = practise(&endless, &mut scorer, if limit > turns { 1.0 } else { 0.4 })?;
                let score = scorer.extend_to_limit(Some(limit), score);
                let is_worse_than_greed = scorer.is_worse_than_greed;
                let mut judge = Judge::new(Aim::Win { limit, scorer: scorer.into() }, &survey);
                judge.is_worse_than_greed = is_worse_than_greed;
                let guess = judge.chance_to_win(score - survey.target as f64, limit);
                let outlook = if limit > turns { guess } else { practise(game, &mut judge, 0.6)? };
                (judge, outlook.clamp(0.0, 1.0))
            }
            _ => {
                let mut judge = Judge::new(scoring, &survey);
                let outlook = practise(game, &mut judge, 1.0)?;
                let outlook = judge.extend_to_limit(limit, outlook);
                (judge, outlook)
            }
        };
        Ok(Self { unit, judge, outlook })
    }

    pub fn outlook(&self) -> f64 {
        self.outlook
    }

    /// Whether it is a race that was never finished, so that the outlook means nothing.
    pub fn never_finished(&self) -> bool {
        self.unit == Unit::Turns && !self.judge.has_seen_an_end
    }

    pub fn rate(&self, position: &Position, played: Move) -> Result<Ratings, ModelError> {
        let choices = self.judge.choices(position, played, &mut Vec::with_capacity(256))?;
        let mut moves = Vec::from_iter(choices.iter().map(|choice| (choice.swing, choice.value)));
        if self.judge.is_worse_than_greed {
            // The obvious move is the first, and so wins a tie.
            moves[0].1 = moves.iter().map(|&(_, value)| value).fold(f64::MIN, f64::max);
        }
        Ok(Ratings::new(moves, 0.0))
    }
}

/// The same game, played to its turn limit whatever the score.
fn with_target_out_of_reach(game: &Game) -> Game {
    let Some(mut definition) = game.definition().cloned() else { return game.clone() };
    let target = match definition.end.target {
        Some(EndTarget::Goal(_)) => EndTarget::Goal(u32::MAX),
        _ => EndTarget::Knockouts(u32::MAX),
    };
    definition.end = End { target: Some(target), ..definition.end };
    definition.into()
}
