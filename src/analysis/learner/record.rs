//! One practice game, kept so that it can be learnt from many times.

use super::{
    judge::{Aim, Choice, Guess, Judge},
    weights::{Feature, leverage},
};
use crate::{
    ModelError, RngExt, WhacAMoleModel,
    analysis::position::Position,
    game::{Pool, Seed, turn},
    sorted,
};

/// The moves of a position that are kept. The others are unlikely ever to be best.
const MOVES_KEPT: usize = 3;

#[derive(Default)]
pub struct Record {
    steps: Vec<Step>,
    guesses: Vec<Guess>,
    features: Vec<Feature>,
    pub result: f64,
    /// What its experiments have cost, by the judge.
    pub experiments: f64,
}

/// A board between turns, and the best moves of the turn that followed.
struct Step {
    from: Guess,
    leverage: f32,
    /// Where each move's guesses start, and where the last one's end.
    bounds: [u32; MOVES_KEPT + 1],
    is_experiment: bool,
}

impl Record {
    /// Plays game `number` by the judge, but for a random move with the chance `curiosity`.
    pub fn play(
        pool: &mut Pool,
        judge: &Judge,
        number: u64,
        curiosity: f64,
    ) -> Result<Self, ModelError> {
        let (model, mut rng) = (pool.start(Seed(4).stream(number))?, Seed(5).stream(number));
        let (mut record, mut features) = (Self::default(), Vec::new());
        let mut from = judge.guess(&model.board(), 1.0, &mut record.features);
        while !from.features.is_empty() && model.current_turn() <= judge.longest_game() {
            let choose = |model: &WhacAMoleModel| {
                features.clear();
                let mut choices = judge.choices(&Position::new(model, &[]), None, &mut features)?;
                sorted::by(&mut choices, |a, b| b.value.total_cmp(&a.value));
                let chosen =
                    if rng.random_bool(curiosity) { rng.random_range(0..choices.len()) } else { 0 };
                record.add(from.clone(), &choices, chosen > 0, &features);
                record.experiments += choices[0].value - choices[chosen].value;
                Ok(choices[chosen].swing)
            };
            turn::play(model, choose, turn::unwatched)?;
            from = judge.guess(&model.board(), 1.0, &mut record.features);
        }
        record.result = judge.first_value(&from);
        record.features.shrink_to_fit();
        Ok(record)
    }

    pub fn turns(&self) -> u64 {
        self.steps.len() as u64
    }

    pub fn features(&self) -> usize {
        self.features.len()
    }

    /// Moves each guess by `rate` toward the best move after it, from the end of the game back.
    /// The share `trace` of a turn's surprise is passed on to the turn before.
    pub fn teach(&self, judge: &mut Judge, rate: f64, trace: f64) {
        // A change in log odds changes a chance by a quarter as much, at most.
        let gain = if matches!(judge.aim, Aim::Win { .. }) { 4.0 } else { 1.0 };
        let mut later_error = 0.0;
        for Step { from, leverage, bounds, is_experiment } in self.steps.iter().rev() {
            let moves = bounds.array_windows().filter(|[first, end]| first < end);
            let moves = moves.map(|&[first, end]| &self.guesses[first as usize..end as usize]);
            let values = moves.map(|guesses| judge.mean(guesses, &self.features));
            let mut error = values.fold(f64::MIN, f64::max) - judge.raw_value(from, &self.features);
            error += if *is_experiment { 0.0 } else { trace * later_error };
            judge
                .weights
                .nudge(from.among(&self.features), (gain * rate * error) as f32 / leverage);
            later_error = (1.0 - rate) * error;
        }
    }

    fn add(
        &mut self,
        from: Guess,
        best_first: &[Choice],
        is_experiment: bool,
        features: &[Feature],
    ) {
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
        self.steps.push(Step { from, leverage, bounds, is_experiment });
    }
}
