//! A player that learns any game by playing it many times. It has no knowledge of any particular
//! behaviour.
//!
//! The learner starts from the best simple [plan](super::plan). It then trains an evaluator, which
//! predicts a game's result from the board between two turns. A move's value is the mean prediction
//! over the boards that the move may leave, and a what-if supplies those boards. A prediction is a
//! weighted sum of features. The weights are trained by temporal-difference learning, as
//! TD-Gammon's were.
//!
//! | File | Job |
//! |---|---|
//! | `survey.rs` | takes a first look at a game, for its scale and its cost |
//! | `ranges.rs` | notes how large the figures on the game's boards get |
//! | `candidates.rs` | chooses the moves that are tried |
//! | `features.rs` | turns a board into features |
//! | `weights.rs` | sums the weighted features, and updates the weights |
//! | `evaluator.rs` | predicts the result from a board, for each way in which a game can end |
//! | `episode.rs` | plays one training game, and learns from it |
//! | `training.rs` | alternates rounds of playing and learning |
//! | `curriculum.rs` | decides which games to train on |
//! | `validation.rs` | tests whether the evaluator beats the plan, and measures par |

mod candidates;
mod curriculum;
mod episode;
mod evaluator;
mod features;
mod ranges;
mod survey;
mod training;
mod validation;
mod weights;

use super::{
    budget::{Budget, board_work},
    lanes::Lanes,
    par::NoPar,
    plan::{BestPlan, Plan},
    position::Position,
    ratings::{ErrorSize, Rating, Ratings},
};
use crate::{
    Game, ModelError,
    game::{Move, Unit},
};
use evaluator::{Evaluator, Objective};
use survey::Survey;
use validation::Validation;

/// The share of the remaining budget that each stage may take. Validation gets the rest.
const PLAN_SHARE: f64 = 0.2;
const SURVEY_SHARE: f64 = 0.02;
const TRAINING_SHARE: f64 = 0.8;
/// A move has to seem better than the plan's move by this share of a usual turn's value to be
/// played instead.
const PLAN_BIAS: f64 = 0.03;

pub struct Learner {
    policy: Policy,
    /// The mean [result](super::performance::result) of whole games.
    pub par: Result<f64, NoPar>,
}

#[derive(Clone)]
struct Policy {
    unit: Unit,
    plan: Plan,
    evaluator: Evaluator,
    /// Whether the plan's moves are played, because training did not improve on them.
    keeps_to_plan: bool,
}

impl Learner {
    pub fn of(game: &Game, budget: &mut Budget) -> Result<Self, ModelError> {
        let lanes = Lanes::new(game);
        let best = budget.with_share(PLAN_SHARE, |budget| BestPlan::of(game, &lanes, budget))?;
        let survey = budget.with_share(SURVEY_SHARE, |budget| Survey::of(game, &best, budget))?;
        let evaluator = budget
            .with_share(TRAINING_SHARE, |budget| curriculum::train(game, &best, &survey, budget))?;
        let policy = Policy { unit: game.unit(), plan: best.plan, evaluator, keeps_to_plan: false };
        Validation { game, lanes: &lanes, horizon: &best.horizon, survey: &survey }
            .run(policy, budget)
    }

    pub fn choose(&self, position: &Position, budget: &mut Budget) -> Result<Move, ModelError> {
        self.policy.choose(position, budget)
    }

    /// Rates the moves of `position`. On a large ring only some moves are rated, and `played` is
    /// always among them.
    pub fn rate(&self, position: &Position, played: Move) -> Result<Ratings, ModelError> {
        self.policy.rate(position, played, &mut Budget::unlimited())
    }
}

impl Policy {
    fn choose(&self, position: &Position, budget: &mut Budget) -> Result<Move, ModelError> {
        budget.spend(board_work(position.board.holes.len()));
        if self.keeps_to_plan {
            return Ok(self.plan.choose(position));
        }
        Ok(self.rate(position, None, budget)?.best().swing)
    }

    fn rate(
        &self,
        position: &Position,
        played: Move,
        budget: &mut Budget,
    ) -> Result<Ratings, ModelError> {
        let required = [self.plan.choose(position), played];
        let mut rated =
            self.evaluator.rate_moves(position, required, &mut Vec::with_capacity(256), budget)?;
        // The plan's move is the first, and wins a tie.
        let top = rated.iter().map(|one| one.value).fold(f64::MIN, f64::max);
        let (turn_worth, planned) = (self.evaluator.turn_worth(), &mut rated[0].value);
        if top - *planned < PLAN_BIAS * turn_worth {
            *planned = top;
        } else if self.keeps_to_plan {
            // Validation has shown that, where the two differ, the evaluator is wrong more often
            // than the plan.
            *planned = top + turn_worth / 2.0;
        }
        let is_sure_win =
            self.unit == Unit::Wins && matches!(self.evaluator.objective, Objective::Race);
        let rating = |one: &evaluator::RatedMove| match is_sure_win {
            true => Rating { win_turn: Some(-one.value), ..Rating::new(one.swing, 1.0) },
            false => Rating::new(one.swing, one.value),
        };
        let error_size = match self.keeps_to_plan {
            true => ErrorSize { least: turn_worth, share: 0.5 },
            false => ErrorSize { least: 0.1 * turn_worth, share: 0.3 },
        };
        Ok(Ratings::guessed(rated.iter().map(rating).collect(), error_size))
    }
}
