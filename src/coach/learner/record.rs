//! One practice game, kept so that it can be learnt from many times.

use super::{
    judge::{Aim, Choice, Guess, Judge},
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

/// The moves of a position that are kept. The others are unlikely ever to be best.
const MOVES_KEPT: usize = 3;
/// What all the lessons together cost for each feature that is kept.
const FEATURE_WORK: Work = 2;

/// How a practice game is played.
pub struct Drill {
    /// It is followed in place of the judge's advice.
    pub plan: Option<Plan>,
    /// The chance that a move is random.
    pub curiosity: f64,
    /// A race that is played badly could go on for ever, so it is given up after this.
    pub last_turn: u64,
    pub rng: ChaCha8Rng,
}

/// How to learn from a game.
#[derive(Clone, Copy)]
pub struct Lesson {
    /// The share of each surprise that is taken in.
    pub rate: f64,
    /// The share that is passed on to the turn before.
    pub trace: f64,
    /// How much better than the move played another may be thought. Nothing checks a guess about a
    /// board that was never reached, so without a bound such guesses feed on each other.
    pub hope: f64,
}

#[derive(Default)]
pub struct Record {
    steps: Vec<Step>,
    guesses: Vec<Guess>,
    features: Vec<Feature>,
}

/// A board between turns, and the best moves of the turn that followed.
struct Step {
    from: Guess,
    /// See [`leverage`].
    leverage: f32,
    /// Where each move's guesses start, and where the last one's end.
    bounds: [u32; MOVES_KEPT + 1],
    /// The place of the move that was played. Any but the first is an experiment.
    played: usize,
}

impl Record {
    /// Plays the game that `model` is at the start of, as far as the budget allows.
    pub fn play(
        model: &mut WhacAMoleModel,
        judge: &Judge,
        Drill { plan, curiosity, last_turn, mut rng }: Drill,
        budget: &mut Budget,
    ) -> Result<Self, ModelError> {
        let (mut record, mut features) = (Self::default(), Vec::new());
        let mut from = judge.guess(&model.board(), 1.0, &mut record.features);
        while !from.features.is_empty() && model.current_turn() <= last_turn && !budget.is_spent() {
            let kept = record.features.len();
            let mut choose = |model: &WhacAMoleModel, budget: &mut Budget| {
                features.clear();
                let position = Position::new(model, &[]);
                let planned = plan.as_ref().map(|plan| plan.choose(&position));
                let required = [planned.unwrap_or(position.obvious_move()), None];
                let mut choices = judge.choices(&position, required, &mut features, budget)?;
                choices.sort_by(|a, b| b.value.total_cmp(&a.value));
                let chosen = match rng.random_bool(curiosity) {
                    true => rng.random_range(0..choices.len()),
                    false => choices.iter().position(|one| Some(one.swing) == planned).unwrap_or(0),
                };
                let swing = choices[chosen].swing;
                // What follows tells only of the move that is played, so that one is kept.
                let played = chosen.min(MOVES_KEPT - 1);
                choices.swap(chosen, played);
                record.add(from.clone(), &choices, played, &features);
                Ok(swing)
            };
            budget.pay_for(model, |model, budget| {
                turn::play(model, |model| choose(model, budget), turn::unwatched)
            })?;
            from = judge.guess(&model.board(), 1.0, &mut record.features);
            budget.spend(FEATURE_WORK * (record.features.len() - kept) as Work);
        }
        record.features.shrink_to_fit();
        // A large step on a quiet board would throw out the guesses for the crowded ones.
        let usual =
            record.steps.iter().map(|step| step.leverage).sum::<f32>() / record.turns() as f32;
        record.steps.iter_mut().for_each(|step| step.leverage = step.leverage.max(usual / 2.0));
        Ok(record)
    }

    pub fn turns(&self) -> u64 {
        self.steps.len() as u64
    }

    pub fn features(&self) -> usize {
        self.features.len()
    }

    /// The sum of the squares of what each turn changed, before any learning.
    pub fn squared_changes(&self, judge: &Judge) -> f64 {
        let values = |steps: &[Step; 2]| steps.each_ref().map(|step| judge.first_value(&step.from));
        self.steps.array_windows().map(values).map(|[one, next]| (next - one) * (next - one)).sum()
    }

    /// Moves each guess toward the best move after it, from the end of the game back.
    pub fn teach(&self, judge: &mut Judge, Lesson { rate, trace, hope }: Lesson) {
        // A change in log odds changes a chance by a quarter as much, at most.
        let gain = if matches!(judge.aim, Aim::Win { .. }) { 4.0 } else { 1.0 };
        let mut later_error = 0.0;
        for Step { from, leverage, bounds, played } in self.steps.iter().rev() {
            let moves = bounds.array_windows().filter(|[first, end]| first < end);
            let mut values = [f64::MIN; MOVES_KEPT];
            for (value, &[first, end]) in values.iter_mut().zip(moves) {
                *value = judge.mean(&self.guesses[first as usize..end as usize], &self.features);
            }
            let best = values.into_iter().fold(f64::MIN, f64::max).min(values[*played] + hope);
            let mut error = best - judge.unbounded_value(from, &self.features);
            error += if *played == 0 { trace * later_error } else { 0.0 };
            let step = (gain * rate * error) as f32 / leverage;
            judge.weights.nudge(from.among(&self.features), step);
            later_error = (1.0 - rate) * error;
        }
    }

    fn add(&mut self, from: Guess, best_first: &[Choice], played: usize, features: &[Feature]) {
        let mut bounds = [self.guesses.len() as u32; MOVES_KEPT + 1];
        for kept in 0..MOVES_KEPT {
            for guess in best_first.get(kept).into_iter().flat_map(|choice| &choice.guesses) {
                let first = self.features.len() as u32;
                self.features.extend(guess.among(features));
                self.guesses.push(Guess { features: first..self.features.len() as u32, ..*guess });
            }
            bounds[kept + 1] = self.guesses.len() as u32;
        }
        let leverage = leverage(from.among(&self.features));
        self.steps.push(Step { from, leverage, bounds, played });
    }
}
