//! One training game, kept so that it can be learnt from many times.

use super::{
    evaluator::{Evaluator, Objective, Prediction, RatedMove},
    weights::{Feature, leverage},
};
use crate::{
    ChaCha8Rng, ModelError, RngExt, WhacAMoleModel,
    coach::{
        budget::{Budget, Work},
        plan::Plan,
        position::Position,
    },
    game::turn,
};

/// How many moves of a position are kept. The others are unlikely ever to be best.
const MOVES_KEPT: usize = 3;
/// The work that all passes of learning together spend on each feature that is kept.
const FEATURE_WORK: Work = 2;

/// How a training game is played.
pub struct Exploration {
    /// A plan to follow in place of the evaluator's advice.
    pub plan: Option<Plan>,
    /// The chance that a move is random.
    pub random_share: f64,
    /// A race that is played badly could go on for ever, so it is given up after this turn.
    pub last_turn: u64,
    pub rng: ChaCha8Rng,
}

/// The parameters of one pass of temporal-difference learning.
#[derive(Clone, Copy)]
pub struct Update {
    /// The learning rate: the share of each prediction's error that is corrected.
    pub rate: f64,
    /// The share of an error that is passed back to the turn before, as in TD(λ).
    pub trace: f64,
    /// By how much another move may be valued above the move that was played. Nothing checks the
    /// prediction for a board that was never reached, so without this bound such predictions feed
    /// on each other.
    pub optimism: f64,
}

#[derive(Default)]
pub struct Episode {
    steps: Vec<EpisodeTurn>,
    predictions: Vec<Prediction>,
    features: Vec<Feature>,
}

/// A board between turns, and the best moves of the turn that followed.
struct EpisodeTurn {
    from: Prediction,
    /// See [`leverage`].
    leverage: f32,
    /// The index in the episode's predictions at which each move's start, and at which the last
    /// move's end.
    bounds: [u32; MOVES_KEPT + 1],
    /// Which of the kept moves was played. Any move but the first was played to explore.
    played: usize,
}

impl Episode {
    /// Plays the game that `model` is at the start of, as far as the budget allows.
    pub fn play(
        model: &mut WhacAMoleModel,
        evaluator: &Evaluator,
        Exploration { plan, random_share, last_turn, mut rng }: Exploration,
        budget: &mut Budget,
    ) -> Result<Self, ModelError> {
        let (mut episode, mut features) = (Self::default(), Vec::new());
        let mut from = evaluator.predict(&model.board(), 1.0, &mut episode.features);
        while !from.features.is_empty() && model.current_turn() <= last_turn && !budget.is_spent() {
            let kept = episode.features.len();
            let mut choose = |model: &WhacAMoleModel, budget: &mut Budget| {
                features.clear();
                let position = Position::new(model, &[]);
                let planned = plan.as_ref().map(|plan| plan.choose(&position));
                let required = [planned.unwrap_or(position.obvious_move()), None];
                let mut rated = evaluator.rate_moves(&position, required, &mut features, budget)?;
                rated.sort_by(|a, b| b.value.total_cmp(&a.value));
                let chosen = match rng.random_bool(random_share) {
                    true => rng.random_range(0..rated.len()),
                    false => rated.iter().position(|one| Some(one.swing) == planned).unwrap_or(0),
                };
                let swing = rated[chosen].swing;
                // The rest of the game tells only of the move that is played, so that move has to
                // be among those that are kept.
                let played = chosen.min(MOVES_KEPT - 1);
                rated.swap(chosen, played);
                episode.add(from.clone(), &rated, played, &features);
                Ok(swing)
            };
            budget.pay_for(model, |model, budget| {
                turn::play(model, |model| choose(model, budget), turn::unwatched)
            })?;
            from = evaluator.predict(&model.board(), 1.0, &mut episode.features);
            budget.spend(FEATURE_WORK * (episode.features.len() - kept) as Work);
        }
        episode.features.shrink_to_fit();
        // A large update for a board with few features would upset the predictions for crowded
        // boards.
        let usual =
            episode.steps.iter().map(|step| step.leverage).sum::<f32>() / episode.turns() as f32;
        episode.steps.iter_mut().for_each(|step| step.leverage = step.leverage.max(usual / 2.0));
        Ok(episode)
    }

    pub fn turns(&self) -> u64 {
        self.steps.len() as u64
    }

    pub fn features(&self) -> usize {
        self.features.len()
    }

    /// The sum of the squares of the changes in the untrained prediction from each turn to the
    /// next.
    pub fn squared_changes(&self, evaluator: &Evaluator) -> f64 {
        let values = |steps: &[EpisodeTurn; 2]| {
            steps.each_ref().map(|step| evaluator.first_value(&step.from))
        };
        self.steps.array_windows().map(values).map(|[one, next]| (next - one) * (next - one)).sum()
    }

    /// Moves each prediction toward the value of the best move that followed it, from the end of
    /// the game back.
    pub fn teach(&self, evaluator: &mut Evaluator, Update { rate, trace, optimism }: Update) {
        // A change in log odds changes a chance by a quarter as much, at most.
        let gain = if matches!(evaluator.objective, Objective::Win { .. }) { 4.0 } else { 1.0 };
        let mut later_error = 0.0;
        for EpisodeTurn { from, leverage, bounds, played } in self.steps.iter().rev() {
            let moves = bounds.array_windows().filter(|[first, end]| first < end);
            let mut values = [f64::MIN; MOVES_KEPT];
            for (value, &[first, end]) in values.iter_mut().zip(moves) {
                *value =
                    evaluator.mean(&self.predictions[first as usize..end as usize], &self.features);
            }
            let best = values.into_iter().fold(f64::MIN, f64::max).min(values[*played] + optimism);
            let mut error = best - evaluator.unbounded_value(from, &self.features);
            error += if *played == 0 { trace * later_error } else { 0.0 };
            let step = (gain * rate * error) as f32 / leverage;
            evaluator.weights.nudge(from.among(&self.features), step);
            later_error = (1.0 - rate) * error;
        }
    }

    fn add(
        &mut self,
        from: Prediction,
        best_first: &[RatedMove],
        played: usize,
        features: &[Feature],
    ) {
        let mut bounds = [self.predictions.len() as u32; MOVES_KEPT + 1];
        for kept in 0..MOVES_KEPT {
            for prediction in best_first.get(kept).into_iter().flat_map(|one| &one.predictions) {
                let first = self.features.len() as u32;
                self.features.extend(prediction.among(features));
                self.predictions.push(Prediction {
                    features: first..self.features.len() as u32,
                    ..*prediction
                });
            }
            bounds[kept + 1] = self.predictions.len() as u32;
        }
        let leverage = leverage(from.among(&self.features));
        self.steps.push(EpisodeTurn { from, leverage, bounds, played });
    }
}
