//! Predicts how a game will end from a board between two turns.

use std::ops::Range;

use super::{
    candidates::try_candidates,
    features::{self, Clock},
    ranges::Ranges,
    survey::Survey,
    weights::{Feature, Weights},
};
use crate::{
    Board, ModelError,
    coach::{budget::Budget, performance::score, position::Position},
    game::{Move, Unit},
};

/// What an evaluator predicts.
#[derive(Clone)]
pub enum Objective {
    /// The score at the end. The game's length is in turns.
    Score,
    /// The turns that it takes to reach the target, as a negative number. The game's length is in
    /// what the target counts.
    Race,
    /// The chance to reach the target in time. Its prior comes from the `scorer`, an evaluator that
    /// predicts the score.
    Win { scorer: Box<Evaluator> },
}

#[derive(Clone)]
pub struct Evaluator {
    pub objective: Objective,
    pub weights: Weights,
    /// The length of the game that is being evaluated, which is infinite if it is not known.
    pub length: f64,
    /// The length of the games that the evaluator was trained on.
    trained_length: f64,
    /// The game's turn limit before any ability has moved it.
    first_turn_limit: Option<u64>,
    unit: Unit,
    ranges: Ranges,
    step: f64,
    pace: f64,
    spread: f64,
}

/// The parts of a prediction for one board. The predicted result is the part that is `known`, plus
/// what the `prior` and the weighted features add.
#[derive(Clone)]
pub struct Prediction {
    pub chance: f32,
    pub known: f64,
    pub prior: f32,
    /// The place of the board's features in a shared list. The range is empty if the game is over.
    pub features: Range<u32>,
}

/// A move, with a prediction for each board that it may leave, and the mean of the predictions as
/// its value.
pub struct RatedMove {
    pub swing: Move,
    pub value: f64,
    pub predictions: Vec<Prediction>,
}

impl Evaluator {
    /// An untrained evaluator for games of this `length`.
    pub fn new(objective: Objective, length: f64, unit: Unit, survey: &Survey) -> Self {
        Self {
            pace: if matches!(objective, Objective::Race) {
                survey.forward_pace()
            } else {
                survey.pace
            },
            objective,
            weights: Weights::default(),
            length,
            trained_length: length,
            first_turn_limit: survey.turn_limit,
            unit,
            ranges: survey.ranges.clone(),
            step: survey.step,
            spread: survey.spread,
        }
    }

    /// The same evaluator, for a game of another length than it was trained on.
    pub fn for_length(self, length: f64) -> Self {
        Self { length, ..self }
    }

    /// Tries and rates each move, as [`try_candidates`] does. The features of the predictions are
    /// added to `features`.
    pub fn rate_moves(
        &self,
        position: &Position,
        required: [Move; 2],
        features: &mut Vec<Feature>,
        budget: &mut Budget,
    ) -> Result<Vec<RatedMove>, ModelError> {
        try_candidates(position, required, budget, |swing, outcomes| {
            let predictions =
                outcomes.iter().map(|o| self.predict(&o.board, o.chance as f32, features));
            let predictions: Vec<_> = predictions.collect();
            RatedMove { swing, value: self.mean(&predictions, features), predictions }
        })
    }

    pub fn mean(&self, predictions: &[Prediction], features: &[Feature]) -> f64 {
        let (mut sum, mut chances) = (0.0, 0.0);
        for prediction in predictions {
            sum += f64::from(prediction.chance) * self.value(prediction, features);
            chances += f64::from(prediction.chance);
        }
        sum / chances
    }

    /// The predicted result. An unfinished race takes at least one more turn, and without that
    /// bound the predictions can diverge.
    fn value(&self, prediction: &Prediction, features: &[Feature]) -> f64 {
        let value = self.unbounded_value(prediction, features);
        let is_racing =
            matches!(self.objective, Objective::Race) && !prediction.features.is_empty();
        if is_racing { value.min(prediction.known - 1.0) } else { value }
    }

    pub fn unbounded_value(&self, prediction: &Prediction, features: &[Feature]) -> f64 {
        self.with_sum(prediction, self.weights.sum(prediction.among(features)))
    }

    /// The predicted result before any training.
    pub fn first_value(&self, prediction: &Prediction) -> f64 {
        self.with_sum(prediction, 0.0)
    }

    fn with_sum(&self, prediction: &Prediction, sum: f32) -> f64 {
        if prediction.features.is_empty() {
            return prediction.known;
        }
        let sum = f64::from(prediction.prior + sum);
        prediction.known
            + if matches!(self.objective, Objective::Win { .. }) { squash(sum) } else { sum }
    }

    /// What a usual turn is worth, in the unit of this evaluator's predictions.
    pub fn turn_worth(&self) -> f64 {
        match self.objective {
            Objective::Score => self.pace.abs().max(self.spread / 4.0),
            Objective::Race => 1.0,
            Objective::Win { .. } => 0.2,
        }
    }

    /// The prediction for `board`, which has this `chance`. The board's features are added to
    /// `out`, unless the game is over.
    pub fn predict(&self, board: &Board, chance: f32, out: &mut Vec<Feature>) -> Prediction {
        let (played, first) = (board.turns_played() as f64, out.len() as u32);
        let score = score(board, self.unit) as f64;
        let (known, prior) = match &self.objective {
            Objective::Score if board.is_over => (score, 0.0),
            Objective::Score => {
                let (left, beyond) = self.split(self.turns_left(board));
                self.add_features(board, Clock::Turns, left, out);
                (score + beyond * self.pace, left * self.pace)
            }
            // A race that a turn limit has ended counts as one of twice the length.
            Objective::Race if board.is_over && score < self.length => (-2.0 * played, 0.0),
            Objective::Race => {
                let (left, beyond) = self.split(self.length - score);
                self.add_features(board, Clock::Progress, (left / self.step).ceil(), out);
                (-played - beyond / self.pace, -left / self.pace)
            }
            Objective::Win { scorer } => {
                let target = board.progress.map_or(0.0, |progress| progress.target as f64);
                if board.is_over {
                    (f64::from(score >= target), 0.0)
                } else {
                    let turns = self.turns_left(board).max(1.0);
                    let lead = scorer.value(&scorer.predict(board, 1.0, out), out) - target;
                    // The logistic curve is closest to the normal one at this slope.
                    let odds = 1.7 * (lead + self.step / 2.0) / (self.spread * turns.sqrt());
                    let missing = ((target - score) / self.step) as f32;
                    features::add_target_features(board, turns as f32, missing, odds as f32, out);
                    (0.0, odds)
                }
            }
        };
        Prediction { chance, known, prior: prior as f32, features: first..out.len() as u32 }
    }

    fn turns_left(&self, board: &Board) -> f64 {
        let limits = board.turn_limit.zip(self.first_turn_limit);
        let added = limits.map_or(0.0, |(now, first)| now as f64 - first as f64);
        self.length + added - board.turns_played() as f64
    }

    /// Splits what is `left` of a game into a part that training has covered and a part beyond
    /// that.
    fn split(&self, left: f64) -> (f64, f64) {
        if self.length <= self.trained_length {
            return (left.max(0.0), 0.0);
        }
        // A position in a longer game is most like the middle of a training game.
        let middle = (self.trained_length / 2.0).ceil();
        (left.clamp(0.0, middle), if left.is_finite() { (left - middle).max(0.0) } else { 0.0 })
    }

    fn add_features(
        &self,
        board: &Board,
        clock: fn(f32) -> Clock,
        left: f64,
        out: &mut Vec<Feature>,
    ) {
        if left > 0.0 {
            features::add_features(board, clock(left as f32), &self.ranges, out);
        }
    }
}

impl Prediction {
    pub fn among<'a>(&self, features: &'a [Feature]) -> &'a [Feature] {
        &features[self.features.start as usize..self.features.end as usize]
    }
}

/// Turns log odds into a chance, much as the logistic function does. This curve has long tails, so
/// that progress counts even in a game that is as good as won or lost. It also needs no `exp`,
/// whose last digit differs between machines.
fn squash(odds: f64) -> f64 {
    let half = odds / 2.0;
    let stretched = half * (1.0 + half * half / 6.0).min(1.0 + half.abs());
    0.5 + 0.5 * stretched / (1.0 + stretched * stretched).sqrt()
}
