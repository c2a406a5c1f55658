//! Rounds of playing and learning. A guess costs far less than a what-if, so each round goes over
//! all the games so far again.

use std::{collections::VecDeque, ops::RangeInclusive};

use rand::seq::SliceRandom;

use super::{
    judge::Judge,
    record::{Curiosity, Lesson, Record},
    results::Results,
    weights::Weights,
};
use crate::{
    ChaCha8Rng, Game, ModelError,
    coach::position::Position,
    game::{Pool, Seed, turn},
    threads::{self, IsWanted},
};

const ROUNDS: u64 = 16;
/// The rounds' worth of games that are played afterwards, just to see how good it has become.
const EXAM_ROUNDS: u64 = 4;
/// The rounds in which some games are played by habit.
const HABIT_ROUNDS: RangeInclusive<u64> = 2..=7;
/// The rate of learning starts here, and each pass over the games multiplies it by the next.
const FIRST_RATE: f64 = 0.45;
const SLOWDOWN: f64 = 0.92;
/// Fewer games than this can't show how good a way of playing is.
const FEWEST_GAMES: usize = 8;
/// The features that are kept, at 8 bytes each. The oldest games make way.
const MOST_FEATURES: usize = 8_000_000;

pub struct Practice<'a> {
    game: &'a Game,
    turns_a_round: u64,
    is_wanted: IsWanted<'a>,
    records: VecDeque<Record>,
    games_played: u64,
    turns_played: u64,
    turns_allowed: u64,
    rng: ChaCha8Rng,
}

impl<'a> Practice<'a> {
    pub fn new(game: &'a Game, turns: u64, is_wanted: IsWanted<'a>) -> Self {
        let (turns_a_round, rng) = (turns / (ROUNDS + EXAM_ROUNDS), Seed(3).rng());
        let (records, games_played, turns_played, turns_allowed) = Default::default();
        Self {
            game,
            turns_a_round,
            is_wanted,
            records,
            games_played,
            turns_played,
            turns_allowed,
            rng,
        }
    }

    /// Teaches `judge`, and returns the mean result of playing by it.
    pub fn train(mut self, judge: &mut Judge) -> Result<f64, ModelError> {
        let (mut best, mut rate) = ((Results::default(), Weights::default()), FIRST_RATE);
        for round in 1..=ROUNDS {
            let length = self.usual_length(judge);
            // Experiments spoil a long plan, so a long game has them less often.
            let a_move = (1.6 / length as f64).clamp(0.05, 0.08);
            let a_game = if HABIT_ROUNDS.contains(&round) { 0.33 } else { 0.0 };
            let new = self.play(judge, 1, Curiosity { a_move, a_game, usual_length: length })?;
            let results = Results::of(&new);
            if round == 1 || results.0.len() >= FEWEST_GAMES && results.beat(&best.0, 0.0) {
                best = (results, judge.weights.clone());
            }
            judge.has_seen_an_end |= new.iter().any(|record| record.has_ended);
            self.keep(new);
            for _ in 0..2 {
                self.teach(judge, rate);
                rate *= SLOWDOWN;
            }
        }
        // Small last steps let the noise of the others settle.
        [2.0, 4.0, 8.0].into_iter().for_each(|divisor| self.teach(judge, rate / divisor));
        self.examine(judge, best)
    }

    /// Learning can go wrong, above all with too little practice. The `best` round's weights are
    /// then better, or even plain greed.
    fn examine(mut self, judge: &mut Judge, best: (Results, Weights)) -> Result<f64, ModelError> {
        let none = Curiosity { a_move: 0.0, a_game: 0.0, usual_length: self.usual_length(judge) };
        let mut results = Results::of(&self.play(judge, EXAM_ROUNDS, none)?);
        let games = 2 * results.0.len().max(best.0.0.len()) as u64;
        if results.0.len() < FEWEST_GAMES || best.0.beat(&results, 2.0) {
            (results, judge.weights) = best;
        }
        let greedy = self.play_greedily(judge, games)?;
        judge.is_worse_than_greed = greedy.beat(&results, 2.0);
        Ok(if judge.is_worse_than_greed { greedy.mean() } else { results.mean() })
    }

    fn play_greedily(&self, judge: &Judge, games: u64) -> Result<Results, ModelError> {
        let mut pool = Pool::new(self.game);
        let play = |number| {
            let model = pool.start(Seed(6).stream(number))?;
            while !model.is_game_over() && model.current_turn() <= judge.longest_game() {
                let choose = |model: &_| Ok(Position::new(model, &[]).obvious_move());
                turn::play(model, choose, turn::unwatched)?;
            }
            Ok(judge.first_value(&judge.guess(&model.board(), 1.0, &mut Vec::new())))
        };
        let numbers = (0..games).take_while(|_| (self.is_wanted)());
        numbers.map(play).collect::<Result<_, _>>().map(Results)
    }

    fn usual_length(&self, judge: &Judge) -> u64 {
        self.turns_played.checked_div(self.games_played).unwrap_or(judge.likely_length()).max(1)
    }

    /// Each game has a stream to itself, so the number of threads changes nothing.
    fn play(
        &mut self,
        judge: &Judge,
        rounds: u64,
        curiosity: Curiosity,
    ) -> Result<Vec<Record>, ModelError> {
        self.turns_allowed += rounds * self.turns_a_round;
        let affordable =
            self.turns_allowed.saturating_sub(self.turns_played) / self.usual_length(judge);
        let games = affordable.max((self.games_played == 0).into());
        let shares = threads::share(games, threads::cores(), |numbers| {
            let mut pool = Pool::new(self.game);
            let numbers = numbers.map(|n| self.games_played + n).take_while(|_| (self.is_wanted)());
            numbers.map(|n| (n, Record::play(&mut pool, judge, n, curiosity))).collect::<Vec<_>>()
        });
        let mut records: Vec<_> = shares.into_iter().flatten().collect();
        records.sort_by_key(|&(number, _)| number);
        let records =
            records.into_iter().map(|(_, record)| record).collect::<Result<Vec<_>, _>>()?;
        self.games_played += games;
        self.turns_played += records.iter().map(Record::turns).sum::<u64>();
        Ok(records)
    }

    fn keep(&mut self, new: Vec<Record>) {
        self.records.extend(new);
        let mut features: usize = self.records.iter().map(Record::features).sum();
        while let Some(oldest) = self.records.pop_front_if(|_| features > MOST_FEATURES) {
            features -= oldest.features();
        }
    }

    fn teach(&mut self, judge: &mut Judge, rate: f64) {
        // In a long game, what a move is good for may show only much later.
        let trace = (1.0 - 20.0 / self.usual_length(judge) as f64).clamp(0.2, 0.7);
        let mut records = Vec::from_iter(&self.records);
        let turns: u64 = records.iter().map(|record| record.turns()).sum();
        let changes: f64 = records.iter().map(|record| record.changes(judge)).sum();
        let turn_worth = (changes / turns.max(1) as f64).sqrt();
        // The later the round, the fewer boards are still unknown.
        let hope = turn_worth * (FIRST_RATE / rate).min(10.0);
        records.shuffle(&mut self.rng);
        for record in records.into_iter().take_while(|_| (self.is_wanted)()) {
            record.teach(judge, Lesson { rate, trace, hope });
        }
    }
}
