//! Rounds of playing and learning. A guess costs far less than a what-if, so each round goes over
//! all the games so far again.

use std::collections::VecDeque;

use rand::seq::SliceRandom;

use super::{
    judge::Judge,
    record::{Drill, Lesson, Record},
};
use crate::{
    ChaCha8Rng, ModelError, RngExt,
    coach::{
        budget::{Budget, Work},
        lanes::Lanes,
        plan::{Course, Plan},
    },
    game::Seed,
};

const ROUNDS: usize = 16;
/// For each of the first rounds, the share of its games that follow a plan. Random moves alone
/// would never wear down a tough mole, or leave one in peace for long enough to see it grow.
const PLANNED: [f64; 8] = [1.0, 0.7, 0.5, 0.4, 0.3, 0.3, 0.2, 0.2];
/// More games than this in a round teach nothing new, however short they are.
const MOST_GAMES_A_ROUND: u64 = 300;
/// The rate of learning starts here, and each pass over the games multiplies it by the next.
const FIRST_RATE: f64 = 0.45;
const SLOWDOWN: f64 = 0.92;
/// The features that are kept, at 8 bytes each. The oldest games make way.
const MOST_FEATURES: usize = 8_000_000;

pub struct Practice<'a> {
    pub lanes: &'a Lanes,
    pub plan: &'a Plan,
    pub course: &'a Course,
    /// What a turn is expected to cost.
    pub turn_work: Work,
}

impl Practice<'_> {
    pub fn train(&self, judge: &mut Judge, budget: &mut Budget) -> Result<(), ModelError> {
        let mut library = Library { records: VecDeque::new(), rng: Seed(3).rng() };
        let (mut rate, mut games_played, mut game_work) =
            (FIRST_RATE, 0, self.turn_work * self.course.turns);
        let (whole, spent_before) = (budget.left(), budget.spent());
        for round in 0..ROUNDS {
            // Rounds that can't afford a game save up for one.
            let allowed = whole / ROUNDS as Work * (round as Work + 1);
            let games = allowed.saturating_sub(budget.spent() - spent_before) / game_work;
            let games = games.clamp((round == 0).into(), MOST_GAMES_A_ROUND);
            let planned = PLANNED.get(round).copied().unwrap_or(0.0);
            // Each game has a stream to itself, so the order of playing changes nothing.
            let records = self.lanes.play(games, budget, |number, pool, budget| {
                let model = pool.start(Seed(4).stream(games_played + number))?;
                let drill = self.drill(planned, Seed(5).stream(games_played + number));
                Record::play(model, judge, drill, budget).map(Some)
            })?;
            games_played += games;
            game_work = ((budget.spent() - spent_before) / games_played).max(1);
            library.keep(records);
            for _ in 0..2 {
                library.teach(judge, rate, self.course.turns, budget);
                rate *= SLOWDOWN;
            }
        }
        // Small last steps let the noise of the others settle.
        for divisor in [2.0, 4.0, 8.0] {
            library.teach(judge, rate / divisor, self.course.turns, budget);
        }
        Ok(())
    }

    /// One that follows the plan, or something like it, with the chance `planned`.
    fn drill(&self, planned: f64, mut rng: ChaCha8Rng) -> Drill {
        let plan = rng.random_bool(planned).then(|| match rng.random_bool(0.5) {
            true => self.plan.clone(),
            false => self.course.varied(self.plan, &mut rng),
        });
        // Experiments spoil a long plan, so a long game has them less often.
        let curiosity = (1.6 / self.course.turns as f64).clamp(0.05, 0.08);
        let curiosity = if plan.is_some() { curiosity / 2.0 } else { curiosity };
        Drill { plan, curiosity, last_turn: self.course.last_turn, rng }
    }
}

/// The games that are learnt from.
struct Library {
    records: VecDeque<Record>,
    rng: ChaCha8Rng,
}

impl Library {
    fn keep(&mut self, new: Vec<Record>) {
        self.records.extend(new);
        let mut features: usize = self.records.iter().map(Record::features).sum();
        while let Some(oldest) = self.records.pop_front_if(|_| features > MOST_FEATURES) {
            features -= oldest.features();
        }
    }

    /// One pass over all the games, which were paid for as they were played.
    fn teach(&mut self, judge: &mut Judge, rate: f64, usual_turns: u64, budget: &Budget) {
        // In a long game, what a move is good for may show only much later.
        let trace = (1.0 - 20.0 / usual_turns as f64).clamp(0.2, 0.7);
        let mut records = Vec::from_iter(&self.records);
        let turns: u64 = records.iter().map(|record| record.turns()).sum();
        let changes: f64 = records.iter().map(|record| record.squared_changes(judge)).sum();
        let usual_change = (changes / turns.max(1) as f64).sqrt();
        // The later the round, the fewer boards are still unknown.
        let hope = usual_change * (FIRST_RATE / rate).min(10.0);
        records.shuffle(&mut self.rng);
        for record in records.into_iter().take_while(|_| budget.is_wanted()) {
            record.teach(judge, Lesson { rate, trace, hope });
        }
    }
}
