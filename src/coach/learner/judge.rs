//! From a board between turns to a guess at how the game will end.

use std::ops::Range;

use super::{
    candidates::try_candidates,
    features::{self, Clock, Norms, between},
    survey::{Survey, score},
    weights::{Feature, Key, Weights},
};
use crate::{Board, ModelError, coach::position::Position, game::Move};

/// What the guess is of.
pub enum Aim {
    /// The score after `turns`.
    Score { turns: u64, counts_progress: bool },
    /// The turns that it takes to reach `target`, as a negative number. The first guess is by
    /// `rate`, and a practice game is given up after twice `turns`.
    Race { target: i64, rate: f64, turns: u64 },
    /// The chance to reach the target within `limit`. The first guess is by the `scorer`'s.
    Win { limit: u64, scorer: Box<Judge> },
}

pub struct Judge {
    pub aim: Aim,
    pub weights: Weights,
    /// Whether any practice game has been played out.
    pub has_seen_an_end: bool,
    pub is_worse_than_greed: bool,
    norms: Norms,
    step: f64,
    spread: f64,
    /// Set if the real game is longer than those that were practised.
    beyond: Option<Beyond>,
}

struct Beyond {
    /// The real limit or target, if there is one.
    end: Option<f64>,
    /// What one more turn or point of it adds to the result.
    worth: f64,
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
    pub fn new(aim: Aim, survey: &Survey) -> Self {
        let (norms, weights) = (survey.norms.clone(), Weights::default());
        Self {
            aim,
            weights,
            has_seen_an_end: false,
            is_worse_than_greed: false,
            norms,
            step: survey.step,
            spread: survey.spread,
            beyond: None,
        }
    }

    /// Tries each move. The features of the guesses are added to `features`.
    pub fn choices(
        &self,
        position: &Position,
        also: Move,
        features: &mut Vec<Feature>,
    ) -> Result<Vec<Choice>, ModelError> {
        try_candidates(position, also, |swing, outcomes| {
            let guesses = outcomes.iter().map(|o| self.guess(&o.board, o.chance as f32, features));
            let guesses: Vec<_> = guesses.collect();
            Choice { swing, value: self.mean(&guesses, features), guesses }
        })
    }

    pub fn mean(&self, guesses: &[Guess], features: &[Feature]) -> f64 {
        let sums = guesses.iter().fold((0.0, 0.0), |(sum, chances), guess| {
            let chance = f64::from(guess.chance);
            (sum + chance * self.value(guess, features), chances + chance)
        });
        sums.0 / sums.1
    }

    /// A race takes at least one more turn. Without that bound, the guess can run away.
    pub fn value(&self, guess: &Guess, features: &[Feature]) -> f64 {
        let value = self.raw_value(guess, features);
        let is_racing = matches!(self.aim, Aim::Race { .. }) && !guess.features.is_empty();
        if is_racing { value.min(guess.known - 1.0) } else { value }
    }

    /// The value before any learning.
    pub fn first_value(&self, guess: &Guess) -> f64 {
        self.with_sum(guess, 0.0)
    }

    pub fn raw_value(&self, guess: &Guess, features: &[Feature]) -> f64 {
        self.with_sum(guess, self.weights.sum(guess.among(features)))
    }

    fn with_sum(&self, guess: &Guess, sum: f32) -> f64 {
        if guess.features.is_empty() {
            return guess.known;
        }
        let sum = f64::from(guess.prior + sum);
        guess.known + if matches!(self.aim, Aim::Win { .. }) { squash(sum) } else { sum }
    }

    /// The most turns that a practice game takes.
    pub fn longest_game(&self) -> u64 {
        match self.aim {
            Aim::Score { turns, .. } | Aim::Win { limit: turns, .. } => turns,
            Aim::Race { turns, .. } => 2 * turns,
        }
    }

    pub fn likely_length(&self) -> u64 {
        match self.aim {
            Aim::Race { target, rate, .. } => (target as f64 / rate) as u64,
            _ => self.longest_game(),
        }
    }

    pub fn guess(&self, board: &Board, chance: f32, out: &mut Vec<Feature>) -> Guess {
        let (played, first) = (board.turns_played() as f64, out.len() as u32);
        let (known, prior) = match self.aim {
            Aim::Score { turns, counts_progress } => {
                let (clock, rest) = self.clock(turns as f64, played, board);
                self.notice(board, Clock::Turns, clock, out);
                (score(board, counts_progress) as f64 + rest, 0.0)
            }
            Aim::Race { target, rate, .. } => {
                let (clock, rest) = self.clock(target as f64, score(board, true) as f64, board);
                self.notice(board, Clock::Progress, (clock / self.step).ceil(), out);
                (rest - played, -clock / rate)
            }
            Aim::Win { limit, ref scorer } => {
                let target = board.progress.map_or(0.0, |progress| progress.target as f64);
                let missing = target - score(board, true) as f64;
                if board.is_over {
                    (f64::from(missing <= 0.0), 0.0)
                } else {
                    let turns = limit - board.turns_played();
                    let lead = scorer.value(&scorer.guess(board, 1.0, out), out) - target;
                    let odds = self.log_odds(lead, turns);
                    self.notice_lead(board, turns as f32, (missing / self.step) as f32, odds, out);
                    (0.0, odds)
                }
            }
        };
        Guess { chance, known, prior: prior as f32, features: first..out.len() as u32 }
    }

    /// The first guess for a player who expects to end `lead` past the target in `turns`.
    pub fn chance_to_win(&self, lead: f64, turns: u64) -> f64 {
        squash(self.log_odds(lead, turns))
    }

    /// Has the guesses be for the real `limit`, and returns `outlook` for it too.
    pub fn extend_to_limit(&mut self, limit: Option<u64>, outlook: f64) -> f64 {
        let turns = self.longest_game();
        if limit == Some(turns) {
            return outlook;
        }
        let (end, worth) = (limit.map(|limit| limit as f64), outlook / turns as f64);
        self.beyond = Some(Beyond { end, worth });
        end.map_or(outlook, |end| end * worth)
    }

    /// The same for the real `target` of a race.
    pub fn extend_to_target(&mut self, real: i64, outlook: f64) -> f64 {
        match self.aim {
            Aim::Race { target, .. } if target < real => {
                let worth = outlook / target as f64;
                self.beyond = Some(Beyond { end: Some(real as f64), worth });
                real as f64 * worth
            }
            _ => outlook,
        }
    }

    /// How much is left of a game of this `length`, and the worth of any that is left beyond that.
    fn clock(&self, length: f64, done: f64, board: &Board) -> (f64, f64) {
        match self.beyond {
            _ if board.is_over => (0.0, 0.0),
            None => ((length - done).max(0.0), 0.0),
            Some(Beyond { end, worth }) => {
                // The middle of a practice game is what a long game is most like.
                let middle = (length / 2.0).ceil();
                let left = end.map_or(middle, |end| end - done);
                (left.min(middle), (left - middle).max(0.0) * worth)
            }
        }
    }

    fn notice(&self, board: &Board, clock: fn(f32) -> Clock, left: f64, out: &mut Vec<Feature>) {
        if left > 0.0 {
            features::notice(board, clock(left as f32), &self.norms, out);
        }
    }

    /// Near the end, what counts is just who is up and how much is missing.
    fn notice_lead(
        &self,
        board: &Board,
        turns: f32,
        missing: f32,
        odds: f64,
        out: &mut Vec<Feature>,
    ) {
        for (clock, share) in between(turns, 0) {
            out.push(Key(20).and(clock).with(share * odds.clamp(-3.0, 3.0) as f32));
            for (gap, part) in between(missing.max(1.0), 2) {
                out.push(Key(21).and(clock).and(gap).with(2.0 * share * part));
            }
        }
        for (_, mole) in board.up().filter(|_| turns < 3.5) {
            let state = features::kind(mole).and(mole.hit_points.into()).and(turns as u64);
            out.extend(
                between(missing.max(1.0), 2).map(|(gap, part)| state.and(22).and(gap).with(part)),
            );
        }
    }

    fn log_odds(&self, lead: f64, turns: u64) -> f64 {
        // The logistic curve is closest to the normal one at this slope.
        1.7 * (lead + self.step / 2.0) / (self.spread * (turns as f64).sqrt())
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
