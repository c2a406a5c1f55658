//! A score, split exactly: points = par + luck - mistakes.

use serde::Serialize;

use super::Solution;
use crate::{
    ModelError, WhacAMoleModel,
    game::{Board, Move},
};

/// A cost under this rounds to nothing, and is not worth a player's attention.
const NEGLIGIBLE: f64 = 0.005;

#[derive(Clone, Debug, Serialize)]
pub struct Review {
    pub points: i64,
    /// What perfect play scores on average.
    pub par: f64,
    /// All that chance added to the expected final score, turn by turn.
    pub luck: f64,
    /// The sum of the costs.
    pub mistakes: f64,
    pub turns: Vec<ReviewedTurn>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ReviewedTurn {
    pub turn: u64,
    pub played: Move,
    /// The move played, if none was better.
    pub best: Move,
    /// The best move's expected final score, less that of the move played.
    pub cost: f64,
}

impl ReviewedTurn {
    pub fn is_mistake(&self) -> bool {
        self.cost >= NEGLIGIBLE
    }
}

impl Review {
    /// Plays `moves`, which finish the game, on the new `model`.
    pub(super) fn of(
        mut model: WhacAMoleModel,
        moves: &[Move],
        solution: &Solution,
    ) -> Result<Self, ModelError> {
        let (mut expected, mut luck, mut turns) = (solution.par(), 0.0, Vec::new());
        for &played in moves {
            model.start_turn()?;
            let board = Board::of(&model);
            let ratings = solution.rate(&board);
            let cost = ratings.cost(played);
            let best = if cost > 0.0 { ratings.best() } else { played };
            turns.push(ReviewedTurn { turn: board.turn, played, best, cost });

            // Between one move and the next, only chance changes the outlook.
            luck += ratings.top() - expected;
            expected = ratings.top() - cost;
            played.map_or(Ok(()), |hole| model.process_hit(hole))?;
            model.finish_turn()?;
        }
        let points = model.total_points();
        luck += points as f64 - expected;
        let mistakes = turns.iter().fold(0.0, |sum, turn| sum + turn.cost);
        Ok(Self { points, par: solution.par(), luck, mistakes, turns })
    }

    /// The mistakes, costliest first.
    pub fn costliest(&self) -> Vec<&ReviewedTurn> {
        let mut mistakes: Vec<_> = self.turns.iter().filter(|turn| turn.is_mistake()).collect();
        mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        mistakes
    }
}
