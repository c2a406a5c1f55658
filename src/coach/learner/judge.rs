//! From a board between turns to a guess at how the game will end.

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
    coach::{budget::Budget, position::Position, standing::score},
    game::{Move, Unit},
};

/// What the guess is of.
#[derive(Clone)]
pub enum Aim {
    /// The score at the end. The game's length is in turns.
    Score,
    /// The turns that it takes to reach the target, as a negative number. The game's length is in
    /// what the target counts.
    Race,
    /// The chance to reach the target in time. The first guess is by the scorer's.
    Win { scorer: Box<Judge> },
}

#[derive(Clone)]
pub struct Judge {
    pub aim: Aim,
    pub weights: Weights,
    /// That of the game that is being judged, which is infinite if it is not known.
    pub length: f64,
    /// That of the games that it learns from.
    practised_length: f64,
    /// The game's own, before any ability has moved it.
    first_turn_limit: Option<u64>,
    unit: Unit,
    ranges: Ranges,
    step: f64,
    pace: f64,
    spread: f64,
}

/// A board as a judge sees it. The guess is `known`, and what `prior` and the features add.
#[derive(Clone)]
pub struct Guess {
    pub chance: f32,
    pub known: f64,
    pub prior: f32,
    /// Empty if the game is over.
    pub features: Range<u32>,
}

/// A move, with the boards that it may leave.
pub struct Choice {
    pub swing: Move,
    pub value: f64,
    pub guesses: Vec<Guess>,
}

impl Judge {
    /// One that has yet to learn games of this `length`.
    pub fn new(aim: Aim, length: f64, unit: Unit, survey: &Survey) -> Self {
        Self {
            pace: if matches!(aim, Aim::Race) { survey.forward_pace() } else { survey.pace },
            aim,
            weights: Weights::default(),
            length,
            practised_length: length,
            first_turn_limit: survey.turn_limit,
            unit,
            ranges: survey.ranges.clone(),
            step: survey.step,
            spread: survey.spread,
        }
    }

    /// The same judge, for a game of another length than it has practised.
    pub fn for_length(self, length: f64) -> Self {
        Self { length, ..self }
    }

    /// Tries each move, as [`try_candidates`] does. The guesses' features are added to `features`.
    pub fn choices(
        &self,
        position: &Position,
        required: [Move; 2],
        features: &mut Vec<Feature>,
        budget: &mut Budget,
    ) -> Result<Vec<Choice>, ModelError> {
        try_candidates(position, required, budget, |swing, outcomes| {
            let guesses = outcomes.iter().map(|o| self.guess(&o.board, o.chance as f32, features));
            let guesses: Vec<_> = guesses.collect();
            Choice { swing, value: self.mean(&guesses, features), guesses }
        })
    }

    pub fn mean(&self, guesses: &[Guess], features: &[Feature]) -> f64 {
        let (mut sum, mut chances) = (0.0, 0.0);
        for guess in guesses {
            sum += f64::from(guess.chance) * self.value(guess, features);
            chances += f64::from(guess.chance);
        }
        sum / chances
    }

    /// A race takes at least one more turn. Without that bound, the guess can run away.
    fn value(&self, guess: &Guess, features: &[Feature]) -> f64 {
        let value = self.unbounded_value(guess, features);
        let is_racing = matches!(self.aim, Aim::Race) && !guess.features.is_empty();
        if is_racing { value.min(guess.known - 1.0) } else { value }
    }

    pub fn unbounded_value(&self, guess: &Guess, features: &[Feature]) -> f64 {
        self.with_sum(guess, self.weights.sum(guess.among(features)))
    }

    /// The value before any learning.
    pub fn first_value(&self, guess: &Guess) -> f64 {
        self.with_sum(guess, 0.0)
    }

    fn with_sum(&self, guess: &Guess, sum: f32) -> f64 {
        if guess.features.is_empty() {
            return guess.known;
        }
        let sum = f64::from(guess.prior + sum);
        guess.known + if matches!(self.aim, Aim::Win { .. }) { squash(sum) } else { sum }
    }

    /// What a usual turn is worth in its values.
    pub fn turn_worth(&self) -> f64 {
        match self.aim {
            Aim::Score => self.pace.abs().max(self.spread / 4.0),
            Aim::Race => 1.0,
            Aim::Win { .. } => 0.2,
        }
    }

    /// Adds the features of `board` to `out`, unless the game is over.
    pub fn guess(&self, board: &Board, chance: f32, out: &mut Vec<Feature>) -> Guess {
        let (played, first) = (board.turns_played() as f64, out.len() as u32);
        let score = score(board, self.unit) as f64;
        let (known, prior) = match &self.aim {
            Aim::Score if board.is_over => (score, 0.0),
            Aim::Score => {
                let (left, beyond) = self.split(self.turns_left(board));
                self.notice(board, Clock::Turns, left, out);
                (score + beyond * self.pace, left * self.pace)
            }
            // A race that a turn limit has ended counts as one of twice the length.
            Aim::Race if board.is_over && score < self.length => (-2.0 * played, 0.0),
            Aim::Race => {
                let (left, beyond) = self.split(self.length - score);
                self.notice(board, Clock::Progress, (left / self.step).ceil(), out);
                (-played - beyond / self.pace, -left / self.pace)
            }
            Aim::Win { scorer } => {
                let target = board.progress.map_or(0.0, |progress| progress.target as f64);
                if board.is_over {
                    (f64::from(score >= target), 0.0)
                } else {
                    let turns = self.turns_left(board).max(1.0);
                    let lead = scorer.value(&scorer.guess(board, 1.0, out), out) - target;
                    // The logistic curve is closest to the normal one at this slope.
                    let odds = 1.7 * (lead + self.step / 2.0) / (self.spread * turns.sqrt());
                    let missing = ((target - score) / self.step) as f32;
                    features::notice_target(board, turns as f32, missing, odds as f32, out);
                    (0.0, odds)
                }
            }
        };
        Guess { chance, known, prior: prior as f32, features: first..out.len() as u32 }
    }

    fn turns_left(&self, board: &Board) -> f64 {
        let limits = board.turn_limit.zip(self.first_turn_limit);
        let added = limits.map_or(0.0, |(now, first)| now as f64 - first as f64);
        self.length + added - board.turns_played() as f64
    }

    /// What is `left` of a game, as a part that practice has shown and a part beyond that.
    fn split(&self, left: f64) -> (f64, f64) {
        if self.length <= self.practised_length {
            return (left.max(0.0), 0.0);
        }
        // The middle of a practice game is what a longer game is most like.
        let middle = (self.practised_length / 2.0).ceil();
        (left.clamp(0.0, middle), if left.is_finite() { (left - middle).max(0.0) } else { 0.0 })
    }

    fn notice(&self, board: &Board, clock: fn(f32) -> Clock, left: f64, out: &mut Vec<Feature>) {
        if left > 0.0 {
            features::notice(board, clock(left as f32), &self.ranges, out);
        }
    }
}

impl Guess {
    pub fn among<'a>(&self, features: &'a [Feature]) -> &'a [Feature] {
        &features[self.features.start as usize..self.features.end as usize]
    }
}

/// From log odds to a chance. Its tails are long, so that progress counts even in a game that is
/// as good as won or lost, and it needs no `exp`, whose last digit differs between machines.
fn squash(odds: f64) -> f64 {
    let half = odds / 2.0;
    let stretched = half * (1.0 + half * half / 6.0).min(1.0 + half.abs());
    0.5 + 0.5 * stretched / (1.0 + stretched * stretched).sqrt()
}
