//! A player that learns any game by playing it against the dice. It names no behaviour.
//!
//! It starts from the best simple [plan](super::plan). Then it learns to guess how a game will end
//! from the board between two turns. A move is worth the mean guess over the boards that it may
//! leave, which a what-if supplies. The guess is a weighted sum of features, and the weights are
//! learnt by temporal differences, as TD-Gammon's were.
//!
//! | File | Job |
//! |---|---|
//! | `survey.rs` | a first look at a game, for its scale and its cost |
//! | `ranges.rs` | how large the figures of its boards get |
//! | `candidates.rs` | the moves that are tried |
//! | `features.rs` | what there is to notice on a board |
//! | `weights.rs` | the sum, and a step of learning |
//! | `judge.rs` | from a board to a guess, for each sort of end |
//! | `record.rs` | one practice game, and what it teaches |
//! | `practice.rs` | rounds of playing and learning |
//! | `schooling.rs` | which games to practise, for each sort of end |
//! | `exam.rs` | whether the judge beats the plan, and par |

mod candidates;
mod exam;
mod features;
mod judge;
mod practice;
mod ranges;
mod record;
mod schooling;
mod survey;
mod weights;

use super::{
    budget::{Budget, board_work},
    lanes::Lanes,
    par::NoPar,
    plan::{BestPlan, Plan},
    position::Position,
    ratings::{Doubt, Rating, Ratings},
};
use crate::{
    Game, ModelError,
    game::{Move, Unit},
};
use exam::Exam;
use judge::{Aim, Judge};
use survey::Survey;

/// The share of what is left of the budget that each stage may take. The exam has the rest.
const PLAN_SHARE: f64 = 0.2;
const SURVEY_SHARE: f64 = 0.02;
const PRACTICE_SHARE: f64 = 0.8;
/// By how much a move has to seem better than the plan's to be played, in usual turns.
const LOYALTY: f64 = 0.03;

pub struct Learner {
    player: Player,
    /// The mean [result](super::standing::result) of whole games.
    pub par: Result<f64, NoPar>,
}

#[derive(Clone)]
struct Player {
    unit: Unit,
    plan: Plan,
    judge: Judge,
    /// Set where practice did not improve on the plan.
    keeps_to_plan: bool,
}

impl Learner {
    pub fn of(game: &Game, budget: &mut Budget) -> Result<Self, ModelError> {
        let lanes = Lanes::new(game);
        let best = budget.with_share(PLAN_SHARE, |budget| BestPlan::of(game, &lanes, budget))?;
        let survey = budget.with_share(SURVEY_SHARE, |budget| Survey::of(game, &best, budget))?;
        let judge = budget
            .with_share(PRACTICE_SHARE, |budget| schooling::train(game, &best, &survey, budget))?;
        let player = Player { unit: game.unit(), plan: best.plan, judge, keeps_to_plan: false };
        Exam { game, lanes: &lanes, course: &best.course, survey: &survey }.hold(player, budget)
    }

    pub fn choose(&self, position: &Position, budget: &mut Budget) -> Result<Move, ModelError> {
        self.player.choose(position, budget)
    }

    /// On a large ring only some moves are rated, and `played` is among them.
    pub fn rate(&self, position: &Position, played: Move) -> Result<Ratings, ModelError> {
        self.player.rate(position, played, &mut Budget::unlimited())
    }
}

impl Player {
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
        let mut choices =
            self.judge.choices(position, required, &mut Vec::with_capacity(256), budget)?;
        // The plan's move is the first, and wins a tie.
        let top = choices.iter().map(|choice| choice.value).fold(f64::MIN, f64::max);
        let (turn_worth, planned) = (self.judge.turn_worth(), &mut choices[0].value);
        if top - *planned < LOYALTY * turn_worth {
            *planned = top;
        } else if self.keeps_to_plan {
            // The exam has shown that the judge is wrong more often than the plan where they differ.
            *planned = top + turn_worth / 2.0;
        }
        let is_sure_win = self.unit == Unit::Wins && matches!(self.judge.aim, Aim::Race);
        let rating = |choice: &judge::Choice| match is_sure_win {
            true => Rating { win_turn: Some(-choice.value), ..Rating::new(choice.swing, 1.0) },
            false => Rating::new(choice.swing, choice.value),
        };
        let doubt = match self.keeps_to_plan {
            true => Doubt { least: turn_worth, share: 0.5 },
            false => Doubt { least: 0.1 * turn_worth, share: 0.3 },
        };
        Ok(Ratings::guessed(choices.iter().map(rating).collect(), doubt))
    }
}
