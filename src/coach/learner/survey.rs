//! A first look at the best plan's games, to find how large their figures get and what a what-if
//! costs.

use rand::seq::IndexedRandom;

use super::{candidates::try_candidates, ranges::Ranges};
use crate::{
    Game, ModelError, RngExt, WhacAMoleModel,
    coach::{
        budget::{Budget, Work, board_work},
        estimate::Estimate,
        performance::score,
        plan::BestPlan,
        position::Position,
    },
    game::{Moment, Pool, Seed},
};

/// The number of turns that are watched, if the budget allows.
const MOST_TURNS: usize = 2_000;
/// The moves of one turn in this many are tried, to measure what trying them costs.
const TURNS_A_TRY: u64 = 7;
/// The games take these chances of a random move in rotation. `None` stands for a player who only
/// waits, since moles that are left alone may grow far more than any other player lets them.
const CARELESSNESS: [Option<f64>; 4] = [Some(0.0), None, Some(0.25), Some(0.1)];

pub struct Survey {
    pub ranges: Ranges,
    /// The largest number that divides every change of the score.
    pub step: f64,
    /// What the plan scores in a turn on average.
    pub pace: f64,
    /// The standard deviation of what the plan scores in a turn.
    pub spread: f64,
    pub target: i64,
    pub turn_limit: Option<u64>,
    /// What it costs to try the moves of a turn and play one.
    pub turn_work: Work,
}

impl Survey {
    pub fn of(game: &Game, best: &BestPlan, budget: &mut Budget) -> Result<Self, ModelError> {
        let (mut pool, mut rng, mut ranges) = (Pool::new(game), Seed(1).rng(), Ranges::default());
        let (start, mut gains, mut tries) = (pool.start(Seed(2).rng())?.board(), vec![], vec![]);
        for (number, carelessness) in (0..200).zip(CARELESSNESS.into_iter().cycle()) {
            let mut before = score(&start, game.unit());
            let choose = |model: &WhacAMoleModel, budget: &mut Budget| {
                let position = Position::new(model, &[]);
                budget.spend(8 * board_work(start.holes.len()));
                let Some(carelessness) = carelessness else { return Ok(None) };
                if tries.is_empty() || rng.random_range(0..TURNS_A_TRY) == 0 {
                    let before = model.work() + budget.spent();
                    try_candidates(&position, [None; 2], budget, |_, _| ())?;
                    tries.push(model.work() + budget.spent() - before);
                }
                let random = rng.random_bool(carelessness).then(|| position.moves());
                let random = random.and_then(|moves| moves.choose(&mut rng).copied());
                Ok(random.unwrap_or_else(|| best.plan.choose(&position)))
            };
            let watch = |moment, model: &WhacAMoleModel| {
                let Moment::Settled = moment else { return };
                let board = model.board();
                ranges.observe(&board, &start);
                let now = score(&board, game.unit());
                gains.extend(carelessness.map(|_| now.saturating_sub(before)));
                before = now;
            };
            let model = pool.start(Seed(2).stream(number))?;
            budget.play_until(best.horizon.last_turn, model, choose, watch)?;
            if budget.is_spent() || number > 0 && gains.len() >= MOST_TURNS {
                break;
            }
        }
        let step = gains.iter().map(|gain| gain.unsigned_abs()).fold(0, gcd).max(1) as f64;
        let gain = Estimate::of(gains.iter().map(|&gain| gain as f64));
        let total = |of: fn(&_) -> f64| best.endings.iter().map(of).sum::<f64>();
        let pace = total(|end| end.score as f64) / total(|end| end.turns as f64).max(1.0);
        Ok(Self {
            ranges,
            step,
            pace,
            spread: (gain.error() * (gains.len() as f64).sqrt()).max(step / 4.0),
            turn_limit: start.turn_limit,
            target: start.progress.map_or(0, |progress| progress.target),
            turn_work: best.horizon.turn_work
                + tries.iter().sum::<Work>() / tries.len().max(1) as Work,
        })
    }

    /// The pace, raised to a positive number so that it is safe to divide by.
    pub fn forward_pace(&self) -> f64 {
        self.pace.max(self.step / 20.0)
    }
}

/// The greatest common divisor.
fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
