//! One practice game, kept so that it can be learnt from many times.

use super::{
    habit::Habit,
    judge::{Aim, Choice, Guess, Judge},
    weights::{Feature, leverage},
};
use crate::{
    ModelError, RngExt, WhacAMoleModel,
    coach::position::Position,
    game::{Pool, Seed, turn},
};

/// The moves of a position that are kept. The others are unlikely ever to be best.
const MOVES_KEPT: usize = 3;

/// The chances that practice strays from the judge's advice.
#[derive(Clone, Copy)]
pub struct Curiosity {
    /// That a move is random.
    pub a_move: f64,
    /// That a game is played by a [`Habit`] instead.
    pub a_game: f64,
    /// A race that is played badly could go on for ever, so it is given up by this measure.
    pub usual_length: u64,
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
    pub result: f64,
    /// Unless it was given up.
    pub has_ended: bool,
    pub by_habit: bool,
}

/// A board between turns, and the best moves of the turn that followed.
struct Step {
    from: Guess,
    leverage: f32,
    /// Where each move's guesses start, and where the last one's end.
    bounds: [u32; MOVES_KEPT + 1],
    /// The place of the move that was played. Any but the first is an experiment.
    played: usize,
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
            .then(|| Habit::random(&model.board(), curiosity.usual_length, &mut rng));
        let mut from = judge.guess(&model.board(), 1.0, &mut record.features);
        let last_turn = match (habit, &judge.aim) {
            (Some(_), _) => curiosity.usual_length,
            (None, Aim::Race { .. }) if curiosity.a_move > 0.0 => 2 * curiosity.usual_length,
            _ => u64::MAX,
        };
        let last_turn = last_turn.min(judge.longest_game());
        while !from.features.is_empty() && model.current_turn() <= last_turn {
            let choose = |model: &WhacAMoleModel| {
                features.clear();
                let position = Position::new(model, &[]);
                let mut choices = judge.choices(&position, None, &mut features)?;
                choices.sort_by(|a, b| b.value.total_cmp(&a.value));
                let chosen = match habit {
                    Some(habit) => habit.choose(&position, &choices),
                    None if rng.random_bool(curiosity.a_move) => rng.random_range(0..choices.len()),
                    None => 0,
                };
                let swing = choices[chosen].swing;
                // What follows tells only of the move that is played, so that one is kept.
                let played = chosen.min(MOVES_KEPT - 1);
                choices.swap(chosen, played);
                record.add(from.clone(), &choices, played, &features);
                Ok(swing)
            };
            turn::play(model, choose, turn::unwatched)?;
            from = judge.guess(&model.board(), 1.0, &mut record.features);
        }
        (record.result, record.has_ended) = (judge.first_value(&from), from.features.is_empty());
        record.by_habit = habit.is_some();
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
    pub fn changes(&self, judge: &Judge) -> f64 {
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
            let mut error = best - judge.raw_value(from, &self.features);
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
