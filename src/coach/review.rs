//! A result, split into par, luck and mistakes.

use serde::Serialize;

use super::{position::Position, strategy::Strategy};
use crate::{
    Game, Kind, ModelError, WhacAMoleModel,
    game::{Move, Seed, Unit, turn},
    threads::IsWanted,
};

/// A cost under this rounds to nothing, and is not worth a player's attention.
const NEGLIGIBLE: f64 = 0.005;
/// An estimated cost is in doubt if it is under this share of what a turn is worth.
const DOUBT: f64 = 0.05;

#[derive(Clone, Debug, Serialize)]
pub struct Review {
    pub points: i64,
    /// What the best play comes to on average.
    pub par: f64,
    /// All that chance did for the expected result, turn by turn.
    pub luck: f64,
    /// The sum of the costs.
    pub mistakes: f64,
    pub exact: bool,
    /// That of par, luck, mistakes and each cost.
    pub unit: Unit,
    pub turns: Vec<ReviewedTurn>,
    /// The points, the turns played, or 1 for a win.
    #[serde(skip)]
    pub result: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct ReviewedTurn {
    pub turn: u64,
    pub played: Move,
    /// The move played, if none was better.
    pub best: Move,
    /// The best move's expected result, less that of the move played.
    pub cost: f64,
    /// Whether the cost is worth a mention.
    #[serde(skip)]
    pub is_mistake: bool,
    /// Whether it is at least half of what a turn is worth.
    #[serde(skip)]
    pub is_blunder: bool,
    /// Who was in the hole of each of the two moves.
    #[serde(skip)]
    pub kinds: [Option<Kind>; 2],
}

impl Review {
    /// Goes over `moves`, for as long as the review `is_wanted`.
    pub(super) fn of(
        game: &Game,
        seed: Seed,
        moves: &[Move],
        strategy: &Strategy,
        is_wanted: IsWanted,
    ) -> Result<Self, ModelError> {
        let (par, mut model) = (strategy.par(), game.start(seed.rng())?);
        let turn_worth = match par.unit {
            Unit::Points => {
                par.par.abs() / game.turn_limit().unwrap_or(moves.len() as u64).max(1) as f64
            }
            Unit::Turns => 1.0,
            Unit::Wins => 0.2,
        };
        let least_cost = NEGLIGIBLE.max(if par.exact { 0.0 } else { DOUBT * turn_worth });
        let (mut expected, mut luck, mut turns) = (strategy.outlook(), 0.0, Vec::new());
        for (index, &played) in moves.iter().enumerate().take_while(|_| is_wanted()) {
            let judge = |model: &WhacAMoleModel| {
                let position = Position::new(model, &moves[..index]);
                let ratings = strategy.rate(&position, played)?;
                let cost = ratings.cost(played);
                let best = if cost > 0.0 { ratings.best() } else { played };
                let kind =
                    |swing: Move| Some(position.board.holes.get(swing?)?.as_ref()?.kind.clone());
                let is_mistake = cost >= least_cost;
                turns.push(ReviewedTurn {
                    turn: position.board.turn,
                    played,
                    best,
                    cost,
                    is_mistake,
                    is_blunder: is_mistake && cost >= turn_worth / 2.0,
                    kinds: [played, best].map(kind),
                });
                // Between one move and the next, only chance changes the outlook.
                luck += ratings.top() - expected;
                expected = ratings.top() - cost;
                Ok(played)
            };
            turn::play(&mut model, judge, turn::unwatched)?;
        }
        let end = game.result(&model.board());
        let (result, sign) = match par.unit {
            Unit::Points => (end.points as f64, 1.0),
            Unit::Turns => (end.turns as f64, -1.0),
            Unit::Wins => (f64::from(end.won == Some(true)), 1.0),
        };
        Ok(Self {
            points: end.points,
            par: par.par,
            luck: luck + sign * result - expected,
            mistakes: turns.iter().fold(0.0, |sum, turn| sum + turn.cost),
            exact: par.exact,
            unit: par.unit,
            turns,
            result,
        })
    }

    /// The mistakes, costliest first.
    pub fn costliest(&self) -> Vec<&ReviewedTurn> {
        let mut mistakes: Vec<_> = self.turns.iter().filter(|turn| turn.is_mistake).collect();
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        mistakes
    }
}
