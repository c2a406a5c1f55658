//! One practice game, kept so that it can be learnt from many times.

use super::{
    habit::Habit,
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

/// The chances that practice strays from the judge's advice.
#[derive(Clone, Copy, Default)]
pub struct Curiosity {
    /// That a move is random.
    pub a_move: f64,
    /// That a game is played by a [`Habit`] instead.
    pub a_game: f64,
    /// The turns of such a game. A bad habit would keep a race going for ever.
    pub habit_turns: u64,
}

#[derive(Default)]
pub struct Record {
    steps: Vec<Step>,
    guesses: Vec<Guess>,
    features: Vec<Feature>,
    pub result: f64,
    /// Unless it was given up.
    pub has_ended: bool,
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
    /// Plays game `number`.
    pub fn play(
        pool: &mut Pool,
        judge: &Judge,
        number: u64,
        curiosity: Curiosity,
    ) -> Result<Self, ModelError> {
        let (model, mut rng) = (pool.start(Seed(4).stream(number))?, Seed(5).stream(number));
        let (mut record, mut features) = (Self::default(), Vec::new());
        let habit = rng
            .random_bool(curiosity.a_game)
            .then(|| Habit::random(&model.board(), curiosity.habit_turns, &mut rng));
        let mut from = judge.guess(&model.board(), 1.0, &mut record.features);
        let last_turn = judge.longest_game().min(habit.map_or(u64::MAX, |_| curiosity.habit_turns));
        while !from.features.is_empty() && model.current_turn() <= last_turn {
            let choose = |model: &WhacAMoleModel| {
                features.clear();
                let position = Position::new(model, &[]);
                let mut choices = judge.choices(&position, None, &mut features)?;
                sorted::by(&mut choices, |a, b| b.value.total_cmp(&a.value));
                let chosen = match habit {
                    Some(habit) => habit.choose(&position, &choices),
                    None if rng.random_bool(curiosity.a_move) => rng.random_range(0..choices.len()),
                    None => 0,
                };
                let swing = choices[chosen].swing;
                record.experiments += choices[0].value - choices[chosen].value;
                // What follows tells only of the move that is played, so that one is kept.
                choices.swap(chosen, chosen.min(MOVES_KEPT - 1));
                record.add(from.clone(), &choices, chosen > 0, &features);
                Ok(swing)
            };
            turn::play(model, choose, turn::unwatched)?;
            from = judge.guess(&model.board(), 1.0, &mut record.features);
        }
        (record.result, record.has_ended) = (judge.first_value(&from), from.features.is_empty());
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
